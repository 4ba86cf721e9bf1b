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
	Status status;

	/* In a race. */
	char progress[TAG_SIZE];
	int points;    /* of a run */
	bool assisted; /* by hints */
	int finished;  /* 1 for the first to finish, and so on; 0 until then */
} Seat;

typedef struct {
	int id;
	char name[NAME_SIZE], game[TAG_SIZE], title[TAG_SIZE];
	bool race;
	int clock; /* seconds for a turn, or for a whole race; or 0 */
	Stage stage;
	int turn;        /* the seat to move */
	int turn_move;   /* how many moves were made when that turn began */
	int64_t turn_at; /* when it began; or the race did; or the table opened or ended */
	int rematch;     /* the table that follows this one, or 0 */
	Seat seats[MOST_SEATS + 1];
} TableRow;

typedef struct {
	TableRow *items;
	int count;
} TableRows;

bool tables_get(Db *db, int id, TableRow *row);
/* The newest table of that name, or 0. */
int tables_find(Db *db, const char *name);
/* The caller frees `items`. Those under way; one player's; and the latest to end. */
TableRows tables_under_way(Db *db);
TableRows tables_of_player(Db *db, const char *player);
TableRows tables_finished(Db *db);

/*
 * Adds the table and its journal, and sets `row->id`. An empty name is replaced by a free one.
 * If it is a rematch, `follows` is the table before. False, with an error, past a limit.
 */
bool tables_add(Db *db, TableRow *row, const Journal *journal, const char *opener, int follows,
		Diags *diags);
/* The player's seat; or else the one kept for them, or the next free one. 0 with an error. */
int tables_sit(Db *db, int id, const char *player, Diags *diags);
/* Gives up a seat, or an invitation, at a table that is still open. False if it is not open. */
bool tables_stand(Db *db, int id, const char *player, Diags *diags);
/* Wakes whoever is at the table, has a seat at it or is in the lobby. */
void tables_announce(Db *db, const TableRow *row);

/* As a new string: the table's journal, or with a seat that racer's own. */
char *tables_journal_path(const Db *db, int id, int seat);

/* The seat that the player has, and the one that is kept for them; or NO_SEAT. */
int row_seat_of(const TableRow *row, const char *player);
int row_invitation(const TableRow *row, const char *player);
int row_free_seats(const TableRow *row);
/* Whether the table waits for that player to move. */
bool row_awaits(const TableRow *row, const char *player);
/* When the turn, the race or the wait for players runs out. */
int64_t row_deadline(const TableRow *row);

#endif
