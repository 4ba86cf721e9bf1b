#include "host/table/sitting.h"

#include <time.h>

#include "host/store/store.h"
#include "host/watching.h"
#include "host/words.h"

enum { RETRY_MS = 5000 };

/* Whether this player is still in the game, and so could be helped by advice. */
static bool is_playing(const Sitting *sitting)
{
	const TableRow *row = &sitting->referee.row;
	const Match *match = sitting_match(sitting);
	if (!sitting->seat || row->stage >= STAGE_OVER || !match->state)
		return false;
	return row->race || row->relay
		       ? !row->seats[sitting->seat].finished
		       : match->rules->result(match->state, sitting->seat).status == STATUS_PLAYING;
}

/* A player's clock can't start until they have seen that the game is on. */
static void arrive(Sitting *sitting)
{
	Db *db = &sitting->visit->db;
	TableRow *row = &sitting->referee.row;
	if (!sitting->seat || row->stage != STAGE_PLAYING || row->seats[sitting->seat].arrived)
		return;
	db_run(db,
	       "UPDATE seats SET arrived = " NOW " WHERE table_id = ? AND seat = ? AND NOT arrived",
	       "ii", row->id, sitting->seat);
	tables_get(db, row->id, row);
	wake_table(db, row->id, sitting->visit->presence.id, WAKE_GAME);
}

static void read_company(Sitting *sitting)
{
	const char *private =
		"SELECT max(private) FROM seats JOIN players ON name = player WHERE table_id = ?";
	Db *db = &sitting->visit->db;
	const TableRow *row = &sitting->referee.row;
	sqlite3_stmt *query =
		db_query(db, "SELECT id, player FROM visits WHERE table_id = ?", "i", row->id);
	char player[NAME_SIZE];
	sitting->present = sitting->watchers = 0;
	for (int visit; DB_NEXT(db, query, INTO(visit), INTO(player));) {
		bool alive = presence_is_alive(db, visit);
		sitting->present |= alive << row_seat_of(row, player);
		sitting->watchers += alive && !row_seat_of(row, player);
	}
	sitting->shut_out = !sitting->seat && db_number(db, private, "i", row->id);
	free(sitting->chat.items);
	sitting->chat = messages_at_table(db, sitting->visit->name, row->id, !is_playing(sitting));
	if (sitting->shut_out)
		sitting->chat.count = 0;
}

void sitting_refresh(Sitting *sitting, int reasons)
{
	/* Two processes that can't write would otherwise wake each other for ever by trying. */
	if (sitting->behind && !(reasons & WAKE_TABLE))
		return;
	Diags diags = {0};
	bool synced = referee_sync(&sitting->referee, &diags);
	sitting->seat = row_seat_of(&sitting->referee.row, sitting->visit->name);
	arrive(sitting);
	if (reasons & WAKE_TABLE)
		read_company(sitting);
	sitting->behind = !db_check(&sitting->visit->db, &diags) || !synced;
	words_complain(sitting->visit->app, &diags);
}

static void tell_company(Sitting *sitting)
{
	Visit *visit = sitting->visit;
	wake_table(&visit->db, sitting->referee.row.id, visit->presence.id, WAKE_TABLE);
	db_check(&visit->db, NULL);
}

/* False if there is none to be read. */
static bool load_race(const Sitting *sitting, int seat, Journal *journal)
{
	char *path = tables_journal_path(&sitting->visit->db, sitting->referee.row.id, seat);
	journal_load(journal, path);
	free(path);
	if (!str_equal(journal->game, sitting->referee.game->name))
		journal_free(journal);
	return journal->game;
}

/* A racer who started again would know what lies ahead, so without a restart they are out. */
static void check_own_race(Sitting *sitting)
{
	Db *db = &sitting->visit->db;
	const TableRow *row = &sitting->referee.row;
	int seat = row_seat_of(row, sitting->visit->name);
	Journal journal = {0};
	if (sitting_is_racing(sitting) && row->seats[seat].moved &&
	    !load_race(sitting, seat, &journal)) {
		bool out = sitting_match(sitting)->journal.policy.limited;
		char *text = mem_format("The journal of %s's race is lost, so they %s.",
					sitting->visit->name, out ? "are out" : "start again");
		message_announce(db, row->id, text);
		if (out)
			race_give_up(db, row, seat);
		free(text);
	}
	journal_free(&journal);
}

