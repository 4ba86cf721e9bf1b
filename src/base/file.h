/* Writing files so that a failure, or a kill, leaves either the old file or the new one. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <sys/stat.h>

#include "base/diag.h"

/* Replaces the file, keeping its mode and any symbolic link to it, and waits for the disk. */
bool file_write(const char *path, const void *bytes, size_t size, Diags *diags);

enum {
	/*
	 * For a folder that several accounts share: the file, and its folder if that is new, get
	 * the permissions of the folder above, whatever the umask. No link is followed.
	 */
	WRITE_SHARED = 1,
	WRITE_QUICKLY = 2, /* don't wait for the disk */
	WRITE_NEW = 4,     /* fail, with errno EEXIST and no diagnostic, if there is such a file */
};

/* file_write with those flags, making any folders. Returns the file, open and locked, or -1. */
int file_start(const char *path, const void *bytes, size_t size, unsigned how, Diags *diags);
/* Makes a folder, if need be, with the permissions of the one that it is in. */
void file_make_shared_folder(const char *path);

/*
 * Adds a line, whole or not at all, to a file that other processes may be adding to. An empty file
 * gets the header first, and a torn last line is ended.
 */
bool file_append_line(const char *path, const char *header, const char *line, Diags *diags);

/* Calls write(2) until every byte is written. */
bool file_put(int fd, const void *bytes, size_t size);

enum { FOLDER_PRIVATE = 0700, FOLDER_SHARED = 0777 };

/* Makes the folders that lead to `path`. */
bool file_make_folders(const char *path, mode_t mode, Diags *diags);

/* Removes a folder and all that is in it, following no link. True if there was none. */
bool file_remove_tree(const char *path);

/* When the file's contents last changed, in nanoseconds since 1970. */
int64_t file_changed_at(const struct stat *status);

/* Makes a pipe that other programs don't inherit. */
bool file_pipe(int ends[2]);

#endif
