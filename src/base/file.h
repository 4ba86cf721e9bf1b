/* Writing files so that a failure, or a kill, leaves either the old file or the new one. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/diag.h"

/* Replaces the file, keeping its mode and any symbolic link to it, and waits for the disk. */
bool file_write(const char *path, const void *bytes, size_t size, Diags *diags);

/* The same, but makes private folders on the way, and returns the file open and locked, or -1. */
int file_start(const char *path, const void *bytes, size_t size, Diags *diags);

/*
 * Adds a line, whole or not at all, to a file that other processes may be adding to. An empty file
 * gets the header first, and a torn last line is ended.
 */
bool file_append_line(const char *path, const char *header, const char *line, Diags *diags);

/* Like write(2), but all of it. */
bool file_put(int fd, const void *bytes, size_t size);

enum { FOLDER_PRIVATE = 0700, FOLDER_SHARED = 0777 };

/* Makes the folders that lead to `path`. */
bool file_make_folders(const char *path, mode_t mode, Diags *diags);

/* Makes a pipe that other programs don't inherit. */
bool file_pipe(int ends[2]);

#endif
