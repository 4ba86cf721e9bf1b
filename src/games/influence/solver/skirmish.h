/* The run's small maps, each drawn round one idea, and the search for a way to win one. */
#ifndef INFLUENCE_SOLVER_SKIRMISH_H
#define INFLUENCE_SOLVER_SKIRMISH_H

#include "base/rng.h"
#include "base/work.h"
#include "games/influence/rules/order.h"

enum { SKIRMISH_IDEAS = 20, HINT_STYLES = 4000 };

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

/*
 * The orders with which the team to move wins the game, against the computer and with these very
 * dice; or none, if no win is found in that many styles of play. After the first of the orders, a
 * win is sure to be found again.
 */
Orders skirmish_find_win(const Battle *battle, uint64_t dice, int styles, const Work *work);

#endif
