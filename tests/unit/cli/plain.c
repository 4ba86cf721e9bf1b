/* That --plain reaches what the screens do. */
#include "engine/catalog.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

static char *converse(const char *arguments, const char *typed)
{
	write_text("typed", typed);
	Ran ran = run_shell("parlor %s --plain --board host <typed", arguments);
	assert_string_equal(ran.err, "");
	assert_int_equal(ran.status, 0);
	return ran.out;
}

static int count_of(const char *text, const char *part)
{
	int count = 0;
	for (; (text = strstr(text, part)); text++)
		count++;
	return count;
}

/* An atlas is only a way to the puzzles that are listed beside it. */
TEST(plain_plays_every_entry_of_every_browser)
{
	Driver *driver = driver_start("cubes");
	for (int i = 0; i < game_count; i++) {
		Catalog catalog = catalog_open(&driver->shell.app, games[i]);
		char *typed = mem_string("");
		int count = 0;
		for (const Entry *entry = catalog.entries; entry < catalog.entries + catalog.count;
		     entry++) {
			if (str_starts(entry->title, "Atlas: "))
				continue;
			mem_replace(&typed, mem_format("%s%s\n%s\nhelp\nquit\n", typed,
						       games[i]->name, entry->title));
			count++;
		}
		const char *out = converse("", keep(typed));
		assert_true(count > 0);
		assert_int_equal(count_of(out, "Type moves, or one of"), count);
		catalog_close(&catalog);
	}
	driver_stop(driver);
}

TEST(plain_menu_has_a_word_for_each_key_of_the_menu)
{
	assert_contains(converse("", "continue\n"), "No game is in progress.");
	assert_contains(converse("", "run\nhelp\n"), "Type moves, or one of");
	assert_contains(converse("", "daily cubes\nhelp\n"), "Type moves, or one of");
	assert_contains(converse("", "influence\na generated map\nend\n"), "Round 1: you attack");
	assert_contains(converse("", "continue\n"), "Resumed where you left off");
	assert_contains(converse("", "lobby\nprogress\n"), "Daily streak");
	assert_contains(converse("", "records\n"), "Daily streak");
	assert_contains(converse("", "settings vim maybe\n"), "vim is off.");
	converse("", "settings vim on\n");
	assert_contains(converse("", "settings\n"), "vim is on.");
	assert_contains(converse("", "edit mine.csv\n"), "Row 1, column 1");
}

TEST(plain_editor_takes_lines_of_keys_and_keeps_a_draft)
{
	assert_contains(converse("edit a.room", "2G0lR$!\n"), " 2 #$!...#\n");
	assert_false(path_exists("a.room"));
	assert_contains(converse("edit a.room", "y\n:play\nhelp\nquit\n:wq\n"), "Type moves");
	assert_string_equal(read_text("a.room"), "#######\n#$!...#\n#.....#\n#.....#\n###+###\n");
}

TEST(plain_tells_that_a_file_has_changed_since_its_save)
{
	run_shell("cp '%s' a.dream", project_path("cartridges/wet-floor.dream"));
	converse("a.dream", "talk\n1\n");
	run_shell("echo '- More.' >>a.dream");
	assert_contains(converse("a.dream", ""), "have changed since: restart starts the new one");
}

TEST(plain_ladder_goes_on_to_the_next_rung)
{
	const char *out = "";
	for (int i = 0; i < 20 && !strstr(out, "Type next to go on."); i++) {
		const char *hint = converse("cubes ladder", "hint\n");
		const char *strike = strcasestr(hint, "strike cube ");
		if (!strike)
			FAIL("%s", hint);
		out = converse("cubes ladder", keep(mem_format("%d\nnext\n", atoi(strike + 12))));
	}
	assert_contains(strstr(out, "Type next to go on."), "> Rung 2");
}

TEST(plain_cubes_go_on_to_the_next_puzzle_of_the_file)
{
	Driver *driver = driver_start("cubes");
	const Game *game = game_find("cubes");
	Catalog catalog = catalog_open(&driver->shell.app, game);
	const Entry *last = &catalog.entries[catalog.count - 1];
	Entry next =
		game->sequel(&driver->shell.app, &(Journal){.game = "cubes", .key = last[-1].key});
	assert_string_equal(next.key, last->key);
	entry_free(&next);
	catalog_close(&catalog);
	driver_stop(driver);
}
