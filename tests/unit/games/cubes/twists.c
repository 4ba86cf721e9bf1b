/* Twists, and the locks that must stay winnable under them. */
#include <limits.h>

#include "base/str.h"
#include "engine/play/match.h"
#include "games/cubes/cubes.h"
#include "games/cubes/rules/rules.h"
#include "support/test.h"

enum { TWIST_SETS = 16, IDEAS = 20 };

#define CHAIN                                                                                      \
	"{\"id\": \"chain\", \"type\": \"SPIN\", \"direction\": [\"N\", \"E\", \"W\", \"S\"], "    \
	"\"connection\": [[1], [2], [2], []]}"

static const char *replay(const char *options, const char *moves)
{
	return run_shell("echo '%s' >a.json; parlor replay a.json %s --moves '%s' 2>&1", CHAIN,
			 options, moves)
		.out;
}

TEST(cubes_twist_flurry_makes_a_repeated_strike_free)
{
	assert_string_equal(replay("--twists flurry", "0 0 0 1 0"),
			    "playing after 3 strikes: N S N S\n");
	assert_string_equal(replay("--twists flurry --strikes 3", "1 1 1 0 2"),
			    "lost after 3 strikes: E E W S\n");
}

TEST(cubes_twist_flurry_lets_the_last_strike_be_finished)
{
	assert_contains(replay("--twists flurry --strikes 2", "1 1 1 0"), "playing after 2");
	assert_string_equal(replay("--twists flurry --strikes 2", "1 1 1 0 0"),
			    "won after 2 strikes: S S S S\n");
	assert_contains(replay("--twists flurry --strikes 2", "1 1 1 0 2"), "no strikes left");
}

TEST(cubes_twist_rewind_pays_back_a_full_circle)
{
	assert_string_equal(replay("--twists rewind", "2 0 2 2 2"),
			    "playing after 1 strike: E S W S\n");
	assert_contains(replay("--twists rewind --strikes 3", "2 2 2 2"), "playing after 0");
	assert_contains(replay("--twists rewind,flurry", "2 2 0 2 2"), "playing after 1 strike:");
	assert_contains(replay("--twists rewind,flurry", "2 2 2 2 2"), "playing after 1 strike:");
}

TEST(cubes_twist_stray_leaves_one_wrong_and_loose_frees_a_cube)
{
	assert_string_equal(replay("--twists stray", "1 2 2"), "won after 3 strikes: N S S S\n");
	assert_contains(replay("", "3"), "can't be struck");
	assert_string_equal(replay("--twists loose", "3"), "playing after 1 strike: N E W W\n");
	assert_string_equal(run_shell("parlor solve a.json --twists flurry").out,
			    "chain: strike cube 0 twice, 1 three times (2 strikes, the fewest)\n");
}

static Challenge lock(uint64_t run_seed, int serial, int grade)
{
	int dials[MOST_DIALS] = {0};
	for (int i = 0; puzzle_encounter.dials[i].name; i++)
		dials[i] = puzzle_encounter.dials[i].usual;
	Challenge challenge = {0};
	ChallengeOrder order = {run_seed, run_seed * 100 + (uint64_t)serial, grade, serial,
				.dials = dials};
	assert_true(puzzle_encounter.make(&order, &challenge, &(Diags){0}));
	return challenge;
}

static Match enter(Challenge *challenge, unsigned twists)
{
	Match match;
	Diags diags = {0};
	twists_write(puzzle_twists, twists, &challenge->params);
	assert_true(
		match_start(&match, &puzzle_rules, &challenge->source, &challenge->params, &diags));
	diags_free(&diags);
	return match;
}

static PuzzleState after(const Match *match, const char *moves)
{
	PuzzleState state = *(PuzzleState *)match->state;
	const char *why;
	for (char move[MOVE_SIZE]; str_word(&moves, move, sizeof move) &&
				   puzzle_rules.result(&state, 1).status != STATUS_WON;)
		assert_int_equal(puzzle_rules.apply(&state, move, &why), MOVE_DONE);
	assert_int_equal(puzzle_rules.result(&state, 1).status, STATUS_WON);
	return state;
}

/* Tries every count of strikes for each cube in turn, through the rules alone. */
static int cheapest(PuzzleState state, int cube)
{
	const Puzzle *puzzle = &state.loaded->puzzle;
	if (cube == puzzle->count)
		return puzzle_is_solved(puzzle, &state.pose) ? state.strikes : INT_MAX;
	int least = cheapest(state, cube + 1);
	for (int hits = 1; hits < puzzle_steps(puzzle) && puzzle_can_strike(puzzle, cube); hits++) {
		puzzle_strike(puzzle, &state.pose, cube);
		state.strikes += tally_strike(&state.tally, puzzle, cube);
		int cost = cheapest(state, cube + 1);
		least = MIN(least, cost);
	}
	return least;
}