bool sitting_open(Sitting *sitting, Visit *visit, int table, bool sit, Stop stop, Diags *diags)
{
	*sitting = (Sitting){.visit = visit, .context = stop.context};
	Referee *referee = &sitting->referee;
	if (!referee_open(referee, &visit->db, table, diags))
		return false;
	if (sit && !tables_sit(&visit->db, table, visit->name, diags)) {
		referee_close(referee);
		return false;
	}
	referee->visit = visit->presence.id;
	bool seated = sit || row_seat_of(&referee->row, visit->name);
	if (!seated && referee->row.stage < STAGE_OVER)
		db_run(&visit->db, "REPLACE INTO watchers VALUES (?, ?)", "is", table, visit->name);
	check_own_race(sitting);
	stop.activity = (Activity){.doing = seated ? DOING_TABLE : DOING_WATCH,
				   .game = referee->game->name,
				   .title = referee->row.title,
				   .table = table};
	/* From here on every change wakes this process, so the refresh can miss none. */
	visit_enter(visit, stop);
	sitting_refresh(sitting, WAKE_TABLE);
	sitting->shown = sitting->seat ? sitting->seat : 1;
	tell_company(sitting);
	return true;
}

void sitting_close(Sitting *sitting)
{
	/* The others must not wait for a computer that only this player's screen was playing. */
	if (sitting_is_relaying(sitting) && match_awaits_computer(sitting_match(sitting)))
		referee_relay(&sitting->referee, sitting->seat,
			      (RelayRequest){RELAY_MOVE, .move = ""}, DIAGS_IGNORED);
	visit_leave(sitting->visit, sitting->context);
	tell_company(sitting);
	referee_close(&sitting->referee);
	free(sitting->chat.items);
}

Millis sitting_patience(const Sitting *sitting)
{
	const TableRow *row = &sitting->referee.row;
	Millis left = (row_deadline(row) - time(NULL)) * 1000;
	if (sitting->behind || (row->stage < STAGE_OVER && left <= 0))
		return RETRY_MS;
	return row->stage < STAGE_OVER ? left : 0;
}

bool sitting_is_racing(const Sitting *sitting)
{
	const TableRow *row = &sitting->referee.row;
	return row->race && row_awaits(row, sitting->visit->name);
}

bool sitting_is_relaying(const Sitting *sitting)
{
	const TableRow *row = &sitting->referee.row;
	return row->relay && row->stage == STAGE_PLAYING && is_playing(sitting);
}

int sitting_side(const Sitting *sitting)
{
	return sitting->referee.row.relay ? sight_seat(sitting_match(sitting)) : sitting->seat;
}

const char *sitting_veil(Sitting *sitting)
{
	const TableRow *row = &sitting->referee.row;
	if (sitting->shut_out)
		return "A player at this table does not want to be watched.";
	if (row->race && row->stage == STAGE_OPEN)
		return "The race starts when every seat is taken.";
	if (row->stage == STAGE_ABANDONED || !sitting_match(sitting)->state)
		return "This table was called off.";
	/* Or a player could look from one seat, give it up, and take another. */
	if (row->stage == STAGE_OPEN && sitting->seat && !row->relay &&
	    sight_veil(sitting->visit->app, sitting_match(sitting), sitting->words))
		return "The board is shown when every seat is taken.";
	/* A player who is out of the game would be shown everything, like a watcher. */
	return is_playing(sitting) || row->race || row->stage == STAGE_OVER
		       ? NULL
		       : sight_veil(sitting->visit->app, sitting_match(sitting), sitting->words);
}

bool sitting_open_race(const Sitting *sitting, Session *session, Diags *diags)
{
	const Referee *referee = &sitting->referee;
	char *path = tables_journal_path(referee->db, referee->row.id, sitting->seat);
	Journal start = sitting_match(sitting)->journal;
	start.notes = (Params){0};
	bool opened = session_open_hosted(session, sitting->visit->app, referee->game, &start, path,
					  diags);
	free(path);
	return opened;
}

