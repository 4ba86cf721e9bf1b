/* Search patterns: regcomp's basic ones, with the spellings that vim adds. */
#ifndef ENGINE_EDITOR_VIM_PATTERN_H
#define ENGINE_EDITOR_VIM_PATTERN_H

#include <regex.h>
#include <stdbool.h>

enum { PATTERN_GROUPS = 10 };

/* Starts as {0}. */
typedef struct {
	char *text; /* as it was typed; NULL if there is none */
	bool any_case;
	regex_t compiled;
} Pattern;

/* Starts as {0}, and goes through one row's matches from left to right. */
typedef struct {
	int start, end;
	regmatch_t groups[PATTERN_GROUPS]; /* from the start of the row */
	bool begun;
} PatternMatch;

/* Returns why the text won't do, with the pattern unchanged; or NULL. */
const char *pattern_set(Pattern *pattern, const char *text, bool any_case);
void pattern_free(Pattern *pattern);

/* Finds the next match. Matches don't overlap, and may be empty. */
bool pattern_next(const Pattern *pattern, const char *row, PatternMatch *match);

/* A new string of what comes before the delimiter, or the end. Moves *text past both. */
char *pattern_read(const char **text, char delimiter);

#endif
