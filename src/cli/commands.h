/* The commands that all games share. Most have a file of their own name. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/syntax.h"
#include "engine/game.h"
#include "shell/shell.h"

CommandFn cli_play, cli_check, cli_show, cli_solve, cli_replay, cli_generate, cli_completions,
	cli_who, cli_host;

void cli_print_help(const Call *call, FILE *out);

/* Pushes the screens that cli_play would. */
bool cli_open_screens(Shell *shell, const Call *call, Diags *diags);

/*
 * A game's own command with one argument takes a name in place of a path. As a new string, the
 * file of that name; or NULL.
 */
char *cli_find_installed(const Call *call);

/* The command line: from its words to an exit status. */
int cli_main(int count, char **words);

/* The shared commands and options, and every game's own. */
Syntax cli_syntax(void);

#endif
