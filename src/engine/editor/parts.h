/* What the files of the editor frame offer one another, from the lowest to the highest. */
#ifndef ENGINE_EDITOR_PARTS_H
#define ENGINE_EDITOR_PARTS_H

#include "engine/editor/editor.h"

/* editor.c */
/* Has the grammar follow a cursor that the document moved; and the reverse. */
void editor_take_cursor(Editor *editor);
void editor_give_cursor(Editor *editor);
/* The document as of its last revision. The bytes are only lent. */
Source editor_packed(const Editor *editor);
/* These are revisions_commit and revisions_step, for the document. */
bool editor_snapshot(Editor *editor, bool always);
bool editor_revert(Editor *editor, int step, Places *places);

/* file.c */
/* Writes the draft, or removes it if there is nothing unsaved. */
void editor_keep_draft(Editor *editor);
void editor_drop_draft(Editor *editor);
/* Offers back any draft of the loaded file. Call it once the editor is on the screen. */
void editor_offer_draft(Editor *editor);
/*
 * Replaces the document with a file's, or with a blank one if there is no such file. If it is the
 * same file as before, undo brings the old document back.
 */
bool editor_load(Editor *editor, const char *path, Diags *diags);
/* Only borrows the path. Unless this is a copy, the document goes on under that name. */
void editor_save(Editor *editor, Saving saving);
/* Unsaved changes are dropped if `abandon` is set, and otherwise the player is asked about them. */
void editor_leave(Editor *editor, bool abandon);
/*
 * A typed name as a new path. If it has no folder or no extension, it gets the document's. NULL,
 * having said why, for one of vim's forms that are not names, such as !sort.
 */
char *editor_path_for(const Editor *editor, const char *name);
/* The same, but a file that isn't there is sought in the current folder, and by editor_find. */
char *editor_path_to_read(const Editor *editor, const char *name);

/* The game whose editor opens that file, going by its extension. */
const Game *editor_game_for(const Editor *editor, const char *path);
/* Whether that is this editor's game. If not, it says so. */
bool editor_suits(const Editor *editor, const char *path);

/* commands.c. The list ends at a command with no name. */
extern const EditorCommand editor_commands[];
/* Whether the line starts with a command of the frame's or the kind's, and not the grammar's. */
bool editor_has_command(const Editor *editor, const char *line);
/* Runs that command. False, having said so, if there is none. */
bool editor_run_command(Editor *editor, const char *line);
CompleteFn editor_complete;
/* Puts the keys that the Ui asks for in force, with their help. */
void editor_choose_keys(Editor *editor);

/* grammar.c. Whatever is done between the first two is one step of undo. They may be nested. */
void grammar_enter(Editor *editor);
void grammar_leave(Editor *editor);
/* Copies the grammar's changes into the document; the second also makes a revision and a draft. */
void grammar_store_changes(Editor *editor);
void grammar_record(Editor *editor);
/* Whether the editor is still waiting for keys, as a macro needs it to be. */
bool grammar_is_listening(const Editor *editor);
/* The VimHost's `command`. */
bool grammar_run_command(void *context, const char *line);

/* keys.c */
enum {
	ACT_COMMAND = ACT_FRAME,
	ACT_ROW_START,
	ACT_ROW_END,
	ACT_COUNT,
	ACT_VISUAL,
	ACT_YANK,
	ACT_PUT,
	ACT_TRIAL,
	ACT_SAVE_QUIT,
	ACT_ABANDON,
	ACT_VIM,  /* any key of the grammar's */
	ACT_TOOL, /* and one more for each further tool */
};
extern const KeyTable keys_vim;
/* Takes a key of the usual set. */
void editor_key(Editor *editor, const Input *input);
/* Does what the input's action says, in either set. `count` is 0 if none was typed. */
void editor_act(Editor *editor, const Input *input, int count);

/* draw.c */
void editor_draw(Screen *screen, Canvas canvas);

#endif
