/* What cubes.c puts into the game's table. */
#ifndef GAMES_CUBES_CUBES_H
#define GAMES_CUBES_CUBES_H

#include "base/params.h"
#include "base/source.h"
#include "base/work.h"
#include "engine/catalog.h"
#include "engine/encounter.h"
#include "engine/play/plain_command.h"
#include "engine/play/play.h"
#include "engine/store/journal.h"
#include "games/cubes/rules/puzzle.h"

/* What Cubes offers in the browser and the menu, and which screen each offer opens. */

/* These are as the Game table takes them. A file of several puzzles opens as an atlas. */
OpenFn puzzle_catalog_open;
bool puzzle_catalog_list(Catalog *catalog, const char *path);
void puzzle_catalog_list_extras(Catalog *catalog);
void puzzle_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
Entry puzzle_catalog_sequel(App *app, const Journal *won);
void puzzle_catalog_advance(App *app, const Game *game, const Journal *won);

/* What `check`, `solve` and `generate` do for puzzles, as the Game table takes them. */
void puzzle_check_path(const char *path, const Params *params, Diags *diags);
bool puzzle_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			  Diags *diags);
bool puzzle_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags);

/* A lock: a small puzzle, with only so many strikes. */
extern const Encounter puzzle_encounter;

/* Playing a puzzle: choosing cubes and striking them, against par. */
extern const View puzzle_view;

/* The helper, for a puzzle met in another game: enter what you see, and read what to strike. */
extern const KeyTable keys_helper;

/* Under --plain the helper is a game that is not kept, with words that change its puzzle. */
MakeFn puzzle_plain_helper;
extern const PlainCommand puzzle_plain_commands[];

/* Takes the puzzle over. One with no cubes is asked for: count, type and connections. */
void helper_open(App *app, Puzzle puzzle);

#endif
