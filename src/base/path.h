/* File names, and what is found at them. A returned `char *` is the caller's to free. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/str.h"

char *path_join(const char *folder, const char *name);
const char *path_base(const char *path);      /* "a/b.txt" gives "b.txt" */
const char *path_extension(const char *path); /* ".txt", or "" */
char *path_stem(const char *path);            /* "b" */
char *path_folder(const char *path);          /* "a", or "." */
char *path_with_extension(const char *path, const char *extension);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
size_t path_size(const char *path); /* 0 if there is no such file */

/* Absolute, with every symbolic link followed, even where the last parts don't exist yet. */
char *path_resolve(const char *path);

/* Whether `path` is `folder` or lies within it, once both are resolved. */
bool path_is_within(const char *path, const char *folder);

/* What a folder holds, hidden files aside, in natural order. Empty if it can't be read. */
Strings path_list(const char *folder);

/* The file that a shell runs for that command, resolved. NULL if there is none. */
char *path_of_program(const char *name);

#endif
