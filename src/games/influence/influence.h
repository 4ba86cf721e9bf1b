/* What influence.c puts into the game's table. */
#ifndef GAMES_INFLUENCE_INFLUENCE_H
#define GAMES_INFLUENCE_INFLUENCE_H

#include "base/work.h"
#include "engine/catalog.h"
#include "engine/command.h"
#include "engine/encounter.h"
#include "engine/play/plain_command.h"
#include "engine/play/play.h"

/* What Influence offers in the browser and the menu. Each is the Game's function of that name. */
bool hexmap_catalog_list(Catalog *catalog, const char *path);
void hexmap_catalog_list_extras(Catalog *catalog);
void hexmap_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
OpenFn hexmap_catalog_open;

/* The Game's `generate`. */
bool hexmap_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags);

CommandFn hexmap_arena_command, hexmap_convert_command;

/* False, with an error, if a program in --agents has no command, or --move-time won't do. */
bool hexmap_check_programs(const Params *options, Diags *diags);

/* A skirmish: a small map, for a few rounds. */
extern const Encounter hexmap_encounter;

/* The screen on which a map is played. */
extern const View hexmap_view;
extern const PlainCommand hexmap_plain_commands[];

#endif
