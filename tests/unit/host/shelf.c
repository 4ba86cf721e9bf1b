/* Publishing, and all that can then be done with a work. */
#include <sched.h>

#include "host/limits.h"
#include "host/works.h"
#include "run/run.h"
#include "unit/host/fixture.h"

static Ran as(const char *player, const char *arguments)
{
	return run_shell("parlor %s --board " HOST " --player %s </dev/null", arguments, player);
}

static void copy_ours(const char *ours, const char *name)
{
	assert_int_equal(run_shell("cp -r %s %s", project_path(ours), name).status, 0);
}

static const char *publish_level(void)
{
	copy_ours("levels/levels/night-shift.txt", "hall.txt");
	assert_string_equal(as("ann", "publish hall.txt").out, "Published as ann/hall.\n");
	return run_shell("parlor solve hall.txt").out;
}

TEST(shelf_counts_the_plays_wins_likes_and_record_of_a_work)
{
	const char *moves = publish_level();
	host_plain("bob", "iteration ann/hall --kiosk", moves);
	host_plain("cy", "ANN/hall", "");
	assert_string_equal(as("cy", "shelf like ann/hall").out, "You like ann/hall.\n");
	assert_int_equal(as("ann", "shelf like ann/hall").status, 1);
	assert_contains(as("cy", "shelf --json").out,
			keep(mem_format("{\"id\":\"ann/"
					"hall\",\"author\":\"ann\",\"game\":\"iteration\","
					"\"title\":\"Night Shift\","
					"\"plays\":2,\"wins\":1,\"likes\":1,\"version\":1,"
					"\"record\":\"bob, %d\"}\n",
					(int)strlen(moves) - 1)));
	assert_contains(as("cy", "news").out, "ann published the level Night Shift (ann/hall)");
	assert_int_equal(as("cy", "check ann/hall").status, 0);
}

TEST(shelf_takes_every_kind_of_work)
{
	write_text("duel.csv", "3,1,2\n8:1,0,1:2\n");
	write_text("knot.json", run_shell("parlor generate puzzle --seed 1").out);
	copy_ours("cartridges/wet-floor.dream", "tale.dream");
	run_shell("mkdir -p saga/levels");
	copy_ours("levels/levels/night-shift.txt", "saga/levels/one.txt");
	write_text("saga/outline.txt", "Level: one.txt\n");
	static const char *const works[][2] = {{"duel.csv", "duel"},
					       {"knot.json", "knot"},
					       {"tale.dream", "tale"},
					       {"saga/", "saga"}};
	for (int i = 0; i < COUNT(works); i++) {
		Ran ran = as("ann", keep(mem_format("publish %s", works[i][0])));
		assert_lacks(ran.err, "error");
		assert_string_equal(ran.out,
				    keep(mem_format("Published as ann/%s.\n", works[i][1])));
		assert_int_equal(
			as("bob", keep(mem_format("shelf copy ann/%s", works[i][1]))).status, 0);
	}
	assert_int_equal(
		run_shell("diff -r saga .local/share/parlor/players/bob/levels/saga").status, 0);
	assert_contains(as("bob", "shelf copy ann/tale").out, "/cartridges/tale-2.dream.");
	assert_contains(host_plain("bob", "influence ann/duel --table t", "").out,
			"waiting for 1 more");
	assert_int_equal(host_task("backup copy").status, 0);
	assert_int_equal(run_shell("diff -r " HOST "/shelf copy/shelf").status, 0);
}

TEST(shelf_takes_a_pack_that_its_author_has_won)
{
	copy_ours("cartridges/run", "deep");
	assert_contains(as("ann", "publish deep").err, "win it yourself");
	Driver *ann = host_driver("ann", "");
	works_note_win(&ann->shell.app, &(Journal){.game = "run", .key = keep(run_key_of("deep"))});
	driver_stop(ann);
	assert_string_equal(as("ann", "publish deep/pack.ini").out, "Published as ann/deep.\n");
	assert_string_equal(as("ann", "publish $(ls deep/rooms/*.room | head -1)").out,
			    "ann/deep is unchanged.\n");
	run_shell("echo >>deep/items.ini");
	assert_contains(as("ann", "publish deep").err, "win it yourself");
	host_plain("bob", "run --pack ann/deep --kiosk", "1\nresign\n");
	assert_contains(as("bob", "shelf").out, "1 played, 0 won");
	assert_contains(host_plain("bob", "run --pack ann/deep --table t", "").out,
			"waiting for 1 more");
}

