/* What players say: at a table, on the wall, or to one player. */
#ifndef HOST_STORE_MESSAGES_H
#define HOST_STORE_MESSAGES_H

#include "host/store/db.h"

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

#endif
