#include "engine/play/match.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"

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
	if (match->checkpoint && match->checkpoint_at <= target) {
		match->state = match->rules->copy(match->checkpoint);
		journal->done = match->checkpoint_at;
	} else {
		int mark = target;
		for (int i = 0; i < CHECKPOINT_STEPS; i++)
			mark = step_before(journal, mark);
		drop(match, &match->checkpoint);
		match->state = match->rules->start(match->content, journal->seed);
		journal->done = 0;
		play_to(match, mark);
		match->checkpoint = journal->done ? match->rules->copy(match->state) : NULL;
		match->checkpoint_at = journal->done;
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
	drop(match, &match->checkpoint);
	if (match->content)
		match->rules->unload(match->content);
	journal_free(&match->journal);
	*match = (Match){0};
}

bool match_is_full(const Match *match)
{
	return match->most_moves && match->journal.done >= match->most_moves;
}

MoveResult match_move(Match *match, const char *move, bool leads, const char **why)
{
	const Rules *rules = match->rules;
	const char *reason =
		match->strict && rules->strict_refusal ? rules->strict_refusal(move) : NULL;
	if (match_is_full(match))
		reason = "this game is as long as the host allows";
	MoveResult result = MOVE_ILLEGAL;
	if (!reason && strlen(move) < MOVE_SIZE)
		result = rules->apply(match->state, move, &reason);
	if (result == MOVE_DONE) {
		journal_add(&match->journal, move, leads);
		match->before_restart = 0;
	} else if (why) {
		*why = reason;
	}
	return result;
}

static bool next_move(const Rules *rules, const char **moves, char move[MOVE_SIZE + 1])
{
	if (!rules->letter_moves)
		return str_word(moves, move, MOVE_SIZE + 1);
	*moves += strspn(*moves, " \t\r\n");
	return **moves && utf8_encode(utf8_next(moves), move);
}

bool match_play(Match *match, const char *moves, Diags *diags)
{
	char move[MOVE_SIZE + 1];
	for (int number = 1; next_move(match->rules, &moves, move); number++) {
		const char *why = "your turn had ended";
		if ((match->refereed && match_awaits_computer(match)) ||
		    match_move(match, move, true, &why) == MOVE_ILLEGAL)
			return diag_error(diags, (Place){.file = match->journal.source.name},
					  "move %d, \"%s\", is illegal: %s", number, move,
					  why ? why : "there is no such move");
	}
	return true;
}

bool match_awaits_computer(const Match *match)
{
	return match->rules->computer_to_move && match->rules->computer_to_move(match->state);
}

const char *match_computer_move(Match *match)
{
	if (!match_awaits_computer(match))
		return NULL;
	char move[MOVE_SIZE] = "";
	match->rules->computer_choose(match->state, move);
	if (match_move(match, move, false, NULL) != MOVE_DONE)
		return NULL;
	return match->journal.moves[match->journal.done - 1].text;
}

bool match_undo(Match *match)
{
	int done = match->journal.done;
	int target =
		match->before_restart ? match->before_restart : step_before(&match->journal, done);
	match->before_restart = 0;
	match_seek(match, target);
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
	if (start == done)
		return false;
	match_seek(match, start);
	match->before_restart = done;
	return true;
}

Outcome match_outcome(const Match *match)
{
	return match->rules->outcome(match->state);
}
