/* Every key table in the program, for rebinding keys and finding where they clash. */
#ifndef SHELL_BINDINGS_H
#define SHELL_BINDINGS_H

#include "ui/keymap.h"

enum { MOST_TABLES = 64 };
#define KEYBOARDS "qwerty azerty qwertz"

/* Lists each table once, and returns how many there are. */
int bindings_tables(const KeyTable *tables[MOST_TABLES]);

/* Gives an action those keys, or its own again if `keys` is NULL. False, with an error, if not. */
bool bindings_set(Params *rebound, const char *table, const char *action, const char *keys,
		  Place place, Diags *diags);

/* Moves the keys that are chosen for their place to the same place on that keyboard. */
void bindings_for_keyboard(Params *rebound, const char *keyboard);
/* Warns if a key that the player gave this action also has another job on some screen. */
void bindings_check(const Params *rebound, const char *table, const char *action, Place place,
		    Diags *diags);

#endif
