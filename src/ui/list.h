/* A scrolling list with one row chosen, and a form, which is a list of values to step through. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/screen.h"

/* Starts as {0}. Its screen wants keys_paging. */
typedef struct {
	int count, chosen;
	int first; /* the top row shown */
	Rect area; /* as last drawn */
} List;

typedef enum { LIST_IGNORED, LIST_MOVED, LIST_ACCEPTED } ListEvent;

/* Keys, the wheel and clicks: one click chooses a row, and another accepts it. */
ListEvent list_input(List *list, const Input *input);

/* Draws one row's content, on a canvas of one row. */
typedef void ListRowFn(void *context, int index, bool chosen, Canvas row);

void list_draw(List *list, Canvas canvas, ListRowFn *draw_row, void *context);

/* A row of a form: a label, and a value that the left and right keys change. */
void form_draw_row(Canvas row, bool chosen, const char *label, const char *value);

/* Moves about the form, and returns -1 or 1 if the input asks to change the chosen value. */
int form_input(List *list, const Input *input);

#endif
