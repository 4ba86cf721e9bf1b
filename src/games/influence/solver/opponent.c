#include "games/influence/solver/opponent.h"

/* The dice use only streams from 2^32 up. */
enum { WHIM_STREAM = 1 };

/* Picks one of a set of links, each as likely as any other. */
static HexLink any_link(unsigned links, Rng *whim)
{
	for (int skipped = rng_below(whim, __builtin_popcount(links)); skipped > 0; skipped--)
		links &= links - 1;
	return link_first(links);
}

/* Fills `cells` with those of the team to move that have `least` or more. Returns how many. */
static int list_own(const Battle *seen, int least, int *cells)
{
	int count = 0;
	for (int i = 0; i < seen->map.count; i++) {
		cells[count] = i;
		count += (seen->map.hexes[i].team == seen->team) &
			 (seen->map.hexes[i].value >= least);
	}
	return count;
}

/*
 * The list holds every cell that can attack, and some that can't. Drawing from it, and striking
 * out the draws that can't, is a uniform choice among those that can.
 */
static void attack_at_random(Turn *turn, int *cells, Rng *whim)
{
	const Battle *seen = turn->seen;
	int count = list_own(seen, LEAST_ATTACKER, cells);
	while (count && seen->phase == PHASE_ATTACK) {
		int drawn = rng_below(whim, count);
		int cell = cells[drawn];
		unsigned targets = battle_targets(seen, cell);
		cells[drawn] = cells[--count];
		if (!targets)
			continue;
		HexLink link = any_link(targets, whim);
		if (turn_do(turn, order_attack(cell, link)))
			cells[count++] = cell + seen->map.step[link];
		if (seen->map.hexes[cell].value >= LEAST_ATTACKER)
			cells[count++] = cell;
	}
	if (seen->phase == PHASE_ATTACK)
		turn_do(turn, (Order){.kind = ORDER_END});
}

static void grow_at_random(Turn *turn, int *cells, Rng *whim)
{
	const Battle *seen = turn->seen;
	int count = list_own(seen, 0, cells);
	while (seen->phase == PHASE_GROW) {
		int cell = cells[rng_below(whim, count)];
		bool full = seen->map.hexes[cell].value == seen->map.hexes[cell].max;
		turn_do(turn, (Order){full ? ORDER_WASTE : ORDER_GROW, full ? NO_HEX : cell,
				      .points = 1});
	}
}

static void play_random(Turn *turn, Rng *whim)
{
	int *cells = mem_resize(NULL, (size_t)turn->seen->map.count, sizeof(int));
	attack_at_random(turn, cells, whim);
	grow_at_random(turn, cells, whim);
	free(cells);
}

int opponent_work(Battle *battle, Agent agent, uint64_t seed, Orders *log, const Work *work)
{
	Rng whims = rng_stream(seed, WHIM_STREAM);
	Rng whim = rng_stream(rng_next(&whims),
			      (uint64_t)battle->round * (MOST_TEAMS + 1) + (uint64_t)battle->team);
	Battle fogged = battle->lineup->fog ? turn_look_through_fog(battle) : (Battle){0};
	Turn turn = {battle->lineup->fog ? &fogged : battle, battle, seed, log, work, 0};
	if (agent == AGENT_RANDOM)
		play_random(&turn, &whim);
	else if (agent >= AGENT_HARD)
		search_play(&turn, agent, &whim);
	else
		turn_play(&turn, agent == AGENT_EASY ? &tactics_easy : &tactics_normal, &whim);
	battle_free(&fogged);
	return turn.attacks;
}

int opponent_play(Battle *battle, Agent agent, uint64_t seed, Orders *log)
{
	return opponent_work(battle, agent, seed, log, NULL);
}

bool opponent_is_slow(const Battle *battle, Agent agent)
{
	enum { LARGE_MAP = 1000 };
	return agent == AGENT_EXPERT || (agent == AGENT_HARD && battle->map.count > LARGE_MAP);
}
