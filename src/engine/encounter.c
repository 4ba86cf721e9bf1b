#include "engine/encounter.h"

#include <limits.h>

#include "engine/game.h"

const Encounter *encounter_at(int index)
{
	for (const Game *const *game = games; *game; game++)
		if ((*game)->encounter && index-- == 0)
			return (*game)->encounter;
	return NULL;
}

const Encounter *encounter_of(const char *game)
{
	const Encounter *encounter;
	for (int i = 0; (encounter = encounter_at(i)) && !str_equal(encounter->game, game); i++)
		continue;
	return encounter;
}

int encounter_term(const Params *terms, const char *name)
{
	const char *value = params_get(terms, name);
	int number = 0;
	if (value)
		str_to_int(value, INT_MIN / 2, INT_MAX / 2, &number);
	return number;
}

void challenge_free(Challenge *challenge)
{
	free(challenge->title);
	free(challenge->goal);
	source_free(&challenge->source);
	params_free(&challenge->params);
	free(challenge->line);
	free(challenge->idea);
	*challenge = (Challenge){0};
}
