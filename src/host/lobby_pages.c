/* What each of the lobby's pages lists. */
#include "engine/play/daily.h"
#include "host/lobby.h"
#include "host/store/store.h"
#include "host/table/referee.h"
#include "host/words.h"
#include "host/works.h"

enum { MOST_OPEN_IN_NEWS = 3, MOST_WORKS_LISTED = 500, MOST_RECORDS_LISTED = 2000 };

static void list_players(Listing *listing)
{
	People people = presence_list(listing->db);
	for (const Person *one = people.items; one && one < people.items + people.count; one++) {
		char doing[SENTENCE_SIZE];
		char span[SPAN_SIZE];
		words_for_person(one, doing);
		clock_span(one->idle, span);
		listing_add(listing, LINK_PLAYER, one->player, one->player, mem_string(doing),
			    one->idle < 2 * MINUTE ? NULL : mem_format("idle %s", span));
	}
	free(people.items);
}

/* How much a table concerns a player, from the most. */
typedef enum { TABLE_AWAITS, TABLE_THEIRS, TABLE_OPEN, TABLE_OTHER, CONCERNS } Concern;

static Concern concern_of(const TableRow *row, const char *player)
{
	if (row_awaits(row, player) || row_invitation(row, player))
		return TABLE_AWAITS;
	if (row_seat_of(row, player))
		return TABLE_THEIRS;
	return row->stage == STAGE_OPEN && row_open_seat(row) ? TABLE_OPEN : TABLE_OTHER;
}

static void add_table(Listing *listing, const TableRow *row)
{
	char players[SENTENCE_SIZE];
	char standing[SENTENCE_SIZE];
	char clock[SPAN_SIZE] = "";
	bool open = row->stage == STAGE_OPEN;
	bool special = row->race || row->relay;
	if (row->clock && open)
		clock_span(row->clock, clock);
	words_for_players(row, false, NULL, players);
	words_for_table(row, listing->reader, standing);
	char *text = mem_format("%s%s%s%s%s%s: %s", special ? row_kind(row) : "",
				special ? ", " : "", row->title, *clock ? ", clock " : "", clock,
				open && !row->rated && !row->relay ? ", unrated" : "", players);
	Line *line = listing_add(listing, row->stage == STAGE_OVER ? LINK_RECORDING : LINK_TABLE,
				 "", row->name, text, mem_string(standing));
	Concern concern = concern_of(row, listing->reader);
	line->table = row->id;
	line->unfilled = open;
	line->urgent = concern == TABLE_AWAITS;
	line->own = concern <= TABLE_THEIRS;
	line->joinable = concern <= TABLE_OPEN && row->stage < STAGE_OVER;
}

/* In `brief`, only the tables that wait for the player, and a few that wait for anyone. */
static void add_tables(Listing *listing, bool brief)
{
	TableRows rows = referee_list(listing->db, NULL);
	for (Concern concern = 0; concern < CONCERNS; concern++)
		for (int i = 0; i < rows.count; i++)
			if (concern_of(&rows.items[i], listing->reader) == concern &&
			    (!brief || concern == TABLE_AWAITS ||
			     (concern == TABLE_OPEN && listing->count < MOST_OPEN_IN_NEWS)))
				add_table(listing, &rows.items[i]);
	free(rows.items);
}

static void list_tables(Listing *listing)
{
	add_tables(listing, false);
}

static Link link_of_news(const NewsItem *item, const Game *game)
{
	int day = daily_day_of(item->key);
	if (*item->work && str_equal(item->kind, "work"))
		return LINK_WORK;
	if (game && day == clock_today())
		return LINK_DAILY;
	if (item->table || item->recorded)
		return LINK_RECORDING;
	return game && !game->begin && !day ? LINK_GAME : LINK_MEMBER;
}

static void add_news(Listing *listing, const char *player)
{
	NewsItems news = news_for(listing->db, listing->reader, player);
	for (const NewsItem *item = news.items; item && item < news.items + news.count; item++) {
		char age[TAG_SIZE];
		const Game *game = game_find(item->game);
		bool missed = item->unread && str_equal(item->player, listing->reader);
		char *note =
			mem_format("%s%s", missed ? "new, " : "", words_for_age(item->at, age));
		Line *line = listing_add(listing, link_of_news(item, game), item->player,
					 item->player, mem_string(item->text), note);
		line->id = item->id;
		line->urgent = missed;
		line->table = item->table;
		line->game = game;
		line->subject = item->recorded ? news_recording_path(listing->db, item->id)
					       : mem_string(line->link == LINK_WORK ? item->work
										    : item->key);
	}
	free(news.items);
}

static void list_news(Listing *listing)
{
	add_tables(listing, true);
	add_news(listing, NULL);
}

