/*
 * A relay: the people at a table share one side of a game, and take turns at it. Whose turn it is
 * follows from the game itself, so an undo gives the turn back too.
 */
#ifndef HOST_TABLE_RELAY_H
#define HOST_TABLE_RELAY_H

#include "engine/play/match.h"
#include "host/store/tables.h"

/* Call on a new game, before it is stored. */
void relay_begin(Match *match);

/* How often the turn has passed; and the seat that has it, or NO_SEAT if everyone has left. */
int relay_passes(const Match *match);
int relay_turn(const TableRow *row, const Match *match);
/* A loss that could be undone is not the end. */
bool relay_has_ended(const TableRow *row, const Match *match);

/*
 * Each of these is for whoever holds the table's lock. It changes the match and `row`, and returns
 * why it is refused, or NULL.
 */
const char *relay_move(TableRow *row, Match *match, int seat, const char *move);
/* Takes the moves that a player's own copy of the game has made, from move `from` on. */
const char *relay_take(TableRow *row, Match *match, int seat, const Journal *own, int from);
/* Asks to go back to that many moves. Whoever asks again asks for one step more. */
const char *relay_ask_undo(TableRow *row, Match *match, int seat, int target);
const char *relay_answer(TableRow *row, Match *match, int seat, bool agrees);
const char *relay_leave(TableRow *row, int seat);

/* The number of moves before the step that ends at move `at`. */
int relay_step_before(const Journal *journal, int at);
/* What has been asked for: "undo 2 steps" or "restart". */
const char *relay_describe_request(const TableRow *row, const Journal *journal,
				   char text[TAG_SIZE]);

#endif