TEST(shelf_refuses_what_is_faulty_unwinnable_too_large_or_linked)
{
	write_text("bad.dream", "[EVENTS]\nrubbish\n");
	assert_contains(as("ann", "publish bad.dream").err, "bad.dream:");
	write_text("stuck.json", "{\"id\":\"s\",\"type\":\"SPIN\",\"direction\":[0,1],"
				 "\"connection\":[[0,1],[0,1]]}");
	assert_int_equal(as("ann", "publish stuck.json").status, 1);
	run_shell(
		"head -c %d /dev/zero >big.dream; mkdir saga; ln -s ../bad.dream saga/outline.txt",
		MOST_WORK_BYTES + 1);
	assert_contains(as("ann", "publish big.dream").err, "2048 KiB at most");
	assert_contains(as("ann", "publish saga").err, "no links");
	copy_ours("levels/levels/night-shift.txt", "'a b.txt'");
	assert_contains(as("ann", "publish 'a b.txt'").err, "rename it");
	assert_string_equal(as("ann", "shelf").out, "");

	publish_level();
	host_sql(keep(mem_format("UPDATE works SET bytes = %d", MOST_SHELF_BYTES)));
	assert_contains(
		run_shell("cp hall.txt two.txt; parlor publish two.txt --player ann --board " HOST)
			.err,
		"withdraw one first");
	assert_int_equal(as("ann", "publish hall.txt").status, 0);
}

TEST(shelf_new_version_keeps_the_old_ones_saves_and_records)
{
	const char *moves = publish_level();
	host_plain("bob", "ann/hall", moves);
	host_plain("cy", "ann/hall", keep(mem_format("%.1s\n", moves)));
	run_shell("sed -i 's/Night Shift/Day Shift/' hall.txt");
	assert_int_equal(as("ann", "publish hall.txt").status, 0);
	assert_contains(host_plain("cy", "ann/hall", moves + 1).out, "Resumed");
	const char *page = host_plain("di", "lobby", "shelf ann/hall\n").out;
	assert_contains(page, "version 2");
	assert_contains(page, "bob: Night Shift, in version 1");
	assert_contains(page, "2 played, 2 won, 0 likes\n");
}

TEST(shelf_work_is_withdrawn_removed_or_forgotten_with_all_that_it_left)
{
	static const char *const ways[] = {"shelf withdraw ann/hall", "host remove ann/hall",
					   "host forget ann"};
	for (int i = 0; i < COUNT(ways); i++) {
		host_plain("bob", "ann/hall", publish_level());
		assert_contains(as("bob", ways[0]).err, "nothing of yours");
		assert_int_equal(as("ann", ways[i]).status, 0);
		assert_string_equal(run_shell("find " HOST "/shelf " HOST "/games -mindepth 1").out,
				    "");
		assert_string_equal(host_sql("SELECT count(*) FROM plays"), "0");
		assert_lacks(as("bob", "news").out, "Night Shift");
	}
}

TEST(shelf_is_reached_from_an_editor_the_browser_and_the_lobby)
{
	copy_ours("levels/levels/night-shift.txt", "hall.txt");
	Driver *ann = host_driver("ann", "edit hall.txt");
	driver_keys(ann, ":publish Enter");
	assert_contains(driver_text(ann), "Published as ann/hall.");
	driver_stop(ann);

	Driver *bob = host_driver("bob", "iteration");
	driver_keys(bob, "/ann/hall C-o");
	assert_true(path_exists(".local/share/parlor/players/bob/levels/hall.txt"));
	driver_stop(bob);

	bob = host_driver("bob", "lobby");
	host_press(bob, "\t\t\t\njj\n");
	assert_contains(driver_text(bob), "0 played, 0 won, 1 like");
	host_press(bob, "kk\n");
	assert_contains(driver_text(bob), "undo");
	driver_stop(bob);
}

TEST(shelf_story_is_published_with_its_parts_and_fetched_whole)
{
	const char *sent =
		"SSH_ORIGINAL_COMMAND='%s' parlor host login %s --board " HOST " --root . <%s";
	host_log_in("SHA256:one", "ann\n");
	const char *tale = project_path("cartridges/wet-floor.dream");
	assert_string_equal(run_shell(sent, "publish tale.dream", "SHA256:one", tale).out,
			    "Published as ann/tale.\n");
	assert_string_equal(run_shell(sent, "get ann/tale", "SHA256:one", "/dev/null").out,
			    read_text(tale));
	assert_int_equal(run_shell(sent, "publish ../tale.dream", "SHA256:one", tale).status, 2);
	assert_contains(run_shell(sent, "publish tale.dream", "", tale).err, "only members");

	run_shell(
		"sed '/^\\[PICTURES\\]/,$d; s/^FORMAT.*/&\\nINCLUDE : rest.scenes/' %s >two.dream; "
		"sed -n '/^\\[PICTURES\\]/,$p' %s >rest.scenes",
		tale, tale);
	assert_string_equal(as("ann", "publish two.dream").out, "Published as ann/two.\n");
	run_shell("rm rest.scenes");
	assert_int_equal(as("bob", "check ann/two").status, 0);
}

