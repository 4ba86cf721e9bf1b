/* The reader's first pass: sections, comments, continued lines, and where each line is cut. */
#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "games/morpheus/format/reader.h"

enum { SECTION_NAME_SIZE = 32 };

const char *const dream_sections[SECTIONS] = {
	"META",  "SETTING",  "ORIGIN",  "PARTY", "ENEMIES", "EVENTS",
	"ORDER", "COUNTERS", "ENDINGS", "ITEMS", "TESTS",   "PICTURES",
};

typedef struct {
	DreamReader *reader;
	int section; /* NOTHING before the first, and in an unknown one */
	bool warned; /* that lines in no section are passed over */
	char *end;   /* of the value that a bar would continue, or NULL */
	bool broken; /* a lone bar has asked for a new paragraph */
} Cutter;

static bool is_comment(const char *line)
{
	return *line == '-' || *line == '#' || (line[0] == '/' && line[1] == '/');
}

/* The name between the brackets, if the line holds that and at most a colon or a comment. */
static const char *bracketed(const char *line, char name[SECTION_NAME_SIZE])
{
	if (*line != '[')
		return NULL;
	size_t size = strcspn(line, "]\n");
	if (line[size] != ']' || size > SECTION_NAME_SIZE)
		return NULL;
	const char *rest = line + size + 1;
	rest += strspn(rest, " \t:");
	if (*rest && *rest != '\n' && !is_comment(rest))
		return NULL;
	memcpy(name, line + 1, size - 1);
	name[size - 1] = '\0';
	return str_trim(name);
}

int dream_find_section(const char *line)
{
	char buffer[SECTION_NAME_SIZE];
	const char *name = bracketed(line, buffer);
	for (int i = 0; name && i < SECTIONS; i++)
		if (toupper((unsigned char)*name) == *dream_sections[i] &&
		    strcasecmp(name, dream_sections[i]) == 0)
			return i;
	return name && strcasecmp(name, "EVENT") == 0 ? SECTION_EVENTS : NOTHING;
}

/* Format 1 has fewer sections. */
static int find_section(const Cutter *cutter, const char *line)
{
	int section = dream_find_section(line);
	return section < SECTION_ITEMS || cutter->reader->dream->extended ? section : NOTHING;
}

static bool in_opening(const Cutter *cutter)
{
	return cutter->section != NOTHING && cutter->section <= SECTION_ORIGIN;
}

static void enter_section(Cutter *cutter, const char *line, int section)
{
	DreamReader *reader = cutter->reader;
	if (section != NOTHING && !reader->section_lines[section])
		reader->section_lines[section] = reader->field->number;
	if (section >= SECTION_COUNTERS)
		dream_note_addition(reader, line, "this section");
	*cutter = (Cutter){.reader = reader, .section = section, .warned = true};
}

/* False if the line is no heading. In the opening, "[static]" is just something to show. */
static bool open_section(Cutter *cutter, const char *line)
{
	DreamReader *reader = cutter->reader;
	char buffer[SECTION_NAME_SIZE];
	Nearest nearest = {.word = bracketed(line, buffer)};
	if (!nearest.word)
		return false;
	int section = find_section(cutter, line);
	int known = reader->dream->extended ? SECTIONS : SECTION_ITEMS;
	for (int i = 0; section == NOTHING && i < known; i++)
		nearest_offer(&nearest, dream_sections[i]);
	if (section == NOTHING && !nearest.best && in_opening(cutter))
		return false;

	if (section == NOTHING && dream_find_section(line) != NOTHING)
		dream_warning(reader, line, "this section is passed over; [%s] " NEEDS_FORMAT,
			      nearest.word);
	else if (section == NOTHING)
		dream_warning(reader, line,
			      "there is no section [%s], so its lines are passed over; %s",
			      nearest.word, nearest_advice(&nearest, "parlor-dream(5) lists them"));
	enter_section(cutter, line, section);
	return true;
}

