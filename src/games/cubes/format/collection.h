/* A whole puzzle file: its text, and enough of each entry to list it and to put it on a map. */
#ifndef CUBES_FORMAT_COLLECTION_H
#define CUBES_FORMAT_COLLECTION_H

#include "base/source.h"
#include "base/table.h"
#include "games/cubes/format/format.h"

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

/* Owns everything in it. */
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
void collection_free(Collection *collection);

/*
 * The entry that has the cubes for that id, by way of any link; or with no id, the first that can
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
