#include "engine/play/match.h"

#include <limits.h>
#include <string.h>

#include "base/str.h"

enum { CHECKPOINT_STEPS = 32 };

static void drop(const Match *match, void **state)
{
	if (*state)
		match->rules->release(*state);
	*state = NULL;
}

/* Where the step that ends at `at` begins. Moves before any leader are the computer's opening. */
static int step_before(const Journal *journal, int at)
{
	for (int i = at - 1; i >= 0; i--)
		if (journal->moves[i].leads)
			return i;
	return at;
}

static int step_after(const Journal *journal, int at)
{
	do
		at++;
	while (at < journal->count && !journal->moves[at].leads);
	return at;
}

static void pass_turn(Match *match)
{
	int seat = match->rules->to_move(match->state);
	if (match->seats[seat] == SEAT_HERE)
		match->seat = seat;
}

static void begin(Match *match)
{
	match->state = match->rules->start(match->content, match->journal.seed);
	match->journal.done = 0;
	match->seat = NO_SEAT;
	for (int seat = MOST_SEATS; seat > NO_SEAT; seat--)
		if (match->seats[seat] == SEAT_HERE)
			match->seat = seat;
}

/* A move that the rules refuse ends the journal there. */
static void play_to(Match *match, int target)
{
	Journal *journal = &match->journal;
	for (const char *why; journal->done < target; journal->done++) {
		const Move *move = &journal->moves[journal->done];
		if (match->rules->apply(match->state, move->text, &why) != MOVE_DONE) {
			match->moves_dropped = journal->count - journal->done;
			journal->count = journal->done;
			journal->settled = MIN(journal->settled, journal->count);
			return;
		}
		pass_turn(match);
	}
}

/*
 * Rules can only go forward, so going back means replaying. A replay from the start leaves a
 * checkpoint some steps short of its goal, and the undos that usually follow start from there.
 */
void match_seek(Match *match, int target)
{
	Journal *journal = &match->journal;
	if (match->state && target >= journal->done) {
		play_to(match, target);
		return;
	}
	drop(match, &match->state);
	match->watching = false;
	Checkpoint *checkpoint = &match->checkpoint;
	if (checkpoint->state && checkpoint->done <= target) {
		match->state = match->rules->copy(checkpoint->state);
		match->seat = checkpoint->seat;
		journal->done = checkpoint->done;
	} else {
		int mark = target;
		for (int i = 0; i < CHECKPOINT_STEPS; i++)
			mark = step_before(journal, mark);
		drop(match, &checkpoint->state);
		begin(match);
		play_to(match, mark);
		if (journal->done)
			*checkpoint = (Checkpoint){match->rules->copy(match->state), journal->done,
						   match->seat};
	}
	play_to(match, MIN(target, journal->count));
}

bool match_open(Match *match, const Rules *rules, Journal journal, Diags *diags)
{
	*match = (Match){.rules = rules, .journal = journal};
	match->content = rules->load(&journal.source, &journal.params, diags);
	if (!match->content) {
		match_close(match);
		return false;
	}
	match->seats[1] = SEAT_HERE;
	for (int seat = 1; rules->occupant && seat <= MOST_SEATS; seat++)
		match->seats[seat] = rules->occupant(match->content, seat);
	match_seek(match, journal.done);
	return true;
}

bool match_start(Match *match, const Rules *rules, const Source *source, const Params *params,
		 Diags *diags)
{
	Journal journal = {0};
	*match = (Match){0};
	if (!params_seed(params, &journal.seed, diags))
		return false;
	journal.source = source_copy(source);
	params_merge(&journal.params, params);
	bool opened = match_open(match, rules, journal, diags);
	match->strict = params_get(params, "strict");
	return opened;
}

void match_close(Match *match)
{
	drop(match, &match->state);
	drop(match, &match->checkpoint.state);
	if (match->content)
		match->rules->unload(match->content);
	journal_free(&match->journal);
	*match = (Match){0};
}

void match_play_by_hand(Match *match)
{
	for (int seat = 1; seat <= MOST_SEATS; seat++)
		if (match->seats[seat] == SEAT_COMPUTER || match->seats[seat] == SEAT_PROGRAM)
			match->seats[seat] = SEAT_HERE;
	pass_turn(match);
}

Outcome match_outcome(const Match *match)
{
	static const int rank[] = {
		[STATUS_LOST] = 0, [STATUS_DRAWN] = 1, [STATUS_WON] = 2, [STATUS_PLAYING] = 3};
	Outcome best = match->rules->outcome(match->state, match->seat);
	for (int seat = 1; seat <= MOST_SEATS && best.status != STATUS_PLAYING; seat++) {
		if (match->seats[seat] != SEAT_HERE || seat == match->seat)
			continue;
		Outcome other = match->rules->outcome(match->state, seat);
		best = rank[other.status] > rank[best.status] ? other : best;
	}
	const char *par = best.par ? NULL : params_get(&match->journal.params, "par");
	if (par)
		str_to_int(par, 0, INT_MAX / 2, &best.par);
	best.assisted = journal_is_assisted(&match->journal);
	return best;
}

