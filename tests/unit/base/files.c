#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/home.h"
#include "base/logfile.h"
#include "base/quota.h"
#include "base/rng.h"
#include "support/test.h"

TEST(file_write_keeps_the_mode_and_a_link)
{
	write_text("real/a", "old");
	assert_int_equal(chmod("real/a", 0640), 0);
	assert_int_equal(symlink("real/a", "link"), 0);
	assert_true(file_write("link", "new", 3, &(Diags){0}));

	struct stat status;
	assert_true(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
	assert_true(stat("real/a", &status) == 0 && (status.st_mode & 0777) == 0640);
	assert_string_equal(read_text("real/a"), "new");
}

TEST(file_write_that_fails_leaves_the_old_file_and_nothing_else)
{
	Diags diags = {0};
	write_text("d/a", "old");
	struct rlimit before;
	getrlimit(RLIMIT_FSIZE, &before);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, before.rlim_max});
	bool replaced = file_write("d/a", "far too long", 12, &diags);
	bool added = file_append_line("d/a", "", "far too long", &diags);
	setrlimit(RLIMIT_FSIZE, &before);

	assert_false(replaced || added);
	assert_diag(&diags, "d/a: error: cannot write it");
	assert_string_equal(read_text("d/a"), "old");
	assert_string_equal(run_shell("ls -A d").out, "a\n");
	diags_free(&diags);
}

TEST(file_append_line_heads_a_new_file_and_ends_a_torn_line)
{
	assert_true(file_append_line("a", "head\n", "one\n", DIAGS_IGNORED));
	assert_true(file_append_line("a", "head\n", "tor", DIAGS_IGNORED));
	assert_true(file_append_line("a", "head\n", "two\n", DIAGS_IGNORED));
	assert_string_equal(read_text("a"), "head\none\ntor\ntwo\n");
}

TEST(logfile_append_that_fails_takes_back_what_it_wrote)
{
	LogFile file = {.path = "a"};
	assert_true(logfile_replace(&file, "old", 3, DIAGS_IGNORED));
	struct rlimit before;
	getrlimit(RLIMIT_FSIZE, &before);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, before.rlim_max});
	bool added = logfile_append(&file, "far too long", 12, DIAGS_IGNORED);
	setrlimit(RLIMIT_FSIZE, &before);

	assert_false(added || logfile_is_ours(&file) || logfile_has_changed(&file));
	assert_string_equal(read_text("a"), "old");
}

TEST(player_names_cannot_name_a_path_or_an_option)
{
	const char *good[] = {"a", "Night-owl_2.0"};
	const char *bad[] = {"",      ".",   "..",
			     "-x",    "a/b", "a b",
			     "a\033", "é",   "abcdefghijklmnopqrstuvwxyz0123456"};
	for (int i = 0; i < COUNT(good); i++)
		assert_true(home_is_player_name(good[i]));
	for (int i = 0; i < COUNT(bad); i++)
		assert_false(home_is_player_name(bad[i]));
}

TEST(kiosk_reaches_only_the_content_and_the_players_own_folder)
{
	const char *players[] = {"one", NULL};
	const char *secret = keep(path_join(getenv("HOME"), "secret"));
	const char *other =
		keep(path_join(getenv("HOME"), ".local/share/parlor/players/two/a.csv"));
	write_text(secret, "x");
	write_text(other, "x");
	for (int i = 0; i < COUNT(players); i++) {
		Diags diags = {0};
		Home home;
		home_open(&home, players[i]);
		assert_true(home_confine(&home, 1 << 20, &diags));
		assert_int_equal(symlink(secret, "link"), 0);
		const char *barred[] = {secret, other, "link", "maps/../../x",
					project_path(".gitignore")};
		for (int j = 0; j < COUNT(barred); j++) {
			assert_false(home_may_read(&home, barred[j], &diags));
			assert_false(quota_write(&home, barred[j], "y", 1, &diags));
		}
		assert_true(home_may_read(&home, project_path("themes/mono.ini"), &diags));
		assert_false(quota_write(&home, project_path("themes/new.ini"), "y", 1, &diags));
		assert_false(quota_write(&home, ".hidden", "y", 1, &diags));
		assert_true(quota_write(&home, "maps/mine.csv", "y", 1, &diags));
		home_close(&home);
		diags_free(&diags);
	}
	assert_string_equal(read_text(secret), "x");
}

