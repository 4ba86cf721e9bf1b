#include "ui/theme_file.h"

#include <ctype.h>
#include <string.h>

#include "base/inifile.h"
#include "base/nearest.h"
#include "base/utf8.h"

enum { MOST_PARENTS = 8, MOST_SWATCHES = 256, WORD_SIZE = INI_LINE_LIMIT + 1 };

typedef struct {
	Theme theme;
	const Home *home;
	Diags *diags;
	bool declaring;                  /* reading the base, which alone may bring in new roles */
	char *reading[MOST_PARENTS + 1]; /* the paths of the theme being read and of its heirs */
	int depth;
} Loader;

static void read_named(Loader *loader, const char *name, Place asked);

/* Hands memory over to the theme, which frees it. */
static void *own(Loader *loader, void *memory)
{
	PUSH(loader->theme.owned.items, loader->theme.owned.count, memory);
	return memory;
}

/* The words of a value, in lower case, up to a comment. */
static bool next_word(const char **value, char word[WORD_SIZE])
{
	return str_word(value, word, WORD_SIZE) && strcmp(str_lower(word), "#") != 0;
}

static bool check_color(Loader *loader, const char *word, Place place)
{
	Color color;
	if (theme_find_swatch(&loader->theme, word) || color_parse(word, &color))
		return true;
	return diag_error(loader->diags, place,
			  "\"%s\" is no colour; write #rrggbb, a terminal colour such as "
			  "bright-red, or a name from [palette]",
			  word);
}

static void read_swatch(Loader *loader, const IniEntry *entry)
{
	Theme *theme = &loader->theme;
	char color[WORD_SIZE];
	char basic[WORD_SIZE];
	const char *rest = entry->value;
	next_word(&rest, color);
	bool has_basic = next_word(&rest, basic);
	if (!check_color(loader, color, entry->place) ||
	    (has_basic && !check_color(loader, basic, entry->place)))
		return;

	Color reserved;
	if (color_parse(entry->key, &reserved) || theme->swatch_count == MOST_SWATCHES) {
		diag_error(loader->diags, entry->place,
			   "a palette holds up to %d names, none of them a colour's own",
			   MOST_SWATCHES);
		return;
	}
	if (!theme_find_swatch(theme, entry->key)) {
		const char *name = own(loader, mem_string(entry->key));
		table_put(&theme->swatch_index, name, theme->swatch_count);
		PUSH(theme->palette, theme->swatch_count, (Swatch){.name = name});
	}
	Swatch *swatch = theme_find_swatch(theme, entry->key);
	swatch->color = own(loader, mem_string(color));
	swatch->basic = has_basic ? own(loader, mem_string(basic)) : NULL;
}

/* [COLOUR] [on COLOUR] [ATTRIBUTE...], or for a role's .mono, attributes alone. */
static bool read_style(Loader *loader, const IniEntry *entry, bool mono, StyleSpec *spec)
{
	const char **slot = &spec->fg;
	char word[WORD_SIZE];
	for (const char *rest = entry->value; next_word(&rest, word);) {
		int attribute = str_index(word, "plain bold dim underline reverse italic");
		if (attribute >= 0)
			spec->attrs |= 1U << attribute >> 1;
		else if (mono)
			return diag_error(
				loader->diags, entry->place,
				"\"%s\" is not plain, bold, dim, underline, reverse or italic",
				word);
		else if (str_equal(word, "on"))
			slot = &spec->bg;
		else if (*slot)
			return diag_error(loader->diags, entry->place,
					  "\"%s\" is one word too many; a style is COLOUR on "
					  "COLOUR, then bold, dim, underline, reverse or italic",
					  word);
		else if (check_color(loader, word, entry->place))
			*slot = own(loader, mem_string(word));
		else
			return false;
	}
	return true;
}

/* One glyph: a word, or anything in double quotes, where \" \\ and \s are ", \ and ;. */
static bool next_glyph(const char **value, char glyph[WORD_SIZE])
{
	const char *at = *value + strspn(*value, " \t");
	if (*at != '"' || !strchr(at + 1, '"'))
		return str_word(value, glyph, WORD_SIZE);
	for (at++; *at && *at != '"'; at++) {
		bool escaped = *at == '\\' && at[1] && strchr("\"\\s", at[1]);
		at += escaped;
		*glyph++ = (char)(escaped && *at == 's' ? ';' : *at);
	}
	*glyph = '\0';
	*value = at + (*at == '"');
	return true;
}

/* Views count on a set's size and its glyphs' widths, so a theme must keep the base's. */
static bool check_glyphs(Loader *loader, const IniEntry *entry, const Glyphs *glyphs,
			 const Glyphs *model)
{
	if (!model->count)
		return diag_error(loader->diags, entry->place,
				  "this role has a style but no glyph");
	if (glyphs->count != 1 && glyphs->count != model->count)
		return diag_error(loader->diags, entry->place, "%s needs %d glyph%s, not %d",
				  entry->key, model->count, str_plural(model->count),
				  glyphs->count);
	for (int i = 0; i < model->count; i++) {
		const char *glyph = glyphs->frames[i % glyphs->count];
		int width = utf8_width(model->frames[i]);
		if (utf8_width(glyph) != width)
			return diag_error(loader->diags, entry->place,
					  "\"%s\" must be %d column%s wide; quote it to add spaces",
					  glyph, width, str_plural(width));
	}
	return true;
}

