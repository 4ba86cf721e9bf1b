/* A short list of named strings: a command's options, a game's set-up, rebound keys. */
#ifndef BASE_PARAMS_H
#define BASE_PARAMS_H

#include "base/diag.h"

typedef struct {
	char *name, *value;
} Param;

/* Starts as {0}, and owns its strings. */
typedef struct {
	Param *items;
	int count;
} Params;

/* NULL if it is not set. An option that takes no value is "". */
const char *params_get(const Params *params, const char *name);

/* A NULL value removes it. */
void params_set(Params *params, const char *name, const char *value);
void params_set_int(Params *params, const char *name, int value);

/* Sets in `params` everything that `more` has. */
void params_merge(Params *params, const Params *more);
/* Whether `all` has everything that `part` has, with the same values. */
bool params_within(const Params *part, const Params *all);
void params_free(Params *params);

/*
 * These leave the result as it is if the name is not set, and are false, with an error, if its
 * value won't do. params_choice gives the value's position among the space-separated `choices`.
 */
bool params_int(const Params *params, const char *name, int low, int high, int *number,
		Diags *diags);
bool params_choice(const Params *params, const char *name, const char *choices, int *index,
		   Diags *diags);
bool params_seed(const Params *params, uint64_t *seed, Diags *diags);

#endif
