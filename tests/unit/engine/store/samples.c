/*
 * What a release has stored must open in every later one. Beside each file of tests/samples/stored/
 * is what it must come to. Add to those files when a format changes, and never change one.
 */
#include "base/str.h"
#include "engine/play/daily.h"
#include "engine/play/match.h"
#include "engine/store/draft.h"
#include "engine/store/save.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

static Strings samples_ending_in(const char *extension, int least)
{
	Strings all = path_list(project_path("tests/samples/stored"));
	Strings some = {0};
	for (int i = 0; i < all.count; i++)
		if (str_equal(path_extension(all.items[i]), extension))
			PUSH(some.items, some.count, mem_string(all.items[i]));
	strings_free(&all);
	assert_true(some.count >= least);
	return some;
}

static const char *expected_of(const char *path)
{
	return read_text(keep(mem_format("%s.expected", path)));
}

TEST(stored_saves_reach_the_same_position)
{
	Strings saves = samples_ending_in(SAVE_EXTENSION, game_count);
	for (int i = 0; i < saves.count; i++) {
		Journal journal;
		Match match;
		Diags diags = {0};
		assert_int_equal(journal_load(&journal, saves.items[i]), STORED_SOUND);
		assert_true(match_open(&match, game_find(journal.game)->rules, journal, &diags));
		assert_false(match_is_cut_short(&match));

		json_t *position = json_object();
		json_t *expected = json_loads(expected_of(saves.items[i]), 0, NULL);
		match.rules->report(match.state, NO_SEAT, position);
		assert_true(json_object_size(expected) > 0);
		const char *field;
		json_t *value;
		json_object_foreach(expected, field,
				    value) if (!json_equal(value, json_object_get(position, field)))
			FAIL("%s: %s has changed", saves.items[i], field);
		json_decref(expected);
		json_decref(position);
		match_close(&match);
		diags_free(&diags);
	}
	strings_free(&saves);
}

TEST(stored_drafts_give_back_the_same_work)
{
	Strings drafts = samples_ending_in(DRAFT_EXTENSION, 3);
	for (int i = 0; i < drafts.count; i++) {
		Draft draft;
		assert_int_equal(draft_load(&draft, drafts.items[i]), STORED_SOUND);
		const char *name = keep(mem_string(path_base(draft.work.name)));
		draft_free(&draft);
		Home home;
		home_open(&home, NULL);
		write_text(keep(draft_path(&home, name, 0)), read_text(drafts.items[i]));
		home_close(&home);

		Driver *driver = driver_start(keep(mem_format("edit %s", name)));
		driver_keys(driver, "y :w Enter");
		driver_stop(driver);
		assert_string_equal(read_text(name), expected_of(drafts.items[i]));
	}
	strings_free(&drafts);
}

TEST(stored_records_settings_and_theme_mean_what_they_did)
{
	const char *copies[][2] = {{"records-1", ".local/state/parlor/records"},
				   {"config-1.ini", ".config/parlor/config.ini"},
				   {"theme-1.ini", ".local/share/parlor/themes/mine.ini"}};
	for (int i = 0; i < COUNT(copies); i++)
		write_text(copies[i][1], read_text(project_path(keep(path_join(
						 "tests/samples/stored", copies[i][0])))));
	Driver *driver = driver_start("");
	assert_null(driver->shell.app.ui.message);
	assert_int_equal(driver->shell.app.ui.pace, 0);
	assert_contains(driver_text(driver), "} Below Stairs");
	driver_keys(driver, "F2");
	assert_contains(driver_text(driver), "Night Shift");
	assert_contains(driver_text(driver), "best 19, par 17");
	assert_contains(driver_text(driver), "1 won, 1 lost");
	driver_stop(driver);
}

TEST(stored_runs_and_dailies_are_as_they_were)
{
	enum { DECEMBER_31 = 20818 };
	write_text(".local/state/parlor/records",
		   read_text(project_path("tests/samples/stored/records-1-ranked")));
	assert_contains(run_shell("parlor scores --json").out, "\"seed\":4,\"status\":\"dead\"");

	Journal start;
	write_text("host/2026-12-31-cubes/content.save",
		   read_text(project_path("tests/samples/stored/daily-content-1")));
	assert_true(daily_load(&(Home){.host = "host"}, game_find("cubes"), DECEMBER_31, &(Work){0},
			       &start, &(Diags){0}));
	assert_int_equal(start.seed, 7366121077881944);
	journal_free(&start);
}

TEST(stored_daily_entry_of_the_first_release_opens_whole)
{
	Journal entry;
	assert_int_equal(journal_load(&entry, project_path("tests/samples/stored/daily-1.entry")),
			 STORED_SOUND);
	assert_int_equal(entry.done, 7);
	assert_true(entry.policy.fixed);
	journal_free(&entry);
}
