/* Reads settings and themes with inih. Each entry has its line number, and indenting is ignored. */
#ifndef BASE_INIFILE_H
#define BASE_INIFILE_H

#include "base/source.h"

/* inih would cut a longer line in two. */
enum { INI_LINE_LIMIT = 197 };

enum { INI_FILE_LIMIT = 1 << 20 };

typedef struct {
	char *section, *key; /* in lower case */
	char *value;         /* less any quotes round the whole of it */
	char *literal;       /* as it was written */
	Place place;         /* borrows the source's name */
} IniEntry;

typedef struct {
	IniEntry *entries;
	int count;
} IniFile;

/* Reports each faulty line, and returns all the others. */
IniFile inifile_read(const Source *source, Diags *diags);
void inifile_free(IniFile *file);

/* The text with `key` set, or removed if `value` is NULL. Every other line stays as it is. */
char *inifile_set(const char *text, const char *section, const char *key, const char *value);

#endif
