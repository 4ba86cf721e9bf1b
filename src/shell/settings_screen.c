/* The settings, changed in place with a live preview, and written to config.ini at once. */
#include "shell/screens.h"

#include "base/str.h"
#include "shell/games.h"
#include "shell/preview.h"
#include "ui/list.h"
#include "ui/theme_file.h"
#include "ui/widgets.h"

enum { WIDE = 64, FORM_WIDTH = 32, MOST_WIDTH = 160, MOST_HEIGHT = 44, SAMPLE_MS = 600 };

enum { ROW_KEYS = SETTING_COUNT, ROW_FILES, ROW_PREVIEW, ROWS };

typedef struct {
	Screen screen;
	Shell *shell;
	List list;
	int game; /* the one in the preview */
	Preview preview;
	Animation sample;
} SettingsScreen;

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

static Strings choices_of(const Home *home, const Setting *setting)
{
	Strings choices = setting->choices ? (Strings){0} : theme_names(home);
	const char *rest = setting->choices ? setting->choices : "auto";
	do {
		char word[TAG_SIZE];
		str_word(&rest, word, sizeof word);
		PUSH(choices.items, choices.count, mem_string(word));
	} while (*rest);
	return choices;
}

static void step_setting(Shell *shell, int index, int step)
{
	App *app = &shell->app;
	const Setting *setting = &setting_table[index];
	Strings choices = choices_of(&app->home, setting);
	int at = choices.count - 1;
	while (at > 0 && !str_equal(choices.items[at], value_of(shell, index)))
		at--;
	const char *value = choices.items[modulo(at + step, choices.count)];
	params_set(&shell->settings.display, setting->name, value);
	settings_store(&app->home, SETTINGS_SECTION, setting->name, value, &shell->faults);
	strings_free(&choices);

	/* What is chosen here overrides what the command line asked for. */
	params_set(&app->options, index == SETTING_GLYPHS ? "ascii" : setting->name, NULL);
	shell_load_theme(shell);
	app_complain(app, &shell->faults);
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const SettingsScreen *self = context;
	if (index < SETTING_COUNT)
		form_draw_row(row, chosen, setting_table[index].label,
			      value_of(self->shell, index));
	else if (index == ROW_KEYS)
		form_draw_row(row, chosen, "Keys",
			      self->shell->settings.rebound.count ? "your own" : "the usual");
	else if (index == ROW_FILES)
		form_draw_row(row, chosen, "Files", "see and delete");
	else
		form_draw_row(row, chosen, "Preview", games[self->game]->title);
}

static const char *help_for(const SettingsScreen *self, const Theme *theme)
{
	int row = self->list.chosen;
	if (row == SETTING_THEME && theme->description &&
	    !str_equal(value_of(self->shell, row), "auto"))
		return theme->description;
	if (row == ROW_KEYS)
		return "Any key can be given another job.";
	if (row == ROW_FILES)
		return "Your own content, saves and drafts.";
	return row == ROW_PREVIEW ? "See the theme in each game." : setting_table[row].help;
}

static void draw(Screen *screen, Canvas canvas)
{
	SettingsScreen *self = (SettingsScreen *)screen;
	const Game *game = games[self->game];
	Canvas page = canvas_centered(canvas, MOST_WIDTH, MOST_HEIGHT);
	Canvas body = canvas_inset(widget_header(page, "Settings", NULL), 1, 0);
	bool wide = body.width >= WIDE;
	int width = wide ? FORM_WIDTH : body.width;
	int gap = body.height > ROWS + 4;
	list_draw(&self->list, canvas_pane(body, 0, gap, width, ROWS), draw_row, self);
	int y = ROWS + 2 * gap;
	Canvas below = canvas_pane(body, 2, y, width - 2, body.height - y);
	int rows = text_wrap(below, "ui.faint", help_for(self, canvas.theme));
	if (self->list.chosen == SETTING_ANIMATION)
		widget_bar(canvas_pane(below, 0, rows + 1, below.width, 1), "ui.accent",
			   ui_progress(screen->ui, &self->sample), 1);
	if (!wide)
		return;
	if (self->preview.game != game)
		preview_game(&self->preview, &self->shell->app, game);
	preview_draw(&self->preview, widget_box(canvas_pane(body, width + 2, 0,
							    body.width - width - 2, body.height),
						"ui.line", game->title));
}

static bool take_input(Screen *screen, const Input *input)
{
	SettingsScreen *self = (SettingsScreen *)screen;
	int step = form_input(&self->list, input);
	int row = self->list.chosen;
	if (step && row == ROW_KEYS)
		keys_screen_open(self->shell);
	else if (step && row == ROW_FILES)
		files_screen_open(&self->shell->app);
	else if (step && row == ROW_PREVIEW)
		self->game = modulo(self->game + step, game_count);
	else if (step)
		step_setting(self->shell, row, step);
	if (step && row == SETTING_ANIMATION)
		ui_animate(screen->ui, &self->sample, SAMPLE_MS);
	return step != 0;
}

static void release(Screen *screen)
{
	preview_free(&((SettingsScreen *)screen)->preview);
}

void settings_screen_open(Shell *shell)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	SettingsScreen *self = NEW(SettingsScreen);
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.hints = "{left}{right} change  {up}{down} choose  {back} back",
		.rules = "A change takes effect at once, and is written to config.ini, whose other "
			 "lines stay as they are. parlor-files(5) describes that file, and "
			 "parlor-theme(5) how to make a theme.",
	};
	self->shell = shell;
	self->list.count = ROWS;
	ui_push(&shell->app.ui, &self->screen);
}
