/* What morpheus.c puts into the game's table. */
#ifndef MORPHEUS_MORPHEUS_H
#define MORPHEUS_MORPHEUS_H

#include "engine/catalog.h"
#include "engine/encounter.h"
#include "engine/play/plain_command.h"
#include "engine/play/play.h"
#include "games/morpheus/rules/state.h"

extern const Encounter dream_encounter;
extern const View dream_view;
extern const PlainCommand dream_plain_commands[];
extern const KeyTable keys_bookmarks, keys_dream_editor;

CommandFn dream_show_command, dream_playtest_command;
OpenFn dream_editor_open;
void dream_check_path(const char *path, const Params *params, Diags *diags);
bool dream_catalog_list(Catalog *catalog, const char *path);
void cover_draw_sampler(Canvas canvas);

/*
 * Counts the endings that the records have under `key`, and `reached`; either may be NULL. Appends
 * the names of the first `most` to *names.
 */
int dream_endings_found(const Records *records, const char *key, const Dream *dream,
			const Card *reached, int most, char **names);

#endif
