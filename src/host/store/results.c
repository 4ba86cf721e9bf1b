#include "host/store/results.h"

#include <limits.h>
#include <math.h>

#include "base/file.h"
#include "host/limits.h"
#include "host/store/players.h"
#include "host/store/presence.h"

/* Elo's constants: the most that a game can move a rating, and the gap that means ten to one. */
enum { STAKE = 32, SPREAD = 400 };

/* Above 0 if racer `a` did better than `b`. Winners go by who was first, whatever their scores. */
static int compare_racers(const Seat *a, const Seat *b)
{
	bool won = a->result.status == STATUS_WON;
	if (won != (b->result.status == STATUS_WON))
		return won ? 1 : -1;
	if (!won)
		return result_is_ranked(&a->result) || result_is_ranked(&b->result)
			       ? result_compare(&b->result, &a->result)
			       : 0;
	/* A dare's result was made before the race, so only the scores can be compared. */
	if (!a->moved || !b->moved)
		return result_compare(&b->result, &a->result);
	return a->result.assisted != b->result.assisted ? b->result.assisted - a->result.assisted
							: b->finished - a->finished;
}

int results_place(const TableRow *row, int seat)
{
	/* Whoever is dared must do better, so a tie goes to the darer. */
	if (row_is_dare(row))
		return (compare_racers(&row->seats[2], &row->seats[1]) > 0) == (seat == 2) ? 1 : 2;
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
	int lead = row->race ? compare_racers(a, b)
			     : worth[a->result.status] - worth[b->result.status];
	if (lead)
		return lead > 0;
	return !row->race && a->result.status == STATUS_DRAWN ? 0.5 : -1;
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
		bool won = seat->result.status == STATUS_WON &&
			   (!row->race || results_place(row, a) == 1);
		if (ratings[a] > 0)
			db_run(db,
			       "UPDATE players SET rating = rating + ? / 1000.0, games = games + 1,"
			       " wins = wins + ? WHERE name = ?",
			       "iis", (int)lround(1000 * STAKE * gain / (rated - 1)), won,
			       seat->player);
	}
}

static void add_result(Db *db, const char *player, const char *game, const char *title, int table,
		       const Result *result)
{
	db_run(db,
	       "INSERT INTO results(player, game, title, table_id, status, rank_by, score)"
	       " SELECT name, ?, ?, nullif(?, 0), ?, ?, ? FROM players WHERE name = ?",
	       "ssiiiis", game, title, table, result->status, result->rank_by, result->score,
	       player);
	db_run(db,
	       "DELETE FROM results WHERE id IN"
	       " (SELECT id FROM results WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
	       "si", player, MOST_RESULTS);
}

static void add_table_news(Db *db, const TableRow *row, NewsItem item)
{
	item.table = row->id;
	item.unread = true;
	news_add(db, item, NULL);
}

void results_note_time(Db *db, const TableRow *row, int seat)
{
	NewsItem item = news_item(row->seats[seat].player, "time", "lost %s on time", row->title);
	item.personal = true;
	add_table_news(db, row, item);
}

/* Everyone hears who won, and how a relay ended. Only the loser hears of any other loss. */
static void tell_of_seat(Db *db, const TableRow *row, int number)
{
	const Seat *seat = &row->seats[number];
	bool won = seat->result.status == STATUS_WON &&
		   (!row->race || results_place(row, number) == 1);
	bool drawn = seat->result.status == STATUS_DRAWN;
	NewsItem item = news_item(seat->player,
				  won     ? "win"
				  : drawn ? "draw"
					  : "loss",
				  "%s %s %s",
				  won     ? "won"
				  : drawn ? "drew"
					  : "lost",
				  row->title,
				  row_is_dare(row) ? "in a dare"
				  : row->race      ? "in a race"
				  : row->relay     ? "in a relay"
						   : "at a table");
	item.personal = !won && !(row->relay && !seat->finished);
	if (!db_number(db, "SELECT 1 FROM news WHERE table_id = ? AND player = ?", "is", row->id,
		       seat->player))
		add_table_news(db, row, item);
}

void results_end_table(Db *db, const TableRow *row)
{
	if (!db_run(db,
		    "UPDATE tables SET stage = ?1, turn = 0, turn_at = " NOW
		    " WHERE id = ?2 AND stage < ?1",
		    "ii", STAGE_OVER, row->id))
		return;
	bool rated = row->rated;
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		if (!seat->exists)
			continue;
		rated = rated && seat->moved;
		db_run(db, "UPDATE seats SET status = ? WHERE table_id = ? AND seat = ?", "iii",
		       seat->result.status, row->id, i);
		add_result(db, seat->player, row->game, row->title, row->id, &seat->result);
		tell_of_seat(db, row, i);
	}
	if (rated)
		rate(db, row);
}

