#include "engine/twist.h"

#include <string.h>

#include "base/nearest.h"
#include "base/str.h"

int twist_find(const Twist *twists, const char *name)
{
	for (int i = 0; twists && twists[i].name; i++)
		if (str_equal(twists[i].name, name))
			return i;
	return -1;
}

static bool refuse(const Twist *twists, const char *name, Diags *diags)
{
	Nearest nearest = {.word = name};
	for (; twists && twists->name; twists++)
		nearest_offer(&nearest, twists->name);
	diags->newer = true;
	return diag_usage(diags, "this game has no twist \"%s\"; %s", name,
			  nearest_advice(&nearest, "its manual lists them"));
}

bool twists_read(const Twist *twists, const Params *params, unsigned *on, Diags *diags)
{
	char *list = mem_string(params_get(params, OPTION_TWISTS));
	bool known = true;
	*on = 0;
	for (char *rest = list, *name; known && (name = strsep(&rest, ", "));) {
		int index = twist_find(twists, str_lower(name));
		*on |= index < 0 ? 0 : 1U << index;
		known = index >= 0 || !*name || refuse(twists, name, diags);
	}
	free(list);
	return known;
}

void twist_turn_on(Params *params, const char *name)
{
	const char *others = params_get(params, OPTION_TWISTS);
	char *list = mem_format("%s%s%s", others ? others : "", others ? "," : "", name);
	params_set(params, OPTION_TWISTS, list);
	free(list);
}
