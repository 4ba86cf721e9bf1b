/* Reads a .dream file. */
#ifndef MORPHEUS_FORMAT_FORMAT_H
#define MORPHEUS_FORMAT_FORMAT_H

#include "base/home.h"
#include "games/morpheus/rules/dream.h"

/*
 * Reports every fault, and with `strict` every use of what the original language lacks. NULL if
 * any was an error.
 */
Dream *dream_read(const Source *source, bool strict, Diags *diags);

/*
 * The same, but a faulty dream is returned too, with NOTHING for what an id failed to name: it
 * can be audited, though not played. NULL if the file was not text or is past a limit.
 */
Dream *dream_read_faulty(const Source *source, bool strict, Diags *diags);

/* Reads only as far as the title, and returns it as a new string; or NULL if there is none. */
char *dream_read_title(const Source *source);

/*
 * Appends to a cartridge each file that it includes, under a line "[FILE] name". Nothing else here
 * reads a file, so what a save holds is the whole story.
 */
bool dream_gather(const Home *home, Source *source, Diags *diags);

/* Reads a file and gathers it. The caller frees the source either way. */
bool dream_read_file(const Home *home, const char *path, Source *source, Diags *diags);

/* A CardKey as it is written. */
const char *dream_key_name(int key);

/* Whether the text has an [EVENTS] section. */
bool dream_recognize(const char *text);

#endif
