/* Finding the par of the daily map, which the hints must play out. */
#include "engine/play/daily.h"
#include "shell/games.h"
#include "support/bench.h"
#include "support/test.h"

enum { FIRST_DAY = 20812, DAYS = 8 };

BENCH(daily_map)
{
	double samples[DAYS];
	int with_par = 0;
	for (int i = 0; i < DAYS; i++) {
		Journal daily;
		double start = bench_cpu();
		assert_true(daily_load(&(Home){.host = "host"}, game_find("influence"),
				       FIRST_DAY + i, &(Work){0}, &daily, &(Diags){0}));
		samples[i] = bench_cpu() - start;
		with_par += daily_par(&daily) > 0;
		journal_free(&daily);
	}
	bench_figure("the daily map and its par, median of 8 days",
		     bench_quantile(samples, DAYS, 0.5), "ms");
	bench_figure("days on which the hints won, and so gave a par", with_par, "");
}
