/* The commands and their options: the one table that parsing, help and completions all read. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/params.h"

#define PARLOR_VERSION "1.0.0"

typedef struct Command Command;

/* A command line, taken apart. The arguments are borrowed from it. */
typedef struct {
	const Command *command;
	const char *game; /* where the command was a game's name */
	Params options;
	char **arguments;
	int count;
	bool unicode; /* the user's locale is UTF-8 */
} Call;

/* False, with an error, for exit status 1; or for 2, after diag_usage. */
typedef bool CommandFn(const Call *call, Diags *diags);

struct Command {
	const char *name;
	const char *arguments; /* for the help */
	int least, most;
	const char *options; /* those that it takes, beyond COMMON_OPTIONS */
	const char *page;
	const char *help;
	CommandFn *run;
};

typedef struct {
	const char *name;
	const char *value; /* what the help calls it; NULL if it takes none. N is a whole number */
	const char *choices; /* all that it may be, or NULL */
	const char *help;
} Option;

#define COMMON_OPTIONS "help version seed json theme ascii plain strict kiosk player"

/* The options that set up a game, and so are saved with it. */
#define SETUP_OPTIONS "id state goal dialect agents rounds fog alliances from"

/* The first is `play`, which needs no naming. */
extern const Command commands[];
extern const Option options[];
extern const int command_count, option_count;

const Command *command_find(const char *name);
bool command_takes(const Command *command, const Option *option);

CommandFn cli_play, cli_edit, cli_check, cli_show, cli_solve, cli_replay, cli_convert, cli_generate,
	cli_arena, cli_playtest, cli_completions;

#endif
