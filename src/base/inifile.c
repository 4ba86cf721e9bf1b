#include "base/inifile.h"

#include <ini.h>
#include <string.h>
#include <strings.h>

#include "base/str.h"

typedef struct {
	Lines lines;
	Place place;
	IniFile file;
	Diags *diags;
	bool unclaimed; /* the last line was neither blank nor a section, and gave no entry */
} IniReader;

static void report_unclaimed(IniReader *reader)
{
	if (reader->unclaimed)
		diag_error(reader->diags, reader->place,
			   "expected [section], key = value, or a comment that starts with #");
	reader->unclaimed = false;
}

/* Stands in for fgets. inih reports only the first faulty line, so we watch for the others. */
static char *feed_line(char *buffer, int size, void *stream)
{
	IniReader *reader = stream;
	report_unclaimed(reader);
	char *line = lines_next(&reader->lines);
	if (!line)
		return NULL;
	/* A theme may use a no-break space as a glyph two columns wide, so each becomes two. */
	line = str_replace_no_breaks(str_trim(line), 2);
	reader->place = lines_place(&reader->lines, line);

	bool skipped = !*line || *line == '#' || *line == ';';
	if (!skipped && strlen(line) > INI_LINE_LIMIT)
		skipped = !diag_error(reader->diags, reader->place,
				      "the line is over the limit of %d bytes", INI_LINE_LIMIT);
	reader->unclaimed = !skipped && !(*line == '[' && strchr(line, ']'));
	snprintf(buffer, (size_t)size, "%s", skipped ? "" : line);
	return buffer;
}

static char *unquoted(const char *text)
{
	size_t size = strlen(text);
	bool quoted =
		size >= 2 && strchr("\"'", *text) && strchr(text + 1, *text) == text + size - 1;
	return quoted ? mem_copy(text + 1, size - 2) : mem_string(text);
}

/* inih has trimmed the key and the value, but not the inside of the section's brackets. */
static int take_entry(void *user, const char *section, const char *key, const char *value)
{
	IniReader *reader = user;
	reader->unclaimed = false;
	PUSH(reader->file.entries, reader->file.count,
	     (IniEntry){str_lower(str_trimmed(section)), str_lower(mem_string(key)),
			unquoted(value), mem_string(value), reader->place});
	return 1;
}

IniFile inifile_read(const Source *source, Diags *diags)
{
	IniReader reader = {.diags = diags};
	if (source->size > INI_FILE_LIMIT)
		diag_error(diags, (Place){source->name, 1, 1},
			   "the file is over the limit of %d MiB for settings and themes",
			   INI_FILE_LIMIT >> 20);
	else if (lines_open(&reader.lines, source, diags))
		ini_parse_stream(feed_line, &reader, take_entry, &reader);
	lines_close(&reader.lines);
	return reader.file;
}

void inifile_free(IniFile *file)
{
	for (int i = 0; i < file->count; i++) {
		free(file->entries[i].section);
		free(file->entries[i].key);
		free(file->entries[i].value);
		free(file->entries[i].literal);
	}
	free(file->entries);
	*file = (IniFile){0};
}

/* Where a comment follows the value, from the blanks before it; else the line's end. */
static const char *trailing_comment(const char *line)
{
	const char *end = line + strcspn(line, "\n");
	for (const char *at = line + strcspn(line, "=:\n"); at < end; at++) {
		const char *mark = at + strspn(at, " \t");
		if (mark > at && (*mark == ';' || (str_starts(mark, "# ") && at[-1] != '=')))
			return at;
	}
	return end;
}

static const char *find_line(const char *text, int number)
{
	while (--number > 0 && *text) {
		text += strcspn(text, "\n");
		text += *text == '\n';
	}
	return text;
}

char *inifile_set(const char *text, const char *section, const char *key, const char *value)
{
	Source source = source_from("", text, strlen(text));
	IniFile file = inifile_read(&source, DIAGS_IGNORED);
	int section_line = 0;
	int key_line = 0;
	for (int i = 0; i < file.count; i++) {
		if (strcasecmp(file.entries[i].section, section) != 0)
			continue;
		section_line = file.entries[i].place.line;
		if (strcasecmp(file.entries[i].key, key) == 0)
			key_line = section_line;
	}
	inifile_free(&file);
	source_free(&source);

	if (key_line) {
		const char *line = find_line(text, key_line);
		if (value)
			return mem_format("%.*s%s = %s%s",
					  (int)(line - text + (long)strspn(line, " \t")), text, key,
					  value, trailing_comment(line));
		/* An earlier line for the same key would now count, so look again. */
		char *rest = mem_format("%.*s%s", (int)(line - text), text, find_line(line, 2));
		mem_replace(&rest, inifile_set(rest, section, key, NULL));
		return rest;
	}
	if (!value)
		return mem_string(text);

	const char *cut = section_line ? find_line(text, section_line + 1) : text + strlen(text);
	const char *ending = cut > text && cut[-1] != '\n' ? "\n" : "";
	if (section_line)
		return mem_format("%.*s%s%s = %s\n%s", (int)(cut - text), text, ending, key, value,
				  cut);
	return mem_format("%s%s%s[%s]\n%s = %s\n", text, ending, *text ? "\n" : "", section, key,
			  value);
}
