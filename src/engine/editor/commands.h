/* The editor frame's : commands, and the line on which they are typed. */
#ifndef ENGINE_EDITOR_COMMANDS_H
#define ENGINE_EDITOR_COMMANDS_H

#include "engine/editor/editor.h"

/* Those that every editor has, up to one with no name. */
extern const EditorCommand editor_commands[];

/* Whether the line starts with one of those, or of the kind's, and not with one of the grammar's.
 */
bool editor_has_command(const Editor *editor, const char *line);
/* Runs it. False, having said so, if there is no such command. */
bool editor_obey(Editor *editor, const char *line);

CompleteFn editor_complete;

/* A new string: the rules for one set of keys, and then every command. */
char *editor_describe_commands(const EditorKind *kind, bool vim);

#endif
