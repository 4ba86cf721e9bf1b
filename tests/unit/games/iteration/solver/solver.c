#include "games/iteration/solver/solver.h"
#include "base/path.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/rules/log.h"
#include "games/iteration/solver/generator.h"
#include "games/iteration/solver/search.h"
#include "unit/games/iteration/fixture.h"

enum { BRIEFLY = 40 << 20 };

static void assert_wins(const Level *level, const char *moves)
{
	LevelState state = fixture_play(level, moves);
	assert_int_equal(state.status, STATUS_WON);
	level_state_free(&state);
}

static void assert_needs_machine(const Level *level)
{
	LevelState start = level_state_start(level);
	Effort effort = {.work = &(Work){0}, .allowed = BRIEFLY, .total = BRIEFLY};
	Sweep sweep = sweep_search(&start, &effort);
	if (!sweep.finished || sweep.moves)
		FAIL("%s may be won with no machine", level->title);
	level_state_free(&start);
}

static Verdict verdict_on(const char *text, int64_t allowance)
{
	Level *level = fixture_level(text);
	LevelState start = level_state_start(level);
	Solution solution = level_solve(&start, allowance, &(Work){0});
	if (solution.moves)
		assert_wins(level, solution.moves);
	free(solution.moves);
	level_state_free(&start);
	level_free(level);
	return solution.verdict;
}

TEST(iteration_campaign_is_won_at_par_and_needs_its_machines)
{
	const char *solutions = read_text(project_path("tests/samples/iteration/solutions.txt"));
	Outline outline;
	int levels = 0;
	assert_true(outline_load(&outline, &(Home){0}, project_path("levels/outline.txt"),
				 &(Diags){0}));
	for (const Chapter *at = outline.chapters; at < outline.chapters + outline.count; at++) {
		if (at->kind != CHAPTER_LEVEL)
			continue;
		Level *level = fixture_level(read_text(keep(path_join(outline.folder, at->name))));
		const char *line = strstr(solutions, path_base(at->name));
		assert_non_null(line);
		line += strcspn(line, " ") + 1;
		assert_int_equal(strcspn(line, "\n"), at->par);
		assert_wins(level, keep(mem_copy(line, (size_t)at->par)));
		if (strchr(level->map, SYMBOL_MACHINE))
			assert_needs_machine(level);
		level_free(level);
		levels++;
	}
	assert_true(levels >= 24);
	assert_string_equal(run_shell("parlor check '%s'", outline.folder).err, "");
	outline_free(&outline);
}

TEST(iteration_solver_uses_clones)
{
	const char *text = read_text(project_path("levels/levels/two-man-rule.txt"));
	assert_int_equal(verdict_on(text, BRIEFLY), VERDICT_SOLVED);
}

/* The solver takes any way round a level's idea, so what befalls the first self shows one up. */
TEST(iteration_paradox_levels_are_won_by_their_paradoxes)
{
	static const char *const names[] = {"locked-out", "paperweight", "volume-six"};
	for (int i = 0; i < COUNT(names); i++) {
		char *path = project_path(keep(mem_format("levels/levels/%s.txt", names[i])));
		Level *level = fixture_level(read_text(path));
		LevelState start = level_state_start(level);
		Solution solution = level_solve(&start, BRIEFLY, &(Work){0});
		assert_non_null(solution.moves);
		LevelState won = fixture_play(level, keep(solution.moves));
		Fate first = fixture_fate(&won);
		if (!first.stopped_at && !first.died_at)
			FAIL("%s is won with no paradox", level->title);
		level_state_free(&won);
		level_state_free(&start);
		level_free(level);
	}
}

TEST(iteration_hot_corridor_is_won_only_through_the_glow)
{
	char *text = keep(mem_string(read_text(project_path("levels/levels/hot-corridor.txt"))));
	*strchr(text, SYMBOL_RADIATION) = SYMBOL_WALL;
	assert_int_equal(verdict_on(text, BRIEFLY), VERDICT_UNWINNABLE);
}

TEST(iteration_solver_tells_a_proof_from_giving_up)
{
	assert_int_equal(verdict_on("4\n1\nPY#T\n", BRIEFLY), VERDICT_UNWINNABLE);
	assert_int_equal(verdict_on("5\n1\nP_.DT\nLink: Plate#1 => Door#1\n", BRIEFLY),
			 VERDICT_UNWINNABLE);
	assert_int_equal(verdict_on("6\n1\nPY_.DT\nLink: Plate#1 => Door#1\n", 1), VERDICT_GAVE_UP);
}

