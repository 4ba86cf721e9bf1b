/* Writes a recording as an asciicast, version 2, which asciinema(1) and web pages can play. */
#ifndef HOST_CAST_H
#define HOST_CAST_H

#include "host/recording.h"

/* Drawn at 80x24 in the player's theme. A `path` of "-" is the standard output. */
bool cast_write(App *app, const Recording *recording, const char *path, Diags *diags);

#endif
