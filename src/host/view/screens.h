/* The screens of a host. Those that can fail are false, with an error, and push nothing. */
#ifndef HOST_VIEW_SCREENS_H
#define HOST_VIEW_SCREENS_H

#include "host/recording.h"

/* `open_daily` pushes the screen of the dailies, which is the shell's. */
bool lobby_screen_open(Visit *visit, void (*open_daily)(App *app), Diags *diags);

/* Takes a seat if `sit`; otherwise watches, unless the player has a seat there already. */
bool table_screen_open(Visit *visit, int table, bool sit, Diags *diags);

/* Follows a player, to their table if they are at one. */
bool watch_screen_open(Visit *visit, const Person *person, Diags *diags);

/* Both take the recording over. A ghost makes one recorded move for each of the player's. */
bool playback_screen_open(App *app, Recording recording, Diags *diags);
bool ghost_screen_open(App *app, const char *holder, Recording record, Diags *diags);

#endif
