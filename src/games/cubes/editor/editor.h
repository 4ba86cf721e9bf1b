/* The puzzle editor. studio.c has its keys and its picture, and studio_commands.c the rest. */
#ifndef CUBES_EDITOR_EDITOR_H
#define CUBES_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/cubes/editor/edits.h"
#include "games/cubes/view/viewer.h"

typedef enum { TOOL_CHOOSE, TOOL_MOVE, TOOL_CONNECT } Tool;

/* The editor's document. */
typedef struct {
	Folio folio;
	Viewer viewer;
	Tool tool;
	int source; /* the cube whose connections are being set */
} Studio;

extern const EditorKind studio_editor;
extern const EditorCommand studio_commands[];

/* folio_change, as a step of undo; or says why it was refused. */
void studio_change(Editor *editor, Puzzle *changed);

/* These alter a copy of the puzzle. A new cube goes on the first free spot right of `beside`. */
void studio_add_cube(Puzzle *puzzle, int beside);
void studio_set_type(Puzzle *puzzle, PuzzleType type);

#endif
