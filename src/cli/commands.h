/* The commands that all games share. Most have a file of their own name. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/plain/plain.h"
#include "cli/syntax.h"

CommandFn cli_play, cli_check, cli_show, cli_solve, cli_replay, cli_generate, cli_completions,
	cli_who, cli_news, cli_status, cli_host, cli_publish, cli_shelf;

/* parlor shelf, with arguments. */
CommandFn cli_do_to_work;
/* For an SSH client: publishes the standard input under that file name; and prints a work. */
bool cli_publish_input(Shell *shell, const char *name, Diags *diags);
bool cli_print_work(Shell *shell, const char *id, Diags *diags);

/* What an SSH client may ask for in place of the games. None needs a terminal. */
#define PRINTING_WORDS "status who news shelf cast morgue get publish"
/* Answers such a request, for the kiosk's player. */
bool cli_print_for_client(const Call *kiosk, const char *request, Diags *diags);

void cli_print_help(const Call *call, FILE *out);

/* Whether the call leads to other people: lobby, join, watch, or a game with a table. */
bool together_is_asked(const Call *call);
/*
 * Pushes the screens for such a call; or, given a `console`, sees it through as lines of text.
 * `game` and `entry` are what a new table is to play.
 */
bool together_start(Shell *shell, const Call *call, Console *console, const Game *game,
		    const Entry *entry, Diags *diags);

/* Pushes the screens that cli_play would. */
bool cli_open_screens(Shell *shell, const Call *call, Diags *diags);

/* The command line: from its words to an exit status. */
int cli_main(int count, char **words);

/* The shared commands and options, and every game's own. */
Syntax cli_syntax(void);

#endif
