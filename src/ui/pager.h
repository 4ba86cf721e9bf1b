/* Paragraphs that wrap to the pane, reflow when it changes, and scroll. */
#ifndef UI_PAGER_H
#define UI_PAGER_H

#include "base/diag.h"
#include "ui/screen.h"

typedef struct {
	char *text;
	const char *role;
	int indent;
	char *label; /* drawn in the indent, in `label_role`; or NULL */
	const char *label_role;
	bool gap; /* a blank row goes above it */
} Paragraph;

typedef struct {
	int paragraph;
	size_t start, size;
	bool labelled;
} PagerRow;

/* Starts as {0}. Its screen wants keys_paging. */
typedef struct {
	Paragraph *paragraphs;
	int count;
	PagerRow *rows;
	int row_count;
	int wrapped;       /* how many paragraphs have rows */
	int width, height; /* of the text, as last laid out */
	int first;         /* the top row shown */
	int faded;         /* this many paragraphs, already read, are drawn faint */
} Pager;

/* Both copy their strings, and return the paragraph so that its indent can be changed. */
Paragraph *pager_add(Pager *pager, const char *role, const char *text);
Paragraph *pager_add_item(Pager *pager, const char *label, int indent, const char *text);

/* Drops all but the first `count` paragraphs. */
void pager_cut(Pager *pager, int count);
void pager_free(Pager *pager);

/* Brings `rows` up to date, keeping the same text at the top. pager_draw does it too. */
void pager_layout(Pager *pager, Canvas canvas);
void pager_draw(Pager *pager, Canvas canvas);

/* Scrolls to the end, or only as far as leaves that paragraph at the top. Lay it out first. */
void pager_follow(Pager *pager, int paragraph);

/* Whether there are rows below those shown, as last laid out. */
bool pager_has_more(const Pager *pager);

/* Whether the input was one of scrolling. */
bool pager_input(Pager *pager, const Input *input);

/* A screen that shows the pager, and takes it over. */
Screen *pager_push(Ui *ui, const char *title, Pager pager);

/* The faults, in the words that a command would print. */
Pager pager_of_diags(const Diags *diags);
void pager_push_diags(Ui *ui, const char *title, const Diags *diags);

#endif
