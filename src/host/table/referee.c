#include "host/table/referee.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "host/limits.h"
#include "host/store/presence.h"
#include "host/store/results.h"
#include "host/table/race.h"

const Game *game_named(const char *name, Diags *diags)
{
	const Game *game = game_find(name);
	if (!game)
		diag_error(diags, (Place){0}, "this parlor has no game called %s", name);
	return game;
}

static int to_move(const Referee *referee)
{
	return referee->match.rules->to_move(referee->match.state);
}

/* Call after each move, with the seat that was to move before it. */
static void note_turn(Referee *referee, int before)
{
	if (to_move(referee) != before)
		referee->turn_move = referee->match.journal.done;
}

static void lock(const Referee *referee)
{
	while (flock(referee->fd, LOCK_EX) != 0 && errno == EINTR)
		continue;
}

/*
 * The whole lines after `size`, as a new string. Cuts off the end of the file from a torn line, or
 * from the zeros that a power cut can leave in place of what was not yet on the disk.
 */
static char *read_rest(Referee *referee)
{
	struct stat status = {0};
	fstat(referee->fd, &status);
	size_t size = (size_t)MIN(MAX(status.st_size - referee->size, 0), SOURCE_LIMIT);
	char *text = mem_alloc(size + 1, 1);
	bool whole = pread(referee->fd, text, size, referee->size) == (ssize_t)size;
	char *last = strrchr(text, '\n');
	size_t sound = last ? (size_t)(last + 1 - text) : 0;
	text[sound] = '\0';
	referee->size += (off_t)sound;
	if (whole && sound < size)
		(void)!ftruncate(referee->fd, referee->size);
	return text;
}

/* A line that the rules refuse is passed over by every process alike, so the game can go on. */
static void read_moves(Referee *referee)
{
	char *text = read_rest(referee);
	char *rest = text;
	for (char *line; (line = strsep(&rest, "\n"));) {
		const char *leading = stored_field(line, "move");
		const char *move = leading ? leading : stored_field(line, "then");
		int before = to_move(referee);
		if (move && match_take(&referee->match, move, leading != NULL))
			note_turn(referee, before);
	}
	free(text);
}

static bool read_head(Referee *referee, const char *path, Diags *diags)
{
	static const char begin[] = "\nbegin\n";
	lock(referee);
	char *text = read_rest(referee);
	flock(referee->fd, LOCK_UN);
	const char *end = strstr(text, begin);
	referee->size = end ? end + strlen(begin) - text : 0;
	Source head = source_from(path, text, (size_t)referee->size);
	Journal journal;
	Soundness soundness = journal_read(&journal, &head);
	source_free(&head);
	free(text);
	if (!journal.game)
		return diag_error(diags, (Place){.file = path}, "%s",
				  soundness == STORED_NEWER ? "a newer parlor opened this table"
							    : "this table's journal is damaged");
	if (!match_open(&referee->match, referee->game->rules, journal, diags))
		return false;
	referee->match.most_moves = MOST_TABLE_MOVES;
	return true;
}

bool referee_open(Referee *referee, Db *db, int table, Diags *diags)
{
	*referee = (Referee){.db = db, .fd = -1};
	tables_get(db, table, &referee->row);
	if (!db_check(db, diags) || !(referee->game = game_named(referee->row.game, diags)))
		return false;
	char *path = tables_journal_path(db, table, NO_SEAT);
	referee->fd = db_open_file(db, path, O_RDWR | O_APPEND);
	bool lost = referee->fd < 0 && errno == ENOENT;
	bool opened = referee->fd >= 0 ? read_head(referee, path, diags)
				       : diag_error(diags, (Place){.file = path},
						    "cannot open it: %s", strerror(errno));
	free(path);
	/* A table that can't be played must not hold its seats for ever. */
	if (lost || (!opened && time(NULL) >= referee->row.turn_at + LONGEST_CLOCK))
		db_run(db, "UPDATE tables SET stage = ? WHERE id = ? AND stage < ?", "iii",
		       STAGE_ABANDONED, table, STAGE_OVER);
	db_check(db, NULL);
	if (!opened)
		referee_close(referee);
	return opened;
}

void referee_close(Referee *referee)
{
	if (referee->db && referee->fd >= 0)
		close(referee->fd);
	match_close(&referee->match);
	*referee = (Referee){0};
}

/* Returns why the move is refused, or NULL. */
static const char *move_for(Referee *referee, int seat, const char *move)
{
	Match *match = &referee->match;
	int before = to_move(referee);
	const char *why = NULL;
	if (!match->rules->stamp && seat != before)
		return "it is not your turn";
	match->seat = seat;
	if (match_move(match, move, true, &why) != MOVE_DONE)
		return why ? why : "there is no such move";
	note_turn(referee, before);
	return NULL;
}

static bool has_ended(const Referee *referee)
{
	return match_outcome(&referee->match).status != STATUS_PLAYING ||
	       to_move(referee) == NO_SEAT || match_is_full(&referee->match);
}

static bool is_overdue(const Referee *referee)
{
	return referee->turn_move == referee->row.turn_move &&
	       time(NULL) >= row_deadline(&referee->row);
}

/* False if no person's turn ever seems to come, as when only their allies are left. */
static bool play_computers(Referee *referee)
{
	int turns = 0;
	for (int before = to_move(referee);
	     turns < MOST_COMPUTER_TURNS && match_computer_move(&referee->match);
	     before = to_move(referee)) {
		turns += to_move(referee) != before;
		note_turn(referee, before);
	}
	return turns < MOST_COMPUTER_TURNS;
}

