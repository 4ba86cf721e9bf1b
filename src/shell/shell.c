#include "shell/shell.h"

#include <limits.h>
#include <string.h>

#include "base/str.h"
#include "shell/help.h"
#include "ui/theme_file.h"

enum { USUAL_QUOTA_KIB = 4096 };

Abilities shell_guess_abilities(bool unicode)
{
	const char *terminal = getenv("TERM");
	const char *colors = getenv("COLORFGBG");
	const char *background = colors ? strrchr(colors, ';') : NULL;
	Abilities abilities = {DEPTH_8, unicode, background && str_among(background + 1, "7 15")};
	if (!terminal || str_equal(terminal, "dumb") || str_starts(terminal, "vt"))
		abilities.depth = DEPTH_NONE;
	else if (strstr(terminal, "direct"))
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
	bool ascii =
		params_get(&shell->app.options, "ascii") || str_equal(glyphs, "ascii") ||
		(str_equal(glyphs, "auto") && (!shell->abilities.unicode || ui->theme.wants_ascii));
	theme_adapt(&ui->theme, no_color && *no_color ? DEPTH_NONE : shell->abilities.depth, ascii);

	const char *speed = settings_get(&shell->settings, SETTING_ANIMATION);
	ui->pace = str_equal(speed, "none")   ? 0
		   : str_equal(speed, "fast") ? 50
		   : str_equal(speed, "slow") ? 200
					      : 100;
	params_free(&ui->rebound);
	params_merge(&ui->rebound, &shell->settings.rebound);
}

void shell_load_theme(Shell *shell)
{
	App *app = &shell->app;
	const char *name = params_get(&app->options, "theme");
	if (!name)
		name = settings_get(&shell->settings, SETTING_THEME);
	if (str_among(name, "auto"))
		name = shell->abilities.light ? "light" : "default";
	theme_free(&app->ui.theme);
	app->ui.theme = theme_load(&app->home, name, &shell->faults);
	shell_adapt(shell);
}

bool shell_open(Shell *shell, const Params *options, Abilities abilities, Diags *diags)
{
	*shell = (Shell){.abilities = abilities};
	App *app = &shell->app;
	app->ui.now = clock_now();
	params_merge(&app->options, options);
	home_open(&app->home, params_get(options, "player"));

	int quota = USUAL_QUOTA_KIB;
	if (params_get(options, "kiosk") &&
	    !(params_int(options, "quota", 0, INT_MAX, &quota, diags) &&
	      home_confine(&app->home, (size_t)quota << 10, diags))) {
		shell_close(shell);
		return false;
	}
	records_load(&app->records, &app->home);
	settings_load(&shell->settings, &app->home, &shell->faults);
	shell_load_theme(shell);
	return true;
}

void shell_close(Shell *shell)
{
	App *app = &shell->app;
	ui_free(&app->ui);
	records_free(&app->records);
	params_free(&app->options);
	home_close(&app->home);
	free(app->outside_file);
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
