/* Vim's search patterns. */
#include "engine/editor/vim/pattern.h"
#include "support/editing.h"

TEST(editor_patterns_mean_what_they_do_in_vim)
{
	static const char *const cases[][3] = {
		{"\\V.d.", "#.d#.d.", "4-7"},       {"#\\zs_\\+\\ze\\.", "_#__.", "2-4"},
		{"\\v(.)\\1", "#.__", "2-4"},       {"#.\\{-1,}#", "#.#.#", "0-3"},
		{"[==\\]]\\+", ".=]=", "1-4"},      {"^*$\\|T$", "T.T", "2-3"},
		{"\\v%(d|D)+\\ze_|T", "dT", "1-2"}, {"\\c\\l\\U", "DDd.", "2-4"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Pattern pattern = {0};
		PatternMatch match = {0};
		assert_null(pattern_set(&pattern, cases[i][0], false));
		assert_true(pattern_next(&pattern, cases[i][1], &match));
		assert_string_equal(keep(mem_format("%d-%d", match.start, match.end)), cases[i][2]);
		pattern_free(&pattern);
	}
	const char *lacked[] = {"#\\&.",        "~",      "[\\d35]", "\\%[ab]",
				"\\(#\\ze\\).", "\\n",    "\\_.",    "\\(#*\\)\\@<=.",
				"[[=a=]]",      "\\%d35", "\\%"};
	for (int i = 0; i < COUNT(lacked); i++)
		assert_string_equal(pattern_set(&(Pattern){0}, lacked[i], false), PATTERN_LACKED);
}

TEST(editor_gives_up_on_a_pattern_that_would_take_for_ever)
{
	const char *row = keep(mem_format("%0255d", 0));
	const char *hard[] = {"\\v(0|00)+(0|00)+\\1x|y", "\\v(.*)(.*)(.*)(.*)\\4\\3[x-z]"};
	for (int i = 0; i < COUNT(hard); i++) {
		Pattern pattern = {0};
		PatternMatch match = {0};
		assert_null(pattern_set(&pattern, hard[i], false));
		assert_false(pattern_next(&pattern, row, &match));
		assert_true(match.gave_up);
		pattern_free(&pattern);
	}
	write_text("a.txt", "40\n1\nP......................................T\n");
	Driver *driver = driver_start("edit --vim a.txt");
	driver_feed(driver, ":%s/\\v(.|..)+(.|..)+[WY]/#/g<CR>");
	assert_contains(driver_text(driver), "takes too long");
	driver_stop(driver);
}
