#include "games/cubes/format/format.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/nearest.h"

enum { WORD_SIZE = 64, QUOTED = 40, MOST_PAR = 3 * MOST_CUBES };

#define LEAST_LENGTH 1e-6

const char *const puzzle_fields[FIELDS] = {
	"id",        "title",  "island",      "x",    "y",        "link",  "type",
	"count",     "par",    "description", "face", "camera",   "ortho", "connection",
	"direction", "forced", "solution",    "edit", "position",
};

typedef struct {
	Puzzle *puzzle;
	JsonText *json;
	Diags *diags;
	const JsonValue *object;
	const JsonValue *values[FIELDS]; /* NULL for one that is missing, null or empty */
} PuzzleReader;

/* Looks from `first` on, and then from the start. */
static PuzzleField field_from(PuzzleField first, const char *name)
{
	for (PuzzleField field = first; field < FIELDS; field++)
		for (int i = 0; puzzle_fields[field][i] == tolower((unsigned char)name[i]); i++)
			if (!name[i])
				return field;
	return first ? field_from(0, name) : FIELDS;
}

PuzzleField puzzle_field(const char *name)
{
	return field_from(0, name);
}

static Place place_of(const PuzzleReader *reader, const JsonValue *value)
{
	return jsontext_place(reader->json, value->at);
}

static bool refuse(const PuzzleReader *reader, PuzzleField field, const JsonValue *value,
		   const char *wanted)
{
	size_t size = MIN((size_t)value->size, QUOTED);
	const char *line_end = memchr(value->at, '\n', size);
	return diag_error(reader->diags, place_of(reader, value), "\"%s\" takes %s, not %.*s",
			  puzzle_fields[field], wanted,
			  (int)(line_end ? (size_t)(line_end - value->at) : size), value->at);
}

/* An empty list counts as missing, except that `solution` and `edit` may well be empty. */
static bool is_missing(PuzzleField field, const JsonValue *value)
{
	if (*value->at == '[')
		return !value->first && field != FIELD_SOLUTION && field != FIELD_EDIT;
	return tolower((unsigned char)*value->at) == 'n' || (*value->at == '"' && value->size == 2);
}

/* Fields mostly come in order, so each is looked for after the last. */
static void find_fields(PuzzleReader *reader)
{
	PuzzleField field = FIELDS;
	for (const JsonValue *key = reader->object->first, *value; key; key = value->next) {
		char word[WORD_SIZE];
		field = field_from(field + 1, jsontext_word(key, word, sizeof word));
		value = key->next;
		if (field < FIELDS && reader->values[field])
			diag_error(reader->diags, place_of(reader, key),
				   "\"%s\" is given twice in one puzzle; remove the duplicate",
				   puzzle_fields[field]);
		else if (field < FIELDS)
			reader->values[field] = value;
	}
	for (field = 0; field < FIELDS; field++)
		if (reader->values[field] && is_missing(field, reader->values[field]))
			reader->values[field] = NULL;
}

/* An unknown field gets a warning only if it looks like a misspelling of the missing one. */
static void suspect_spelling(const PuzzleReader *reader, PuzzleField missing)
{
	for (const JsonValue *key = reader->object->first; key; key = key->next->next) {
		char word[WORD_SIZE];
		Nearest nearest = {.word = jsontext_word(key, word, sizeof word)};
		if (puzzle_field(nearest.word) == FIELDS)
			nearest_offer(&nearest, puzzle_fields[missing]);
		if (nearest.best) {
			diag_warning(reader->diags, place_of(reader, key),
				     "\"%s\" is no field of a puzzle; did you mean \"%s\"?",
				     nearest.word, nearest.best);
			return;
		}
	}
}

static char *read_text(const PuzzleReader *reader, PuzzleField field)
{
	const JsonValue *value = reader->values[field];
	if (!value || ((*value->at == '[' || *value->at == '{') &&
		       !refuse(reader, field, value, "text in quotes")))
		return NULL;
	char *text = jsontext_string(value->at);
	const char *trimmed = str_trim(text);
	if (trimmed > text || !*trimmed)
		mem_replace(&text, *trimmed ? mem_string(trimmed) : NULL);
	return text;
}

