/* What the files of the editor frame offer one another. */
#ifndef ENGINE_EDITOR_PARTS_H
#define ENGINE_EDITOR_PARTS_H

#include "engine/editor/editor.h"
#include "ui/screen.h"

/* Takes an editor's document into its revisions, and back out of them. */

/* The document as of its last revision. The bytes are only lent. */
Source editor_packed(const Editor *editor);
/* Replaces the document. False, with nothing changed, if the bytes are damaged. */
bool editor_unpack(Editor *editor, const Source *packed);

/* Adds the document as it is now to the revisions, as revisions_commit does. */
bool editor_snapshot(Editor *editor, bool always);
/* Undoes (-1) or redoes (1) a revision, as revisions_step does, and updates the document. */
bool editor_revert(Editor *editor, int step, Places *places);

/* Unsaved work is kept in a draft after every change, and offered back when the file is opened. */

/* Writes the draft, or removes it if there is nothing unsaved. */
void editor_keep_draft(Editor *editor);
void editor_drop_draft(Editor *editor);

/* Offers back any draft of the loaded file. Call it once the editor is on the screen. */
void editor_offer_draft(Editor *editor);

/*
 * The : commands that every editor has: saving, leaving, undo and test play. Up to one with no
 * name.
 */
extern const EditorCommand editor_commands[];

/* The : line: finding the command that a name stands for, completing it, and listing them all. */

/* Whether the line starts with a command of the frame's or the kind's, and not the grammar's. */
bool editor_has_command(const Editor *editor, const char *line);
/* Runs it. False, having said so, if there is no such command. */
bool editor_run_own_command(Editor *editor, const char *line);

CompleteFn editor_complete;

/*
 * Joins vim's grammar to an editor: it keeps the grammar's map and cursor in step with the
 * document, makes steps of undo, and gives the grammar the editor's own keys and commands.
 */
extern const KeyTable keys_vim;

/* Call before the first document is loaded. */
void grammar_open(Editor *editor);
/* Call after it, to run the [vim] section of the settings. */
void grammar_configure(Editor *editor);

/* Whatever is done between these two is one step of undo. They may be nested. */
void grammar_enter(Editor *editor);
void grammar_leave(Editor *editor);

/* Adds the key that undoes a change to whatever has been said about it. */
void editor_advise_undo(Editor *editor);

/* Has the grammar follow a cursor that the editor moved; and the reverse. */
void grammar_take_cursor(Editor *editor);
void grammar_give_cursor(Editor *editor);
Point editor_cursor(const Editor *editor);

void grammar_store_changes(Editor *editor);
void grammar_record(Editor *editor);
bool grammar_is_listening(const Editor *editor);
bool grammar_run_own_command(void *context, const char *line);

/* What the editor frame draws: the header, the hints of vim's keys, and the leader's pop-up. */
void editor_draw(Screen *screen, Canvas canvas);

#endif
