/*
 * A puzzle is a shape whose neighbours move each other, with a few quirks worked in. It starts
 * solved and is scrambled by strikes, so it can be solved; and the solver then says whether the
 * way back is as long as the difficulty asks. If it is not, the next candidate is drawn.
 * Positions are whole tenths, so that no machine's rounding shows in the file.
 */
#include "games/cubes/solver/generator.h"

#include <inttypes.h>

#include "base/rng.h"
#include "games/cubes/rules/wiring.h"
#include "games/cubes/solver/solver.h"

typedef enum { SHAPE_ROW, SHAPE_RING, SHAPE_GRID } Shape;

typedef struct {
	const char *name;
	int least_cubes, most_cubes, least_par, most_par;
	int quirks; /* at most */
	Shape last_shape;
} Recipe;

static const Recipe recipes[] = {
	[DIFFICULTY_EASY] = {"easy", 3, 4, 2, 4, 0, SHAPE_RING},
	[DIFFICULTY_NORMAL] = {"normal", 5, 6, 5, 8, 1, SHAPE_GRID},
	[DIFFICULTY_HARD] = {"hard", 7, 9, 9, 16, 3, SHAPE_GRID},
};

enum { TENTHS = 10, SPACING = 22, FORCED_PERCENT = 25, LONGEST_ROW = 7 };

/* Hundredths of the sine, at each 24th of a turn, up to a quarter. */
static int sine(int step)
{
	static const int quarter[] = {0, 26, 50, 71, 87, 97, 100};
	int at = modulo(step, 12);
	return quarter[at <= 6 ? at : 12 - at] * (modulo(step, 24) < 12 ? 1 : -1);
}

/* A SPIN puzzle stands on the floor, and a LIGHT one, seen from straight ahead, on the wall. */
static void place(Puzzle *puzzle, int cube, int across, int along)
{
	double x = (double)across / TENTHS;
	double away = (double)along / TENTHS;
	puzzle->cubes[cube].position =
		puzzle->type == TYPE_SPIN ? (Vec){x, 0, -away} : (Vec){x, away, 0};
}

static void lay_row(Puzzle *puzzle)
{
	wiring_apply(puzzle, WIRING_ROW);
	for (int i = 0; i < puzzle->count; i++) {
		int offset = 2 * i - (puzzle->count - 1);
		place(puzzle, i, offset * SPACING / 2, 6 - offset * offset / 2);
	}
}

static void lay_ring(Puzzle *puzzle)
{
	int radius = 22 + 3 * puzzle->count;
	wiring_apply(puzzle, WIRING_RING);
	for (int i = 0; i < puzzle->count; i++) {
		int step = (24 * i + 12 + puzzle->count / 2) / puzzle->count;
		place(puzzle, i, radius * sine(step) / 100, radius * sine(step + 6) / 170);
	}
}

static void lay_grid(Puzzle *puzzle, int columns)
{
	int rows = puzzle->count / columns;
	for (int i = 0; i < puzzle->count; i++) {
		place(puzzle, i, (2 * (i % columns) - (columns - 1)) * SPACING * 3 / 4,
		      (rows - 1 - 2 * (i / columns)) * SPACING * 6 / 10);
		if (i % columns) {
			wiring_link(puzzle, i, i - 1);
			wiring_link(puzzle, i - 1, i);
		}
		if (i >= columns) {
			wiring_link(puzzle, i, i - columns);
			wiring_link(puzzle, i - columns, i);
		}
	}
}

static const char *lay_out(Puzzle *puzzle, Shape shape)
{
	int count = puzzle->count;
	int columns = count % 3 == 0 ? 3 : count % 2 == 0 ? count / 2 : 0;
	puzzle->placed = true;
	puzzle->camera = (Vec){0, 7, 8};
	puzzle->ortho = 8;
	if (shape == SHAPE_GRID && columns) {
		lay_grid(puzzle, columns);
		return "grid";
	}
	if (count > LONGEST_ROW || (shape != SHAPE_ROW && count > 3)) {
		lay_ring(puzzle);
		return "ring";
	}
	lay_row(puzzle);
	puzzle->camera = (Vec){0, 4, 7};
	return "row";
}

/* A cube that can't be struck, a link that runs one way, or one that reaches afar. */
static void add_quirk(Puzzle *puzzle, Rng *rng)
{
	int cube = rng_below(rng, puzzle->count);
	int other = (cube + rng_between(rng, 1, puzzle->count - 1)) % puzzle->count;
	if (rng_below(rng, 3) == 0)
		puzzle->cubes[cube].link_count = 0;
	else
		wiring_toggle(puzzle, cube, other);
}

static Puzzle draw_candidate(const Recipe *recipe, PuzzleType type, Rng *rng)
{
	Puzzle puzzle =
		puzzle_blank(type, rng_between(rng, recipe->least_cubes, recipe->most_cubes));
	const char *shape = lay_out(&puzzle, (Shape)rng_between(rng, 0, (int)recipe->last_shape));
	int quirks = rng_between(rng, recipe->quirks / 2, recipe->quirks);
	for (int i = 0; i < quirks; i++)
		add_quirk(&puzzle, rng);
	puzzle.face = rng_below(rng, COMPASS_POINTS);
	puzzle.forced = recipe->quirks && rng_percent(rng, FORCED_PERCENT);
	for (int i = 0; i < puzzle.count && puzzle.forced; i++)
		puzzle.target.of[i] = (uint8_t)(type == TYPE_LIGHT ? LAMPS - 1 : i % 2 * 2);
	wiring_scramble(&puzzle, rng);
	puzzle.description =
		mem_format("A %s of %d cubes, in which a strike moves the neighbours too%s.", shape,
			   puzzle.count, quirks ? ", as a rule" : "");
	return puzzle;
}

Puzzle puzzle_generate(uint64_t seed, Difficulty difficulty)
{
	const Recipe *recipe = &recipes[difficulty];
	Rng rng = rng_stream(seed, difficulty);
	PuzzleType type = rng_percent(&rng, 50) ? TYPE_SPIN : TYPE_LIGHT;
	for (;;) {
		Puzzle puzzle = draw_candidate(recipe, type, &rng);
		Answer answer = cube_solver_once(&puzzle);
		if (answer.shortest && answer.strikes >= recipe->least_par &&
		    answer.strikes <= recipe->most_par) {
			puzzle.par = answer.strikes;
			puzzle.id = mem_format("%s-%" PRIu64, recipe->name, seed);
			return puzzle;
		}
		puzzle_free(&puzzle);
	}
}
