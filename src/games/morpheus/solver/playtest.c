/* Sends many dreamers through a dream, and counts what becomes of them. */
#include "games/morpheus/solver/solver.h"

enum { CHOICE_STREAM = 1, CAREFUL_TRIES = 6, MOVES_A_REPORT = 20000 };

/* A run is cut off after this many moves, and ten more for each event and step of the dream. */
enum { PATIENCE = 2000, PATIENCE_EACH = 10 };

/* A careful dreamer may loop for gain, so after a quarter of its moves it goes at random. */
enum { CAREFUL_SHARE = 4 };

static Action random_action(const DreamState *state, Rng *rng)
{
	Action open[ACTIONS] = {0};
	int count = 0;
	for (Action action = 0; action < ACTIONS; action++)
		if (state->open[action])
			open[count++] = action;
	return open[rng_below(rng, count)];
}

/* The choices have their own stream, so the moves alone repeat the run. `log` may be NULL. */
static DreamState *run_one(const Playtest *playtest, uint64_t seed, int *moves, FILE *log)
{
	const Dream *dream = playtest->dream;
	DreamState *state = dream_state_start(dream, &dream->start, seed, true);
	Rng rng = rng_stream(seed, CHOICE_STREAM);
	int patience = PATIENCE + PATIENCE_EACH * (dream->events.count + dream->step_count);
	for (*moves = 0; state->fate == FATE_OPEN && *moves < patience; ++*moves) {
		Action action = playtest->careful && *moves < patience / CAREFUL_SHARE
					? dream_best_action(state, CAREFUL_TRIES, &rng)
					: random_action(state, &rng);
		if (dream_state_act(state, (int)action))
			break;
		if (log)
			fprintf(log, "%s%s", *moves ? " " : "", dream_actions[action]);
	}
	return state;
}

static void count(Tally *tally, uint64_t seed, int moves)
{
	if (!tally->runs++ || moves < tally->moves) {
		tally->seed = seed;
		tally->moves = moves;
	}
}

Playtest playtest_run(const Dream *dream, bool careful, uint64_t seed, int runs, Work *work)
{
	Playtest playtest = {dream, careful, .by_card = NEW_ARRAY(Tally, dream->card_count),
			     .reached = NEW_ARRAY(bool, dream->events.count)};
	for (int i = 0; i < dream->card_count; i++)
		playtest.by_card[i].card = dream->cards[i];
	for (int64_t report_at = MOVES_A_REPORT; playtest.runs < runs; playtest.runs++, seed++) {
		if (playtest.moves >= report_at) {
			report_at = playtest.moves + MOVES_A_REPORT;
			work_report(work, (double)playtest.runs / runs, "%d runs", playtest.runs);
			if (work_should_stop(work))
				break;
		}
		int moves;
		DreamState *state = run_one(&playtest, seed, &moves, NULL);
		playtest.moves += moves;
		for (int i = 0; i < dream->events.count; i++)
			playtest.reached[i] |= state->visits[i] > 0;
		if (state->fate == FATE_FINISHED) {
			count(&playtest.finished, seed, moves);
			count(state->ending ? &playtest.by_card[state->ending->number]
					    : &playtest.unnamed,
			      seed, moves);
		} else if (state->fate == FATE_DEAD && !state->stuck) {
			count(&playtest.dead, seed, moves);
			if (state->event)
				count(&playtest.by_card[state->event->number], seed, moves);
		} else {
			count(&playtest.endless, seed, moves);
		}
		dream_state_free(state);
	}
	return playtest;
}

void playtest_free(Playtest *playtest)
{
	free(playtest->by_card);
	free(playtest->reached);
}

char *playtest_moves(const Playtest *playtest, uint64_t seed)
{
	char *text;
	size_t size;
	int moves;
	FILE *log = mem_stream(&text, &size);
	dream_state_free(run_one(playtest, seed, &moves, log));
	fclose(log);
	return text;
}
