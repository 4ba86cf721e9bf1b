#include "ui/question.h"

#include <ctype.h>
#include <string.h>

void question_free(Question *question)
{
	free(question->label);
	strings_free(&question->offers);
	*question = (Question){0};
}

/* The answer may ask another question, so this one is put away first. */
static void send(Question *question)
{
	Question asked = *question;
	question_free(question);
	const char *text = asked.verbatim ? asked.prompt.text : str_trim(asked.prompt.text);
	Strings *history = asked.history;
	if (history && *text &&
	    !(history->count && str_equal(history->items[history->count - 1], text)))
		PUSH(history->items, history->count, mem_string(text));
	asked.answer(asked.screen, text);
}

static void complete(Question *question, int step)
{
	/* After a single offer, such as a folder, another Tab goes on from it. */
	if (question->offers.count <= 1) {
		strings_free(&question->offers);
		question->offers = question->complete(question->screen, question->prompt.text);
		question->offered = step > 0 ? -1 : 0;
	}
	if (question->offers.count) {
		question->offered = modulo(question->offered + step, question->offers.count);
		prompt_set(&question->prompt, question->offers.items[question->offered]);
	}
}

void question_key(Question *question, int code)
{
	code = code == K_CTRL('c') ? K_ESCAPE : code; /* where it doesn't exit */
	bool tab = code == K_TAB || code == K_BACK_TAB;
	if (!tab)
		strings_free(&question->offers);

	if (code == K_ESCAPE && question->hears_escape) {
		prompt_set(&question->prompt, "");
		send(question);
	} else if (code == K_ESCAPE ||
		   (code == K_BACKSPACE && question->history && !*question->prompt.text)) {
		Question asked = *question;
		question_free(question);
		if (asked.dropped)
			asked.dropped(asked.screen, asked.prompt.text);
	} else if (question->choices) {
		if (code > 0 && code < 0x80 && strchr(question->choices, tolower(code))) {
			prompt_key(&question->prompt, tolower(code));
			send(question);
		}
	} else if (code == K_ENTER) {
		send(question);
	} else if (tab && question->complete) {
		complete(question, code == K_TAB ? 1 : -1);
	} else if ((code == K_UP || code == K_DOWN) && question->history) {
		const Strings *history = question->history;
		int back = clamp(question->recalled + (code == K_UP ? 1 : -1), 0, history->count);
		prompt_set(&question->prompt, back ? history->items[history->count - back] : "");
		question->recalled = back;
	} else {
		prompt_key(&question->prompt, code);
	}
}
