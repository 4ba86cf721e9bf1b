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
	int rung; /* the lowest of the ladder that is as hard; 0 if it has no grade */
	int comparisons, guesses; /* that it takes to reason out */
} EditedPuzzle;

/* A source with no bytes, or no entries, gets a small puzzle to start from. */
bool puzzle_edit_open(EditedPuzzle *edited, const Source *source, const char *id, Diags *diags);
void puzzle_edit_free(EditedPuzzle *edited);

void puzzle_edit_turn_to(EditedPuzzle *edited, int site);

/* Each of these is false, with an error and nothing changed, if the file would be faulty. */

/* Another version of the whole text. Turns to the entry where they first differ. */
bool puzzle_edit_restore(EditedPuzzle *edited, const char *text, size_t size, Diags *diags);

/* Writes back an altered copy of `puzzle`, and frees it. Any `par` that it has is kept true. */
bool puzzle_edit_change(EditedPuzzle *edited, Puzzle *changed, Diags *diags);

/* Sets a field from what a person typed; NULL removes it. */
bool puzzle_edit_set(EditedPuzzle *edited, PuzzleField field, const char *typed, Diags *diags);

/* Adds a small puzzle after the last entry. `id` may be "". */
bool puzzle_edit_add(EditedPuzzle *edited, const char *id, Diags *diags);
bool puzzle_edit_remove(EditedPuzzle *edited, Diags *diags);

#endif
