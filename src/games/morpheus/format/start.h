/* Starting a dream elsewhere than at its beginning: for --from, for tests, and inside a run. */
#ifndef MORPHEUS_FORMAT_START_H
#define MORPHEUS_FORMAT_START_H

#include "base/params.h"
#include "games/morpheus/rules/dream.h"

#define OPTION_IN_RUN "in-run"

/* A run gives a counter whose name starts with this to its later dreams. */
#define KEPT_COUNTER "kept_"

/*
 * Reads an event's id and any presets after it: "bridge, lamp, coins=3". Returns NULL, or else
 * what is wrong as a new string. The caller frees start->presets either way.
 */
char *start_read(const Dream *dream, const char *text, Start *start);

/*
 * Sets the dream's start from its set-up. False, with an error, if that won't do.
 *   from   as start_read takes it
 *   with   more presets, of which those that the dream has no name for are passed over
 *   alone  if set, the dream is finished when that event and all that it runs are over
 *   in-run if set, hp stops at the counter most_hp, and hints value things as a run does
 */
bool start_read_params(Dream *dream, const Params *params, Diags *diags);

#endif
