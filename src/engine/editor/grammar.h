/*
 * Joins vim's grammar to an editor: it keeps the grammar's map and cursor in step with the
 * document, makes steps of undo, and gives the grammar the editor's own keys and commands.
 */
#ifndef ENGINE_EDITOR_GRAMMAR_H
#define ENGINE_EDITOR_GRAMMAR_H

#include "engine/editor/editor.h"

extern const KeyTable keys_vim;

/* Before the editor's first document; and after it, to run the settings' [vim] section. */
void grammar_open(Editor *editor);
void grammar_configure(Editor *editor);

/* These go round whatever one key or command does, and may be nested. It is one step of undo. */
void grammar_enter(Editor *editor);
void grammar_leave(Editor *editor);

/* Has the grammar follow a cursor that the editor moved, and the reverse. */
void grammar_take_cursor(Editor *editor);
void grammar_give_cursor(Editor *editor);

/* Copies any changes of the grammar's into the document. */
void grammar_flush(Editor *editor);

#endif
