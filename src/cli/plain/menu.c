/* parlor --plain, with no game named: the menu, as words. */
#include "cli/plain/plain.h"

#include "engine/play/daily.h"
#include "shell/games.h"
#include "shell/progress.h"

static void play_daily(void *context, const char *name, Diags *diags)
{
	Console *console = context;
	const Game *game = game_find(name);
	Entry entry = {0};
	if (!game)
		diag_error(diags, (Place){0}, "name a game, as in: daily cubes");
	else if (daily_find(&console->shell->app, game, &entry, diags))
		plain_play(console, game, &entry, diags);
	entry_free(&entry);
}

static void enter_lobby(void *console, const char *rest, Diags *diags)
{
	(void)rest;
	plain_lobby(console, diags);
}

static const PlainCommand commands[] = {
	{"daily", "GAME", NULL, play_daily},
	{"lobby", NULL, NULL, enter_lobby},
	{0},
};

static void print_menu(Console *console)
{
	for (int i = 0; games[i]; i++) {
		char progress[SENTENCE_SIZE];
		progress_of_game(&console->shell->app, games[i], progress);
		console_say(console, "%s: %s (%s). %s", games[i]->name, games[i]->title, progress,
			    games[i]->tagline);
	}
	fputs("Type the first word of a game, or one of: ", stdout);
	plain_list(commands, stdout);
	plain_list(plain_own_commands, stdout);
	puts("quit.");
}

static void play_or_help(void *console, const char *line, Diags *diags)
{
	if (game_find(line))
		plain_choose_and_play(console, game_find(line), diags);
	else if (!plain_dispatch(plain_own_commands, console, line, diags))
		print_menu(console);
}

void plain_menu(Console *console)
{
	print_menu(console);
	console_converse(console, "menu> ", commands, play_or_help, console);
}
