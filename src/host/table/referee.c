#include "host/table/referee.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "host/store/presence.h"
#include "host/store/store.h"

/* A move that a seat asks for, or with no move its resignation. */
typedef struct {
	int seat;
	const char *move;
	int index;          /* where the move went in the journal */
	RelayRequest relay; /* in a relay, this counts instead */
} Request;

static void call_off(Referee *referee)
{
	tables_end(referee->db, referee->row.id, STAGE_ABANDONED);
	if (tables_get(referee->db, referee->row.id, &referee->row))
		tables_announce(referee->db, &referee->row);
}

/* A table whose journal can't be read is called off, so that it doesn't hold its seats for ever. */
static bool read_journal(Referee *referee, Diags *diags)
{
	const TableRow *row = &referee->row;
	char *notice = NULL;
	Soundness soundness = shared_read(&referee->shared, &notice, diags);
	bool read = referee->shared.match.state && soundness != STORED_NEWER;
	if (notice)
		message_announce(referee->db, row->id, notice);
	free(notice);
	if (!read && (soundness != STORED_NEWER || time(NULL) >= row->turn_at + LONGEST_CLOCK)) {
		for (int i = 1; i <= MOST_SEATS && row->stage < STAGE_OVER; i++)
			news_notify(referee->db,
				    news_item(row->seats[i].player, "called-off",
					      "had table %s called off, since its journal is lost",
					      row->name));
		call_off(referee);
	}
	db_check(referee->db, NULL);
	return read && (soundness == STORED_SOUND || shared_write(&referee->shared, diags));
}

bool referee_open(Referee *referee, Db *db, int table, Diags *diags)
{
	*referee = (Referee){.db = db};
	if (tables_get(db, table, &referee->row) && referee->row.stage == STAGE_ABANDONED)
		db_refuse(db, "table %s was called off", referee->row.name);
	if (!(referee->game = game_find(referee->row.game)))
		db_refuse(db, "this parlor has no game called %s", referee->row.game);
	else if (!db->fault)
		shared_open(&referee->shared, db, table, referee->game->rules);
	if (!db_check(db, diags))
		return false;
	shared_lock(&referee->shared, true);
	bool opened = read_journal(referee, diags);
	shared_lock(&referee->shared, false);
	if (!opened)
		referee_close(referee);
	return opened;
}

void referee_close(Referee *referee)
{
	shared_close(&referee->shared);
	*referee = (Referee){0};
}

/* Returns why the move is refused, or NULL. */
static const char *move_for(Referee *referee, int seat, const char *move)
{
	Match *match = &referee->shared.match;
	int before = match_turn(match);
	const char *why = NULL;
	if (match_move_as(match, seat, move, true, &why) != MOVE_DONE)
		return why ? why : "there is no such move";
	shared_note_turn(&referee->shared, before);
	return NULL;
}

static bool has_ended(const Referee *referee)
{
	const Match *match = &referee->shared.match;
	return match_result(match).status != STATUS_PLAYING || match_turn(match) == NO_SEAT ||
	       match_is_full(match);
}

static int turn_move_of(const Referee *referee)
{
	return referee->row.relay ? relay_passes(&referee->shared.match)
				  : referee->shared.turn_move;
}

static bool is_overdue(const Referee *referee)
{
	return turn_move_of(referee) == referee->row.turn_move &&
	       time(NULL) >= row_deadline(&referee->row);
}

/* False if the computers play on without end, as when only a person's allies are left. */
static bool play_computers(Referee *referee)
{
	Match *match = &referee->shared.match;
	int turns = 0;
	for (int before = match_turn(match);
	     turns < MOST_COMPUTER_TURNS && match_computer_move(match);
	     before = match_turn(match)) {
		turns += match_turn(match) != before;
		shared_note_turn(&referee->shared, before);
	}
	return turns < MOST_COMPUTER_TURNS;
}

/* Writes any new moves; or, if it can't, takes them back. */
static void write_moves(Referee *referee)
{
	SharedMatch *shared = &referee->shared;
	if (!save_is_behind(&shared->save, &shared->match.journal))
		return;
	/* The others are woken first and wait for the lock, so no kill can leave them asleep. */
	wake_table(referee->db, referee->row.id, referee->visit, WAKE_GAME);
	Diags faults = {0};
	if (!shared_write(shared, &faults)) {
		read_journal(referee, DIAGS_IGNORED);
		db_refuse(referee->db, "the move can't be saved, so it is not made: %s",
			  diags_worst(&faults)->message);
	}
	diags_free(&faults);
}