/* Those of every version of one work; or with NULL, those of everything as it is now. */
static void add_records(Listing *listing, const char *folder)
{
	const char *sql =
		"SELECT id, player, r.title || iif(?2 IS NULL, " RECORD_CREDIT ", ''), r.game,"
		" score, iif(r.version < w.version, r.version, 0)"
		" FROM records r LEFT JOIN works w ON folder = work WHERE " PLAYER_IS_SHOWN
		" AND iif(?2 IS NULL, r.version = coalesce(w.version, 0), work = ?2)"
		" ORDER BY id DESC LIMIT ?3";
	Db *db = listing->db;
	sqlite3_stmt *query =
		db_query(db, sql, "ssi", listing->reader, folder, MOST_RECORDS_LISTED);
	char player[NAME_SIZE];
	char title[SENTENCE_SIZE];
	char game[TAG_SIZE];
	int start = listing->count;
	for (int id, score, old; DB_NEXT(db, query, INTO(id), INTO(player), INTO(title), INTO(game),
					 INTO(score), INTO(old));) {
		if (folder && listing->count == start)
			listing_add_heading(listing, "Records");
		char *text = old ? mem_format("%s, in version %d", title, old)
				 : mem_format("%s: %s", words_for_game(game), title);
		Line *line = listing_add(listing, old ? LINK_RECORDING : LINK_GHOST, player, player,
					 text, mem_format("won in %d", score));
		line->id = id;
		line->subject = solo_record_path(db, id);
	}
}

static void list_records(Listing *listing)
{
	add_records(listing, NULL);
}

static void add_works(Listing *listing, const char *author)
{
	Shelf shelf = shelf_list(listing->db, listing->reader, NULL, author, MOST_WORKS_LISTED);
	if (author && shelf.count)
		listing_add_heading(listing, "On the shelf");
	for (const Published *work = shelf.items; work && work < shelf.items + shelf.count;
	     work++) {
		const Game *game = game_find(work->game);
		char *text = mem_format("%s: %s", game ? game->noun : work->game, work->title);
		listing_add(listing, LINK_WORK, work->author, work->id, text, works_describe(work))
			->subject = mem_string(work->id);
	}
	free(shelf.items);
}

static void list_shelf(Listing *listing)
{
	const char *sql = "SELECT count(*) FROM works WHERE author IN " IGNORED_BY_READER;
	int hidden = (int)db_number(listing->db, sql, "s", listing->reader);
	add_works(listing, NULL);
	if (!hidden)
		return;
	char *text = mem_format("%d work%s by players whom you ignore", hidden, str_plural(hidden));
	listing_add(listing, LINK_NONE, "", "Hidden", text, NULL);
}

static void list_work(Listing *listing, const char *id)
{
	Published work;
	if (!shelf_find(listing->db, listing->reader, id, &work) || !game_find(work.game))
		return;
	const Game *game = game_find(work.game);
	bool own = str_equal(work.author, listing->reader);
	char *about = mem_format("%s, a %s of %s; version %d", work.title, game->noun, game->title,
				 work.version);
	const struct {
		Link link;
		const char *label, *text;
	} deeds[] = {
		{LINK_PLAY_WORK, "Play", about},
		{LINK_WORK_TABLE, "Table", "open one on it, for anyone to join"},
		{LINK_LIKE, work.liked ? "Unlike" : "Like", own ? NULL : "this work"},
		{LINK_COPY, "Copy", "to your own files, to edit"},
		{LINK_WITHDRAW, "Withdraw", own ? "it, with its records" : NULL},
		{LINK_MEMBER, "Author", own ? NULL : work.author},
	};
	for (int i = 0; i < COUNT(deeds); i++) {
		if (!deeds[i].text)
			continue;
		Line *line = listing_add(listing, deeds[i].link, own ? "" : work.author,
					 deeds[i].label, mem_string(deeds[i].text), NULL);
		line->game = game;
		line->subject = mem_string(work.id);
	}
	listing_add(listing, LINK_NONE, "", "So far", works_describe(&work), NULL);
	add_records(listing, work.folder);
	free(about);
}

static void list_members(Listing *listing)
{
	const char *sql =
		"SELECT name, iif(shown, 'joined ' || date(joined, 'unixepoch'),"
		" iif(name IN " IGNORED_BY_READER ", 'ignored', 'private')),"
		" shown * coalesce(seen, joined) FROM (SELECT *, " SHOWN_TO_READER " AS shown"
		" FROM players WHERE NOT guest AND NOT banned) ORDER BY name COLLATE NOCASE";
	sqlite3_stmt *query = db_query(listing->db, sql, "s", listing->reader);
	char name[NAME_SIZE];
	char age[TAG_SIZE];
	char *text;
	for (int64_t seen; DB_NEXT(listing->db, query, INTO(name), INTO(text), INTO(seen));)
		listing_add(listing, LINK_MEMBER, name, name, text,
			    seen ? mem_format("came %s", words_for_age(seen, age)) : NULL);
}