TEST(cubes_locks_are_won_by_their_line_and_at_par_under_any_twists)
{
	for (int serial = 0; serial < IDEAS; serial++) {
		Challenge challenge = lock(7, serial, 1 + serial % 6);
		for (unsigned twists = 0; twists < TWIST_SETS; twists++) {
			Match match = enter(&challenge, twists);
			assert_int_equal(match_result(&match).status, STATUS_PLAYING);
			after(&match, challenge.line);
			int par = match_result(&match).par;
			assert_int_equal(par, cheapest(*(PuzzleState *)match.state, 0));
			assert_int_equal(
				after(&match, keep(puzzle_encounter.plan(match.state))).strikes,
				par);
			match_close(&match);
		}
		challenge_free(&challenge);
	}
}

TEST(cubes_hints_win_after_slips_under_any_twists)
{
	for (unsigned twists = 0; twists < TWIST_SETS; twists++) {
		Challenge challenge = lock(twists, 0, 3);
		params_set(&challenge.params, "strikes", NULL);
		Match match = enter(&challenge, twists);
		PuzzleState state = *(PuzzleState *)match.state;
		const char *why;
		for (const char *slip = "1\0002\0002\0"; *slip; slip += 2)
			puzzle_rules.apply(&state, slip, &why);
		int promised = state.strikes + puzzle_state_answer(&state).cost;
		for (int i = 0; i < 30 && puzzle_rules.result(&state, 1).status != STATUS_WON;
		     i++) {
			Hint hint = {0};
			puzzle_rules.hint(&state, &(Work){0}, &hint);
			assert_int_equal(puzzle_rules.apply(&state, hint.move, &why), MOVE_DONE);
		}
		assert_int_equal(puzzle_rules.result(&state, 1).status, STATUS_WON);
		/* With both of these, a win may come on the way to a strike that pays back. */
		if (!(twists >> TWIST_REWIND & twists >> TWIST_STRAY & 1))
			assert_int_equal(state.strikes, promised);
		match_close(&match);
		challenge_free(&challenge);
	}
}

TEST(cubes_locks_repeat_no_idea_at_any_grade)
{
	for (int grade = 1; grade <= MOST_GRADE; grade++) {
		char *seen = mem_string("");
		for (int serial = 0; serial < IDEAS; serial++) {
			Challenge challenge = lock((uint64_t)grade, serial, grade);
			assert_false(str_among(challenge.idea, seen));
			mem_replace(&seen, mem_format("%s %s", seen, challenge.idea));
			challenge_free(&challenge);
		}
		free(seen);
	}
}

TEST(cubes_lock_goal_gives_the_figures_after_relics)
{
	Source source = {"a.json", CHAIN, sizeof CHAIN - 1};
	Challenge challenge = {.source = source};
	Journal journal = {0};
	Params terms = {0};
	params_set(&journal.params, "strikes", "10");
	params_set(&terms, "strikes", "-1");
	puzzle_encounter.stage(&journal, &terms);
	challenge.params = journal.params;
	Match match = enter(&challenge, 1U << TWIST_FLURRY);
	char text[SENTENCE_SIZE];
	puzzle_encounter.goal(match.state, text);
	assert_string_equal(text, "Solve 4 cubes in 9 strikes. It takes 2.");
	match_close(&match);
	params_free(&challenge.params);
	params_free(&terms);
}

TEST(cubes_budget_has_its_own_save_without_a_screen_too)
{
	run_shell("echo 2 | parlor cubes long-way-round --plain --strikes 9");
	run_shell("echo 1 | parlor cubes long-way-round --plain --strikes 9");
	const char *saved = run_shell("cat .local/state/parlor/saves/*.save").out;
	assert_contains(saved, "long-way-round (in 9)\n");
	assert_contains(saved, "move 2\nmove 1\n");
}

TEST(cubes_budget_has_its_own_save_whatever_the_file_is_called)
{
	run_shell("parlor generate puzzle --seed 1 > 'old (in a box).json'");
	run_shell("echo 0 | parlor 'old (in a box).json' --plain --strikes 9");
	assert_contains(run_shell("grep -h '^key ' .local/state/parlor/saves/*.save").out,
			"/old (in a box).json (in 9)\n");
}
