/* The screen on which twists are turned on and off, for whatever the browser opens next. */
#include "engine/setup/setup.h"

#include "engine/setup/form.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { FORM_WIDTH = 38, TEXT_WIDTH = 76, ADVICE_ROWS = 2 };

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	Form form;
	List list;
} TwistScreen;

static void draw_row(void *context, int index, bool chosen, Canvas canvas)
{
	const Form *form = context;
	char *label = form_label(form->rows[index]);
	char *value = form_value(form, form->rows[index]);
	form_draw_row(canvas, chosen, label, value);
	free(value);
	free(label);
}

static void draw(Screen *screen, Canvas canvas)
{
	TwistScreen *self = (TwistScreen *)screen;
	char *title = mem_format("%s: twists", self->game->title);
	Canvas body = canvas_inset(widget_header(canvas, title, NULL), 1, 0);
	int rows = MIN(self->list.count, body.height / 2);
	list_draw(&self->list, canvas_pane(body, 0, 1, MIN(body.width, FORM_WIDTH), rows), draw_row,
		  &self->form);
	char *advice = form_advice(&self->form, self->form.rows[self->list.chosen]);
	Canvas words =
		canvas_pane(body, 0, rows + 2, MIN(body.width, TEXT_WIDTH), body.height - rows - 2);
	int y = MAX(ADVICE_ROWS, text_wrap(words, "ui.text", advice)) + 1;
	if (y + text_rows(screen->rules, words.width) <= words.height)
		text_wrap(canvas_pane(words, 0, y, words.width, words.height - y), "ui.faint",
			  screen->rules);
	free(advice);
	free(title);
}

static bool take_input(Screen *screen, const Input *input)
{
	TwistScreen *self = (TwistScreen *)screen;
	if (input->action == ACT_BACK || input->action == ACT_QUIT)
		return false;
	if (form_input(&self->list, input))
		form_step(&self->form, self->form.rows[self->list.chosen], 1);
	twists_write(self->game->rules->twists, self->form.twists, &self->app->options);
	return true;
}

static void release(Screen *screen)
{
	form_free(&((TwistScreen *)screen)->form);
}

void setup_choose_twists(App *app, const Game *game)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	TwistScreen *self = NEW(TwistScreen);
	*self = (TwistScreen){.app = app, .game = game};
	self->screen =
		(Screen){.ops = &ops,
			 .keys = {&keys_paging},
			 .hints = "{accept} turn on or off  {up}{down} choose  {back} done",
			 .rules = "A twist changes one rule of whatever you open next. Each set of "
				  "twists has "
				  "saves and records of its own, and the browser shows those."};
	self->form.twists = twists_named(game->rules->twists, &app->options);
	form_add_twists(&self->form, game->rules->twists);
	self->list.count = self->form.count;
	ui_push(&app->ui, &self->screen);
}
