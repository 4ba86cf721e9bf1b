/* What happens at each time if the records play out as they stand, as lines for the player. */
#ifndef ITERATION_RULES_LOG_H
#define ITERATION_RULES_LOG_H

#include "games/iteration/rules/state.h"
#include "games/iteration/rules/wiring.h"

typedef enum {
	EVENT_STEPS_OUT,
	EVENT_VANISHES,
	EVENT_LINGERS,
	EVENT_PULLS,
	EVENT_TRIPS,
	EVENT_OPENS,
	EVENT_SHUTS,
	EVENT_SWAPS, /* one door opens as another of its circuit shuts */
	EVENT_CRITICAL,
	EVENT_INTERRUPTED, /* this and the next are mishaps */
	EVENT_CRUSHED,
} EventKind;

typedef struct {
	EventKind kind;
	int time;
	int self, device; /* either may be NOWHERE */
} LevelEvent;

/* In order of time. A very long game keeps only the events round the present. Free `events`. */
typedef struct {
	LevelEvent *events;
	int count;
} LevelLog;

LevelLog level_log(const LevelState *state, const Wiring *wiring);

/* As a new string, without its time: "B is crushed by door a". */
char *level_event_describe(const LevelEvent *event, const Level *level, const Wiring *wiring);

#endif
