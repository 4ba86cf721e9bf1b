#include "engine/play/match.h"

#include <limits.h>
#include <string.h>

enum { CHECKPOINT_STEPS = 32 };

static void drop(const Match *match, void **state)
{
	if (*state)
		match->rules->release(*state);
	*state = NULL;
}

/* The start of the step that ends at `at`; or `at`, if only the computer's opening comes before. */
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

int match_turn(const Match *match)
{
	return match->rules->to_move(match->state);
}

int match_people(const Match *match)
{
	int people = 0;
	for (int seat = 1; seat <= MOST_SEATS; seat++)
		people += match->seats[seat] == SEAT_HERE;
	return people;
}

static void pass_turn(Match *match)
{
	int seat = match_turn(match);
	if (match->seats[seat] == SEAT_HERE)
		match->seat = seat;
}

static uint32_t checksum(const Match *match)
{
	return match->rules->checksum ? match->rules->checksum(match->state) : 0;
}

static void cut_journal(Match *match)
{
	Journal *journal = &match->journal;
	match->moves_dropped = journal->count - journal->done;
	journal->count = journal->done;
	journal->settled = MIN(journal->settled, journal->count);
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

/* Replays moves. It cuts the journal before one that is refused, or after a wrong checksum. */
static void play_to(Match *match, int target)
{
	Journal *journal = &match->journal;
	for (const char *why; journal->done < MIN(target, journal->count);) {
		Move *move = &journal->moves[journal->done];
		if (match->rules->apply(match->state, move->text, &why) != MOVE_DONE) {
			cut_journal(match);
			return;
		}
		journal->done++;
		pass_turn(match);
		uint32_t check = checksum(match);
		if (move->check && move->check != check) {
			match->strayed = true;
			cut_journal(match);
		}
		move->check = check;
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
	if (rules->upgrade)
		rules->upgrade(&journal);
	journal.checked = rules->checksum;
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

bool match_follow(Match *match, const Rules *rules, Journal journal, Diags *diags)
{
	Journal *own = &match->journal;
	if (!match->state || match->rules != rules || !journal_continues(own, &journal)) {
		match_close(match);
		match_open(match, rules, journal, diags);
		return false;
	}
	int target = journal.done;
	journal.done = own->done;
	journal.checked = own->checked;
	journal_free(own);
	*own = journal;
	match->moves_dropped = 0;
	play_to(match, target);
	return true;
}

void match_play_by_hand(Match *match)
{
	for (int seat = 1; seat <= MOST_SEATS; seat++)
		if (match->seats[seat] == SEAT_COMPUTER || match->seats[seat] == SEAT_PROGRAM)
			match->seats[seat] = SEAT_HERE;
	pass_turn(match);
}

Result match_result(const Match *match)
{
	static const int rank[] = {
		[STATUS_LOST] = 0, [STATUS_DRAWN] = 1, [STATUS_WON] = 2, [STATUS_PLAYING] = 3};
	Result best = match->rules->result(match->state, match->seat);
	for (int seat = 1; seat <= MOST_SEATS && best.status != STATUS_PLAYING; seat++) {
		if (match->seats[seat] != SEAT_HERE || seat == match->seat)
			continue;
		Result other = match->rules->result(match->state, seat);
		best = rank[other.status] > rank[best.status] ? other : best;
	}
	/* The set-up's par is for the game without twists. */
	const char *twists = params_get(&match->journal.params, OPTION_TWISTS);
	const char *par =
		best.par || (twists && *twists) ? NULL : params_get(&match->journal.params, "par");
	if (par)
		str_to_int(par, 0, INT_MAX / 2, &best.par);
	best.assisted = journal_is_assisted(&match->journal);
	return best;
}

static Occupant mover(const Match *match)
{
	return match->seats[match_turn(match)];
}

static bool goes_on(const Match *match)
{
	return match->watching || match_result(match).status == STATUS_PLAYING;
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
		match->journal.moves[match->journal.done - 1].check = checksum(match);
		match->before_restart = 0;
		pass_turn(match);
	}
	return result;
}

/* Once the game is over any seat passes, so that the rules can give their own reason. */
static bool has_turn(const Match *match, int seat, const char *move)
{
	char word[MOVE_SIZE];
	const char *words = match->rules->out_of_turn;
	snprintf(word, sizeof word, "%.*s", (int)strcspn(move, ":"), move);
	return match_turn(match) == seat || match_turn(match) == NO_SEAT ||
	       (words && str_among(word, words));
}

static MoveResult stamp_and_apply(Match *match, int seat, const char *move, bool leads,
				  const char **why)
{
	char stamped[MOVE_SIZE];
	if (!match->rules->stamp || strlen(move) >= MOVE_SIZE)
		return apply(match, move, leads, why);
	snprintf(stamped, sizeof stamped, "%s", move);
	*why = match->rules->stamp(match->state, seat, stamped);
	return *why ? MOVE_ILLEGAL : apply(match, stamped, leads, why);
}

/* The moves that a word stands for are one step. Takes `moves` over. */
static MoveResult apply_all(Match *match, int seat, char *moves, bool leads, const char **why)
{
	MoveResult result = MOVE_ILLEGAL;
	char move[MOVE_SIZE];
	for (const char *rest = moves; str_word(&rest, move, sizeof move); leads = false) {
		if (stamp_and_apply(match, seat, move, leads, why) != MOVE_DONE)
			break;
		result = MOVE_DONE;
	}
	free(moves);
	return result;
}

MoveResult match_move_as(Match *match, int seat, const char *move, bool leads, const char **why)
{
	const char *reason = "it is not your turn";
	MoveResult result = MOVE_ILLEGAL;
	if (has_turn(match, seat, move)) {
		char *moves = match->rules->expand
				      ? match->rules->expand(match->state, move, &reason)
				      : NULL;
		result = moves ? apply_all(match, seat, moves, leads, &reason)
			       : stamp_and_apply(match, seat, move, leads, &reason);
	}
	if (result != MOVE_DONE && why)
		*why = reason;
	return result;
}

MoveResult match_move(Match *match, const char *move, bool leads, const char **why)
{
	return match_move_as(match, match->seat, move, leads, why);
}

bool match_take(Match *match, const char *move, bool leads)
{
	const char *why;
	return apply(match, move, leads, &why) == MOVE_DONE;
}

bool match_read_move(const Rules *rules, const char **text, char move[MOVE_SIZE + 1],
		     const char **why)
{
	*text += strspn(*text, " \t\r\n");
	if (!**text)
		return false;
	*why = rules->read_move ? rules->read_move(text, move) : NULL;
	if (!rules->read_move)
		str_word(text, move, MOVE_SIZE + 1);
	return true;
}

bool match_play(Match *match, const char *moves, Diags *diags)
{
	char move[MOVE_SIZE + 1];
	const char *why;
	for (int number = 1; match_read_move(match->rules, &moves, move, &why); number++) {
		if ((why && match->strict) || match_move(match, move, true, &why) == MOVE_ILLEGAL)
			return diag_error(diags, (Place){.file = match->journal.source.name},
					  "move %d, \"%s\", is illegal: %s", number, move,
					  why ? why : "there is no such move");
	}
	return true;
}

typedef struct {
	Rng *rng;
	const char *shunned;
	char *move;
	int seen;
} Lottery;

static void draw_lot(void *context, const char *move, const char *meaning)
{
	Lottery *lottery = context;
	(void)meaning;
	if (!str_equal(move, lottery->shunned) && rng_below(lottery->rng, ++lottery->seen) == 0)
		snprintf(lottery->move, MOVE_SIZE, "%s", move);
}

const char *match_any_move(const Match *match, Rng *rng, const char *shunned, char move[MOVE_SIZE])
{
	*move = '\0';
	match->rules->moves(match->state, draw_lot, &(Lottery){rng, shunned, move, 0});
	return move;
}

const char *match_ask_computer(Match *match, bool wait)
{
	char move[MOVE_SIZE] = "";
	bool asked = match_awaits_computer(match);
	match->thinking = asked && !match->rules->choose(match->state, wait, move);
	if (!asked || match->thinking || !match_take(match, move, false))
		return NULL;
	return match->journal.moves[match->journal.done - 1].text;
}

const char *match_computer_move(Match *match)
{
	return match_ask_computer(match, true);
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

Hint match_hint(const Match *match, Work *work)
{
	Hint hint = {0};
	void *state = match->rules->copy(match->state);
	if (match->rules->hint)
		match->rules->hint(state, work, &hint);
	match->rules->release(state);
	return hint;
}

void match_spend_hint(Match *match)
{
	Journal *journal = &match->journal;
	journal->policy.hints -= journal->policy.limited;
	journal_note(journal, NOTE_HINTS, journal_noted(journal, NOTE_HINTS) + 1);
}

/* Undo takes back whole steps: one, or as many as the rules want. */
static int undo_target(const Match *match)
{
	const Journal *journal = &match->journal;
	int length = match->rules->undo_length ? match->rules->undo_length(match->state) : 0;
	int target = step_before(journal, journal->done);
	while (journal->done - target < length && step_before(journal, target) < target)
		target = step_before(journal, target);
	return target;
}

bool match_undo(Match *match)
{
	if (match_refusal(match, AID_UNDO))
		return false;
	int done = match->journal.done;
	int target = match->before_restart ? match->before_restart : undo_target(match);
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
