/* What morpheus.c puts into the game's table. */
#ifndef GAMES_MORPHEUS_MORPHEUS_H
#define GAMES_MORPHEUS_MORPHEUS_H

#include "engine/catalog.h"
#include "engine/command.h"
#include "engine/encounter.h"
#include "engine/play/plain_command.h"
#include "engine/play/play.h"
#include "games/morpheus/rules/dream.h"

/* What the browser says of each cartridge, and which of its endings the player has found. */
bool dream_catalog_list(Catalog *catalog, const char *path);

/* `key` is the cartridge's in the records, or NULL for a trial, which has found nothing. */
bool dream_catalog_has_found(const App *app, const Game *game, const char *key, const Card *ending);

/* What Morpheus does on the command line. The Game's `check`. */
void dream_check_path(const char *path, const Params *params, Diags *diags);

CommandFn dream_show_command, dream_playtest_command;

/* A dream: one creature or stranger from cartridges/run/, met with the run's own hp. */
extern const Encounter dream_encounter;

/* The screen on which a dream is played. */
extern const View dream_view;

/* A story's own words under --plain. */
extern const PlainCommand dream_plain_commands[];

/* Places in a dream to come back to. */
extern const KeyTable keys_bookmarks;

/* In the first free slot. If there is none, the list opens to choose one. */
void bookmarks_add(Play *play);
void bookmarks_open(Play *play);

/*
 * Editing a dream. The writing is done in the writer's own editor; this screen is what they come
 * back to, with the faults found and the events to play from.
 */
extern const KeyTable keys_dream_editor;

/* A new path gets a commented starter. */
OpenFn dream_editor_open;

#endif
