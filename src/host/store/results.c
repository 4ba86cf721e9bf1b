#include "host/store/results.h"

#include <math.h>

#include "host/store/publish.h"

/* Elo's constants: the most that a game can move a rating, and the gap that means ten to one. */
enum { STAKE = 32, SPREAD = 400 };

/* Above 0 if racer `a` did better than `b`. */
static int compare_racers(const Seat *a, const Seat *b)
{
	bool won = a->status == STATUS_WON;
	if (won != (b->status == STATUS_WON))
		return won ? 1 : -1;
	if (!won)
		return (a->points > b->points) - (a->points < b->points);
	return a->assisted != b->assisted ? b->assisted - a->assisted : b->finished - a->finished;
}

int results_place(const TableRow *row, int seat)
{
	int place = 1;
	for (int i = 1; i <= MOST_SEATS; i++)
		place += row->seats[i].exists &&
			 compare_racers(&row->seats[i], &row->seats[seat]) > 0;
	return place;
}

/* What `a` scored against `b`, from 0 to 1; or -1 if they were allies, or both lost to a third. */
static double score_against(const TableRow *row, const Seat *a, const Seat *b)
{
	static const int worth[] = {[STATUS_LOST] = 0, [STATUS_DRAWN] = 1, [STATUS_WON] = 2};
	int lead = row->race ? compare_racers(a, b) : worth[a->status] - worth[b->status];
	if (lead)
		return lead > 0;
	return !row->race && a->status == STATUS_DRAWN ? 0.5 : -1;
}

/* Each pair of players counts as a game, at a stake that is shared among a player's rivals. */
static void rate(Db *db, const TableRow *row)
{
	double ratings[MOST_SEATS + 1] = {0}; /* 0 for a seat that isn't rated */
	int rated = 0;
	sqlite3_stmt *query =
		db_query(db,
			 "SELECT seat, rating FROM seats JOIN players ON name = player"
			 " WHERE table_id = ? AND NOT guest",
			 "i", row->id);
	for (; db_next(db, query); rated++)
		ratings[clamp(sqlite3_column_int(query, 0), 1, MOST_SEATS)] =
			sqlite3_column_double(query, 1);
	for (int a = 1; a <= MOST_SEATS && rated > 1; a++) {
		const Seat *seat = &row->seats[a];
		double gain = 0;
		for (int b = 1; b <= MOST_SEATS && ratings[a] > 0; b++) {
			double score = score_against(row, seat, &row->seats[b]);
			if (a != b && ratings[b] > 0 && score >= 0)
				gain += score -
					1 / (1 + pow(10, (ratings[b] - ratings[a]) / SPREAD));
		}
		bool won = seat->status == STATUS_WON && (!row->race || results_place(row, a) == 1);
		if (ratings[a] > 0)
			db_run(db,
			       "UPDATE players SET rating = rating + ? / 1000.0, games = games + 1,"
			       " wins = wins + ? WHERE name = ?",
			       "iis", (int)lround(1000 * STAKE * gain / (rated - 1)), won,
			       seat->player);
	}
}

void results_end_table(Db *db, const TableRow *row)
{
	bool full = !row_free_seats(row);
	if (!db_run(db,
		    "UPDATE tables SET stage = ?, turn = 0, turn_at = unixepoch()"
		    " WHERE id = ? AND stage < ?",
		    "iii", full ? STAGE_OVER : STAGE_ABANDONED, row->id, STAGE_OVER) ||
	    !full)
		return;
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		if (!seat->exists)
			continue;
		db_run(db, "UPDATE seats SET status = ? WHERE table_id = ? AND seat = ?", "iii",
		       seat->status, row->id, i);
		db_run(db,
		       "INSERT INTO results(player, game, title, table_id, status, points)"
		       " VALUES (?, ?, ?, ?, ?, ?)",
		       "sssiii", seat->player, row->game, row->title, row->id, seat->status,
		       seat->points);
	}
	rate(db, row);
}

char *results_run_path(const Db *db, const char *player)
{
	return mem_format("%s/games/best-%s.save", db->folder, player);
}

void results_add_run(Db *db, const char *player, const Journal *journal, Status status, int points,
		     const char *note)
{
	char *path = results_run_path(db, player);
	db_begin(db);
	db_run(db,
	       "INSERT INTO results(player, game, title, status, points) VALUES (?, ?, ?, ?, ?)",
	       "sssii", player, journal->game, journal->title, status, points);
	if (db_run(db,
		   "UPDATE players SET best_run = ?1, best_run_note = ?2"
		   " WHERE name = ?3 AND NOT guest AND (best_run IS NULL OR best_run < ?1)",
		   "iss", points, note, player))
		publish_journal(db, path, journal, PUBLISH_DURABLY);
	db_commit(db, NULL);
	free(path);
}

static Ranking gather(Db *db, const char *sql)
{
	Ranking ranking = {0};
	Ranked ranked = {0};
	for (sqlite3_stmt *row = db_query(db, sql, ""); db_next(db, row);) {
		if (!ranking.count || sqlite3_column_int(row, 1) != ranked.figure)
			ranked.rank = ranking.count + 1;
		ranked.figure = sqlite3_column_int(row, 1);
		DB_COPY(row, 0, ranked.player);
		DB_COPY(row, 2, ranked.note);
		PUSH(ranking.items, ranking.count, ranked);
	}
	return ranking;
}

Ranking results_ratings(Db *db)
{
	return gather(db,
		      "SELECT name, round(rating), 'won ' || wins || ' of ' || games FROM players"
		      " WHERE games AND NOT banned ORDER BY rating DESC, name");
}

Ranking results_best_runs(Db *db)
{
	return gather(db,
		      "SELECT name, best_run, best_run_note FROM players"
		      " WHERE best_run IS NOT NULL AND NOT banned ORDER BY best_run DESC, name");
}
