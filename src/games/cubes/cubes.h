/* What cubes.c puts into the game's table, and the screens that open one another. */
#ifndef CUBES_CUBES_H
#define CUBES_CUBES_H

#include "engine/catalog.h"
#include "engine/encounter.h"
#include "engine/play/plain_command.h"
#include "engine/play/play.h"
#include "games/cubes/format/format.h"

/* These are described in the Game table. A file of several puzzles opens as an atlas. */
OpenFn puzzle_catalog_open;
bool puzzle_catalog_list(Catalog *catalog, const char *path);
void puzzle_catalog_list_extras(Catalog *catalog);
void puzzle_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
Entry puzzle_catalog_sequel(App *app, const Journal *won);
void puzzle_catalog_advance(App *app, const Game *game, const Journal *won);
void puzzle_check_path(const char *path, const Params *params, Diags *diags);
bool puzzle_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			  Diags *diags);
bool puzzle_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags);
extern const Encounter puzzle_encounter;
extern const View puzzle_view;
extern const KeyTable keys_helper, keys_atlas;

/* Takes the puzzle over. If it has no cubes, the helper asks the player to describe one. */
void helper_open(App *app, Puzzle puzzle);
/* Under --plain the helper is a game that is not saved, with commands that change its puzzle. */
MakeFn puzzle_plain_helper;
extern const PlainCommand puzzle_plain_commands[];

/* Takes over the collection, which is what the entry's file holds, and must not be empty. */
void atlas_open(App *app, const Game *game, const Entry *entry, Collection collection);
/* Whether an atlas is among the screens, so that a win leads back to it. */
bool atlas_is_open(const Ui *ui);
/* The entry for one puzzle of the file at `path`. Its source is that puzzle's text alone. */
Entry atlas_entry(const Home *home, const char *path, const Collection *collection, int site);

#endif
