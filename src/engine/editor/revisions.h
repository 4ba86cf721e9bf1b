/* An editor's undo history: successive versions of a document's bytes, kept as differences. */
#ifndef ENGINE_EDITOR_REVISIONS_H
#define ENGINE_EDITOR_REVISIONS_H

#include "engine/editor/vim/vim.h"

/* One edit: remove `replaces` bytes at `offset`, and insert these. */
typedef struct {
	size_t offset, replaces;
	char *bytes;
	size_t size;
	Places places;
} Revision;

/* Starts as {0}; the first revisions_commit gives it its bytes, and can't be undone. */
typedef struct {
	char *bytes; /* the present version, with a NUL after it */
	size_t size;
	Revision *items;
	int count, done;
} Revisions;

/*
 * Takes over `bytes` as the present version, and returns whether that made a step of undo. If the
 * bytes are the same as before it makes none, unless `always`.
 */
bool revisions_commit(Revisions *revisions, char *bytes, size_t size, const Places *places,
		      bool always);

/*
 * Undoes (-1) or redoes (1); false if it can't. *places goes in with the present marks, and comes
 * out with the cursor and marks of that change.
 */
bool revisions_step(Revisions *revisions, int step, Places *places);

/* Forgets what could be redone. */
void revisions_cut(Revisions *revisions);
void revisions_free(Revisions *revisions);

#endif
