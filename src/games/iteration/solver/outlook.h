/*
 * How things stand for the self in control: what the other selves will make of each device at
 * each time, and so the earliest way to every square that it can still reach.
 */
#ifndef ITERATION_SOLVER_OUTLOOK_H
#define ITERATION_SOLVER_OUTLOOK_H

#include "games/iteration/rules/state.h"

/* A rough time is one of this many parts of the horizon. */
enum { OUTLOOK_ERAS = 6 };

/* A square reached, and the stretch of time for which it is safe to stay there. */
typedef struct {
	int square;
	int time, until;
	int from; /* the visit before, or NOWHERE */
	int way;
	bool opens; /* it is a door that must be opened first */
} TileVisit;

/* Hashes of a position, from the most detailed to the least. */
typedef struct {
	/* every change of every device, and every passing of a door, with its time */
	uint64_t exact;
	uint64_t timing; /* the changes, with their times only roughly */
	uint64_t shape;  /* how often each device changes, and which mishaps occur */
	uint64_t reach;  /* which doors and landmarks can be reached */
	int lateness;    /* the sum of the times at which they can */
} Features;

/* Borrows its level. One serves a whole search, and each survey overwrites the last. */
typedef struct {
	const Level *level;
	int horizon;         /* no self goes past the tick before it */
	const char *crosses; /* the symbols of the plates and alarms that a route may cross */
	int (*neighbors)[WAYS];
	bool *drives; /* for each device: some link reads it */
	bool *driven;
	bool *rows;   /* each device at each time */
	int *changes; /* for each device */
	int *latest;  /* for each square, its last visit or NOWHERE */
	TileVisit *visits;
	int visit_count;
	int *active; /* the visits from which a step may still lead somewhere new */
	int active_count;
	Features features;
	int effort; /* that the last survey took */
} Outlook;

/* The latest horizon that the level and the memory allow. */
int outlook_farthest(const Level *level);

Outlook outlook_open(const Level *level, int horizon);
void outlook_close(Outlook *outlook);

/* The history is in play, and not inside a machine. The first visit is where the self stands. */
void outlook_survey(Outlook *outlook, const LevelState *state);

/* The last time at which the self in control can act. */
int outlook_last_moment(const Outlook *outlook, const LevelState *state);

/* Whether there is anything worth doing at the end of a visit. */
bool outlook_is_landmark(const Outlook *outlook, const TileVisit *visit);

/* Writes the moves that lead to a visit, one a tick, and returns how many. */
int outlook_route(const Outlook *outlook, const TileVisit *visit, char *moves);

#endif
