/* What needs only a cartridge's [META]: its title, and the files that it includes. */
#ifndef MORPHEUS_FORMAT_META_H
#define MORPHEUS_FORMAT_META_H

#include "base/home.h"

/* Reads only as far as the title, and returns it as a new string; or NULL if there is none. */
char *dream_read_title(const Source *source);

/*
 * Appends to a cartridge each file that it includes, under a line "[FILE] name". The reader itself
 * reads no file, so what a save holds is the whole story.
 */
bool dream_gather(const Home *home, Source *source, Diags *diags);

/* Reads a file and gathers it. The caller frees the source either way. */
bool dream_read_file(const Home *home, const char *path, Source *source, Diags *diags);

#endif
