/* Editing a map with a symmetry. */
#include "support/editing.h"

TEST(editor_shows_cells_with_no_twin_and_cuts_a_hexagon)
{
	const char *square = "5,5,3\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n";
	assert_contains(shown("--vim", "a.csv", square, ":symmetry thirds<CR>"), "4 with no twin");
	assert_contains(shown("--vim", "a.csv", square, ":symmetry thirds<CR>gg0r5"),
			"copies of that fell off");
	assert_contains(shown("", "a.csv", square, ":symmetry thirds<CR>gg^u"),
			"copies of that fell off");
	assert_contains(edited("--vim", "a.csv", square,
			       ":symmetry thirds<CR>:shape hex<CR>ggr5:owner a<CR>"),
			"5,5,3\n,5:1,0,0,\n0,0,0,0,\n0,0,0,0,5:2\n0,0,0,0,\n,5:3,0,0,\n");
	assert_contains(edited("", "a.csv", square, ":shape hex<CR>:shape rectangle<CR>"),
			"3\n0,0,0,0,0\n");
}

TEST(editor_says_when_symmetry_works_against_an_edit)
{
	assert_contains(
		shown("--vim", "a.csv", editing_map, ":symmetry halves<CR>:layer<CR>:%s/B/A/g<CR>"),
		"swapped the teams");
	assert_contains(shown("--vim", "a.csv", editing_map, ":symmetry halves<CR>:2owner a<CR>"),
			"part of that was undone");
	assert_contains(shown("", "a.csv", editing_map, ":symmetry across<CR>gg^v$u"),
			"part of that was undone");
	assert_lacks(shown("--vim", "a.csv", editing_map, ":symmetry halves<CR>ggVGr3"),
		     ":symmetry off");
}

TEST(editor_symmetry_brings_the_teams_that_it_needs)
{
	const char *square = "5,5,2\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n";
	assert_contains(shown("--vim", "a.csv", square, ":symmetry thirds<CR>"), "Now 3 teams.");
	assert_contains(edited("--vim", "a.csv", square,
			       ":symmetry thirds<CR>:shape hex<CR>ggr5:owner a<CR>"),
			"5,5,3\n,5:1,0,0,\n0,0,0,0,\n0,0,0,0,5:2\n0,0,0,0,\n,5:3,0,0,\n");
	assert_contains(edited("", "a.csv", square, "mmmmmmm"), "5,5,2\n");
	assert_contains(
		shown("--vim", "a.csv", square, ":symmetry thirds<CR>:teams 2<CR>ggl:owner a<CR>"),
		"evenly");
}