TEST(shelf_keeps_the_version_and_record_of_an_unchanged_work)
{
	assert_contains(host_plain("bob", "ann/hall", publish_level()).out,
			"You set the record of Night Shift");
	assert_string_equal(as("ann", "publish hall.txt").out, "ann/hall is unchanged.\n");
	const char *pages = host_plain("ann", "lobby", "records\nshelf ann/hall\n").out;
	assert_contains(pages, "bob set the record of Night Shift");
	assert_contains(pages, "Night Shift (ann/hall); won in");
	assert_contains(pages, "4. Withdraw: it, with its records\nSo far: 1 played");
	assert_contains(pages, "5. bob");
	run_shell("sed -i 's/Night Shift/Day Shift/' hall.txt");
	assert_string_equal(as("ann", "publish hall.txt").out,
			    "Published as ann/hall, version 2; records start afresh.\n");
	assert_contains(host_plain("bob", "lobby", "ignore ann\nshelf\n").out, "Hidden: 1 work by");
}

TEST(shelf_takes_a_campaign_by_its_outline_and_checks_it_as_stored)
{
	run_shell("mkdir -p saga/levels");
	copy_ours("levels/levels/night-shift.txt", "saga/levels/.one.txt");
	write_text("saga/outline.txt", "Level: .one.txt\n");
	assert_contains(as("ann", "publish saga").err, "hidden or lies outside");
	run_shell("mv saga/levels/.one.txt saga/levels/one.txt");
	write_text("saga/outline.txt", "Title: The Long Night\nLevel: one.txt\n");
	assert_string_equal(as("ann", "publish saga/outline.txt").out, "Published as ann/saga.\n");
	assert_contains(as("bob", "news").out, "the campaign The Long Night (ann/saga)");
}

TEST(shelf_and_host_say_what_is_wrong)
{
	const char *sent =
		"SSH_ORIGINAL_COMMAND='%s' parlor host login --board " HOST " --root . <hall.txt";
	publish_level();
	assert_contains(as("ann", "publish night-shift").err, "came with parlor");
	assert_contains(as("bob", "cubes ann/hall --plain").err, "a level of Iteration II");
	assert_contains(host_plain("bob", "lobby", "publish x\n").out, "x is not published");
	assert_contains(host_task("rename bob ann").err, "the name ann is taken\n");
	assert_contains(run_shell(sent, "dance").err, "this host takes: status");
	assert_contains(run_shell(sent, "publish ./hall.txt").err, "publish hall.txt < ./hall.txt");
}

TEST(shelf_record_makes_one_dare_which_a_tie_does_not_win)
{
	const char *moves = publish_level();
	host_plain("ann", "ann/hall", moves);
	host_plain("bob", "lobby", "");
	assert_contains(host_plain("ann", "lobby", "records\ndare bob 1\ndare bob 1\n").out,
			"waiting already");
	assert_string_equal(as("bob", "status").out, "a dare at ann-1\n");
	assert_contains(host_plain("bob", "lobby", "decline ann-1\n").out,
			keep(mem_format("you are dared to beat %d", (int)strlen(moves) - 1)));
	assert_contains(host_plain("ann", "lobby", "").out, "had the dare at table ann-1 declined");
	host_plain("ann", "lobby", "records\ndare bob 1\n");
	assert_contains(host_plain("bob", "join ann-1", moves).out, "Table ann-1: ann won.");
}

TEST(shelf_knows_a_win_with_dice_by_its_content)
{
	write_text("duel.csv", "2,1,2\n8:1,1:2\n");
	host_plain("ann", "duel.csv", "0,0/2\n");
	write_text("duel.csv", "3,1,2\n8:1,0,1:2\n");
	host_plain("ann", "duel.csv", "resign\n");
	write_text("other.csv", "2,1,2\n8:1,1:2\n");
	host_plain("ann", "other.csv", "0,0/2\n");
	assert_string_equal(
		run_shell("grep -c 'won with dice' .local/state/parlor/players/ann/records").out,
		"1\n");
}

static bool search_until_stopped(const Source *source, const Params *params, Work *work, FILE *out,
				 Diags *diags)
{
	(void)source, (void)params, (void)out, (void)diags;
	while (!work_should_stop(work))
		sched_yield();
	return true;
}

TEST(shelf_refusal_from_the_thread_is_shown_in_the_editor)
{
	write_text("shut.txt", "9\n1\nP#T\n");
	Driver *ann = host_driver("ann", "edit shut.txt");
	driver_keys(ann, ":publish Enter");
	assert_contains(driver_text(ann), "That is not published");
	assert_contains(driver_text(ann), "no way to win");
	driver_stop(ann);
}