/* Joins a line that starts with a bar to the value above, by moving its text back in place. */
static void continue_value(Cutter *cutter, char *bar)
{
	dream_note_addition(cutter->reader, bar, "continuing a line with |");
	bool picture = cutter->section == SECTION_PICTURES; /* its rows are kept as they are */
	const char *text = picture ? bar + 1 : str_trim(bar + 1);
	size_t size = strlen(text);
	if (size || picture) {
		const DreamField *last = &cutter->reader->fields[cutter->reader->field_count - 1];
		if (cutter->end != last->value)
			*cutter->end++ = cutter->broken || picture ? '\n' : ' ';
		memmove(cutter->end, text, size + 1);
		cutter->end += size;
	}
	cutter->broken = size == 0;
}

static void add(Cutter *cutter, DreamField field)
{
	DreamReader *reader = cutter->reader;
	if (reader->field_count == DREAM_MOST_LINES)
		dream_past_limit(reader, DREAM_MOST_LINES, "lines");
	field.section = (Section)cutter->section;
	PUSH(reader->fields, reader->field_count, field);
	cutter->end = field.value ? field.value + strlen(field.value) : NULL;
	cutter->broken = false;
}

/* Cuts "KEY if condition" at the "if", and returns the condition or NULL. */
static char *cut_condition(char *key)
{
	for (char *at = key; *(at += strcspn(at, " \t")); at++) {
		if (strncasecmp(at + 1, "if", 2) == 0 && strchr(" \t", at[3])) {
			*at = '\0';
			str_trim_end(key);
			return str_trim(at + 3);
		}
	}
	return NULL;
}

static void add_pair(Cutter *cutter, DreamField field, char *text)
{
	DreamReader *reader = cutter->reader;
	if (str_split(text, ':', &field.key, &field.value)) {
		field.condition = cut_condition(str_plain_spaces(field.key));
		add(cutter, field);
		return;
	}
	cutter->end = NULL;
	dream_warning(reader, text,
		      "this line has no colon, so it is passed over; write key : value, or start "
		      "it with | to continue the text above");
}

static void add_id(Cutter *cutter, DreamField field, char *text)
{
	DreamField id = field;
	char *rest = NULL;
	if (!str_split(text, ':', &id.key, &rest))
		id.key = text;
	str_plain_spaces(id.key);
	add(cutter, id);
	if (rest && *rest && !is_comment(rest))
		add_pair(cutter, field, rest);
}

/* Cuts "1 : a 2 : b" before its second number, and returns the rest or NULL. No id has a colon. */
static char *cut_step(char *text)
{
	char *first = strchr(text, ':');
	char *at = first ? strchr(first + 1, ':') : NULL;
	if (!at)
		return NULL;
	while (strchr(" \t", at[-1]))
		at--;
	const char *end = at;
	while (isdigit((unsigned char)at[-1]))
		at--;
	if (at == end || !strchr(" \t", at[-1]))
		return NULL;
	at[-1] = '\0';
	return at;
}

static void add_steps(Cutter *cutter, DreamField field, char *text)
{
	for (int count = 0; text && !cutter->reader->past_limit; count++) {
		if (count == DREAM_MOST_PARTS)
			dream_past_limit(cutter->reader, DREAM_MOST_PARTS, "steps to a line");
		char *rest = cut_step(text);
		add_pair(cutter, field, text);
		text = rest;
	}
}

/* Opens the section of "[ORDER] 1 : a", and returns the rest. In the opening, it is only text. */
static char *after_heading(Cutter *cutter, char *text)
{
	char heading[SECTION_NAME_SIZE + 2];
	size_t size = *text == '[' ? strcspn(text, "]") + 1 : sizeof heading;
	if (size >= sizeof heading || dream_find_section(text) != NOTHING)
		return text;
	snprintf(heading, size + 1, "%s", text);
	if (find_section(cutter, heading) == NOTHING)
		return text;
	if (in_opening(cutter)) {
		dream_warning(cutter->reader, text,
			      "%s is shown as text here; if it opens a section, give it a line of "
			      "its own",
			      heading);
		return text;
	}
	char *rest = str_trim(text + size + strspn(text + size, " \t:"));
	enter_section(cutter, text, dream_find_section(heading));
	return rest;
}

/* What follows "key :" at the start of the text, in any letter case; or NULL. */
static char *value_of(char *text, const char *key)
{
	size_t size = strlen(key);
	if (strncasecmp(text, key, size) != 0)
		return NULL;
	char *colon = str_trim(text + size);
	return *colon == ':' ? str_trim(colon + 1) : NULL;
}

