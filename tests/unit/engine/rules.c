/* What the engine relies on, tried on every game's Rules over random games of its own content. */
#include "base/rng.h"
#include "engine/catalog.h"
#include "engine/play/match.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

enum { ENTRIES_TRIED = 3, MOVES_TRIED = 60, MOST_LISTED_TRIED = 12, RUN_PARTS = 12 };

static const char *position_of(const Rules *rules, const void *state)
{
	json_t *object = json_object();
	rules->report(state, NO_SEAT, object);
	json_object_set_new(object, "to move", json_integer(rules->to_move(state)));
	char *text = json_dumps(object, JSON_SORT_KEYS);
	json_decref(object);
	return keep(text);
}

static void collect(void *context, const char *move, const char *meaning)
{
	(void)meaning;
	Strings *moves = context;
	PUSH(moves->items, moves->count, mem_string(move));
}

/* Returns the position. */
static const char *check_position(const Rules *rules, void *state, const Strings *moves, Rng *rng)
{
	const char *before = position_of(rules, state);
	assert_true((rules->to_move(state) == NO_SEAT) == (moves->count == 0));
	const char *why;
	const char *nonsense[] = {"", "?", "99999,99999/9", "-1"};
	for (int i = 0; i < COUNT(nonsense); i++)
		assert_int_not_equal(rules->apply(state, nonsense[i], &why), MOVE_DONE);
	for (int i = 0; i < MIN(moves->count, MOST_LISTED_TRIED); i++) {
		void *copy = rules->copy(state);
		assert_string_equal(position_of(rules, copy), before);
		const char *move =
			moves->items[moves->count > MOST_LISTED_TRIED ? rng_below(rng, moves->count)
								      : i];
		assert_int_equal(rules->apply(copy, move, &why), MOVE_DONE);
		rules->release(copy);
	}
	assert_string_equal(position_of(rules, state), before);
	return before;
}

static void check_game(Match *match, Rng *rng)
{
	const Rules *rules = match->rules;
	const char *positions[MOVES_TRIED + 1];
	int first = match->journal.done;
	match_play_by_hand(match);
	for (int i = 0;; i++) {
		Strings moves = {0};
		rules->moves(match->state, collect, &moves);
		positions[i] = check_position(rules, match->state, &moves, rng);
		bool goes_on = moves.count && i < MOVES_TRIED;
		if (goes_on)
			assert_int_equal(match_move(match, moves.items[rng_below(rng, moves.count)],
						    true, NULL),
					 MOVE_DONE);
		strings_free(&moves);
		if (!goes_on)
			break;
	}

	Match replayed;
	assert_true(match_open(&replayed, rules, journal_copy(&match->journal), &(Diags){0}));
	assert_string_equal(position_of(rules, replayed.state),
			    positions[match->journal.done - first]);
	match_close(&replayed);
	while (match->journal.done > first) {
		assert_true(match_undo(match));
		assert_string_equal(position_of(rules, match->state),
				    positions[match->journal.done - first]);
	}
}

/* Random steps seldom reach a door, so each try starts further into a bot's run. */
TEST(rules_of_the_run_keep_the_contract)
{
	Rng rng = {1};
	Source source;
	Match played;
	const Rules *rules = game_find("run")->rules;
	assert_true(descent_make(NULL, 2, 0, &source, &(Diags){0}));
	assert_true(match_start(&played, rules, &source, &(Params){0}, &(Diags){0}));
	bot_play(&played, BOT_CAREFUL, 2);
	for (int done = 0; done < played.journal.done; done += played.journal.done / RUN_PARTS) {
		Match match;
		Journal start = journal_copy(&played.journal);
		start.count = start.done = done;
		assert_true(match_open(&match, rules, start, &(Diags){0}));
		check_game(&match, &rng);
		match_close(&match);
	}
	match_close(&played);
	source_free(&source);
}

TEST(rules_of_every_game_keep_the_contract)
{
	Driver *driver = driver_start("");
	App *app = &driver->shell.app;
	Rng rng = {1};
	for (int i = 0; i < game_count; i++) {
		Catalog catalog = catalog_open(app, games[i]);
		int tried = 0;
		for (const Entry *entry = catalog.entries + catalog.count - 1;
		     entry >= catalog.entries && tried < ENTRIES_TRIED; entry--) {
			Source source;
			Match match;
			Diags diags = {0};
			if (entry->open)
				continue;
			assert_true(entry_read(&app->home, entry, &source, &diags));
			assert_true(match_start(&match, games[i]->rules, &source, &entry->params,
						&diags));
			check_game(&match, &rng);
			match_close(&match);
			source_free(&source);
			diags_free(&diags);
			tried++;
		}
		assert_int_equal(tried, ENTRIES_TRIED);
		catalog_close(&catalog);
	}
	driver_stop(driver);
}
