/* Vim's search patterns, translated for PCRE2. The work of matching one row is limited. */
#ifndef ENGINE_EDITOR_VIM_PATTERN_H
#define ENGINE_EDITOR_VIM_PATTERN_H

#include <stdbool.h>

#include "base/geometry.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { PATTERN_GROUPS = 10 };

#define PATTERN_TOO_SLOW "That pattern takes too long to match. Try a simpler one."
#define PATTERN_LACKED                                                                             \
	"That pattern has an item that parlor lacks; parlor-edit(6) lists those it has."

/* Starts as {0}. */
typedef struct {
	char *text; /* as it was typed; NULL if there is none */
	bool any_case;
	pcre2_code *compiled;
} Pattern;

/* Starts as {0}, and goes through one row's matches from left to right. */
typedef struct {
	int start, end;
	struct {
		int start, end;
	} groups[PATTERN_GROUPS];
	bool begun;
	bool gave_up; /* the row took too much work, so there may be further matches */
	int steps;

	/* Optional: whether an item such as \%<3l matches at a place. It is given the "<3l". */
	bool (*is_at)(const void *context, const char *item, Point at);
	const void *context;
	int row;
} PatternMatch;

/* Returns why the text won't do, with the pattern unchanged; or NULL. */
const char *pattern_set(Pattern *pattern, const char *text, bool any_case);
void pattern_free(Pattern *pattern);

/* Finds the next match. Matches don't overlap, and may be empty. */
bool pattern_next(const Pattern *pattern, const char *row, PatternMatch *match);

/* A new string of what comes before the delimiter, or the end. Moves *text past both. */
char *pattern_read(const char **text, char delimiter);

#endif
