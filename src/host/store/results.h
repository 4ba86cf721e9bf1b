/* What has been won and lost on a board: results, ratings and the best runs. */
#ifndef HOST_STORE_RESULTS_H
#define HOST_STORE_RESULTS_H

#include "host/store/tables.h"

/*
 * Within a transaction: ends the table with the statuses that its seats have in `row`, and rates
 * its players. A table that has ended already is left as it is.
 */
void results_end_table(Db *db, const TableRow *row);

/* A racer's place, from 1: winners by the order they finished in, but with hints after without. */
int results_place(const TableRow *row, int seat);

/* Higher points are better. `note` says how far the run went. */
void results_add_run(Db *db, const char *player, const Journal *journal, Status status, int points,
		     const char *note);
/* Where the journal of a player's best run is kept. A new string. */
char *results_run_path(const Db *db, const char *player);

typedef struct {
	char player[NAME_SIZE];
	int rank; /* equal figures share one */
	int figure;
	char note[TAG_SIZE];
} Ranked;

/* Best first. The caller frees `items`. */
typedef struct {
	Ranked *items;
	int count;
} Ranking;

Ranking results_ratings(Db *db);
Ranking results_best_runs(Db *db);

#endif
