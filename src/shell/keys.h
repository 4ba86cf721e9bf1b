/* The keys of the menu and the browser. */
#ifndef SHELL_KEYS_H
#define SHELL_KEYS_H

#include "ui/keymap.h"

enum {
	ACT_CONTINUE = ACT_OWN,
	ACT_DAILY,
	ACT_EDIT,
	ACT_LOBBY,
	ACT_RECORDS,
	ACT_SETTINGS,
	ACT_FILTER,
	ACT_NEW,
	ACT_TWISTS
};

extern const KeyTable keys_menu, keys_browser, keys_twists;

#endif
