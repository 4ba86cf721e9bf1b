/* Undo, saves, records and the daily table, on a game so small that only the engine is on trial. */
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/str.h"
#include "engine/editor/revisions.h"
#include "engine/game.h"
#include "engine/play/daily.h"
#include "engine/play/ranking.h"
#include "engine/play/session.h"
#include "support/test.h"

/* Each move adds its digit to a sum, and the file holds the sum that wins. */
typedef struct {
	int goal, sum, moves;
} Tally;

static void *load(const Source *source, const Params *params, Diags *diags)
{
	(void)params, (void)diags;
	return mem_copy(&(Tally){.goal = (int)strtol(source->bytes, NULL, 10)}, sizeof(Tally));
}

static void *copy(const void *state)
{
	return mem_copy(state, sizeof(Tally));
}

static void *start(const void *content, uint64_t seed)
{
	(void)seed;
	return copy(content);
}

static MoveResult apply(void *state, const char *move, const char **why)
{
	Tally *tally = state;
	int digit;
	*why = "that is no digit";
	if (!str_to_int(move, 1, 9, &digit))
		return MOVE_ILLEGAL;
	*tally = (Tally){tally->goal, tally->sum + digit, tally->moves + 1};
	return MOVE_DONE;
}

static const char *read_move(const char **text, char move[MOVE_SIZE + 1])
{
	snprintf(move, MOVE_SIZE, "%c", *(*text)++);
	return NULL;
}

static int to_move(const void *state)
{
	return state ? 1 : NO_SEAT;
}

static Result result_of(const void *state, int seat)
{
	(void)seat;
	const Tally *tally = state;
	return (Result){.status = tally->sum == tally->goal ? STATUS_WON : STATUS_PLAYING,
			.score = tally->moves,
			.par = 2};
}

static bool generate(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags)
{
	(void)seed, (void)params, (void)work, (void)diags;
	return fputs("10", out) >= 0;
}

static const Rules rules = {.load = load,
			    .unload = free,
			    .start = start,
			    .copy = copy,
			    .release = free,
			    .apply = apply,
			    .read_move = read_move,
			    .to_move = to_move,
			    .result = result_of};
static const Game game = {.name = "tally",
			  .noun = "sum",
			  .extensions = ".sum",
			  .rules = &rules,
			  .generate = generate};

static Session *open_entry(const char *player, const Entry *entry)
{
	App *app = NEW(App);
	home_open(&app->home, player);
	records_load(&app->records, &app->home);
	mem_replace(&app->home.host, home_host_folder("table"));
	Session *session = NEW(Session);
	assert_true(session_open(session, app, &game, entry, &(Diags){0}));
	return session;
}

static Session *open_sum(const char *goal)
{
	return open_entry(NULL, &(Entry){.key = "a", .source = text_source("a.sum", goal)});
}

static void close_sum(Session *session)
{
	App *app = session->app;
	session_close(session);
	records_free(&app->records);
	diags_free(&app->losses);
	ui_free(&app->ui);
	params_free(&app->options);
	home_close(&app->home);
	free(app);
	free(session);
}

static int play(Session *session, const char *moves)
{
	assert_true(match_play(&session->match, moves, &(Diags){0}));
	session_sync(session);
	return ((const Tally *)session->match.state)->sum;
}

TEST(engine_resumes_any_run_of_moves_undos_and_restarts)
{
	Rng rng = {1};
	Session *session = open_sum("100000");
	for (int i = 0; i < 2000; i++) {
		int choice = rng_below(&rng, 100);
		int before = play(session, "");
		if (choice < 55)
			play(session, (char[]){(char)rng_between(&rng, '1', '9'), 0});
		else if (choice < 80 && match_undo(&session->match) && choice < 60)
			assert_true(match_redo(&session->match) || before == 0);
		else if (choice >= 80 && choice < 95)
			match_redo(&session->match);
		else if (choice == 95 && match_restart(&session->match))
			assert_true(match_undo(&session->match) && play(session, "") == before);

		int sum = 0;
		for (int j = 0; j < session->match.journal.done; j++)
			sum += *session->match.journal.moves[j].text - '0';
		assert_int_equal(play(session, ""), sum);
		if (choice > 95) {
			close_sum(session);
			session = open_sum("100000");
			assert_int_equal(play(session, ""), sum);
		}
	}
	close_sum(session);
}

/* Plays 1, 2 and 3, adds `tail` to the save, and returns its path. */
static const char *save_ending_in(const char *tail)
{
	Session *session = open_sum("50");
	play(session, "123");
	const char *path = keep(mem_string(session->save.file.path));
	close_sum(session);
	write_text(path, keep(mem_format("%s%s", read_text(path), tail)));
	return path;
}

