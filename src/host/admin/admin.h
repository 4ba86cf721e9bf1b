/* What a host does: `parlor host`. Each is false, with an error, if it fails or is refused. */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "engine/game.h"
#include "host/store/db.h"

/* Where version 1.0's manual had the host list keys by hand. They go on working. */
#define HAND_KEYS_FILE "/etc/ssh/parlor_keys"

/*
 * Says what it will change, asks, and does it; or undoes it. parlor-hosting(7) lists the options.
 */
bool admin_setup(const char *command, const Params *options, Diags *diags);

bool admin_list_players(Db *db, bool json, Diags *diags);
bool admin_ban(Db *db, const char *name, bool banned, Diags *diags);
/* Also removes the player's saves, settings and content from this account's folders. */
bool admin_forget(Db *db, const char *name, Diags *diags);
/* Prints a code with which a player can add a key, even if the database has lost them. */
bool admin_make_code(Db *db, const char *name, Diags *diags);

/* Copies the host folder to a new one. Players may go on meanwhile. */
bool admin_back_up(Db *db, const char *folder, Diags *diags);

/*
 * Finds whom an SSH key stands for, asking on the terminal if it is new. With no key, makes a
 * guest, whom the caller forgets afterwards. `root` is what setup was given, or NULL.
 */
bool admin_log_in(Db *db, const char *fingerprint, const char *root, char name[NAME_SIZE],
		  Diags *diags);

#endif
