/* One character cell of a screen: what ui/ draws and term/ shows. */
#ifndef BASE_CELL_H
#define BASE_CELL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

/* One of the values below, a palette index to 255, or COLOR_RGB | 0xrrggbb. */
typedef int32_t Color;

enum {
	COLOR_UNSET = -2, /* whatever is already there; never found in a cell */
	COLOR_DEFAULT = -1,
	COLOR_RGB = 1 << 24,
};

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_DIRECT } ColorDepth;

enum { ATTR_BOLD = 1, ATTR_DIM = 2, ATTR_UNDERLINE = 4, ATTR_REVERSE = 8, ATTR_ITALIC = 16 };

typedef struct {
	Color fg, bg;
	unsigned attrs;
} Style;

/* As many as curses keeps. */
enum { CELL_MARKS = 4 };

typedef struct {
	uint32_t code;              /* always printable; 0 in the right half of a wide character */
	uint32_t marks[CELL_MARKS]; /* combining marks, and then zeros */
	Style style;
} Cell;

static inline bool style_equal(Style a, Style b)
{
	return a.fg == b.fg && a.bg == b.bg && a.attrs == b.attrs;
}

/* Where the terminal's cursor rests. Screen readers follow it even while it is hidden. */
typedef struct {
	Point at; /* x is -1 for anywhere */
	bool shown;
} Caret;

#endif
