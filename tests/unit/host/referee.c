/* A table's journal under strain: kills, rivals for a seat, a full disk, a clock. */
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "host/store/store.h"
#include "shell/games.h"
#include "unit/host/fixture.h"

#define JOURNAL HOST "/games/1.save"

static void open_table(Db *db, Referee *referee)
{
	assert_true(db_open(db, HOST, DB_PATIENT_MS, &(Diags){0}));
	assert_true(referee_open(referee, db, 1, &(Diags){0}));
	assert_true(referee_sync(referee, &(Diags){0}));
}

static void close_table(Db *db, Referee *referee)
{
	referee_close(referee);
	db_close(db);
}

typedef struct {
	Rng rng;
	int seen;
	char move[MOVE_SIZE];
} Pick;

static void offer(void *context, const char *move, const char *meaning)
{
	(void)meaning;
	Pick *pick = context;
	if (!rng_below(&pick->rng, ++pick->seen))
		snprintf(pick->move, MOVE_SIZE, "%s", move);
}

enum { MOST_SHOWN = 20000 };

/* What the players' screens would have shown, in memory that outlives them. */
typedef struct {
	char moves[MOST_SHOWN][MOVE_SIZE];
	_Atomic int made;
} Shown;

static _Noreturn void play_until_killed(int seat, Shown *shown)
{
	Db db;
	Referee referee;
	open_table(&db, &referee);
	const Match *match = &referee.shared.match;
	for (int done = 0;; usleep(50)) {
		Pick pick = {{clock_seed()}, 0, ""};
		int index;
		Diags ignored = {0};
		referee_sync(&referee, &ignored);
		if (match->rules->to_move(match->state) == seat &&
		    match->journal.done < MOST_SHOWN / 2) {
			match->rules->moves(match->state, offer, &pick);
			referee_move(&referee, seat, pick.move, &index, &ignored);
		}
		for (; done < match->journal.done; done++)
			memcpy(shown->moves[done], match->journal.moves[done].text, MOVE_SIZE);
		shown->made +=
			*pick.move || referee.row.stage == STAGE_OVER || done >= MOST_SHOWN / 2;
		diags_free(&ignored);
	}
}

TEST(host_loses_no_shown_move_and_no_turn_when_players_are_killed_at_random)
{
	host_plain("ann", "influence atoll --table t --agents person,person,easy", "");
	assert_int_equal(host_plain("bob", "join t", "").status, 0);
	Shown *shown = mmap(NULL, sizeof *shown, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
			    -1, 0);
	Rng rng = {1};
	for (int round = 0; round < 40; round++) {
		pid_t players[2];
		int before = shown->made;
		for (int i = 0; i < 2; i++)
			if (!(players[i] = fork()))
				play_until_killed(i + 1, shown);
		while (shown->made == before)
			usleep(100);
		for (int i = 0; i < 2; i++) {
			usleep((unsigned)rng_below(&rng, 1500));
			kill(players[(i + round) % 2], SIGKILL);
		}
		while (wait(NULL) > 0)
			continue;

		Db db;
		Referee referee;
		open_table(&db, &referee);
		const Journal *journal = &referee.shared.match.journal;
		for (int i = 0; i < MOST_SHOWN && shown->moves[i][0]; i++)
			assert_true(i < journal->done &&
				    str_starts(journal->moves[i].text, shown->moves[i]));
		int turn = referee.shared.match.rules->to_move(referee.shared.match.state);
		assert_true(referee.row.stage == STAGE_OVER ||
			    (referee.row.turn == turn && referee.row.seats[turn].exists));
		close_table(&db, &referee);
	}
	assert_true(shown->moves[40][0]);
	assert_string_equal(host_sql("PRAGMA integrity_check"), "ok");
	munmap(shown, sizeof *shown);
}

TEST(host_gives_the_last_seat_to_just_one_of_those_who_reach_for_it)
{
	write_text("duel.csv", DUEL_MAP);
	for (int table = 0; table < 4; table++) {
		host_plain("ann", keep(mem_format("duel.csv --table t%d", table)), "");
		Ran ran = run_shell("for p in b c d e; do parlor join t%d --plain --board " HOST
				    " --player $p </dev/null >$p.out 2>&1 & done; wait; "
				    "cat ?.out | grep -c '^Seat B: . (you)'; cat ?.out | grep -c "
				    "'no free seat'",
				    table);
		assert_string_equal(ran.out, "1\n3\n");
	}
}

