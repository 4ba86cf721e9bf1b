/* How the puzzle editor grades a puzzle. */
#include "games/cubes/solver/generator.h"
#include "support/editing.h"

/* Neighbouring rungs overlap, and a puzzle gets the lower. */
TEST(editor_grades_the_ladders_puzzles_as_the_ladder_does)
{
	for (int rung = 1; rung <= RUNGS; rung++) {
		for (uint64_t seed = 1; seed <= 4; seed++) {
			Puzzle made = puzzle_generate_rung(seed, rung);
			assert_in_range(puzzle_grade(&made).rung, rung == 11 ? 8 : MAX(rung - 1, 1),
					rung);
			puzzle_free(&made);
		}
	}
	assert_contains(shown("", "a.json", editing_puzzle, ":grade<CR>"),
			"As hard as rung 9 of 12: 3 cubes, 1 comparison and 1 guess");
}
