/* Every action in the program, with its keys, any of which the player may change. */
#include "shell/screens.h"

#include "shell/bindings.h"
#include "ui/widgets.h"

enum { NAME_WIDTH = 24, KEYS_WIDTH = 14 };

typedef struct {
	const KeyTable *table;
	const Binding *binding;
} KeyRow;

typedef struct {
	Chooser chooser;
	Shell *shell;
	KeyRow *rows;
} KeysScreen;

static const char *keys_of(const KeysScreen *self, const KeyRow *row)
{
	return keymap_keys(&(Keymap){.rebound = &self->shell->settings.rebound}, row->table,
			   row->binding);
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const KeyRow *row = &((KeysScreen *)chooser)->rows[index];
	return (ChooserRow){mem_format("%s.%s", row->table->name, row->binding->name),
			    mem_string(keys_of((KeysScreen *)chooser, row)),
			    .about = mem_string(row->binding->help)};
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
	Chooser *chooser = (Chooser *)screen;
	snprintf(chooser->status, SENTENCE_SIZE, "%s",
		 ((KeysScreen *)screen)->rows[chooser->list.chosen].table->title);
	chooser_draw(chooser, canvas, canvas.width, draw_row);
}

static void answer_keys(Screen *screen, const char *answer)
{
	KeysScreen *self = (KeysScreen *)screen;
	Shell *shell = self->shell;
	const KeyRow *row = &self->rows[self->chooser.list.chosen];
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

static void ask_keys(Chooser *chooser, int64_t steps)
{
	const KeysScreen *self = (KeysScreen *)chooser;
	(void)steps;
	question_ask(&chooser->screen, "Keys (none restores them): ",
		     keys_of(self, &self->rows[chooser->list.chosen]), answer_keys);
}

static void release(Screen *screen)
{
	free(((KeysScreen *)screen)->rows);
}

void keys_screen_open(Shell *shell)
{
	static const ChooserKind kind = {{draw, .release = release}, describe, .choose = ask_keys};
	KeysScreen *self = NEW(KeysScreen);
	self->chooser.screen = (Screen){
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
	Keymap keymap = {.kiosk = shell->app.ui.kiosk};
	for (int i = 0; i < count; i++)
		for (int j = 0; j < tables[i]->count; j++)
			if (keymap_offers(&keymap, tables[i], &tables[i]->bindings[j]))
				PUSH(self->rows, self->chooser.list.count,
				     (KeyRow){tables[i], &tables[i]->bindings[j]});
	chooser_push(&shell->app, &self->chooser, &kind, "Keys");
}
