#include "games/cubes/format/jsontext.h"

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"

enum { DEEPEST = 64, KEY_SIZE = 32, NUMBER_SIZE = 400, QUOTED = 20 };

Place jsontext_place(JsonText *json, const char *at)
{
	if (!json->file)
		return (Place){0};
	if (!json->seen) {
		json->seen = json->text;
		json->place = (Place){json->file, 1, 1};
	}
	Place *place = &json->place;
	bool lost_column = false;
	for (; json->seen > at; json->seen--) {
		lost_column = lost_column || json->seen[-1] == '\n';
		place->line -= json->seen[-1] == '\n';
		place->column -= utf8_starts(json->seen[-1]);
	}
	if (lost_column) {
		while (json->seen > json->text && json->seen[-1] != '\n')
			json->seen--;
		place->column = 1;
	}
	for (; json->seen < at; json->seen++) {
		place->line += *json->seen == '\n';
		place->column = *json->seen == '\n' ? 1 : place->column + utf8_starts(*json->seen);
	}
	return *place;
}

/* Past spaces and comments. A comment that never closes is left for the checker to trip on. */
static const char *skip_comments(const char *at)
{
	for (const char *close;;) {
		at = str_skip_blanks(at);
		if (*at == '#' || (*at == '/' && at[1] == '/'))
			at += strcspn(at, "\n");
		else if (*at == '/' && at[1] == '*' && (close = strstr(at + 2, "*/")))
			at = close + 2;
		else
			return at;
	}
}

/* The same, but quicker where there is nothing or only a space. */
static inline const char *skip_blanks(const char *at)
{
	at += *at == ' ';
	bool plain = *at == '"' || *at == ',' || (*at > '/' && *at <= '~');
	return plain ? at : skip_comments(at);
}

static const char *skip_digits(const char *at)
{
	while (*at >= '0' && *at <= '9')
		at++;
	return at;
}

/* Past a number, true, false or null; or `at` itself if there is none. */
static const char *skip_word(const char *at)
{
	static const char *const words[] = {"true", "false", "null"};
	const char *digits = at + (*at == '-');
	const char *end = skip_digits(digits);
	if (end == digits) {
		for (int i = 0; i < COUNT(words); i++)
			if (strncasecmp(at, words[i], strlen(words[i])) == 0)
				return at + strlen(words[i]);
		return at;
	}
	if (*end == '.')
		end = skip_digits(end + 1);
	if (*end == 'e' || *end == 'E') {
		const char *power = end + 1 + (end[1] == '-' || end[1] == '+');
		end = skip_digits(power) > power ? skip_digits(power) : end;
	}
	return end;
}

/* To the closing quote, or to the end of the line if there is none. */
static const char *skip_to_quote(const char *at)
{
	for (at++; *at && *at != '"' && *at != '\n'; at++)
		at += *at == '\\' && at[1] && at[1] != '\n';
	return at;
}

typedef struct {
	JsonText *json;
	Diags *diags;
	int depth;
} Checker;

static const char *refuse(const Checker *checker, const char *at, const char *wanted)
{
	Place place = jsontext_place(checker->json, at);
	size_t size = MIN(utf8_fit(at, QUOTED), MAX(strcspn(at, "\n,:]}"), 1));
	if (!*at)
		diag_error(checker->diags, place,
			   "the file ends where it needs %s; it seems to be cut short", wanted);
	else if (str_starts(at, "/*"))
		diag_error(checker->diags, place, "this comment never ends; close it with */");
	else if (*at == '\'' || str_starts(at, "“") || str_starts(at, "”"))
		diag_error(checker->diags, place, "JSON takes only straight double quotes: \"");
	else
		diag_error(checker->diags, place, "expected %s, but found %.*s", wanted, (int)size,
			   at);
	return NULL;
}