char *results_best_path(const Db *db, const char *player)
{
	return mem_format("%s/games/best-%s.save", db->folder, player);
}

/* Returns whether it is the best that anyone on the host has scored. */
static bool add_points(Db *db, const char *player, const Journal *journal, const Result *result)
{
	char *path = results_best_path(db, player);
	Diags faults = {0};
	bool record = db_number(db, "SELECT ? > max(best_score) FROM players WHERE NOT banned", "i",
				result->score);
	add_result(db, player, journal->game, journal->title, 0, result);
	if (db_run(db,
		   "UPDATE players SET best_score = ?1, best_progress = ?2"
		   " WHERE name = ?3 AND NOT guest AND (best_score IS NULL OR best_score < ?1)",
		   "iss", result->score, result->progress, player) &&
	    !journal_store(journal, path, WRITE_SHARED, &faults))
		db_refuse(db, "%s", diags_worst(&faults)->text);
	diags_free(&faults);
	free(path);
	return record;
}

/* The lowest merit is first, in the order of result_compare. */
static void add_daily(Db *db, const char *player, int day, const Journal *journal,
		      const Result *result)
{
	int64_t merit = (result->assisted ? 2LL * INT_MAX : 0) +
			(result->rank_by == RANK_BY_POINTS ? -result->score : result->score);
	db_run(db, "DELETE FROM dailies WHERE day < ?", "i", clock_today() - STANDINGS_DAYS);
	db_run(db,
	       "INSERT INTO dailies SELECT ?, ?, name, ?, 0 FROM players WHERE name = ? AND NOT "
	       "guest"
	       " ON CONFLICT DO UPDATE SET merit = min(merit, excluded.merit)",
	       "isls", day, journal->game, merit, player);
	db_run(db,
	       "UPDATE dailies SET place = new_place FROM (SELECT player AS who,"
	       " rank() OVER (ORDER BY merit) AS new_place FROM dailies WHERE day = ?1 AND game = "
	       "?2)"
	       " WHERE day = ?1 AND game = ?2 AND player = who",
	       "is", day, journal->game);
}

bool results_add_alone(Db *db, NewsItem item, int day, const Journal *journal, const Result *result)
{
	bool points = result->rank_by == RANK_BY_POINTS;
	db_begin(db);
	bool record = points && add_points(db, item.player, journal, result);
	if (day)
		add_daily(db, item.player, day, journal, result);
	else if (record)
		item = news_item(item.player, "record", "%s; the host's best", item.text);
	snprintf(item.game, sizeof item.game, "%s", journal->game);
	snprintf(item.key, sizeof item.key, "%s", journal->key);
	news_add(db, item, points ? journal : NULL);
	if (!db_commit(db, NULL))
		return false;
	wake_lobby(db);
	db_check(db, NULL);
	return true;
}

static Ranking gather(Db *db, sqlite3_stmt *row)
{
	Ranking ranking = {0};
	Ranked ranked = {0};
	while (db_next(db, row)) {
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
	return gather(
		db,
		db_query(
			db,
			"SELECT name, round(rating), 'won ' || wins || ' of ' || games FROM players"
			" WHERE games AND NOT banned ORDER BY rating DESC, name",
			""));
}

Ranking results_best(Db *db)
{
	return gather(db, db_query(db,
				   "SELECT name, best_score, best_progress FROM players"
				   " WHERE best_score IS NOT NULL AND NOT banned ORDER BY "
				   "best_score DESC, name",
				   ""));
}

Ranking results_standings(Db *db, const char *reader, int first, int end)
{
	return gather(db, db_query(db,
				   "SELECT name, points, 'first in ' || firsts || ' of ' || played "
				   "FROM (SELECT player,"
				   " sum(CASE place WHEN 1 THEN 5 WHEN 2 THEN 3 WHEN 3 THEN 2 ELSE "
				   "1 END) AS points,"
				   " sum(place = 1) AS firsts, count(*) AS played FROM dailies"
				   " WHERE day >= ?2 AND day < ?3 GROUP BY player) JOIN players ON "
				   "name = player"
				   " WHERE " SHOWN_TO_READER " ORDER BY points DESC, name",
				   "sii", reader, first, end));
}

Ranking results_winners(Db *db, const char *reader, int first, int end)
{
	return gather(
		db,
		db_query(db,
			 "SELECT name, day, game FROM dailies CROSS JOIN players ON name = player"
			 " WHERE day >= ?2 AND day < ?3 AND place = 1 AND " SHOWN_TO_READER
			 " ORDER BY day DESC, game, name",
			 "sii", reader, first, end));
}
