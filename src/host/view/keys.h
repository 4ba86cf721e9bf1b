/* The keys of the lobby, of tables, and of watching and playback. */
#ifndef HOST_VIEW_KEYS_H
#define HOST_VIEW_KEYS_H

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

#endif
