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

/*
 * A typed name as a new path. With no folder it gets the document's, and likewise with no
 * extension. NULL, having said why, for one of vim's forms that are not names, such as !sort.
 */
char *editor_path_for(const Editor *editor, const char *name);
/* The same, but if there is no such file, it may be in the current folder, or editor_find's. */
char *editor_path_to_read(const Editor *editor, const char *name);

/* The file that the game's browser knows by a bare name. Free the entry, which may be empty. */
Entry editor_find(const Editor *editor, const char *name);

#endif
