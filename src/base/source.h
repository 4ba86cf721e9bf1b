/* The one reader of files: their bytes, and their text however people saved it. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/diag.h"

enum { SOURCE_LIMIT = 64 << 20 };

/* A file's bytes as they were, with a NUL after them. Owns both pointers. */
typedef struct {
	char *name;
	char *bytes;
	size_t size;
} Source;

/* Refuses a folder, a pipe, a device and a file over the limit, without waiting on any. */
bool source_read(Source *source, const char *path, Diags *diags);
bool source_read_up_to(Source *source, const char *path, size_t limit, Diags *diags);

Source source_from(const char *name, const void *bytes, size_t size);
Source source_copy(const Source *source);
bool source_equal(const Source *a, const Source *b);
void source_free(Source *source);

/*
 * The source as a new string of valid UTF-8 with LF line ends, from UTF-8, UTF-16 or
 * Windows-1252, and LF, CRLF or CR. NULL, with an error, if it is not text.
 */
char *source_text(const Source *source, Diags *diags);
/* The warning that source_text left if it had to guess at an encoding, or NULL. */
const Diag *source_guess_among(const Diags *diags);

/* Walks a source's text a line at a time. Lines may be cut up in place, and last until closed. */
typedef struct {
	const char *file; /* borrowed from the source */
	char *text;
	char *rest;
	char *line; /* the current one, without the blanks at its end */
	int number;
} Lines;

bool lines_open(Lines *lines, const Source *source, Diags *diags);
char *lines_next(Lines *lines); /* NULL after the last */
void lines_close(Lines *lines);

/* Where `at`, a pointer into the current line, is. NULL means the line's start. */
Place lines_place(const Lines *lines, const char *at);

#endif
