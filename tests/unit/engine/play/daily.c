/* What makes a daily the same for everyone, and a first try the only one. */
#include "engine/play/daily.h"

#include <inttypes.h>

#include "engine/play/ranking.h"
#include "engine/store/save.h"
#include "support/driver.h"
#include "support/test.h"

enum { DECEMBER_25 = 20812 };

static Journal load(const Home *home, const char *game, int day)
{
	Journal start;
	assert_true(daily_load(home, game_find(game), day, &(Work){0}, &start, &(Diags){0}));
	return start;
}

static uint64_t seed_of(Home home)
{
	Journal start = load(&home, "cubes", clock_today());
	uint64_t seed = start.seed;
	journal_free(&start);
	return seed;
}

static Ran daily_run(const char *options, const char *typed)
{
	write_text("typed", typed);
	return run_shell("parlor run --daily --plain --board host %s <typed", options);
}

TEST(daily_of_every_game_is_kept_and_those_with_a_score_have_a_par)
{
	Home home = {.host = "host", .installed = project_path(".")};
	for (const Game *const *game = games; *game; game++) {
		Journal made = load(&home, (*game)->name, DECEMBER_25);
		assert_int_equal(daily_par(&made) > 0,
				 str_among((*game)->name, "iteration cubes influence"));
		assert_true(seed_is_reserved(made.seed));
		journal_free(&made);
	}
}

TEST(daily_folders_are_kept_for_thirty_days)
{
	Home home = {.host = "host"};
	for (int age = 30; age <= 31; age++) {
		char date[DATE_SIZE];
		clock_date(clock_today() - age, date);
		run_shell("mkdir -p host/%s-%d && touch host/%s-%d/content.save", date, age, date,
			  age);
	}
	seed_of(home);
	assert_string_equal(run_shell("ls host | sed 's/.*-//'").out, "30\ncubes\n");
}

TEST(play_after_an_assisted_win_restarts_unassisted)
{
	write_text("hall.txt", "2\n1\nPT\n");
	write_text("typed", "hint\nrz\nrestart\nrz\n");
	run_shell("parlor hall.txt --plain <typed");
	Driver *driver = driver_start("");
	const App *app = &driver->shell.app;
	Record record = records_of_game(&app->records, "iteration");
	assert_int_equal(record.wins, 2);
	assert_int_equal(record.assisted, 1);
	driver_stop(driver);
}

TEST(daily_content_outlasts_a_change_to_the_generator)
{
	Home home = {.host = "host"};
	Journal start = load(&home, "cubes", clock_today());
	run_shell("sed -i 's/^title .*/title As it was/' host/*/content.save");
	journal_free(&start);
	start = load(&home, "cubes", clock_today());
	assert_string_equal(start.title, "As it was");
	journal_free(&start);
}

TEST(daily_is_the_same_at_every_home_but_secret_on_an_ssh_host)
{
	int today = clock_today();
	uint64_t at_home = seed_of((Home){.host = "one"});
	uint64_t hosted = seed_of((Home){.host = "two", .kiosk = true});
	assert_true(seed_of((Home){.host = "three"}) == at_home || clock_today() != today);
	assert_true(seed_of((Home){.host = "two"}) == hosted || clock_today() != today);
	assert_true(hosted != at_home && hosted != seed_of((Home){.host = "four", .kiosk = true}));
	assert_true(
		seed_of((Home){.host = "two", .state = "guest", .kiosk = true, .guest = true}) !=
		hosted);
	Ran ran = run_shell("parlor run --seed %" PRIu64 " --moves 1", at_home);
	assert_int_equal(ran.status, 2);
}

TEST(daily_folder_stays_writable_whatever_the_first_players_umask)
{
	assert_string_equal(
		run_shell("mkdir -m 777 host; umask 077; printf '1\\nresign\\n' | parlor run "
			  "--daily --plain --board host --player ann >out; stat -c %%a host/*-run "
			  "host/*-run/content.save host/*-run/ann.entry")
			.out,
		"777\n666\n666\n");
}

TEST(daily_try_is_spent_by_its_first_move_whatever_is_deleted)
{
	assert_lacks(daily_run("--player ann", "").out, "practice");
	assert_lacks(daily_run("--player ann", "1\nwait\n").out, "practice");
	assert_lacks(daily_run("--player ann", "wait\n").out, "practice");
	remove_tree(".local");
	assert_contains(daily_run("--player ann", "2\nresign\n").out, "practice");
	assert_string_equal(run_shell("parlor scores --player ann; find host -name '*.entry'").out,
			    "");
	assert_lacks(daily_run("--player bob", "1\n").out, "practice");
}

TEST(daily_try_in_two_panes_gives_one_score)
{
	Driver *one = driver_start("run --daily");
	Driver *two = driver_start("run --daily");
	driver_keys(one, "1 W y");
	driver_stop(one);
	driver_keys(two, "2 2 W y");
	driver_stop(two);
	const char *scores = run_shell("parlor scores --json").out;
	assert_contains(scores, "The Tinker");
	assert_lacks(scores, "The Captain");
}

TEST(daily_try_goes_on_after_midnight_and_counts_for_its_own_day)
{
	Driver *driver = driver_start("--board host --player ann");
	App *app = &driver->shell.app;
	Journal start = load(&app->home, "run", clock_today() - 1);
	Entry entry = daily_entry(app, game_find("run"), &start);
	assert_true(game_open(app, game_find("run"), &entry, &(Diags){0}));
	driver_keys(driver, "1");
	driver_stop(driver);

	assert_contains(daily_run("--player ann", "resign\n").out, "The run is over");
	assert_true(path_exists(keep(mem_format("host/%s/ann.entry", path_base(start.key)))));
	assert_contains(daily_run("--player ann", "").out, "Who goes down?");
	entry_free(&entry);
	journal_free(&start);
}

/* Such an entry has no content beside it, so the day is made again from the entry's seed. */
TEST(daily_entry_of_an_earlier_release_keeps_its_rank)
{
	write_text("host/2026-12-25-cubes/early.entry",
		   read_text(project_path("tests/samples/stored/daily-1-of-2.0.entry")));
	Home home = {.host = "host"};
	Journal start = load(&home, "cubes", DECEMBER_25);
	Standings standings = ranking_load("host/2026-12-25-cubes", game_find("cubes")->rules,
					   &start, &(Work){0});
	assert_int_equal(standings.count, 1);
	assert_string_equal(standings.items->player, "early");
	assert_int_equal(standings.items->rank, 1);
	assert_int_equal(standings.items->result.score, daily_par(&start));
	free(standings.items);
	journal_free(&start);
}