static void read_glyphs(Loader *loader, const IniEntry *entry, Role *role, bool ascii)
{
	const char **frames = NULL;
	int count = 0;
	char glyph[WORD_SIZE];
	for (const char *rest = entry->literal; next_glyph(&rest, glyph);)
		PUSH(frames, count, own(loader, mem_string(glyph)));

	Glyphs *target = ascii ? &role->ascii : &role->unicode;
	const Glyphs *model = target->count ? target : &role->unicode;
	const char *foreign = entry->value;
	while (*foreign && isascii(*foreign))
		foreign++;
	if (ascii && *foreign) {
		diag_error(loader->diags, entry->place, "%s may hold only ASCII", entry->key);
	} else if (loader->declaring ||
		   check_glyphs(loader, entry, &(Glyphs){frames, count}, model)) {
		while (!loader->declaring && count && count < model->count)
			PUSH(frames, count, frames[0]);
		*target = (Glyphs){frames, count};
		/* The usual sprites would hide a glyph that the theme has chosen. */
		if (!loader->declaring && !ascii &&
		    role->sprites.rows == theme_base.roles[role - loader->theme.roles].sprites.rows)
			role->sprites = (SpriteSheet){0};
	}
	own(loader, frames);
}

/* Each line with the same key is a row of pixels. Returns how many there are. */
static int read_sprites(Loader *loader, const IniEntry *entry, int most, Role *role)
{
	int count = 1;
	while (count < most && str_equal(entry[count].section, entry->section) &&
	       str_equal(entry[count].key, entry->key))
		count++;
	Strings rows = {0};
	const char *fault = NULL;
	for (int i = 0; i < count && !fault; i++) {
		fault = sprite_add_row(&rows, entry[i].value);
		own(loader, rows.items[i]);
	}
	own(loader, rows.items);
	if (fault)
		diag_error(loader->diags, entry[rows.count - 1].place, "%s", fault);
	else if ((int)strcspn(*rows.items, " ") != count)
		diag_error(loader->diags, entry->place,
			   "sprites are square, so this one needs more rows");
	else
		role->sprites = (SpriteSheet){(const char *const *)rows.items, count};
	return count;
}

static Role *find_role(Loader *loader, const char *name, Place place)
{
	Theme *theme = &loader->theme;
	Role *role = theme_find_role(theme, name);
	if (role)
		return role;
	if (loader->declaring) {
		name = own(loader, mem_string(name));
		table_put(&theme->role_index, name, theme->role_count);
		PUSH(theme->roles, theme->role_count, (Role){.name = name});
		return &theme->roles[theme->role_count - 1];
	}
	Nearest nearest = {.word = name};
	for (int i = 0; i < theme->role_count && diags_errors(loader->diags) < DIAGS_KEPT; i++)
		nearest_offer(&nearest, theme->roles[i].name);
	diag_error(loader->diags, place, "there is no role %s; %s", name,
		   nearest_advice(&nearest, "parlor-theme(5) lists them"));
	return NULL;
}

/* Returns how many lines it took, of the `most` that are left. */
static int read_role(Loader *loader, const IniEntry *entry, int most)
{
	const char *part = entry->key + strcspn(entry->key, ".");
	char *name = mem_format("%s.%.*s", entry->section, (int)(part - entry->key), entry->key);
	Role *role = find_role(loader, name, entry->place);
	free(name);
	StyleSpec spec = {0};
	if (!role)
		return 1;
	if (str_equal(part, ".sprite"))
		return read_sprites(loader, entry, most, role);
	if (!*part)
		role->spec = read_style(loader, entry, false, &spec) ? spec : role->spec;
	else if (str_equal(part, ".mono"))
		role->mono = read_style(loader, entry, true, &spec) ? spec.attrs : role->mono;
	else if (str_equal(part, ".glyph") || str_equal(part, ".ascii"))
		read_glyphs(loader, entry, role, str_equal(part, ".ascii"));
	else
		diag_error(loader->diags, entry->place,
			   "a role may be followed by .glyph, .ascii, .sprite or .mono, not %s",
			   part);
	return 1;
}

static void read_about(Loader *loader, const IniEntry *entry)
{
	Theme *theme = &loader->theme;
	char word[WORD_SIZE];
	const char *rest = entry->value;
	next_word(&rest, word);
	if (str_equal(entry->key, "description"))
		theme->description = own(loader, mem_string(entry->value));
	else if (str_among(entry->key, "colors colours") && str_among(word, "none shades all")) {
		theme->wants_mono = str_among(word, "none");
		theme->one_hue = str_among(word, "shades");
	} else if (str_equal(entry->key, "glyphs") && str_among(word, "ascii unicode"))
		theme->wants_ascii = str_among(word, "ascii");
	else if (!str_equal(entry->key, "inherit"))
		diag_error(loader->diags, entry->place,
			   "[theme] takes inherit = NAME, description = TEXT, colors = none, "
			   "shades or all, and glyphs = ascii or unicode");
}

