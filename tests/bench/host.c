/* A full host: 500 players, of whom 200 are at tables; and a lobby with a long history. */
#include <poll.h>

#include "base/rng.h"
#include "host/lobby.h"
#include "host/mend.h"
#include "support/bench.h"
#include "support/driver.h"
#include "support/pty.h"

enum { USUAL_PLAYERS = 500, TURN_EVERY_MS = 1000, SECONDS = 20 };

/* A lobby of 500 lines shows the last arrival up to 2 s late. That is no part of the measure. */
enum { QUIET_MS = 3000 };

/* Of every five players two share a table, one plays alone, and two wait. */
typedef enum { PART_OPENER, PART_JOINER, PART_ALONE, PART_MENU, PART_LOBBY, PARTS } Part;

typedef struct {
	Pty *pty;
	double next_key;
	double waiting_since; /* for the other's turn to arrive; otherwise 0 */
	int keys;
	long switches;
} Player;

static long count_switches(const Pty *pty)
{
	FILE *status = fopen(keep(mem_format("/proc/%d/status", pty->pid)), "r");
	assert_non_null(status);
	long switches = 0;
	for (char line[256]; fgets(line, sizeof line, status);)
		if (strstr(line, "voluntary_ctxt"))
			switches += strtol(strchr(line, ':') + 1, NULL, 10);
	fclose(status);
	return switches;
}

/*
 * Answers each frame as a terminal would. Returns whether the bell rang, as it does after a turn.
 */
static bool take_output(const Player *player)
{
	char bytes[1 << 14];
	size_t size = pty_read(player->pty, bytes, sizeof bytes, 0);
	for (char *at = bytes; (at = memmem(at, size - (size_t)(at - bytes), "\033[5n", 4)); at++)
		pty_send(player->pty, "\033[0n");
	return memchr(bytes, '\a', size);
}

static void seat(Player *players, struct pollfd *inputs, int count)
{
	static const char *const arguments[] = {
		"influence prairie --agents person,person --table t", "join t",
		"iteration night-shift --seed ", "--seed ", "lobby --seed "};
	Rng rng = {1};
	/* The lobby's players come last, since each arrival rightly wakes them. */
	for (Part part = 0; part < PARTS; part++) {
		for (int i = (int)part; i < count; i += PARTS) {
			Pty *pty = pty_start(
				keep(mem_format("parlor --kiosk --board board --player p%d %s%d", i,
						arguments[part], i / PARTS)));
			pty_expect(pty, "? help");
			players[i] = (Player){
				pty, .next_key = rng_below(&rng, TURN_EVERY_MS * 100) / 100.0};
			inputs[i] = (struct pollfd){.fd = pty->fd, .events = POLLIN};
		}
	}
	while (poll(inputs, (nfds_t)count, QUIET_MS) > 0)
		for (int i = 0; i < count; i++)
			pty_pump(players[i].pty, 0);
	for (int i = 0; i < count; i++)
		players[i].switches = count_switches(players[i].pty);
}

/* At a table, the opener's timer serves both. The key S spreads the points and ends the turn. */
static void press(Player *player, Part part)
{
	if (part == PART_ALONE) {
		pty_send(player->pty, player->keys++ % 2 ? "u" : "l");
	} else if (part == PART_OPENER && player[0].waiting_since + player[1].waiting_since == 0) {
		int mover = player->keys++ % 2;
		player[!mover].waiting_since = bench_now();
		pty_send(player[mover].pty, "s");
	}
}

#define NUMBERS(last)                                                                              \
	"WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < " #last ") "

/* 5,000 players have finished 50,000 tables, with a result for each seat. 500 of them have made
 * 100,000 items of news, and 10,000 works, each with five plays and a record. 100 have played a
 * daily on each day of a year. */
static void make_history(void)
{
	static const char *const history[] = {
		NUMBERS(5000) "INSERT INTO players(name, rating, games, best_score, best_progress)"
			      " SELECT 'p' || i, 1000 + i * 7 % 999, 20, i * 13 % 4999, 'floor 3' "
			      "FROM n",
		NUMBERS(50000) "INSERT INTO tables(name, game, title, race, clock, stage, turn_at)"
			       " SELECT 'old' || i, 'influence', 'atoll', 0, 0, 2, i FROM n",
		NUMBERS(100000) "INSERT INTO seats(table_id, seat, player, status)"
				" SELECT (i + 1) / 2, 1 + i % 2, 'p' || (1 + i % 5000), 1 + i % 2 "
				"FROM n",
		"INSERT INTO results(player, game, title, table_id, status)"
		" SELECT player, 'influence', 'atoll', table_id, status FROM seats",
		NUMBERS(100000) "INSERT INTO news(player, kind, text, game, key)"
				" SELECT 'p' || (1 + i % 500), 'win', 'won a level', 'iteration', "
				"i FROM n",
		NUMBERS(10000) "INSERT INTO works SELECT 'work-' || i, 'p' || (1 + i % 500), 'w' "
			       "|| i, 'w.txt', 'iteration', 'A level', 1, 4096, i FROM n",
		NUMBERS(50000) "INSERT INTO plays SELECT 'work-' || (1 + i % 10000), 'p' || (1 + i "
			       "/ 100), 1, i % 2, i % 3 = 0 FROM n",
		"INSERT INTO records SELECT NULL, author, game, 'shelf/' || folder || '/w.txt', "
		"title, folder, 1, 0, 12 FROM works",
		NUMBERS(36500) "INSERT INTO dailies SELECT " NOW " / 86400 - i / 100, 'run',"
			       " 'p' || (1 + i * 7 % 500), i % 100, 1 + i % 100 FROM n"};
	Db db;
	assert_true(db_open(&db, "board", DB_PATIENT_MS, &(Diags){0}));
	for (int i = 0; i < COUNT(history); i++)
		db_run(&db, history[i], "");
	assert_int_equal(db_number(&db, "SELECT count(*) FROM results", ""), 100000);
	db_close(&db);
}