static void list_member(Listing *listing, const char *typed)
{
	static const char *const labels[] = {"Joined", "Rating", "Best run", "Dailies"};
	enum { BEST_RUN = 2 };
	const char *sql =
		"SELECT date(joined, 'unixepoch'),"
		" iif(games, printf('%d, and won %d of %d', round(rating), wins, games), NULL),"
		" best_score || ' points', (SELECT 'first in ' || sum(place = 1 AND day < ?3) ||"
		" ' of ' || count(*) FROM dailies WHERE player = name)"
		" FROM players WHERE name = ?2 AND " SHOWN_TO_READER;
	Db *db = listing->db;
	char name[NAME_SIZE];
	char *facts[COUNT(labels)] = {0};
	players_spell(db, typed, name);
	sqlite3_stmt *query = db_query(db, sql, "ssi", listing->reader, name, clock_today());
	DB_FIRST(db, query, INTO(facts[0]), INTO(facts[1]), INTO(facts[2]), INTO(facts[3]));
	for (int i = 0; i < COUNT(labels); i++) {
		if (!facts[i])
			continue;
		Line *line = listing_add(listing, i == BEST_RUN ? LINK_RECORDING : LINK_NONE, name,
					 labels[i], facts[i], NULL);
		line->own = false;
		line->subject = results_best_path(db, name);
	}
	if (!listing->count) {
		listing_add(listing, LINK_NONE, name, name,
			    mem_string("has no page for you to see"), NULL);
		return;
	}
	add_works(listing, name);
	listing_add_heading(listing, "Lately");
	add_news(listing, name);
}

static void list_games(Listing *listing)
{
	TableRows rows = tables_finished(listing->db);
	for (int i = 0; i < rows.count; i++)
		add_table(listing, &rows.items[i]);
	free(rows.items);

	char *folder = path_join(listing->home->state, "saves");
	Strings files = path_list(folder);
	for (int i = 0; i < files.count; i++) {
		Journal save = {0};
		if (str_equal(path_extension(files.items[i]), SAVE_EXTENSION))
			journal_load(&save, files.items[i]);
		if (save.done)
			listing_add(listing, LINK_RECORDING, "", "your save",
				    mem_string(save.title),
				    mem_format("%d move%s", save.done, str_plural(save.done)))
				->subject = mem_string(files.items[i]);
		journal_free(&save);
	}
	strings_free(&files);
	free(folder);
}

static void add_messages(Listing *listing, Messages messages)
{
	for (int i = messages.count - 1; i >= 0; i--) {
		const Message *one = &messages.items[i];
		char age[TAG_SIZE];
		listing_add(listing, LINK_TEXT, one->sender, one->sender, mem_string(one->text),
			    mem_string(words_for_age(one->at, age)))
			->id = one->id;
	}
	free(messages.items);
}

static void list_wall(Listing *listing)
{
	add_messages(listing, messages_on_wall(listing->db, listing->reader));
}

static void list_mail(Listing *listing)
{
	add_messages(listing, messages_for(listing->db, listing->reader));
}

const PageKind lobby_pages[PAGES] = {
	[PAGE_NEWS] = {"news", "Nothing has happened lately.",
		       "{new} new table  {daily} dailies  {post} wall", .list = list_news},
	[PAGE_PLAYERS] =
		{"players", "Nobody is on.",
		 "{challenge} challenge  {message} write  {new} new table  {private} private",
		 .list = list_players},
	[PAGE_TABLES] = {"tables", "No table is open.", "{new} new table", .list = list_tables},
	[PAGE_SHELF] = {"shelf",
			"Nothing is here. To publish your own, type :publish in an editor.",
			"{member} author  {message} write", .list = list_shelf,
			.list_one = list_work},
	[PAGE_WALL] = {"wall", "Nobody has written on the wall.",
		       "{post} write on it  {ignore} ignore", .list = list_wall},
	[PAGE_MEMBERS] = {"members", "There are no members yet.",
			  "{challenge} challenge  {message} write  {ignore} ignore",
			  .list = list_members, .list_one = list_member},
	[PAGE_RATINGS] = {"ratings", "Nobody is rated yet. Finish a game at a table.",
			  "{challenge} challenge  {message} write", .list = list_ratings,
			  .ranking = true},
	[PAGE_RUNS] = {"runs", "No run has been finished yet.", "{daily} dailies",
		       .list = list_runs, .ranking = true},
	[PAGE_RECORDS] = {"records",
			  "Nobody holds a record yet. Win a level or a puzzle with no hint.",
			  "{member} their page", .list = list_records},
	[PAGE_MONTHS] = {"months", "Nobody has standings yet. Win a daily to start them.",
			 "{daily} dailies", .list = list_months, .list_one = list_month},
	[PAGE_GAMES] = {"games", "No game has been finished here yet, and you have no saves.",
			"{new} new table", .list = list_games},
	[PAGE_MAIL] = {"mail", "Nobody has written to you.", "{message} write  {ignore} ignore",
		       .list = list_mail},
};

Listing lobby_list(Visit *visit, Page page, const char *subject)
{
	Listing listing = {.db = &visit->db, .reader = visit->name, .home = &visit->app->home};
	if (subject)
		lobby_pages[page].list_one(&listing, subject);
	else
		lobby_pages[page].list(&listing);
	visit_check(visit);
	return listing;
}
