/* The puzzle editor: editor.c has its keys, draw.c its screen, and commands.c its : commands. */
#ifndef CUBES_EDITOR_EDITOR_H
#define CUBES_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/cubes/editor/edits.h"
#include "games/cubes/view/viewer.h"

enum { CUBE_SPACING = 2 };

typedef enum { TOOL_CHOOSE, TOOL_MOVE, TOOL_CONNECT } Tool;

/* The editor's document. */
typedef struct {
	EditedPuzzle edited;
	Viewer viewer;
	Tool tool;
	int source;                /* the cube whose connections are being set */
	Vec positions[MOST_CUBES]; /* when the cubes were last made into tiles */
} PuzzleDocument;

extern const EditorKind puzzle_editor;
extern const EditorCommand puzzle_editor_commands[];

void puzzle_editor_draw(Editor *editor, Canvas canvas);
/* Call before using the chosen cube or the tool: an undo or a command may have removed cubes. */
void puzzle_editor_keep_in_range(PuzzleDocument *document);

/* In tiles.c: a row for each cube, whose symbol is how it starts. */
TileMap puzzle_editor_load(void *data);
bool puzzle_editor_store(Editor *editor, TileMap *tiles);

/* puzzle_edit_change, as a step of undo; or says why it was refused. */
void puzzle_editor_change(Editor *editor, Puzzle *changed);

/* These alter a copy of the puzzle. A new cube goes on the first free spot right of `beside`. */
void puzzle_editor_add_cube(Puzzle *puzzle, int beside);
void puzzle_editor_set_type(Puzzle *puzzle, PuzzleType type);

#endif
