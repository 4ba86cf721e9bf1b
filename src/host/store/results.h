/* What has been won and lost on a host: results, ratings, best games, records and graves. */
#ifndef HOST_STORE_RESULTS_H
#define HOST_STORE_RESULTS_H

#include "engine/store/records.h"
#include "host/store/news.h"
#include "host/store/tables.h"

/*
 * Within a transaction: ends the table with the results that its seats have in `row`, and rates its
 * players if that is due. A table that has ended already is left as it is.
 */
void results_end_table(Db *db, const TableRow *row);
/* A racer's place, from 1. Winners go in the order of finishing, but those who had help go last. */
int results_place(const TableRow *row, int seat);
/* Whether that seat won. A race for points has a winner even if nobody wins the game itself. */
bool results_is_winner(const TableRow *row, int seat);
/* Tells a player, when they next come, that their time ran out at that table. */
void results_note_time(Db *db, const TableRow *row, int seat);

/*
 * Enters a game that the item's player finished alone, with a result that is ranked. `day` is 0
 * unless it was a daily. False if it can't.
 */
bool results_add_alone(Db *db, NewsItem item, int day, const Journal *journal,
		       const Result *result);
/* Stores the result as the player's best if it has more points. Returns whether it had. */
bool results_raise_best(Db *db, const char *player, const Result *result);
/* As a new string, where the journal of that best game is kept. */
char *results_best_path(const Db *db, const char *player);

typedef enum { RECORD_MISSED, RECORD_SET, RECORD_TAKEN /* from somebody else */ } RecordClaim;

/* Makes an unassisted win the record if its score is the lowest yet. `work` may be NULL. */
RecordClaim solo_claim_record(Db *db, const char *player, const char *work, const Journal *journal,
			      int score);
/* As a new string, where the record's journal is kept. */
char *solo_record_path(const Db *db, int id);
/* Removes the records of a player, or those of a work's earlier versions. The other is NULL. */
void solo_drop_records(Db *db, const char *player, const char *work, int below_version);

/* Returns the grave's number; or 0 for a guest, who gets none. */
int solo_dig_grave(Db *db, const char *player, const char *game, int place);
void solo_set_last_words(Db *db, int grave, const char *words);
/* The graves of other players that the reader may see. */
Graves solo_graves(Db *db, const char *reader, const char *game, int place);

#endif
