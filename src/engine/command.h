/* What a command and an option are, so that a game can bring its own to the command line. */
#ifndef ENGINE_COMMAND_H
#define ENGINE_COMMAND_H

#include "base/params.h"

typedef struct Command Command;
typedef struct Game Game;

/* A command line, taken apart. The arguments are borrowed from it. */
typedef struct {
	const char *program; /* argv[0] */
	const Command *command;
	const Game *game; /* where the command was a game's name */
	Params options;
	char **arguments;
	int count;
	bool unicode; /* the user's locale is UTF-8 */
} Call;

/* False, with an error, for exit status 1; or for 2, after diag_usage. */
typedef bool CommandFn(const Call *call, Diags *diags);

/* A game's command with the name of a shared one takes that over, for the game's own files. */
struct Command {
	const char *name;
	const char *arguments; /* for the help */
	int least, most;
	const char *page; /* of the manual; a program run under this name is this command */
	const char *help;
	CommandFn *run;
};

/*
 * A game's option that `play` takes is part of its set-up, and so is saved with the game. One that
 * `trial` takes as well makes the game a trial, which is neither saved nor recorded.
 */
typedef struct {
	const char *name;
	const char *value; /* what the help calls it; NULL if it takes none. N is a whole number */
	const char *choices;  /* all that it may be, or NULL */
	const char *commands; /* those that take it; NULL for all */
	const char *help;
} Option;

#endif
