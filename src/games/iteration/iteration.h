/* What iteration.c puts into the game's table. */
#ifndef GAMES_ITERATION_ITERATION_H
#define GAMES_ITERATION_ITERATION_H

#include "base/params.h"
#include "base/source.h"
#include "base/work.h"
#include "engine/catalog.h"
#include "engine/encounter.h"
#include "engine/play/play.h"

/* Campaigns as the player meets them: in the browser, and as a story from level to level. */

/* Each is the Game's function of that name. */
bool level_catalog_list(Catalog *catalog, const char *path);
void level_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
OpenFn level_catalog_open;
void level_catalog_advance(App *app, const Game *game, const Journal *won);
Entry level_catalog_sequel(App *app, const Journal *won);
bool level_catalog_open_plain(const App *app, const Game *game, Entry *entry, FILE *out,
			      Diags *diags);

/*
 * What `check`, `solve` and `generate` do for levels, as the Game table takes them. A level, a
 * scene, or a whole campaign by its folder or its outline.
 */
void level_check_path(const char *path, const Params *params, Diags *diags);

bool level_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			 Diags *diags);

bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags);

/* A vault: a small level, against the clock. */
extern const Encounter level_encounter;

/* The screen on which a level is played. */
extern const View level_view;

/* Levels that are made on the spot: their rows in the browser, and the wait while one is made. */

/* Adds a row for each difficulty. */
void fresh_list(Catalog *catalog);

/* If the game was of such a level, the entry for another as hard; else an empty one. */
Entry fresh_sequel(const Journal *won);

#endif
