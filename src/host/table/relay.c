#include "host/table/relay.h"

#include <string.h>

#define NOTE_FIRST_STAGE "first-stage"

/* The turn passes when this number rises. A move such as an offer of a draw doesn't raise it. */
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
	return !row_seats_in_play(row) || match_is_full(match) ||
	       (status != STATUS_PLAYING &&
		(status != STATUS_LOST || match->journal.policy.limited));
}

static void play_computers(Match *match)
{
	while (match_computer_move(match))
		continue;
}

static const char *make_move(Match *match, const char *move)
{
	const char *why = NULL;
	play_computers(match);
	if (*move && match_move(match, move, true, &why) != MOVE_DONE)
		return why ? why : "there is no such move";
	play_computers(match);
	return NULL;
}

/*
 * The player's own screen runs the game, the computer's side included, so that it looks and feels
 * as it does alone. Nothing is at stake between the players, so its dice are trusted.
 */
static const char *take_moves(Match *match, const Journal *own, int from)
{
	if (from != match->journal.done || !journal_continues(&match->journal, own))
		return "the game has moved on";
	for (int i = from; i < own->done; i++)
		if (!match_take(match, own->moves[i].text, own->moves[i].leads))
			return "there is no such move";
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

/* The undo happens when the last player agrees to it. */
static void agree(TableRow *row, Match *match, int seat)
{
	row->undecided &= row_seats_in_play(row) & ~(1 << seat);
	if (row->undecided)
		return;
	match_seek(match, clamp(row->undo_to, 0, match->journal.done));
	match->journal.count = match->journal.settled = match->journal.done;
	match->journal.revised = true;
}

static const char *ask_undo(TableRow *row, Match *match, int seat, int target)
{
	const Journal *journal = &match->journal;
	if (journal->policy.limited)
		return "there is no undo in this game";
	if (target >= journal->done)
		return "there is nothing to undo";
	if (row->undecided && !(row->undecided >> seat & 1))
		target = MIN(target, relay_step_before(journal, MIN(row->undo_to, journal->done)));
	row->undo_to = target;
	row->undecided = row_seats_in_play(row);
	agree(row, match, seat);
	return NULL;
}

/* A move, a refusal or somebody's leaving ends any request to undo. */
const char *relay_grant(TableRow *row, Match *match, int seat, const RelayRequest *request)
{
	RelayAction kind = request->kind;
	if (relay_has_ended(row, match))
		return "the game is over";
	if (row->seats[seat].finished)
		return "you have left this relay";
	if ((kind == RELAY_MOVE || kind == RELAY_TAKE) && seat != relay_turn(row, match))
		return "it is not your turn";
	if ((kind == RELAY_AGREE || kind == RELAY_REFUSE) && !row->undecided)
		return "nobody has asked to undo";
	if (kind == RELAY_ASK_UNDO)
		return ask_undo(row, match, seat, request->at);
	const char *refusal = kind == RELAY_MOVE   ? make_move(match, request->move)
			      : kind == RELAY_TAKE ? take_moves(match, request->own, request->at)
						   : NULL;
	row->seats[seat].finished = kind == RELAY_LEAVE;
	if (kind == RELAY_AGREE)
		agree(row, match, seat);
	else if (!refusal)
		row->undecided = 0;
	return refusal;
}
