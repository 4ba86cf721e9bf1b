#include "games/influence/solver/opponent.h"

#include "games/influence/solver/tactics.h"

/* The dice use only streams from 2^32 up. */
enum { WHIM_STREAM = 1 };

/* Picks one of a set of links, each as likely as any other. */
static HexLink any_link(unsigned links, Rng *whim)
{
	HexLink choices[LINKS] = {0};
	int count = 0;
	for (; links; links &= links - 1)
		choices[count++] = link_first(links);
	return choices[rng_below(whim, count)];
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
	if (turn->seen->phase == PHASE_ATTACK)
		attack_at_random(turn, cells, whim);
	grow_at_random(turn, cells, whim);
	free(cells);
}

/* It attacks with sense, but lets its points fall on its lowest cells, wherever they are. */
static void play_easy(Turn *turn, Rng *whim)
{
	if (turn->seen->phase == PHASE_ATTACK)
		tactics_attack(turn, &tactics_sound, whim);
	/* With the supply twist, points left behind the front would only be called up again. */
	static const Tactics front = {{[TO_VALUE] = -8, [TO_SPREAD] = -8, [TO_BACK_UP] = -200}};
	if (turn->seen->phase == PHASE_GROW &&
	    lineup_has_twist(turn->seen->lineup, turn->seen->team, TWIST_SUPPLY))
		tactics_grow(turn, &front, whim);
	turn_finish(turn, whim);
}

int opponent_work(Battle *battle, Agent agent, uint64_t seed, Orders *log, const Work *work)
{
	static void (*const players[])(Turn *, Rng *) = {[AGENT_RANDOM] = play_random,
							 [AGENT_EASY] = play_easy,
							 [AGENT_NORMAL] = tactics_play,
							 [AGENT_HARD] = search_play_hard,
							 [AGENT_EXPERT] = search_play_expert};
	Rng whims = rng_stream(seed, WHIM_STREAM);
	Rng whim = rng_stream(rng_next(&whims),
			      (uint64_t)battle->round * (MOST_TEAMS + 1) + (uint64_t)battle->team);
	Turn turn;
	turn_begin(&turn, battle, seed, log);
	turn.work = work;
	players[agent](&turn, &whim);
	turn_end(&turn);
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
