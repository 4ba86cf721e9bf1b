/* The shell's own screens. */
#ifndef SHELL_SCREENS_H
#define SHELL_SCREENS_H

#include "engine/app.h"
#include "engine/game.h"
#include "shell/shell.h"

/* The first screen: the games, a picture of each, and the ways to everything else. */
void menu_open(Shell *shell);

/* One game's content, ours and the player's, to filter, preview, play and edit. */

/*
 * Lists just `folder`, unless that is NULL. `editing` makes the accept key edit rather than play.
 */
void browser_open(App *app, const Game *game, const char *folder, bool editing);

/* Today's game of each kind, the player's calendar, and how the players of this host rank. */
void daily_screen_open(App *app);

/* The settings, changed in place with a live preview, and written to config.ini at once. */
void settings_screen_open(Shell *shell);

/* Every action in the program, with its keys, any of which the player may change. */
void keys_screen_open(Shell *shell);

/* All that the player has stored, largest first, so that they can delete some and make room. */
void files_screen_open(App *app);

#endif