static const char *check_string(const Checker *checker, const char *at)
{
	const char *end = skip_to_quote(at);
	if (*end != '"') {
		diag_error(checker->diags, jsontext_place(checker->json, at),
			   "this string has no closing quote on its line; add one, and write a "
			   "line break as \\n");
		return NULL;
	}
	for (; (at = memchr(at, '\\', (size_t)(end - at))); at += 2) {
		bool coded = at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4;
		if (!coded && !strchr("\"\\/bfnrt", at[1])) {
			diag_error(checker->diags, jsontext_place(checker->json, at),
				   "JSON has no such escape; write a backslash as \\\\");
			return NULL;
		}
	}
	return end + 1;
}

static const char *check_value(Checker *checker, const char *at);

/* Returns where the field's value starts. */
static const char *check_key(const Checker *checker, const char *at)
{
	if (*at != '"')
		return refuse(checker, at, "a field's name in double quotes, or }");
	if (!(at = check_string(checker, at)))
		return NULL;
	at = skip_blanks(at);
	return *at == ':' ? skip_blanks(at + 1) : refuse(checker, at, "a colon");
}

static const char *check_container(Checker *checker, const char *at)
{
	char close = *at == '{' ? '}' : ']';
	if (++checker->depth > DEEPEST) {
		diag_error(checker->diags, jsontext_place(checker->json, at),
			   "brackets are nested more than %d deep", DEEPEST);
		return NULL;
	}
	for (at = skip_blanks(at + 1); *at != close;) {
		if (close == '}' && !(at = check_key(checker, at)))
			return NULL;
		if (!(at = check_value(checker, at)))
			return NULL;
		at = skip_blanks(at);
		if (*at == ',')
			at = skip_blanks(at + 1);
		else if (*at != close)
			return refuse(checker, at, close == '}' ? "a comma or }" : "a comma or ]");
	}
	checker->depth--;
	return at + 1;
}

static const char *check_value(Checker *checker, const char *at)
{
	if (*at == '{' || *at == '[')
		return check_container(checker, at);
	if (*at == '"')
		return check_string(checker, at);
	const char *end = skip_word(at);
	return end > at ? end : refuse(checker, at, "a JSON value, such as 3, \"N\", [ or {");
}

const char *jsontext_open(JsonText *json, Diags *diags)
{
	Checker checker = {json, diags, 0};
	const char *value = skip_blanks(json->text);
	if (!*value) {
		diag_error(diags, jsontext_place(json, value),
			   "the file is empty; it needs a puzzle in { }, or a list of them in [ ]");
		return NULL;
	}
	const char *end = check_value(&checker, value);
	if (end && *(end = skip_blanks(end)) == ',')
		end = skip_blanks(end + 1);
	if (end && *end)
		return refuse(&checker, end, "the end of the file (several puzzles go in one [ ])");
	return end ? value : NULL;
}

const char *jsontext_end(const char *value)
{
	static const bool matters[UCHAR_MAX + 1] = {
		['"'] = true, ['#'] = true, ['/'] = true, ['['] = true,
		[']'] = true, ['{'] = true, ['}'] = true};
	if (*value == '"')
		return skip_to_quote(value) + 1;
	if (*value != '{' && *value != '[')
		return skip_word(value);
	const char *at = value + 1;
	for (int depth = 1; depth > 0;) {
		while (!matters[(unsigned char)*at])
			at++;
		depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
		at = *at == '"'                 ? skip_to_quote(at) + 1
		     : *at == '#' || *at == '/' ? skip_comments(at)
						: at + 1;
	}
	return at;
}

static const char *item_at(const char *at)
{
	at = skip_blanks(at);
	return *at == '}' || *at == ']' ? NULL : at;
}

const char *jsontext_first(const char *container)
{
	return item_at(container + 1);
}

const char *jsontext_next(const char *value)
{
	const char *at = skip_blanks(jsontext_end(value));
	return item_at(at + (*at == ',' || *at == ':'));
}

int jsontext_count(const char *container)
{
	int count = 0;
	for (const char *item = jsontext_first(container); item; item = jsontext_next(item))
		count++;
	return count;
}

