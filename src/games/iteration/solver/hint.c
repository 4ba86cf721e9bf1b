/* Hints: the solver's next act put into words, or how far to undo. */
#include "games/iteration/solver/solver.h"

#include <ctype.h>
#include <string.h>

#include "base/str.h"

/* A hint tells at most this many stretches of walking or waiting. */
enum { MOST_LEGS = 7 };

/* Each look at an earlier position gets this part of a hint's allowance. */
enum { UNDO_SHARE = 5 };

/* How many of these winning moves make up the next act, which is what one hint tells. */
static int act_length(const LevelState *from, const char *moves)
{
	LevelState state = level_state_copy(from);
	int length = 0;
	for (int legs = 0; moves[length];) {
		char letter = moves[length];
		bool was_inside = state.inside;
		bool holds = letter == 'x' && level_state_underfoot(&state) == SYMBOL_PLATE;
		level_state_play(&state, moves[length++]);
		bool leg_ends = moves[length] != letter;
		legs += leg_ends;
		if (!state.inside &&
		    (was_inside || letter == 'z' || state.current != from->current ||
		     (leg_ends && (holds || (legs >= MOST_LEGS && moves[length] != 'z')))))
			break;
	}
	level_state_free(&state);
	return length;
}

/* "right 3, wait 2", for the moves before the first z. Plays them too, and returns how many. */
static int tell_walk(LevelState *state, const char *moves, char **text)
{
	static const char *const words[] = {"up", "down", "left", "right", "", "wait"};
	int done = 0;
	while (!state->inside && moves[done] && moves[done] != 'z') {
		int run = (int)strspn(moves + done, (char[]){moves[done], '\0'});
		mem_append(text, "%s%s %d", done ? ", " : "",
			   words[strchr(MOVE_LETTERS, moves[done]) - MOVE_LETTERS], run);
		level_state_play_all(state, moves + done, run);
		done += run;
	}
	return done;
}

/* `rest` is what is left of the act after its walk, which `state` has done. */
static const char *tell_end(const LevelState *state, const char *rest, bool walked, char **text)
{
	char symbol = level_state_underfoot(state);
	mem_append(text, "%s", walked && *rest ? ", then " : "");
	bool pocket = symbol_is_bare(symbol);
	const char *machine = pocket ? "take the pocket machine" : "take the machine";
	if (*rest && (symbol == SYMBOL_MACHINE || pocket)) {
		int time = state->time - (int)strspn(rest, "z");
		if (time < state->time)
			mem_append(text, "%s back to time %d and ", state->inside ? "go" : machine,
				   time);
		mem_append(text, "step out");
		return state->inside ? "Think when your next self is first needed."
		       : pocket      ? "It will take another of you. Use the pocket machine on the "
				       "marked square."
				     : "It will take another of you. Make for the marked machine.";
	}
	if (*rest) {
		mem_append(text, symbol == SYMBOL_TERMINAL ? "use the terminal" : "pull the lever");
		return symbol == SYMBOL_TERMINAL
			       ? "All is ready: this self can reach the terminal."
			       : "The marked lever comes next, at the right moment.";
	}
	return symbol == SYMBOL_PLATE ? "Someone is needed on the marked plate."
				      : "Head for the marked square.";
}

static void tell_act(const LevelState *from, const char *moves, Hint *hint)
{
	char *act = mem_copy(moves, (size_t)act_length(from, moves));
	LevelState state = level_state_copy(from);
	char *text = NULL;
	int walked = tell_walk(&state, act, &text);
	const char *nudge = tell_end(&state, act + walked, walked, &text);
	int square = level_state_body(&state)->square;
	if (state.current != from->current) {
		bool lingers = state.selves[from->current].lingers;
		World last = level_state_world_at(&state, state.time - !lingers);
		square = last.bodies[from->current].square;
		world_free(&last);
		nudge = from->level->map[square] == SYMBOL_PLATE
				? "This self should spend the rest of its time on the marked plate."
				: "This self has done its part. Let its time run out.";
		mem_append(&text, ", and this self %s", lingers ? "stays there" : "vanishes");
	}
	snprintf(hint->nudge, sizeof hint->nudge, "%s", nudge);
	snprintf(hint->step, sizeof hint->step, "%c%s.", toupper((unsigned char)*text), text + 1);
	snprintf(hint->move, sizeof hint->move, "%d", square);
	level_state_free(&state);
	free(text);
	free(act);
}

/* Finds by bisection how many of the moves so far can be kept, with a win still possible. */
static int last_winnable(const LevelState *state, Work *work)
{
	int good = NOWHERE;
	for (int bad = state->move_count; bad - good > 1 && !work_should_stop(work);) {
		int middle = (good + bad) / 2;
		LevelState earlier = level_state_start(state->level);
		level_state_play_all(&earlier, state->moves, middle);
		Solution solution = level_solve(&earlier, SOLVE_WHILE_WAITING / UNDO_SHARE, work);
		*(solution.moves ? &good : &bad) = middle;
		free(solution.moves);
		level_state_free(&earlier);
	}
	return good;
}

static void tell_undo(const LevelState *state, bool proved, Work *work, Hint *hint)
{
	int good = last_winnable(state, work);
	bool selves = state->level->undoes_selves;
	int undos = 0;
	for (int left = state->move_count; left > MAX(good, 0); undos++)
		left = selves ? level_state_before_self(state, left) : left - 1;
	const char *news = proved ? "This position is lost." : "No way to win from here was found.";
	if (good == NOWHERE)
		snprintf(hint->step, sizeof hint->step, "%s%s", news,
			 state->move_count ? " None was found from the start, either." : "");
	else
		snprintf(hint->step, sizeof hint->step, "%s Undo %d %s%s, and it can be won.", news,
			 undos, selves ? "time" : "move", str_plural(undos));
}

void level_hint(void *data, Work *work, Hint *hint)
{
	const LevelState *state = data;
	if (state->status == STATUS_WON)
		return;
	Solution solution = level_solve(state, SOLVE_WHILE_WAITING, work);
	if (solution.moves)
		tell_act(state, solution.moves, hint);
	else
		tell_undo(state, solution.verdict == VERDICT_UNWINNABLE, work, hint);
	free(solution.moves);
}
