/* The run's small maps. Each is drawn round one idea, and filled in from a seed. */
#ifndef INFLUENCE_SOLVER_SKIRMISH_H
#define INFLUENCE_SOLVER_SKIRMISH_H

#include "base/rng.h"
#include "games/influence/rules/lineup.h"

enum { SKIRMISH_IDEAS = 20 };

typedef struct {
	const char *name;
	const char *title;
	const char *rows; /* as skirmish.c describes */
	int rounds;       /* more than usual */
	bool fog;
	bool ally; /* team C is on the player's side */
} SkirmishIdea;

/* The simplest come first. */
extern const SkirmishIdea skirmish_ideas[SKIRMISH_IDEAS];

/* Neutral cells of no set value get up to `roughness`. */
HexMap skirmish_draw(const SkirmishIdea *idea, int roughness, Rng *rng);

#endif