char *jsontext_string(const char *value)
{
	size_t size = (size_t)(jsontext_end(value) - value);
	if (*value != '"')
		return mem_copy(value, size);
	json_t *decoded =
		memchr(value, '\\', size) ? json_loadb(value, size, JSON_DECODE_ANY, NULL) : NULL;
	/* What jansson won't take, such as half a surrogate pair, stays as it is spelt. */
	char *text =
		decoded ? mem_string(json_string_value(decoded)) : mem_copy(value + 1, size - 2);
	json_decref(decoded);
	return text;
}

const char *jsontext_word(const char *value, char *word, size_t size)
{
	/* Nearly every word is plain, with nothing to decode or to trim. */
	size_t length = 0;
	for (const char *at = value + 1;
	     *value == '"' && length < size - 1 && *at > '"' && *at <= '~' && *at != '\\'; at++)
		word[length++] = *at;
	word[length] = '\0';
	if ((*value == '"' && value[length + 1] == '"') || *value == '{' || *value == '[')
		return word;
	char *text = jsontext_string(value);
	const char *trimmed = str_trim(text);
	length = strnlen(trimmed, size - 1);
	memcpy(word, trimmed, length);
	word[length] = '\0';
	free(text);
	return word;
}

/*
 * Most of a large file is short decimals. Up to 15 digits and their power of ten are exact as
 * doubles, so one division gives just what strtod would, at a fraction of the cost.
 */
bool jsontext_number(const char *value, double *number)
{
	double digits = 0;
	double scale = 1;
	const char *first = value + (*value == '-');
	const char *at = first;
	for (bool fraction = false; isdigit((unsigned char)*at) || (*at == '.' && !fraction);
	     at++) {
		digits = *at == '.' ? digits : digits * 10 + (*at - '0');
		scale *= fraction ? 10 : 1;
		fraction = fraction || *at == '.';
	}
	if (at > first && at - first <= DBL_DIG && *at != 'e' && *at != 'E') {
		*number = (*value == '-' ? -digits : digits) / scale;
		return true;
	}
	char word[NUMBER_SIZE];
	return str_to_double(jsontext_word(value, word, sizeof word), number);
}

static char *splice(const char *object, const char *from, const char *to, const char *text)
{
	return mem_format("%.*s%s%.*s", (int)(from - object), object, text,
			  (int)(jsontext_end(object) - to), to);
}

/* After the last field, and set off by the same white space as that one. */
static char *append(const char *object, const char *last, const char *key, const char *value)
{
	const char *gap = last ? last : object;
	while (gap > object && isspace((unsigned char)gap[-1]))
		gap--;
	const char *end = last ? jsontext_end(jsontext_next(last)) : object + 1;
	char *field = mem_format("%s%.*s\"%s\": %s", last ? "," : "", last ? (int)(last - gap) : 0,
				 gap, key, value);
	mem_replace(&field, splice(object, end, end, field));
	return field;
}

char *jsontext_set(const char *object, const char *key, const char *value)
{
	const char *last = NULL;
	const char *name = jsontext_first(object);
	for (char word[KEY_SIZE]; name && strcasecmp(jsontext_word(name, word, KEY_SIZE), key) != 0;
	     name = jsontext_next(jsontext_next(name)))
		last = name;
	if (!name)
		return value ? append(object, last, key, value)
			     : splice(object, object, object, "");

	const char *old = jsontext_next(name);
	if (value)
		return splice(object, old, jsontext_end(old), value);
	if (last)
		return splice(object, jsontext_end(jsontext_next(last)), jsontext_end(old), "");
	const char *next = jsontext_next(old);
	return splice(object, name, next ? next : jsontext_end(object) - 1, "");
}

char *jsontext_quote(const char *text)
{
	json_t *string = report_text(text);
	char *quoted = json_dumps(string, JSON_ENCODE_ANY);
	json_decref(string);
	return quoted;
}
