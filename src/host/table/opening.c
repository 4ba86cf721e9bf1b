#include "host/table/opening.h"

#include <string.h>

#include "engine/play/daily.h"
#include "host/store/store.h"

/* The note in a journal whose content was generated, so that a rematch needs new content. */
#define NOTE_GENERATED "generated"

const SetupField opening_fields[] = {
	{{.name = "relay"},
	 SETUP_FLAG,
	 "Play",
	 .steps = "against together",
	 .advice = "Together is a relay: you share one game and take turns in it, and an undo "
		   "needs everyone's consent."},
	{{.name = "seats"}, SETUP_HEADCOUNT, "People", .steps = "2 3 4 5 6 7 8"},
	{{.name = "clock"},
	 SETUP_SECONDS,
	 "Clock",
	 .steps = "none 30 120 300 1200 86400 259200",
	 .advice = "The time for each turn, or for a whole race. Whoever runs out of it loses."},
	{.label = NULL},
};

static bool generate(const Game *game, Journal *journal, Diags *diags)
{
	if (!game->generate)
		return diag_usage(diags, "name the %s to play at the table", game->noun);
	source_free(&journal->source);
	journal_note(journal, NOTE_GENERATED, 1);
	return game_generate(game, journal->seed, &journal->params, &(Work){0}, &journal->source,
			     diags);
}

/* A journal with no content yet. Its set-up is the entry's, and any of the game's options. */
static Journal set_up(const Game *game, const Entry *entry, const Params *options)
{
	Journal journal = {.game = mem_string(game->name), .seed = seed_secret()};
	Params *params = &journal.params;
	journal.policy = (Policy){.limited = game->rules->chance, .fixed = true};
	params_merge(params, &entry->params);
	for (const Param *given = options->items; given && given < options->items + options->count;
	     given++)
		if (game_option(game, given->name) || str_equal(given->name, "seed"))
			params_set(params, given->name, given->value);
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		if (field->at_table && !params_get(options, "relay") &&
		    !params_get(params, field->option.name))
			params_set(params, field->option.name, field->at_table);
	for (const SetupField *field = opening_fields; field->option.name; field++)
		params_set(params, field->option.name, NULL);
	params_set(params, "challenge", NULL);
	return journal;
}

/*
 * In a relay the people share the first of their sides, and the computer takes the others. Returns
 * how many people the set-up named.
 */
static int share_one_side(const Game *game, Params *params)
{
	const SetupField *field = game_field(game, SETUP_PLAYERS);
	char *list = field ? mem_string(params_get(params, field->option.name)) : NULL;
	char *shared = NULL;
	int people = 0;
	for (char *rest = list, *name; (name = strsep(&rest, ","));) {
		bool person = str_among(str_trim(name), field->at_table);
		people += person;
		mem_append(&shared, "%s%s", shared ? "," : "",
			   person && people > 1 ? field->usual : name);
	}
	if (people == 1 && !strchr(shared, ','))
		mem_append(&shared, ",%s", field->usual);
	if (list)
		params_set(params, field->option.name, shared);
	free(shared);
	free(list);
	return people;
}

static bool fill_journal(const Home *home, const Game *game, const Entry *entry, Journal *journal,
			 Diags *diags)
{
	bool given = entry->path || entry->source.bytes;
	if (!params_seed(&journal->params, &journal->seed, diags) ||
	    !(given ? game_read_entry(game, home, entry, &journal->source, diags)
		    : generate(game, journal, diags)))
		return false;
	if (journal->source.size > MOST_TABLE_BYTES)
		return diag_error(diags, (Place){.file = journal->source.name},
				  "a table's %s is %d KiB at most", game->noun,
				  MOST_TABLE_BYTES >> 10);
	journal->title = entry->title ? mem_string(entry->title)
			 : given      ? path_stem(journal->source.name)
				      : mem_string(game->title);
	/* Others need not learn where the opener keeps their files. */
	mem_replace(&journal->source.name, mem_string(path_base(journal->source.name)));
	return true;
}

