#include "shell/shell.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "engine/editor/vim/memory.h"
#include "host/visit.h"
#include "shell/bindings.h"
#include "shell/games.h"
#include "term/term.h"
#include "ui/draw.h"
#include "ui/theme_file.h"

enum {
	USUAL_QUOTA_KIB = 4096,
	KIOSK_IDLE_SECONDS = 900,
	KIOSK_WORK_MS = 10000,
	KIOSK_WORK_BYTES = 32 << 20
};

Abilities shell_guess_abilities(bool unicode)
{
	const char *terminal = getenv("TERM");
	const char *colors = getenv("COLORFGBG");
	const char *background = colors ? strrchr(colors, ';') : NULL;
	Abilities abilities = {DEPTH_8, unicode, BACKGROUND_UNKNOWN, false};
	if (background && isdigit((unsigned char)background[1]))
		abilities.background =
			str_among(background + 1, "7 15") ? BACKGROUND_LIGHT : BACKGROUND_DARK;
	else if (terminal && str_starts(terminal, "linux"))
		abilities.background = BACKGROUND_DARK;
	if (!terminal || str_equal(terminal, "dumb") || str_starts(terminal, "vt"))
		abilities.depth = DEPTH_NONE;
	else if (strstr(terminal, "direct") || term_claims_direct())
		abilities.depth = DEPTH_DIRECT;
	else if (strstr(terminal, "256") || getenv("COLORTERM"))
		abilities.depth = DEPTH_256;
	return abilities;
}

void shell_adapt(Shell *shell)
{
	Ui *ui = &shell->app.ui;
	const char *no_color = getenv("NO_COLOR");
	const char *glyphs = settings_get(&shell->settings, SETTING_GLYPHS);
	bool plain = shell->app.open_in_lines;
	bool ascii =
		plain || params_get(&shell->app.options, "ascii") ||
		str_among(glyphs, "ascii cjk") ||
		(str_equal(glyphs, "auto") && (!shell->abilities.unicode || ui->theme.wants_ascii));
	theme_adapt(&ui->theme,
		    plain || (no_color && *no_color) ? DEPTH_NONE : shell->abilities.depth, ascii);

	const char *detail = settings_get(&shell->settings, SETTING_DETAIL);
	ui->theme.lean =
		str_equal(detail, "lean") || (str_equal(detail, "auto") && shell->abilities.slow);
	ui->theme.painted = !ui->theme.lean && !ascii && ui->theme.depth >= DEPTH_256;
	ui->theme.keeps_wide =
		str_equal(glyphs, "cjk") && !params_get(&shell->app.options, "ascii");

	const char *speed = settings_get(&shell->settings, SETTING_ANIMATION);
	ui->pace = str_equal(speed, "none")   ? 0
		   : str_equal(speed, "fast") ? 50
		   : str_equal(speed, "slow") ? 200
					      : 100;
	ui->vim = plain || params_get(&shell->app.options, "vim") ||
		  str_equal(settings_get(&shell->settings, SETTING_VIM), "on");
	params_free(&ui->rebound);
	bindings_for_keyboard(&ui->rebound, settings_get(&shell->settings, SETTING_KEYBOARD));
	params_merge(&ui->rebound, &shell->settings.rebound);
}

void shell_load_theme(Shell *shell)
{
	static const char *const for_background[] = {"default", "light", "either"};
	App *app = &shell->app;
	const char *name = params_get(&app->options, "theme");
	if (!name)
		name = settings_get(&shell->settings, SETTING_THEME);
	if (str_among(name, "auto"))
		name = for_background[shell->abilities.background];
	theme_free(&app->ui.theme);
	app->ui.theme = theme_load(&app->home, name, &shell->faults);
	shell_adapt(shell);
}

/* Made absolute, since a kiosk changes the current folder. */
static bool find_host_folder(App *app, Diags *diags)
{
	Params *options = &app->options;
	const char *given = params_get(options, "board");
	if (!given)
		return true;
	char *folder = path_resolve(given);
	char *existing = mem_string(folder);
	while (!path_exists(existing) && strlen(existing) > 1)
		mem_replace(&existing, path_folder(existing));
	bool sound = path_is_folder(existing) ||
		     diag_usage(diags, "--board takes a folder, but %s is a file", existing);
	params_set(options, "board", folder);
	free(existing);
	mem_replace(&app->home.host, folder);
	return sound;
}

static bool confine(App *app, Diags *diags)
{
	int quota = USUAL_QUOTA_KIB;
	app->ui.kiosk = true;
	app->ui.work_time = KIOSK_WORK_MS;
	app->ui.work_bytes = KIOSK_WORK_BYTES;
	return params_int(&app->options, "quota", 0, INT_MAX, &quota, diags) &&
	       home_confine(&app->home, (size_t)quota << 10, diags);
}

bool shell_open(Shell *shell, const Params *options, Abilities abilities, Diags *diags)
{
	*shell = (Shell){.abilities = abilities};
	App *app = &shell->app;
	shell->visit = visit_new(app);
	app->ui.now = clock_now();
	params_merge(&app->options, options);
	home_open(&app->home, params_get(options, "player"));

	app->home.guest = params_get(options, OPTION_GUEST);
	if (!find_host_folder(app, diags) ||
	    (params_get(options, "kiosk") && !confine(app, diags))) {
		shell_close(shell);
		return false;
	}
	records_load(&app->records, &app->home);
	settings_load(&shell->settings, &app->home, &shell->faults);
	app->vim_lines = &shell->settings.vim;
	shell_load_theme(shell);
	return true;
}

int shell_patience(const Shell *shell)
{
	int seconds = shell->app.home.kiosk ? KIOSK_IDLE_SECONDS : 0;
	const char *given = params_get(&shell->app.options, "idle");
	if (given)
		str_to_int(given, 0, INT_MAX, &seconds);
	return seconds;
}

void shell_leave(Shell *shell, bool idle, Diags *diags)
{
	const Diags *losses = &shell->app.losses;
	int seconds = shell_patience(shell);
	ui_close_all(&shell->app.ui);
	bool saved = shell->app.game_saved && !losses->count;
	if (idle)
		diag_note(diags, (Place){0}, "closed after %d idle second%s%s", seconds,
			  str_plural(seconds), saved ? "; your game is saved" : "");
	for (int i = 0; i < losses->count; i++)
		diag_warning(diags, (Place){0}, "%s", losses->items[i].message);
}

void shell_close(Shell *shell)
{
	App *app = &shell->app;
	ui_close_all(&app->ui);
	visit_free(shell->visit);
	ui_free(&app->ui);
	records_free(&app->records);
	vim_memory_free(app->vim_memory);
	params_free(&app->options);
	home_close(&app->home);
	free(app->outside_file);
	diags_free(&app->losses);
	settings_free(&shell->settings);
	diags_free(&shell->faults);
}

int shell_key(Shell *shell, Key key)
{
	Ui *ui = &shell->app.ui;
	int action = ui_key(ui, key);
	if (action != ACT_HELP)
		return action;
	help_open(ui);
	return ACT_NONE;
}
