/* Sends many dreamers through a dream, and counts what becomes of them. */
#ifndef MORPHEUS_SOLVER_PLAYTEST_H
#define MORPHEUS_SOLVER_PLAYTEST_H

#include "base/work.h"
#include "games/morpheus/rules/state.h"

/* A run is cut off after this many moves, and ten more for each event and step of the dream. */
enum { PLAYTEST_PATIENCE = 2000, PLAYTEST_PATIENCE_EACH = 10 };

typedef enum { DREAMER_RANDOM, DREAMER_CAREFUL } DreamerKind;

/* The runs that came to one end, and the shortest of them. */
typedef struct {
	int runs;
	uint64_t seed;
	int moves;
} Tally;

typedef struct {
	const Dream *dream; /* borrowed */
	DreamerKind kind;
	int runs;
	int64_t moves;
	Tally finished, dead, endless;
	Tally *endings; /* for each ending, after one for reaching the end of the order */
	Tally *deaths;  /* for each event, after one for dying before any */
	bool *reached;  /* for each event */
} Playtest;

/* The runs have the seeds from `seed` up. */
Playtest playtest_run(const Dream *dream, DreamerKind kind, uint64_t seed, int runs, Work *work);
void playtest_free(Playtest *playtest);

/* As a new string, the moves of the run with that seed, as `replay` takes them. */
char *playtest_moves(const Playtest *playtest, uint64_t seed);

#endif
