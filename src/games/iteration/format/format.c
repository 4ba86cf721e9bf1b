#include "games/iteration/format/format.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/nearest.h"
#include "base/utf8.h"
#include "games/iteration/format/outline.h"

enum { KEY_SIZE = 32 };

typedef enum {
	FIELD_TITLE,
	FIELD_SUBTITLE,
	FIELD_HINT = FIELD_SUBTITLE + LEVEL_SUBTITLES,
	FIELD_LIMIT,
	FIELD_CRITICAL,
	FIELD_PAR,
	FIELD_LINK,
	FIELDS
} LevelField;

static const char *const field_names[FIELDS] = {"Title",     "Subtitle1", "Subtitle2",
						"Subtitle3", "Hint",      "Timelimit",
						"Critical",  "Par",       "Link"};

typedef struct {
	Lines lines;
	Diags *diags;
	Level *level;
	Place start;
	Place given[FIELDS]; /* where each parameter was last given; line 0 if it wasn't */
	bool clock_unknown;  /* Timelimit or Critical was not a number in range */
	FILE *extras;
} LevelReader;

static Place here(const LevelReader *reader, const char *at)
{
	return lines_place(&reader->lines, at);
}

static bool read_side(LevelReader *reader, const char *side, int *size)
{
	char *line;
	while ((line = lines_next(&reader->lines)) && !*line)
		continue;
	if (!line)
		return diag_error(reader->diags, here(reader, NULL),
				  "the file ends before the level's %s; a level starts with its "
				  "width and its height, each on a line of its own",
				  side);
	line = str_trim(line);
	if (strchr(line, ':') && str_equal(path_base(reader->lines.file), OUTLINE_FILE))
		return diag_error(reader->diags, (Place){.file = reader->lines.file},
				  "this is a campaign's outline; name one of its levels");
	return str_to_int(line, 1, LEVEL_MOST_SIDE, size) ||
	       diag_error(reader->diags, here(reader, line),
			  "the level's %s is \"%.*s\"; write one number from 1 to %d on this line",
			  side, (int)utf8_fit(line, KEY_SIZE), line, LEVEL_MOST_SIDE);
}

static void read_symbol(LevelReader *reader, Place place, uint32_t code, char *square)
{
	char bytes[UTF8_SIZE];
	utf8_bytes(code, bytes);
	if (code == '\t')
		diag_error(reader->diags, place, "a tab has no one width in a map; use spaces");
	else if (!strchr(LEVEL_SYMBOLS, *bytes))
		diag_error(reader->diags, place,
			   "\"%s\" is no map symbol; use a space or one of %s", bytes,
			   &LEVEL_SYMBOLS[1]);
	else if (code == SYMBOL_START && reader->start.line)
		diag_error(reader->diags, place,
			   "a second start P; keep either this or the one on line %d",
			   reader->start.line);
	else
		*square = *bytes;
	if (code == SYMBOL_START && !reader->start.line)
		reader->start = place;
}

/* A short row has lost its trailing spaces, which the map already holds. */
static void read_row(LevelReader *reader, int y)
{
	Level *level = reader->level;
	const char *at = str_plain_spaces(reader->lines.line);
	Place place = here(reader, NULL);
	for (int x = 0; *at && x < level->width; x++, place.column++)
		read_symbol(reader, place, utf8_next(&at), &level->map[y * level->width + x]);
	if (*at)
		diag_error(reader->diags, place,
			   "this row is longer than the width, %d; shorten it or raise the width",
			   level->width);
}

static bool is_comment(const char *line)
{
	return str_starts(line + strspn(line, " \t"), "//");
}

/* Counts the blank lines at the top of the map, and all the lines down to its last row. */
static void measure_map(const char *text, int *blank, int *rows)
{
	*blank = *rows = 0;
	for (int row = 1; text && *text; row++) {
		size_t size = strcspn(text, "\n");
		if (memchr(text, ':', size) || is_comment(text))
			break;
		char *line = mem_copy(text, size);
		if (*str_trim(line))
			*rows = row;
		else if (!*rows)
			*blank = row;
		free(line);
		text += size + (text[size] == '\n');
	}
}

/* FIELDS if the key, up to any colon, is none of ours. Spaces within it count for nothing. */
static LevelField find_field(const char *key)
{
	char packed[KEY_SIZE] = "";
	for (int size = 0; *key && *key != ':' && size < KEY_SIZE - 1; key++)
		if (!isblank((unsigned char)*key))
			packed[size++] = *key;
	LevelField field = 0;
	while (field < FIELDS && strcasecmp(packed, field_names[field]) != 0)
		field++;
	return strcasecmp(packed, "Subtitle") == 0 ? FIELD_SUBTITLE : field;
}

/* False for a row of the map, even one with a stray colon in it. */
static bool is_parameter(const char *line)
{
	const char *colon = strchr(line, ':');
	return is_comment(line) || (colon && (colon[1] == ' ' || find_field(line) != FIELDS));
}

