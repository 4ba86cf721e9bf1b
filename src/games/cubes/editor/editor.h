/* The puzzle editor. editor.c has its keys, draw.c its screen, and commands.c its : commands. */
#ifndef CUBES_EDITOR_EDITOR_H
#define CUBES_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/cubes/format/format.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/solver/solver.h"
#include "games/cubes/view/viewer.h"

typedef enum { TOOL_CHOOSE, TOOL_MOVE, TOOL_CONNECT } Tool;

/*
 * The file's text is the only truth. An edit rewrites a part of it and reads it again, so the rest
 * is kept to the byte, and an edit that the reader refuses never happens.
 */
typedef struct {
	Collection collection;
	int site;      /* the entry being edited */
	Puzzle puzzle; /* what that entry holds */
	Answer answer;
	PuzzleGrade grade;
	Diags refusal; /* why the last edit was refused, until the player is told */

	Viewer viewer;
	Tool tool;
	int source;                /* the cube whose connections are being set */
	Vec positions[MOST_CUBES]; /* when the cubes were last made into tiles */
} PuzzleDocument;

extern const EditorKind puzzle_editor;
extern const EditorCommand puzzle_editor_commands[];

/* A source with no bytes, or no entries, gets a small puzzle to start from. */
bool puzzle_edit_open(PuzzleDocument *document, const Source *source, const char *id, Diags *diags);
/* Takes another version of the whole text, and goes to the first entry that differs. */
bool puzzle_edit_restore(void *data, const Source *packed, Diags *diags);
void puzzle_edit_turn_to(PuzzleDocument *document, int site);

/* These four return false, set `refusal` and change nothing if the file would be faulty. */

/* Writes into the text whatever has been done to `puzzle`. Any `par` that it has is kept true. */
bool puzzle_edit_write_back(PuzzleDocument *document);
/* Sets a field from what a person typed, or removes it if that is NULL. */
bool puzzle_edit_set(PuzzleDocument *document, PuzzleField field, const char *typed);
/* Adds a small puzzle after the last entry. `id` may be "". */
bool puzzle_edit_add(PuzzleDocument *document, const char *id);
bool puzzle_edit_remove(PuzzleDocument *document);

/* Takes the result of one of those, and makes it a step of undo or says why it was refused. */
void puzzle_editor_finish(Editor *editor, bool done);
/* Adds a cube on the first free spot to the right of `beside`. */
void puzzle_editor_add_cube(Puzzle *puzzle, int beside);
void puzzle_editor_set_type(Puzzle *puzzle, PuzzleType type);

void puzzle_editor_draw(Editor *editor, Canvas canvas);
void puzzle_editor_tell_cube(const void *document, Point at, FILE *out);
void puzzle_editor_tell_puzzle(Editor *editor, FILE *out);

/* For vim's grammar: a row of one tile for each cube, whose symbol is how that cube starts. */
TileMap puzzle_editor_load(void *data);
bool puzzle_editor_store(Editor *editor, TileMap *tiles);

#endif