TEST(host_refuses_a_move_that_a_full_disk_cannot_hold_and_goes_on_later)
{
	host_duel("");
	Db db;
	Referee referee;
	open_table(&db, &referee);
	size_t size = path_size(JOURNAL);
	Diags diags = {0};
	int index;
	host_limit_files(size + 4);
	bool made = referee_move(&referee, 1, "end", &index, &diags);
	host_limit_files(RLIM_INFINITY);
	assert_false(made);
	assert_diag(&diags, "can't be saved, so it is not made");
	assert_int_equal(referee.shared.match.journal.done, 0);
	assert_int_equal(path_size(JOURNAL), size);

	/* Now there is room for the moves, but not for the database to note whose turn it is. */
	host_limit_files(size + 100);
	made = true;
	for (int phase = 0; phase < 2; phase++)
		made = made && referee_move(&referee, 1, "end", &index, &diags);
	host_limit_files(RLIM_INFINITY);
	assert_true(made);
	close_table(&db, &referee);
	assert_string_equal(host_sql("SELECT turn FROM tables"), "1");
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
	assert_string_equal(host_sql("SELECT turn FROM tables"), "2");
	diags_free(&diags);
}

TEST(host_cuts_off_a_torn_line_and_plays_a_computers_turn_that_was_left)
{
	host_plain("ann", "influence atoll --table t --agents person,easy,person,easy", "");
	host_plain("bob", "join t", "");
	run_shell("printf 'move end\\nmove end\\nthen en' >>" JOURNAL);
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
	assert_lacks(read_text(JOURNAL), "enthen");
	assert_contains(read_text(JOURNAL), "move end\nmove end\nthen ");
}

TEST(host_goes_on_from_an_earlier_turn_after_a_power_cut)
{
	host_duel("");
	run_shell("cp " JOURNAL " flushed");
	host_plain("ann", "join t", "end\nend\n");
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
	/* The database has bob to move, but the disk has zeros in place of ann's first move. */
	run_shell("{ cat flushed; head -c 9 /dev/zero; echo 'move end'; } >" JOURNAL);
	assert_contains(host_plain("bob", "join t", "").out, "Table t: ann to move");
	host_plain("ann", "join t", "end\nend\n");
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
}

TEST(host_keeps_each_seat_to_its_turn_with_no_undo_and_no_chosen_dice)
{
	host_duel("");
	assert_contains(host_plain("bob", "join t", "end\n").out, "turn");
	assert_contains(host_plain("cy", "watch t", "end\n").out, "You have no seat");
	const char *out = host_plain("ann", "join t", "undo\nhint\n0,0/2@1\nresign:2\n").out;
	assert_contains(out, "no undo at a table");
	assert_contains(out, "no hint at a table");
	assert_lacks(read_text(JOURNAL), "\nmove ");
	host_plain("ann", "join t", "0,0/2\n");
	assert_contains(read_text(JOURNAL), "\nmove 0,0/2@");
	assert_int_equal(
		host_plain("ann", "duel.csv --table u --agents person,exec:true", "").status, 2);
}

TEST(host_clock_resigns_for_a_player_who_is_away_and_the_game_is_rated_once)
{
	host_duel("--clock 600");
	host_plain("ann", "join t", "end\nend\n");
	host_plain("bob", "join t", "end\nend\n");
	host_let_time_pass(601);
	const char *out = host_plain("bob", "lobby", "games\nratings\n").out;
	assert_contains(out, "t: duel: ann, bob; you won");
	assert_contains(out, "1 bob: won 1 of 1; 1516\n2 ann: won 0 of 1; 1484");
	assert_contains(host_plain("ann", "join t", "end\n").out, "The game is over");
	assert_string_equal(host_sql("SELECT count(*) FROM results"), "2");
}

TEST(host_draw_and_rematch_swap_the_seats)
{
	host_duel("");
	host_plain("bob", "join t", "draw\n");
	const char *out = host_plain("ann", "join t", "draw\nrematch\n").out;
	assert_contains(out, "Table t: a draw");
	assert_contains(out, "Seat A: bob, invited.\nSeat B: ann (you)");
	assert_contains(host_plain("cy", "join t", "").err, "no free seat");
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
}

