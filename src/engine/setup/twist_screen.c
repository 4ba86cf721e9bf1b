/* The screen on which twists are turned on and off, for whatever the browser opens next. */
#include "engine/setup/setup.h"

#include "engine/setup/form.h"
#include "ui/widgets.h"

enum { FORM_WIDTH = 38 };

typedef struct {
	Chooser chooser;
	const Twist *twists;
	Form form;
} TwistScreen;

static ChooserRow describe(Chooser *chooser, int index)
{
	const Form *form = &((TwistScreen *)chooser)->form;
	return form_describe(form, form->rows[index]);
}

static Strings list_values(Chooser *chooser)
{
	const Form *form = &((TwistScreen *)chooser)->form;
	return form_values(form, form->rows[chooser->list.chosen]);
}

static void change(Chooser *chooser, int64_t steps)
{
	TwistScreen *self = (TwistScreen *)chooser;
	form_step(&self->form, self->form.rows[chooser->list.chosen], (int)steps);
	twists_write(self->twists, self->form.twists, &chooser->app->options);
}

static void draw(Screen *screen, Canvas canvas)
{
	Canvas rest = chooser_draw((Chooser *)screen, canvas, FORM_WIDTH, chooser_draw_field);
	if (text_rows(screen->rules, rest.width) <= rest.height)
		text_wrap(rest, "ui.faint", screen->rules);
}

static void release(Screen *screen)
{
	form_free(&((TwistScreen *)screen)->form);
}

void setup_choose_twists(App *app, const Game *game)
{
	static const ChooserKind kind = {
		{draw, .release = release}, describe, .choose = change, .values = list_values};
	TwistScreen *self = NEW(TwistScreen);
	self->chooser.screen = (Screen){
		.hints = "{accept} turn on or off  {up}{down} choose  {back} done",
		.rules = "A twist changes one rule of whatever you open next. Each set of twists "
			 "has saves and records of its own, and the browser shows those."};
	self->twists = game->rules->twists;
	self->form.twists = twists_named(self->twists, &app->options);
	form_add_twists(&self->form, self->twists);
	self->chooser.list.count = self->form.count;
	char *title = mem_format("%s: twists", game->title);
	chooser_push(app, &self->chooser, &kind, title);
	free(title);
}