/* If the value is missing, *number stays as it is. */
static bool read_number(const PuzzleReader *reader, PuzzleField field, const JsonValue *value,
			double *number)
{
	return !value || (jsontext_number(value, number) && fabs(*number) <= FARTHEST) ||
	       refuse(reader, field, value, "numbers such as -2.5, within a billion of 0");
}

static bool read_whole(const PuzzleReader *reader, PuzzleField field, const JsonValue *value,
		       int low, int high, int *whole)
{
	char word[WORD_SIZE];
	double number;
	if (jsontext_number(value, &number) && number >= low && number <= high &&
	    number == (int)number) {
		*whole = (int)number;
		return true;
	}
	snprintf(word, sizeof word, "%s from %d to %d",
		 field == FIELD_COUNT || field == FIELD_PAR ? "a whole number" : "cube numbers",
		 low, high);
	return refuse(reader, field, value, word);
}

static bool read_vec(const PuzzleReader *reader, PuzzleField field, const JsonValue *value,
		     Vec *vec)
{
	if (*value->at != '[' || value->count != 3)
		return refuse(reader, field, value, "three numbers, as [x, y, z]");
	return read_number(reader, field, value->first, &vec->x) &&
	       read_number(reader, field, value->first->next, &vec->y) &&
	       read_number(reader, field, value->first->next->next, &vec->z);
}

static bool read_step(const PuzzleReader *reader, PuzzleField field, const JsonValue *value,
		      uint8_t *step)
{
	char word[WORD_SIZE];
	PuzzleType type = field == FIELD_FACE ? TYPE_SPIN : reader->puzzle->type;
	int parsed = puzzle_step_parse(type, jsontext_word(value, word, sizeof word));
	*step = (uint8_t)MAX(parsed, 0);
	return parsed >= 0 ||
	       refuse(reader, field, value,
		      type == TYPE_LIGHT ? "1, 2 or 3 in a LIGHT puzzle" : "N, E, S or W");
}

static bool read_links(const PuzzleReader *reader, const JsonValue *value, Cube *cube)
{
	bool listed[MOST_CUBES];
	memset(listed, 0, (size_t)reader->puzzle->count);
	cube->link_count = 0;
	if (*value->at != '[')
		return refuse(reader, FIELD_CONNECTION, value,
			      "a list for each cube, such as [0, 2] or []");
	for (const JsonValue *item = value->first; item; item = item->next) {
		int other = 0;
		if (!read_whole(reader, FIELD_CONNECTION, item, 0, reader->puzzle->count - 1,
				&other))
			return false;
		if (!listed[other])
			PUSH(cube->links, cube->link_count, other);
		listed[other] = true;
	}
	return true;
}

static bool read_lock(const PuzzleReader *reader, const JsonValue *value, Cube *cube)
{
	char word[WORD_SIZE];
	const char *text = jsontext_word(value, word, sizeof word);
	cube->locked = str_among(text, "false no 0");
	return cube->locked || str_among(text, "true yes 1 null") ||
	       refuse(reader, FIELD_EDIT, value, "true or false for each cube");
}

static bool read_item(const PuzzleReader *reader, PuzzleField field, const JsonValue *item,
		      int index)
{
	Puzzle *puzzle = reader->puzzle;
	if (field == FIELD_CONNECTION)
		return read_links(reader, item, &puzzle->cubes[index]);
	if (field == FIELD_EDIT)
		return read_lock(reader, item, &puzzle->cubes[index]);
	if (field == FIELD_POSITION)
		return read_vec(reader, field, item, &puzzle->cubes[index].position);
	return read_step(reader, field, item,
			 &(field == FIELD_FORCED ? &puzzle->target : &puzzle->start)->of[index]);
}

