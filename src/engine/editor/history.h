/* Takes an editor's document into its revisions, and back out of them. */
#ifndef ENGINE_EDITOR_HISTORY_H
#define ENGINE_EDITOR_HISTORY_H

#include "engine/editor/editor.h"

/* The document as of its last revision. The bytes are only lent. */
Source editor_packed(const Editor *editor);
/* Replaces the document. False, with nothing changed, if the bytes are damaged. */
bool editor_unpack(Editor *editor, const Source *packed);

/* Adds the document as it is now to the revisions, as revisions_commit does. */
bool editor_snapshot(Editor *editor, bool always);
/* Undoes (-1) or redoes (1) a revision, as revisions_step does, and updates the document. */
bool editor_revert(Editor *editor, int step, Places *places);

#endif
