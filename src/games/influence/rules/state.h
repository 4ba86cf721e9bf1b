/* A game of Influence as the engine plays it: a battle, its dice, and what has happened so far. */
#ifndef GAMES_INFLUENCE_RULES_STATE_H
#define GAMES_INFLUENCE_RULES_STATE_H

#include "engine/rules.h"
#include "games/influence/rules/order.h"

typedef struct {
	HexMap map;
	Lineup lineup;
} HexMapContent;

/* An order that was given, and what came of it. */
typedef struct {
	Order order;
	int team, round;
	int target;   /* as order_target has it */
	Hex from, to; /* the order's cell and its target, as they were before it */
	bool taken;
	int caught; /* further cells, by the pincer twist */
	bool ends_turn;
	unsigned saw_from, saw_to; /* a bit for each team that saw its cell, and its target */
} Event;

typedef struct {
	Battle battle;
	uint64_t seed;
	const HexMap *start; /* borrowed */

	Event *events; /* every one so far */
	int event_count;

	Holding *samples; /* what each team in turn held at the start, and after each round */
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
static inline bool event_is_seen(const Event *event, int seat)
{
	return seat == NO_SEAT || (event->saw_from | event->saw_to) >> seat & 1;
}

/* The table through which the engine plays a map. Its state is a HexMapState, and a seat a team. */
extern const Rules hexmap_rules;

/* What the computer decides, in computer.c. */

/* As Rules has it. */
bool computer_choose(void *data, bool wait, char move[MOVE_SIZE]);

/* Drops the plan, and stops any thinking. */
void computer_forget(HexMapState *state);

/* Whether the computer plays all of that team's rivals, and would resign. */
bool hexmap_state_may_claim(const HexMapState *state, int team);

/* Whether no side has gained ground for many rounds. */
bool hexmap_state_is_stalled(const HexMapState *state);

/* What `agent` would do with the rest of the turn, on dice that are not the game's. */
Orders hexmap_state_advice(const HexMapState *state, Agent agent);

/* A game put into words, in words.c. They tell only what a seat may know. */

typedef enum { WORDS_SHORT, WORDS_FULL, WORDS_WITH_PLACES } Wording;

/* "A wins in round 9", "a draw in round 9": for a game that is over. */
void words_for_verdict(const HexMapState *state, char text[SENTENCE_SIZE]);

/* "Attack this 3, right from your 5.", after `lead`. */
void words_for_advice(const Battle *battle, Order order, const char *lead,
		      char text[SENTENCE_SIZE]);

/* "Your 5 attacks B's 4: 75% to take it.", or in short "5 on 4: 75% to take it." */
void words_for_aim(Hex from, Hex to, Wording wording, char text[SENTENCE_SIZE]);

/*
 * "B's 5 took your 2", told to `seat` as `witness` saw it. False, with no words, for what was not
 * seen and for the mere end of a phase.
 */
bool words_for_event(const HexMapState *state, const Event *event, int seat, int witness,
		     Wording wording, char text[SENTENCE_SIZE]);

/* As Rules has them. The narration's mark is a count of events, from 1. */
void hexmap_list_moves(const void *data, MoveFn *take, void *context);
int hexmap_narrate(const void *data, int seat, int told, FILE *out);

#endif
