/* A game of Influence as the engine plays it: a battle, its dice, and what has happened so far. */
#ifndef GAMES_INFLUENCE_RULES_STATE_H
#define GAMES_INFLUENCE_RULES_STATE_H

#include "engine/rules.h"
#include "games/influence/rules/order.h"

typedef struct {
	HexMap map;
	Lineup lineup;
} HexMapContent;

/* What a team held at the end of a round. */
typedef struct {
	int cells, strength;
} Sample;

/* An order that was given, and what came of it. */
typedef struct {
	Order order;
	int team, round;
	Hex from, to; /* of an attack, as they were before it */
	bool taken;
	int caught; /* further cells, by the pincer twist */
	bool ends_turn;
	unsigned saw_from,
		saw_to; /* a bit for each team that saw the order's cell, and its target */
} Event;

typedef struct {
	Battle battle;
	uint64_t seed;
	const HexMap *start; /* borrowed */

	Event *events; /* every one so far */
	int event_count;

	Sample *samples; /* a row of one for each team: at the start, and after each round */
	int sample_count;

	/* An opponent plans its whole turn from `opening`, so a resumed game goes the same way. */
	Battle opening;
	int made; /* orders given since then */
	Orders plan;
	int planned_at;          /* the orders that were given before the plan's first */
	struct Thought *thought; /* the plan in the making, or NULL */
} HexMapState;

/* The latest event; before any, one of no team. */
static inline Event hexmap_state_last(const HexMapState *state)
{
	return state->event_count ? state->events[state->event_count - 1] : (Event){0};
}

/* Whether a seat saw anything of an event. */
bool event_is_seen(const Event *event, int seat);

/* The first event after that seat's last turn, or the first of all. */
int hexmap_state_news(const HexMapState *state, int seat);

/* Whether the computer plays all of that team's rivals, and would resign. */
bool hexmap_state_may_claim(const HexMapState *state, int team);

/* Whether no side has gained ground for many rounds. */
bool hexmap_state_is_stalled(const HexMapState *state);

/* What `agent` would do with the rest of the turn, on dice that are not the game's. */
Orders hexmap_state_advice(const HexMapState *state, Agent agent);

/* "A wins in round 9", "A+C win in round 9", "a draw in round 9": for a game that is over. */
void hexmap_state_verdict(const HexMapState *state, char text[SENTENCE_SIZE]);

/* The table through which the engine plays a map. Its state is a HexMapState, and a seat a team. */
extern const Rules hexmap_rules;

/* The computer in a seat: it plans a whole turn, on a thread if that is slow, and then gives it. */

/* As Rules has it. */
bool computer_choose(void *data, bool wait, char move[MOVE_SIZE]);

/* Drops the plan, and stops any thinking. */
void computer_forget(HexMapState *state);

#endif