TEST(engine_loses_one_move_to_a_torn_line)
{
	save_ending_in("move 4");
	Session *session = open_sum("50");
	assert_int_equal(play(session, ""), 6);
	assert_null(session->notice);
	close_sum(session);
}

TEST(engine_keeps_a_damaged_save_aside_and_opens_what_is_sound)
{
	const char *path = save_ending_in("%&!\nmove 4\n");
	Session *session = open_sum("50");
	assert_int_equal(play(session, ""), 6);
	assert_contains(session->notice, "damaged");
	assert_contains(read_text(keep(mem_format("%s.damaged", path))), "%&!\nmove 4\n");
	close_sum(session);
}

TEST(engine_leaves_a_newer_save_untouched)
{
	const char *path = save_ending_in("");
	write_text(path, "parlor save 999\nsomething new\n");
	Session *session = open_sum("50");
	assert_int_equal(play(session, "5"), 5);
	assert_contains(session->failure, "newer parlor");
	close_sum(session);
	assert_string_equal(read_text(path), "parlor save 999\nsomething new\n");
}

TEST(engine_resumes_the_content_as_it_was_until_a_restart)
{
	save_ending_in("");
	Session *session = open_sum("7\n\033\xff \n");
	assert_int_equal(((const Tally *)session->match.state)->goal, 50);
	assert_true(session_restart(session));
	play(session, "1");
	close_sum(session);

	session = open_sum("8");
	assert_string_equal(session->match.journal.source.bytes, "7\n\033\xff \n");
	assert_lacks(read_text(session->save.file.path), "\033");
	close_sum(session);
}

TEST(engine_catches_up_with_a_game_that_went_on_in_another_pane)
{
	Session *one = open_sum("500");
	play(one, "11");
	Session *two = open_sum("500");
	play(two, "");
	assert_false(session_catch_up(one));
	assert_int_equal(play(one, "1"), 3);
	assert_true(session_catch_up(two));
	assert_int_equal(play(two, "999"), 30);
	close_sum(two);

	assert_true(session_catch_up(one));
	assert_contains(one->notice, "another window");
	assert_int_equal(play(one, "1"), 31);
	close_sum(one);
	one = open_sum("500");
	assert_int_equal(play(one, ""), 31);
	close_sum(one);
}

TEST(engine_forgotten_pane_spares_a_save_that_is_newer_or_damaged)
{
	Session *session = open_sum("500");
	play(session, "11");
	const char *path = keep(mem_string(session->save.file.path));
	write_text(path, "parlor save 1\n%&!\nmove 4\n");
	assert_false(session_catch_up(session));
	assert_contains(session->notice, "damaged");
	assert_int_equal(play(session, "1"), 3);
	assert_contains(read_text(keep(mem_format("%s.damaged", path))), "%&!\nmove 4\n");

	write_text(path, "parlor save 999\n");
	assert_false(session_catch_up(session));
	assert_int_equal(play(session, "1"), 4);
	assert_contains(session->failure, "newer parlor");
	close_sum(session);
	assert_string_equal(read_text(path), "parlor save 999\n");
}

TEST(engine_saves_every_move_when_the_save_has_a_hard_link)
{
	Session *one = open_sum("500");
	play(one, "1");
	assert_int_equal(link(one->save.file.path, "backup"), 0);
	Session *two = open_sum("500");
	play(two, "");
	close_sum(two);
	play(one, "23");
	close_sum(one);
	one = open_sum("500");
	assert_int_equal(play(one, ""), 6);
	close_sum(one);
}

TEST(engine_counts_a_win_once_however_it_is_undone_and_resumed)
{
	Session *session = open_sum("9");
	play(session, "45");
	match_undo(&session->match);
	play(session, "1");
	close_sum(session);
	session = open_sum("9");
	match_undo(&session->match);
	play(session, "5");
	assert_int_equal(records_total(&session->app->records, "tally", "a").wins, 1);
	close_sum(session);
}

static Record total_of(const Session *session, const char *key)
{
	records_refresh(&session->app->records);
	return records_total(&session->app->records, "tally", key);
}

TEST(engine_counts_a_win_once_when_a_second_pane_repeats_it)
{
	Session *one = open_sum("9");
	play(one, "4");
	Session *two = open_sum("9");
	play(two, "");
	play(one, "5");
	close_sum(one);
	session_catch_up(two);
	play(two, "5");
	assert_int_equal(total_of(two, "a").wins, 1);
	close_sum(two);
}

