/*
 * Going through a door, into another game, and coming out. The encounter is a match of its own
 * inside the run's state, and its moves are the run's moves too.
 */
#ifndef RUN_RULES_DOORS_H
#define RUN_RULES_DOORS_H

#include "run/rules/state.h"

/* A move that starts with this is undone together with the move before it. */
#define JOINED_MARK "&"

/* The hp that losing there would cost. */
int doors_stake(const RunState *state, const Site *site);
/* Whether it is a keeper of the last floor, who must be beaten. */
bool doors_is_last(const RunState *state, const Site *site);

/* How many keepers a depth has: the finale's phases on the last floor, and elsewhere 0 or 1. */
int doors_keepers_at(const Descent *descent, int depth);
/* Which phase of the finale a site of this floor is, from 1; or 0. */
static inline int doors_phase(const Site *site)
{
	return site->keeper ? site->keeper->phase : 0;
}

/* The goal, as the relics, the edge and the keeper's rule leave it. It costs a few milliseconds. */
const char *doors_goal(const RunState *state, const Site *site, char text[SENTENCE_SIZE]);
/* The ticks, strikes, troops or STR that items and edge add there; and the most that they may. */
int doors_bonus(const RunState *state, const Site *site);
int doors_most_bonus(const RunState *state, const Site *site);
/* The margin that a wager there must reach, with no hp lost; or NO_WAGER if it takes none. */
enum { NO_WAGER = -1 };
int doors_par(const RunState *state, const Site *site);
/* Whether the encounter in hand, or else the last, was entered with the move "wager". */
static inline bool doors_is_wagered(const RunState *state)
{
	return state->met_count && state->met[state->met_count - 1].wagered;
}

/* False if the content won't load. */
bool doors_enter(RunState *state, const Site *site, bool wager);
/* A move of the encounter's own, or "undo", "hint" or "leave". */
MoveResult doors_move(RunState *state, const char *move, const char **why);

#endif
