/* One game's content, ours and the player's, to filter, preview, play and edit. */
#ifndef SHELL_BROWSER_H
#define SHELL_BROWSER_H

#include "engine/game.h"

/*
 * Lists just `folder`, unless that is NULL. `editing` makes the accept key edit rather than play.
 */
void browser_open(App *app, const Game *game, const char *folder, bool editing);

#endif
