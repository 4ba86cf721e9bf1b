/* What a host keeps about its players: their keys, messages, news and results. */
#ifndef HOST_STORE_STORE_H
#define HOST_STORE_STORE_H

#include "engine/store/records.h"
#include "host/store/tables.h"

/* The players of a host, and the SSH keys that stand for them. */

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

/* SQL: the reader ?1 may see this row of `players`; or the player in the column `player`. */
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

/* What players say: at a table, on the wall, or to one player. */

typedef struct {
	int id;
	bool aside; /* it is kept from those who still play at the table */
	int64_t at;
	char sender[NAME_SIZE];
	char text[4 * MOST_MESSAGE_CHARACTERS + 1];
} Message;

/* Oldest first. The caller frees `items`. */
typedef struct {
	Message *items;
	int count;
} Messages;

void message_send(Db *db, const char *sender, const char *recipient, const char *text);
void message_say(Db *db, const char *sender, int table, bool aside, const char *text);
void message_post(Db *db, const char *sender, const char *text);
/* Tells a table something in the program's own name. */
void message_announce(Db *db, int table, const char *text);

/* The latest of each kind, without those of banned players and of any that the reader ignores. */
Messages messages_at_table(Db *db, const char *reader, int table, bool with_asides);
Messages messages_on_wall(Db *db, const char *reader);
Messages messages_for(Db *db, const char *player);
/* Those after the player's `read_to`, which is the last that they have been shown. */
Messages messages_new(Db *db, const char *player);

/*
 * What has happened on a host. An item is about one player and names no other, so that hiding,
 * renaming or forgetting a player is all done by one column.
 */

typedef struct {
	int id;
	char player[NAME_SIZE];
	char kind[TAG_SIZE];      /* parlor-lobby(6) lists them */
	char text[SENTENCE_SIZE]; /* what follows their name, or "you": "won Atoll" */
	char game[TAG_SIZE], key[SENTENCE_SIZE]; /* what the reader can play too, or "" */
	char work[2 * NAME_SIZE]; /* the AUTHOR/NAME of the work that the key is in, or "" */
	int table;                /* or 0 */
	bool personal;            /* nobody else is shown it */
	bool unread;              /* it happened while they were elsewhere */
	bool recorded;            /* see news_recording_path */
	int64_t at;
} NewsItem;

/* Newest first. The caller frees `items`. */
typedef struct {
	NewsItem *items;
	int count;
} NewsItems;

/*
 * Adds an item, unless its player is a guest. One with a key and no recording replaces that
 * player's last with the same key; but playing a work and publishing it don't replace each
 * other. `recording` may be NULL.
 */
void news_add(Db *db, NewsItem item, const Journal *recording);
/* Adds an item that only its player sees, and that the menu names until they have read it. */
void news_notify(Db *db, NewsItem item);
/* An item with that text, and nothing else filled in but the player and the kind. */
NewsItem news_item(const char *player, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* The latest that `reader` may see: of one player, or with NULL of everyone. */
NewsItems news_for(Db *db, const char *reader, const char *player);
/* What happened to a player while they were elsewhere. */
NewsItems news_unread(Db *db, const char *player);

void news_forget(Db *db, const char *player);
/* A new string. */
char *news_recording_path(const Db *db, int id);

/* What has been won and lost on a host: results, ratings, best games, records and graves. */

/*
 * Within a transaction: ends the table with the results that its seats have in `row`, and rates its
 * players if that is due. A table that has ended already is left as it is.
 */
void results_end_table(Db *db, const TableRow *row);
/* A racer's place, from 1. Winners go in the order of finishing, but those who had help go last. */
int results_place(const TableRow *row, int seat);
/* Whether that seat won. A race for points has a winner even if nobody wins the game itself. */
bool results_is_winner(const TableRow *row, int seat);
/* Tells a player, when they next come, that their time ran out at that table. */
void results_note_time(Db *db, const TableRow *row, int seat);

/*
 * Enters a game that the item's player finished alone, with a result that is ranked. `day` is 0
 * unless it was a daily. False if it can't.
 */
bool results_add_alone(Db *db, NewsItem item, int day, const Journal *journal,
		       const Result *result);
/* Stores the result as the player's best if it has more points. Returns whether it had. */
bool results_raise_best(Db *db, const char *player, const Result *result);
/* As a new string, where the journal of that best game is kept. */
char *results_best_path(const Db *db, const char *player);

typedef enum { RECORD_MISSED, RECORD_SET, RECORD_TAKEN /* from somebody else */ } RecordClaim;

/* Makes an unassisted win the record if its score is the lowest yet. `work` may be NULL. */
RecordClaim solo_claim_record(Db *db, const char *player, const char *work, const Journal *journal,
			      int score);
/* As a new string, where the record's journal is kept. */
char *solo_record_path(const Db *db, int id);
/* Removes the records of a player, or those of a work's earlier versions. The other is NULL. */
void solo_drop_records(Db *db, const char *player, const char *work, int below_version);

/* Returns the grave's number; or 0 for a guest, who gets none. */
int solo_dig_grave(Db *db, const char *player, const char *game, int place);
void solo_set_last_words(Db *db, int grave, const char *words);
/* The graves of other players that the reader may see. */
Graves solo_graves(Db *db, const char *reader, const char *game, int place);

#endif
