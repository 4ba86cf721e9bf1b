/* The players of a host, and the SSH keys that stand for them. */
#ifndef HOST_STORE_PLAYERS_H
#define HOST_STORE_PLAYERS_H

#include "host/store/db.h"

#define GUEST_PREFIX "guest-"
/* The name in the seat of a forgotten player. Nobody can have this name. */
#define FORGOTTEN "(gone)"
/* The variable that holds the fingerprint of the key with which this process logged in. */
#define KEY_VARIABLE "PARLOR_SSH_KEY"
/* A client offers its agent's keys first, and this host takes whichever comes first. */
#define SSH_WITH_ONE_KEY "ssh -o IdentitiesOnly=yes -i KEY_FILE play@HOST"
#define NAME_RULE                                                                                  \
	"up to %d letters, digits, dots, dashes and underscores,"                                  \
	" and starts with a letter or digit"
#define NAME_IS_TAKEN                                                                              \
	"the name %s is taken. If it is yours, connect with the key that you chose it "            \
	"with: " SSH_WITH_ONE_KEY

/* The host's settings. The last two are set while sign-up is closed, or guests are shut out. */
#define SETTING_NOTICE "notice"
#define SETTING_SIGN_UP "sign-up"
#define SETTING_GUESTS "guests"

/* SQL conditions: the reader ?1 may see this row of `players`, or the one in the column `player`.
 */
#define SHOWN_TO_READER                                                                            \
	"(name = ?1 OR NOT (private OR banned OR guest OR name IN " IGNORED_BY_READER "))"
#define PLAYER_IS_SHOWN "EXISTS (SELECT 1 FROM players WHERE name = player AND " SHOWN_TO_READER ")"
#define IGNORED_BY_READER "(SELECT ignored FROM ignores WHERE ignores.player = ?1)"

enum { CODE_SIZE = sizeof "ABCD-EFGH" };

/* The name that a key stands for, as a new string, or NULL. */
char *players_by_key(Db *db, const char *fingerprint);
/* Gives the name as its owner spells it, whatever its letter case. False if nobody has it. */
bool players_spell(Db *db, const char *typed, char name[NAME_SIZE]);
/* The same, but a name that nobody has is a fault. */
void players_find(Db *db, const char *typed, char name[NAME_SIZE]);
/* Adds a player whom the database has lost, with that key unless it is NULL. */
void players_restore(Db *db, const char *name, const char *fingerprint);

/* Refuses if someone who calls from that address may not sign up without an invitation. */
void players_check_sign_up(Db *db, const char *address);
/* A valid `invitation` is used up, and gets past players_check_sign_up. */
void players_sign_up(Db *db, const char *name, const char *fingerprint, const char *address,
		     const char *invitation);
void players_add_guest(Db *db, const char *address, char name[NAME_SIZE]);
bool players_invite(Db *db, char code[CODE_SIZE], Diags *diags);
bool players_is_invitation(Db *db, const char *code);
/* A code lets one more key in under that name, once and for a short time. */
void players_make_code(Db *db, const char *name, int seconds, char code[CODE_SIZE]);
void players_use_code(Db *db, const char *code, const char *fingerprint);

/* Removes the player, and every row that is about them alone. */
void players_forget(Db *db, const char *name);
/* Within a transaction: gives a player who is not on another name. */
void players_rename(Db *db, const char *name, const char *new_name);

/* A player who ignores another is shown nothing that the other says or does. */
bool players_ignores(Db *db, const char *name, const char *other);
void players_set_ignored(Db *db, const char *name, const char *other, bool ignored);

bool players_is_guest(Db *db, const char *name);
bool players_is_banned(Db *db, const char *name);
/* A private player's games can't be watched. */
bool players_is_private(Db *db, const char *name);
void players_set_private(Db *db, const char *name, bool private);

#endif
