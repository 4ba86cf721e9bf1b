/* The editors on the largest boards, with vim's keys. Each figure includes drawing the frame. */
#include "base/rng.h"
#include "engine/editor/vim/memory.h"
#include "support/bench.h"
#include "support/driver.h"

enum { SIDE = 255, KEY_MS = 16, BULK_MS = 200, REPEATS = 5 };

/* The processor time of the slowest of the keys. */
static double slowest_key(Driver *driver, const char *text)
{
	Keys keys = keys_parse(text, true);
	double slowest = 0;
	for (int i = 0; i < keys.count; i++) {
		double start = bench_cpu();
		driver_press(driver, (Key){.code = keys.codes[i]});
		slowest = MAX(slowest, bench_cpu() - start);
	}
	free(keys.codes);
	return slowest;
}

static double median_slowest(Driver *driver, const char *keys)
{
	double samples[REPEATS];
	for (int i = 0; i < REPEATS; i++)
		samples[i] = slowest_key(driver, keys);
	return bench_quantile(samples, REPEATS, 0.5);
}

/* Tiles are mostly `common`, and there is no `rare` one until it is typed. */
static void measure(const char *file, char common, char rare, const char *own_key)
{
	Driver *driver = driver_start(keep(mem_format("edit --vim %s", file)));
	driver_resize(driver, (Point){200, 60});
	const char *keys[][2] = {
		{"moving", "ggjl$G0wbe<C-u><C-d>zz100G*n"},
		{"a search that fails", keep(mem_format("/%c<CR>n", rare))},
		{"r, x, undo and redo", keep(mem_format("9G9|r%cxu<C-r>uu", rare))},
		{"dd, p and undo", "5Gddpuu"},
		{"the whole board: y, r and undo", keep(mem_format("ggVGyggVGr%cu", rare))},
		{"a room or region", "9G9|yirdicu"},
		{"one of the editor's own keys", keep(mem_format("\\%su", own_key))},
	};
	for (int i = 0; i < COUNT(keys); i++)
		bench_at_most(keys[i][0], median_slowest(driver, keys[i][1]), KEY_MS, "ms");
	bench_at_most(":%s on most tiles",
		      median_slowest(driver, keep(mem_format(":%%s/[%c]/%c/g<CR>u", common, rare))),
		      BULK_MS, "ms");
	slowest_key(driver, keep(mem_format("gg0qar%c/[%c]<CR>qqbddjPkqqc\\%s/[%c]<CR>q", rare,
					    common, own_key, common)));
	bench_at_most("a macro of r and a search, 1,000 times", median_slowest(driver, "gg1000@au"),
		      BULK_MS, "ms");
	bench_at_most("one that moves rows", median_slowest(driver, "9G1000@bu"), BULK_MS, "ms");
	bench_at_most("one with a key of the editor's own", median_slowest(driver, "gg1000@cu"),
		      BULK_MS, "ms");
	assert_lacks(driver_text(driver), "Nothing to undo");
	driver_stop(driver);
}

BENCH(editor_largest_level)
{
	Rng rng = {1};
	FILE *out = fopen("large.txt", "w");
	assert_non_null(out);
	fprintf(out, "%d\n%d\n", SIDE, SIDE);
	for (int i = 0; i < SIDE * SIDE; i++)
		fprintf(out, "%c%s",
			!i                                      ? 'P'
			: i > 9 * SIDE && rng_percent(&rng, 15) ? "##d_"[i % 4]
								: '.',
			(i + 1) % SIDE ? "" : "\n");
	for (int i = 1; i <= 500; i++)
		fprintf(out, "Link: Plate#%d => Door#%d\n", i, i);
	fclose(out);
	measure("large.txt", '.', 'Y', "W");

	/* Under another name, so that the draft of the edits above is not offered back. */
	assert_int_equal(rename("large.txt", "devices.txt"), 0);
	Driver *driver = driver_start("edit --vim devices.txt");
	driver_resize(driver, (Point){200, 60});
	slowest_key(driver, "gg0lqc\\_/[.]<CR>q");
	assert_contains(driver_text(driver), "[+]");
	bench_at_most("one that places a device", median_slowest(driver, "gg0l1000@cu"), BULK_MS,
		      "ms");
	driver_stop(driver);
}

BENCH(editor_largest_map)
{
	Rng rng = {1};
	FILE *out = fopen("large.csv", "w");
	assert_non_null(out);
	fprintf(out, "%d,%d,2\n", SIDE, SIDE);
	for (int y = 0; y < SIDE; y++) {
		for (int x = 0; x < SIDE - y % 2; x++)
			fprintf(out, "%s%s", x ? "," : "",
				x == y && x < 2         ? (x ? "5:1" : "5:2")
				: rng_percent(&rng, 15) ? "3"
							: "0");
		fputc('\n', out);
	}
	fclose(out);
	measure("large.csv", '0', '7', "u");
}
