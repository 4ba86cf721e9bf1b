/* The players of a host, and the SSH keys that stand for them. */
#ifndef HOST_STORE_PLAYERS_H
#define HOST_STORE_PLAYERS_H

#include "host/store/db.h"

#define GUEST_PREFIX "guest-"
/* In the seat of a forgotten player. Nobody can have this name. */
#define FORGOTTEN "(gone)"
/* A client offers its agent's keys first, and this host takes whichever comes first. */
#define SSH_WITH_ONE_KEY "ssh -o IdentitiesOnly=yes -i KEY_FILE play@HOST"
#define NAME_IS_TAKEN                                                                              \
	"the name %s is taken. If it is yours, connect with the key that you chose it "            \
	"with: " SSH_WITH_ONE_KEY
/* The host's settings. */
#define SETTING_NOTICE "notice"
/* Each of these is set while it is closed. */
#define SETTING_SIGN_UP "sign-up"
#define SETTING_GUESTS "guests"

/* SQL: the row of `players` is one whose doings the player ?1 may be shown. */
#define SHOWN_TO_READER                                                                            \
	"(name = ?1 OR NOT (private OR banned OR guest OR name IN " IGNORED_BY_READER "))"
#define IGNORED_BY_READER "(SELECT ignored FROM ignores WHERE ignores.player = ?1)"

enum { CODE_SIZE = sizeof "ABCD-EFGH" };

/* The name that a key stands for, as a new string, or NULL. */
char *players_by_key(Db *db, const char *fingerprint);

/* Calls db_refuse if someone at that address may not sign up without an invitation. */
void players_check_sign_up(Db *db, const char *address);
/* Gives the name as its owner spells it, whatever its letter case. False if nobody has it. */
bool players_spell(Db *db, const char *typed, char name[NAME_SIZE]);
/* The same, with an error if nobody has. */
bool players_find(Db *db, const char *typed, char name[NAME_SIZE], Diags *diags);
/* Adds a player whom the database has lost, with that key unless it is NULL. */
void players_restore(Db *db, const char *name, const char *fingerprint);

/* Each is false, with an error, if it is refused. `address` is where the player calls from. */
/* An `invitation`, unless it is "", is used up, and gets past players_check_sign_up. */
bool players_sign_up(Db *db, const char *name, const char *fingerprint, const char *address,
		     const char *invitation, Diags *diags);
bool players_invite(Db *db, char code[CODE_SIZE], Diags *diags);
bool players_add_guest(Db *db, const char *address, char name[NAME_SIZE], Diags *diags);
/* A code lets one more key in under that name, once and for a short time. */
bool players_make_code(Db *db, const char *name, int seconds, char code[CODE_SIZE], Diags *diags);
bool players_use_code(Db *db, const char *code, const char *fingerprint, Diags *diags);
bool players_ban(Db *db, const char *name, bool banned, Diags *diags);
/* Removes the player with their keys, results and messages. */
bool players_forget(Db *db, const char *name, Diags *diags);

/* Within a transaction: gives a player who is not on another name. */
void players_rename(Db *db, const char *name, const char *new_name);
bool players_is_invitation(Db *db, const char *code);

/* Whether a player is shown nothing that the other says or does; and changing that. */
bool players_ignores(Db *db, const char *name, const char *other);
void players_set_ignored(Db *db, const char *name, const char *other, bool ignored);

/* Whether they are neither banned nor forgotten. A database that can't say lets them stay. */
bool players_may_stay(Db *db, const char *name);
bool players_is_banned(Db *db, const char *name);

/* A private player's games can't be watched. */
bool players_is_private(Db *db, const char *name);
void players_set_private(Db *db, const char *name, bool private);

#endif