/* Takes FORMAT and INCLUDE from [META]. Any other FORMAT is the writer's own, to be shown. */
static bool take_directive(DreamReader *reader, char *text)
{
	Dream *dream = reader->dream;
	char *name = dream->extended ? value_of(text, "INCLUDE") : NULL;
	if (name && dream->include_count == DREAM_MOST_INCLUDES)
		dream_past_limit(reader, DREAM_MOST_INCLUDES, "includes");
	if (name) {
		dream_note_addition(reader, text, "INCLUDE");
		PUSH(dream->includes, dream->include_count,
		     (Include){name, dream_place(reader, name), false});
		return true;
	}
	const char *format = value_of(text, "FORMAT");
	int version;
	if (!format || strncasecmp(format, "parlor", strlen("parlor")) != 0 ||
	    !str_to_int(str_skip_blanks(format + strlen("parlor")), 2, INT_MAX, &version))
		return false;
	if (version > 2)
		dream_error(reader, format,
			    "this cartridge needs a newer parlor; this one reads formats 1 and 2");
	dream_note_addition(reader, text, "FORMAT");
	dream->extended = true;
	return true;
}

/* If the line is the one that dream_gather put above an included file, the file's path. */
static const char *open_included(Dream *dream, const char *line)
{
	if (!dream->include_count || !str_starts(line, DREAM_FILE_MARK))
		return NULL;
	for (int i = 0; i < dream->include_count; i++) {
		Include *include = &dream->includes[i];
		if (include->gathered || !str_equal(line + strlen(DREAM_FILE_MARK), include->name))
			continue;
		include->gathered = true;
		PUSH(dream->copies.items, dream->copies.count, dream_included_path(dream, include));
		return dream->copies.items[dream->copies.count - 1];
	}
	return NULL;
}

char *dream_included_path(const Dream *dream, const Include *include)
{
	return mem_format("%.*s%s", (int)(path_base(dream->file) - dream->file), dream->file,
			  include->name);
}

static void cut_line(Cutter *cutter, DreamField field, char *text)
{
	DreamReader *reader = cutter->reader;
	/* In the opening, a line with a bar at each end is a drawing, not a continuation. */
	bool drawing = in_opening(cutter) && text[1] && text[strlen(text) - 1] == '|';
	if (is_comment(text)) {
		if (*text != '-')
			dream_note_addition(reader, text, "a comment that starts with # or //");
	} else if (open_section(cutter, text)) {
		return;
	} else if (cutter->section == NOTHING) {
		if (!cutter->warned)
			dream_warning(reader, text,
				      "this is in no section, so it is passed over; put a heading "
				      "such as [META] above it");
		cutter->warned = true;
	} else if (*text == '|' && cutter->end && !drawing) {
		continue_value(cutter, text);
	} else if (cutter->section == SECTION_META && take_directive(reader, text)) {
		cutter->end = NULL;
	} else if (in_opening(cutter)) {
		field.value = text;
		add(cutter, field);
	} else if (*text == '@') {
		add_id(cutter, field, text);
	} else if (cutter->section == SECTION_ORDER) {
		add_steps(cutter, field, text);
	} else {
		add_pair(cutter, field, text);
	}
}

bool dream_cut_fields(DreamReader *reader, const Source *source)
{
	Lines lines;
	if (!lines_open(&lines, source, reader->diags))
		return false;
	reader->dream->text = lines.text;
	const char *file = reader->dream->file;
	Cutter cutter = {.reader = reader, .section = NOTHING};
	for (char *line; !reader->past_limit && (line = lines_next(&lines));) {
		const char *included = open_included(reader->dream, line);
		if (included) {
			file = included;
			lines.number = 0;
			cutter = (Cutter){.reader = reader, .section = NOTHING};
			continue;
		}
		DreamField field = {.file = file, .number = lines.number, .line = line};
		reader->field = &field;
		char *text = after_heading(&cutter, str_trim(line));
		if (*text)
			cut_line(&cutter, field, text);
		reader->field = NULL;
	}
	return !reader->past_limit;
}
