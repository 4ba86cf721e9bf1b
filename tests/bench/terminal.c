/* The real program on a pty: its start, its keys, its rest and its size, beside other games'. */
#include <unistd.h>

#include "support/bench.h"
#include "support/sample.h"

enum { STARTS = 51, KEYS = 200, IDLE_MS = 2000 };

/* The time of sh, which starts every command here, is in every figure alike. */
static double first_frame(const char *command, const char *way_out)
{
	Pty *pty = pty_start(command);
	double ms = bench_burst(pty, bench_now()).ms;
	if (way_out) {
		pty_send(pty, way_out);
		pty_finish(pty);
	}
	pty_hang_up(pty);
	pty_pump(pty, 20);
	pty_stop(pty);
	return ms;
}

static double status_field(const Pty *pty, const char *name)
{
	Ran ran = run_shell("awk '/^%s/ { sum += $2 } END { print sum }' /proc/%d/task/*/status",
			    name, pty->pid);
	return strtod(ran.out, NULL);
}

static const char *label(const char *name, const char *what)
{
	return keep(mem_format("%s: %s", name, what));
}

static void measure_keys(Pty *pty, const Sample *sample, bool ours)
{
	double times[KEYS];
	double sizes[KEYS];
	int count = 0;
	for (int i = 0; i < (ours ? KEYS : KEYS / 10); i++) {
		double since = bench_now();
		pty_send(pty, sample->steps[i % 2]);
		Burst burst = bench_burst(pty, since);
		times[count] = burst.ms;
		sizes[count] = burst.bytes;
		count += burst.bytes > 0; /* in NetHack, a step into a wall shows nothing */
		while (pty_pump(pty, 2))
			continue;
	}
	assert_true(count == KEYS || !ours);
	if (!count)
		return;
	double ms = bench_quantile(times, count, 0.5);
	double bytes = bench_quantile(sizes, count, 0.5);
	const char *what = keep(mem_format("key to frame at %dx%d", pty->size.x, pty->size.y));
	if (ours)
		bench_at_most(label(sample->name, what), ms, pty->size.x > 80 ? 5 : 2, "ms");
	else
		bench_figure(label(sample->name, what), ms, "ms");
	bench_figure("  a step", bytes, "bytes");
}

static void measure_rest(Pty *pty, const char *name)
{
	bench_settle(pty);
	double switches = status_field(pty, "voluntary_ctxt");
	pty_pump(pty, IDLE_MS);
	bench_at_most(label(name, "wake-ups in 2 idle seconds"),
		      status_field(pty, "voluntary_ctxt") - switches, 0, "");
	bench_at_most(label(name, "resident memory"), status_field(pty, "VmRSS") / 1024, 5, "MB");
}

static bool is_installed(const Sample *other)
{
	return run_shell("command -v %s", other->arguments).status == 0;
}

static void measure_other(const Sample *other)
{
	if (!is_installed(other))
		return;
	Pty *pty = pty_start(other->arguments);
	for (const char *key = other->opening; bench_settle(pty), *key; key++)
		pty_send(pty, (char[]){*key, '\0'});
	measure_keys(pty, other, false);
	bench_figure(label(other->name, "resident memory"), status_field(pty, "VmRSS") / 1024,
		     "MB");
	pty_send(pty, other->change);
	bench_settle(pty);
	pty_stop(pty);
}

/* For these, `change` is the way out. */
static const Sample nethack = {"NetHack", "/usr/games/nethack-console", "bench\ryy   ",
			       "#quit\ryq  ", .steps = {"h", "l"}};
static const Sample mines = {"nbsdgames mines", "/usr/games/nbmines", "", "q", .steps = {"l", "h"}};

typedef struct {
	const char *name, *command, *way_out;
	double most; /* its target, as a multiple of NetHack's time; or 0 */
	double times[STARTS];
} Starter;

/* The programs take turns, since a machine's speed drifts by more than they differ. */
BENCH(terminal_start)
{
	Starter *starters = NEW_ARRAY(Starter, sample_count + 5);
	int count = 0;
	if (is_installed(&nethack)) {
		/* The first goes straight to the dungeon, and is the one to beat. */
		starters[count++] = (Starter){
			.name = nethack.name,
			keep(mem_format("%s -u bench-val-hum-fem-law", nethack.arguments)),
			"\033\033\033#quit\ryq   "};
		starters[count++] =
			(Starter){.name = "NetHack, asking for a name", nethack.arguments};
	}
	if (is_installed(&mines))
		starters[count++] = (Starter){.name = mines.name, mines.arguments};
	starters[count++] = (Starter){.name = "menu", "parlor", .most = 1.1};
	starters[count++] = (Starter){.name = "a new run", "parlor run", .most = 1.5};
	for (const Sample *sample = samples; sample < samples + sample_count; sample++)
		starters[count++] = (Starter){.name = sample->name,
					      keep(mem_format("parlor %s", sample->arguments))};
	for (int i = 0; i < STARTS * count; i++)
		starters[i % count].times[i / count] =
			first_frame(starters[i % count].command, starters[i % count].way_out);

	double target = bench_quantile(starters->times, STARTS, 0.5);
	for (int i = 0; i < count; i++) {
		const char *what = label(starters[i].name, "first frame");
		double ms = bench_quantile(starters[i].times, STARTS, 0.5);
		if (starters[i].most > 0 && starters->name == nethack.name)
			bench_at_most(what, ms, starters[i].most * target, "ms");
		else
			bench_figure(what, ms, "ms");
	}
	free(starters);
}

BENCH(terminal)
{
	measure_other(&nethack);
	measure_other(&mines);
	for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
		Pty *pty = sample_start(sample, "");
		pty_send(pty, sample->opening);
		bench_settle(pty);
		measure_keys(pty, sample, true);
		measure_rest(pty, sample->name);
		pty_resize(pty, (Point){200, 60});
		bench_settle(pty);
		measure_keys(pty, sample, true);
		pty_stop(pty);
	}

	double times[STARTS];
	Pty *pty = pty_start("parlor");
	pty_expect(pty, "? help");
	for (int i = 0; i < STARTS; i++) {
		pty_send(pty, "r");
		pty_expect(pty, "Records");
		double since = bench_now();
		pty_send(pty, "\033");
		pty_expect_no(pty, "Records");
		times[i] = bench_now() - since;
	}
	bench_at_most("a lone Esc noticed", bench_quantile(times, STARTS, 0.5), 60, "ms");
	pty_stop(pty);
}