/* `loser` is a seat that gave up in a game that has no move for that, or NO_SEAT. */
static void judge_seats(const Referee *referee, int loser, TableRow *row)
{
	const Match *match = &referee->shared.match;
	for (int i = 1; i <= MOST_SEATS; i++) {
		Result *result = &row->seats[i].result;
		if (row->seats[i].exists)
			*result = match->rules->result(match->state, row->relay ? match->seat : i);
		if (row->relay && (result->status == STATUS_PLAYING || row->seats[i].finished))
			result->status = STATUS_LOST;
		else if (result->status == STATUS_PLAYING)
			result->status = !loser       ? STATUS_DRAWN
					 : i == loser ? STATUS_LOST
						      : STATUS_WON;
	}
}

/* Brings the table's row up to the journal. If this fails, the next process to look does it. */
static void write_row(Referee *referee, bool ended, int loser)
{
	const char *pass_turn =
		"UPDATE tables SET turn = ?, turn_move = ?, turn_at = " NOW " WHERE id = ?";
	Db *db = referee->db;
	TableRow row = referee->row;
	const Match *match = &referee->shared.match;
	int turn = row.relay ? relay_turn(&row, match) : match_turn(match);
	if (!ended && row.turn_move == turn_move_of(referee) && row.turn == turn)
		return;
	/* A result must not outlast the moves that led to it. */
	if (ended && referee->shared.save.file.open)
		fsync(referee->shared.save.file.fd);
	db_begin(db);
	if (ended) {
		judge_seats(referee, loser, &row);
		results_end_table(db, &row);
	} else {
		db_run(db, pass_turn, "iii", turn, turn_move_of(referee), row.id);
	}
	if (db_end(db) && tables_get(db, row.id, &referee->row) && ended) {
		tables_announce(db, &referee->row);
	} else if (!db->fault) {
		wake_player(db, row.seats[turn].player, WAKE_MAIL);
		wake_visit(db, referee->visit, WAKE_MAIL);
	}
	db_check(db, NULL);
}

/* Returns the seat if the game has no move for giving up, which then ends it; else NO_SEAT. */
static int resign_for(Referee *referee, int seat, const char **refusal)
{
	const char *move = referee->game->rules->resignation;
	*refusal = move ? move_for(referee, seat, move) : NULL;
	return move ? NO_SEAT : seat;
}

/*
 * Resigns for a player whose time is up, lets the computers move, and then does what is asked for,
 * if anything. Returns why that is refused, or NULL.
 */
static const char *advance(Referee *referee, Request *request)
{
	Match *match = &referee->shared.match;
	const char *refusal = NULL;
	int loser = NO_SEAT;
	int late = is_overdue(referee) && !has_ended(referee) ? match_turn(match) : NO_SEAT;
	if (late)
		loser = resign_for(referee, late, &refusal);
	bool stuck = loser || refusal || !play_computers(referee);
	bool played = false;
	refusal = request && (stuck || has_ended(referee)) ? "the game is over" : NULL;
	if (request && !refusal) {
		request->index = match->journal.done;
		played = request->move && request->seat == match_turn(match);
		if (request->move)
			refusal = move_for(referee, request->seat, request->move);
		else
			loser = resign_for(referee, request->seat, &refusal);
		stuck = loser || !play_computers(referee);
	}
	write_moves(referee);
	if (late)
		results_note_time(referee->db, &referee->row, late);
	if (played && !refusal && !referee->row.seats[request->seat].moved && !referee->db->fault) {
		referee->row.seats[request->seat].moved = true;
		db_run(referee->db, "UPDATE seats SET moved = 1 WHERE table_id = ? AND seat = ?",
		       "ii", referee->row.id, request->seat);
		db_check(referee->db, NULL);
	}
	if (!referee->db->fault)
		write_row(referee, stuck || has_ended(referee), loser);
	return refusal;
}

/* Stores who has left a relay, and any request to undo, if `row` differs from what is stored. */
static void write_relay(Referee *referee, const TableRow *row)
{
	Db *db = referee->db;
	int left = row_seats_in_play(&referee->row) & ~row_seats_in_play(row);
	if (!left && row->undecided == referee->row.undecided &&
	    row->undo_to == referee->row.undo_to)
		return;
	db_run(db, "UPDATE seats SET finished = 1 WHERE table_id = ? AND ? >> seat & 1", "ii",
	       row->id, left);
	if (db_run(db, "UPDATE tables SET undecided = ?, undo_to = ? WHERE id = ?", "iii",
		   row->undecided, row->undo_to, row->id)) {
		referee->row = *row;
		tables_announce(db, row);
	}
}

