/* What the level solver's searches offer one another. */
#ifndef ITERATION_SOLVER_SEARCH_H
#define ITERATION_SOLVER_SEARCH_H

#include <stdint.h>

#include "games/iteration/rules/state.h"

/* A budget in units of work, each a few ns, so that a search ends the same way on any machine. */
typedef struct {
	Work *work;
	int64_t spent;
	int64_t allowed; /* for the search in hand */
	int64_t total;   /* for all of them, to tell progress by */
	int64_t next_look;
	bool stopped; /* by `work` */
} Effort;

/* False once the allowance is gone, or the work has been stopped. */
bool effort_spend(Effort *effort, int64_t units);

/* Whether a search may hold that many bytes. */
bool effort_holds(const Effort *effort, size_t bytes);

static inline uint64_t search_mix(uint64_t hash, uint64_t value)
{
	hash = (hash ^ value) * 0x9e3779b97f4a7c15 + 1;
	return hash ^ hash >> 29;
}

typedef struct {
	uint64_t hash;
	int count, best; /* the caller's to use; both start as 0 */
} Seen;

/* Things are known by a 64-bit hash alone. Starts as {0}; free `slots`. */
typedef struct {
	Seen *slots;
	size_t capacity, count;
} SeenTable;

/* Finds or adds one. The pointer lasts until the next call. */
Seen *seen_get(SeenTable *table, uint64_t hash);

/*
 * outlook.c: how things stand for the self in control. That is, what the other selves will make of
 * each device at each time, and so the earliest way to every square that it can still reach.
 */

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

/* Borrows its level. It is opened once for a search, and each outlook_survey overwrites it. */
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
	int effort; /* the work that the last survey took */
} Outlook;

/* The latest horizon that the level and the memory allow. */
int outlook_farthest(const Level *level);

Outlook outlook_open(const Level *level, int horizon);
void outlook_close(Outlook *outlook);

/* The game must be in play, and not inside a machine. The first visit is where the self stands. */
void outlook_survey(Outlook *outlook, const LevelState *state);

/* The last time at which the self in control can act. */
int outlook_last_moment(const Outlook *outlook, const LevelState *state);

/* Whether there is anything worth doing at the end of a visit. */
bool outlook_is_landmark(const Outlook *outlook, const TileVisit *visit);

/* Writes the moves that lead to a visit, one a tick, and returns how many. */
int outlook_route(const Outlook *outlook, const TileVisit *visit, char *moves);

/* sweep.c: the exhaustive search, over every way of going on that enters no machine. */
typedef struct {
	char *moves;   /* the shortest such win, to be freed; or NULL */
	bool finished; /* it tried everything, so with no moves there is no such win */
	bool machine;  /* a machine could have been entered */
} Sweep;

/* The game must be still in play, and not inside a machine. */
Sweep sweep_search(const LevelState *from, Effort *effort);

/*
 * travel.c: the search that uses machines. Returns winning moves as a new string; or NULL, though
 * there may still be a win. It looks no later than `horizon`, which must be past every record and
 * within the limit. After a win it spends up to `patience` more on finding a shorter one.
 */
char *travel_search(const LevelState *from, int horizon, int64_t patience, Effort *effort);

/* polish.c. As a new string, moves that also win from there, and are no more than those given. */
char *polish_moves(const LevelState *from, const char *moves, int count, Effort *effort);

#endif
