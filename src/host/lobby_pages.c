/* What each of the lobby's pages lists. */
#include "host/lobby.h"

#include <string.h>

#include "engine/play/daily.h"
#include "engine/store/save.h"
#include "host/store/legacy.h"
#include "host/store/messages.h"
#include "host/store/news.h"
#include "host/store/players.h"
#include "host/store/results.h"
#include "host/table/referee.h"
#include "host/words.h"
#include "host/works.h"

enum { MONTH_SIZE = sizeof "2000-01", LEADERS = 3, MOST_LISTED = 500, MOST_RECORDS_LISTED = 2000 };

static void line_free(Line *line)
{
	for (int i = 0; i < LINE_COLUMNS; i++)
		free(line->columns[i]);
	free(line->subject);
}

/* Takes the three strings over. */
static Line *add_line(Listing *listing, const Visit *visit, const char *player, char *first,
		      char *second, char *third)
{
	Line line = {.own = str_equal(player, visit->name)};
	line.columns[0] = first;
	line.columns[1] = second;
	line.columns[2] = third;
	snprintf(line.player, sizeof line.player, "%s", player);
	PUSH(listing->items, listing->count, line);
	return &listing->items[listing->count - 1];
}

static void add_heading(Listing *listing, const Visit *visit, const char *text)
{
	add_line(listing, visit, "", mem_string(text), mem_string(""), mem_string(""))->heading =
		true;
}

static void list_players(Listing *listing, Visit *visit)
{
	People people = presence_list(&visit->db);
	for (int i = 0; i < people.count; i++) {
		const Person *person = &people.items[i];
		char doing[SENTENCE_SIZE];
		char idle[TAG_SIZE];
		words_for_person(person, doing);
		add_line(listing, visit, person->player, mem_string(person->player),
			 mem_string(doing),
			 person->idle < 2 * MINUTE
				 ? mem_string("")
				 : mem_format("idle %s", clock_span(person->idle, idle)))
			->link = LINK_PLAYER;
	}
	free(people.items);
}

static Line *add_table(Listing *listing, const Visit *visit, const TableRow *row)
{
	char players[SENTENCE_SIZE];
	char standing[SENTENCE_SIZE];
	char clock[TAG_SIZE] = "";
	if (row->clock && row->stage == STAGE_OPEN)
		clock_span(row->clock, clock);
	words_for_players(row, players);
	words_for_table(row, visit->name, standing);
	Line *line = add_line(
		listing, visit, "", mem_string(row->name),
		mem_format("%s%s%s%s%s: %s",
			   row_is_dare(row) ? "dare, "
			   : row->race      ? "race, "
			   : row->relay     ? "relay, "
					    : "",
			   row->title, *clock ? ", clock " : "", clock,
			   row->rated || row->relay || row->stage != STAGE_OPEN ? "" : ", unrated",
			   players),
		mem_string(standing));
	line->table = row->id;
	line->link = row->stage == STAGE_OVER ? LINK_RECORDING : LINK_TABLE;
	line->unfilled = row->stage == STAGE_OPEN;
	line->own = row_seat_of(row, visit->name) || row_invitation(row, visit->name);
	line->urgent = row_awaits(row, visit->name) || row_invitation(row, visit->name);
	line->joinable = row->stage < STAGE_OVER && line->own;
	for (int i = 1; i <= MOST_SEATS && row->stage == STAGE_OPEN; i++)
		line->joinable |=
			row->seats[i].exists && !*row->seats[i].player && !*row->seats[i].invited;
	return line;
}

/* Those that wait for the player come first, then their others, then the open ones. */
static int compare_tables(const void *left, const void *right)
{
	const Line *a = left;
	const Line *b = right;
	int lead = (b->urgent + b->own + b->joinable) - (a->urgent + a->own + a->joinable);
	return lead ? lead : a->table - b->table;
}

static void list_tables(Listing *listing, Visit *visit)
{
	TableRows rows = tables_under_way(&visit->db);
	if (referee_call_time(&visit->db, &rows)) {
		free(rows.items);
		rows = tables_under_way(&visit->db);
	}
	for (int i = 0; i < rows.count; i++)
		add_table(listing, visit, &rows.items[i]);
	if (listing->count)
		qsort(listing->items, (size_t)listing->count, sizeof(Line), compare_tables);
	free(rows.items);
}

