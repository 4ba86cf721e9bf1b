/* parlor show: a board as art, in colour only on a terminal. */
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/content.h"

static bool show_picture(const Call *call, const Game *game, const Source *source, Diags *diags)
{
	Abilities abilities = shell_guess_abilities(call->unicode);
	if (!isatty(STDOUT_FILENO) || params_get(&call->options, "plain"))
		abilities.depth = DEPTH_NONE;
	struct winsize window = {0};
	ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
	Point room = window.ws_col && window.ws_row ? (Point){window.ws_col, window.ws_row}
						    : (Point){80, 24};

	Match match;
	Shell shell;
	bool shown = content_play(call, game, source, &match, diags) &&
		     shell_open(&shell, &call->options, abilities, diags);
	if (shown) {
		play_print_picture(game, &match, &shell.app.ui.theme, room, stdout);
		diags_print(&shell.faults, DIAG_NOTE, stderr);
		shell_close(&shell);
	}
	match_close(&match);
	return shown;
}

static bool show_json(const Call *call, const Game *game, const Source *source, Diags *diags)
{
	Match match;
	bool played = content_play(call, game, source, &match, diags);
	if (match.state)
		content_print_json(call, &match);
	match_close(&match);
	return played;
}

bool cli_show(const Call *call, Diags *diags)
{
	Source source;
	const Game *game = content_read(call->arguments[0], &source, diags);
	bool shown = false;
	const Command *own = game ? game_command(game, "show") : NULL;
	if (own)
		shown = own->run(call, diags);
	else if (game && params_get(&call->options, "json"))
		shown = show_json(call, game, &source, diags);
	else if (game)
		shown = show_picture(call, game, &source, diags);
	source_free(&source);
	return shown;
}