TEST(kiosk_quota_limits_the_number_of_files_too)
{
	Diags diags = {0};
	Home home;
	home_open(&home, "one");
	assert_true(home_confine(&home, 40 << 10, &diags));
	int written = 0;
	while (written < 100 &&
	       quota_write(&home, keep(mem_format("f%d", written)), "x", 1, &diags))
		written++;
	assert_in_range(written, 5, 10);
	assert_diag(&diags, "quota of 40 KiB");
	home_close(&home);
	diags_free(&diags);
}

TEST(rng_gives_the_published_numbers_of_splitmix64)
{
	Rng rng = {0};
	assert_true(rng_next(&rng) == 0xe220a8397b1dcdaf);
	assert_true(rng_next(&rng) == 0x6e789e6aa1b965f4);
}

TEST(kiosk_content_never_crowds_out_saves_and_can_be_shrunk_or_deleted)
{
	static char bytes[70 << 10];
	Diags diags = {0};
	Home home;
	home_open(&home, "one");
	assert_true(home_confine(&home, 100 << 10, &diags));
	assert_false(
		quota_write(&home, "a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/f", "x", 1, &diags));
	assert_false(path_exists("a"));
	assert_true(quota_write(&home, "d/big", bytes, sizeof bytes, &diags));
	assert_false(quota_write(&home, "more", "x", 1, &diags));
	assert_true(
		quota_allows(&home, keep(path_join(home.state, "saves/a.save")), 20 << 10, &diags));
	assert_true(quota_write(&home, "d/big", "x", 1, &diags));
	assert_true(quota_remove(&home, keep(path_resolve("d/big")), &diags));
	assert_false(path_exists("d"));
	home_close(&home);
	diags_free(&diags);
}

TEST(file_folders_are_private_and_killed_writes_are_cleared_away)
{
	write_text("d/.parlor-2147483646.tmp", "left behind");
	write_text("d/a", "new");
	assert_false(path_exists("d/.parlor-2147483646.tmp"));
	struct stat status;
	assert_int_equal(stat("d", &status), 0);
	assert_int_equal(status.st_mode & 0777, 0700);

	Diags diags = {0};
	assert_int_equal(file_start("d/a/b/c", "", 0, 0, &diags), -1);
	assert_diag(&diags, "cannot make the folder d/a/b: Not a directory");
	diags_free(&diags);
}

TEST(path_list_orders_numbers_by_their_value)
{
	static const char *const names[] = {"a",   "b01",  "b02", "b2",   "b9-x",
					    "b10", "b10a", "b19", "b100", "c"};
	for (int i = 0; i < COUNT(names); i++)
		write_text(keep(path_join("list", names[i])), "");
	Strings paths = path_list("list");
	assert_int_equal(paths.count, COUNT(names));
	for (int i = 0; i < COUNT(names); i++)
		assert_string_equal(path_base(paths.items[i]), names[i]);
	strings_free(&paths);
}

TEST(path_of_program_looks_where_a_shell_would)
{
	write_text("first/game", "");
	write_text("second/game/folder", "");
	write_text("third/game", "");
	chmod("third/game", 0755);
	setenv("PATH", "first:second::third", true);
	assert_string_equal(keep(path_of_program("game")), keep(path_resolve("third/game")));
	assert_string_equal(keep(path_of_program("./first/game")),
			    keep(path_resolve("first/game")));
	assert_null(path_of_program("-game"));
}