Journal sitting_journal(const Sitting *sitting)
{
	Journal journal;
	if (sitting->referee.row.race && load_race(sitting, sitting->shown, &journal))
		return journal;
	return journal_copy(&sitting_match(sitting)->journal);
}

void sitting_show_next_racer(Sitting *sitting)
{
	const Seat *seats = sitting->referee.row.seats;
	if (sitting->referee.row.race && !sitting_is_racing(sitting))
		sitting->shown = sitting->shown < MOST_SEATS && seats[sitting->shown + 1].exists
					 ? sitting->shown + 1
					 : 1;
}

static const char *word_for_seat(const Sitting *sitting, int seat)
{
	static const char *const results[] = {"", "won", "lost", "drew"};
	const TableRow *row = &sitting->referee.row;
	const Match *match = sitting_match(sitting);
	const Seat *holder = &row->seats[seat];
	if (!*holder->player)
		return *holder->invited ? "invited" : "";
	if (holder->finished)
		return row->relay ? "left" : "out";
	if (row->undecided && !row_asks(row, holder->player))
		return row->undo_to ? "wants to undo" : "wants to restart";
	if (row->stage >= STAGE_OVER)
		return row->relay ? "" : results[holder->result.status];
	if (!row->race && !row->relay && match->state &&
	    match->rules->result(match->state, seat).status == STATUS_LOST)
		return "out";
	return sitting->present >> seat & 1 ? "" : "away";
}

void sitting_describe_seat(const Sitting *sitting, int seat, char text[TAG_SIZE])
{
	static const char *const endings[] = {"th", "st", "nd", "rd"};
	const TableRow *row = &sitting->referee.row;
	const Result *result = &row->seats[seat].result;
	int place = results_place(row, seat);
	if (row->race && result->status == STATUS_WON)
		snprintf(text, TAG_SIZE, "%d%s%s", place, endings[place < 4 ? place : 0],
			 result->assisted ? ", assisted" : "");
	else if (row->race && result_is_ranked(result))
		snprintf(text, TAG_SIZE, "%d point%s", result->score, str_plural(result->score));
	else
		snprintf(text, TAG_SIZE, "%s", word_for_seat(sitting, seat));
}

void sitting_say(Sitting *sitting, const char *text)
{
	Visit *visit = sitting->visit;
	const TableRow *row = &sitting->referee.row;
	bool aside = row->rated && row->stage == STAGE_PLAYING && !is_playing(sitting);
	if (sitting->shut_out)
		db_refuse(&visit->db, "this table is private");
	message_say(&visit->db, visit->name, row->id, aside, text);
	if (visit_check(visit) && aside)
		ui_say(&visit->app->ui,
		       "This game is rated, so its players will see that when it ends.");
}

bool sitting_resign(Sitting *sitting)
{
	Diags diags = {0};
	bool resigned = referee_resign(&sitting->referee, sitting->visit->name, &diags);
	sitting_refresh(sitting, WAKE_TABLE);
	words_complain(sitting->visit->app, &diags);
	return resigned;
}

void sitting_relay(Sitting *sitting, RelayRequest relay)
{
	const TableRow *row = &sitting->referee.row;
	App *app = sitting->visit->app;
	Diags diags = {0};
	bool done = referee_relay(&sitting->referee, sitting->seat, relay, &diags);
	char text[TAG_SIZE];
	if (done && row->undecided && relay.kind != RELAY_MOVE)
		ui_say(&app->ui, "You ask to %s. That waits for the others to agree.",
		       relay_describe_request(row, &sitting_match(sitting)->journal, text));
	else if (done && (relay.kind == RELAY_ASK_UNDO || relay.kind == RELAY_AGREE))
		ui_say(&app->ui, "Undone.");
	words_complain(app, &diags);
}

void sitting_note_race(Sitting *sitting, const Match *match)
{
	race_note(&sitting->visit->db, &sitting->referee.row, sitting->seat, match);
	visit_check(sitting->visit);
}