TEST(shelf_is_left_alone_if_a_key_stops_the_search_for_a_win)
{
	Game slow = *game_find("iteration");
	slow.solve = search_until_stopped;
	write_text("a.txt", "9\n1\nP..T\n");
	Driver *ann = host_driver("ann", "edit a.txt");
	Ui *ui = &ann->shell.app.ui;
	assert_true(works_publish(ann->shell.visit, &slow, "a.txt", DIAGS_IGNORED));
	assert_non_null(ui->task.job);
	assert_false(job_is_done(ui->task.job));
	driver_press(ann, (Key){.code = K_ESCAPE});
	assert_null(ui->task.job);
	assert_contains(driver_text(ann), "Stopped; it is not published.");
	assert_string_equal(host_sql("SELECT count(*) FROM works"), "0");
	driver_stop(ann);
}

TEST(shelf_takes_a_work_from_a_plain_lobby_that_the_menu_opened)
{
	write_text("a.txt", "9\n1\nP..T\n");
	assert_contains(host_plain("ann", "", "lobby\npublish a.txt\nshelf\n").out,
			"1. ann/a: level");
}

TEST(shelf_takes_a_work_by_its_name)
{
	run_shell(
		"printf 'edit iteration new copy\\n:wq\\n' | parlor --plain --kiosk --player ann");
	const char *path = str_trim(run_shell("find . -name copy.txt").out);
	copy_ours("levels/levels/night-shift.txt", path);
	write_text("typed", "publish copy\npublish copy.txt\npublish levels/none.txt\n");
	assert_contains(
		run_shell("parlor lobby --plain --kiosk --board " HOST " --player ann <typed").out,
		"lobby> Published as ann/copy.\nlobby> ann/copy is unchanged.\n"
		"lobby> levels/none.txt is not published: there is no such file.\n");
	assert_string_equal(as("ann", "publish copy").out, "ann/copy is unchanged.\n");
}

TEST(shelf_news_names_a_work_once_and_outlasts_its_authors_own_win)
{
	write_text("hall.txt", "9\n1\nP..T\n");
	as("ann", "publish hall.txt");
	host_plain("ann", "ann/hall", "rrrz\n");
	assert_string_equal(as("bob", "news").out,
			    "    now  ann set the record of hall, in 4 (ann's work)\n"
			    "    now  ann published the level hall\n    now  ann joined\n");
	assert_contains(host_plain("bob", "lobby", "records\n").out,
			": hall (ann's work); won in 4\n");
}

TEST(shelf_takes_a_story_in_which_every_choice_is_as_safe)
{
	write_text("calm.dream",
		   "[EVENTS]\n@a\nTEXT : t\nATTACK : a\nRUN : r\nIGNORE : i\nTALK : t\n"
		   "[ORDER]\n1 : a\n");
	assert_string_equal(as("ann", "publish calm.dream").out, "Published as ann/calm.\n");
}

static bool forget_author(const Source *source, const Params *params, Work *work, FILE *out,
			  Diags *diags)
{
	(void)source, (void)params, (void)work, (void)out, (void)diags;
	return host_task("forget ann").status == 0;
}

TEST(shelf_refuses_an_author_who_is_forgotten_during_a_plain_search)
{
	Game game = *game_find("iteration");
	game.solve = forget_author;
	write_text("a.txt", "9\n1\nP..T\n");
	Driver *ann = host_driver("ann", "");
	params_set(&ann->shell.app.options, "plain", "");
	Diags diags = {0};
	assert_false(works_publish(ann->shell.visit, &game, "a.txt", &diags));
	assert_diag(&diags, "only members");
	assert_string_equal(run_shell("find " HOST " -name a.txt").out, "");
	diags_free(&diags);
	driver_stop(ann);
}

TEST(shelf_work_of_a_killed_publisher_is_swept_away)
{
	host_plain("ann", "lobby", "");
	host_sql("INSERT INTO visits(id, player) VALUES (7, 'ann')");
	write_text(HOST "/visits/7.work/a.txt", "9\n1\nP..T\n");
	as("bob", "who");
	assert_string_equal(run_shell("ls " HOST "/visits").out, "");
}

TEST(shelf_refuses_a_folder_that_holds_other_players_files)
{
	write_text(".local/share/parlor/players/bob/levels/secret.txt", "9\n1\nP..T\n");
	write_text(".local/share/parlor/levels/a.txt", "9\n1\nP..T\n");
	write_text(".local/share/parlor/outline.txt", "Level: a.txt\n");
	assert_contains(run_shell("echo publish outline.txt | LOGNAME=ann USER=ann parlor lobby "
				  "--plain --kiosk --board " HOST)
				.out,
			"a folder of its own");
	assert_false(path_exists(HOST "/shelf"));
}