TEST(iteration_hints_give_the_next_deed_or_how_far_to_undo)
{
	Level *level = fixture_level("6\n1\n=PlD.T\nLink: Lever#1 => Door#1\nTimelimit: 8\n");
	LevelState state = level_state_start(level);
	Hint hint = {0};
	level_hint(&state, &(Work){0}, &hint);
	assert_contains(hint.nudge, "lever");
	assert_string_equal(hint.step, "Right 1, then pull the lever.");
	level_state_play_all(&state, "xxxxx", 5);
	level_hint(&state, &(Work){0}, &hint);
	assert_string_equal(hint.step, "This position is lost. Undo 3 moves, and it can be won.");
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_generated_levels_are_won_at_par_and_need_the_machine)
{
	for (uint64_t seed = 0; seed < 18; seed++) {
		char *moves;
		LevelOrder order = {(Difficulty)(seed % 3), true, 0};
		Level *made = level_generate(seed, order, &(Work){0}, &moves);
		Level *level = fixture_level(fixture_written(made));
		assert_wins(level, keep(moves));
		assert_int_equal(level->par, strlen(moves));
		assert_needs_machine(level);
		level_free(level);
		level_free(made);
	}
}

TEST(iteration_generated_par_is_no_more_than_solve_finds)
{
	char *moves;
	Level *level =
		level_generate(1, (LevelOrder){DIFFICULTY_NORMAL, false, 0}, &(Work){0}, &moves);
	LevelState start = level_state_start(level);
	Solution solution = level_solve(&start, SOLVE_THOROUGHLY, &(Work){0});
	assert_in_range(level->par, 1, strlen(keep(solution.moves)));
	free(moves);
	level_state_free(&start);
	level_free(level);
}

/* The solver knows nothing of ideas, so what its win goes through checks the proofs. */
TEST(iteration_every_idea_can_be_ordered_and_shows_in_the_win)
{
	for (int i = 0; i < 4 * IDEAS; i++) {
		Idea idea = (Idea)(i % IDEAS);
		char *moves;
		LevelOrder order = {DIFFICULTY_NORMAL, true, 1U << idea};
		Level *level = level_generate((uint64_t)i, order, &(Work){0}, &moves);
		LevelState won = fixture_play(level, keep(moves));
		Fate first = fixture_fate(&won);
		assert_int_equal(str_index(idea_kinds[idea].name, IDEA_NAMES), idea);
		assert_contains(level->extras, idea_kinds[idea].name);
		assert_true(won.count >= (idea == IDEA_PAIR || idea == IDEA_RELAY ? 3 : 2));
		assert_true(idea != IDEA_INTERRUPT || first.stopped_at);
		assert_true(idea != IDEA_SACRIFICE || first.died_at);
		assert_true(idea != IDEA_RACE || won.selves[1].end >= level->critical);
		level_state_free(&won);
		level_free(level);
	}
}

/* Does what the words of a hint say, as a player would. */
static void obey(LevelState *state, const char *step)
{
	static const char letters[] = "udlrx";
	char words[SENTENCE_SIZE];
	snprintf(words, sizeof words, "%s", step);
	char *rest = words;
	for (const char *before = "", *word; (word = strtok_r(rest, " ,.", &rest)); before = word) {
		int way = str_index(before, "up down left right wait");
		int number = 0;
		bool counted = str_to_int(word, 0, LEVEL_MOST_TIME, &number);
		for (int i = 0; way >= 0 && i < number; i++)
			level_state_play(state, letters[way]);
		while (counted && str_equal(before, "time") && state->time > number)
			level_state_play(state, 'z');
		if (str_among(word, "pull use"))
			level_state_play(state, 'z');
		if (str_equal(word, "out"))
			level_state_play(state, 'x');
	}
}

TEST(iteration_hints_alone_lead_to_a_win)
{
	enum { MOST_HINTS = 100 };
	Strings files = path_list(project_path("levels/levels"));
	assert_true(files.count >= 24);
	for (int i = 0; i < files.count; i++) {
		Level *level = fixture_level(read_text(files.items[i]));
		LevelState state = level_state_start(level);
		for (int asked = 0; asked < MOST_HINTS && state.status == STATUS_PLAYING; asked++) {
			Hint hint = {0};
			level_hint(&state, &(Work){0}, &hint);
			obey(&state, hint.step);
		}
		if (state.status != STATUS_WON)
			FAIL("hints do not win %s", level->title);
		level_state_free(&state);
		level_free(level);
	}
	strings_free(&files);
}

TEST(iteration_an_idea_that_cannot_stand_alone_is_given_company)
{
	const char *out =
		run_shell("parlor generate level --small --difficulty easy --idea echo --seed 2")
			.out;
	assert_contains(out, "echo");
	assert_contains(out, "Par: ");
}
