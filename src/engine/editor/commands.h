/* The editor frame's : commands, and the line on which they are typed. */
#ifndef ENGINE_EDITOR_COMMANDS_H
#define ENGINE_EDITOR_COMMANDS_H

#include "engine/editor/editor.h"

/* Those that every editor has, up to one with no name. */
extern const EditorCommand editor_commands[];

/* A new string: the kind's rules, and then every command. */
char *editor_describe_commands(const EditorKind *kind);

#endif