/* PLAYERS in the environment gives a smaller crowd. */
BENCH(host_crowd)
{
	int count = USUAL_PLAYERS;
	if (getenv("PLAYERS"))
		str_to_int(getenv("PLAYERS"), PARTS, USUAL_PLAYERS, &count);
	count -= count % PARTS;
	static Player players[USUAL_PLAYERS];
	static struct pollfd inputs[USUAL_PLAYERS];
	static double times[USUAL_PLAYERS * SECONDS];
	make_history();
	seat(players, inputs, count);
	int turns = 0;
	for (double start = bench_now(); bench_now() < start + (SECONDS + 1) * 1000;) {
		poll(inputs, (nfds_t)count, 1);
		for (int i = 0; i < count; i++) {
			Player *player = &players[i];
			if (inputs[i].revents && take_output(player) && player->waiting_since > 0) {
				times[turns++] = bench_now() - player->waiting_since;
				player->waiting_since = 0;
			}
			if (player->next_key < SECONDS * 1000 &&
			    bench_now() >= start + player->next_key) {
				player->next_key += TURN_EVERY_MS;
				press(player, (Part)(i % PARTS));
			}
		}
	}
	long woken = 0;
	int lost = 0;
	for (int i = 0; i < count; i++) {
		woken += i % PARTS >= PART_MENU
				 ? count_switches(players[i].pty) - players[i].switches
				 : 0;
		lost += players[i].waiting_since > 0;
	}
	bench_figure("players", count, "");
	bench_figure("turns made at tables", turns, "");
	bench_at_most("turns that never arrived", lost, 0, "");
	bench_figure("from a key to the other screen: median", bench_quantile(times, turns, 0.5),
		     "ms");
	bench_at_most("from a key to the other screen: 99%", bench_quantile(times, turns, 0.99), 20,
		      "ms");
	bench_at_most("wake-ups of those in the menu and the lobby", (double)woken, 0, "");

	while (poll(inputs, (nfds_t)count, QUIET_MS) > 0)
		for (int i = 0; i < count; i++)
			take_output(&players[i]);
	woken = 0;
	for (int i = 0; i < count; i++)
		woken -= count_switches(players[i].pty);
	poll(NULL, 0, 2000);
	for (int i = 0; i < count; i++)
		woken += count_switches(players[i].pty);
	bench_at_most("wake-ups of anyone in 2 seconds with no move", (double)woken, 0, "");
	for (int i = 0; i < count; i++)
		pty_stop(players[i].pty);
}

BENCH(host_lobby)
{
	enum { STARTS = 15 };
	make_history();
	double times[STARTS];
	for (int i = 0; i < STARTS; i++) {
		double start = bench_now();
		Pty *pty = pty_start("parlor lobby --board board --player p7");
		pty_expect(pty, "won a level");
		times[i] = bench_now() - start;
		pty_stop(pty);
	}
	bench_at_most("100,000 events: from exec to the lobby", bench_quantile(times, STARTS, 0.5),
		      50, "ms");

	for (int i = 0; i < STARTS; i++) {
		double start = bench_now();
		run_shell("exec parlor status --board board --player p7");
		times[i] = bench_now() - start;
	}
	bench_at_most("100,000 events: parlor status, through sh",
		      bench_quantile(times, STARTS, 0.5), 10, "ms");

	Driver *driver = driver_start("lobby --board board --player p7");
	double slowest = 0;
	for (int page = 0; page < PAGES; page++) {
		double start = bench_cpu();
		driver_press(driver, (Key){.code = K_TAB});
		slowest = MAX(slowest, bench_cpu() - start);
	}
	bench_at_most("100,000 events: the slowest list", slowest, 50, "ms of CPU");
	double start = bench_now();
	mend_keep_spare(&driver->shell.visit->db);
	bench_figure("100,000 events: copying to the spare", bench_now() - start, "ms");
	driver_stop(driver);

	start = bench_cpu();
	driver = driver_start("iteration --board board --player p7");
	bench_figure("10,000 works: the browser that lists them all", bench_cpu() - start,
		     "ms of CPU");
	driver_stop(driver);
}

/* The median time of a step to and fro, saving and drawing included. */
static double time_steps(const char *arguments)
{
	enum { STEPS = 200 };
	double times[STEPS];
	Driver *driver = driver_start(keep(mem_format("%s --board board --player ann", arguments)));
	driver_press(driver, (Key){.code = K_ENTER});
	for (int i = 0; i < STEPS; i++) {
		double start = bench_now();
		driver_press(driver, (Key){.code = i % 2 ? 'l' : 'h'});
		driver_text(driver);
		times[i] = bench_now() - start;
	}
	driver_stop(driver);
	return bench_quantile(times, STEPS, 0.5);
}

BENCH(host_relay)
{
	run_shell("parlor run --seed 3 --relay --table t --plain --board board --player ann "
		  "</dev/null;"
		  "parlor join t --plain --board board --player bob </dev/null");
	double alone = time_steps("run --seed 3");
	bench_figure("a step of a run, alone", alone, "ms");
	bench_at_most("a step of a run, in a relay", time_steps("join t"), alone + 1, "ms");
	Journal journal;
	journal_load(&journal, "board/games/1.save");
	bench_figure("steps that the relay saved", journal.done, "");
	journal_free(&journal);
}
