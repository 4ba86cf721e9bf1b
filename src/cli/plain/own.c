/* What the menu offers besides its games, as words: continuing, editing, records and settings. */
#include "cli/plain/plain.h"

#include <string.h>

#include "shell/games.h"
#include "shell/progress.h"
#include "shell/recent.h"
#include "ui/theme_file.h"

static void go_on(void *context, const char *rest, Diags *diags)
{
	Console *console = context;
	Recent recent = recent_find(&console->shell->app.home);
	(void)rest;
	if (recent.game)
		(recent.draft ? plain_edit : plain_play)(console, recent.game, &recent.entry,
							 diags);
	else
		console_say(console, "No game is in progress.");
	entry_free(&recent.entry);
}

/* A bare name is in the player's own folder, as when the browser makes a new one. */
static void edit(void *context, const char *name, Diags *diags)
{
	Console *console = context;
	const Home *home = &console->shell->app.home;
	const Game *game = NULL;
	for (int i = 0; games[i] && !game; i++)
		game = game_has_extension(games[i], name) ? games[i] : NULL;
	if (!game) {
		diag_error(diags, (Place){0},
			   "give a file, such as mine.txt, mine.csv or mine.json");
		return;
	}
	char *folder = path_join(home->data, game->folder);
	Entry entry = {.path = game_file_name(game, strchr(name, '/') ? "" : folder, name)};
	plain_edit(console, game, &entry, diags);
	entry_free(&entry);
	free(folder);
}

static void print_records(void *context, const char *rest, Diags *diags)
{
	Console *console = context;
	int kept = console->shell->app.ui.count;
	(void)rest, (void)diags;
	progress_open(&console->shell->app);
	plain_print_screens(console, kept);
}

static void change_setting(void *context, const char *rest, Diags *diags)
{
	Console *console = context;
	Shell *shell = console->shell;
	char name[TAG_SIZE] = "";
	str_word(&rest, name, sizeof name);
	const char *value = str_skip_blanks(rest);
	bool known = false;
	for (int i = 0; i < SETTING_COUNT; i++) {
		const Setting *setting = &setting_table[i];
		if (*name && !str_equal(name, setting->name))
			continue;
		known = true;
		Strings themes = setting->choices ? (Strings){0} : theme_names(&shell->app.home);
		char *choices = mem_string(setting->choices ? setting->choices : "auto");
		for (int j = 0; j < themes.count; j++)
			mem_replace(&choices, mem_format("%s %s", choices, themes.items[j]));
		if (*value && str_index(value, choices) >= 0 &&
		    settings_store(&shell->app.home, SETTINGS_SECTION, name, value, diags))
			params_set(&shell->settings.display, name, value);
		console_say(console, "%s is %s. It may be: %s", setting->name,
			    settings_get(&shell->settings, i), choices);
		strings_free(&themes);
		free(choices);
	}
	if (!known)
		diag_error(diags, (Place){0}, "there is no such setting; settings lists them");
}

const PlainCommand plain_own_commands[] = {
	{"continue", NULL, "what you played or edited last", go_on},
	{"edit", "FILE", NULL, edit},
	{"progress records", NULL, "your own records", print_records},
	{"settings", "[NAME VALUE]", NULL, change_setting},
	{0},
};
