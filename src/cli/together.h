/* The commands that lead to other people: lobby, join, watch, and a game with --table. */
#ifndef CLI_TOGETHER_H
#define CLI_TOGETHER_H

#include "cli/plain/plain.h"

/* Whether the call is one of those. */
bool together_is_asked(const Call *call);

/*
 * Pushes the screens for such a call; or, given a `console`, sees it through as lines of text.
 * `game` and `entry` are what a new table is to play.
 */
bool together_start(Shell *shell, const Call *call, Console *console, const Game *game,
		    const Entry *entry, Diags *diags);

#endif