/* Whether the rows so far end in wall. If so, any missing rows are taken to be blank. */
static bool is_walled_off(const Level *level, int rows)
{
	return rows > 1 &&
	       strspn(&level->map[(rows - 1) * level->width], " #W") >= (size_t)level->width;
}

static bool read_map(LevelReader *reader)
{
	Level *level = reader->level;
	/* A blank line is a row of void, unless the map has its full height without it. */
	int blank, rows;
	measure_map(reader->lines.rest, &blank, &rows);
	for (int i = 0; i < MIN(blank, rows - level->height); i++)
		lines_next(&reader->lines);

	level->map_line = reader->lines.number + 1;
	for (int y = 0; y < level->height; y++) {
		const char *ahead = reader->lines.rest;
		char *next = ahead && *ahead ? mem_copy(ahead, strcspn(ahead, "\n")) : NULL;
		bool ended = !next || (y >= rows && is_parameter(next));
		free(next);
		if (ended && is_walled_off(level, y)) {
			diag_warning(reader->diags, here(reader, NULL),
				     "the map ends after %d row%s, but its height is %d; the rest "
				     "is taken to be blank",
				     y, str_plural(y), level->height);
			break;
		}
		lines_next(&reader->lines);
		if (ended)
			return diag_error(reader->diags, here(reader, NULL),
					  "the map ends after %d row%s, but its height is %d; add "
					  "rows or lower the height",
					  y, str_plural(y), level->height);
		read_row(reader, y);
	}
	level_index(level);
	return true;
}

/* "Lever#2", in any case and with any spacing. */
static bool read_device(LevelReader *reader, char *text, Place place, Point *at)
{
	const Level *level = reader->level;
	char *name = text;
	char *digits = NULL;
	int number = 0;
	bool numbered = str_split(text, '#', &name, &digits) &&
			str_to_int(digits, INT_MIN, INT_MAX, &number);
	DeviceKind kind = 0;
	while (kind < DEVICE_KINDS && strcasecmp(name, level_kind_names[kind]) != 0)
		kind++;
	if (!numbered || kind == DEVICE_KINDS)
		return diag_error(reader->diags, place,
				  "each end of a link is Door, Lever, Plate or Alarm, then # and a "
				  "number, as in Door#2");
	int count = level->first[kind + 1] - level->first[kind];
	if (number < 1 || number > count)
		return diag_error(reader->diags, place,
				  "there is no %s#%d; the map has %d of them, counted from 1 in "
				  "reading order",
				  level_kind_names[kind], number, count);
	*at = level_point(level, level->square_of[level->first[kind] + number - 1]);
	return true;
}

static void read_link(LevelReader *reader, char *value, Place place)
{
	Level *level = reader->level;
	char *arrow = value + strcspn(value, "=~");
	char *head = *arrow ? arrow + 1 + strspn(arrow + 1, " \t") : arrow;
	if (*head != '>') {
		diag_error(reader->diags, place,
			   "a link needs => or ~> between its ends, as in Lever#1 => Door#2");
		return;
	}
	char *target = str_trim(head + 1);
	Place target_place = place;
	target_place.column += utf8_column(value, target) - 1;
	LevelLink link = {.inverse = *arrow == '~', .line = place.line};
	*arrow = '\0';
	bool sound = read_device(reader, value, place, &link.from);
	sound = read_device(reader, target, target_place, &link.to) && sound;
	if (sound && level->link_count < LEVEL_MOST_LINKS) {
		PUSH(level->links, level->link_count, link);
	} else if (sound) {
		diag_error(reader->diags, place, "a level may have at most %d links",
			   LEVEL_MOST_LINKS);
		reader->lines.rest = NULL;
	}
}

static void read_value(LevelReader *reader, LevelField field, char *value, Place place)
{
	Level *level = reader->level;
	char **texts[FIELD_LIMIT] = {&level->title, &level->subtitles[0], &level->subtitles[1],
				     &level->subtitles[2], &level->hint};
	int least = field == FIELD_LIMIT;
	if (field < FIELD_LIMIT && utf8_width(value) > LEVEL_LONGEST_TEXT) {
		diag_error(reader->diags, place, "%s may be at most %d columns long",
			   field_names[field], LEVEL_LONGEST_TEXT);
	} else if (field < FIELD_LIMIT) {
		mem_replace(texts[field], *value ? mem_string(value) : NULL);
	} else if (field == FIELD_LINK) {
		read_link(reader, value, place);
	} else if (field == FIELD_PAR) {
		if (!str_to_int(value, 1, LEVEL_MOST_PAR, &level->par))
			diag_warning(reader->diags, place,
				     "Par is ignored; write a number of moves from 1 to %d",
				     LEVEL_MOST_PAR);
	} else if (!str_to_int(value, least, LEVEL_MOST_TIME,
			       least ? &level->limit : &level->critical)) {
		diag_error(reader->diags, place, "%s must be a whole number from %d to %d",
			   field_names[field], least, LEVEL_MOST_TIME);
		reader->clock_unknown = true;
	}
}

