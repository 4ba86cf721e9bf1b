/* parlor solve and parlor generate, which run a game's own solver and generator. */
#include <inttypes.h>
#include <limits.h>

#include "cli/commands.h"
#include "shell/games.h"

bool cli_solve(const Call *call, Diags *diags)
{
	int seconds = 0;
	params_int(&call->options, "time-limit", 0, INT_MAX, &seconds, diags);
	Work work = {.deadline = seconds ? clock_now() + seconds * 1000L : 0,
		     .watcher = progress_bar_show};

	/* A folder has no bytes, and its game reads what is in it. */
	const char *path = call->arguments[0];
	Source source = {.name = path_is_folder(path) ? mem_string(path) : NULL};
	const Game *game = source.name ? games_detect(&(Home){0}, path, diags)
				       : content_read(path, &source, diags);
	if (game && !source.bytes && !game_opens_folders(game)) {
		diag_error(diags, (Place){.file = path}, "this is a folder, not a %s", game->noun);
		game = NULL;
	}
	if (game && !game->solve)
		diag_error(diags, (Place){.file = source.name}, "a %s has no solver", game->noun);
	if (!game || !game->solve || !game_check_twists(game, &call->options, diags)) {
		source_free(&source);
		return false;
	}
	/* Held back, so that the bar and the result don't share a line. */
	char *result;
	size_t size;
	FILE *out = mem_stream(&result, &size);
	bool solved = game->solve(&source, &call->options, &work, out, diags);
	fclose(out);
	progress_bar_clear(&work);
	fwrite(result, 1, size, stdout);
	free(result);
	source_free(&source);
	return solved;
}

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
