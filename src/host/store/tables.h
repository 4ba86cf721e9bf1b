/*
 * Tables and their seats, as the database has them. The moves are in a journal beside it. If the
 * two disagree, the journal is right, and whoever next opens the table corrects the row.
 */
#ifndef HOST_STORE_TABLES_H
#define HOST_STORE_TABLES_H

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
	int turn;        /* the seat to move */
	int turn_move;   /* how many moves came before that turn; in a relay, how many turns */
	int64_t turn_at; /* when the turn or the race began; else when it opened or ended */
	int rematch;     /* the table that follows this one, or 0 */
	/* In a relay: a bit for each seat that has yet to agree to go back to that many moves. */
	int undecided, undo_to;
	Seat seats[MOST_SEATS + 1];
} TableRow;

/* The caller frees `items`. */
typedef struct {
	TableRow *items;
	int count;
} TableRows;

/* A table that is gone is a fault, and leaves `row` as it was. */
bool tables_get(Db *db, int id, TableRow *row);
/* The table of that name, in any letter case, that is under way or else is newest; or 0. */
int tables_find(Db *db, const char *name);
/* Those where the player has a seat or an invitation; or with NULL, all. */
TableRows tables_under_way(Db *db, const char *player);
/* The latest to end. */
TableRows tables_finished(Db *db);

/*
 * Within a transaction: adds the table, and sets `row->id`. An empty name is replaced by a free
 * one. If it is a rematch, `follows` is the table before.
 */
void tables_add(Db *db, TableRow *row, const char *opener, int follows);
/* Within a transaction: stores `row` as it is, replacing any table with the same id. */
void tables_put(Db *db, const TableRow *row, const char *opener);
/* Gives the player the seat that is kept for them, or the next free one, unless they have one. */
bool tables_sit(Db *db, int id, const char *player, Diags *diags);
/* Gives up a seat, or an invitation, at a table that has not filled. */
bool tables_stand(Db *db, int id, const char *player, Diags *diags);
/* Sets the stage to STAGE_OVER or STAGE_ABANDONED. False if the table had ended already. */
bool tables_end(Db *db, int id, Stage stage);
/* Wakes whoever is at the table, has a seat at it or is in the lobby. It forgets any fault. */
void tables_announce(Db *db, const TableRow *row);

/* As a new string: the table's journal, or with a seat that racer's own. */
char *tables_journal_path(const Db *db, int id, int seat);
/* As a new string: the file whose lock is held by whoever changes the table. */
char *tables_lock_path(const Db *db, int id);

/*
 * Call when a table has ended, or one of its players has been forgotten. One that was called off
 * loses its journal. One that was played is kept while it is among the latest of any player's.
 */
void sweep_table(Db *db, int id);
/* Removes the tables that were called off an hour ago, or that this player opened, if not NULL. */
void sweep_called_off(Db *db, const char *opener);

/* The player's seat, the seat that is kept for them, and the first free seat; or 0 for none. */
int row_seat_of(const TableRow *row, const char *player);
int row_invitation(const TableRow *row, const char *player);
int row_open_seat(const TableRow *row);
int row_empty_seats(const TableRow *row);
/* A bit for each seat that has not finished its race, or left its relay. */
int row_seats_in_play(const TableRow *row);
/* Whether it is a race whose first seat came with its result. */
bool row_is_dare(const TableRow *row);
/* "dare", "race", "relay" or "table". */
const char *row_kind(const TableRow *row);
/* What a relay's players are asked to agree to: "undo" or "restart". */
const char *row_request(const TableRow *row);
/* Whether that player has yet to answer such a request. row_awaits is also true in their turn. */
bool row_asks(const TableRow *row, const char *player);
bool row_awaits(const TableRow *row, const char *player);
/* When that seat's time runs out. row_deadline is the earliest, or when an open table expires. */
int64_t row_seat_deadline(const TableRow *row, int seat);
int64_t row_deadline(const TableRow *row);

#endif
