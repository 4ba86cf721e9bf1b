/* The words that --plain understands, as tables from which its help is made too. */
#ifndef ENGINE_PLAY_PLAIN_COMMAND_H
#define ENGINE_PLAY_PLAIN_COMMAND_H

#include "engine/game.h"

/* `rest` is what follows the word, trimmed. An error is told to the player. */
typedef void PlainFn(void *context, const char *rest, Diags *diags);

/* A list of them ends at one with no words. */
struct PlainCommand {
	const char *words; /* with spaces between; the help shows the first. "-" is an empty line */
	/* for the help; NULL if it takes none, and in brackets if it is optional */
	const char *argument;
	const char *help; /* or NULL */
	PlainFn *run;
};

/* Runs the command that the line starts with. False if the list, which may be NULL, has none. */
bool plain_dispatch(const PlainCommand *commands, void *context, const char *line, Diags *diags);

/* Prints "look, say TEXT (to the table), ", with no end of line. */
void plain_list(const PlainCommand *commands, FILE *out);

#endif