static Occupant mover(const Match *match)
{
	return match->seats[match->rules->to_move(match->state)];
}

static bool goes_on(const Match *match)
{
	return match->watching || match_outcome(match).status == STATUS_PLAYING;
}

bool match_awaits_computer(const Match *match)
{
	return mover(match) == SEAT_COMPUTER && goes_on(match);
}

bool match_is_waiting(const Match *match)
{
	return match_awaits_computer(match) ||
	       ((mover(match) == SEAT_ELSEWHERE || mover(match) == SEAT_PROGRAM) && goes_on(match));
}

bool match_is_full(const Match *match)
{
	return match->most_moves && match->journal.done >= match->most_moves;
}

static MoveResult apply(Match *match, const char *move, bool leads, const char **why)
{
	*why = match_is_full(match) ? "this game is as long as the host allows" : NULL;
	MoveResult result = *why || strlen(move) >= MOVE_SIZE
				    ? MOVE_ILLEGAL
				    : match->rules->apply(match->state, move, why);
	if (result == MOVE_DONE) {
		journal_add(&match->journal, move, leads);
		match->before_restart = 0;
		pass_turn(match);
	}
	return result;
}

MoveResult match_move(Match *match, const char *move, bool leads, const char **why)
{
	const char *reason = "your turn had ended";
	/* With nobody to move, the rules say why. */
	bool allowed = mover(match) == SEAT_HERE || mover(match) == SEAT_EMPTY;
	char stamped[MOVE_SIZE];
	if (match->rules->stamp && strlen(move) < MOVE_SIZE) {
		snprintf(stamped, sizeof stamped, "%s", move);
		reason = match->rules->stamp(match->state, match->seat, stamped);
		allowed = !reason;
		move = stamped;
	}
	MoveResult result = allowed ? apply(match, move, leads, &reason) : MOVE_ILLEGAL;
	if (result != MOVE_DONE && why)
		*why = reason;
	return result;
}

bool match_take(Match *match, const char *move, bool leads)
{
	const char *why;
	return apply(match, move, leads, &why) == MOVE_DONE;
}

bool match_play(Match *match, const char *moves, Diags *diags)
{
	for (int number = 1; *(moves += strspn(moves, " \t\r\n")); number++) {
		char move[MOVE_SIZE + 1];
		const char *why = NULL;
		if (match->rules->read_move)
			why = match->rules->read_move(&moves, move);
		else
			str_word(&moves, move, sizeof move);
		if ((why && match->strict) || match_move(match, move, true, &why) == MOVE_ILLEGAL)
			return diag_error(diags, (Place){.file = match->journal.source.name},
					  "move %d, \"%s\", is illegal: %s", number, move,
					  why ? why : "there is no such move");
	}
	return true;
}

const char *match_computer_move(Match *match)
{
	if (!match_awaits_computer(match))
		return NULL;
	char move[MOVE_SIZE] = "";
	const char *why;
	match->rules->choose(match->state, move);
	if (apply(match, move, false, &why) != MOVE_DONE)
		return NULL;
	return match->journal.moves[match->journal.done - 1].text;
}

const char *match_refusal(const Match *match, Aid aid)
{
	const Policy *policy = &match->journal.policy;
	if (!policy->limited)
		return NULL;
	if (aid == AID_UNDO)
		return policy->undos ? NULL : "You have no undos in this game.";
	if (aid == AID_HINT)
		return policy->hints ? NULL : "You have no hints in this game.";
	return "This game can't be restarted.";
}

void match_spend_hint(Match *match)
{
	Journal *journal = &match->journal;
	journal->policy.hints -= journal->policy.limited;
	journal_note(journal, NOTE_HINTS, journal_noted(journal, NOTE_HINTS) + 1);
}

bool match_undo(Match *match)
{
	if (match_refusal(match, AID_UNDO))
		return false;
	int done = match->journal.done;
	int target =
		match->before_restart ? match->before_restart : step_before(&match->journal, done);
	match->before_restart = 0;
	match_seek(match, target);
	if (target != done && match->journal.policy.limited) {
		match->journal.policy.undos--;
		match->journal.revised = true;
	}
	return target != done;
}

bool match_redo(Match *match)
{
	if (match->journal.done == match->journal.count)
		return false;
	match->before_restart = 0;
	match_seek(match, step_after(&match->journal, match->journal.done));
	return true;
}

bool match_restart(Match *match)
{
	const Journal *journal = &match->journal;
	int done = journal->done;
	int start = 0;
	while (start < done && !journal->moves[start].leads)
		start++;
	if (start == done || match_refusal(match, AID_RESTART))
		return false;
	match_seek(match, start);
	match->before_restart = done;
	return true;
}
