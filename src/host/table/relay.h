/*
 * A relay: the people at a table share one side of a game, and take turns at it. Whose turn it is
 * follows from the game itself, so an undo gives the turn back too.
 */
#ifndef HOST_TABLE_RELAY_H
#define HOST_TABLE_RELAY_H

#include "host/table/parts.h"

typedef enum {
	RELAY_MOVE, /* make `move`; "" only lets the computer finish its turn */
	RELAY_TAKE, /* take the moves of the player's `own` copy of the game, from move `at` on */
	RELAY_ASK_UNDO, /* ask to go back to `at` moves; asking again asks for one step more */
	RELAY_AGREE,
	RELAY_REFUSE,
	RELAY_LEAVE,
} RelayAction;

typedef struct {
	RelayAction kind;
	const char *move;
	const Journal *own;
	int at;
} RelayRequest;

/* Call on a new game, before it is stored. */
void relay_begin(Match *match);
/* Under the table's lock: changes the match and `row`. Returns why it is refused, or NULL. */
const char *relay_grant(TableRow *row, Match *match, int seat, const RelayRequest *request);

/* How many times the turn has passed. relay_turn is NO_SEAT once everyone has left. */
int relay_passes(const Match *match);
int relay_turn(const TableRow *row, const Match *match);
/* A loss that could be undone is not the end. */
bool relay_has_ended(const TableRow *row, const Match *match);

/* The number of moves before the step that ends at move `at`. */
int relay_step_before(const Journal *journal, int at);
/* What has been asked for: "undo 2 steps" or "restart". */
const char *relay_describe_request(const TableRow *row, const Journal *journal,
				   char text[TAG_SIZE]);

#endif
