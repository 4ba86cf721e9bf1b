/* One entry of a puzzle file: reading it, and writing it. parlor-puzzle(5) has the format. */
#ifndef CUBES_FORMAT_FORMAT_H
#define CUBES_FORMAT_FORMAT_H

#include "base/source.h"
#include "games/cubes/format/jsontext.h"
#include "games/cubes/rules/puzzle.h"

/* In the order in which they are written. */
typedef enum {
	FIELD_ID,
	FIELD_TITLE,
	FIELD_ISLAND,
	FIELD_X,
	FIELD_Y,
	FIELD_LINK,
	FIELD_TYPE,
	FIELD_COUNT,
	FIELD_PAR,
	FIELD_DESCRIPTION,
	FIELD_FACE,
	FIELD_CAMERA,
	FIELD_ORTHO,
	FIELD_CONNECTION,
	FIELD_DIRECTION,
	FIELD_FORCED,
	FIELD_SOLUTION,
	FIELD_EDIT,
	FIELD_POSITION,
	FIELDS
} PuzzleField;

extern const char *const puzzle_fields[FIELDS];
#define PUZZLE_FIELDS                                                                              \
	"id title island x y link type count par description face camera ortho connection "        \
	"direction forced solution edit position"

/* The field of that name, in any letter case, or FIELDS. */
PuzzleField puzzle_field(const char *name);

/* Reads one entry. The puzzle is to be freed even when it is faulty. */
bool puzzle_read(Puzzle *puzzle, JsonText *json, const JsonValue *object, Diags *diags);

/* As a new string, a field's JSON; or NULL if the puzzle does without it. */
char *puzzle_write_field(const Puzzle *puzzle, PuzzleField field);

/* As a new string, the whole entry, a field a line, with each line after the first indented. */
char *puzzle_write(const Puzzle *puzzle, const char *indent);

/* The same as a source to be freed, for a puzzle that is in no file. Takes the puzzle over. */
Source puzzle_to_source(Puzzle puzzle);

/* As a new string, the entry that was read as `old`, with just what differs in `now` rewritten. */
char *puzzle_rewrite(const char *object, const Puzzle *old, const Puzzle *now);

#endif