static void read_parameter(LevelReader *reader, char *line)
{
	char *colon = strchr(line, ':');
	if (!colon) {
		diag_error(reader->diags, here(reader, NULL), "%s",
			   line[strspn(line, LEVEL_SYMBOLS)]
				   ? "a parameter needs a colon after its name, as in Timelimit: 40"
				   : "the map has more rows than its height; raise the height or "
				     "remove this row");
		return;
	}
	Place place = here(reader, str_trim(colon + 1));
	char *key, *value;
	str_split(line, ':', &key, &value);
	LevelField field = find_field(key);
	if (field == FIELDS) {
		Nearest nearest = {.word = key};
		for (int i = 0; i < FIELDS && reader->diags->found[DIAG_WARNING] < DIAGS_KEPT; i++)
			nearest_offer(&nearest, field_names[i]);
		diag_warning(reader->diags, here(reader, key),
			     "the parameter \"%.*s\" means nothing; %s",
			     (int)utf8_fit(key, KEY_SIZE), key,
			     nearest_advice(&nearest, "parlor-level(5) lists those that do"));
		fprintf(reader->extras, "%s: %s\n", key, value);
		return;
	}
	if (field != FIELD_LINK && reader->given[field].line)
		diag_warning(reader->diags, here(reader, key),
			     "%s is also given on line %d, and this one holds; remove one of them",
			     field_names[field], reader->given[field].line);
	reader->given[field] = place;
	read_value(reader, field, value, place);
}

static void read_parameters(LevelReader *reader)
{
	Level *level = reader->level;
	size_t size;
	reader->extras = mem_stream(&level->extras, &size);
	for (char *line; (line = lines_next(&reader->lines));)
		if (is_comment(line))
			fprintf(reader->extras, "%s\n", line);
		else if (*line)
			read_parameter(reader, line);
	fclose(reader->extras);
	level_index(level);

	if (!reader->given[FIELD_CRITICAL].line)
		level->critical = MIN(level->critical, level->limit);
	else if (level->critical > level->limit && !reader->clock_unknown)
		diag_error(reader->diags, reader->given[FIELD_CRITICAL],
			   "Critical, %d, is above Timelimit, %d; lower it or raise Timelimit",
			   level->critical, level->limit);
}

static Level *read_level(const Source *source, bool needs_start, Diags *diags)
{
	LevelReader reader = {.diags = diags};
	int errors = diags_errors(diags);
	int width = 0;
	int height = 0;
	if (lines_open(&reader.lines, source, diags) && read_side(&reader, "width", &width) &&
	    read_side(&reader, "height", &height)) {
		reader.level = level_new(width, height);
		bool whole = read_map(&reader);
		if (whole && needs_start && !reader.start.line)
			diag_error(diags, (Place){source->name, reader.level->map_line, 1},
				   "the map has no start; put one P where the player begins");
		if (whole)
			read_parameters(&reader);
	}
	lines_close(&reader.lines);
	if (diags_errors(diags) == errors)
		return reader.level;
	level_free(reader.level);
	return NULL;
}

Level *level_read(const Source *source, Diags *diags)
{
	return read_level(source, true, diags);
}

Level *level_read_unfinished(const Source *source, Diags *diags)
{
	return read_level(source, false, diags);
}

bool level_recognize(const char *text)
{
	for (int i = 0; i < 2; i++) {
		text += strspn(text, " \t\n");
		size_t digits = strspn(text, "0123456789");
		text += digits + strspn(text + digits, " \t");
		if (!digits || *text != '\n')
			return false;
	}
	return true;
}

void level_write(const Level *level, FILE *out)
{
	fprintf(out, "%d\n%d\n", level->width, level->height);
	for (int y = 0; y < level->height; y++)
		fprintf(out, "%.*s\n", level->width, &level->map[y * level->width]);
	if (level->title)
		fprintf(out, "Title: %s\n", level->title);
	for (int i = 0; i < LEVEL_SUBTITLES; i++)
		if (level->subtitles[i])
			fprintf(out, "Subtitle%d: %s\n", i + 1, level->subtitles[i]);
	if (level->hint)
		fprintf(out, "Hint: %s\n", level->hint);
	fprintf(out, "Timelimit: %d\nCritical: %d\n", level->limit, level->critical);
	if (level->par)
		fprintf(out, "Par: %d\n", level->par);
	for (const LevelLink *link = level->links; link && link < level->links + level->link_count;
	     link++)
		fprintf(out, "Link: %s %s %s\n", level_device_name(level, link->source).text,
			link->inverse ? "~>" : "=>", level_device_name(level, link->target).text);
	if (level->extras)
		fputs(level->extras, out);
}
