/* Following the games that one player plays alone, as they are played. */
#ifndef HOST_FOLLOW_H
#define HOST_FOLLOW_H

#include "engine/game.h"
#include "host/visit.h"

/* Must stay at one address while it follows. */
typedef struct {
	Visit *visit;
	void *context;
	Person person;
	const Game *game;
	Match match;      /* has no state while there is nothing to see */
	const char *veil; /* why not, as a sentence */
	char words[SENTENCE_SIZE];
} Follower;

/* Finds the player of that name among those who are on. */
bool follow_find(Visit *visit, const char *player, Person *person);

/* The stop's activity is filled in here. False, with an error, if they can't be watched. */
bool follow_begin(Follower *follower, Visit *visit, const Person *person, Stop stop, Diags *diags);
void follow_end(Follower *follower);
/* Reads their game as it is now. Returns whether it only goes on from what it was. */
bool follow_refresh(Follower *follower);

#endif
