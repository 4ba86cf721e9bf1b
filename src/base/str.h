/* Strings, and taking lines of text apart. What splits or trims does so in place. */
#ifndef BASE_STR_H
#define BASE_STR_H

#include <stdbool.h>
#include <stddef.h>

/*
 * Makes each no-break space one or two ordinary ones, and returns `text`. It is for the parts of a
 * file that are syntax: in a title or a story, the writer meant it.
 */
char *str_replace_no_breaks(char *text, int spaces);

static inline char *str_plain_spaces(char *text)
{
	return str_replace_no_breaks(text, 1);
}

/* Past any spaces, tabs, line ends and no-break spaces. */
const char *str_skip_blanks(const char *text);

/* Without the spaces, tabs and no-break spaces at the end, or at both ends. */
char *str_trim_end(char *text);
char *str_trim(char *text);

/* The same, as a new string. */
char *str_trimmed(const char *text);

/* Cuts "key : value" at the first `separator`, and trims both. False if there is none. */
bool str_split(char *line, char separator, char **key, char **value);

/* Copies the next word of *text, cut to `size`, and moves past it. False at the end. */
bool str_word(const char **text, char *word, size_t size);

/* The position of `word` among the space-separated `words`, in any letter case, or -1. */
int str_index(const char *word, const char *words);
bool str_among(const char *word, const char *words);

bool str_equal(const char *a, const char *b); /* NULL equals only NULL */
bool str_starts(const char *text, const char *prefix);
char *str_lower(char *text);

/* Whether the whole text is a whole number from `low` to `high`, or a finite decimal one. */
bool str_to_int(const char *text, int low, int high, int *number);
bool str_to_double(const char *text, double *number);

/* "" for one, else "s". */
const char *str_plural(long count);

/* A list of strings, which it owns. Starts as {0}. */
typedef struct {
	char **items;
	int count;
} Strings;

void strings_free(Strings *strings);

#endif
