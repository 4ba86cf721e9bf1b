#include "host/lobby.h"

#include <string.h>

#include "engine/store/save.h"
#include "host/store/messages.h"
#include "host/store/players.h"
#include "host/store/results.h"
#include "host/table/referee.h"
#include "host/words.h"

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
				 : mem_format("idle %s", clock_span(person->idle, idle)));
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
	Line *line = add_line(listing, visit, "", mem_string(row->name),
			      mem_format("%s%s%s%s%s: %s", row->race ? "race, " : "", row->title,
					 *clock ? ", clock " : "", clock,
					 row->rated || row->stage != STAGE_OPEN ? "" : ", unrated",
					 players),
			      mem_string(standing));
	line->table = row->id;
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

static void list_ranking(Listing *listing, const Visit *visit, Ranking ranking)
{
	for (int i = 0; i < ranking.count; i++) {
		const Ranked *ranked = &ranking.items[i];
		add_line(listing, visit, ranked->player,
			 mem_format("%3d %s", ranked->rank, ranked->player),
			 mem_string(ranked->note), mem_format("%d", ranked->figure));
	}
	free(ranking.items);
}

static void list_saves(Listing *listing, const Visit *visit)
{
	char *folder = path_join(visit->app->home.state, "saves");
	Strings files = path_list(folder);
	for (int i = 0; i < files.count; i++) {
		Journal journal = {0};
		if (str_equal(path_extension(files.items[i]), SAVE_EXTENSION))
			journal_load(&journal, files.items[i]);
		if (journal.done)
			add_line(listing, visit, "", mem_string("your save"),
				 mem_string(journal.title),
				 mem_format("%d move%s", journal.done, str_plural(journal.done)))
				->save = mem_string(files.items[i]);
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

static void list_mail(Listing *listing, Visit *visit)
{
	Messages messages = messages_for(&visit->db, visit->name);
	for (int i = messages.count - 1; i >= 0; i--) {
		const Message *message = &messages.items[i];
		add_line(listing, visit, message->sender, mem_string(message->sender),
			 mem_string(message->text), mem_string(""));
	}
	free(messages.items);
}

Listing lobby_list(Visit *visit, Page page)
{
	Listing listing = {0};
	if (page == PAGE_PLAYERS)
		list_players(&listing, visit);
	else if (page == PAGE_TABLES)
		list_tables(&listing, visit);
	else if (page == PAGE_RATINGS)
		list_ranking(&listing, visit, results_ratings(&visit->db));
	else if (page == PAGE_RUNS)
		list_ranking(&listing, visit, results_best(&visit->db));
	else if (page == PAGE_GAMES)
		list_games(&listing, visit);
	else
		list_mail(&listing, visit);
	Diags diags = {0};
	db_check(&visit->db, &diags);
	words_complain(visit->app, &diags);
	return listing;
}

void listing_free(Listing *listing)
{
	for (int i = 0; i < listing->count; i++) {
		for (int j = 0; j < LINE_COLUMNS; j++)
			free(listing->items[i].columns[j]);
		free(listing->items[i].save);
	}
	free(listing->items);
	*listing = (Listing){0};
}

const char *lobby_nothing(Page page)
{
	static const char *const words[] = {
		[PAGE_PLAYERS] = "Nobody is on.",
		[PAGE_TABLES] = "No table is open.",
		[PAGE_RATINGS] = "Nobody is rated yet. Finish a game at a table.",
		[PAGE_RUNS] = "Nobody has finished a run here yet.",
		[PAGE_GAMES] = "No game has been finished here yet, and you have no saves.",
		[PAGE_MAIL] = "Nobody has written to you.",
	};
	return words[page];
}

void lobby_toggle_privacy(Visit *visit)
{
	Diags diags = {0};
	bool private = !players_is_private(&visit->db, visit->name);
	players_set_private(&visit->db, visit->name, private);
	if (db_check(&visit->db, &diags))
		ui_say(&visit->app->ui, "%s",
		       private ? "Nobody can watch your games now."
			       : "Others can watch your games now.");
	words_complain(visit->app, &diags);
}

char *lobby_make_code(Visit *visit)
{
	Diags diags = {0};
	char code[CODE_SIZE];
	bool made = players_make_code(&visit->db, visit->name, CODE_SECONDS, code, &diags);
	words_complain(visit->app, &diags);
	return made ? mem_format("Within %d minutes, connect with only the new key, since a client "
				 "offers its usual one first:\n  " SSH_WITH_ONE_KEY
				 "\nThen type +%s in place of a name.",
				 CODE_SECONDS / MINUTE, code)
		    : NULL;
}

void lobby_decline(Visit *visit, int table)
{
	Diags diags = {0};
	TableRow row;
	if (tables_get(&visit->db, table, &row) && row.stage != STAGE_OPEN)
		db_refuse(&visit->db, "the game at table %s has begun", row.name);
	if (db_check(&visit->db, &diags))
		referee_look_in(&visit->db, table, visit->name, &diags);
	words_complain(visit->app, &diags);
}

void lobby_send(Visit *visit, const char *recipient, const char *text)
{
	Diags diags = {0};
	char name[NAME_SIZE];
	if (players_find(&visit->db, recipient, name, &diags) &&
	    message_send(&visit->db, visit->name, name, text, &diags))
		ui_say(&visit->app->ui, "Sent to %s.", name);
	words_complain(visit->app, &diags);
}
