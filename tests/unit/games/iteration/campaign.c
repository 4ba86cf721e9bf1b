#include "support/driver.h"
#include "unit/games/iteration/fixture.h"

static void write_tale(const char *heading)
{
	run_shell("mkdir -p tale/levels tale/scenes");
	write_text("tale/outline.txt", keep(mem_format("%sScene: dusk.txt\nLevel: a.txt\nScene: "
						       "night.txt\nLevel: b.txt\nScene: dawn.txt\n",
						       heading)));
	write_text("tale/scenes/dusk.txt", "Dusk falls.\n  Go in.\n");
	write_text("tale/scenes/night.txt", "It is night.\n");
	write_text("tale/scenes/dawn.txt", "Dawn comes.\n");
	write_text("tale/levels/a.txt", "2\n1\nPT\nTitle: First\n");
	write_text("tale/levels/b.txt", "3\n1\nP.T\nTitle: Second\n");
}

TEST(iteration_campaign_plain_goes_from_start_to_end)
{
	write_tale("Title: The Long Night\nAuthor: Nobody\n");
	Ran ran = run_shell("printf 'next\\nrz\\nnext\\n' | parlor tale --plain");
	assert_contains(ran.out, "The Long Night, by Nobody\n2 levels\n\n"
				 "Dusk falls.\n  Go in.\n\nFirst\n");
	assert_contains(ran.out, "Win this level first.");
	assert_contains(ran.out, "Type next to go on.\n> It is night.\n\nSecond\n");
	assert_lacks(ran.out, "Dawn");

	Driver *driver = driver_start("tale");
	assert_contains(driver_text(driver), "The Long Night");
	assert_contains(driver_text(driver), "by Nobody");
	assert_contains(driver_text(driver), "1 of 2 levels won");
	driver_keys(driver, "Esc");
	assert_contains(driver_text(driver), "Go on with The Long Night");
	assert_contains(driver_text(driver), "By Nobody");
	driver_stop(driver);

	ran = run_shell("printf 'rrz\\nnext\\n' | parlor tale --plain");
	assert_int_equal(ran.status, 0);
	assert_contains(ran.out, "1 of 2 levels won\n\nIt is night.\n");
	assert_contains(ran.out, "> Dawn comes.\n");
	assert_string_equal(run_shell("parlor tale/scenes/dawn.txt --plain").out,
			    "Dawn comes.\n\n");
}

TEST(iteration_campaign_plain_offers_the_story_and_new_levels)
{
	assert_contains(run_shell("echo Play the story | parlor iteration --plain").out,
			"27 levels\n");
	char *moves = run_shell("parlor generate level --seed 3 --difficulty easy >l.txt;"
				"parlor solve l.txt")
			      .out;
	Ran ran = run_shell("printf 'A new easy level\\n%s' | parlor iteration --plain --seed 3",
			    moves);
	assert_contains(ran.out, "Type next to go on.");
	ran = run_shell("printf '%snext\\n' | parlor l.txt --plain", moves);
	assert_lacks(ran.out, "Type next");
	assert_contains(ran.out, "Nothing follows this level.");
}

TEST(iteration_campaign_has_one_title_and_one_author)
{
	write_tale("Title: One\nTitle: builtin\nTitle: Two\nAuthor:\n");
	Ran ran = run_shell("parlor check tale");
	assert_contains(ran.err, "outline.txt:3:8: error: the campaign's title is already \"One\"");
	assert_contains(ran.err, "outline.txt:4:8: error: give the campaign's author");
}

TEST(iteration_campaign_editor_sets_the_title_and_the_author)
{
	write_tale("");
	Driver *driver = driver_start("edit tale");
	driver_keys(driver, "Down :title Space Night Enter :author Space Nobody Enter :w Enter");
	assert_contains(read_text("tale/outline.txt"),
			"Title: Night\nAuthor: Nobody\nScene: dusk.txt\nLevel: a.txt\n");
	driver_keys(driver, "u :title Enter :w Enter");
	assert_contains(read_text("tale/outline.txt"), "Title: builtin\nScene: dusk.txt\n");
	driver_stop(driver);
}

TEST(iteration_campaign_is_solved_whole)
{
	write_tale("");
	assert_string_equal(run_shell("parlor solve tale/outline.txt").out,
			    "a.txt: rz\nb.txt: rrz\n");
	write_text("tale/levels/a.txt", "3\n1\nP#T\n");
	Ran ran = run_shell("parlor solve tale/outline.txt --json");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "a.txt: error: proved unwinnable");
	assert_contains(ran.out, "\"b.txt\"");
}

TEST(iteration_campaign_best_is_not_replaced_by_a_twisted_win)
{
	write_text("l.txt", "2\n1\nPT\nPar: 3\n");
	run_shell("echo xrz | parlor l.txt --plain; echo rz | parlor l.txt --plain --twists wedge");
	Driver *driver = driver_start("iteration");
	App *app = &driver->shell.app;
	Record record =
		records_total(&app->records, "iteration", keep(home_key(&app->home, "l.txt")));
	assert_int_equal(records_of_game(&app->records, "iteration").wins, 2);
	assert_int_equal(record.best, 3);
	assert_int_equal(record.par, 3);
	driver_stop(driver);
}

TEST(iteration_campaign_says_that_a_lingering_self_stops)
{
	write_text("l.txt", "4\n1\nPY.T\n");
	Driver *driver = driver_start("l.txt --twists linger");
	driver_keys(driver, "l z x x");
	assert_contains(driver_text(driver), "B stops for good, and you are A again.");
	driver_stop(driver);
}

TEST(iteration_campaign_is_saved_and_tried_from_its_editor_in_lines)
{
	write_tale("");
	Ran ran = run_shell(
		"printf ':1d\\n:play\\nrz\\nnext\\nrrz\\nnext\\n' | parlor edit tale --plain");
	assert_contains(ran.out, "It is night.\n\nSecond\n");
	assert_contains(ran.out, "Dawn comes.\n");
	assert_lacks(read_text("tale/outline.txt"), "dusk");
}
