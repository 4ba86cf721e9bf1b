/* The lobby's pages that rank players: by rating, by best run, and by their places in dailies. */
#include "host/lobby.h"
#include "host/store/store.h"
#include "host/words.h"

/* SQL: the day lies in the month ?2, which is written as 2030-01. */
#define IN_MONTH                                                                                   \
	" day >= strftime('%s', ?2 || '-01') / 86400"                                              \
	" AND day < strftime('%s', ?2 || '-01', '+1 month') / 86400"
/* SQL for that month's standings, as the player ?1 may see them, in the form of a ranking. */
#define STANDINGS                                                                                  \
	"SELECT name, rank() OVER (ORDER BY points DESC) AS standing, points, note FROM (SELECT"   \
	" player, sum(CASE place WHEN 1 THEN 5 WHEN 2 THEN 3 WHEN 3 THEN 2 ELSE 1 END) AS points," \
	" 'first in ' || sum(place = 1) || ' of ' || count(*) AS note FROM dailies WHERE" IN_MONTH \
	" GROUP BY player) JOIN players ON name = player WHERE " SHOWN_TO_READER " ORDER BY 2, 1"

enum { LEADERS = 3, MONTHS_KEPT = 12 };

/* Each row has a player, their rank, the figure that they are ranked by, and a note. */
static void add_ranking(Listing *listing, Link link, sqlite3_stmt *query)
{
	Db *db = listing->db;
	char player[NAME_SIZE];
	char *note;
	for (int rank, figure;
	     DB_NEXT(db, query, INTO(player), INTO(rank), INTO(figure), INTO(note));) {
		char label[TAG_SIZE];
		snprintf(label, sizeof label, "%3d %s", rank, player);
		Line *line =
			listing_add(listing, link, player, label, note, mem_format("%d", figure));
		line->subject = link == LINK_RECORDING ? results_best_path(db, player) : NULL;
	}
}

void list_ratings(Listing *listing)
{
	const char *sql = "SELECT name, rank() OVER (ORDER BY round(rating) DESC), round(rating),"
			  " 'won ' || wins || ' of ' || games FROM players"
			  " WHERE games AND NOT banned ORDER BY rating DESC, name";
	add_ranking(listing, LINK_MEMBER, db_query(listing->db, sql, ""));
}

void list_runs(Listing *listing)
{
	const char *sql =
		"SELECT name, rank() OVER (ORDER BY best_score DESC), best_score, best_progress"
		" FROM players WHERE best_score NOTNULL AND NOT banned ORDER BY 2, name";
	add_ranking(listing, LINK_RECORDING, db_query(listing->db, sql, ""));
}

/* A line for each month that has standings, with its leaders and the reader's own place. */
void list_months(Listing *listing)
{
	const char *earlier = "SELECT strftime('%Y-%m', 'now', 'start of month', -? || ' months')";
	for (int i = 0; i <= MONTHS_KEPT; i++) {
		char *month = db_string(listing->db, earlier, "i", i);
		sqlite3_stmt *query =
			db_query(listing->db, STANDINGS, "ss", listing->reader, month);
		char player[NAME_SIZE];
		char *leaders = NULL;
		int count = 0;
		int own = 0;
		for (int rank, points;
		     DB_NEXT(listing->db, query, INTO(player), INTO(rank), INTO(points));) {
			if (count++ < LEADERS)
				mem_append(&leaders, "%s%s %d", leaders ? ", " : "", player,
					   points);
			own = str_equal(player, listing->reader) ? rank : own;
		}
		char *note = own ? mem_format("you: %d of %d", own, count) : NULL;
		if (count)
			listing_add(listing, LINK_MONTH, "", month, leaders, note)->subject =
				mem_string(month);
		free(month);
	}
}

/* A day has its winners only once it is over. */
void list_month(Listing *listing, const char *month)
{
	const char *winners =
		"SELECT name, game, date(day * 86400, 'unixepoch') FROM dailies CROSS JOIN players"
		" ON name = player WHERE" IN_MONTH " AND day < ?3 AND place = 1"
		" AND " SHOWN_TO_READER " ORDER BY day DESC, game, name";
	add_ranking(listing, LINK_MEMBER,
		    db_query(listing->db, STANDINGS, "ss", listing->reader, month));
	sqlite3_stmt *query =
		db_query(listing->db, winners, "ssi", listing->reader, month, clock_today());
	char player[NAME_SIZE];
	char game[TAG_SIZE];
	int ranked = listing->count;
	for (char *date; DB_NEXT(listing->db, query, INTO(player), INTO(game), INTO(date));) {
		if (listing->count == ranked)
			listing_add_heading(listing, "Winners");
		listing_add(listing, LINK_MEMBER, player, player, mem_string(words_for_game(game)),
			    date);
	}
}
