/* What waits for a player: their turns, challenges, messages, and results that they missed. */
#ifndef HOST_INBOX_H
#define HOST_INBOX_H

#include "host/store/tables.h"
#include "ui/ui.h"

/* Starts as {0}. */
typedef struct {
	TableRows tables;           /* those under way where they have a seat or an invitation */
	bool read;                  /* at least once */
	int missed;                 /* results that came while they were elsewhere */
	char latest[SENTENCE_SIZE]; /* the text of the last of those */
} Inbox;

/* Tells the player what is new, apart from what they can see at the table `here`. */
void inbox_read(Inbox *inbox, Db *db, const char *player, int here, Ui *ui);

/* Reads it as it stands, and changes nothing. The caller frees `tables.items`. */
Inbox inbox_peek(Db *db, const char *player);

/* As a new string such as "your move at pier"; or NULL. */
char *inbox_summary(const Inbox *inbox, const char *player);

#endif
