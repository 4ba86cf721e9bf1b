#include "cli/content.h"

#include "base/str.h"
#include "engine/report.h"
#include "shell/games.h"

const Game *content_read(const char *path, Source *source, Diags *diags)
{
	*source = (Source){0};
	const Game *game = games_detect(&(Home){0}, path, diags);
	return game && game_read(game, &(Home){0}, path, source, diags) ? game : NULL;
}

bool content_takes(const Game *game, const char *option, Diags *diags)
{
	bool foreign = false;
	for (int i = 0; games[i] && !game_option(game, option); i++)
		foreign = foreign || game_option(games[i], option);
	if (foreign)
		diag_warning(diags, (Place){0}, "--%s is not an option of %s, and is ignored",
			     option, game->title);
	return !foreign;
}

bool content_play(const Call *call, const Game *game, const Source *source, Match *match,
		  Diags *diags)
{
	for (int i = 0; i < call->options.count; i++)
		content_takes(game, call->options.items[i].name, diags);
	const char *moves = params_get(&call->options, "moves");
	if (!match_start(match, game->rules, source, &call->options, diags))
		return false;
	match_play_by_hand(match);
	return match_play(match, moves ? moves : "", diags);
}

void content_print_json(const Match *match)
{
	json_t *object = json_object();
	match->rules->report(match->state, NO_SEAT, object);
	report_print(object, stdout);
}
