#include "games/morpheus/format/format.h"
#include "games/morpheus/solver/solver.h"
#include "support/bench.h"

enum { RUNS = 50000, EVENTS = 10000 };

static void time_playtest(const char *file, const char *what)
{
	Source source = text_source(file, read_text(project_path(file)));
	Dream *dream = dream_read(&source, &(Diags){0});
	double start = bench_cpu();
	Playtest playtest = playtest_run(dream, false, 1, RUNS, &(Work){0});
	bench_at_least(what, RUNS * 1000.0 / (bench_cpu() - start), 100000, "runs/s");
	playtest_free(&playtest);
	dream_free(dream);
}

BENCH(morpheus_playtest)
{
	time_playtest("cartridges/the-forty-second-lamp.dream", "playtest of the long cartridge");
	time_playtest("cartridges/wet-floor.dream", "playtest of the cartridge with most fights");
}

static double time_loading(int events)
{
	Source source = {.name = mem_string("many.dream")};
	FILE *out = mem_stream(&source.bytes, &source.size);
	for (int i = 0; i < events; i++)
		fprintf(out,
			"[EVENTS]\n@room%d :\nTEXT : A room much like the last, with a door.\n"
			"ATTACK : It gives.\nRUN : You run.\nIGNORE : You wait.\nTALK : It "
			"listens.\n"
			"RUN_CONSEQUENCE : -1 hp, runevent room%d\n[ORDER]\n%d : room%d\n",
			i, (i + 1) % events, i, i);
	fclose(out);
	double start = bench_cpu();
	Dream *dream = dream_read(&source, &(Diags){0});
	double taken = bench_cpu() - start;
	assert_non_null(dream);
	dream_free(dream);
	source_free(&source);
	return taken;
}

BENCH(morpheus_load)
{
	double usual = time_loading(EVENTS);
	bench_at_most("load a dream of 10,000 events", usual, 50, "ms");
	bench_figure("load ten times as many", time_loading(10 * EVENTS) / usual, "times as long");
}
