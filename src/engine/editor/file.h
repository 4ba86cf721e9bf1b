/* The editor frame's dealings with files: loading, saving, drafts, and leaving with care. */
#ifndef ENGINE_EDITOR_FILE_H
#define ENGINE_EDITOR_FILE_H

#include "engine/editor/editor.h"

/* Replaces the document with a file's, or a blank one for a new path. If it is the same file, undo
 * brings the old one back. */
bool editor_load(Editor *editor, const char *path, const Params *params, Diags *diags);

/* Once the editor is on the screen: offers back any draft of the loaded file. */
void editor_offer_draft(Editor *editor);

/* Adds the document as it is now to the revisions. The rest is as for revisions_commit. */
bool editor_snapshot(Editor *editor, bool always);

/* revisions_step, with the document brought into line. */
bool editor_revert(Editor *editor, int step, Places *places);

bool editor_is_modified(const Editor *editor);

/* Writes the draft, or removes it if there is nothing unsaved. */
void editor_keep_draft(Editor *editor);
void editor_drop_draft(Editor *editor);

/* The path is only borrowed. Unless this is a copy, it becomes the document's. */
void editor_save(Editor *editor, Saving saving);

/* Leaves, asking first if there are unsaved changes. */
void editor_leave(Editor *editor);

/* Leaves, and drops any unsaved changes. */
void editor_abandon(Editor *editor);

#endif
