/* The bytes that a step sends in real play, where doors open, lights move and tips appear. */
#include <wchar.h>

#include "base/rng.h"
#include "base/str.h"
#include "games/iteration/rules/state.h"
#include "support/bench.h"

enum { RUN_SEEDS = 10, RUN_KEYS = 200, QUIET_MS = 120, RIPPLE_PAUSE_MS = 200 };
enum { FULL, LEAN, DETAILS };

/* The same keys go to two programs, one at each detail. */
typedef struct {
	Pty *ptys[DETAILS];
} Twins;

typedef struct {
	double *sizes[DETAILS];
	int counts[DETAILS];
} Steps;

static const char *const details[DETAILS] = {"full", "lean"};

static void report(const char *name, Steps *steps)
{
	static const int targets[DETAILS] = {1500, 120};
	for (int i = 0; i < DETAILS; i++) {
		int count = steps->counts[i];
		bench_at_most(keep(mem_format("%s, %s: median of %d", name, details[i], count)),
			      bench_quantile(steps->sizes[i], count, 0.5), targets[i], "bytes");
		bench_figure("  nine in ten are within",
			     bench_quantile(steps->sizes[i], count, 0.9), "bytes");
		free(steps->sizes[i]);
	}
}

/* Each detail has a home of its own. */
static Twins start(const char *arguments)
{
	Twins twins;
	for (int i = 0; i < DETAILS; i++) {
		run_shell("rm -rf %1$s/.local/state/parlor/saves; mkdir -p %1$s/.config/parlor; "
			  "echo 'detail = %1$s' >%1$s/.config/parlor/config.ini",
			  details[i]);
		twins.ptys[i] = pty_start(keep(mem_format(
			"env HOME=\"$PWD/%s\" parlor --theme default %s", details[i], arguments)));
		pty_expect(twins.ptys[i], " help");
	}
	return twins;
}

static void stop(Twins twins)
{
	for (int i = 0; i < DETAILS; i++)
		pty_stop(twins.ptys[i]);
}

/* Counts the key's frame in `steps`, if any; with `quiet`, all frames until a pause that long. */
static void press(Twins twins, char key, int quiet, Steps *steps)
{
	int before[DETAILS];
	for (int i = 0; i < DETAILS; i++) {
		before[i] = twins.ptys[i]->output_size;
		pty_send(twins.ptys[i], (char[]){key, '\0'});
		bench_burst(twins.ptys[i], 0);
	}
	while (quiet && pty_pump(twins.ptys[LEAN], 1) + pty_pump(twins.ptys[FULL], quiet))
		continue;
	for (int i = 0; steps && i < DETAILS; i++)
		PUSH(steps->sizes[i], steps->counts[i], twins.ptys[i]->output_size - before[i]);
}

enum { REWINDING, ALONE, WITH_ONE, WITH_MORE, KINDS };

static int kind_of_step(const LevelState *state)
{
	int selves = 0;
	for (int i = 0; i < state->world.count; i++)
		selves += state->world.bodies[i].square != NOWHERE;
	return state->inside ? REWINDING : clamp(selves, ALONE, WITH_MORE);
}

static void play_level(const char *name, const char *moves, Steps steps[KINDS])
{
	Source source;
	const char *path = keep(mem_format("%s/levels/levels/%s", getenv("PARLOR_DATA"), name));
	assert_true(source_read(&source, path, &(Diags){0}));
	Level *level = level_rules.load(&source, &(Params){0}, &(Diags){0});
	LevelState *state = level_rules.start(level, 0);
	Twins twins = start(path);
	/* The last move wins, and going into a machine or out of it is no step. */
	for (; moves[1]; moves++) {
		bool was_inside = state->inside;
		World before = level_state_world_at(state, state->time);
		const char *why;
		const char move[] = {*moves, 0};
		level_rules.apply(state, move, &why);
		World after = level_state_world_at(state, state->time);
		bool slides =
			memcmp(before.on, after.on, (size_t)level->first[DEVICE_DOOR + 1]) != 0;
		bool stepped = state->inside == was_inside;
		press(twins, "kjhlzx"[strcspn("udlrzx", move)],
		      stepped ? slides * QUIET_MS : RIPPLE_PAUSE_MS,
		      stepped ? &steps[kind_of_step(state)] : NULL);
		world_free(&before);
		world_free(&after);
	}
	stop(twins);
	level_rules.release(state);
	level_rules.unload(level);
	source_free(&source);
}

/* Every move of a solution to each of our levels. */
BENCH(steps_in_iteration)
{
	Steps steps[KINDS] = {0};
	char *lines = run_shell("cat \"$PARLOR_DATA/tests/samples/iteration/solutions.txt\"").out;
	for (char *line, *name, *moves; (line = strsep(&lines, "\n"));)
		if (str_split(line, ':', &name, &moves))
			play_level(name, moves, steps);
	report("alone", &steps[ALONE]);
	report("with a second self", &steps[WITH_ONE]);
	report("with more", &steps[WITH_MORE]);
	report("rewinding", &steps[REWINDING]);
}

static void press_all(const char *arguments, const char *keys, Steps *steps)
{
	Twins twins = start(arguments);
	for (; *keys; keys++)
		press(twins, *keys, QUIET_MS, steps);
	stop(twins);
}

/* A first turn on each map: choosing a cell, aiming and striking. */
BENCH(steps_in_influence)
{
	static const char *const maps[] = {"prairie", "bridges", "labyrinth", "continents",
					   "example"};
	Steps steps = {0};
	for (int i = 0; i < COUNT(maps); i++)
		press_all(keep(mem_format("influence %s --seed 1", maps[i])), "\r\rljhk\t\r\r\t",
			  &steps);
	report("a key", &steps);
}

BENCH(steps_in_cubes)
{
	static const char *const puzzles[] = {"long-way-round", "four-in-a-row", "chandelier",
					      "lighthouse"};
	Steps choices = {0};
	Steps strikes = {0};
	for (int i = 0; i < COUNT(puzzles); i++) {
		const char *arguments = keep(mem_format("cubes %s", puzzles[i]));
		press_all(arguments, "\t\t\t\t\t\t", &choices);
		press_all(arguments, "\r\r\r", &strikes);
	}
	report("choosing a cube", &choices);
	report("a strike, with its animation", &strikes);
}

/* Whether the square beside the player, who is under the cursor, shows floor or a door. */
static bool is_open(Pty *pty, Point way)
{
	VTermPos at;
	VTermScreenCell cell = {0};
	vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &at);
	at = (VTermPos){.row = at.row + way.y, .col = at.col + 2 * way.x};
	vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), at, &cell);
	return cell.chars[0] && wcschr(L"·•▒", (wchar_t)cell.chars[0]);
}

/* A walker who mostly goes straight on, and takes any door in the way. */
BENCH(steps_in_the_run)
{
	static const Point ways[] = {{-1, 0}, {0, 1}, {0, -1}, {1, 0}};
	Steps steps = {0};
	for (int seed = 1; seed <= RUN_SEEDS; seed++) {
		Rng rng = rng_stream((uint64_t)seed, 0);
		Twins twins = start(keep(mem_format("run --seed %d", seed)));
		press(twins, '\r', RIPPLE_PAUSE_MS, NULL);
		for (int i = 0, way = 0; i < RUN_KEYS; i++) {
			bool open = is_open(twins.ptys[LEAN], ways[way]);
			if (open)
				press(twins, "hjkl"[way], 0, &steps);
			if (!open || !rng_below(&rng, 4))
				way = (int)rng_below(&rng, COUNT(ways));
		}
		stop(twins);
	}
	report("a step", &steps);
}
