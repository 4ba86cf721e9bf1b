/* The : commands that every editor has: saving, leaving, undo and test play. */
#ifndef ENGINE_EDITOR_COMMANDS_H
#define ENGINE_EDITOR_COMMANDS_H

#include "engine/editor/editor.h"

/* Up to one with no name. */
extern const EditorCommand editor_commands[];

#endif
