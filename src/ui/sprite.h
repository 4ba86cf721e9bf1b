/*
 * Sprites as text. A sheet holds square sprites side by side, the largest first, with a letter for
 * each pixel. Those of one size are the looks of one thing: a door shut, then open.
 */
#ifndef UI_SPRITE_H
#define UI_SPRITE_H

#include <stdbool.h>

#include "base/str.h"

/* A dot is clear. A digit is a shade of the thing's own colour, and a letter a colour of [sprite].
 */
#define SPRITE_SHADES "123456789"
#define SPRITE_COLORS "kwmishrgyb"

enum { LARGEST_SPRITE = 16 };

/* Borrows its rows, which have one space between sprites. {0} has no sprites. */
typedef struct {
	const char *const *rows;
	int count;
} SpriteSheet;

typedef struct {
	const char *const *rows;
	int left, side; /* `side` is 0 for no sprite */
} Sprite;

/* Adds a row as a person wrote it. Returns NULL, or else what is wrong with it. */
const char *sprite_add_row(Strings *rows, const char *text);
/* Whether that many rows make whole sprites. */
bool sprite_rows_are_whole(const Strings *rows);

/* The largest that fits in `side` pixels. `look` counts round those of that size. */
Sprite sprite_find(SpriteSheet sheet, int side, int look);

#endif
