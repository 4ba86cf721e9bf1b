/* Tables at which people share one game. */
#include "unit/host/fixture.h"

static void open_relay(const char *arguments)
{
	write_text("a.txt", "9\n1\nP.Y.T\n");
	assert_string_equal(
		host_plain("ann", keep(mem_format("%s --table t --relay", arguments)), "").err, "");
	assert_contains(host_plain("bob", "join t", "").out, "Seat B: bob");
}

static int count_moves(void)
{
	Journal journal;
	journal_load(&journal, HOST "/games/1.save");
	int done = journal.done;
	journal_free(&journal);
	return done;
}

static const char *turn(void)
{
	return host_sql("SELECT turn FROM tables");
}

TEST(host_relay_passes_with_each_new_self_and_is_won_together)
{
	open_relay("a.txt");
	Driver *ann = host_driver("ann", "join t");
	Driver *bob = host_driver("bob", "join t");
	host_press(bob, "l");
	assert_contains(host_screen(bob), "It is not your turn");
	assert_contains(host_screen(bob), "0 moves");
	host_press(ann, "ll");
	assert_contains(host_screen(bob), "2 moves");
	assert_string_equal(turn(), "1");
	host_press(ann, "zx");
	assert_contains(host_screen(bob), "your move");
	assert_contains(host_screen(ann), "bob to move");
	host_press(bob, "uu");
	host_screen(ann);
	host_press(ann, "uy");
	assert_string_equal(turn(), "1");
	assert_int_equal(count_moves(), 2);
	host_press(ann, "llz");
	assert_contains(host_screen(bob), "won together");
	assert_contains(run_shell("parlor news --board " HOST).out, "bob won a in a relay");
	assert_string_equal(host_sql("SELECT sum(games) FROM players"), "0");
	driver_stop(ann);
	driver_stop(bob);
}

TEST(host_relay_undoes_only_when_everyone_agrees)
{
	open_relay("a.txt --seats 3");
	host_plain("cy", "join t", "");
	assert_contains(host_plain("ann", "join t", "rrr\nundo\nundo\n").out,
			"You ask to undo 2 steps");
	assert_contains(host_plain("bob", "join t", "agree\n").out, "is to undo 2 steps");
	assert_int_equal(count_moves(), 3);
	assert_string_equal(run_shell("parlor status --board " HOST " --player cy").out,
			    "asked to undo at t\n");
	host_plain("cy", "join t", "agree\n");
	assert_int_equal(count_moves(), 1);

	host_plain("ann", "join t", "undo\n");
	host_plain("bob", "join t", "refuse\n");
	assert_contains(host_plain("cy", "join t", "agree\n").out, "Nobody has asked");
	host_plain("ann", "join t", "restart\nr\n");
	assert_contains(host_plain("cy", "join t", "agree\n").out, "Nobody has asked");
	assert_int_equal(count_moves(), 2);
}

TEST(host_relay_goes_on_without_a_player_whose_time_runs_out)
{
	open_relay("a.txt --clock 60");
	host_plain("ann", "join t", "r\n");
	host_let_time_pass(61);
	assert_contains(host_plain("bob", "join t", "r\n").out, "ann, left");
	assert_contains(host_plain("ann", "join t", "r\n").out, "You have left this relay");
	assert_int_equal(count_moves(), 2);
	run_shell("rm " HOST "/board.db*");
	assert_contains(host_plain("bob", "join t", "resign\n").out, "lost together");
}

TEST(host_relay_is_offered_for_every_game)
{
	Driver *ann = host_driver("ann", "lobby");
	for (int i = 0; games[i]; i++) {
		host_press(ann, "n");
		for (int j = 0; j < i; j++) {
			ui_finish_work(&ann->shell.app.ui);
			host_press(ann, "l");
		}
		ui_finish_work(&ann->shell.app.ui);
		driver_keys(ann, "G k");
		if (!strstr(driver_text(ann), "Together is a relay"))
			host_press(ann, "k");
		host_press(ann, "l\n");
		assert_contains(host_screen(ann), "waiting for 1 more");
		driver_press(ann, (Key){.code = K_ESCAPE});
		host_screen(ann);
	}
	assert_string_equal(host_sql("SELECT count(DISTINCT game) FROM tables WHERE relay"), "5");
	driver_stop(ann);
}

/* Table 1 becomes the start of a stored run, which is returned. */
static Journal relay_stored_run(void)
{
	Journal table;
	Journal run;
	open_relay("run --seed 3");
	journal_load(&table, HOST "/games/1.save");
	journal_load(&run, project_path("tests/samples/stored/run-2-dead.save"));
	params_merge(&run.notes, &table.notes);
	Journal start = run;
	start.count = start.done = 0;
	start.key = NULL;
	assert_true(journal_store(&start, HOST "/games/1.save", 0, &(Diags){0}));
	journal_free(&table);
	return run;
}