TEST(host_frees_the_seats_of_a_table_whose_journal_is_lost)
{
	host_duel("");
	unlink(JOURNAL);
	assert_contains(host_plain("ann", "join t", "").err, "1.save");
	assert_contains(host_plain("ann", "lobby", "").out, "No table is open");
}

TEST(host_race_ranks_by_finish_but_puts_hints_last)
{
	write_text("a.txt", "9\n1\nP..T\n");
	assert_contains(host_plain("ann", "a.txt --table r --seats 4", "r\n").out, "not racing");
	host_plain("bob", "join r", "");
	host_plain("cy", "join r", "");
	host_plain("di", "join r", "hint\nrrrz\n");
	host_plain("bob", "join r", "rr\n");
	assert_contains(host_plain("ann", "join r", "").out, "Seat B: bob, away, time 2");
	host_plain("bob", "join r", "rz\n");
	host_plain("cy", "join r", "resign\n");
	const char *out = host_plain("ann", "join r", "rrrz\n").out;
	assert_contains(out, "ann (you), 2nd");
	assert_contains(out, "di, 3rd, assisted");
	assert_contains(out, "cy, out");
	assert_contains(out, "Table r: bob won");
	assert_contains(host_plain("eve", "watch r", "").out, "Move 4 of 4");
}

TEST(host_table_ends_when_only_computers_are_left_to_play_it)
{
	host_plain("ann",
		   "influence atoll --table t --agents person,person,random --alliances A+C,B+D",
		   "");
	host_plain("bob", "join t", "resign\n");
	host_plain("ann", "join t", "resign\n");
	assert_string_equal(host_sql("SELECT count(*) FROM results"), "2");
}

TEST(host_enters_a_finished_run_among_the_best_and_can_play_it_back)
{
	json_t *run = json_loads(run_shell("parlor run --bot hasty --seed 3 --runs 1 --json").out,
				 0, NULL);
	assert_non_null(run);
	char *moves = keep(mem_string(json_string_value(json_object_get(run, "moves"))));
	for (char *space = moves; (space = strchr(space, ' '));)
		*space = '\n';
	host_plain("ann", "run --seed 3", keep(mem_format("%s\n", moves)));
	json_decref(run);
	run = json_loads(run_shell("parlor scores --json --player ann").out, 0, NULL);
	assert_non_null(run);
	assert_string_equal(
		host_sql("SELECT best_score FROM players"),
		keep(mem_format("%d", (int)json_integer_value(json_object_get(run, "score")))));
	assert_contains(host_plain("bob", "lobby", "runs\n").out, "1 ann: ");
	assert_int_equal(
		run_shell("parlor watch " HOST "/games/best-ann.save --plain </dev/null").status,
		0);
	json_decref(run);
}

TEST(host_clock_does_not_run_on_for_a_turn_that_the_database_missed)
{
	host_duel("--clock 600");
	host_plain("ann", "join t", "");
	run_shell("printf 'move end\\nmove end\\n' >>" JOURNAL);
	host_let_time_pass(601);
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
}

TEST(host_shares_a_players_stake_among_their_rivals)
{
	host_sql("INSERT INTO players(name) VALUES ('ann'), ('bob'), ('cy')");
	TableRow row = {.id = 1, .rated = true, .stage = STAGE_PLAYING};
	row.seats[1] = (Seat){true, "ann", .result.status = STATUS_WON, .moved = true};
	row.seats[2] = (Seat){true, "bob", .result.status = STATUS_LOST, .moved = true};
	row.seats[3] = (Seat){true, "cy", .result.status = STATUS_LOST, .moved = true};
	Db db;
	assert_true(db_open(&db, HOST, DB_PATIENT_MS, DIAGS_IGNORED));
	tables_put(&db, &row, NULL);
	results_end_table(&db, &row);
	db_close(&db);
	assert_string_equal(host_sql("SELECT group_concat(rating) FROM players"),
			    "1516.0,1492.0,1492.0");
}

TEST(host_race_for_points_is_won_by_the_most_points)
{
	TableRow row = {.race = true};
	for (int i = 1; i <= 2; i++)
		row.seats[i] = (Seat){true, .result = {STATUS_LOST, RANK_BY_POINTS, 10 * i},
				      .finished = i, .moved = true};
	assert_false(results_is_winner(&row, 1));
	assert_true(results_is_winner(&row, 2));
}
