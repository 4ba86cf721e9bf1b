/* The : line: finding the command that a name stands for, completing it, and listing them all. */
#ifndef ENGINE_EDITOR_COMMAND_LINE_H
#define ENGINE_EDITOR_COMMAND_LINE_H

#include "engine/editor/editor.h"

/* Whether the line starts with a command of the frame's or the kind's, and not the grammar's. */
bool editor_has_command(const Editor *editor, const char *line);
/* Runs it. False, having said so, if there is no such command. */
bool editor_run_own_command(Editor *editor, const char *line);

CompleteFn editor_complete;

/* A new string: the rules for one set of keys, and then every command. */
char *editor_describe_commands(const EditorKind *kind, bool vim);

#endif