/* The same as `advance`, for a relay. Whoever runs out of time leaves, and the others go on. */
static const char *advance_relay(Referee *referee, const Request *request)
{
	Match *match = &referee->shared.match;
	TableRow row = referee->row;
	if (is_overdue(referee) && row.turn &&
	    !relay_grant(&row, match, row.turn, &(RelayRequest){.kind = RELAY_LEAVE}))
		results_note_time(referee->db, &row, row.turn);
	const char *refusal =
		request ? relay_grant(&row, match, request->seat, &request->relay) : NULL;
	write_moves(referee);
	write_relay(referee, &row);
	if (!referee->db->fault)
		write_row(referee, relay_has_ended(&row, match), NO_SEAT);
	return refusal;
}

/* No dice are rolled until every seat is taken. */
static const char *do_what_is_due(Referee *referee, Request *request)
{
	TableRow *row = &referee->row;
	if (row->stage == STAGE_OPEN && time(NULL) >= row_deadline(row))
		call_off(referee);
	if (row->stage != STAGE_PLAYING)
		return !request                   ? NULL
		       : row->stage == STAGE_OPEN ? "the game starts when every seat is taken"
						  : "the game is over";
	if (row->relay)
		return advance_relay(referee, request);
	if (!row->race)
		return advance(referee, request);
	race_judge(referee->db, row);
	return NULL;
}

static void write_facts(Referee *referee)
{
	Journal *journal = &referee->shared.match.journal;
	facts_write(&referee->row, journal);
	if (journal->revised && !shared_write(&referee->shared, DIAGS_IGNORED))
		read_journal(referee, DIAGS_IGNORED);
}

/* Takes the table's lock, catches up with the other processes, and does all that is due. */
static bool take_turn(Referee *referee, Request *request, Diags *diags)
{
	Db *db = referee->db;
	TableRow *row = &referee->row;
	Stage before = row->stage;
	int seat = request ? request->seat : NO_SEAT;
	char holder[NAME_SIZE];
	memcpy(holder, row->seats[seat].player, NAME_SIZE);
	shared_lock(&referee->shared, true);
	bool sound = tables_get(db, row->id, row) &&
		     (row->stage == STAGE_ABANDONED || read_journal(referee, diags));
	const char *refusal = NULL;
	if (sound && request && (!*holder || !str_equal(holder, row->seats[seat].player)))
		refusal = "you have no seat at this table";
	else if (sound)
		refusal = do_what_is_due(referee, request);
	if (sound && !db->fault && row->stage != STAGE_ABANDONED)
		write_facts(referee);
	shared_lock(&referee->shared, false);
	sound = db_check(db, diags) && sound;
	if (sound && before < STAGE_OVER && row->stage >= STAGE_OVER)
		sweep_table(db, row->id);
	db_check(db, NULL);
	return sound && (!refusal || diag_error(diags, (Place){0}, "%s", refusal));
}

bool referee_sync(Referee *referee, Diags *diags)
{
	return take_turn(referee, NULL, diags);
}

bool referee_move(Referee *referee, int seat, const char *move, int *index, Diags *diags)
{
	const char *resignation = referee->game->rules->resignation;
	Request request = {seat, resignation && str_among(move, resignation) ? NULL : move,
			   .relay = {RELAY_MOVE, .move = move}};
	bool made = take_turn(referee, &request, diags);
	*index = request.index;
	return made;
}

bool referee_relay(Referee *referee, int seat, RelayRequest relay, Diags *diags)
{
	return take_turn(referee, &(Request){seat, .relay = relay}, diags);
}

bool referee_resign(Referee *referee, const char *player, Diags *diags)
{
	Db *db = referee->db;
	const TableRow *row = &referee->row;
	Request request = {.seat = row_seat_of(row, player), .relay.kind = RELAY_LEAVE};
	if (row->stage == STAGE_OPEN)
		return tables_stand(db, row->id, player, diags) && referee_sync(referee, diags);
	if (!row->race)
		return take_turn(referee, &request, diags);
	race_give_up(db, row, request.seat);
	return referee_sync(referee, diags);
}

void referee_look_in(Db *db, int table, const char *player)
{
	Referee referee;
	if (referee_open(&referee, db, table, DIAGS_IGNORED) &&
	    referee_sync(&referee, DIAGS_IGNORED) && player)
		referee_resign(&referee, player, DIAGS_IGNORED);
	referee_close(&referee);
	sweep_table(db, table);
	db_check(db, NULL);
}

TableRows referee_list(Db *db, const char *player)
{
	TableRows rows = tables_under_way(db, player);
	bool overdue = false;
	for (int i = 0; i < rows.count; i++) {
		if (time(NULL) >= row_deadline(&rows.items[i])) {
			referee_look_in(db, rows.items[i].id, NULL);
			overdue = true;
		}
	}
	if (!overdue)
		return rows;
	free(rows.items);
	return tables_under_way(db, player);
}
