/* A question on the message line, which takes every key until it is answered or Esc drops it. */
#ifndef UI_QUESTION_H
#define UI_QUESTION_H

#include "ui/screen.h"

enum { PROMPT_SIZE = 1024 };

/* A line of text being typed, with the shell's editing keys. It starts as {0}. */
typedef struct {
	char text[PROMPT_SIZE];
	size_t caret;
} Prompt;

void prompt_set(Prompt *prompt, const char *text);

/* False for a key that isn't one of editing: Enter, Esc, Tab, Up and Down are the owner's. */
bool prompt_key(Prompt *prompt, int code);

/* Draws on the canvas's first row, scrolled so that the caret shows. */
void prompt_draw(const Prompt *prompt, Canvas canvas);

typedef void AnswerFn(Screen *screen, const char *answer);

/* For Tab: the whole lines that `text` could be completed to. */
typedef Strings CompleteFn(Screen *screen, const char *text);

typedef struct {
	Screen *screen; /* NULL when nothing is asked */
	char *label;
	AnswerFn *answer;
	const char *choices; /* the letters that answer at once, or NULL for a line of text */
	Prompt prompt;

	/* The asker may set these on the question that it gets back. */
	bool hears_escape; /* Esc is then an empty answer */
	bool verbatim;     /* the answer keeps the spaces at its ends */
	AnswerFn *dropped; /* it was cancelled, with that much typed */
	Strings *history;  /* Up and Down walk it, and the answer joins it */
	CompleteFn *complete;

	int recalled;   /* how far back in the history */
	Strings offers; /* what Tab steps through */
	int offered;
} Question;

void question_key(Question *question, int code);
void question_free(Question *question);

#endif
