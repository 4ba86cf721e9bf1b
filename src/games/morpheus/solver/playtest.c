#include "games/morpheus/solver/playtest.h"

#include "games/morpheus/rules/state.h"
#include "games/morpheus/solver/solver.h"

enum { CHOICE_STREAM = 1, CAREFUL_TRIES = 6, MOVES_A_REPORT = 20000 };

/* A careful dreamer who is still at it after so long is farming some loop, and starts to wander. */
enum { CAREFUL_SHARE = 4 };

static int patience_for(const Dream *dream)
{
	return PLAYTEST_PATIENCE +
	       PLAYTEST_PATIENCE_EACH * (dream->events.count + dream->step_count);
}

static Action choose(const DreamState *state, bool careful, Rng *rng)
{
	if (!careful) {
		Action open[ACTIONS] = {0};
		int count = 0;
		for (Action action = 0; action < ACTIONS; action++)
			if (state->open[action])
				open[count++] = action;
		return open[rng_below(rng, count)];
	}
	Prospects prospects = prospects_weigh(state, CAREFUL_TRIES, rng);
	return prospects_best(&prospects, rng);
}

/* The choices have their own stream, so the moves alone repeat the run. `log` may be NULL. */
static DreamState *run_one(const Playtest *playtest, uint64_t seed, int *moves, FILE *log)
{
	DreamState *state = dream_state_start(playtest->dream, seed, true);
	Rng rng = rng_stream(seed, CHOICE_STREAM);
	int patience = patience_for(playtest->dream);
	for (*moves = 0; state->fate == FATE_OPEN && *moves < patience; ++*moves) {
		bool careful =
			playtest->kind == DREAMER_CAREFUL && *moves < patience / CAREFUL_SHARE;
		Action action = choose(state, careful, &rng);
		playtest->reached[state->event] = true;
		if (dream_state_act(state, action))
			break;
		if (log)
			fprintf(log, "%s%s", *moves ? " " : "", dream_actions[action]);
	}
	/* An event with no choice is passed through between moves. */
	for (int i = 0; state->visits && i < playtest->dream->events.count; i++)
		playtest->reached[i] |= state->visits[i] > 0;
	return state;
}

static void count(Tally *tally, uint64_t seed, int moves)
{
	if (!tally->runs++ || moves < tally->moves) {
		tally->seed = seed;
		tally->moves = moves;
	}
}

Playtest playtest_run(const Dream *dream, DreamerKind kind, uint64_t seed, int runs, Work *work)
{
	Playtest playtest = {
		.dream = dream,
		.kind = kind,
		.endings = NEW_ARRAY(Tally, dream->endings.count + 1),
		.deaths = NEW_ARRAY(Tally, dream->events.count + 1),
		.reached = NEW_ARRAY(bool, dream->events.count),
	};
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
		if (state->fate == FATE_FINISHED) {
			count(&playtest.finished, seed, moves);
			count(&playtest.endings[state->ending + 1], seed, moves);
		} else if (state->fate == FATE_DEAD && !state->stuck) {
			count(&playtest.dead, seed, moves);
			count(&playtest.deaths[state->event + 1], seed, moves);
		} else {
			count(&playtest.endless, seed, moves);
		}
		dream_state_free(state);
	}
	return playtest;
}

void playtest_free(Playtest *playtest)
{
	free(playtest->endings);
	free(playtest->deaths);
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