/* Adds the moves after the first `kept` to the file; or, if it can't, takes them back. */
static void write_moves(Referee *referee, int kept, int turn_move)
{
	Journal *journal = &referee->match.journal;
	if (journal->done == kept)
		return;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	journal->settled = kept;
	journal_write_changes(journal, kept, out);
	fclose(out);
	/* Woken now, the others wait for the lock. A kill at any point can't leave them asleep. */
	wake_table(referee->db, referee->row.id, referee->visit, WAKE_GAME);
	if (!referee->db->fault && file_put(referee->fd, text, size)) {
		referee->size += (off_t)size;
	} else {
		db_refuse(referee->db, "the move can't be saved, so it is not made: %s",
			  strerror(errno));
		(void)!ftruncate(referee->fd, referee->size);
		match_seek(&referee->match, kept);
		journal->count = kept;
		referee->turn_move = turn_move;
	}
	free(text);
}

/* Brings the table's row up to the journal. If this fails, the next process to look does it. */
static void write_row(Referee *referee, bool ended)
{
	Db *db = referee->db;
	TableRow row = referee->row;
	if (!ended && row.turn_move == referee->turn_move && row.turn == to_move(referee))
		return;
	for (int i = 1; i <= MOST_SEATS && ended; i++) {
		if (!row.seats[i].exists)
			continue;
		Status status = referee->match.rules->outcome(referee->match.state, i).status;
		row.seats[i].status = status == STATUS_PLAYING ? STATUS_DRAWN : status;
	}
	/* A result must not outlast the moves that led to it. */
	if (ended)
		fsync(referee->fd);
	db_begin(db);
	if (ended)
		results_end_table(db, &row);
	else
		db_run(db,
		       "UPDATE tables SET turn = ?, turn_move = ?, turn_at = unixepoch()"
		       " WHERE id = ?",
		       "iii", to_move(referee), referee->turn_move, row.id);
	if (!db_commit(db, NULL))
		return;
	tables_get(db, row.id, &referee->row);
	if (ended) {
		tables_announce(db, &referee->row);
	} else {
		wake_player(db, row.seats[to_move(referee)].player, WAKE_MAIL);
		wake_visit(db, referee->visit, WAKE_MAIL);
	}
	db_check(db, NULL);
}

/* Does all that is due, and makes the seat's move if there is one. Returns why that is refused. */
static const char *advance(Referee *referee, int seat, const char *move, int *index)
{
	int kept = referee->match.journal.done;
	int turn_move = referee->turn_move;
	bool given_up = false;
	if (is_overdue(referee) && !has_ended(referee))
		given_up = referee->row.stage == STAGE_OPEN ||
			   move_for(referee, to_move(referee), RESIGN_MOVE) != NULL;
	given_up = !play_computers(referee) || given_up;

	const char *refusal = NULL;
	if (move) {
		*index = referee->match.journal.done;
		refusal = given_up || has_ended(referee) ? "the game is over"
							 : move_for(referee, seat, move);
		given_up = given_up || !play_computers(referee);
	}
	write_moves(referee, kept, turn_move);
	if (!referee->db->fault)
		write_row(referee, given_up || has_ended(referee));
	return refusal;
}

static bool take_turn(Referee *referee, int seat, const char *move, int *index, Diags *diags)
{
	const char *refusal = move ? "the game is over" : NULL;
	char holder[NAME_SIZE];
	memcpy(holder, referee->row.seats[seat].player, NAME_SIZE);
	lock(referee);
	read_moves(referee);
	bool under_way = tables_get(referee->db, referee->row.id, &referee->row) &&
			 referee->row.stage < STAGE_OVER;
	if (move && (!*holder || !str_equal(holder, referee->row.seats[seat].player)))
		refusal = "you have no seat at this table";
	else if (under_way && referee->row.race)
		race_judge(referee->db, &referee->row);
	else if (under_way)
		refusal = advance(referee, seat, move, index);
	flock(referee->fd, LOCK_UN);
	if (refusal)
		db_refuse(referee->db, "%s", refusal);
	return db_check(referee->db, diags);
}

bool referee_sync(Referee *referee, Diags *diags)
{
	return take_turn(referee, NO_SEAT, NULL, NULL, diags);
}

bool referee_move(Referee *referee, int seat, const char *move, int *index, Diags *diags)
{
	return take_turn(referee, seat, move, index, diags);
}

bool referee_resign(Referee *referee, const char *player, Diags *diags)
{
	int seat = row_seat_of(&referee->row, player);
	int index;
	if (referee->row.stage == STAGE_OPEN)
		return tables_stand(referee->db, referee->row.id, player, diags);
	if (!referee->row.race)
		return referee_move(referee, seat, RESIGN_MOVE, &index, diags);
	return race_give_up(referee->db, &referee->row, seat, diags) &&
	       referee_sync(referee, diags);
}

/* Looks in at a table, and resigns there for the player unless that is NULL. */
static void look_in(Db *db, int table, const char *player)
{
	Referee referee;
	Diags ignored = {0};
	if (referee_open(&referee, db, table, &ignored) && referee_sync(&referee, &ignored) &&
	    player)
		referee_resign(&referee, player, &ignored);
	referee_close(&referee);
	diags_free(&ignored);
}

bool referee_call_time(Db *db, const TableRows *rows)
{
	bool any = false;
	for (int i = 0; i < rows->count; i++) {
		if (time(NULL) >= row_deadline(&rows->items[i])) {
			look_in(db, rows->items[i].id, NULL);
			any = true;
		}
	}
	return any;
}

void referee_resign_everywhere(Db *db, const char *player)
{
	TableRows rows = tables_of_player(db, player);
	for (int i = 0; i < rows.count; i++)
		look_in(db, rows.items[i].id, player);
	free(rows.items);
}
