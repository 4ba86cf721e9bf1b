/* What strikes cost, under the twists that make some free or pay them back. */
#include "games/cubes/rules/puzzle.h"

static bool is_flurry(const StrikeTally *tally, const Puzzle *puzzle, int cube)
{
	return puzzle_has_twist(puzzle, TWIST_FLURRY) && tally->latest == cube + 1;
}

static bool comes_round(const StrikeTally *tally, const Puzzle *puzzle, int cube, int hits)
{
	return puzzle_has_twist(puzzle, TWIST_REWIND) &&
	       tally->turns[cube] + hits >= puzzle_steps(puzzle);
}

int tally_price(const StrikeTally *tally, const Puzzle *puzzle, int cube)
{
	return comes_round(tally, puzzle, cube, 1) ? -tally->paid[cube]
						   : !is_flurry(tally, puzzle, cube);
}

int tally_strike(StrikeTally *tally, const Puzzle *puzzle, int cube)
{
	int price = tally_price(tally, puzzle, cube);
	/* A full circle ends a flurry, or else every cube could be struck for nothing. */
	tally->latest = comes_round(tally, puzzle, cube, 1) ? 0 : cube + 1;
	if (puzzle_has_twist(puzzle, TWIST_REWIND)) {
		tally->turns[cube] = (uint8_t)((tally->turns[cube] + 1) % puzzle_steps(puzzle));
		tally->paid[cube] = (uint8_t)(tally->paid[cube] + price);
	}
	return price;
}

/* How early to strike a cube: 0 if it is free, and then the sooner it pays back, the lower. */
static int place_of(const StrikeTally *tally, const Puzzle *puzzle, int cube, int hits)
{
	if (is_flurry(tally, puzzle, cube))
		return 0;
	return puzzle_steps(puzzle) -
	       (comes_round(tally, puzzle, cube, hits) ? tally->turns[cube] : 0);
}

int tally_order(const StrikeTally *tally, const Puzzle *puzzle, const Pose *hits, int *order)
{
	int count = 0;
	for (int place = 0; place <= puzzle_steps(puzzle); place++)
		for (int cube = 0; cube < puzzle->count; cube++)
			if (hits->of[cube] &&
			    place_of(tally, puzzle, cube, hits->of[cube]) == place)
				order[count++] = cube;
	return count;
}

int tally_cost(StrikeTally tally, const Puzzle *puzzle, const Pose *hits, int *needed)
{
	int order[MOST_CUBES];
	int count = tally_order(&tally, puzzle, hits, order);
	int cost = *needed = 0;
	for (int i = 0; i < count; i++) {
		for (int hit = 0; hit < hits->of[order[i]]; hit++) {
			cost += tally_strike(&tally, puzzle, order[i]);
			*needed = cost > *needed ? cost : *needed;
		}
	}
	return cost;
}
