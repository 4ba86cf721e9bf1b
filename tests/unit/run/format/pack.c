/* A pack of one's own: checking it, playing it, and what changing one does to saves. */
#include "engine/store/save.h"
#include "run/solver/bot.h"
#include "support/driver.h"
#include "unit/run/fixture.h"

#define SAVE ".local/state/parlor/saves/*.save"

static void copy_pack(const char *more)
{
	run_shell("rm -rf mine; cp -r '%s' mine", project_path("cartridges/run"));
	write_text("mine/more.ini", more);
}

TEST(pack_that_comes_with_the_program_is_sound)
{
	Ran ran = run_shell("parlor check '%s'", project_path("cartridges/run"));
	assert_string_equal(ran.err, "");
	assert_int_equal(ran.status, 0);
}

TEST(pack_faults_are_told_with_their_file_and_line)
{
	static const char *const cases[][2] = {
		{"[wanderer bat]\nname = bat\nletter = b\ntraits = bytes 2\n",
		 "more.ini:4:1: error: "},
		{"[wanderer bat]\nname = bat\nletter = b\nhp = 0\n", "more.ini:4:1: error: "},
		{"[wanderer bat]\nletter = b\n", "more.ini:2"},
		{"\n[relic x]\nname = X\neffects = cubes.troops 1\n", "more.ini:4:1: error: "},
		{"[relic hourglass]\nname = Again\n", "more.ini:2"},
		{"[monster bat]\nname = bat\n", "more.ini:2"},
		{"[terrain pit]\nname = pit\nletter = #\n", "more.ini:2"},
		{"[room missing]\nchance = 5\n", "missing.room"},
		{"[terrain t]\nname = t\nletter = @\nwhen = poked: fade\n",
		 "the moments are: turn"},
		{"[terrain t]\nname = t\nletter = @\nwhen = turn: noize 3\n",
		 "did you mean noise?"},
		{"[terrain t]\nname = t\nletter = @\nwhen = turn: change 1 floor\n", "2 terrains"},
		{"[terrain t]\nname = t\nletter = @\nwhen = turn: become lava\n",
		 "no [terrain lava]"},
		{"[wanderer bat]\nname = bat\nfloors = attic\n", "no [floor attic]"},
		{"[relic x]\nname = X\nwhen = won: hp 1\n", "needs a text"},
		{"[rules]\nambsuh = 2\n", "did you mean ambush?"},
		{"[character x]\nname = X\neffects = most-hp 9\n", "needs hp"},
		{"[keeper x]\nname = X\ngame = chess\n", "no [door chess]"},
		{"[keeper x]\nname = X\ngame = cubes\nrounds = 3\n", "no key \"rounds\""},
		{"[keeper x]\nname = X\ngame = cubes\nphase = 1\n", "is phase 1 already"},
		{"[keeper x]\nname = X\ngame = cubes\nportrait = ww\nportrait = w\n", "one width"},
		{"[relic x]\nname = X\neffects = might 1 per moon\n", "purse, wound"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		copy_pack(cases[i][0]);
		Ran ran = run_shell("parlor check mine");
		assert_contains(ran.err, cases[i][1]);
		assert_int_equal(ran.status, 1);
		assert_contains(run_shell("parlor run --pack mine --moves 1").err, cases[i][1]);
	}
}

TEST(pack_parts_that_would_do_nothing_are_warned_of_once)
{
	copy_pack("[wnaderer x]\n# soon\n[wanderer rook]\nname = rook\ndepths = 9\n[relic x]\n");
	run_shell("cd mine; echo . >rooms/new.room; touch bat.ini.txt; echo 'seals = 4' "
		  ">>depths.ini");
	const char *said = run_shell("parlor check mine").err;
	static const char *const warnings[] = {"more.ini:1:1: warning: this section has no keys",
					       "more.ini:6:1: warning: this section has no keys",
					       "below the last floor",
					       "has the letter r too",
					       "no [room new]",
					       "take .txt off",
					       "fewer doors than seals"};
	for (int i = 0; i < COUNT(warnings); i++) {
		assert_contains(said, warnings[i]);
		assert_lacks(strstr(said, warnings[i]) + 1, warnings[i]);
	}
}

TEST(pack_takes_new_things_in_a_few_lines_and_its_help_tells_of_them)
{
	copy_pack(
		"[wanderer bat]\nname = bat\nletter = b\ndepths = 1\ntraits = drinks 7, bites 1\n"
		"[terrain glass]\nname = broken glass\nletter = ^\nscatter = 30\ntraits = hurts 2\n"
		"[character poet]\nname = The Poet\neffects = most-hp 7, hp 7, cubes.strikes 2\n");
	run_shell("rm mine/characters.ini");
	Driver *driver = driver_start("run --pack mine --seed 1");
	assert_contains(driver_text(driver), "+2 strikes in every lock");
	driver_keys(driver, "1 x");
	assert_contains(driver_text(driver), "^ ");
	driver_resize(driver, (Point){200, 200});
	driver_keys(driver, "?");
	assert_contains(driver_text(driver), "takes 7 oil, and takes 1 hp");
	assert_contains(driver_text(driver), "broken glass: takes 2 hp a turn");
	driver_stop(driver);
}

TEST(pack_runs_are_scored_apart)
{
	copy_pack("");
	run_shell("printf '2\\nresign\\n' | parlor run --plain --pack mine");
	assert_string_equal(run_shell("parlor scores").out, "");
	assert_contains(run_shell("parlor scores --pack mine").out, "The Captain");
}

TEST(pack_can_change_in_every_number_under_a_run_that_is_saved)
{
	copy_pack("");
	const char *before =
		run_shell("printf '1\\nexplore\\nexplore\\nexplore\\nexplore\\nflare\\n' | parlor "
			  "run --plain --pack mine --seed 5 | tail -2 | head -1 | tr -d '>' | sed "
			  "'s,^ ,,'")
			.out;
	assert_contains(before, "Floor 1 at");
	assert_int_equal(run_shell("sed -i -E "
				   "'/"
				   "^(depths|rounds|doors|.*grade|letter|.*percent|phase|"
				   "whole-undo|fog|keeper-dream|least-s.*) /!s/ "
				   "([0-9]+)(,|$)/ 2\\2/g' mine/*.ini; parlor check mine")
				 .status,
			 0);
	const char *after = run_shell("parlor run --plain --pack mine --seed 5 </dev/null").out;
	assert_contains(after, before);
	assert_lacks(after, "damaged");
}

TEST(run_save_that_strays_from_its_checksum_says_so_and_is_kept)
{
	Home home;
	home_open(&home, NULL);
	Match match = seeded_start(3);
	bot_play(&match, BOT_CAREFUL, 3);
	match.journal.count = match.journal.done /= 2;
	mem_replace(&match.journal.game, mem_string("run"));
	mem_replace(&match.journal.key, mem_string("run"));
	mem_replace(&match.journal.title, mem_string("Below Stairs"));
	assert_true(journal_store(&match.journal, keep(stored_path(&home, "run", SAVE_EXTENSION)),
				  0, &(Diags){0}));
	match_close(&match);
	home_close(&home);
	assert_lacks(run_shell("parlor run --plain </dev/null").out, "replay");

	const char *saved =
		run_shell("sed -i 's/\"door-oil\":\"10\"/\"door-oil\":\"11\"/' " SAVE "; cat " SAVE)
			.out;
	assert_contains(run_shell("parlor run --plain </dev/null").out,
			"no longer replays as it was played");
	assert_string_equal(run_shell("cat " SAVE ".damaged").out, saved);
}

TEST(run_of_a_later_release_is_left_alone)
{
	run_shell("printf '1\\nwait\\n' | parlor run --plain --seed 3; sed -i "
		  "'s/{\"run\":2/{\"run\":99/' " SAVE);
	const char *saved = run_shell("cat " SAVE).out;
	Ran ran = run_shell("printf '1\\nwait\\n' | parlor run --plain --seed 3 2>&1");
	assert_contains(ran.out, "newer parlor");
	assert_lacks(ran.out, "damaged");
	assert_string_equal(run_shell("cat " SAVE "*").out, saved);
}
