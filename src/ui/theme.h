/*
 * A theme turns roles ("iteration.wall") into glyphs and colours. The files in themes/base/ are
 * built into the program and declare every role; any other theme changes some of them.
 */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "base/cell.h"
#include "base/str.h"
#include "base/table.h"
#include "ui/sprite.h"

/* One role's glyphs: a single one, or a set such as the sixteen ways that a wall can join. */
typedef struct {
	const char *const *frames;
	int count;
} Glyphs;

/* A style as a theme wrote it. A colour, in lower case, is a palette name or for color_parse. */
typedef struct {
	const char *fg, *bg;
	unsigned attrs;
} StyleSpec;

typedef struct {
	const char *name;
	StyleSpec spec;
	unsigned mono; /* attributes that do the work of colours where there are none */
	Glyphs unicode, ascii;
	SpriteSheet sprites;
	/* Set by theme_adapt. The last two are its colours for painting: exact, and never unset. */
	Style style;
	Color ink, fill;
} Role;

typedef struct {
	const char *name;
	const char *color;
	const char *basic; /* for 8 and 16 colours, or NULL to work it out */
} Swatch;

typedef struct {
	Role *roles;
	int role_count;
	Table role_index;
	Swatch *palette;
	int swatch_count;
	Table swatch_index;
	const char *description;
	Strings owned; /* whatever the roles and swatches point to that is not built in */
	bool wants_mono, wants_ascii;
	bool one_hue; /* things are told apart by their shades, which must be left as they are */

	ColorDepth depth; /* set by theme_adapt */
	bool ascii;
	Color paper;  /* the screen's background, exactly; or a guess, where that is the terminal's
			 own */
	bool lean;    /* boards are to send as little as they can */
	bool painted; /* boards are pictures in pixels, and not line art */
	bool keeps_wide; /* in ASCII, characters of two columns are still shown as they are */
} Theme;

/* Works out each role's style for a terminal. Cheap, and may be repeated. */
void theme_adapt(Theme *theme, ColorDepth depth, bool ascii);
void theme_free(Theme *theme);

/* NULL if there is none of that name. */
Role *theme_find_role(const Theme *theme, const char *name);
Swatch *theme_find_swatch(const Theme *theme, const char *name);

/* What a palette name or a colour's spelling comes to, at that depth. */
Color theme_color(const Theme *theme, const char *word, ColorDepth depth);

/* The role must be declared. `frame` counts round the set; a role with no glyph gives "". */
const Role *theme_role(const Theme *theme, const char *name);
Style theme_style(const Theme *theme, const char *role);
const char *theme_glyph(const Theme *theme, const char *role, int frame);
int theme_frames(const Theme *theme, const char *role);

/* A glyph's first character, for canvas_put; a space if there is none. */
uint32_t theme_character(const Theme *theme, const char *role, int frame);

#endif
