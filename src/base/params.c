#include "base/params.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "base/clock.h"
#include "base/str.h"

static Param *find(const Params *params, const char *name)
{
	for (int i = 0; i < params->count; i++)
		if (strcmp(params->items[i].name, name) == 0)
			return &params->items[i];
	return NULL;
}

const char *params_get(const Params *params, const char *name)
{
	const Param *param = find(params, name);
	return param ? param->value : NULL;
}

void params_set(Params *params, const char *name, const char *value)
{
	Param *param = find(params, name);
	if (param && value) {
		mem_replace(&param->value, mem_string(value));
	} else if (param) {
		free(param->name);
		free(param->value);
		*param = params->items[--params->count];
	} else if (value) {
		PUSH(params->items, params->count, (Param){mem_string(name), mem_string(value)});
	}
}

void params_set_int(Params *params, const char *name, int value)
{
	char text[16];
	snprintf(text, sizeof text, "%d", value);
	params_set(params, name, text);
}

void params_merge(Params *params, const Params *more)
{
	for (int i = 0; i < more->count; i++)
		params_set(params, more->items[i].name, more->items[i].value);
}

bool params_within(const Params *part, const Params *all)
{
	for (int i = 0; i < part->count; i++)
		if (!str_equal(part->items[i].value, params_get(all, part->items[i].name)))
			return false;
	return true;
}

void params_free(Params *params)
{
	for (int i = 0; i < params->count; i++) {
		free(params->items[i].name);
		free(params->items[i].value);
	}
	free(params->items);
	*params = (Params){0};
}

bool params_int(const Params *params, const char *name, int low, int high, int *number,
		Diags *diags)
{
	const char *value = params_get(params, name);
	return !value || str_to_int(value, low, high, number) ||
	       diag_usage(diags, "--%s takes a whole number from %d to %d, not \"%s\"", name, low,
			  high, value);
}

bool params_choice(const Params *params, const char *name, const char *choices, int *index,
		   Diags *diags)
{
	const char *value = params_get(params, name);
	if (!value)
		return true;
	int found = str_index(value, choices);
	if (found < 0)
		return diag_usage(diags, "--%s takes one of: %s; not \"%s\"", name, choices, value);
	*index = found;
	return true;
}

bool params_seed(const Params *params, uint64_t *seed, Diags *diags)
{
	const char *value = params_get(params, "seed");
	if (!value)
		return true;
	char *end;
	errno = 0;
	uint64_t number = strtoull(value, &end, 10);
	if (!isdigit((unsigned char)*value) || *end || errno)
		return diag_usage(
			diags, "--seed takes a whole number from 0 to 2^64 - 1, not \"%s\"", value);
	if (seed_is_reserved(number))
		return diag_usage(diags,
				  "seed %s is kept for dailies and rated races; choose another",
				  value);
	*seed = number;
	return true;
}
