#include "engine/twist.h"

#include "support/test.h"

TEST(twist_keys_name_each_set_once_in_the_order_of_the_list)
{
	static const Twist twists[] = {{"one", ""}, {"two", ""}, {0}};
	Params params = {0};
	params_set(&params, OPTION_TWISTS, "Two, other,one");
	assert_int_equal(twists_named(twists, &params), 3);
	const char *key = keep(twists_key(twists, 3, "a#b"));
	assert_string_equal(key, "a#b +twists=one,two");
	assert_string_equal(keep(twists_key(twists, 2, key)), "a#b +twists=two");
	assert_string_equal(keep(twists_key(twists, 0, key)), "a#b");
	params_free(&params);
}

TEST(twist_that_is_unknown_is_a_usage_error_that_lists_them)
{
	static const char *const lines[] = {"cubes --plain", "--plain a.json", "solve a.json",
					    "show a.json", "replay a.json"};
	run_shell("parlor generate puzzle --seed 1 >a.json");
	for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
		Ran ran = run_shell("parlor %s --twists stray,nope </dev/null", lines[i]);
		assert_int_equal(ran.status, 2);
		assert_contains(ran.err, "no twist \"nope\"; it has flurry,rewind,stray,loose");
	}
	assert_contains(run_shell("parlor cubes --help").out,
			"stray      one cube may be left wrong\n");
	assert_string_equal(run_shell("parlor solve --help | grep -c -e --twists").out, "1\n");
	assert_int_equal(run_shell("parlor cubes --daily --plain --twists stray").status, 2);
}
