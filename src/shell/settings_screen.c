/* The settings, changed in place with a live preview, and written to config.ini at once. */
#include "shell/screens.h"

#include "shell/games.h"
#include "ui/theme_file.h"
#include "ui/widgets.h"

enum { WIDE = 64, FORM_WIDTH = 32, MOST_WIDTH = 160, MOST_HEIGHT = 44, SAMPLE_MS = 600 };

enum { ROW_KEYS = SETTING_COUNT, ROW_FILES, ROW_PREVIEW, ROWS };

typedef struct {
	Chooser chooser;
	Shell *shell;
	int game; /* the one in the preview */
	Animation sample;
} SettingsScreen;

/* The command line overrides the settings. */
static const char *value_of(const Shell *shell, int setting)
{
	const char *theme = params_get(&shell->app.options, "theme");
	if (setting == SETTING_THEME && theme)
		return theme;
	if (setting == SETTING_GLYPHS && params_get(&shell->app.options, "ascii"))
		return "ascii";
	if (setting == SETTING_VIM && params_get(&shell->app.options, "vim"))
		return "on";
	return settings_get(&shell->settings, setting);
}

static ChooserRow row_of(const char *label, const char *value, const char *about, bool steps)
{
	return (ChooserRow){mem_string(label), mem_string(value), mem_string(about), steps};
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const SettingsScreen *self = (SettingsScreen *)chooser;
	if (index == ROW_KEYS)
		return row_of("Keys",
			      self->shell->settings.rebound.count ? "your own" : "the usual",
			      "Any key can be given another job.", false);
	if (index == ROW_FILES)
		return row_of("Files", "see and delete", "Your own content, saves and drafts.",
			      false);
	if (index == ROW_PREVIEW)
		return row_of("Preview", games[self->game]->title, "See the theme in each game.",
			      true);
	const char *value = value_of(self->shell, index);
	const char *own = index == SETTING_THEME && !str_equal(value, "auto")
				  ? chooser->app->ui.theme.description
				  : NULL;
	return row_of(setting_table[index].label, value, own ? own : setting_table[index].help,
		      true);
}

static Strings list_values(Chooser *chooser)
{
	const char *rest = setting_table[chooser->list.chosen].choices;
	Strings values = rest ? (Strings){0} : theme_names(&chooser->app->home);
	rest = rest ? rest : "auto";
	do {
		char word[TAG_SIZE];
		str_word(&rest, word, sizeof word);
		PUSH(values.items, values.count, mem_string(word));
	} while (*rest);
	return values;
}

static void step_setting(SettingsScreen *self, int steps)
{
	Shell *shell = self->shell;
	App *app = &shell->app;
	int index = self->chooser.list.chosen;
	const char *name = setting_table[index].name;
	Strings values = list_values(&self->chooser);
	int at = values.count - 1;
	while (at >= 0 && !str_equal(values.items[at], value_of(shell, index)))
		at--;
	const char *value = values.items[modulo(at + steps, values.count)];
	params_set(&shell->settings.display, name, value);
	settings_store(&app->home, SETTINGS_SECTION, name, value, &shell->faults);
	strings_free(&values);

	/* What is chosen here overrides what the command line asked for. */
	params_set(&app->options, index == SETTING_GLYPHS ? "ascii" : name, NULL);
	shell_load_theme(shell);
	app_complain(app, &shell->faults);
	if (index == SETTING_ANIMATION)
		ui_animate(&app->ui, &self->sample, SAMPLE_MS);
}

static void change(Chooser *chooser, int64_t steps)
{
	SettingsScreen *self = (SettingsScreen *)chooser;
	if (chooser->list.chosen == ROW_KEYS)
		keys_screen_open(self->shell);
	else if (chooser->list.chosen == ROW_FILES)
		files_screen_open(chooser->app);
	else if (chooser->list.chosen == ROW_PREVIEW)
		self->game = modulo(self->game + (int)steps, game_count);
	else
		step_setting(self, (int)steps);
}

static void draw(Screen *screen, Canvas canvas)
{
	SettingsScreen *self = (SettingsScreen *)screen;
	List *list = &self->chooser.list;
	Canvas page = canvas_centered(canvas, MOST_WIDTH, MOST_HEIGHT);
	Canvas body = canvas_inset(widget_header(page, self->chooser.title, NULL), 1, 0);
	bool wide = body.width >= WIDE;
	int width = wide ? FORM_WIDTH : body.width;
	int gap = body.height > ROWS + 4;
	list_draw(list, canvas_pane(body, 0, gap, width, ROWS), chooser_draw_field, self);
	int y = ROWS + 2 * gap;
	Canvas below = canvas_pane(body, 2, y, width - 2, body.height - y);
	ChooserRow row = describe(&self->chooser, list->chosen);
	int rows = text_wrap(below, "ui.faint", row.about);
	chooser_row_free(&row);
	if (list->chosen == SETTING_ANIMATION)
		widget_bar(canvas_pane(below, 0, rows + 1, below.width, 1), "ui.accent",
			   ui_progress(screen->ui, &self->sample), 1);
	if (wide)
		games[self->game]->preview(widget_box(
			canvas_pane(body, width + 2, 0, body.width - width - 2, body.height),
			"ui.line", games[self->game]->title));
}

void settings_screen_open(Shell *shell)
{
	static const ChooserKind kind = {
		{.draw = draw}, describe, .choose = change, .values = list_values};
	SettingsScreen *self = NEW(SettingsScreen);
	self->chooser.screen = (Screen){
		.hints = "{left}{right} change  {up}{down} choose  {back} back",
		.rules = "A change takes effect at once, and is written to config.ini, whose other "
			 "lines stay as they are. parlor-files(5) describes that file, and "
			 "parlor-theme(5) how to make a theme.",
	};
	self->shell = shell;
	self->chooser.list.count = shell->app.open_in_lines ? ROW_PREVIEW : ROWS;
	chooser_push(&shell->app, &self->chooser, &kind, "Settings");
}