static void add_news(Listing *listing, Visit *visit, const char *player)
{
	NewsItems news = news_for(&visit->db, visit->name, player);
	for (int i = 0; i < news.count; i++) {
		const NewsItem *item = &news.items[i];
		char age[TAG_SIZE];
		bool missed = item->unread && str_equal(item->player, visit->name);
		Line *line = add_line(
			listing, visit, item->player, mem_string(item->player),
			mem_string(item->text),
			mem_format("%s%s", missed ? "new, " : "", words_for_age(item->at, age)));
		int day = daily_day_of(item->key);
		line->id = item->id;
		line->urgent = missed;
		line->table = item->table;
		line->game = game_find(item->game);
		line->subject = item->recorded ? news_recording_path(&visit->db, item->id)
					       : mem_string(item->key);
		line->link = day == clock_today() && line->game         ? LINK_DAILY
			     : item->table || item->recorded            ? LINK_RECORDING
			     : line->game && !line->game->begin && !day ? LINK_GAME
									: LINK_MEMBER;
		char folder[TAG_SIZE];
		char *work = str_equal(item->kind, "work") && shelf_folder_of(item->key, folder)
				     ? db_string(&visit->db,
						 "SELECT author || '/' || name FROM works WHERE "
						 "folder = ?",
						 "s", folder)
				     : NULL;
		if (work) {
			mem_replace(&line->subject, work);
			line->link = LINK_WORK;
		}
	}
	free(news.items);
}

/* The tables that wait for the player, and a few that wait for anyone, come before the news. */
static void list_news(Listing *listing, Visit *visit)
{
	list_tables(listing, visit);
	int kept = 0;
	for (int i = 0; i < listing->count; i++) {
		Line *line = &listing->items[i];
		if (line->urgent || (line->joinable && !line->own && kept < LEADERS))
			listing->items[kept++] = *line;
		else
			line_free(line);
	}
	listing->count = kept;
	add_news(listing, visit, NULL);
}

/* Those of one work; or with NULL, those of everything as it is now. */
static void add_records(Listing *listing, Visit *visit, const char *folder)
{
	sqlite3_stmt *row = db_query(
		&visit->db,
		"SELECT id, player, r.title || iif(?2 IS NULL AND author NOTNULL,"
		" ' (' || author || '/' || w.name || ')', ''), r.game, score, r.version, r.version "
		"< w.version"
		" FROM records r CROSS JOIN (SELECT name AS shown FROM players "
		"WHERE " SHOWN_TO_READER ")"
		" ON shown = player LEFT JOIN works w ON folder = work"
		" WHERE iif(?2 IS NULL, r.version = coalesce(w.version, 0), work = ?2) ORDER BY id "
		"DESC LIMIT ?3",
		"ssi", visit->name, folder, MOST_RECORDS_LISTED);
	for (bool first = true; db_next(&visit->db, row); first = false) {
		char player[NAME_SIZE];
		char title[SENTENCE_SIZE];
		char name[TAG_SIZE];
		DB_COPY(row, 1, player);
		DB_COPY(row, 2, title);
		DB_COPY(row, 3, name);
		const Game *game = game_find(name);
		bool old = sqlite3_column_int(row, 6);
		if (first && folder)
			add_heading(listing, visit, "Records");
		Line *line = add_line(
			listing, visit, player, mem_string(player),
			old ? mem_format("%s, in version %d", title, sqlite3_column_int(row, 5))
			    : mem_format("%s: %s", game ? game->title : name, title),
			mem_format("won in %d", sqlite3_column_int(row, 4)));
		line->link = old ? LINK_RECORDING : LINK_GHOST;
		line->id = sqlite3_column_int(row, 0);
		line->subject = legacy_record_path(&visit->db, line->id);
	}
}

static void list_records(Listing *listing, Visit *visit)
{
	add_records(listing, visit, NULL);
}

