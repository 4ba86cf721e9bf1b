/* What has been won and lost on a host: results, ratings, and each player's best in points. */
#ifndef HOST_STORE_RESULTS_H
#define HOST_STORE_RESULTS_H

#include "host/store/news.h"
#include "host/store/tables.h"

/*
 * Within a transaction: ends the table with the results that its seats have in `row`, and rates its
 * players if that is due. A table that has ended already is left as it is.
 */
void results_end_table(Db *db, const TableRow *row);

/* A racer's place, from 1: winners by the order they finished in, but with hints after without. */
int results_place(const TableRow *row, int seat);

/* Tells a player, when they next come, that their time ran out at that table. */
void results_note_time(Db *db, const TableRow *row, int seat);

/*
 * Enters a game that the item's player finished alone, with a result that is ranked. `day` is 0
 * unless it was a daily. False if it can't.
 */
bool results_add_alone(Db *db, NewsItem item, int day, const Journal *journal,
		       const Result *result);
/* Where the journal of a player's best game in points is kept. A new string. */
char *results_best_path(const Db *db, const char *player);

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
Ranking results_best(Db *db);

/*
 * The dailies from day `first` up to `end`, as that player may see them: the points that places
 * earned, and the winners, latest first. A winner's figure is the day, and their note the game.
 */
Ranking results_standings(Db *db, const char *reader, int first, int end);
Ranking results_winners(Db *db, const char *reader, int first, int end);

#endif
