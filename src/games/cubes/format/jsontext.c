/*
 * jsmn knows no comments, so they are blanked in a copy of the value. Nor does it check what comes
 * between its tokens, so that is done afterwards.
 */
#include "games/cubes/format/jsontext.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#define JSMN_STATIC
#define JSMN_PARENT_LINKS
#include <jsmn.h>

#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"

enum { DEEPEST = 64, USUAL_TOKENS = 256, KEY_SIZE = 32, NUMBER_SIZE = 400, QUOTED = 20 };

#define ANY_VALUE "a JSON value, such as 3, \"N\", [ or {"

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

/* Past spaces and comments. A comment that never closes is left to be refused. */
static inline const char *skip_blanks(const char *at)
{
	if (*at == ' ')
		at++;
	/* One space is the usual case, and this test ends it quickly. */
	for (const char *close; *at != '"' && *at != ',' && (*at <= '/' || *at > '~');) {
		at = str_skip_blanks(at);
		if (*at == '#' || (*at == '/' && at[1] == '/'))
			at += strcspn(at, "\n");
		else if (*at == '/' && at[1] == '*' && (close = strstr(at + 2, "*/")))
			at = close + 2;
		else
			break;
	}
	return at;
}

/* To the closing quote, or to the end of the line if there is none. */
static const char *skip_to_quote(const char *at)
{
	for (at++; *at && *at != '"' && *at != '\n'; at++)
		if (*at == '\\' && at[1] && at[1] != '\n')
			at++;
	return at;
}

/*
 * Returns the point just past the value, or else the point where it goes wrong. If `copy` is a copy
 * of the value, the comments in it are blanked.
 */
