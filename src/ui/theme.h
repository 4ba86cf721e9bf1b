/*
 * A theme turns roles ("iteration.wall") into glyphs and colours. The files in themes/base/ are
 * built into the program and declare every role; any other theme changes some of them.
 */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "base/cell.h"
#include "base/str.h"
#include "base/table.h"

/* Reads "#rrggbb", "#rgb", 0 to 255, "default", or a name such as "red" or "bright-red". */
bool color_parse(const char *word, Color *color);

/* 0xrrggbb, taking the terminal's own colours to be xterm's. */
int color_rgb(Color color);

/* A colour for a terminal of that depth. At DEPTH_8 it may still be a bright one, 8 to 15. */
Color color_degrade(Color color, ColorDepth depth);

/* `percent` of the way from one colour to the other. These two give exact colours, to degrade. */
Color color_mix(Color from, Color to, int percent);

enum { SHADE_STEP = 40 }; /* the gap between neighbours among the 256 colours */
/* Lighter by that much of 255, or darker if the amount is below 0. */
Color color_shade(Color color, int amount);

/* The same hue, as bright as it can be. */
Color color_vivid(Color color);

/* As the eye sees it, from 0 to 255. */
int color_brightness(Color color);

/*
 * Sprites are text, with a letter for each pixel. A dot is clear, a digit is a shade of the thing's
 * own colour, and a letter is a colour of [sprite]. A sheet holds square sprites side by side, the
 * largest first. Those of one size are the looks of one thing: a door shut, then open.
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

/* The largest that fits in `side` pixels. `look` counts round those of that size. */
Sprite sprite_find(SpriteSheet sheet, int side, int look);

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
	/* Set by theme_adapt. `ink` and `fill` are for painting, so they are never unset. */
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

	ColorDepth depth; /* this and the next three are set by theme_adapt */
	bool ascii;
	Style screen;    /* that of the role ui.screen, which every cell starts with */
	Color paper;     /* the screen's exact background; a guess, if that is the terminal's own */
	bool lean;       /* boards are to send as little as they can */
	bool painted;    /* boards are pictures in pixels, and not line art */
	bool keeps_wide; /* even in ASCII, characters two columns wide are shown as they are */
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
