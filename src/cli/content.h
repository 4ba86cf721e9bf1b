/* From a command's argument to the content that it names. */
#ifndef CLI_CONTENT_H
#define CLI_CONTENT_H

#include "cli/commands.h"
#include "engine/play/play.h"

/* Reads a file, and returns its game. NULL, with an error, if it can't. */
const Game *content_read(const char *path, Source *source, Diags *diags);

/* False, with a warning that it is ignored, for an option that belongs to another game. */
bool content_takes(const Game *game, const char *option, Diags *diags);
/* Starts a match that no save will hold, and plays the call's --moves. */
bool content_play(const Call *call, const Game *game, const Source *source, Match *match,
		  Diags *diags);

/* The position, as one line on the standard output. */
void content_print_json(const Match *match);

#endif