static void add_works(Listing *listing, Visit *visit, const char *author)
{
	Shelf shelf = shelf_list(&visit->db, visit->name, NULL, author, MOST_LISTED);
	if (author && shelf.count)
		add_heading(listing, visit, "On the shelf");
	for (const Published *work = shelf.items; work < shelf.items + shelf.count; work++) {
		const Game *game = game_find(work->game);
		Line *line =
			add_line(listing, visit, work->author, mem_string(work->id),
				 mem_format("%s: %s", game ? game->noun : work->game, work->title),
				 works_describe(work));
		line->link = LINK_WORK;
		line->subject = mem_string(work->id);
	}
	free(shelf.items);
}

static void list_shelf(Listing *listing, Visit *visit)
{
	add_works(listing, visit, NULL);
	int hidden = (int)db_number(&visit->db,
				    "SELECT count(*) FROM works WHERE author IN " IGNORED_BY_READER,
				    "s", visit->name);
	if (hidden)
		add_line(listing, visit, "", mem_string("Hidden"),
			 mem_format("%d work%s by players whom you ignore", hidden,
				    str_plural(hidden)),
			 mem_string(""));
}

static void list_work(Listing *listing, Visit *visit, const char *id)
{
	Published work;
	if (!shelf_find(&visit->db, visit->name, id, &work) || !game_find(work.game))
		return;
	const Game *game = game_find(work.game);
	bool own = str_equal(work.author, visit->name);
	const struct {
		Link link;
		const char *name;
		char *about;
	} deeds[] = {
		{LINK_PLAY_WORK, "Play",
		 mem_format("%s, a %s of %s; version %d", work.title, game->noun, game->title,
			    work.version)},
		{LINK_WORK_TABLE, "Table", mem_string("open one on it, for anyone to join")},
		{LINK_LIKE, work.liked ? "Unlike" : "Like", own ? NULL : mem_string("this work")},
		{LINK_COPY, "Copy", mem_string("to your own files, to edit")},
		{own ? LINK_WITHDRAW : LINK_MEMBER, own ? "Withdraw" : "Author",
		 mem_string(own ? "it, with its records" : work.author)},
		{LINK_NONE, "So far", works_describe(&work)},
	};
	for (int i = 0; i < COUNT(deeds); i++) {
		if (!deeds[i].about)
			continue;
		Line *line = add_line(listing, visit, own ? "" : work.author,
				      mem_string(deeds[i].name), deeds[i].about, mem_string(""));
		line->link = deeds[i].link;
		line->game = game;
		line->subject = mem_string(work.id);
	}
	add_records(listing, visit, work.folder);
}

static void list_members(Listing *listing, Visit *visit)
{
	sqlite3_stmt *row =
		db_query(&visit->db,
			 "SELECT name, " SHOWN_TO_READER ", name IN " IGNORED_BY_READER ","
			 " date(joined, 'unixepoch'), coalesce(seen, joined) FROM players"
			 " WHERE NOT guest AND NOT banned ORDER BY name COLLATE NOCASE",
			 "s", visit->name);
	while (db_next(&visit->db, row)) {
		char name[NAME_SIZE];
		char joined[DATE_SIZE];
		char age[TAG_SIZE];
		DB_COPY(row, 0, name);
		DB_COPY(row, 3, joined);
		bool shown = sqlite3_column_int(row, 1);
		add_line(listing, visit, name, mem_string(name),
			 shown ? mem_format("joined %s", joined)
			       : mem_string(sqlite3_column_int(row, 2) ? "ignored" : "private"),
			 shown ? mem_format("came %s",
					    words_for_age(sqlite3_column_int64(row, 4), age))
			       : mem_string(""))
			->link = LINK_MEMBER;
	}
}

