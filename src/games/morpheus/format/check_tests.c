/* Plays a cartridge's [TESTS]. */
#include <inttypes.h>

#include "games/morpheus/format/reader.h"
#include "games/morpheus/rules/state.h"

/* A test with no SEED must pass with each seed from 1 to this, so that luck can't carry it. */
enum { SEEDS = 20, WORD_SIZE = 32 };

static const char *text_of(const Card *test, int key)
{
	const Clause *clause = dream_plain_clause(test, key);
	return clause ? clause->text : NULL;
}

/* This and the next two return NULL, or what went wrong as a new string. */
static char *play_moves(DreamState *state, const char *moves)
{
	char word[WORD_SIZE];
	for (int number = 1; moves && str_word(&moves, word, sizeof word); number++) {
		const char *why = dream_state_act(state, dream_find_action(word));
		if (why)
			return mem_format("move %d, %s, is refused: %s", number, word, why);
	}
	return NULL;
}

static char *judge(const DreamState *state, const Card *test)
{
	const char *wanted = text_of(test, KEY_REACH);
	const char *reached = state->fate == FATE_OPEN   ? state->event->id
			      : state->ending            ? state->ending->id
			      : state->stuck             ? "endless"
			      : state->fate == FATE_DEAD ? "death"
							 : "finished";
	if (wanted && !str_equal(dream_bare_id(wanted), reached))
		return mem_format("it reaches \"%s\", not \"%s\"", reached, wanted);
	const Clause *expected = dream_plain_clause(test, KEY_EXPECT);
	if (expected && !conditions_hold(state, expected->amount))
		return mem_format("at \"%s\", \"%s\" does not hold", reached, expected->text);
	return NULL;
}

static char *run_test(const Dream *dream, const Card *test, Start *start)
{
	const char *from = text_of(test, KEY_FROM);
	const char *seed_text = text_of(test, KEY_SEED);
	if (!test->first[KEY_REACH] && !test->first[KEY_EXPECT])
		return mem_string("it asks for nothing; give it a REACH or an EXPECT");
	uint64_t seed = 1;
	if (!params_seed(&(Params){&(Param){"seed", (char *)seed_text}, 1}, &seed, DIAGS_IGNORED))
		return mem_format("its SEED, \"%s\", is not a whole number from 0 up", seed_text);

	char *fault = from ? start_read(dream, from, start) : NULL;
	for (int i = 0; !fault && i < (seed_text ? 1 : SEEDS); i++, seed++) {
		DreamState *state = dream_state_start(dream, start, seed, true);
		fault = play_moves(state, text_of(test, KEY_MOVES));
		fault = fault ? fault : judge(state, test);
		if (fault)
			mem_replace(&fault, mem_format("with seed %" PRIu64 ", %s", seed, fault));
		dream_state_free(state);
	}
	return fault;
}

void dream_check_tests(const Dream *dream, Diags *diags)
{
	for (int i = 0; i < dream->tests.count; i++) {
		const Card *test = &dream->tests.cards[i];
		Start start = {0};
		char *fault = run_test(dream, test, &start);
		if (fault)
			diag_error(diags, test->place, "the test \"%s\" fails: %s", test->id,
				   fault);
		free(fault);
		free(start.presets);
	}
}
