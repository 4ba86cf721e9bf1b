/* Every action in the program, with its keys, any of which the player may change. */
#include "shell/screens.h"

#include "base/str.h"
#include "shell/bindings.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { HELP_ROWS = 2, MOST_WIDTH = 110, NAME_WIDTH = 24, KEYS_WIDTH = 14 };

typedef struct {
	const KeyTable *table;
	const Binding *binding;
} KeyRow;

typedef struct {
	Screen screen;
	Shell *shell;
	KeyRow *rows;
	List list;
} KeysScreen;

static const char *keys_of(const KeysScreen *self, const KeyRow *row)
{
	return keymap_keys(&(Keymap){.rebound = &self->shell->settings.rebound}, row->table,
			   row->binding);
}

static void draw_row(void *context, int index, bool chosen, Canvas canvas)
{
	const KeysScreen *self = context;
	const KeyRow *row = &self->rows[index];
	const char *keys = keys_of(self, row);
	int width = MIN(NAME_WIDTH, canvas.width - KEYS_WIDTH + 2);
	Canvas name = canvas_pane(canvas, 0, 0, width - 1, 1);
	int x = canvas_printf(name, 0, 0, "ui.faint", "%s.", row->table->name);
	text_fit(name, x, 0, chosen ? "ui.chosen" : "ui.text", row->binding->name);

	Canvas field = canvas_pane(canvas, width, 0, MIN(KEYS_WIDTH - 1, canvas.width - width), 1);
	bool changed = !str_equal(keys, row->binding->keys);
	text_fit(field, changed ? canvas_text(field, 0, 0, "ui.warn", "*") : 0, 0, "ui.key", keys);
	if (canvas.width > width + KEYS_WIDTH)
		text_fit(canvas, width + KEYS_WIDTH, 0, "ui.faint", row->binding->help);
}

static void draw(Screen *screen, Canvas canvas)
{
	KeysScreen *self = (KeysScreen *)screen;
	Canvas body = widget_header(canvas_centered(canvas, MOST_WIDTH, canvas.height), "Keys",
				    self->rows[self->list.chosen].table->title);
	/*
	 * The rows may have no room to say what each action does, so the chosen one is said below.
	 */
	body = canvas_inset(body, 1, 0);
	int rows = body.height - 1 - HELP_ROWS;
	list_draw(&self->list, canvas_pane(body, 0, 1, body.width, rows), draw_row, self);
	text_wrap(canvas_pane(body, 2, rows + 1, body.width - 2, HELP_ROWS), "ui.advice",
		  self->rows[self->list.chosen].binding->help);
}

static void answer_keys(Screen *screen, const char *answer)
{
	KeysScreen *self = (KeysScreen *)screen;
	Shell *shell = self->shell;
	const KeyRow *row = &self->rows[self->list.chosen];
	const char *action = row->binding->name;
	const char *keys = *answer && !str_equal(answer, row->binding->keys) ? answer : NULL;
	Params *rebound = &shell->settings.rebound;
	Diags diags = {0};
	if (bindings_set(rebound, row->table->name, action, keys, (Place){0}, &diags)) {
		char *section = mem_format(KEYS_SECTION "%s", row->table->name);
		settings_store(&shell->app.home, section, action, keys, &diags);
		free(section);
		bindings_check(rebound, row->table->name, action, (Place){0}, &diags);
		shell_adapt(shell);
	}
	if (diags.count)
		ui_complain(screen->ui, "%s", diags_worst(&diags)->message);
	diags_free(&diags);
}

static bool take_input(Screen *screen, const Input *input)
{
	KeysScreen *self = (KeysScreen *)screen;
	ListEvent event = list_input(&self->list, input);
	if (event == LIST_ACCEPTED)
		question_ask(screen, "Keys (none restores them): ",
			     keys_of(self, &self->rows[self->list.chosen]), answer_keys);
	return event != LIST_IGNORED;
}

static void release(Screen *screen)
{
	free(((KeysScreen *)screen)->rows);
}

void keys_screen_open(Shell *shell)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	KeysScreen *self = NEW(KeysScreen);
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.hints = "{accept} rebind  {up}{down} choose  {back} back",
		.rules =
			"Type an action's keys with spaces between them. A key is a character, two "
			"characters in a row such as gg, C- and a letter, F1 to F12, or one of Up "
			"Down Left Right Home End PgUp PgDn Enter Tab S-Tab Backspace Delete Esc "
			"Space Semicolon. An empty line gives an action its own keys back, and a * "
			"marks those that you have changed.",
	};
	self->shell = shell;
	const KeyTable *tables[MOST_TABLES];
	int count = bindings_tables(tables);
	for (int i = 0; i < count; i++)
		for (int j = 0; j < tables[i]->count; j++)
			PUSH(self->rows, self->list.count,
			     (KeyRow){tables[i], &tables[i]->bindings[j]});
	ui_push(&shell->app.ui, &self->screen);
}
