#include "host/table/opening.h"

#include <string.h>

#include "base/utf8.h"
#include "host/limits.h"
#include "host/store/players.h"

/* In a journal: its content was generated, and a rematch wants another. */
#define NOTE_GENERATED "generated"
#define IN_FOG " in fog"

bool opening_has_seats(const Game *game)
{
	return game_option(game, "agents");
}

static bool generate(const Game *game, Journal *journal, Diags *diags)
{
	if (!game->generate)
		return diag_usage(diags, "name the %s to play at the table", game->noun);
	source_free(&journal->source);
	journal->source.name = game_file_name(game, "", game->noun);
	journal_note(journal, NOTE_GENERATED, 1);
	FILE *out = mem_stream(&journal->source.bytes, &journal->source.size);
	bool made = game->generate(journal->seed, &(Params){0}, &(Work){0}, out, diags);
	fclose(out);
	return made;
}

/* The set-up is read by every process at the table, so it must not name a program to run. */
static bool set_up(const Game *game, Journal *journal, Diags *diags)
{
	const char *agents = params_get(&journal->params, "agents");
	journal->policy = (Policy){.limited = game->rules->uses_chance, .fixed = true};
	if (!opening_has_seats(game))
		return true;
	if (agents && strchr(agents, ':'))
		return diag_usage(diags,
				  "a table seats people and computer players, but no programs");
	if (!agents)
		params_set(&journal->params, "agents", "person");
	params_set(&journal->params, "fresh-dice", "");
	return true;
}

static bool make_journal(const Visit *visit, const Game *game, const Entry *entry, Journal *journal,
			 Diags *diags)
{
	*journal = (Journal){.game = mem_string(game->name), .seed = clock_seed()};
	params_merge(&journal->params, &entry->params);
	bool given = entry->path || entry->source.bytes;
	if (!params_seed(&entry->params, &journal->seed, diags) || !set_up(game, journal, diags) ||
	    !(given ? game_read_entry(game, &visit->app->home, entry, &journal->source, diags)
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

static bool lay_seats(TableRow *row, const Match *match, int racers, Diags *diags)
{
	int people = 0;
	for (int i = 1; i <= MOST_SEATS; i++) {
		row->seats[i].exists = row->race ? i <= racers : match->seats[i] == SEAT_HERE;
		people += row->seats[i].exists;
	}
	if (people < 2 || racers > MOST_SEATS)
		return diag_usage(diags, "a table needs 2 to %d people, as in: %s", MOST_SEATS,
				  row->race ? "--seats 3" : "--agents person,person");
	return match_outcome(match).status == STATUS_PLAYING ||
	       diag_error(diags, (Place){0}, "that game is over before it begins");
}

static int next_seat(const TableRow *row, int seat)
{
	do
		seat = seat % MOST_SEATS + 1;
	while (!row->seats[seat].exists);
	return seat;
}

static bool check_plan(Visit *visit, TablePlan plan, Diags *diags)
{
	if (plan.name && !home_is_player_name(plan.name))
		return diag_usage(diags,
				  "a table's name is up to %d letters, digits, dots, dashes and "
				  "underscores, and starts with a letter or digit",
				  PLAYER_NAME_MAX);
	if (plan.clock > LONGEST_CLOCK)
		return diag_usage(diags, "a clock is %d seconds at most", LONGEST_CLOCK);
	if (!visit_begin(visit, diags))
		return false;
	if (str_equal(plan.invited, visit->name))
		return diag_error(diags, (Place){0}, "you can't challenge yourself");
	if (plan.invited)
		players_check_known(&visit->db, plan.invited);
	return db_check(&visit->db, diags);
}

int opening_new(Visit *visit, const Game *game, const Entry *entry, TablePlan plan, Diags *diags)
{
	Journal journal = {0};
	if (!check_plan(visit, plan, diags) || !make_journal(visit, game, entry, &journal, diags)) {
		journal_free(&journal);
		return 0;
	}
	Match match;
	if (!match_open(&match, game->rules, journal, diags))
		return 0;
	const char *title = game->rules->title ? game->rules->title(match.content) : NULL;
	if (title && *title && !journal_noted(&match.journal, NOTE_GENERATED))
		mem_replace(&match.journal.title, mem_string(title));
	title = match.journal.title;

	TableRow row = {.race = !opening_has_seats(game), .clock = plan.clock};
	snprintf(row.name, sizeof row.name, "%s", plan.name ? plan.name : "");
	snprintf(row.game, sizeof row.game, "%s", game->name);
	snprintf(row.title, sizeof row.title, "%.*s%s",
		 (int)utf8_cut(title, TAG_SIZE - sizeof IN_FOG), title,
		 params_get(&match.journal.params, "fog") ? IN_FOG : "");
	bool opened = lay_seats(&row, &match, plan.racers ? plan.racers : 2, diags);
	if (opened) {
		int first = next_seat(&row, NO_SEAT);
		snprintf(row.seats[first].player, NAME_SIZE, "%s", visit->name);
		snprintf(row.seats[next_seat(&row, first)].invited, NAME_SIZE, "%s",
			 plan.invited ? plan.invited : "");
		opened = tables_add(&visit->db, &row, &match.journal, visit->name, 0, diags);
	}
	match_close(&match);
	return opened ? row.id : 0;
}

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
	Journal journal = journal_copy(&ended->match.journal);
	journal.count = journal.done = 0;
	journal.seed = clock_seed();
	params_set(&journal.params, "seed", NULL);
	bool opened = (!journal_noted(&journal, NOTE_GENERATED) ||
		       generate(ended->game, &journal, diags)) &&
		      tables_add(&visit->db, &row, &journal, visit->name, old->id, diags);
	journal_free(&journal);
	if (opened)
		wake_table(&visit->db, old->id, 0, WAKE_TABLE);
	return opened ? row.id : 0;
}
