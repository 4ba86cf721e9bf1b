/* Every key table in the program, for rebinding keys and finding where they clash. */
#ifndef SHELL_BINDINGS_H
#define SHELL_BINDINGS_H

#include "ui/keymap.h"

enum { MOST_TABLES = 64 };
#define KEYBOARDS "qwerty azerty qwertz"

/* The keys of the menu and the browser. */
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
/* In place of keys_browser, for a game whose files are written in the player's own editor. */
extern const KeyTable keys_text_browser;

/* Lists each table once, and returns how many there are. */
int bindings_tables(const KeyTable *tables[MOST_TABLES]);

/* Gives an action those keys, or its own again if `keys` is NULL. False, with an error, if not. */
bool bindings_set(Params *rebound, const char *table, const char *action, const char *keys,
		  Place place, Diags *diags);

/* Some keys are chosen for where they lie on QWERTY. Rebinds those for another of KEYBOARDS. */
void bindings_for_keyboard(Params *rebound, const char *keyboard);
/* Warns if a key that the player gave this action also has another job on some screen. */
void bindings_check(const Params *rebound, const char *table, const char *action, Place place,
		    Diags *diags);

#endif
