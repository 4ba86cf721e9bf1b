#include "host/store/store.h"

#include <limits.h>
#include <math.h>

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

bool results_is_winner(const TableRow *row, int seat)
{
	const Result *result = &row->seats[seat].result;
	bool won = result->status == STATUS_WON;
	if (!row->race)
		return won;
	return (won || (result_is_ranked(result) && result->score)) &&
	       results_place(row, seat) == 1;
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

/*
 * Elo's rule: a player gains the stake, times what they scored less what their rating led one to
 * expect. Each pair of players counts as a game, and the stake is shared among a player's rivals.
 */
static void rate(Db *db, const TableRow *row)
{
	const char *members = "SELECT seat, rating FROM seats JOIN players ON name = player"
			      " WHERE table_id = ? AND NOT guest";
	const char *update = "UPDATE players SET rating = rating + ? / 1000.0, games = games + 1,"
			     " wins = wins + ? WHERE name = ?";
	double ratings[MOST_SEATS + 1] = {0}; /* 0 for a seat that isn't rated */
	double rating;
	int rivals = -1;
	sqlite3_stmt *query = db_query(db, members, "i", row->id);
	for (int seat; DB_NEXT(db, query, INTO(seat), INTO(rating)); rivals++)
		ratings[clamp(seat, 1, MOST_SEATS)] = rating;
	for (int a = 1; a <= MOST_SEATS && rivals > 0; a++) {
		double gain = 0;
		for (int b = 1; b <= MOST_SEATS; b++) {
			double score = score_against(row, &row->seats[a], &row->seats[b]);
			double expected = 1 / (1 + pow(10, (ratings[b] - ratings[a]) / SPREAD));
			if (a != b && ratings[b] > 0 && score >= 0)
				gain += score - expected;
		}
		if (ratings[a] > 0)
			db_run(db, update, "iis", (int)lround(1000 * STAKE * gain / rivals),
			       results_is_winner(row, a), row->seats[a].player);
	}
}

static void add_result(Db *db, const char *player, const char *game, const char *title, int table,
		       const Result *result)
{
	const char *insert =
		"INSERT INTO results(player, game, title, table_id, status, rank_by, score)"
		" SELECT name, ?, ?, nullif(?, 0), ?, ?, ? FROM players WHERE name = ?";
	const char *trim = "DELETE FROM results WHERE id IN"
			   " (SELECT id FROM results WHERE player = ?" BUT_LATEST ")";
	db_run(db, insert, "ssiiiis", game, title, table, result->status, result->rank_by,
	       result->score, player);
	db_run(db, trim, "si", player, MOST_RESULTS);
}

void results_note_time(Db *db, const TableRow *row, int seat)
{
	NewsItem item = news_item(row->seats[seat].player, "time", "lost %s on time", row->title);
	item.table = row->id;
	news_notify(db, item);
}

/* Everyone hears who won, and how a relay ended. Only the loser hears of any other loss. */
static void tell_of_seat(Db *db, const TableRow *row, int number)
{
	static const char *const words[][2] = {{"loss", "lost"}, {"draw", "drew"}, {"win", "won"}};
	const Seat *seat = &row->seats[number];
	bool won = results_is_winner(row, number);
	const char *const *word = words[won ? 2 : seat->result.status == STATUS_DRAWN];
	NewsItem item = news_item(seat->player, word[0], "%s %s %s a %s", word[1], row->title,
				  row->race || row->relay ? "in" : "at", row_kind(row));
	item.table = row->id;
	item.unread = true;
	item.personal = !won && !(row->relay && !seat->finished);
	/* They may have been told that their time ran out. A race for points can still be won. */
	if (won)
		db_run(db, "DELETE FROM news WHERE table_id = ? AND player = ?", "is", row->id,
		       seat->player);
	if (!db_number(db, "SELECT 1 FROM news WHERE table_id = ? AND player = ?", "is", row->id,
		       seat->player))
		news_add(db, item, NULL);
}

void results_end_table(Db *db, const TableRow *row)
{
	if (!tables_end(db, row->id, STAGE_OVER))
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

bool results_raise_best(Db *db, const char *player, const Result *result)
{
	const char *sql = "UPDATE players SET best_score = ?1, best_progress = ?2"
			  " WHERE name = ?3 AND NOT guest AND coalesce(best_score < ?1, 1)";
	return db_run(db, sql, "iss", result->score, result->progress, player);
}

/* The lowest merit is first, in the order of result_compare. */
static void add_daily(Db *db, const char *player, int day, const char *game, const Result *result)
{
	const char *enter =
		"INSERT INTO dailies SELECT ?, ?, name, ?, 0 FROM players WHERE name = ?"
		" AND NOT guest ON CONFLICT DO UPDATE SET merit = min(merit, excluded.merit)";
	const char *rank =
		"UPDATE dailies SET place = new_place FROM (SELECT player AS who,"
		" rank() OVER (ORDER BY merit) AS new_place FROM dailies"
		" WHERE day = ?1 AND game = ?2) WHERE day = ?1 AND game = ?2 AND player = who";
	int64_t merit = (result->assisted ? 2LL * INT_MAX : 0) +
			(result->rank_by == RANK_BY_POINTS ? -result->score : result->score);
	db_run(db, "DELETE FROM dailies WHERE day < ?", "i", clock_today() - STANDINGS_DAYS);
	db_run(db, enter, "isls", day, game, merit, player);
	db_run(db, rank, "is", day, game);
}

bool results_add_alone(Db *db, NewsItem item, int day, const Journal *journal, const Result *result)
{
	bool points = result->rank_by == RANK_BY_POINTS;
	db_begin(db);
	const char *beats_all = "SELECT ? > max(best_score) FROM players WHERE NOT banned";
	bool record = points && db_number(db, beats_all, "i", result->score);
	if (points)
		add_result(db, item.player, journal->game, journal->title, 0, result);
	if (points && results_raise_best(db, item.player, result))
		db_store_journal(db, results_best_path(db, item.player), journal, false);
	if (day)
		add_daily(db, item.player, day, journal->game, result);
	else if (record)
		item = news_item(item.player, "record", "%s; the host's best", item.text);
	snprintf(item.game, sizeof item.game, "%s", journal->game);
	snprintf(item.key, sizeof item.key, "%s", journal->key);
	news_add(db, item, points ? journal : NULL);
	bool entered = db_end(db);
	wake_lobby(db);
	db_check(db, NULL);
	return entered;
}
