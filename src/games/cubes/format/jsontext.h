/*
 * JSON read where it lies, comments and trailing commas included. A value is a pointer to its
 * first character, so a fault can be given its line and column, a large file needs no tree, and
 * one field can be rewritten while every other byte stays as its author left it.
 */
#ifndef CUBES_FORMAT_JSONTEXT_H
#define CUBES_FORMAT_JSONTEXT_H

#include "base/diag.h"

/* Borrows both strings. Set those two, and the rest to 0. With no `file`, faults have no place. */
typedef struct {
	const char *file, *text;
	const char *seen; /* the last point asked about, so that a run of faults costs one pass */
	Place place;      /* and where that is */
} JsonText;

Place jsontext_place(JsonText *json, const char *at);

/* The text's one value. NULL, with an error, if it isn't JSON. All below need it to be. */
const char *jsontext_open(JsonText *json, Diags *diags);

/* An array's items in turn, or an object's keys and values in turn; NULL after the last. */
const char *jsontext_first(const char *container);
const char *jsontext_next(const char *value);
int jsontext_count(const char *container);

/* Just past the value. */
const char *jsontext_end(const char *value);

/* A string's text, or a number or a word as it is spelt, as a new string. */
char *jsontext_string(const char *value);

/* The same, trimmed and cut to `size`. Empty for an array or an object. */
const char *jsontext_word(const char *value, char *word, size_t size);

/* Whether the value is a finite number, in quotes or not. */
bool jsontext_number(const char *value, double *number);

/* As a new string, the text of an object with that field set to `value`, or removed if NULL. */
char *jsontext_set(const char *object, const char *key, const char *value);

/* As a new string, any text in quotes. */
char *jsontext_quote(const char *text);

#endif
