/* parlor solve: the game's own solver, with a time limit and a progress bar. */
#include <limits.h>

#include "base/progress_bar.h"
#include "cli/content.h"

bool cli_solve(const Call *call, Diags *diags)
{
	int seconds = 0;
	params_int(&call->options, "time-limit", 0, INT_MAX, &seconds, diags);
	Work work = {.deadline = seconds ? clock_now() + seconds * 1000L : 0,
		     .watcher = progress_bar_show};

	Source source;
	const Game *game = content_read(call->arguments[0], &source, diags);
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