static void list_member(Listing *listing, Visit *visit, const char *typed)
{
	static const char *const labels[] = {"Joined", "Rating", "Best run", "Dailies"};
	enum { BEST_RUN = 2 };
	char name[NAME_SIZE];
	players_spell(&visit->db, typed, name);
	sqlite3_stmt *row = db_query(
		&visit->db,
		"SELECT date(joined, 'unixepoch'),"
		" iif(games, printf('%d, and won %d of %d', round(rating), wins, games), NULL),"
		" best_score || ' points',"
		" (SELECT 'first in ' || sum(place = 1 AND day < ?3) || ' of ' || count(*) FROM "
		"dailies"
		" WHERE player = name) FROM players WHERE name = ?2 AND " SHOWN_TO_READER,
		"ssi", visit->name, name, clock_today());
	while (db_next(&visit->db, row)) {
		for (int i = 0; i < COUNT(labels); i++) {
			char *fact = mem_string((const char *)sqlite3_column_text(row, i));
			Line *line = fact ? add_line(listing, visit, name, mem_string(labels[i]),
						     fact, mem_string(""))
					  : NULL;
			if (line)
				line->own = false;
			if (line && i == BEST_RUN) {
				line->link = LINK_RECORDING;
				line->subject = results_best_path(&visit->db, name);
			}
		}
	}
	if (listing->count) {
		add_works(listing, visit, name);
		add_heading(listing, visit, "Lately");
		add_news(listing, visit, name);
	} else {
		add_line(listing, visit, name, mem_string(name),
			 mem_string("has no page for you to see"), mem_string(""));
	}
}

static void add_ranking(Listing *listing, const Visit *visit, Ranking ranking, Link link)
{
	for (int i = 0; i < ranking.count; i++) {
		const Ranked *ranked = &ranking.items[i];
		Line *line = add_line(listing, visit, ranked->player,
				      mem_format("%3d %s", ranked->rank, ranked->player),
				      mem_string(ranked->note), mem_format("%d", ranked->figure));
		line->link = link;
		if (link == LINK_RECORDING)
			line->subject = results_best_path(&visit->db, ranked->player);
	}
	free(ranking.items);
}

static void list_ratings(Listing *listing, Visit *visit)
{
	add_ranking(listing, visit, results_ratings(&visit->db), LINK_MEMBER);
}

static void list_runs(Listing *listing, Visit *visit)
{
	add_ranking(listing, visit, results_best(&visit->db), LINK_RECORDING);
}

/* The first day of that day's month, which is also written as "2030-01". */
static int month_of(int day, char month[MONTH_SIZE])
{
	char date[DATE_SIZE];
	snprintf(month, MONTH_SIZE, "%.*s", MONTH_SIZE - 1, clock_date(day, date));
	return day + 1 - (int)strtol(date + MONTH_SIZE, NULL, 10);
}

/* A line for each month that has standings, with its leaders. */
static void list_months(Listing *listing, Visit *visit)
{
	for (int end = clock_today() + 1, first; end > clock_today() - STANDINGS_DAYS;
	     end = first) {
		char month[MONTH_SIZE];
		first = month_of(end - 1, month);
		Ranking ranking = results_standings(&visit->db, visit->name, first, end);
		char *leaders = mem_string("");
		int own = 0;
		for (int i = 0; i < ranking.count; i++) {
			const Ranked *ranked = &ranking.items[i];
			if (i < LEADERS)
				mem_replace(&leaders,
					    mem_format("%s%s%s %d", leaders, i ? ", " : "",
						       ranked->player, ranked->figure));
			own = str_equal(ranked->player, visit->name) ? ranked->rank : own;
		}
		if (ranking.count) {
			Line *line =
				add_line(listing, visit, "", mem_string(month), mem_string(leaders),
					 own ? mem_format("you: %d of %d", own, ranking.count)
					     : mem_string(""));
			line->link = LINK_MONTH;
			line->subject = mem_string(month);
		}
		free(leaders);
		free(ranking.items);
	}
}

/* A day has its winners only once it is over. */
static void list_month(Listing *listing, Visit *visit, const char *month)
{
	enum { LONGEST_MONTH = 31 };
	char next[MONTH_SIZE];
	char *start = mem_format("%s-01", month);
	int first = clock_day_of(start);
	int end = month_of(first + LONGEST_MONTH, next);
	free(start);
	add_ranking(listing, visit, results_standings(&visit->db, visit->name, first, end),
		    LINK_MEMBER);
	Ranking winners = results_winners(&visit->db, visit->name, first, MIN(end, clock_today()));
	if (winners.count)
		add_heading(listing, visit, "Winners");
	for (int i = 0; i < winners.count; i++) {
		const Ranked *winner = &winners.items[i];
		const Game *game = game_find(winner->note);
		char date[DATE_SIZE];
		add_line(listing, visit, winner->player, mem_string(winner->player),
			 mem_string(game ? game->title : winner->note),
			 mem_string(clock_date(winner->figure, date)))
			->link = LINK_MEMBER;
	}
	free(winners.items);
}

