/* parlor generate: a new level, puzzle or map, the same for a seed on every machine. */
#include <inttypes.h>

#include "cli/commands.h"
#include "shell/games.h"

bool cli_generate(const Call *call, Diags *diags)
{
	const Game *game = game_find(call->arguments[0]);
	if (!game || !game->generate)
		return diag_usage(diags, "generate makes a %s, not \"%s\"",
				  call->command->arguments, call->arguments[0]);
	uint64_t seed = clock_seed();
	params_seed(&call->options, &seed, diags);
	if (!params_get(&call->options, "seed"))
		diag_note(diags, (Place){0}, "--seed %" PRIu64 " makes this one again", seed);
	return game->generate(seed, &call->options, &(Work){0}, stdout, diags);
}
