/* Loading and saving an editor's file, and leaving the editor. */
#ifndef ENGINE_EDITOR_FILE_H
#define ENGINE_EDITOR_FILE_H

#include "engine/editor/editor.h"

/*
 * Replaces the document with a file's, or with a blank one if there is no such file. If it is the
 * same file as before, undo brings the old document back.
 */
bool editor_load(Editor *editor, const char *path, const Params *params, Diags *diags);

/* The path is only borrowed. Unless this is a copy, it becomes the document's. */
void editor_save(Editor *editor, Saving saving);

/* Leaves, asking first if there are unsaved changes. */
void editor_leave(Editor *editor);
/* Leaves, and drops any unsaved changes. */
void editor_abandon(Editor *editor);

/* A typed name as a new path. A bare name gets the document's folder and extension. */
char *editor_path_for(const Editor *editor, const char *name);

#endif
