/* A question on the message line, which takes every key until it is answered or Esc drops it. */
#ifndef UI_QUESTION_H
#define UI_QUESTION_H

#include "base/str.h"
#include "ui/prompt.h"
#include "ui/screen.h"

typedef void AnswerFn(Screen *screen, const char *answer);

/* The whole lines that `text` could become. */
typedef Strings CompleteFn(Screen *screen, const char *text);

typedef struct {
	Screen *screen; /* NULL when nothing is asked */
	char *label;
	AnswerFn *answer;
	const char *choices; /* the letters that answer at once, or NULL for a line of text */
	Prompt prompt;

	/* The asker may set these on the question that it gets back. */
	bool hears_escape;               /* Esc is then an empty answer */
	bool verbatim;                   /* the answer keeps the spaces at its ends */
	void (*dropped)(Screen *screen); /* it was cancelled */
	Strings *history;                /* Up and Down walk it, and the answer joins it */
	CompleteFn *complete;

	int recalled;   /* how far back in the history */
	Strings offers; /* what Tab steps through */
	int offered;
} Question;

void question_key(Question *question, int code);
void question_free(Question *question);

#endif
