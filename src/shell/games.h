/* The list of games, and how to tell which one a file belongs to. */
#ifndef SHELL_GAMES_H
#define SHELL_GAMES_H

#include "engine/game.h"

/* How many of `games` have content of their own, which is all but the run. */
extern const int game_count;

/* By the extension, else the content. NULL, with an error, if it is no game's. */
const Game *games_detect(const Home *home, const char *path, Diags *diags);

#endif
