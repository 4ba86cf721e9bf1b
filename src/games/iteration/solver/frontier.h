/* The queue of travel.c's search: the positions yet to be tried, the newest in kind first. */
#ifndef ITERATION_SOLVER_FRONTIER_H
#define ITERATION_SOLVER_FRONTIER_H

#include "games/iteration/solver/search.h"

enum { FRONTIER_LENSES = 4, FRONTIER_EMPTY = -1 };

/* A binary heap of priorities, each with a position's number in its low half. */
typedef struct {
	uint64_t *items;
	int count;
} Heap;

/* Starts as {0}. */
typedef struct {
	Heap heaps[FRONTIER_LENSES];
	SeenTable kinds;
	int turn;
} Frontier;

/* `kinds` says what kind of position it is through each lens. Of a kind, less late is better. */
void frontier_add(Frontier *frontier, int position, const uint64_t kinds[FRONTIER_LENSES], int cost,
		  int lateness);

/* Each position comes up once for each lens. FRONTIER_EMPTY when there are no more. */
int frontier_take(Frontier *frontier);

size_t frontier_bytes(const Frontier *frontier);
void frontier_free(Frontier *frontier);

#endif