static void list_saves(Listing *listing, const Visit *visit)
{
	char *folder = path_join(visit->app->home.state, "saves");
	Strings files = path_list(folder);
	for (int i = 0; i < files.count; i++) {
		Journal journal = {0};
		if (str_equal(path_extension(files.items[i]), SAVE_EXTENSION))
			journal_load(&journal, files.items[i]);
		if (journal.done) {
			Line *line = add_line(
				listing, visit, "", mem_string("your save"),
				mem_string(journal.title),
				mem_format("%d move%s", journal.done, str_plural(journal.done)));
			line->link = LINK_RECORDING;
			line->subject = mem_string(files.items[i]);
		}
		journal_free(&journal);
	}
	strings_free(&files);
	free(folder);
}

static void list_games(Listing *listing, Visit *visit)
{
	TableRows rows = tables_finished(&visit->db);
	for (int i = 0; i < rows.count; i++)
		add_table(listing, visit, &rows.items[i]);
	free(rows.items);
	list_saves(listing, visit);
}

static void add_messages(Listing *listing, const Visit *visit, Messages messages)
{
	for (int i = messages.count - 1; i >= 0; i--) {
		const Message *message = &messages.items[i];
		char age[TAG_SIZE];
		Line *line = add_line(listing, visit, message->sender, mem_string(message->sender),
				      mem_string(message->text),
				      mem_string(words_for_age(message->at, age)));
		line->link = LINK_TEXT;
		line->id = message->id;
	}
	free(messages.items);
}

static void list_wall(Listing *listing, Visit *visit)
{
	add_messages(listing, visit, messages_on_wall(&visit->db, visit->name));
}

static void list_mail(Listing *listing, Visit *visit)
{
	add_messages(listing, visit, messages_for(&visit->db, visit->name));
}

const PageKind lobby_pages[PAGES] = {
	[PAGE_NEWS] = {"news", "Nothing has happened lately.",
		       "{new} new table  {daily} dailies  {post} wall", list_news},
	[PAGE_PLAYERS] =
		{"players", "Nobody is on.",
		 "{challenge} challenge  {message} write  {new} new table  {private} private",
		 list_players},
	[PAGE_TABLES] = {"tables", "No table is open.", "{new} new table", list_tables},
	[PAGE_SHELF] = {"shelf",
			"Nothing is here. To publish your own, type :publish in an editor.",
			"{member} author  {message} write", list_shelf, list_work},
	[PAGE_RECORDS] = {"records",
			  "Nobody holds a record yet. Win a level or a puzzle with no hint.",
			  "{member} their page", list_records},
	[PAGE_WALL] = {"wall", "Nobody has written on the wall.",
		       "{post} write on it  {ignore} ignore", list_wall},
	[PAGE_MEMBERS] = {"members", "There are no members yet.",
			  "{challenge} challenge  {message} write  {ignore} ignore", list_members,
			  list_member},
	[PAGE_RATINGS] = {"ratings", "Nobody is rated yet. Finish a game at a table.",
			  "{challenge} challenge  {message} write", list_ratings, .ranking = true},
	[PAGE_RUNS] = {"runs", "No run has been finished yet.", "{daily} dailies", list_runs,
		       .ranking = true},
	[PAGE_MONTHS] = {"months", "Nobody has standings yet. Win a daily to start them.",
			 "{daily} dailies", list_months, list_month},
	[PAGE_GAMES] = {"games", "No game has been finished here yet, and you have no saves.",
			"{new} new table", list_games},
	[PAGE_MAIL] = {"mail", "Nobody has written to you.", "{message} write  {ignore} ignore",
		       list_mail},
};

Listing lobby_list(Visit *visit, Page page, const char *subject)
{
	Listing listing = {0};
	if (subject)
		lobby_pages[page].list_one(&listing, visit, subject);
	else
		lobby_pages[page].list(&listing, visit);
	Diags diags = {0};
	db_check(&visit->db, &diags);
	words_complain(visit->app, &diags);
	return listing;
}

void listing_free(Listing *listing)
{
	for (int i = 0; i < listing->count; i++)
		line_free(&listing->items[i]);
	free(listing->items);
	*listing = (Listing){0};
}
