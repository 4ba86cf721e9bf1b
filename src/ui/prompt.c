/* A line of text being typed, with the shell's editing keys. */
#include <string.h>

#include "base/utf8.h"
#include "ui/question.h"

void prompt_set(Prompt *prompt, const char *text)
{
	size_t size = utf8_cut(text, PROMPT_SIZE - 1);
	memmove(prompt->text, text, size);
	prompt->text[prompt->caret = size] = '\0';
}

/* Where an editing key moves the caret to, or deletes as far as. -1 for any other key. */
static long reach_of(const Prompt *prompt, int code)
{
	const char *text = prompt->text;
	size_t at = 0;
	if (code == K_LEFT || code == K_BACKSPACE) {
		for (size_t next = 0; next < prompt->caret; next += utf8_grapheme_size(text + at))
			at = next;
	} else if (code == K_RIGHT || code == K_DELETE) {
		at = prompt->caret + utf8_grapheme_size(text + prompt->caret);
	} else if (code == K_CTRL('w')) {
		for (size_t next = 1; next < prompt->caret; next++)
			at = text[next - 1] == ' ' && text[next] != ' ' ? next : at;
	} else if (code == K_END || code == K_CTRL('e') || code == K_CTRL('k')) {
		at = strlen(text);
	} else if (code != K_HOME && code != K_CTRL('a') && code != K_CTRL('u')) {
		return -1;
	}
	return (long)at;
}

bool prompt_key(Prompt *prompt, int code)
{
	long reach = key_is_text(code) ? (long)prompt->caret : reach_of(prompt, code);
	if (reach < 0)
		return false;
	if (code == K_LEFT || code == K_RIGHT || code == K_HOME || code == K_END ||
	    code == K_CTRL('a') || code == K_CTRL('e')) {
		prompt->caret = (size_t)reach;
		return true;
	}
	char typed[UTF8_SIZE] = "";
	if (key_is_text(code))
		utf8_bytes(utf8_printable((uint32_t)code), typed);
	size_t added = strlen(typed);
	size_t from = MIN(prompt->caret, (size_t)reach);
	const char *tail = prompt->text + MAX(prompt->caret, (size_t)reach);
	if (from + added + strlen(tail) < PROMPT_SIZE) {
		memmove(prompt->text + from + added, tail, strlen(tail) + 1);
		memcpy(prompt->text + from, typed, added);
		prompt->caret = from + added;
	}
	return true;
}

void prompt_draw(const Prompt *prompt, Canvas canvas)
{
	int caret = utf8_width(prompt->text) - utf8_width(prompt->text + prompt->caret);
	int hidden = MAX(caret - canvas.width + 1, 0);
	canvas_text(canvas, -hidden, 0, "ui.text", prompt->text);
	canvas_caret(canvas, caret - hidden, 0, true);
}
