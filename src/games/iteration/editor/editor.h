/* The level editor: editor.c has its keys and its screen, and commands.c its : commands. */
#ifndef ITERATION_EDITOR_EDITOR_H
#define ITERATION_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/iteration/rules/state.h"

/*
 * The solver's answer, which is played on the board while the editor's `wake_at` is set. Starts as
 * {0}.
 */
typedef struct {
	Level *level; /* owned, as the others are */
	char *moves;
	LevelState state;
	int played;
	int without; /* the device that it goes round, or NOWHERE */
} Showing;

/* The editor's document. Owns its level. */
typedef struct {
	Level *level;
	Grid grid;
	bool linking;
	Point link_from;
	Showing showing;
} LevelDocument;

extern const EditorKind level_editor;
extern const EditorCommand level_editor_commands[];

/* Makes *slot the first `size` bytes of the text, or NULL if they are blank, as a step of undo. */
void level_editor_set_text(Editor *editor, char **slot, const char *text, size_t size);

/* In showing.c. Starting takes over the level and the moves that win it. */
void level_showing_start(Editor *editor, Level *level, char *moves, int without);
void level_showing_step(Editor *editor);
void level_showing_free(Showing *showing);
/* Returns a new string that says how far it has got. */
char *level_showing_draw(LevelDocument *document, Canvas pane);

/* The Game's `edit`, which gives a folder or an outline to the campaign editor. */
OpenFn level_editor_open;

#endif
