/* Unsaved work is kept in a draft after every change, and offered back when the file is opened. */
#ifndef ENGINE_EDITOR_DRAFTS_H
#define ENGINE_EDITOR_DRAFTS_H

#include "engine/editor/editor.h"

/* Writes the draft, or removes it if there is nothing unsaved. */
void editor_keep_draft(Editor *editor);
void editor_drop_draft(Editor *editor);

/* Offers back any draft of the loaded file. Call it once the editor is on the screen. */
void editor_offer_draft(Editor *editor);

#endif
