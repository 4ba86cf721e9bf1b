/* The commands and options that there are, and taking a command line apart by them. */
#ifndef CLI_SYNTAX_H
#define CLI_SYNTAX_H

#include "engine/command.h"

enum { MOST_COMMANDS = 32, MOST_OPTIONS = 96 };

/* The first command is `play`, which needs no naming. Two games may have options of one name. */
struct Syntax {
	const Command *commands[MOST_COMMANDS];
	const Option *options[MOST_OPTIONS];
	int command_count, option_count;
};

const Command *syntax_command(const Syntax *syntax, const char *name);
bool command_takes(const Command *command, const Option *option);
/* Whether to list that option for the command, or NULL for any. One that games share comes once. */
bool syntax_lists(const Syntax *syntax, const Command *command, int index);

/* May reorder `words`. The caller frees the call's options, whatever the result. */
bool syntax_parse(const Syntax *syntax, Call *call, int count, char **words, Diags *diags);

#endif
