/* From a command's argument to the content that it names. */
#ifndef CLI_CONTENT_H
#define CLI_CONTENT_H

#include "cli/commands.h"
#include "engine/play/play.h"

/*
 * Every name is looked up here: the entry that has it, among the content of `game`; or, if that is
 * NULL, of all the games that the call's command takes. Returns its game, or NULL with an error.
 */
const Game *content_find(App *app, const Call *call, const Game *game, const char *name,
			 Entry *entry, Diags *diags);
/* As a new string, the path of AUTHOR/NAME on the shelf. NULL if `id` is NULL, a file's, or none.
 */
char *content_find_published(const Call *call, const char *id);
/* Whether an argument that is no file's path may be a name. */
bool content_may_be_name(const char *argument);
/*
 * As a new string, the path that an argument stands for. For a name it sets "named" in the call's
 * options, and "id" if that is one puzzle of a file. NULL, with an error, if it is neither.
 */
char *content_locate(Call *call, const char *argument, Diags *diags);

/* Reads a file, and returns its game. NULL, with an error, if it can't. */
const Game *content_read(const char *path, Source *source, Diags *diags);

/* False, with a warning that it is ignored, for an option that belongs to another game. */
bool content_takes(const Game *game, const char *option, Diags *diags);
/* Starts a match that no save will hold, and plays the call's --moves. */
bool content_play(const Call *call, const Game *game, const Source *source, Match *match,
		  Diags *diags);

/* The position, as one line on the standard output; for `show`, with what never changes. */
void content_print_json(const Call *call, const Match *match);

#endif
