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

/* The same bits, passing over any name that is unknown. */
unsigned twists_named(const Twist *twists, const Params *params);
/* The reverse: names just those in the set-up, in the order of the list. */
void twists_write(const Twist *twists, unsigned on, Params *params);

/*
 * Each set of twists has its own save and records. As a new string, the key of the same content
 * with those twists, whichever `key` had; or NULL if `key` is.
 */
char *twists_key(const Twist *twists, unsigned on, const char *key);

/* Adds that one to the set-up. */
void twist_turn_on(Params *params, const char *name);

#endif
