/* Typing at an editor, with keys written as in vim's mappings: "ggdd:w<CR>". */
#ifndef SUPPORT_EDITING_H
#define SUPPORT_EDITING_H

#include "support/driver.h"
#include "support/test.h"

/* A small file of each kind. */
extern const char editing_level[], editing_map[], editing_puzzle[];

void driver_feed(Driver *driver, const char *text);

/* These write the file and edit it. One returns the file after :wq, and the other the screen. */
const char *edited(const char *options, const char *file, const char *text, const char *keys);
const char *shown(const char *options, const char *file, const char *text, const char *keys);

/* `edited` for the small level or map, with vim's keys, starting at its first tile. */
const char *level_after(const char *keys);
const char *map_after(const char *keys);

#endif
