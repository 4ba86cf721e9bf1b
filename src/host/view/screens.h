/* The screens of a host, and their keys. */
#ifndef HOST_VIEW_SCREENS_H
#define HOST_VIEW_SCREENS_H

#include "host/watching.h"
#include "ui/keymap.h"

/* Above a frame's own, since a table's keys are in force beside a game's. */
enum {
	ACT_TALK = (ACT_FRAME + ACT_OWN) / 2,
	ACT_GIVE_UP,
	ACT_REMATCH,
	ACT_NEXT_RACER,
	ACT_NEXT_PAGE,
	ACT_PREVIOUS_PAGE,
	ACT_OPEN_TABLE,
	ACT_CHALLENGE,
	ACT_DARE,
	ACT_WATCH,
	ACT_DAILY_TABLES,
	ACT_POST,
	ACT_IGNORE,
	ACT_MEMBER,
	ACT_PRIVACY,
	ACT_ADD_KEY,
	ACT_FASTER,
	ACT_SLOWER,
	ACT_EXPORT,
};

extern const KeyTable keys_lobby, keys_table, keys_watch, keys_playback;
/* Just the first of keys_table, for a game that lies above the table, as a run's door does. */
extern const KeyTable keys_table_talk;

/* Those of these that fail are false, with an error, and push nothing. */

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
