/*
 * JSON as people write it, comments and trailing commas included, tokenized by jsmn. Values point
 * into the text, so a fault can be given its line and column, and one field can be rewritten while
 * every other byte stays as its author left it.
 */
#ifndef CUBES_FORMAT_JSONTEXT_H
#define CUBES_FORMAT_JSONTEXT_H

#include "base/diag.h"

/* Set `file` and `text`, which are borrowed. Without a `file`, faults are given no place. */
typedef struct {
	const char *file, *text;
	const char *seen; /* the last point asked about, so that a run of faults costs one pass */
	Place place;      /* and where that is */
} JsonText;

/* An array holds its items in turn, and an object its keys and values in turn. */
typedef struct JsonValue {
	const char *at;
	int size;  /* of its text, quotes and brackets included */
	int count; /* of an array's items */
	const struct JsonValue *first, *next;
} JsonValue;

Place jsontext_place(JsonText *json, const char *at);

/* The value that starts there, in one block to be freed. NULL, with an error, if it isn't JSON. */
JsonValue *jsontext_parse(JsonText *json, const char *at, Diags *diags);

/*
 * Gives `take` each item of a text that is an array, or else its one value, so that a large file
 * needs no tree. `take` may be NULL. Returns where the JSON starts, or NULL on a fault or a
 * refusal.
 */
typedef bool JsonItemFn(void *context, const JsonValue *item, Diags *diags);
const char *jsontext_each(JsonText *json, JsonItemFn *take, void *context, Diags *diags);

/* How many objects a text that is a list of them holds. Quick, as it checks nothing. */
int jsontext_count(const char *text);

/* Just past a value that has been checked. */
const char *jsontext_end(const char *value);

/* A string's text, or a number or a word as it is spelt, as a new string. */
char *jsontext_string(const char *value);

/* The same, trimmed, and cut to fit in `word`. Empty for an array or an object. */
const char *jsontext_word(const JsonValue *value, char *word, size_t size);

/* Whether the value is a finite number, in quotes or not. */
bool jsontext_number(const JsonValue *value, double *number);

/* As a new string, the text of an object with that field set to `value`, or removed if NULL. */
char *jsontext_set(const char *object, const char *key, const char *value);

/* As a new string, any text in quotes. */
char *jsontext_quote(const char *text);

#endif
