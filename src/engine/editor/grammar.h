/*
 * Joins vim's grammar to an editor: it keeps the grammar's map and cursor in step with the
 * document, makes steps of undo, and gives the grammar the editor's own keys and commands.
 */
#ifndef ENGINE_EDITOR_GRAMMAR_H
#define ENGINE_EDITOR_GRAMMAR_H

#include "engine/editor/editor.h"

extern const KeyTable keys_vim;

/* Call before the first document is loaded. */
void grammar_open(Editor *editor);
/* Call after it, to run the [vim] section of the settings. */
void grammar_configure(Editor *editor);

/* Whatever is done between these two is one step of undo. They may be nested. */
void grammar_enter(Editor *editor);
void grammar_leave(Editor *editor);

/* Has the grammar follow a cursor that the editor moved. */
void grammar_take_cursor(Editor *editor);

#endif
