/*
 * The game at a table, which several processes keep in one journal. Each has a Referee of its own.
 * Whoever holds the table's lock reads what is new and then does all that is due: its player's
 * move, the computer's turns, a clock that has run out. So no process needs any other to be alive.
 *
 * A move is flushed to the disk on a thread, so a power cut may lose the last few, and the game
 * then goes on from an earlier turn. A new table and a finished game wait for the disk.
 */
#ifndef HOST_TABLE_REFEREE_H
#define HOST_TABLE_REFEREE_H

#include "host/table/relay.h"

typedef struct {
	Db *db;
	int visit; /* of this process, which need not wake itself; or 0 */
	TableRow row;
	const Game *game;
	SharedMatch shared; /* in a race it has no moves: each racer has a journal of their own */
} Referee;

/* Each is false, with an error, if it fails or is refused. Nothing is then half done. */
bool referee_open(Referee *referee, Db *db, int table, Diags *diags);
void referee_close(Referee *referee);
bool referee_sync(Referee *referee, Diags *diags);

/* Sets *index to the move's place in the journal, which is in the file by then. */
bool referee_move(Referee *referee, int seat, const char *move, int *index, Diags *diags);
bool referee_relay(Referee *referee, int seat, RelayRequest relay, Diags *diags);
/* Gives up the game, race or relay; or just the seat or invitation, if the table hasn't filled. */
bool referee_resign(Referee *referee, const char *player, Diags *diags);

/* Quietly does what is due at a table, and resigns there for the player unless that is NULL. */
void referee_look_in(Db *db, int table, const char *player);
/*
 * The player's tables, or with NULL all that are under way. Any turn or race among them whose time
 * has run out is ended first. The caller frees `items`.
 */
TableRows referee_list(Db *db, const char *player);

#endif
