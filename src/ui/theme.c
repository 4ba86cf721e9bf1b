#include "ui/theme.h"

#include "base/utf8.h"
#include <assert.h>

enum { BRIGHT = 8, MOST_ALIASES = 8 };
/* Where a role has no ink or no fill, it gets one that is this far from the paper's colour. */
enum { INK_PERCENT = 85, FILL_PERCENT = 11 };

Role *theme_find_role(const Theme *theme, const char *name)
{
	int index = table_get(&theme->role_index, name);
	return index == TABLE_MISSING ? NULL : &theme->roles[index];
}

Swatch *theme_find_swatch(const Theme *theme, const char *name)
{
	int index = table_get(&theme->swatch_index, name);
	return index == TABLE_MISSING ? NULL : &theme->palette[index];
}

Color theme_color(const Theme *theme, const char *word, ColorDepth depth)
{
	for (int i = 0; word && i < MOST_ALIASES; i++) {
		const Swatch *swatch = theme_find_swatch(theme, word);
		Color color;
		if (!swatch)
			return color_parse(word, &color) ? color_degrade(color, depth)
							 : COLOR_UNSET;
		word = swatch->basic && depth <= DEPTH_16 ? swatch->basic : swatch->color;
	}
	return COLOR_UNSET;
}

/* With eight colours, bold stands in for bright, and dim for bright black. */
static Style resolve(const Theme *theme, const Role *role)
{
	Style style = {theme_color(theme, role->spec.fg, theme->depth),
		       theme_color(theme, role->spec.bg, theme->depth), role->spec.attrs};
	if (theme->depth == DEPTH_8 && style.fg >= BRIGHT) {
		style.attrs |= style.fg == BRIGHT ? ATTR_DIM : ATTR_BOLD;
		style.fg = style.fg == BRIGHT ? COLOR_DEFAULT : style.fg - BRIGHT;
	}
	if (theme->depth == DEPTH_8 && style.bg >= BRIGHT)
		style.bg -= BRIGHT;
	return style;
}

static Color exact(const Theme *theme, const char *word, Color otherwise)
{
	Color color = theme_color(theme, word, DEPTH_DIRECT);
	return color < 0 ? otherwise : COLOR_RGB | color_rgb(color);
}

/* Painting mixes colours, so it needs them exactly. The palette's "ink" is a guess at the paper. */
static void adapt_paints(Theme *theme, const Role *screen)
{
	theme->paper = exact(theme, screen->spec.bg, exact(theme, "ink", COLOR_RGB));
	Color opposite = theme->paper ^ 0xffffff;
	Color ink = exact(theme, screen->spec.fg, color_mix(theme->paper, opposite, INK_PERCENT));
	Color fill = color_mix(theme->paper, ink, FILL_PERCENT);
	for (Role *role = theme->roles; role < theme->roles + theme->role_count; role++) {
		role->ink = exact(theme, role->spec.fg, ink);
		role->fill = exact(theme, role->spec.bg, fill);
		if (role->fill == theme->paper)
			role->fill = fill;
	}
}

void theme_adapt(Theme *theme, ColorDepth depth, bool ascii)
{
	theme->depth = theme->wants_mono ? DEPTH_NONE : depth;
	theme->ascii = ascii;
	Role *screen = theme_find_role(theme, "ui.screen");
	Style paper = resolve(theme, screen);
	paper.fg = MAX(paper.fg, COLOR_DEFAULT);
	paper.bg = MAX(paper.bg, COLOR_DEFAULT);

	for (int i = 0; i < theme->role_count; i++) {
		Role *role = &theme->roles[i];
		role->style = resolve(theme, role);
		/* A background that this terminal can't tell from the screen's marks nothing. */
		bool lost = role->style.bg == paper.bg || role->style.bg == COLOR_DEFAULT;
		if (lost || theme->depth == DEPTH_NONE)
			role->style.attrs |= role->mono;
		if (lost)
			role->style.bg = COLOR_UNSET;
	}
	theme->screen = screen->style = paper;
	adapt_paints(theme, screen);
}

const Role *theme_role(const Theme *theme, const char *name)
{
	const Role *role = theme_find_role(theme, name);
	if (!role)
		fprintf(stderr, "parlor: themes/base/ does not declare the role %s\n", name);
	assert(role);
	return role;
}

static const Glyphs *glyphs_in_force(const Theme *theme, const char *name)
{
	const Role *role = theme_role(theme, name);
	return theme->ascii && role->ascii.count ? &role->ascii : &role->unicode;
}

Style theme_style(const Theme *theme, const char *role)
{
	return theme_role(theme, role)->style;
}

const char *theme_glyph(const Theme *theme, const char *role, int frame)
{
	const Glyphs *glyphs = glyphs_in_force(theme, role);
	return glyphs->count ? glyphs->frames[modulo(frame, glyphs->count)] : "";
}

uint32_t theme_character(const Theme *theme, const char *role, int frame)
{
	const char *glyph = theme_glyph(theme, role, frame);
	return *glyph ? utf8_next(&glyph) : ' ';
}

int theme_frames(const Theme *theme, const char *role)
{
	return glyphs_in_force(theme, role)->count;
}

void theme_free(Theme *theme)
{
	strings_free(&theme->owned);
	free(theme->roles);
	free(theme->palette);

	table_free(&theme->role_index);
	table_free(&theme->swatch_index);
	*theme = (Theme){0};
}
