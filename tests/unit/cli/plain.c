/* That --plain reaches what the screens do. */
#include "engine/catalog.h"
#include "shell/bindings.h"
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

/* A list that is opened with more words on the line is never read out, so these have none. */
TEST(plain_reads_out_every_list_that_a_bare_word_opens)
{
	static const char *const cases[][2] = {
		{"daily", "daily> "},          {"lobby\nmenu daily", "daily> "},
		{"settings", "settings> "},    {"settings keys", "keys> "},
		{"settings files", "files> "}, {"iteration", "iteration ii> "},
		{"cubes", "cubes> "},          {"cubes twists", "twists> "},
		{"influence", "influence> "},  {"influence 1", "a new game> "},
		{"morpheus", "morpheus> "},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		char *typed = mem_format("%s\nhelp\nlist\nabout 1\n", cases[i][0]);
		assert_contains(converse("", keep(typed)),
				keep(mem_format("%sType a name or number", cases[i][1])));
	}
}

/* A row leads to a game, to a list of games such as an atlas, or to a form that starts one. */
TEST(plain_plays_every_entry_of_every_browser)
{
	Driver *driver = driver_start("cubes");
	for (int i = 0; i < game_count; i++) {
		Catalog catalog = catalog_open(&driver->shell.app, games[i]);
		char *typed = mem_string("");
		for (const Entry *entry = catalog.entries; entry < catalog.entries + catalog.count;
		     entry++) {
			const char *then = str_starts(entry->title, "Atlas: ")          ? "1\n"
					   : str_equal(entry->title, "A generated map") ? "start\n"
											: "";
			mem_replace(&typed, mem_format("%s%s\n%s\n%shelp\nquit\n", typed,
						       games[i]->name, entry->title, then));
		}
		const char *out = converse("", keep(typed));
		assert_true(catalog.count > 0);
		assert_int_equal(count_of(out, "Type moves, or one of"), catalog.count);
		catalog_close(&catalog);
	}
	driver_stop(driver);
}

TEST(plain_menu_has_a_word_for_each_key_of_the_menu)
{
	static const char *const cases[][3] = {
		{"continue", "continue\n", "No game is in progress."},
		{"daily", "daily cubes\nhelp\n", "Type moves, or one of"},
		{"edit", "edit influence new mine\n", "Row 1, column 1"},
		{"lobby", "lobby\nmenu records\nlobby\nhelp\n", "lobby> Type the name of a list"},
		{"records", "records\n", "Daily streak"},
		{"settings", "settings\n", "7. Vim keys: off\n"},
	};
	assert_int_equal(COUNT(cases), keys_menu.count);
	for (int i = 0; i < COUNT(cases); i++) {
		assert_string_equal(cases[i][0], keys_menu.bindings[i].name);
		assert_contains(converse("", cases[i][1]), cases[i][2]);
	}
	assert_contains(converse("", "run\nhelp\n"), "Type moves, or one of");
	converse("", "influence example\nend\n");
	assert_contains(converse("", "continue\n"), "Resumed where you left off");
}

TEST(plain_changes_settings_and_keys)
{
	const char *config = ".config/parlor/config.ini";
	assert_contains(converse("", "settings vim maybe\n"), "Type 7 and one of: off, on.");
	assert_false(path_exists(config));
	converse("", "settings animation slow\nkeys play.hint F7 F8\n");
	assert_contains(read_text(config), "animation = slow\n");
	assert_contains(read_text(config), "[keys.play]\nhint = F7 F8\n");
	assert_contains(converse("", "settings keys filter F8\n"), ". play.hint: F7 F8\n");
	assert_contains(converse("", "settings keys play.hint\n\n"), ". play.hint: i\n");
}

TEST(plain_deletes_a_file_only_after_asking)
{
	converse("", "edit iteration new mine\n:wq\n");
	const char *path = ".local/share/parlor/levels/mine.txt";
	converse("", "settings files levels/mine.txt\n\nlevels/mine.txt\nno\n");
	assert_true(path_exists(path));
	assert_contains(converse("", "settings files levels/mine.txt\nyes\n"), "Deleted.");
	assert_false(path_exists(path));
}

