/* Reading and writing puzzle files, as parlor-puzzle(5) describes them. */
#ifndef CUBES_FORMAT_FORMAT_H
#define CUBES_FORMAT_FORMAT_H

#include "base/home.h"
#include "base/table.h"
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

enum { MOST_SITES = 100000, NO_SITE = TABLE_MISSING };

typedef enum {
	SITE_PLAYABLE,
	SITE_SHOWN,       /* it has cubes, but no `connection` */
	SITE_UNDESCRIBED, /* a place, and no more */
	SITE_LINK,
	SITE_REPEAT, /* an earlier entry has its id */
} PuzzleSiteKind;

/* One entry. Only `id` is never NULL: an entry with none is known by its number, from 1. */
typedef struct {
	const char *object; /* in the collection's text */
	char *id, *title, *description, *island, *link;
	double x, y;
	PuzzleSiteKind kind : 8; /* a file may have 100,000 of these */
	PuzzleType type : 8;
	bool named, on_map;
	short count, par;
	int target; /* the entry that stands for it: itself, but for a link or a repeat */
} PuzzleSite;

/* A whole file: its text, and enough of each entry to list it and to map it. It owns all that. */
typedef struct {
	char *name, *text;
	JsonText json;
	const char *root;
	PuzzleSite *sites;
	int count;
	Table ids;
} Collection;

/* Reports every fault and every warning. The collection is to be freed whatever the result. */
bool collection_check(Collection *collection, const Source *source, Diags *diags);

/* The same, but the warnings of a sound file are left for `check` to tell. */
bool collection_read(Collection *collection, const Source *source, Diags *diags);
/* Reads a file in silence. False, with nothing to free, if it is faulty or has no entry. */
bool collection_peek(Collection *collection, const Home *home, const char *path);
void collection_free(Collection *collection);

/*
 * The entry with that id, or the one that it links to. With no id, it is the first entry that can
 * be played. NO_SITE, with an error, if there is none.
 */
int collection_find(const Collection *collection, const char *id, Diags *diags);

/* The whole of one entry, to be freed. */
Puzzle collection_puzzle(const Collection *collection, int site);

/* A file of that entry alone, under the collection's name. */
Source collection_excerpt(const Collection *collection, int site);

Place collection_place(Collection *collection, int site);

static inline const char *site_name(const PuzzleSite *site)
{
	return site->title ? site->title : site->id;
}

#endif
