#include "shell/games.h"

#include "run/run.h"

#define GAMES(X) X(iteration) X(cubes) X(influence) X(morpheus)

#define DECLARE(name) extern const Game name##_game;
#define LIST(name) &name##_game,

GAMES(DECLARE)
const Game *const games[] = {GAMES(LIST) & run_game, NULL};
const int game_count = COUNT(games) - 2;

static const Game *by_content(const Source *source)
{
	char *text = source_text(source, DIAGS_IGNORED);
	const Game *game = NULL;
	for (int i = 0; i < game_count && !game; i++)
		if (games[i]->recognize && games[i]->recognize(source, text))
			game = games[i];
	free(text);
	return game;
}

const Game *games_detect(const Home *home, const char *path, Diags *diags)
{
	if (!home_may_read(home, path, diags))
		return NULL;
	bool folder = path_is_folder(path);
	const Game *named = NULL;
	for (int i = 0; i < game_count && !named; i++)
		if (game_has_extension(games[i], path))
			named = games[i];
	for (int i = 0; i < game_count && !named; i++)
		if (folder && game_opens_folders(games[i]))
			named = games[i];
	if (run_game.recognize(&(Source){.name = (char *)path}, NULL))
		return &run_game;
	/* Anything at all gets saved as .txt, so that extension only breaks a tie. */
	if (named && (folder || !path_exists(path) || !str_among(path_extension(path), ".txt")))
		return named;

	Source source;
	if (!source_read(&source, path, diags))
		return NULL;
	const Game *game = by_content(&source);
	source_free(&source);
	if (!game && !named)
		diag_error(diags, (Place){.file = path},
			   "no game knows this kind of file; parlor(6) lists their extensions");
	return game ? game : named;
}
