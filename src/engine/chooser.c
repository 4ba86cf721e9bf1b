#include "engine/chooser.h"

#include <string.h>

#include "ui/widgets.h"

enum { MOST_WIDTH = 110, TEXT_WIDTH = 76, LEAST_ABOUT_ROWS = 2 };

void chooser_row_free(ChooserRow *row)
{
	free(row->label);
	free(row->value);
	free(row->about);
}

bool chooser_matches(const char *const *texts, int count, const char *filter)
{
	bool found = true;
	for (char word[PROMPT_SIZE]; found && str_word(&filter, word, sizeof word);) {
		found = false;
		for (int i = 0; i < count && !found; i++)
			found = texts[i] && strcasestr(texts[i], word);
	}
	return found;
}

void chooser_draw_field(void *context, int index, bool chosen, Canvas canvas)
{
	Chooser *chooser = context;
	ChooserRow row = chooser->kind->row(chooser, index);
	form_draw_row(canvas, chosen, row.label, row.value);
	chooser_row_free(&row);
}

Canvas chooser_draw(Chooser *chooser, Canvas canvas, int width, ListRowFn *draw_row)
{
	List *list = &chooser->list;
	Canvas page = canvas_centered(canvas, MOST_WIDTH, canvas.height);
	Canvas body = canvas_inset(widget_header(page, chooser->title, chooser->status), 1, 0);
	ChooserRow row = list->count ? chooser->kind->row(chooser, list->chosen) : (ChooserRow){0};
	int text_width = MIN(body.width - 2, TEXT_WIDTH);
	int below = row.about ? MAX(LEAST_ABOUT_ROWS, text_rows(row.about, text_width)) : 0;
	int rows = MIN(list->count, body.height - 1 - below);
	list_draw(list, canvas_pane(body, 0, 1, MIN(width, body.width), rows), draw_row, chooser);
	int y = MIN(rows + 2, body.height - below);
	if (row.about)
		text_wrap(canvas_pane(body, 2, y, text_width, below), "ui.advice", row.about);
	chooser_row_free(&row);
	y += below + 1;
	return canvas_pane(body, 2, y, text_width, MAX(body.height - y, 0));
}

/* Every chooser has this function in its ops, which is how chooser_of knows one. */
static void draw(Screen *screen, Canvas canvas)
{
	((Chooser *)screen)->kind->ops.draw(screen, canvas);
}

static bool take_input(Screen *screen, const Input *input)
{
	Chooser *chooser = (Chooser *)screen;
	int steps = chooser->kind->values ? form_input(&chooser->list, input)
					  : list_input(&chooser->list, input) == LIST_ACCEPTED;
	if (steps)
		chooser->kind->choose(chooser, steps);
	return steps != 0;
}

void chooser_push(App *app, Chooser *chooser, const ChooserKind *kind, const char *title)
{
	chooser->app = app;
	chooser->kind = kind;
	chooser->ops = kind->ops;
	chooser->ops.draw = draw;
	chooser->ops.input = kind->ops.input ? kind->ops.input : take_input;
	chooser->screen.ops = &chooser->ops;
	chooser->screen.keys[1] = &keys_paging;
	snprintf(chooser->title, sizeof chooser->title, "%s", title);
	ui_push(&app->ui, &chooser->screen);
}

Chooser *chooser_of(Screen *screen)
{
	return screen && screen->ops->draw == draw ? (Chooser *)screen : NULL;
}
