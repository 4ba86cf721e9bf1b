/* The commands that lead to other people: lobby, join, watch, and a game with --table. */
#include "cli/commands.h"

#include "host/table/opening.h"
#include "host/view/screens.h"

bool together_is_asked(const Call *call)
{
	const Params *options = &call->options;
	return str_among(call->command->name, "lobby join watch") || params_get(options, "table") ||
	       params_get(options, "challenge") || params_get(options, "relay");
}

static bool go_to_table(Shell *shell, Console *console, int table, bool sit, Diags *diags)
{
	return table && (console ? plain_table(console, table, sit, diags)
				 : table_screen_open(shell->visit, table, sit, diags));
}

static bool watch(Shell *shell, Console *console, const char *name, Diags *diags)
{
	const char *cast = params_get(&shell->app.options, "cast");
	Spectacle found;
	if (!recording_or_live(shell->visit, name, &found, diags))
		return false;
	if (cast) {
		bool written = found.live ? diag_error(diags, (Place){0},
						       "--cast takes a save or a finished table")
					  : cast_write(&shell->app, &found.recording, cast, diags);
		journal_free(&found.recording.journal);
		return written;
	}
	if (console)
		return plain_watch(console, &found, diags);
	if (!found.live)
		return playback_screen_open(&shell->app, found.recording, diags);
	return found.table ? table_screen_open(shell->visit, found.table, false, diags)
			   : watch_screen_open(shell->visit, &found.person, diags);
}

bool together_start(Shell *shell, const Call *call, Console *console, const Game *game,
		    const Entry *entry, Diags *diags)
{
	const char *command = call->command->name;
	if (str_equal(command, "lobby"))
		return console ? plain_lobby(console, diags)
			       : lobby_screen_open(shell->visit, daily_screen_open, diags);
	if (str_equal(command, "watch"))
		return watch(shell, console, call->arguments[0], diags);
	if (str_equal(command, "join"))
		return go_to_table(shell, console,
				   visit_find_table(shell->visit, call->arguments[0], diags), true,
				   diags);
	if (!game)
		return diag_usage(
			diags,
			"a table needs a game, as in: parlor influence example --table pier");
	if (params_get(&call->options, "daily"))
		return diag_usage(diags, "a daily is played alone, so it takes no table");
	return go_to_table(shell, console,
			   opening_new(shell->visit, game, entry, &call->options, diags), true,
			   diags);
}
