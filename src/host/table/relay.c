#include "host/table/relay.h"

#include <string.h>

#define NOTE_FIRST_STAGE "first-stage"
#define NOT_YOUR_TURN "it is not your turn"

/* What may be said at any time, such as an offer of a draw, uses up nobody's turn. */
static int stage_of(const Match *match)
{
	if (match->rules->relay_stage)
		return match->rules->relay_stage(match->state);
	int stage = journal_steps(&match->journal);
	for (int i = 0; match->rules->out_of_turn && i < match->journal.done; i++) {
		const Move *move = &match->journal.moves[i];
		char word[TAG_SIZE];
		snprintf(word, sizeof word, "%.*s", (int)strcspn(move->text, ":"), move->text);
		stage -= move->leads && str_among(word, match->rules->out_of_turn);
	}
	return stage;
}

/* An undo would let a game that is played for points be played until it came out well. */
void relay_begin(Match *match)
{
	match->journal.policy.limited = match_result(match).rank_by == RANK_BY_POINTS;
	journal_note(&match->journal, NOTE_FIRST_STAGE, stage_of(match));
}

int relay_passes(const Match *match)
{
	return stage_of(match) - journal_noted(&match->journal, NOTE_FIRST_STAGE);
}

/* A bit for each seat whose player has not left. */
static int seats_in_play(const TableRow *row)
{
	int seats = 0;
	for (int i = 1; i <= MOST_SEATS; i++)
		seats |= (row->seats[i].exists && !row->seats[i].finished) << i;
	return seats;
}

/* The turns of a player who has left fall to the next. */
int relay_turn(const TableRow *row, const Match *match)
{
	int count = 0;
	while (count < MOST_SEATS && row->seats[count + 1].exists)
		count++;
	int passes = relay_passes(match);
	for (int i = 0; i < count; i++) {
		int seat = modulo(passes + i, count) + 1;
		if (!row->seats[seat].finished)
			return seat;
	}
	return NO_SEAT;
}

bool relay_has_ended(const TableRow *row, const Match *match)
{
	Status status = match_result(match).status;
	return !seats_in_play(row) || match_is_full(match) ||
	       (status != STATUS_PLAYING &&
		(status != STATUS_LOST || match->journal.policy.limited));
}

static void play_computers(Match *match)
{
	while (match_computer_move(match))
		continue;
}

const char *relay_move(TableRow *row, Match *match, int seat, const char *move)
{
	const char *why = NULL;
	if (seat != relay_turn(row, match))
		return NOT_YOUR_TURN;
	play_computers(match);
	if (!*move)
		return NULL;
	if (match_move(match, move, true, &why) != MOVE_DONE)
		return why ? why : "there is no such move";
	row->undecided = 0;
	play_computers(match);
	return NULL;
}

/*
 * The player's own screen runs the game, the computer's side included, so that it looks and feels
 * as it does alone. Nothing is at stake between the players, so its dice are trusted.
 */
const char *relay_take(TableRow *row, Match *match, int seat, const Journal *own, int from)
{
	if (seat != relay_turn(row, match))
		return NOT_YOUR_TURN;
	if (from != match->journal.done || !journal_continues(&match->journal, own))
		return "the game has moved on";
	for (int i = from; i < own->done; i++)
		if (!match_take(match, own->moves[i].text, own->moves[i].leads))
			return "there is no such move";
	row->undecided = 0;
	return NULL;
}

int relay_step_before(const Journal *journal, int at)
{
	for (int i = at - 1; i >= 0; i--)
		if (journal->moves[i].leads)
			return i;
	return at;
}

const char *relay_describe_request(const TableRow *row, const Journal *journal, char text[TAG_SIZE])
{
	int steps = 0;
	for (int i = MAX(row->undo_to, 0); i < journal->done; i++)
		steps += journal->moves[i].leads;
	snprintf(text, TAG_SIZE, "undo %d step%s", steps, str_plural(steps));
	return row->undo_to ? text : row_request(row);
}

static const char *agree(TableRow *row, Match *match, int seat)
{
	row->undecided &= seats_in_play(row) & ~(1 << seat);
	if (!row->undecided) {
		match_seek(match, clamp(row->undo_to, 0, match->journal.done));
		match->journal.count = match->journal.settled = match->journal.done;
		match->journal.revised = true;
	}
	return NULL;
}

const char *relay_ask_undo(TableRow *row, Match *match, int seat, int target)
{
	const Journal *journal = &match->journal;
	if (journal->policy.limited)
		return "there is no undo in this game";
	if (target >= journal->done)
		return "there is nothing to undo";
	if (row->undecided && !(row->undecided >> seat & 1))
		target = MIN(target, relay_step_before(journal, MIN(row->undo_to, journal->done)));
	row->undo_to = target;
	row->undecided = seats_in_play(row);
	return agree(row, match, seat);
}

const char *relay_answer(TableRow *row, Match *match, int seat, bool agrees)
{
	if (!row->undecided)
		return "nobody has asked to undo";
	if (agrees)
		return agree(row, match, seat);
	row->undecided = 0;
	return NULL;
}

const char *relay_leave(TableRow *row, int seat)
{
	row->seats[seat].finished = 1;
	row->undecided = 0;
	return NULL;
}
