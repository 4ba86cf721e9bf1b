/* A level's links as a player thinks of them: circuits, each with a letter, and what works what. */
#ifndef ITERATION_RULES_WIRING_H
#define ITERATION_RULES_WIRING_H

#include "games/iteration/rules/level.h"

/* None is a glyph of the ASCII map, nor the t and y that name a terminal and a machine. */
#define CIRCUIT_LETTERS "abcdefghjkmnpqrsuwz"

typedef struct {
	int circuit; /* NOWHERE for a device with no links */
	/* The device at the head of its chain of links, or NOWHERE if the chain is a ring. */
	int source;
	bool inverse; /* it is on while the source is off */
	int delay;    /* in ticks, behind the source */
} Wire;

/* Owns its arrays. Circuits are numbered in the order of their first doors. */
typedef struct {
	Wire *wires; /* for each device */
	int *firsts; /* for each circuit, its first device */
	int count;   /* of circuits */
} Wiring;

Wiring wiring_trace(const Level *level);
void wiring_free(Wiring *wiring);

static inline char wiring_letter(int circuit)
{
	return CIRCUIT_LETTERS[circuit % (int)(sizeof CIRCUIT_LETTERS - 1)];
}

/* As a new string: "lever a", or "a lever" for one with no links. */
char *wiring_name(const Wiring *wiring, const Level *level, int device);

#endif
