/*
 * What saves, drafts and records have in common: a first line "parlor KIND VERSION", and lines
 * of plain text in which any bytes at all can be kept.
 */
#ifndef ENGINE_STORE_STORED_H
#define ENGINE_STORE_STORED_H

#include "base/home.h"

typedef enum { STORED_SOUND, STORED_DAMAGED, STORED_NEWER, STORED_MISSING } Soundness;

/* Writes bytes on one line, with \\, \n and \xHH for those that aren't plain text. */
void stored_put(FILE *out, const char *bytes, size_t size);

/* "NAME VALUE", and a newline. */
void stored_put_field(FILE *out, const char *name, const char *value);

/* A whole file's bytes, as lines that start with a bar. */
void stored_put_block(FILE *out, const char *bytes, size_t size);

/* Undoes stored_put in place, and returns the size. */
size_t stored_unescape(char *text);

/* The unescaped value, if the line is that field; else NULL. */
char *stored_field(char *line, const char *name);

/*
 * Opens the lines after the first, leaving out a last one that is torn. The caller closes
 * `lines` whatever this returns.
 */
Soundness stored_open(Lines *lines, const Source *source, const char *kind, int version);

/*
 * The same for a file whose lines stand alone, so that those beyond any damage still count. If the
 * first line was lost, `lines->line` is the first entry.
 */
Soundness stored_open_log(Lines *lines, const char *path, const char *kind, int version);

/* Reads a stored file, which may be larger than any content. False if there is none. */
bool stored_read(Source *source, const char *path);

/* Renames a damaged file so that nothing overwrites it. Returns its new name. */
char *stored_keep_aside(const char *path);

/* Where the save or draft for a key is kept. */
char *stored_path(const Home *home, const char *key, const char *extension);

#endif
