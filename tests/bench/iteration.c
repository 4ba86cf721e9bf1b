#include "games/iteration/format/format.h"
#include "games/iteration/format/outline.h"
#include "games/iteration/solver/generator.h"
#include "games/iteration/solver/solver.h"
#include "support/bench.h"
#include "support/driver.h"

enum { SELVES = 50, LIFE = 200, KEYS = 100, SEEDS = 40 };

static void solve_one(const char *path)
{
	Diags diags = {0};
	Source source;
	Level *level = source_read(&source, path, &diags) ? level_read(&source, &diags) : NULL;
	assert_non_null(level);
	LevelState start = level_state_start(level);
	double began = bench_cpu();
	Solution solution = level_solve(&start, SOLVE_THOROUGHLY, &(Work){0});
	const char *name = path_base(path);
	bench_at_most(keep(mem_format("solve %s", name)), (bench_cpu() - began) / 1000, 5, "s");
	bench_at_most("  peak memory so far", bench_peak_mb(), 500, "MB");
	bench_at_least("  solution", solution.moves ? (double)strlen(solution.moves) : 0, 1,
		       "moves");
	free(solution.moves);
	level_state_free(&start);
	level_free(level);
	source_free(&source);
	diags_free(&diags);
}

BENCH(iteration_solver)
{
	const char *campaign = getenv("CAMPAIGN");
	char *file = outline_find(campaign && *campaign ? campaign : project_path("levels"));
	Outline outline;
	assert_non_null(file);
	assert_true(outline_load(&outline, &(Home){0}, keep(file), &(Diags){0}));
	for (int i = 0; i < outline.count; i++)
		if (outline.chapters[i].kind == CHAPTER_LEVEL)
			solve_one(keep(path_join(outline.folder, outline.chapters[i].name)));
	outline_free(&outline);
}

static void generate_many(LevelOrder order, const char *name, int most_moves, int most_ms)
{
	double lengths[SEEDS], times[SEEDS];
	for (int seed = 0; seed < SEEDS; seed++) {
		char *moves;
		double began = bench_cpu();
		level_free(level_generate((uint64_t)seed, order, &(Work){0}, &moves));
		times[seed] = bench_cpu() - began;
		lengths[seed] = (double)strlen(moves);
		free(moves);
	}
	bench_at_most(keep(mem_format("%s level, median par of %d", name, SEEDS)),
		      bench_quantile(lengths, SEEDS, 0.5), most_moves, "moves");
	bench_at_most("  median time to make", bench_quantile(times, SEEDS, 0.5), most_ms, "ms");
	bench_at_most("  slowest", bench_quantile(times, SEEDS, 1), most_ms, "ms");
}

BENCH(iteration_generator_full)
{
	generate_many((LevelOrder){.difficulty = DIFFICULTY_EASY}, "easy", 30, 2000);
	generate_many((LevelOrder){.difficulty = DIFFICULTY_NORMAL}, "normal", 60, 2000);
	generate_many((LevelOrder){.difficulty = DIFFICULTY_HARD}, "hard", 90, 2000);
}

BENCH(iteration_generator_small)
{
	generate_many((LevelOrder){DIFFICULTY_EASY, true, 0}, "small easy", 30, 200);
	generate_many((LevelOrder){DIFFICULTY_NORMAL, true, 0}, "small normal", 60, 200);
	generate_many((LevelOrder){DIFFICULTY_HARD, true, 0}, "small hard", 90, 200);
}

/* As many as the longest run makes, the later half of them deep. */
BENCH(iteration_vaults)
{
	enum { VAULTS = 16 };
	double times[SEEDS];
	for (int seed = 0; seed < SEEDS; seed++) {
		double began = bench_cpu();
		for (int serial = 0; serial < VAULTS; serial++) {
			char *moves;
			unsigned ideas =
				ideas_for_vault((uint64_t)seed, serial, serial >= VAULTS / 2);
			level_free(level_generate_vault((uint64_t)(seed * VAULTS + serial), ideas,
							&moves));
			free(moves);
		}
		times[seed] = bench_cpu() - began;
	}
	bench_at_most("16 vaults of a run, median time to make", bench_quantile(times, SEEDS, 0.5),
		      200, "ms");
	bench_at_most("  slowest", bench_quantile(times, SEEDS, 1), 400, "ms");
}

static void press(Driver *driver, int code, int times)
{
	for (int i = 0; i < times; i++)
		driver_press(driver, (Key){.code = code});
}

/* Each self is made by the one before, so all of them are on the map at once. */
BENCH(iteration_crowd)
{
	FILE *out = fopen("crowd.txt", "w");
	assert_non_null(out);
	fprintf(out, "%d\n%d\n", LEVEL_MOST_SIDE, LEVEL_MOST_SIDE);
	for (int y = 0; y < LEVEL_MOST_SIDE; y++)
		for (int x = 0; x <= LEVEL_MOST_SIDE; x++)
			fputc(x == LEVEL_MOST_SIDE ? '\n'
			      : y                  ? "..#.d._l"[(x + y) % 8]
			      : x                  ? 'Y'
						   : 'P',
			      out);
	fputs("Timelimit: 9999\n", out);
	fclose(out);
	Driver *driver = driver_start("crowd.txt");
	for (int i = 1; i < SELVES; i++) {
		press(driver, i % 2 ? 'l' : 'x', 2);
		press(driver, 'x', LIFE - i - 2);
		press(driver, 'z', LIFE - i);
		press(driver, 'x', 1);
	}
	assert_contains(driver_text(driver), "You are X2");
	double times[KEYS];
	for (int i = 0; i < KEYS; i++) {
		double began = bench_cpu();
		press(driver, "lhlu"[i % 4], 1);
		times[i] = bench_cpu() - began;
	}
	bench_at_most("slowest key, 256x256 with 50 selves", bench_quantile(times, KEYS, 1), 16,
		      "ms");
	driver_stop(driver);
}
