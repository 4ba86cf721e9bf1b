/* The command line: from its words to an exit status, and what the commands share. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/command.h"
#include "engine/game.h"
#include "shell/shell.h"

int cli_main(int count, char **words);

/* May reorder `words`. The caller frees the call's options, whatever the result. */
bool cli_parse(Call *call, int count, char **words, Diags *diags);

/* Pushes the screens that a call to play or edit asks for. */
bool cli_open_screens(Shell *shell, const Call *call, Diags *diags);

void cli_print_help(const Call *call, FILE *out);

/*
 * A game's own command with one argument takes a name in place of a path. As a new string, the
 * file of that name; or NULL.
 */
char *cli_find_installed(const Call *call);

#endif