/* Sends the run's moves as far as the next of that text, each from whoever has the turn. */
static void send_until(Journal *run, const char *last)
{
	Db db;
	Referee referee;
	Diags diags = {0};
	assert_true(db_open(&db, HOST, DB_PATIENT_MS, &diags) &&
		    referee_open(&referee, &db, 1, &diags) && referee_sync(&referee, &diags));
	for (int at = referee.shared.match.journal.done; at < run->count; at++) {
		run->done = at + 1;
		if (!referee_relay(&referee, referee.row.turn,
				   (RelayRequest){RELAY_TAKE, .own = run, .at = at}, &diags))
			FAIL("%s", diags_worst(&diags)->text);
		if (str_equal(run->moves[at].text, last))
			break;
	}
	referee_close(&referee);
	db_close(&db);
}

TEST(host_relay_run_passes_the_lamp_after_each_door)
{
	Journal run = relay_stored_run();
	send_until(&run, "enter");
	assert_string_equal(turn(), "1");
	assert_contains(host_plain("ann", "join t", "undo\n").out, "no undo in this game");
	send_until(&run, "");
	assert_string_equal(host_sql("SELECT stage FROM tables"), "2");
	assert_true(strtol(host_sql("SELECT turn_move FROM tables"), NULL, 10) > 1);
	journal_free(&run);
}

TEST(host_relay_run_saves_each_step_that_is_made_inside_a_door)
{
	Journal run = relay_stored_run();
	send_until(&run, "enter");
	Driver *ann = host_driver("ann", "join t");
	Driver *bob = host_driver("bob", "join t");
	int before = count_moves();
	host_press(bob, "\n\n");
	assert_int_equal(count_moves(), before);
	host_press(ann, "\n");
	assert_contains(host_screen(ann), " strikes left");
	assert_lacks(host_screen(ann), ", par ");
	long left = strtol(strstr(host_screen(ann), " strikes left") - 2, NULL, 10);
	host_press(ann, "\n");
	assert_contains(host_screen(ann), keep(mem_format("%ld strikes left", left - 1)));
	assert_int_equal(count_moves(), before + 1);

	/* The partner sees the lock as she does, and they can talk across the door. */
	assert_contains(host_screen(bob), keep(mem_format("%ld strikes left", left - 1)));
	host_press(bob, "Ttry cube 3\n");
	assert_contains(host_screen(ann), "bob: try cube 3");
	host_press(ann, "Tthanks\n");
	assert_contains(host_screen(bob), "ann: thanks");
	assert_int_equal(count_moves(), before + 1);
	driver_stop(ann);
	driver_stop(bob);
	journal_free(&run);
}

TEST(host_relay_takes_the_keys_from_whoever_runs_out_of_time_inside_a_door)
{
	Journal run = relay_stored_run();
	send_until(&run, "enter");
	Driver *ann = host_driver("ann", "join t");
	host_press(ann, "\n");
	assert_contains(host_screen(ann), "T talk");
	assert_contains(host_screen(ann), "Enter strike  ");
	host_sql("UPDATE tables SET clock = 60");
	host_let_time_pass(61);
	host_plain("bob", "join t", "");
	assert_contains(host_screen(ann), "bob to move");
	assert_lacks(host_screen(ann), "Enter strike  ");
	driver_stop(ann);
	journal_free(&run);
}

TEST(host_relay_says_who_wants_to_restart_and_whose_turn_it_is)
{
	open_relay("a.txt");
	assert_contains(host_plain("ann", "join t", "rr\nrestart\n").out, "You ask to restart.");
	const char *told = host_plain("bob", "join t", "refuse\n").out;
	assert_contains(told, "ann, wants to restart");
	assert_contains(told, "The request is to restart.");
	Driver *bob = host_driver("bob", "join t");
	driver_resize(bob, (Point){40, 15});
	ui_say(&bob->shell.app.ui, "This tip is long enough to need a second row of the screen.");
	assert_contains(host_screen(bob), "ann to move");
	assert_lacks(host_screen(bob), "wait");
	driver_stop(bob);
}

TEST(host_relay_keeps_the_turn_with_whoever_offers_a_draw)
{
	write_text("duel.csv", DUEL_MAP);
	open_relay("duel.csv");
	host_plain("ann", "join t", "draw\n");
	assert_int_equal(count_moves(), 1);
	assert_string_equal(turn(), "1");
}

TEST(host_relay_is_explained_on_the_form)
{
	Driver *ann = host_driver("ann", "lobby");
	host_press(ann, "n");
	ui_finish_work(&ann->shell.app.ui);
	driver_keys(ann, "G k");
	assert_contains(driver_text(ann), "against");
	assert_contains(driver_text(ann), "Together is a relay");
	host_press(ann, "l");
	assert_contains(driver_text(ann), "together");
	assert_contains(driver_text(ann), "Together is a relay");
	driver_stop(ann);
}

TEST(host_relay_of_influence_passes_after_each_round)
{
	open_relay("influence example");
	host_plain("ann", "join t", "end\n");
	assert_string_equal(turn(), "1");
	host_plain("ann", "join t", "end\n");
	assert_string_equal(turn(), "2");
}
