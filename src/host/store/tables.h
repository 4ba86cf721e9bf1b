/*
 * Tables and their seats, as the database has them. The moves are in a journal beside it, which
 * has the last word: whoever next opens the table mends a row that is behind.
 */
#ifndef HOST_STORE_TABLES_H
#define HOST_STORE_TABLES_H

#include "engine/store/journal.h"
#include "host/store/db.h"

/* These numbers are stored. An abandoned table never filled, and has no result. */
typedef enum { STAGE_OPEN, STAGE_PLAYING, STAGE_OVER, STAGE_ABANDONED } Stage;

typedef struct {
	bool exists;             /* it is a person's seat, taken or not */
	char player[NAME_SIZE];  /* "" while it is free */
	char invited[NAME_SIZE]; /* whom it is kept for, or "" */
	Result result;           /* at the end; in a race, so far */
	/* in a race, 1 for the first to finish, and so on; in a relay, 1 if they left; else 0 */
	int finished;
	/* when its player first saw the table full, and its clock could start; or 0 */
	int64_t arrived;
	bool moved; /* other than by resigning */
} Seat;

typedef struct {
	int id;
	char name[NAME_SIZE], game[TAG_SIZE], title[TAG_SIZE];
	bool race;
	bool relay; /* the players share one side of the game, and take turns at it */
	bool rated; /* if everyone moves */
	int clock;  /* seconds for a turn, or for a whole race; or 0 */
	Stage stage;
	int turn;      /* the seat to move */
	int turn_move; /* how many moves were made when that turn began; in a relay, how many turns
			*/
	int64_t turn_at; /* when it began; or the race did; or the table opened or ended */
	int rematch;     /* the table that follows this one, or 0 */
	/* In a relay: a bit for each seat that has yet to agree to go back to that many moves. */
	int undecided, undo_to;
	Seat seats[MOST_SEATS + 1];
} TableRow;

typedef struct {
	TableRow *items;
	int count;
} TableRows;

bool tables_get(Db *db, int id, TableRow *row);
/* The newest table of that name, in any letter case; or 0. */
int tables_find(Db *db, const char *name);
/* The caller frees `items`. Those under way; one player's; and the latest to end. */
TableRows tables_under_way(Db *db);
TableRows tables_of_player(Db *db, const char *player);
TableRows tables_finished(Db *db);

/*
 * Within a transaction: adds the table, and sets `row->id`. An empty name is replaced by a free
 * one. If it is a rematch, `follows` is the table before. Calls db_refuse past a limit.
 */
void tables_add(Db *db, TableRow *row, const char *opener, int follows);
/* Within a transaction: adds the table just as `row` has it, in place of any of that number. */
void tables_put(Db *db, const TableRow *row, const char *opener);
/* The number of the table that a file of games/ is the journal of; or 0. */
int tables_number_of(const char *path);
/* The player's seat; or else the one kept for them, or the next free one. 0 with an error. */
int tables_sit(Db *db, int id, const char *player, Diags *diags);
/* Gives up a seat, or an invitation, at a table that is still open. False if it is not open. */
bool tables_stand(Db *db, int id, const char *player, Diags *diags);
/* Ends a table with no result. */
void tables_call_off(Db *db, int id);

/* Wakes whoever is at the table, has a seat at it or is in the lobby. */
void tables_announce(Db *db, const TableRow *row);

/* As a new string: the table's journal, or with a seat that racer's own. */
char *tables_journal_path(const Db *db, int id, int seat);

/* The seat that the player has, and the one that is kept for them; or NO_SEAT. */
int row_seat_of(const TableRow *row, const char *player);
int row_invitation(const TableRow *row, const char *player);
int row_free_seats(const TableRow *row);
/* Whether it is a race whose first seat came with its result. */
bool row_is_dare(const TableRow *row);
/* What a relay's players are asked to agree to: "undo" or "restart". */
const char *row_request(const TableRow *row);
/* Whether the table waits for that player: to move, or to answer a request to undo. */
bool row_awaits(const TableRow *row, const char *player);
/*
 * When that seat's turn or race runs out; and when the first of those, or the wait for players,
 * does.
 */
int64_t row_seat_deadline(const TableRow *row, int seat);
int64_t row_deadline(const TableRow *row);

/* As a new string: the file whose lock is held by whoever changes the table. */
char *tables_lock_path(const Db *db, int id);

#endif
