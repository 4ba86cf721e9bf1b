/*
 * A map's CSV as a table of fields, rid of whatever a spreadsheet or a person put round it: a
 * title, a sep= line, a margin, quotes, padding, comments and notes.
 */
#ifndef INFLUENCE_FORMAT_SHEET_H
#define INFLUENCE_FORMAT_SHEET_H

#include "base/source.h"

typedef struct {
	const char *text; /* trimmed and unquoted */
	int column;
} SheetField;

/* A line with nothing on it is blank; one with nothing but separators is empty. */
typedef struct {
	int blank, empty;
} SheetGaps;

typedef struct {
	SheetField *fields; /* up to the last that holds something */
	int count;
	int line;
	SheetGaps above; /* all that lie between it and the header */
} SheetRow;

/* Owns everything in it, but for the file's name. */
typedef struct {
	Lines lines;
	SheetRow header;
	SheetRow *rows; /* those that hold something */
	int count;
	SheetGaps gaps;      /* all that follow the header */
	const char *dialect; /* from a "# dialect:" comment, or NULL */
} Sheet;

/* False, with an error, if there is no header or far too much. Close it either way. */
bool sheet_open(Sheet *sheet, const Source *source, Diags *diags);
void sheet_close(Sheet *sheet);

Place sheet_place(const Sheet *sheet, const SheetRow *row, int field);

#endif
