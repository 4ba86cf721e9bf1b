/* Writing files so that a failure, or a kill, leaves either the old file or the new one. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/diag.h"

/* Replaces the file, keeping its mode and any symbolic link to it, and waits for the disk. */
bool file_write(const char *path, const void *bytes, size_t size, Diags *diags);

/*
 * The same without the wait, for what is written at every key. Makes the folders on the way, and
 * returns a descriptor open at the file's end, or -1.
 */
int file_start(const char *path, const void *bytes, size_t size, Diags *diags);

/* Adds to the end of a file that other processes may be adding to, all or nothing. */
bool file_append(const char *path, const void *bytes, size_t size, Diags *diags);

/* Like write(2), but all of it. */
bool file_put(int fd, const void *bytes, size_t size);

/* Makes the folders that lead to `path`. A failure shows when the file is written. */
void file_make_folders(const char *path);

#endif