/* Reads a list that has an item for each cube. Returns whether there is one. */
static bool read_list(const PuzzleReader *reader, PuzzleField field)
{
	const JsonValue *list = reader->values[field];
	int count = reader->puzzle->count;
	if (!list)
		return false;
	if (*list->at != '[')
		return refuse(reader, field, list, "a list in [ ], with an entry for each cube");
	const JsonValue *item = list->first;
	for (int i = 0; item && i < count; item = item->next, i++)
		read_item(reader, field, item, i);

#define MISCOUNT "\"%s\" has %d %s but \"count\" is %d; %s"
	const char *entries = list->count == 1 ? "entry" : "entries";
	bool forgiven =
		item ? field != FIELD_DIRECTION && field != FIELD_FORCED : field == FIELD_EDIT;
	if (list->count != count && forgiven)
		diag_warning(reader->diags, place_of(reader, list), MISCOUNT, puzzle_fields[field],
			     list->count, entries, count,
			     item ? "the rest are ignored" : "the rest count as true");
	else if (list->count != count)
		diag_error(reader->diags, place_of(reader, list), MISCOUNT, puzzle_fields[field],
			   list->count, entries, count, "give one for each cube");
	return true;
}

static void read_solution(const PuzzleReader *reader)
{
	Puzzle *puzzle = reader->puzzle;
	const JsonValue *list = reader->values[FIELD_SOLUTION];
	if (!list || (*list->at != '[' && !refuse(reader, FIELD_SOLUTION, list, "a list of cubes")))
		return;
	if (reader->values[FIELD_FORCED])
		diag_warning(reader->diags, place_of(reader, reader->values[FIELD_FORCED]),
			     "\"forced\" is ignored, since \"solution\" sets the goal; remove one");
	puzzle->special = true;
	puzzle->target = puzzle->start;
	for (const JsonValue *item = list->first; item; item = item->next) {
		int cube = 0;
		if (read_whole(reader, FIELD_SOLUTION, item, 0, puzzle->count - 1, &cube))
			puzzle_strike(puzzle, &puzzle->target, cube);
	}
}

static void read_view(const PuzzleReader *reader)
{
	Puzzle *puzzle = reader->puzzle;
	const JsonValue *camera = reader->values[FIELD_CAMERA];
	const JsonValue *ortho = reader->values[FIELD_ORTHO];
	uint8_t face = 0;
	if (reader->values[FIELD_FACE])
		read_step(reader, FIELD_FACE, reader->values[FIELD_FACE], &face);
	puzzle->face = face;
	if (camera && read_vec(reader, FIELD_CAMERA, camera, &puzzle->camera) &&
	    vec_length(puzzle->camera) < LEAST_LENGTH) {
		diag_warning(reader->diags, place_of(reader, camera),
			     "a \"camera\" at the origin can't look toward it; [0, 3, 5] is used");
		puzzle->camera = DEFAULT_CAMERA;
	}
	if (read_number(reader, FIELD_ORTHO, ortho, &puzzle->ortho) &&
	    puzzle->ortho < LEAST_LENGTH) {
		diag_warning(reader->diags, place_of(reader, ortho),
			     "\"ortho\" is the view's width, and must be above 0; 12 is used");
		puzzle->ortho = DEFAULT_ORTHO;
	}
}

static PuzzleType read_type(const PuzzleReader *reader)
{
	char word[WORD_SIZE];
	const JsonValue *value = reader->values[FIELD_TYPE];
	if (!value) {
		suspect_spelling(reader, FIELD_TYPE);
		return TYPE_NONE;
	}
	const char *name = jsontext_word(value, word, sizeof word);
	for (PuzzleType type = TYPE_SPIN; type <= TYPE_LIGHT; type++)
		if (strcasecmp(name, puzzle_type_name(type)) == 0)
			return type;
	refuse(reader, FIELD_TYPE, value, "SPIN or LIGHT");
	return TYPE_NONE;
}

