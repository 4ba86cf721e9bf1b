/* What players say: at a table, or to one player. */
#ifndef HOST_STORE_MESSAGES_H
#define HOST_STORE_MESSAGES_H

#include "host/limits.h"
#include "host/store/db.h"

typedef struct {
	int id;
	char sender[NAME_SIZE];
	char text[4 * MOST_MESSAGE_CHARACTERS + 1];
} Message;

/* Oldest first. The caller frees `items`. */
typedef struct {
	Message *items;
	int count;
} Messages;

/* To the `recipient`, or if that is NULL to the table. False, with an error, past a limit. */
bool message_send(Db *db, const char *sender, const char *recipient, int table, const char *text,
		  Diags *diags);

/* The latest of a table's chat, and of what a player has been sent. */
Messages messages_at_table(Db *db, int table);
Messages messages_for(Db *db, const char *player);
/* Those that the player has not been shown, which now count as shown. */
Messages messages_take_new(Db *db, const char *player);

#endif
