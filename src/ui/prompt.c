#include "ui/prompt.h"

#include <string.h>

#include "base/utf8.h"

void prompt_set(Prompt *prompt, const char *text)
{
	size_t size = utf8_cut(text, PROMPT_SIZE - 1);
	memmove(prompt->text, text, size);
	prompt->text[prompt->caret = size] = '\0';
}

static size_t previous(const Prompt *prompt)
{
	size_t at = 0;
	for (size_t next = 0; next < prompt->caret; next += utf8_grapheme_size(prompt->text + at))
		at = next;
	return at;
}

static size_t following(const Prompt *prompt)
{
	return prompt->caret + utf8_grapheme_size(prompt->text + prompt->caret);
}

static size_t word_start(const Prompt *prompt)
{
	size_t at = prompt->caret;
	while (at > 0 && prompt->text[at - 1] == ' ')
		at--;
	while (at > 0 && prompt->text[at - 1] != ' ')
		at--;
	return at;
}

static void splice(Prompt *prompt, size_t from, size_t to, const char *insert)
{
	size_t added = strlen(insert);
	size_t tail = strlen(prompt->text + to) + 1;
	if (from + added + tail > PROMPT_SIZE)
		return;
	memmove(prompt->text + from + added, prompt->text + to, tail);
	for (prompt->caret = from; *insert; insert++)
		prompt->text[prompt->caret++] = *insert;
}

bool prompt_key(Prompt *prompt, int code)
{
	size_t caret = prompt->caret;
	char bytes[UTF8_SIZE];
	switch (code) {
	case K_LEFT:
		prompt->caret = previous(prompt);
		return true;
	case K_RIGHT:
		prompt->caret = following(prompt);
		return true;
	case K_HOME:
	case K_CTRL('a'):
		prompt->caret = 0;
		return true;
	case K_END:
	case K_CTRL('e'):
		prompt->caret = strlen(prompt->text);
		return true;
	case K_BACKSPACE:
		splice(prompt, previous(prompt), caret, "");
		return true;
	case K_DELETE:
		splice(prompt, caret, following(prompt), "");
		return true;
	case K_CTRL('w'):
		splice(prompt, word_start(prompt), caret, "");
		return true;
	case K_CTRL('u'):
		splice(prompt, 0, caret, "");
		return true;
	case K_CTRL('k'):
		splice(prompt, caret, strlen(prompt->text), "");
		return true;
	default:
		if (!key_is_text(code))
			return false;
		utf8_bytes(utf8_printable((uint32_t)code), bytes);
		splice(prompt, caret, caret, bytes);
		return true;
	}
}

void prompt_draw(const Prompt *prompt, Canvas canvas)
{
	int caret = utf8_width(prompt->text) - utf8_width(prompt->text + prompt->caret);
	int hidden = MAX(caret - canvas.width + 1, 0);
	canvas_text(canvas, -hidden, 0, "ui.text", prompt->text);
	canvas_caret(canvas, caret - hidden, 0, true);
}