TEST(plain_searches_an_atlas_and_comes_back_to_it)
{
	const char *out = converse("cubes", "1\nsearch landfall beside\n3\nback\nabout 3\n");
	assert_contains(out,
			"cubes> 3. Neighbours (neighbours): Landfall; par 2\ncubes> Neighbours\n");
	assert_contains(out, "> Cubes.\ncubes> 3. Neighbours");
	run_shell("cp '%s' mine.json", project_path("puzzles/archipelago.json"));
	assert_contains(converse("mine.json", "back\neye\n"), "cubes> The Eye\n");
}

TEST(plain_fills_in_the_form_of_a_new_map)
{
	converse("influence", "1\nsize 7x5\nteams 3\nseed 5\nteam b hard\nc fights with a\n"
			      "supply on\nstart\nend\n");
	const char *save = run_shell("cat .local/state/parlor/saves/*.save").out;
	assert_contains(save, "Map 5");
	assert_contains(save, "person,hard,normal");
	assert_contains(save, "1+3");
	assert_contains(save, "twists=supply");
}

TEST(plain_sets_up_a_duel_again_and_keeps_the_game_until_then)
{
	const char *out = converse("influence example", "end\nset-up\nback\n");
	assert_contains(strstr(out, "a new game> "), "Resumed where you left off");
	converse("influence example", "set-up\nteam b person\nstart\nend\n");
	assert_contains(run_shell("cat .local/state/parlor/saves/*.save").out, "person,person");
}

TEST(plain_turns_twists_on_for_what_is_opened_next)
{
	assert_contains(converse("cubes", "twists flurry on\nback\nneighbours\n0\n"),
			"with flurry.");
	assert_contains(run_shell("cat .local/state/parlor/saves/*.save").out, "twists=flurry");
}

TEST(plain_dailies_tell_the_ranking_and_the_days_won)
{
	const char *out = "";
	for (int i = 0; i < 40 && !strstr(out, "won"); i++) {
		const char *strike = strcasestr(converse("cubes --daily --player ann", "hint\n"),
						"strike cube ");
		assert_non_null(strike);
		out = converse("cubes --daily --player ann",
			       keep(mem_format("%d\n", atoi(strike + 12))));
	}
	char date[DATE_SIZE];
	out = converse("--player ann", "daily about cubes\n");
	assert_contains(out, "\n1 ann: ");
	assert_contains(out,
			keep(mem_format("\nDays won: %s.\n", clock_date(clock_today(), date))));
}

TEST(plain_tells_the_rules_and_reloads_a_story)
{
	run_shell("cp '%s' a.dream", project_path("cartridges/wet-floor.dream"));
	const char *out = converse("a.dream", "rules\nreload\n");
	assert_null(strchr(out, '{'));
	assert_contains(out, "> Reloaded.\n");
}

TEST(plain_tries_a_campaign_from_its_editor)
{
	run_shell("cp -r '%s' mine", project_path("levels"));
	assert_contains(converse("edit mine", ":play\nhelp\n"), "Type moves, or one of");
}

