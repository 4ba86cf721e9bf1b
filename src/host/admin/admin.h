/* What a host does: `parlor host`. Each is false, with an error, if it fails or is refused. */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "engine/game.h"
#include "host/store/db.h"

/* Where the host may list keys by hand, each with the name that it plays under. */
#define HAND_KEYS_FILE "/etc/ssh/parlor_keys"

/* Says what it will change, asks, and does it. parlor-hosting(7) lists the options. */
bool admin_setup(const char *command, const Params *options, Diags *diags);

/* Says what is wrong with a host that setup made, and changes nothing. */
bool admin_check(const Params *options, Diags *diags);
/* Sets *folder to a new string if setup has made this machine a host; it stays NULL if not. */
bool admin_find_folder(const Params *options, char **folder, Diags *diags);

bool admin_list_players(Db *db, bool json, Diags *diags);
bool admin_ban(Db *db, const char *name, bool banned, Diags *diags);
/* Also removes the player's saves, settings and content from this account's folders. */
bool admin_forget(Db *db, const char *name, Diags *diags);
/* Prints a code with which a player can add a key, even if the database has lost them. */
bool admin_make_code(Db *db, const char *name, Diags *diags);

/* Moves the player's folders too. `root` is what setup was given, or NULL. */
bool admin_rename(Db *db, const char *name, const char *new_name, const char *root, Diags *diags);

/* Those of one player, or with NULL everyone's. */
bool admin_list_keys(Db *db, const char *name, Diags *diags);
/* Also ends the sessions that were opened with that key. */
bool admin_revoke_key(Db *db, const char *fingerprint, Diags *diags);
/* If either is true, the name is taken, even if the database does not know it. */
bool admin_is_listed_by_hand(const char *name, const char *root);
bool admin_has_folders(const char *name);

/* Copies the host folder to a new one. Players may go on meanwhile. */
bool admin_back_up(Db *db, const char *folder, Diags *diags);

/*
 * Finds whom an SSH key stands for. If the key is new and it `may_ask`, it signs the player up on
 * the terminal. With no key it makes a guest, whom the caller forgets afterwards.
 */
bool admin_log_in(Db *db, const char *fingerprint, const char *root, bool may_ask,
		  char name[NAME_SIZE], Diags *diags);

#endif