static void read_source(Loader *loader, const Source *source)
{
	IniFile file = inifile_read(source, loader->diags);
	loader->reading[loader->depth++] = path_resolve(source->name);

	/* The parent, then the palette, then the roles, whatever their order in the file. */
	const IniEntry *parent = NULL;
	for (int i = 0; i < file.count; i++)
		if (str_equal(file.entries[i].section, "theme") &&
		    str_equal(file.entries[i].key, "inherit"))
			parent = &file.entries[i];
	if (parent)
		read_named(loader, parent->value, parent->place);
	for (int i = 0; i < file.count; i++)
		if (str_equal(file.entries[i].section, "palette"))
			read_swatch(loader, &file.entries[i]);
	for (int i = 0; i < file.count; i++) {
		const IniEntry *entry = &file.entries[i];
		if (!*entry->section)
			diag_error(loader->diags, entry->place,
				   "put a section, such as [palette] or [ui], above this line");
		else if (str_equal(entry->section, "theme"))
			read_about(loader, entry);
		else if (!str_equal(entry->section, "palette"))
			i += read_role(loader, entry, file.count - i) - 1;
	}
	free(loader->reading[--loader->depth]);
	inifile_free(&file);
}

/* A theme already being read is passed over, so the player's "dark" may inherit from ours. */
static void read_named(Loader *loader, const char *name, Place asked)
{
	const Home *home = loader->home;
	char *lower = str_lower(mem_string(name));
	char *places[] = {
		strchr(name, '/') || *path_extension(name) ? mem_string(name) : NULL,
		mem_format("%s/themes/%s.ini", home->data, name),
		mem_format("%s/themes/%s.ini", home->installed, lower),
	};
	const char *found = NULL;
	bool circular = loader->depth > MOST_PARENTS;
	for (int i = 0; i < COUNT(places) && !found && loader->depth <= MOST_PARENTS; i++) {
		if (!places[i] || !path_exists(places[i]))
			continue;
		char *real = path_resolve(places[i]);
		circular = false;
		for (int heir = 0; heir < loader->depth; heir++)
			circular = circular || str_equal(loader->reading[heir], real);
		free(real);
		found = circular ? NULL : places[i];
	}

	Source source = {0};
	if (circular)
		diag_error(loader->diags, asked,
			   "themes inherit in a circle, or more than %d deep, at \"%s\"",
			   MOST_PARENTS, name);
	else if (!found && !str_equal(name, "default"))
		diag_error(loader->diags, asked, "there is no theme \"%s\"", name);
	else if (found && home_read(home, &source, found, loader->diags))
		read_source(loader, &source);
	source_free(&source);
	for (int i = 0; i < COUNT(places); i++)
		free(places[i]);
	free(lower);
}

Theme theme_declare(char *const *paths, Diags *diags)
{
	Loader loader = {.diags = diags, .declaring = true};
	for (Source source; *paths && source_read(&source, *paths, diags); paths++) {
		read_source(&loader, &source);
		source_free(&source);
	}
	return loader.theme;
}

Theme theme_load(const Home *home, const char *name, Diags *diags)
{
	Loader loader = {theme_base, home, .diags = diags};
	Theme *theme = &loader.theme;
	theme->roles = CLONE(theme_base.roles, theme->role_count);
	theme->palette = CLONE(theme_base.palette, theme->swatch_count);
	for (int i = 0; i < theme->role_count; i++)
		table_put(&theme->role_index, theme->roles[i].name, i);
	for (int i = 0; i < theme->swatch_count; i++)
		table_put(&theme->swatch_index, theme->palette[i].name, i);
	if (name)
		read_named(&loader, name, (Place){0});
	return loader.theme;
}

Theme theme_read(const Home *home, const Source *source, Diags *diags)
{
	Loader loader = {theme_load(home, NULL, diags), home, .diags = diags};
	read_source(&loader, source);
	return loader.theme;
}

Strings theme_names(const Home *home)
{
	const char *roots[] = {home->installed, home->data};
	Strings names = {0};
	for (int i = 0; i < COUNT(roots); i++) {
		char *folder = path_join(roots[i], "themes");
		Strings files = path_list(folder);
		for (int j = 0; j < files.count; j++) {
			char *name = path_stem(files.items[j]);
			bool wanted = str_equal(path_extension(files.items[j]), ".ini");
			for (int k = 0; k < names.count; k++)
				wanted = wanted && !str_equal(names.items[k], name);
			if (wanted)
				PUSH(names.items, names.count, name);
			else
				free(name);
		}
		strings_free(&files);
		free(folder);
	}
	return names;
}
