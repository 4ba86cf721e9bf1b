/* The solver at three sizes, an atlas at its limit, and a frame of the picture. */
#include "base/rng.h"
#include "games/cubes/format/format.h"
#include "games/cubes/rules/puzzle.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/solver/solver.h"
#include "support/bench.h"
#include "support/driver.h"

enum { ATLAS_PUZZLES = 100000, KINDS = 64, MAP_SIZE = 20000, FRAMES = 200 };

/* The slowest of some scrambled puzzles of both types: rows, or with that many random links. */
static double slowest(int count, int links, int puzzles, bool *proved)
{
	Rng rng = {(uint64_t)count};
	double worst = 0;
	for (int i = 0; i < puzzles; i++) {
		Puzzle puzzle = puzzle_blank(i % 2 ? TYPE_LIGHT : TYPE_SPIN, count);
		wiring_apply(&puzzle, links ? WIRING_ALONE : WIRING_ROW);
		for (int link = 0; link < count * links; link++)
			wiring_link(&puzzle, link % count, rng_below(&rng, count));
		wiring_scramble(&puzzle, &rng);
		double start = bench_cpu();
		Answer answer = cube_solver_once(&puzzle);
		worst = fmax(worst, bench_cpu() - start);
		assert_true(answer.solvable);
		*proved = *proved && answer.shortest;
		puzzle_free(&puzzle);
	}
	return worst;
}

static double slowest_of_all(int count, int puzzles, bool *proved)
{
	const int links[] = {0, 1, 3, count / 2};
	double worst = 0;
	for (int i = 0; i < COUNT(links); i++)
		worst = fmax(worst, slowest(count, links[i], puzzles, proved));
	return worst;
}

BENCH(cubes_solver)
{
	bool proved = true;
	double small = slowest_of_all(10, 100, &proved);
	assert_true(proved);
	bench_at_most("10 cubes, proved shortest, slowest of 400", small, 1, "ms");
	bench_at_most("256 cubes, slowest of 40", slowest_of_all(256, 10, &proved), 50, "ms");
	bench_at_most("1,024 cubes, slowest of 8", slowest_of_all(MOST_CUBES, 2, &proved), 2000,
		      "ms");
	bench_at_most("1,024 cubes, memory", bench_peak_mb(), 50, "MB");
}

static void write_atlas(const char *path)
{
	Rng rng = {1};
	Puzzle kinds[KINDS];
	FILE *out = fopen(path, "w");
	assert_non_null(out);
	for (int i = 0; i < KINDS; i++)
		kinds[i] = puzzle_generate((uint64_t)i, (Difficulty)(i % 2));
	for (int i = 0; i < ATLAS_PUZZLES; i++) {
		Puzzle *puzzle = &kinds[i % KINDS];
		puzzle->on_map = true;
		puzzle->x = rng_below(&rng, MAP_SIZE);
		puzzle->y = rng_below(&rng, MAP_SIZE);
		mem_replace(&puzzle->id, mem_format("p%d", i));
		mem_replace(&puzzle->island, mem_format("isle %d", (int)puzzle->x * 6 / MAP_SIZE));
		char *text = puzzle_write(puzzle, "  ");
		fprintf(out, "%c\n  %s", i ? ',' : '[', text);
		free(text);
	}
	fputs("\n]\n", out);
	fclose(out);
	for (int i = 0; i < KINDS; i++)
		puzzle_free(&kinds[i]);
}

static double time_key(Driver *driver, int code)
{
	double start = bench_cpu();
	driver_press(driver, (Key){.code = code});
	return bench_cpu() - start;
}

BENCH(cubes_atlas)
{
	write_atlas("big.json");
	double start = bench_cpu();
	Driver *driver = driver_start("big.json");
	bench_at_most("an atlas of 100,000 puzzles, to its first frame", bench_cpu() - start, 1000,
		      "ms");
	double worst = 0;
	for (const char *key = "lljk++LJ--=itii/grid 77"; *key; key++)
		worst = fmax(worst, time_key(driver, *key));
	bench_figure("its slowest key: moves, zooms, filters and a search", worst, "ms");
	driver_stop(driver);
}

BENCH(cubes_frame)
{
	Driver *driver = driver_start("cubes halo");
	double samples[FRAMES];
	for (int i = 0; i < FRAMES; i++)
		samples[i] = time_key(driver, i % 2 ? K_TAB : K_ENTER);
	bench_at_most("a key and its frame, 8 cubes", bench_quantile(samples, FRAMES, 0.5), 1,
		      "ms");
	driver_stop(driver);
}

BENCH(cubes_generator)
{
	double worst = 0;
	for (int i = 0; i < 50 * RUNGS; i++) {
		double start = bench_cpu();
		Puzzle puzzle = puzzle_generate_rung((uint64_t)i / RUNGS, 1 + i % RUNGS);
		worst = fmax(worst, bench_cpu() - start);
		puzzle_free(&puzzle);
	}
	bench_at_most("a new puzzle, slowest of 50 for each rung", worst, 200, "ms");
}