/* A race is fair only if nobody can have practised it, and a table only if its seats are even. */
static bool is_rated(const Game *game, const TableRow *row, const Journal *journal,
		     const void *content)
{
	if (row->relay || params_get(&journal->params, OPTION_TWISTS))
		return false;
	return row->race ? journal_noted(journal, NOTE_GENERATED) && seed_is_reserved(journal->seed)
			 : !game->is_even || game->is_even(content);
}

static bool lay_seats(TableRow *row, const Match *match, int people, Diags *diags)
{
	for (int i = 1; i <= MOST_SEATS; i++) {
		row->seats[i].exists =
			row->race || row->relay ? i <= people : match->seats[i] == SEAT_HERE;
		if (match->seats[i] == SEAT_PROGRAM)
			return diag_usage(diags, "a table can't seat a program of your own");
	}
	if (row->relay && match_people(match) != 1)
		return diag_usage(diags, "a relay needs one side for its people to share");
	if (!row->race && !row->relay && match_people(match) < 2)
		return diag_usage(diags, "a table needs seats for two people or more");
	return match_result(match).status == STATUS_PLAYING ||
	       diag_error(diags, (Place){0}, "that game is over before it begins");
}

static int next_seat(const TableRow *row, int seat)
{
	do
		seat = seat % MOST_SEATS + 1;
	while (!row->seats[seat].exists);
	return seat;
}

static void invite(Visit *visit, const char *typed, Seat *seat)
{
	Db *db = &visit->db;
	players_find(db, typed, seat->invited);
	if (str_equal(seat->invited, visit->name))
		db_refuse(db, "you can't challenge yourself");
	if (players_ignores(db, seat->invited, visit->name))
		db_refuse(db, "you can't challenge %s, who takes no challenges from you",
			  seat->invited);
}

/* Returns the table's number, or 0. */
static int add(Visit *visit, TableRow *row, Journal *journal, int follows, Diags *diags)
{
	Db *db = &visit->db;
	sweep_called_off(db, NULL);
	db_begin(db);
	tables_add(db, row, visit->name, follows);
	facts_write(row, journal);
	db_store_journal(db, tables_journal_path(db, row->id, NO_SEAT), journal, false);
	if (!db_commit(db, diags))
		return 0;
	tables_announce(db, row);
	return row->id;
}

int opening_new(Visit *visit, const Game *game, const Entry *entry, const Params *options,
		Diags *diags)
{
	const char *name = params_get(options, "table");
	TableRow row = {.relay = params_get(options, "relay")};
	int people = 2;
	if (name && !home_is_player_name(name))
		return diag_usage(diags, "a table's name is " NAME_RULE, PLAYER_NAME_MAX);
	snprintf(row.name, sizeof row.name, "%s", name ? name : "");
	Journal journal = set_up(game, entry, options);
	if (!params_int(options, "clock", 0, LONGEST_CLOCK, &row.clock, diags) ||
	    !params_int(options, "seats", 2, MOST_SEATS, &people, diags) ||
	    !visit_begin(visit, diags) ||
	    !fill_journal(&visit->app->home, game, entry, &journal, diags)) {
		journal_free(&journal);
		return 0;
	}
	int named = row.relay ? share_one_side(game, &journal.params) : 0;
	Match match;
	if (!match_open(&match, game->rules, journal, diags))
		return 0;
	if (row.relay)
		relay_begin(&match);
	const char *title = game->rules->title ? game->rules->title(match.content) : NULL;
	if (title && *title && !journal_noted(&match.journal, NOTE_GENERATED))
		mem_replace(&match.journal.title, mem_string(title));
	facts_of_game(game, &match, &row);
	row.rated = is_rated(game, &row, &match.journal, match.content);
	int table = 0;
	if (lay_seats(&row, &match, MAX(people, named), diags)) {
		int first = next_seat(&row, NO_SEAT);
		memcpy(row.seats[first].player, visit->name, NAME_SIZE);
		if (params_get(options, "challenge"))
			invite(visit, params_get(options, "challenge"),
			       &row.seats[next_seat(&row, first)]);
		table = add(visit, &row, &match.journal, 0, diags);
	}
	match_close(&match);
	return table;
}