/* How many cubes there are, by `count` or else by `direction`. 0 if neither says. */
static int read_count(const PuzzleReader *reader)
{
	const JsonValue *value = reader->values[FIELD_COUNT];
	const JsonValue *direction = reader->values[FIELD_DIRECTION];
	bool playable = reader->values[FIELD_CONNECTION] || reader->values[FIELD_SOLUTION];
	int count = 0;
	if (value && !read_whole(reader, FIELD_COUNT, value, 1, MOST_CUBES, &count))
		return 0;
	if (!direction) {
		if (playable)
			diag_error(reader->diags, place_of(reader, reader->object),
				   "this puzzle has no \"direction\"; list how each cube starts");
		return playable ? 0 : count;
	}
	if (!value)
		count = *direction->at == '[' ? direction->count : 0;
	if (count >= 1 && count <= MOST_CUBES)
		return count;
	refuse(reader, FIELD_DIRECTION, direction, "a list of 1 to 1024 entries, one a cube");
	return 0;
}

/* A special puzzle ignores its `connection`, so a faulty one gets only a warning. */
static bool read_idle_connection(const PuzzleReader *reader)
{
	Diags faults = {0};
	Puzzle scratch = puzzle_blank(reader->puzzle->type, reader->puzzle->count);
	PuzzleReader trial = {&scratch, reader->json, &faults,
			      .values[FIELD_CONNECTION] = reader->values[FIELD_CONNECTION]};
	read_list(&trial, FIELD_CONNECTION);
	bool sound = !diags_errors(&faults);
	puzzle_free(&scratch);
	diags_free(&faults);
	if (!sound)
		diag_warning(
			reader->diags, place_of(reader, reader->values[FIELD_CONNECTION]),
			"\"connection\" doesn't fit the cubes, but is ignored, since there is a "
			"\"solution\"; mend it or remove it");
	return sound && read_list(reader, FIELD_CONNECTION);
}

static void read_cubes(const PuzzleReader *reader)
{
	Puzzle *puzzle = reader->puzzle;
	bool special = reader->values[FIELD_SOLUTION];
	read_view(reader);
	if (reader->values[FIELD_PAR])
		read_whole(reader, FIELD_PAR, reader->values[FIELD_PAR], 0, MOST_PAR, &puzzle->par);
	puzzle->connected =
		special ? read_idle_connection(reader) : read_list(reader, FIELD_CONNECTION);
	read_list(reader, FIELD_DIRECTION);
	puzzle->forced = !special && read_list(reader, FIELD_FORCED);
	read_solution(reader);
	read_list(reader, FIELD_EDIT);
	puzzle->placed = read_list(reader, FIELD_POSITION);
	if (!puzzle_is_playable(puzzle))
		suspect_spelling(reader, FIELD_CONNECTION);
}

bool puzzle_read(Puzzle *puzzle, JsonText *json, const JsonValue *object, Diags *diags)
{
	PuzzleReader reader = {puzzle, json, diags, object, {0}};
	int errors = diags_errors(diags);
	if (*object->at != '{') {
		*puzzle = (Puzzle){0};
		return diag_error(diags, place_of(&reader, object),
				  "a puzzle is a set of fields in { }, and a file holds one "
				  "puzzle or a list of them in [ ]");
	}
	find_fields(&reader);
	PuzzleType type = read_type(&reader);
	*puzzle = puzzle_blank(type, type ? read_count(&reader) : 0);
	puzzle->id = read_text(&reader, FIELD_ID);
	puzzle->title = read_text(&reader, FIELD_TITLE);
	puzzle->island = read_text(&reader, FIELD_ISLAND);
	puzzle->link = read_text(&reader, FIELD_LINK);
	puzzle->description = read_text(&reader, FIELD_DESCRIPTION);
	puzzle->on_map = reader.values[FIELD_X] && reader.values[FIELD_Y];
	read_number(&reader, FIELD_X, reader.values[FIELD_X], &puzzle->x);
	read_number(&reader, FIELD_Y, reader.values[FIELD_Y], &puzzle->y);
	if (puzzle->count)
		read_cubes(&reader);
	return diags_errors(diags) == errors;
}
