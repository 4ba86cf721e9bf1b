/*
 * A screen that is a list to choose from, or a form. It gives each of its rows in words, so that
 * --plain can read it out and take answers for it, and no screen has to be written twice.
 */
#ifndef ENGINE_CHOOSER_H
#define ENGINE_CHOOSER_H

#include "engine/app.h"
#include "ui/list.h"

typedef struct Chooser Chooser;

/* Owns its strings, of which the last two may be NULL. */
typedef struct {
	char *label;
	char *value;
	char *about; /* a few sentences, shown while the row is chosen */
	bool steps;  /* the left and right keys change its value */
} ChooserRow;

typedef struct {
	/* `input` is optional: without it, the keys move about the list and call `choose`. */
	ScreenOps ops;
	ChooserRow (*row)(Chooser *chooser, int index);

	/* The rest is optional. */
	/* Opens the chosen row, or moves its value by that many steps. */
	void (*choose)(Chooser *chooser, int64_t steps);
	/* For a form: the values that the chosen row steps through. A plain number has none. */
	Strings (*values)(Chooser *chooser);
	/* The row that a typed name stands for, or -1. Failing that, labels are matched. */
	int (*find)(Chooser *chooser, const char *name);
} ChooserKind;

/* The first member of each such screen. */
struct Chooser {
	Screen screen;
	App *app;
	List list;
	char title[SENTENCE_SIZE], status[SENTENCE_SIZE];
	const char *verb; /* what the accept key does to a form as a whole, or NULL: "start" */
	bool told;        /* --plain has read out its rows */
	/* chooser_push sets these. */
	const ChooserKind *kind;
	ScreenOps ops;
};

/* The chooser is from NEW(). This makes keys_paging the second of its screen's tables of keys. */
void chooser_push(App *app, Chooser *chooser, const ChooserKind *kind, const char *title);
/* NULL if the screen is of another kind. */
Chooser *chooser_of(Screen *screen);

/* Draws a row of a form. The context is the Chooser. */
ListRowFn chooser_draw_field;
/* Draws the header, the rows, and what is said about the chosen one. Returns the rest. */
Canvas chooser_draw(Chooser *chooser, Canvas canvas, int width, ListRowFn *draw_row);

void chooser_row_free(ChooserRow *row);
/* Whether each word of the filter is in one of the texts, in any letter case. Some may be NULL. */
bool chooser_matches(const char *const *texts, int count, const char *filter);

#endif
