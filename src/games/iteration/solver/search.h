/* What the level solver's searches share: a budget, and a table of what has been seen. */
#ifndef ITERATION_SOLVER_SEARCH_H
#define ITERATION_SOLVER_SEARCH_H

#include <stdint.h>

#include "base/work.h"

/* No one search holds more than this, however long it may run. */
enum { SEARCH_MOST_BYTES = 160 << 20 };

/* Counted in work, so that a search ends the same way on every machine. A unit is a few ns. */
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

static inline size_t effort_most_bytes(const Effort *effort)
{
	return effort->work->most_bytes ? effort->work->most_bytes : SEARCH_MOST_BYTES;
}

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

static inline size_t seen_bytes(const SeenTable *table)
{
	return table->capacity * sizeof(Seen);
}

#endif
