/*
 * A twist changes one of a game's rules, and is off unless the set-up names it. A save holds those
 * names, so what a released twist does must never change.
 */
#ifndef ENGINE_TWIST_H
#define ENGINE_TWIST_H

#include "base/params.h"

/* In the set-up: their names, with commas between. */
#define OPTION_TWISTS "twists"

/* A list of them ends at one with no name. */
typedef struct {
	const char *name;
	const char *description; /* a clause: "a strike turns the linked cubes backwards" */
} Twist;

/* The place in the list, which may be NULL, of the twist with that name; or -1. */
int twist_find(const Twist *twists, const char *name);

/* Sets a bit in *on for each that the set-up names. False, with an error, if one is unknown. */
bool twists_read(const Twist *twists, const Params *params, unsigned *on, Diags *diags);

/* Adds that one to the set-up. */
void twist_turn_on(Params *params, const char *name);

#endif