static void refuse_second_dare(Visit *visit, const TableRow *dare)
{
	TableRows rows = tables_under_way(&visit->db, dare->seats[2].invited);
	for (const TableRow *row = rows.items; row && row < rows.items + rows.count; row++)
		if (row_is_dare(row) && row_seat_of(row, visit->name) == 1 &&
		    str_equal(row->title, dare->title) &&
		    row->seats[1].result.score == dare->seats[1].result.score)
			db_refuse(&visit->db, "that dare is waiting already, at table %s",
				  row->name);
	free(rows.items);
}

/* A dare is a race whose first seat has finished already. */
int opening_dare(Visit *visit, const Recording *own, const char *rival, Diags *diags)
{
	Db *db = &visit->db;
	Match match;
	if (!match_open(&match, own->game->rules, journal_copy(&own->journal), diags))
		return 0;
	Journal *start = &match.journal;
	TableRow row = {.seats[2].exists = true};
	row.seats[1] = (Seat){.exists = true, .result = match_result(&match), .finished = 1};
	memcpy(row.seats[1].player, visit->name, NAME_SIZE);
	facts_of_game(own->game, &match, &row);
	invite(visit, rival, &row.seats[2]);
	if (!row.race || !result_is_ranked(&row.seats[1].result) || daily_day_of(start->key))
		db_refuse(db, "a dare takes a finished game, and no daily");
	refuse_second_dare(visit, &row);
	start->count = start->done = 0;
	start->policy = (Policy){.limited = own->game->rules->chance, .fixed = true};
	mem_replace(&start->key, NULL);
	params_free(&start->notes);
	int table = add(visit, &row, start, 0, diags);
	if (table)
		db_store_journal(db, tables_journal_path(db, table, 1), &own->journal, false);
	db_check(db, diags);
	match_close(&match);
	return table;
}

/* Everyone moves on one seat. The opener sits down, and the others are invited. */
static TableRow row_after(const TableRow *old, const char *opener)
{
	TableRow row = *old;
	for (int i = 1; i <= MOST_SEATS; i++) {
		if (!old->seats[i].exists)
			continue;
		Seat *seat = &row.seats[next_seat(old, i)];
		const char *player = old->seats[i].player;
		*seat = (Seat){.exists = true};
		if (home_is_player_name(player))
			memcpy(str_equal(player, opener) ? seat->player : seat->invited, player,
			       NAME_SIZE);
	}
	return row;
}

int opening_rematch(Visit *visit, Referee *ended, Diags *diags)
{
	if (!referee_sync(ended, diags))
		return 0;
	const TableRow *old = &ended->row;
	if (old->stage != STAGE_OVER || !row_seat_of(old, visit->name))
		return diag_error(diags, (Place){0},
				  "a rematch is for the players of a finished game");
	if (old->rematch)
		return tables_sit(&visit->db, old->rematch, visit->name, diags) ? old->rematch : 0;
	TableRow row = row_after(old, visit->name);
	Journal journal = journal_copy(&ended->shared.match.journal);
	journal.count = journal.done = 0;
	journal.seed = seed_secret();
	params_set(&journal.params, "seed", NULL);
	row.rated = row.race ? is_rated(ended->game, &row, &journal, NULL) : row.rated;
	int table =
		!journal_noted(&journal, NOTE_GENERATED) || generate(ended->game, &journal, diags)
			? add(visit, &row, &journal, old->id, diags)
			: 0;
	journal_free(&journal);
	if (table)
		wake_table(&visit->db, old->id, 0, WAKE_TABLE);
	return table;
}
