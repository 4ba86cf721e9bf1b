#include "games/influence/format/sheet.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
#include "games/influence/rules/hexmap.h"

#define SEPARATORS ",;\t|"
#define DIGITS "0123456789"

typedef struct {
	char separator;
	bool wrapped; /* each whole line is quoted, as after a round trip with another separator */
	int margin;   /* empty columns to the left of the table */
} SheetLayout;

/* Also takes off the ="..." and the leading ' that keep a spreadsheet's hands off a field. */
static char *unquote(char *text)
{
	for (;;) {
		text = str_trim(text);
		size_t size = strlen(text);
		if (size >= 2 && strchr("\"'", *text) && text[size - 1] == *text)
			text[size - 1] = '\0';
		else if (*text != '\'' && !str_starts(text, "=\""))
			return text;
		text++;
	}
}

/* Cuts off the next field, and leaves *rest NULL after the last. */
static char *cut_field(char **rest, char separator)
{
	char *start = *rest;
	char *end = start;
	for (bool quoted = false; *end && (quoted || *end != separator); end++)
		quoted ^= *end == '"';
	*rest = *end ? end + 1 : NULL;
	*end = '\0';
	return start;
}

/* Keeps one field more than any map may have, for the reader to complain of. */
static SheetRow split(char *line, int number, SheetLayout layout)
{
	SheetRow row = {.line = number};
	char *rest = layout.wrapped ? unquote(line) : line;
	int column = utf8_column(line, rest);
	for (int at = 0, gap = 0; rest && row.count <= MOST_SIDE; at++) {
		char *field = cut_field(&rest, layout.separator);
		int next = column + utf8_column(field, field + strlen(field));
		const char *text = unquote(field);
		if (*text) {
			for (; gap > 0 && row.count < MOST_SIDE; gap--)
				PUSH(row.fields, row.count, (SheetField){"", column});
			PUSH(row.fields, row.count, (SheetField){text, column});
		} else {
			gap += at >= layout.margin;
		}
		column = next;
	}
	return row;
}

/* A header starts with two numbers. Whatever stands above it is a title. */
static bool starts_table(const char *line, SheetLayout *layout)
{
	const char *first = line + strspn(line, SEPARATORS " \"'=\u00a0");
	const char *end = first + strspn(first, DIGITS ":/+.-");
	const char *separator = end + strspn(end, " \"'\u00a0");
	if (end == first || !*separator || !strchr(SEPARATORS, *separator))
		return false;
	const char *second = separator + 1 + strspn(separator + 1, " \t\"'=-\u00a0");
	*layout = (SheetLayout){.separator = *separator,
				.wrapped = *line == '"' && strchr(line + 1, '"') > separator};
	for (const char *at = line; at < first; at++)
		layout->margin += *at == *separator;
	return isdigit((unsigned char)*second);
}

/* True even of a mistyped cell, or of a 4/35 that a spreadsheet has turned into Apr-35. */
static bool could_be_cell(const char *text)
{
	if (fnmatch("[A-Za-z][A-Za-z][A-Za-z]-*", text, 0) == 0)
		text = strchr(text, '-');
	bool signs_and_digits = !text[strspn(text, DIGITS ":/+-=\",;")];
	return isdigit((unsigned char)*text) || (signs_and_digits && strpbrk(text, DIGITS));
}

/* A note is a row with words in it, and with nothing that could be a cell. */
static bool is_note(const SheetRow *row)
{
	bool words = false;
	for (int i = 0; i < row->count; i++) {
		if (could_be_cell(row->fields[i].text))
			return false;
		words = words || strlen(row->fields[i].text) > 2;
	}
	return words;
}

/* A spreadsheet's #VALUE!, or the #### of a narrow column, is a spoilt cell and no comment. */
static bool is_comment(const char *line)
{
	const char *rest = line + strspn(line, "#");
	bool narrow =
		rest - line >= 3 && *rest && strchr(SEPARATORS, *rest) && strpbrk(rest, DIGITS);
	return *line == '#' && !isupper((unsigned char)line[1]) && !narrow;
}

static bool take_comment(Sheet *sheet, char *line)
{
	char *key, *value;
	line += strspn(line, " \t\"");
	if (!is_comment(line))
		return false;
	if (str_split(line + 1, ':', &key, &value) && str_among(key, "dialect")) {
		value[strcspn(value, SEPARATORS "\"")] = '\0';
		sheet->dialect = value;
	}
	return true;
}

/* lines_next trims tabs away, so this looks first whether the line is blank or an empty row. */
static char *next_row(Lines *lines, char separator, bool *blank)
{
	const char *rest = lines->rest ? lines->rest : "";
	bool parted = memchr(rest, separator, strcspn(rest, "\n")) != NULL;
	char *line = lines_next(lines);
	*blank = line && !*line && !parted;
	return line;
}

static bool read_rows(Sheet *sheet, SheetLayout layout, Diags *diags)
{
	Lines *lines = &sheet->lines;
	int first_note = 0;
	bool blank;
	for (char *line; (line = next_row(lines, layout.separator, &blank));) {
		if (take_comment(sheet, line))
			continue;
		SheetRow row = split(line, lines->number, layout);
		row.above = sheet->gaps;
		if (!row.count) {
			++*(blank ? &sheet->gaps.blank : &sheet->gaps.empty);
			continue;
		}
		if (!sheet->count && is_note(&row)) {
			free(row.fields);
			continue;
		}
		PUSH(sheet->rows, sheet->count, row);
		if (!is_note(&row))
			first_note = sheet->count;
		if (sheet->count > 2 * MOST_SIDE)
			return diag_error(diags, sheet_place(sheet, &row, 0),
					  "there are too many rows; the limit is %d", MOST_SIDE);
	}
	while (sheet->count > first_note)
		free(sheet->rows[--sheet->count].fields);
	return true;
}

bool sheet_open(Sheet *sheet, const Source *source, Diags *diags)
{
	*sheet = (Sheet){0};
	if (!lines_open(&sheet->lines, source, diags))
		return false;
	SheetLayout layout;
	for (char *line; (line = lines_next(&sheet->lines));) {
		if (!take_comment(sheet, line) && starts_table(line, &layout)) {
			sheet->header = split(line, sheet->lines.number, layout);
			return read_rows(sheet, layout, diags);
		}
	}
	return diag_error(diags, (Place){source->name, 1, 1},
			  "there is no header; a map starts with width,height,teams, as in 7,5,2");
}

void sheet_close(Sheet *sheet)
{
	for (int i = 0; i < sheet->count; i++)
		free(sheet->rows[i].fields);
	free(sheet->rows);
	free(sheet->header.fields);
	lines_close(&sheet->lines);
}

Place sheet_place(const Sheet *sheet, const SheetRow *row, int field)
{
	return (Place){sheet->lines.file, row->line,
		       field < row->count ? row->fields[field].column : 1};
}
