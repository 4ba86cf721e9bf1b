/*
 * The game at a table, which several processes keep in one journal. Each has a Referee of its own.
 * Whoever holds the table's lock reads what is new and then does all that is due: its player's
 * move, the computer's turns, a clock that has run out. So no process needs any other to be alive.
 *
 * A move is not flushed to the disk, so a power cut may lose the last few, and the game then goes
 * on from an earlier turn. A new table and a finished game are flushed.
 */
#ifndef HOST_TABLE_REFEREE_H
#define HOST_TABLE_REFEREE_H

#include "engine/game.h"
#include "host/table/shared_match.h"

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
/* What a seat may ask for in a relay. relay.h describes each. */
typedef struct {
	enum {
		RELAY_MOVE,
		RELAY_TAKE,
		RELAY_ASK_UNDO,
		RELAY_AGREE,
		RELAY_REFUSE,
		RELAY_LEAVE
	} kind;
	const char *move;   /* to make; "" only lets the computer finish its turn */
	const Journal *own; /* to take moves from */
	int at;             /* the first move to take, or how many to go back to */
} RelayRequest;

bool referee_relay(Referee *referee, int seat, RelayRequest relay, Diags *diags);
/*
 * Gives up the game, the race or the relay; or just the seat or the invitation, if the table has
 * not filled.
 */
bool referee_resign(Referee *referee, const char *player, Diags *diags);

/* Does what is due at a table, and resigns there for the player unless that is NULL. */
bool referee_look_in(Db *db, int table, const char *player, Diags *diags);
/* Ends each of these turns and races whose time has run out. Returns whether there was any. */
bool referee_call_time(Db *db, const TableRows *rows);
/* Resigns at every table where the player sits, for one who will not be back. */
void referee_resign_everywhere(Db *db, const char *player);

/* The game that a journal or a table names. NULL, with an error, if this parlor lacks it. */
const Game *game_named(const char *name, Diags *diags);

#endif
