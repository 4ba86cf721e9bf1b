/* The run's keys, and the hints that name them. */
#ifndef RUN_VIEW_KEYS_H
#define RUN_VIEW_KEYS_H

#include "run/view/parts.h"

/* The diagonals and the ways to run are each in the order of run_ways. */
enum {
	ACT_DIAGONAL = ACT_OWN,
	ACT_RUN = ACT_DIAGONAL + COMPASS / 2,
	ACT_EXPLORE = ACT_RUN + COMPASS,
	ACT_WAIT,
	ACT_SHUTTER,
	ACT_FLARE,
	ACT_TOOL,
	ACT_NEXT,
	ACT_LOOK,
	ACT_DESCEND,
	ACT_PACK,
	ACT_LOG,
	ACT_SCORES,
	ACT_DAILY,
	ACT_ABANDON,
	ACT_WAGER,
	ACT_MORE,
	ACT_CODEX,
	ACT_BAG = ACT_FRAME, /* among an encounter's keys, so it is no game's number */
};

extern const KeyTable run_keys;

/* Takes a key or a click while the player is on the floor. */
bool run_walking_input(Play *play, RunView *view, const Input *input);
/* The row that was clicked, or NULL. */
const Target *run_target_at(const RunView *view, const Input *input);
/* Makes the move; but if there is a question, only once the player has said yes to it. */
void run_move_if_sure(Play *play, const char *move, const char *question);

/* The way to the wanderer that the accept key would hurt, or -1. On a site, it enters instead. */
int run_way_to_strike(const RunState *state);

/* The hints for what the player can do now. They last until the next call. */
const char *run_keys_hints(const RunState *state, RunView *view);

#endif
