/* A pager as a whole screen: help, records, faults. */
#include "ui/pager.h"

#include "ui/ui.h"
#include "ui/widgets.h"

enum { READING_WIDTH = 80 };

typedef struct {
	Screen screen;
	char *title;
	Pager pager;
} PagerScreen;

static void draw(Screen *screen, Canvas canvas)
{
	PagerScreen *self = (PagerScreen *)screen;
	Canvas body = widget_header(canvas_centered(canvas, READING_WIDTH, canvas.height),
				    self->title, NULL);
	widget_rule(canvas_inset(body, 1, 0), 0);
	canvas_caret(body, 1, 1, false);
	pager_draw(&self->pager, canvas_pane(body, 1, 1, body.width - 2, body.height - 1));
	screen->hints = self->pager.row_count > self->pager.height
				? "{back} back  {down}{up} scroll  {accept} next page"
				: "{back} back";
}

static bool take_input(Screen *screen, const Input *input)
{
	Pager *pager = &((PagerScreen *)screen)->pager;
	if (input->action == ACT_ACCEPT && pager_has_more(pager))
		return pager_input(pager, &(Input){.action = ACT_PAGE_DOWN});
	/* As in less(1), q leaves the page and not the game behind it. */
	if (input->action == ACT_ACCEPT || input->action == ACT_QUIT || input->action == ACT_HELP) {
		ui_close(screen);
		return true;
	}
	return pager_input(pager, input);
}

static void release(Screen *screen)
{
	PagerScreen *self = (PagerScreen *)screen;
	free(self->title);
	pager_free(&self->pager);
}

Screen *pager_push(Ui *ui, const char *title, Pager pager)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	PagerScreen *self = NEW(PagerScreen);
	*self = (PagerScreen){{.ops = &ops, .keys = {&keys_paging}}, mem_string(title), pager};
	ui_push(ui, &self->screen);
	return &self->screen;
}

Pager pager_of_diags(const Diags *diags)
{
	static const char *const roles[] = {"ui.faint", "ui.warn", "ui.bad"};
	Pager pager = {0};
	for (int i = 0; i < diags->count; i++)
		pager_add(&pager, roles[diags->items[i].severity], diags->items[i].text)->gap =
			i > 0;
	return pager;
}

void pager_push_diags(Ui *ui, const char *title, const Diags *diags)
{
	pager_push(ui, title, pager_of_diags(diags));
}
