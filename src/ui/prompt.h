/* A line of text being typed, with the shell's editing keys. */
#ifndef UI_PROMPT_H
#define UI_PROMPT_H

#include "base/key.h"
#include "ui/canvas.h"

enum { PROMPT_SIZE = 1024 };

/* Starts as {0}, and owns nothing. */
typedef struct {
	char text[PROMPT_SIZE];
	size_t caret;
} Prompt;

void prompt_set(Prompt *prompt, const char *text);

/* False for a key that isn't one of editing: Enter, Esc, Tab, Up and Down are the owner's. */
bool prompt_key(Prompt *prompt, int code);

/* Draws on the canvas's first row, scrolled so that the caret shows. */
void prompt_draw(const Prompt *prompt, Canvas canvas);

#endif
