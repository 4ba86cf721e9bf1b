/* The level editor: editor.c has its keys and its screen, and commands.c its : commands. */
#ifndef ITERATION_EDITOR_EDITOR_H
#define ITERATION_EDITOR_EDITOR_H

#include "engine/editor/editor.h"
#include "games/iteration/rules/level.h"

/* The editor's document. Owns its level. */
typedef struct {
	Level *level;
	Grid grid;
	bool linking;
	Point link_from;
} LevelDocument;

extern const EditorKind level_editor;
extern const EditorCommand level_editor_commands[];

/* The Game's `edit`, which gives a folder or an outline to the campaign editor. */
OpenFn level_editor_open;

#endif
