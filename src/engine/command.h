/* Commands, options and set-up fields, so that a game can bring its own. */
#ifndef ENGINE_COMMAND_H
#define ENGINE_COMMAND_H

#include "base/params.h"

#define PARLOR_VERSION "3.0.0"

typedef struct Command Command;
typedef struct Game Game;
typedef struct Syntax Syntax; /* cli/syntax.h */

/* A command line, taken apart. The arguments are borrowed from it. */
typedef struct {
	const char *program; /* argv[0] */
	const Syntax *syntax;
	const Command *command;
	const Game *game; /* where the command was a game's name */
	Params options;
	char **arguments;
	int count;
	bool unicode; /* the user's locale is UTF-8 */
} Call;

/* False, with an error, for exit status 1; or for 2, after diag_usage. */
typedef bool CommandFn(const Call *call, Diags *diags);

/* If a game's command has the name of a shared one, it replaces that for the game's own files. */
struct Command {
	const char *name;
	const char *arguments; /* for the help */
	int least, most;
	const char *page; /* of the manual; a program run under this name is this command */
	const char *help;
	CommandFn *run;
};

/*
 * If a game's option lists `play` among its commands, it is saved with the game. If it also lists
 * `trial`, which is no real command, a game started with it is neither saved nor recorded.
 */
typedef struct {
	const char *name;
	const char *value; /* what the help calls it; NULL if it takes none. N is a whole number */
	const char *choices;  /* all that it may be, or NULL */
	const char *commands; /* those that take it; NULL for all */
	const char *help;
} Option;

typedef enum {
	SETUP_FLAG, /* on or off; its two steps are the words for off and for on */
	/* one of its steps; if the first is "none" or "auto", that leaves the option unset */
	SETUP_STEPS,
	SETUP_SECONDS,   /* the same, shown as a time */
	SETUP_HEADCOUNT, /* the same, but offered only for a race */
	/* who has each seat: a step for each, with commas; the first step is a person */
	SETUP_PLAYERS,
	SETUP_SIDES, /* the seats that win together: 1+3,2+4 */
} SetupKind;

/*
 * One part of a game's set-up. The command line, the set-up screen and the lobby's form are all
 * made from these. One that only `generate` takes describes the content to be generated.
 */
typedef struct {
	Option option; /* with no help, the command line doesn't take it */
	SetupKind kind;
	const char *label;    /* on a form; NULL to leave it off */
	const char *steps;    /* the values that a form goes through, with spaces between */
	const char *usual;    /* the one that it starts at, if not the first */
	const char *advice;   /* a line about it; or a line about each step */
	const char *at_table; /* its value at a table, unless the opener gives another; or NULL */
} SetupField;

#endif
