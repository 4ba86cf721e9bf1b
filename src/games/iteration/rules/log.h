/* What happens at each time if the records play out as they stand, as lines for the player. */
#ifndef ITERATION_RULES_LOG_H
#define ITERATION_RULES_LOG_H

#include "games/iteration/rules/state.h"

/* What becomes of one self. A time is 0 for what never happens. */
typedef struct {
	int stopped_at; /* when it first finds a door shut */
	int resumed_at; /* when it last gets back on its track, if it stays there */
	int died_at;
} Fate;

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

typedef struct {
	LevelEvent *events; /* in order of time; a very long game keeps those round the present */
	int count;
	Fate *fates; /* one for each self */
} LevelLog;

LevelLog level_log(const LevelState *state, const Wiring *wiring);
void level_log_free(LevelLog *log);

/* Without its time: "B is crushed by door a". */
ShortText level_event_describe(const LevelEvent *event, const Level *level, const Wiring *wiring);

/* Prints the events from the time `since`, and the map. From 0, it explains the level first. */
void level_narrate(const LevelState *state, int since, FILE *out);

#endif