TEST(engine_help_follows_the_content_into_other_panes_and_copies)
{
	Session *helped = open_sum("9");
	Session *early =
		open_entry(NULL, &(Entry){.key = "b", .source = text_source("b.sum", "9")});
	match_spend_hint(&helped->match);
	play(helped, "");
	close_sum(helped);
	Session *late = open_entry(NULL, &(Entry){.key = "c", .source = text_source("c.sum", "9")});
	Session *other =
		open_entry(NULL, &(Entry){.key = "d", .source = text_source("d.sum", "8")});
	play(early, "9");
	play(late, "9");
	play(other, "8");
	assert_int_equal(total_of(other, "b").assisted, 1);
	assert_int_equal(total_of(other, "c").assisted, 1);
	assert_int_equal(total_of(other, "d").assisted, 0);
	close_sum(early);
	close_sum(late);
	close_sum(other);
}

TEST(engine_keeps_the_rest_of_a_save_that_has_one_bad_byte)
{
	Session *session = open_sum("500 café x");
	play(session, "12");
	const char *path = keep(mem_string(session->save.file.path));
	close_sum(session);
	char *text = read_text(path);
	strstr(text, " x")[1] = '\xff';
	write_text(path, text);
	session = open_sum("500 café x");
	assert_int_equal(play(session, ""), 3);
	assert_string_equal(session->match.journal.source.bytes, "500 café ?");
	assert_contains(session->notice, "damaged");
	close_sum(session);
}

TEST(engine_records_a_win_in_a_file_that_was_left_empty_or_headless)
{
	const char *starts[] = {"", "2026-01-01\ttally\ta\twon\t9\t0\t\n"};
	for (int i = 0; i < COUNT(starts); i++) {
		remove_tree(".local");
		write_text(".local/state/parlor/records", starts[i]);
		Session *session = open_sum("9");
		play(session, "9");
		close_sum(session);
		session = open_sum("9");
		assert_int_equal(records_total(&session->app->records, "tally", "a").wins, 1 + i);
		close_sum(session);
	}
}

TEST(engine_records_the_best_win_and_the_streak)
{
	Session *session = open_sum("10");
	play(session, "334");
	match_restart(&session->match);
	play(session, "55");
	close_sum(session);

	session = open_sum("10");
	Records *records = &session->app->records;
	assert_int_equal(records_total(records, "tally", "a").best, 2);
	int days[] = {99, 98, 96};
	for (int i = 0; i < COUNT(days); i++)
		records_add(records,
			    (RecordLine){.game = "tally",
					 .key = keep(daily_key(&game, days[i])),
					 .result.status = STATUS_WON},
			    &(Diags){0});
	assert_int_equal(records_streak(records, 100), 2);
	assert_int_equal(records_streak(records, 101), 0);
	close_sum(session);
}

TEST(engine_daily_table_survives_simultaneous_writes_and_believes_only_moves)
{
	enum { PLAYERS = 12 };
	Home home = {.host = "table"};
	Journal start;
	assert_true(daily_load(&home, &game, clock_today(), &(Work){0}, &start, &(Diags){0}));
	Entry daily = entry_of_journal(&start);
	for (int i = 0; i < PLAYERS; i++) {
		if (fork() == 0) {
			play(open_entry(keep(mem_format("p%02d", i)), &daily),
			     i == 7 ? "55" : "334");
			_exit(0);
		}
	}
	for (int i = 0, status; i < PLAYERS; i++)
		assert_true(wait(&status) > 0 && status == 0);
	assert_int_equal(run_shell("cd table/* && sed -i 's/score 3/score 1/' p00.entry && "
				   "sed '/move 4/d' p01.entry >liar.entry && echo junk >junk.entry")
				 .status,
			 0);

	Standings standings =
		ranking_load(keep(daily_folder(&home, start.key)), &rules, &start, &(Work){0});
	assert_int_equal(standings.count, PLAYERS);
	assert_string_equal(standings.items[0].player, "p07");
	assert_int_equal(standings.items[1].result.score, 3);
	free(standings.items);
	entry_free(&daily);
	journal_free(&start);
}

TEST(engine_revisions_step_through_every_version)
{
	const char *versions[] = {"abc", "abXc", "", "aaaa", "aa", "baab"};
	Revisions revisions = {0};
	Places places = {0};
	for (int i = 0; i < COUNT(versions); i++)
		revisions_commit(&revisions, mem_string(versions[i]), strlen(versions[i]),
				 &(Places){.cursor = {i, 0}}, false);
	for (int i = COUNT(versions) - 2; revisions_step(&revisions, -1, &places); i--)
		assert_string_equal(revisions.bytes, versions[i]);
	assert_string_equal(revisions.bytes, "abc");
	for (int i = 1; revisions_step(&revisions, 1, &places); i++)
		assert_string_equal(revisions.bytes, versions[i]);
	assert_string_equal(revisions.bytes, "baab");
	revisions_free(&revisions);
}
