/*
 * A puzzle file being edited. The file's text is the only truth: an edit rewrites a part of it and
 * reads it again, so the rest is kept to the byte, and what the reader refuses never happens.
 */
#ifndef CUBES_EDITOR_EDITS_H
#define CUBES_EDITOR_EDITS_H

#include "games/cubes/format/collection.h"
#include "games/cubes/solver/solver.h"

/* Starts as {0}, and owns everything in it. */
typedef struct {
	Collection collection;
	int site;      /* the entry in hand */
	Puzzle puzzle; /* as that reads */
	Answer answer;
} Folio;

/* A source with no bytes, or no entries, gets a small puzzle to start from. */
bool folio_open(Folio *folio, const Source *source, const char *id, Diags *diags);
void folio_free(Folio *folio);

void folio_turn_to(Folio *folio, int site);

/* Each of these is false, with an error and nothing changed, if the file would be faulty. */

/* Another version of the whole text. Turns to the entry where they first differ. */
bool folio_restore(Folio *folio, const char *text, size_t size, Diags *diags);

/* Writes back an altered copy of `puzzle`, and frees it. Any `par` that it has is kept true. */
bool folio_change(Folio *folio, Puzzle *changed, Diags *diags);

/* Sets a field from what a person typed; NULL removes it. */
bool folio_set(Folio *folio, Field field, const char *typed, Diags *diags);

/* Adds a small puzzle after the last entry. `id` may be "". */
bool folio_add(Folio *folio, const char *id, Diags *diags);
bool folio_remove(Folio *folio, Diags *diags);

#endif
