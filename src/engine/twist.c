#include "engine/twist.h"

#include <string.h>

#include "base/mem.h"
#include "base/str.h"

/* In a key, what comes before the names of its twists. */
#define KEY_MARK " +twists="

int twist_find(const Twist *twists, const char *name)
{
	for (int i = 0; twists && twists[i].name; i++)
		if (str_equal(twists[i].name, name))
			return i;
	return -1;
}

static bool refuse(const Twist *twists, const char *name, Diags *diags)
{
	Params all = {0};
	twists_write(twists, ~0U, &all);
	const char *names = params_get(&all, OPTION_TWISTS);
	diags->newer = true;
	diag_usage(diags, "this game has no twist \"%s\"; it has %s", name, names ? names : "none");
	params_free(&all);
	return false;
}

bool twists_read(const Twist *twists, const Params *params, unsigned *on, Diags *diags)
{
	char *list = mem_string(params_get(params, OPTION_TWISTS));
	bool known = true;
	*on = 0;
	for (char *rest = list, *name; (name = strsep(&rest, ", "));) {
		int index = twist_find(twists, str_lower(name));
		*on |= index < 0 ? 0 : 1U << index;
		known = known && (index >= 0 || !*name || refuse(twists, name, diags));
	}
	free(list);
	return known;
}

unsigned twists_named(const Twist *twists, const Params *params)
{
	unsigned on;
	twists_read(twists, params, &on, DIAGS_IGNORED);
	return on;
}

void twists_write(const Twist *twists, unsigned on, Params *params)
{
	params_set(params, OPTION_TWISTS, NULL);
	for (int i = 0; twists && twists[i].name; i++)
		if (on >> i & 1)
			twist_turn_on(params, twists[i].name);
}

char *twists_key(const Twist *twists, unsigned on, const char *key)
{
	if (!key)
		return NULL;
	const char *mark = strstr(key, KEY_MARK);
	Params params = {0};
	twists_write(twists, on, &params);
	const char *names = params_get(&params, OPTION_TWISTS);
	char *twisted = mem_format("%.*s%s%s", (int)(mark ? (size_t)(mark - key) : strlen(key)),
				   key, names ? KEY_MARK : "", names ? names : "");
	params_free(&params);
	return twisted;
}

void twist_turn_on(Params *params, const char *name)
{
	const char *others = params_get(params, OPTION_TWISTS);
	char *list = mem_format("%s%s%s", others ? others : "", others ? "," : "", name);
	params_set(params, OPTION_TWISTS, list);
	free(list);
}