TEST(a_kiosk_does_not_offer_to_export_a_playback)
{
	converse("cubes neighbours", "0\n");
	run_shell("cp .local/state/parlor/saves/*.save game.save");
	Driver *driver = driver_start("watch game.save");
	driver_resize(driver, (Point){100, 24});
	assert_contains(driver_text(driver), "x export");
	driver->shell.app.home.kiosk = true;
	driver_keys(driver, "x");
	assert_contains(driver_text(driver), "This host exports no recordings.");
	assert_null(strstr(driver_text(driver), "x export"));
	driver_stop(driver);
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

TEST(plain_back_leaves_a_game_that_the_command_line_opened)
{
	static const char *const named[] = {"iteration night-shift", "cubes ladder",
					    "influence example", "morpheus wet-floor", "run"};
	for (int i = 0; i < COUNT(named); i++) {
		const char *out = converse(named[i], "back\nhelp\n");
		assert_null(strstr(out, "illegal"));
		assert_null(strstr(out, "Type moves, or one of"));
	}
	assert_contains(converse("", "lobby\nback\n"), "lobby> Menu.\n");
}

TEST(plain_takes_the_start_of_a_name_in_any_list)
{
	assert_contains(converse("", "cubes atlas\n"), "menu> Cubes.\n1. ");
	assert_contains(converse("", "infl\n"), "influence> ");
	assert_contains(converse("", "cubes a new\n"), "Nothing here has that name");
}

TEST(plain_gives_the_plot_in_words_and_keeps_the_fog)
{
	write_text("a.csv", run_shell("parlor generate influence --seed 1 --teams 2").out);
	const char *out = converse("a.csv --seed 1", "end\nend\nplot\n");
	assert_contains(out, "> Before round 1: A has 1 cell, strength");
	assert_int_equal(count_of(out, " B has "), 3);
	write_text("b.csv", read_text("a.csv"));
	out = converse("b.csv --seed 1 --fog", "plot\n");
	assert_contains(out, "\nNow: A has 1 cell");
	assert_null(strstr(out, " B has "));
}

TEST(plain_example_of_rebinding_in_the_manual_clashes_with_nothing)
{
	const char *example = strstr(read_text(project_path("man/parlor.6")), "settings keys ");
	converse("", keep(mem_copy(example, strcspn(example, "\n"))));
	assert_contains(read_text(".config/parlor/config.ini"), "[keys.play]\nundo = ");
	converse("", "");
}

TEST(a_story_that_changes_during_play_is_mentioned_once)
{
	const char *notice = "The file has changed. Type reload";
	run_shell("cp '%s' a.dream", project_path("cartridges/wet-floor.dream"));
	/* The transcript shows that the game is open, and the file changes only after that. */
	const char *out =
		run_shell("{ echo transcript t; until [ -e t ]; do sleep 0.01; done; "
			  "echo '- More.' >>a.dream; printf 'look\\nlook\\nreload\\n'; } | "
			  "parlor a.dream --plain")
			.out;
	assert_int_equal(count_of(out, notice), 1);
	assert_contains(out, "> Reloaded.\n");

	Driver *driver = driver_start("a.dream");
	driver_keys(driver, "Enter talk Enter");
	assert_null(strstr(driver_text(driver), notice));
	run_shell("echo '- Still more.' >>a.dream");
	driver_keys(driver, "C-u talk Enter");
	assert_contains(driver_text(driver), notice);
	driver_stop(driver);
}

static bool help_has(const char *arguments, const char *text)
{
	Driver *driver = driver_start(arguments);
	driver_resize(driver, (Point){80, 150});
	driver_keys(driver, "F1");
	bool found = strstr(driver_text(driver), text);
	driver_stop(driver);
	return found;
}

TEST(a_kiosk_lists_no_key_that_it_refuses)
{
	static const char *const cases[][2] = {
		{"cubes", "suspend"},
		{"morpheus", "edit the chosen one"},
		{"morpheus", "make a new one"},
		{"morpheus wet-floor", "edit"},
	};
	const char *typed = "settings keys list\n";
	const char *usual = converse("", typed);
	const char *confined = converse("--kiosk", typed);
	const char *names =
		"always.suspend playback.export morpheus.edit own-editor morpheus-editor";
	for (char name[SENTENCE_SIZE]; str_word(&names, name, sizeof name);) {
		assert_contains(usual, name);
		assert_null(strstr(confined, name));
	}
	for (int i = 0; i < COUNT(cases); i++) {
		assert_true(help_has(cases[i][0], cases[i][1]));
		assert_false(help_has(keep(mem_format("%s --kiosk", cases[i][0])), cases[i][1]));
	}
	assert_true(help_has("cubes --kiosk", "make a new one"));
}

TEST(the_bottom_line_offers_to_edit_only_what_can_be_edited)
{
	static const struct {
		const char *arguments, *keys;
		bool offered;
	} cases[] = {
		{"", "", false},          {"", "G", true},        {"iteration", "", false},
		{"iteration", "G", true}, {"--kiosk", "j", true}, {"--kiosk", "G", false},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Driver *driver = driver_start(cases[i].arguments);
		driver_keys(driver, cases[i].keys);
		assert_int_equal(strstr(driver_text(driver), "e edit") != NULL, cases[i].offered);
		driver_stop(driver);
	}
}
