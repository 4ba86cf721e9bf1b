/* The commands and options, shared and the games' own, which parsing, help and completions read. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "engine/command.h"

#define PARLOR_VERSION "2.0.0"

enum { MOST_COMMANDS = 32, MOST_OPTIONS = 96 };

/* The first command is `play`, which needs no naming. Two games may have options of one name. */
typedef struct {
	const Command *commands[MOST_COMMANDS];
	const Option *options[MOST_OPTIONS];
	int command_count, option_count;
} Syntax;

Syntax syntax_gather(void);
const Command *syntax_command(const Syntax *syntax, const char *name);
bool command_takes(const Command *command, const Option *option);

CommandFn cli_play, cli_edit, cli_check, cli_show, cli_solve, cli_replay, cli_generate,
	cli_completions, cli_meet, cli_who, cli_host;

#endif
