/* The binary .map, and what the two formats share. */
#include "games/influence/format/format.h"

#include "base/path.h"
#include "base/str.h"
#include "games/influence/format/sheet.h"

enum { WORD_BYTES = 2, HEADER_WORDS = 3 };

/* A cell's word. Link 1 is bit 6, and the others follow downward. */
enum { EXISTS = 1, FIRST_LINK = 1 << 6, LARGE = 1 << 7, TEAM_SHIFT = 8, VALUE_SHIFT = 12 };

static int word_at(const Source *source, int index)
{
	const unsigned char *bytes = (const unsigned char *)source->bytes + index * WORD_BYTES;
	return bytes[0] | bytes[1] << 8;
}

static void put_word(int word, FILE *out)
{
	putc_unlocked(word & 0xff, out);
	putc_unlocked(word >> 8, out);
}

static Hex hex_from(int word)
{
	if (!(word & EXISTS))
		return (Hex){0};
	Hex hex = {.max = word & LARGE ? LARGE_MAX : SMALL_MAX,
		   .value = (uint8_t)(word >> VALUE_SHIFT),
		   .team = (word >> TEAM_SHIFT) & MOST_TEAMS};
	for (HexLink link = 0; link < LINKS; link++)
		if (word & FIRST_LINK >> link)
			hex.links |= (uint8_t)(1U << link);
	return hex;
}

static int word_from(Hex hex)
{
	int word = hex.value << VALUE_SHIFT | hex.team << TEAM_SHIFT;
	for (unsigned rest = hex.links; rest; rest &= rest - 1)
		word |= FIRST_LINK >> link_first(rest);
	return word | (hex.max == LARGE_MAX ? LARGE : 0) | (hex.max ? EXISTS : 0);
}

static size_t size_for(int width, int height)
{
	return ((size_t)width * (size_t)height + HEADER_WORDS) * WORD_BYTES;
}

bool hexmap_read_binary(HexMap *map, const Source *source, Diags *diags)
{
	Place place = {source->name, 1, 1};
	*map = (HexMap){0};
	if (source->size < size_for(0, 0))
		return diag_error(diags, place, "the file is too short to hold a map's header");
	int height = word_at(source, 0);
	int width = word_at(source, 1);
	int teams = word_at(source, 2);
	if (MIN(width, height) < 1 || MAX(width, height) > MOST_SIDE || teams < 1 ||
	    teams > MOST_TEAMS)
		return diag_error(
			diags, place,
			"the header says %dx%d cells and %d teams, but the limits are 1x1 "
			"to %dx%d, and 1 to %d teams; is this a .map?",
			width, height, teams, MOST_SIDE, MOST_SIDE, MOST_TEAMS);
	size_t size = size_for(width, height);
	if (source->size != size)
		return diag_error(diags, place,
				  "the file is %s: a %dx%d map takes %zu bytes, and this has %zu; "
				  "convert its CSV again",
				  source->size < size ? "cut short" : "too long", width, height,
				  size, source->size);

	*map = hexmap_new(width, height, teams);
	for (int i = 0; i < map->count; i++) {
		Point at = hexmap_point(map, i);
		map->hexes[i] = hex_from(word_at(source, HEADER_WORDS + at.y * width + at.x));
	}
	return hexmap_vet(map, place, NULL, diags);
}

void hexmap_write_binary(const HexMap *map, FILE *out)
{
	put_word(map->height, out);
	put_word(map->width, out);
	put_word(map->teams, out);
	for (Point at = {0, 0}; at.y < map->height; at.y++)
		for (at.x = 0; at.x < map->width; at.x++)
			put_word(word_from(hexmap_get(map, at)), out);
}

bool hexmap_is_csv(const Source *source)
{
	Sheet sheet;
	bool is_csv =
		sheet_open(&sheet, source, DIAGS_IGNORED) && sheet.header.count == HEADER_WORDS;
	sheet_close(&sheet);
	return is_csv;
}

bool hexmap_names_binary(const char *path, bool otherwise)
{
	const char *extension = path_extension(path);
	return str_among(extension, ".map") || (otherwise && !str_among(extension, ".csv"));
}

bool hexmap_is_binary(const Source *source)
{
	if (source->size > size_for(0, 0) &&
	    source->size == size_for(word_at(source, 0), word_at(source, 1)) &&
	    word_at(source, 2) <= MOST_TEAMS)
		return true;
	return hexmap_names_binary(source->name, false) && !hexmap_is_csv(source);
}

bool hexmap_dialect(const Params *params, Dialect *dialect, Diags *diags)
{
	int index = DIALECT_UNKNOWN;
	bool known = params_choice(params, "dialect", DIALECT_NAMES, &index, diags);
	*dialect = (Dialect)index;
	return known;
}

bool hexmap_read(HexMap *map, const Source *source, Dialect *dialect, Diags *diags)
{
	return hexmap_is_binary(source) ? hexmap_read_binary(map, source, diags)
					: hexmap_read_csv(map, source, dialect, diags);
}
