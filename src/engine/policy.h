/* What a player is allowed in one game, beyond its rules. */
#ifndef ENGINE_POLICY_H
#define ENGINE_POLICY_H

#include <stdbool.h>

/* {0} is free play: any number of undos, hints and restarts, and the result is recorded. */
typedef struct {
	bool limited; /* there is no restart, and only so many undos and hints are left */
	int undos, hints;
	bool fixed;     /* the set-up and title are the same for everyone, as on a daily board */
	bool uncounted; /* the result is not recorded */
} Policy;

#endif