static const char *find_end(const char *value, char *copy)
{
	static const bool matters[UCHAR_MAX + 1] = {
		['\0'] = true, ['"'] = true, ['#'] = true, ['/'] = true, ['['] = true,
		[']'] = true,  ['{'] = true, ['}'] = true, [0xc2] = true /* a no-break space */};
	if (*value != '{' && *value != '[' && *value != '"')
		return value + strcspn(value, " \t\n,:]}#/\xc2");
	const char *at = value;
	for (int depth = 0; depth > 0 || at == value;) {
		while (!matters[(unsigned char)*at])
			at++;
		int step = (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
		const char *next = step ? at + 1 : *at == '"' ? skip_to_quote(at) : skip_blanks(at);
		if (*at == '"' && *next++ != '"')
			return at + 1;
		if (next == at || (depth += step) > DEEPEST)
			return at;
		if (copy && !step && *at != '"')
			memset(copy + (at - value), ' ', (size_t)(next - at));
		at = next;
	}
	return at;
}

const char *jsontext_end(const char *value)
{
	return find_end(value, NULL);
}

static bool refuse(JsonText *json, const char *at, const char *wanted, Diags *diags)
{
	Place place = jsontext_place(json, at);
	size_t size = MIN(utf8_fit(at, QUOTED), MAX(strcspn(at, "\n,:]}"), 1));
	if (!*at)
		return diag_error(diags, place,
				  "the file ends where it needs %s; it seems to be cut short",
				  wanted);
	if (str_starts(at, "/*"))
		return diag_error(diags, place, "this comment never ends; close it with */");
	if (*at == '\'' || str_starts(at, "“") || str_starts(at, "”"))
		return diag_error(diags, place, "JSON takes only straight double quotes: \"");
	return diag_error(diags, place, "expected %s, but found %.*s", wanted, (int)size, at);
}

/* Says why jsmn stopped there. */
static bool refuse_token(JsonText *json, const char *at, int error, Diags *diags)
{
	const char *why = "brackets are nested more than 64 deep";
	if (*at == '"' && error == JSMN_ERROR_PART) {
		why = "this string has no closing quote on its line; add one, and write a line "
		      "break as \\n";
	} else if (*at == '"') {
		why = "JSON has no such escape; write a backslash as \\\\";
		while (*at != '\\' || strchr("\"\\/bfnrt", at[1]) ||
		       (at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4))
			at += 1 + (*at == '\\');
	} else if (*at != '{' && *at != '[') {
		return refuse(json, at, ANY_VALUE, diags);
	}
	return diag_error(diags, jsontext_place(json, at), "%s", why);
}

static bool is_word(const char *at, size_t size)
{
	if (isdigit((unsigned char)at[*at == '-']))
		return size == 1 || strspn(at, "0123456789+-.eE") >= size;
	char word[KEY_SIZE] = "";
	return str_among(memcpy(word, at, MIN(size, sizeof word - 1)), "true false null");
}

/* Checks a token, and the punctuation after it. `holder` is the array or object that it is in. */
static bool check(JsonText *json, const JsonValue *value, const char *holder, bool is_key,
		  Diags *diags)
{
	const char *at = value->at;
	if (is_key && *at != '"')
		return refuse(json, at, "a field's name in double quotes, or }", diags);
	if (*at == '{' || *at == '[' ? *(at = skip_blanks(at + 1)) == ',' || *at == ':'
				     : *at != '"' && !is_word(at, (size_t)value->size))
		return refuse(json, at, ANY_VALUE, diags);
	if (!holder || value->size < 0) /* the size of one that never closes */
		return true;
	char close = *holder == '{' ? '}' : ']';
	const char *wanted = is_key ? "a colon" : close == '}' ? "a comma or }" : "a comma or ]";
	at = skip_blanks(value->at + value->size);
	if (*at != (is_key ? ':' : ','))
		return (!is_key && *at == close) || refuse(json, at, wanted, diags);
	at = skip_blanks(at + 1);
	return (*at != ',' && *at != ':' && !(is_key && *at == close)) ||
	       refuse(json, at, ANY_VALUE, diags);
}

JsonValue *jsontext_parse(JsonText *json, const char *at, Diags *diags)
{
	size_t size = (size_t)(jsontext_end(at) - at);
	bool commented = memchr(at, '#', size) || memchr(at, '/', size) || memchr(at, 0xc2, size);
	char *copy = commented ? mem_copy(at, size) : NULL;
	if (copy)
		find_end(at, copy);
	jsmn_parser parser;
	jsmn_init(&parser);
	jsmntok_t *tokens = NULL;
	int result = JSMN_ERROR_NOMEM;
	for (unsigned room = USUAL_TOKENS; result == JSMN_ERROR_NOMEM; room *= 2) {
		tokens = mem_resize(tokens, room, sizeof *tokens);
		result = jsmn_parse(&parser, copy ? copy : at, size, tokens, room);
	}

	bool sound = true;
	JsonValue *values = mem_resize(NULL, parser.toknext + 1, sizeof *values);
	for (unsigned i = 0; i < parser.toknext && sound; i++) {
		jsmntok_t *token = &tokens[i];
		int quote = token->type == JSMN_STRING;
		bool is_key = i && tokens[token->parent].type == JSMN_OBJECT;
		/* jsmn puts a field's value inside its key. */
		if (i && tokens[token->parent].type == JSMN_STRING)
			token->parent = tokens[token->parent].parent;
		values[i] =
			(JsonValue){at + token->start - quote,
				    token->end - token->start + 2 * quote, token->size, NULL, NULL};
		sound = check(json, &values[i], i ? values[token->parent].at : NULL, is_key, diags);
	}
	sound = sound && (result > 0 || refuse_token(json, at + parser.pos, result, diags));
	for (int i = result - 1; i > 0 && sound; i--) {
		values[i].next = values[tokens[i].parent].first;
		values[tokens[i].parent].first = &values[i];
	}
	free(tokens);
	free(copy);
	if (!sound)
		free(values);
	return sound ? values : NULL;
}

const char *jsontext_each(JsonText *json, JsonItemFn *take, void *context, Diags *diags)
{
	const char *root = skip_blanks(json->text);
	if (!*root) {
		diag_error(diags, jsontext_place(json, root),
			   "the file is empty; it needs a puzzle in { }, or a list of them in [ ]");
		return NULL;
	}
	bool list = *root == '[';
	const char *at = skip_blanks(root + list);
	for (bool more = !list || *at != ']'; more; more = list && *at != ']') {
		JsonValue *item = jsontext_parse(json, at, diags);
		bool taken = item && (!take || take(context, item, diags));
		at = item ? skip_blanks(at + item->size) : at;
		free(item);
		if (!taken ||
		    (list && *at != ',' && *at != ']' && !refuse(json, at, "a comma or ]", diags)))
			return NULL;
		at = skip_blanks(at + (list && *at == ','));
	}
	at = skip_blanks(at + list);
	at = skip_blanks(at + (*at == ','));
	return !*at || refuse(json, at, "the end of the file (several puzzles go in one [ ])",
			      diags)
		       ? root
		       : NULL;
}

int jsontext_count(const char *text)
{
	int count = 0;
	for (const char *at = skip_blanks(text); *at == '[' || *at == ','; count++) {
		if (*(at = skip_blanks(at + 1)) != '{')
			break;
		at = skip_blanks(jsontext_end(at));
	}
	return count;
}

char *jsontext_string(const char *value)
{
	size_t size = *value == '"' ? strcspn(value + 1, "\"\\") : 0;
	if (size && value[size + 1] == '"')
		return mem_copy(value + 1, size);
	size = (size_t)(jsontext_end(value) - value);
	if (*value != '"')
		return mem_copy(value, size);
	json_t *decoded = json_loadb(value, size, JSON_DECODE_ANY, NULL);
	/* What jansson won't take, such as half a surrogate pair, stays as it is spelt. */
	char *text =
		decoded ? mem_string(json_string_value(decoded)) : mem_copy(value + 1, size - 2);
	json_decref(decoded);
	return text;
}

const char *jsontext_word(const JsonValue *value, char *word, size_t size)
{
	/* Nearly every word is plain, with nothing to decode or to trim. */
	size_t plain = 0;
	for (const char *at = value->at + 1;
	     plain < size - 1 && *at > '"' && *at <= '~' && *at != '\\'; at++)
		word[plain++] = *at;
	word[plain] = '\0';
	if (*value->at == '"' && plain + 2 == (size_t)value->size)
		return word;
	char *text = *value->at == '{' || *value->at == '[' ? NULL : jsontext_string(value->at);
	snprintf(word, size, "%s", text ? str_trim(text) : "");
	free(text);
	return word;
}

bool jsontext_number(const JsonValue *value, double *number)
{
	char word[NUMBER_SIZE];
	if (*value->at == '"')
		return str_to_double(jsontext_word(value, word, sizeof word), number);
	/* Most numbers are one digit, and strtod is slow even on those. */
	char *end = NULL;
	*number = value->size == 1 && isdigit((unsigned char)*value->at) ? *value->at - '0'
									 : strtod(value->at, &end);
	return (!end || end == value->at + value->size) && isfinite(*number);
}

char *jsontext_set(const char *object, const char *key, const char *value)
{
	JsonValue *parsed = jsontext_parse(&(JsonText){0}, object, DIAGS_IGNORED);
	const JsonValue *name = parsed->first;
	const JsonValue *last = NULL;
	for (char word[KEY_SIZE]; name && strcasecmp(jsontext_word(name, word, KEY_SIZE), key) != 0;
	     name = name->next->next)
		last = name;
	const char *end = object + parsed->size;
	const char *from = last ? jsontext_end(last->next->at) : object + 1;
	const char *to = name ? jsontext_end(name->next->at) : from;
	char *text = mem_string(value ? value : "");
	if (name && value) {
		from = name->next->at;
	} else if (name && !last) {
		from = name->at;
		to = name->next->next ? name->next->next->at : end - 1;
	} else if (value) {
		/* A new field goes after the last, set off by the same white space as that one. */
		int gap = 0;
		while (last && isspace((unsigned char)last->at[-gap - 1]))
			gap++;
		mem_replace(&text, mem_format("%s%.*s\"%s\": %s", last ? "," : "", gap,
					      last ? last->at - gap : "", key, value));
	}
	mem_replace(&text, mem_format("%.*s%s%.*s", (int)(from - object), object, text,
				      (int)(end - to), to));
	free(parsed);
	return text;
}

char *jsontext_quote(const char *text)
{
	json_t *string = report_text(text);
	char *quoted = json_dumps(string, JSON_ENCODE_ANY);
	json_decref(string);
	return quoted;
}
