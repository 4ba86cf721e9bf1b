/* The bytes that a step sends in real play, where doors open, lights move and tips appear. */
#include <wchar.h>

#include "base/rng.h"
#include "base/str.h"
#include "games/iteration/rules/state.h"
#include "support/bench.h"

enum { RUN_SEEDS = 10, RUN_KEYS = 200, TARGET = 100, RIPPLE_PAUSE_MS = 200 };

typedef struct {
	double *sizes;
	int count;
} Steps;

static void report(const char *name, Steps *steps)
{
	bench_at_most(keep(mem_format("%s: median of %d", name, steps->count)),
		      bench_quantile(steps->sizes, steps->count, 0.5), TARGET, "bytes");
	bench_figure("  nine in ten are within", bench_quantile(steps->sizes, steps->count, 0.9),
		     "bytes");
	free(steps->sizes);
}

static Pty *start(const char *arguments)
{
	Pty *pty = pty_start(keep(mem_format("parlor --theme default %s", arguments)));
	pty_expect(pty, " help");
	return pty;
}

static int press(Pty *pty, char key)
{
	pty_send(pty, (char[]){key, '\0'});
	return bench_burst(pty, 0).bytes;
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
	Pty *pty = start(path);
	/* The last move wins, and going into a machine or out of it is no step. */
	for (; moves[1]; moves++) {
		bool was_inside = state->inside;
		const char *why;
		const char move[] = {*moves, 0};
		level_rules.apply(state, move, &why);
		int size = press(pty, "kjhlzx"[strcspn("udlrzx", move)]);
		Steps *kind = &steps[kind_of_step(state)];
		if (state->inside == was_inside)
			PUSH(kind->sizes, kind->count, size);
		while (state->inside != was_inside && pty_pump(pty, RIPPLE_PAUSE_MS))
			continue;
	}
	pty_stop(pty);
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
		Pty *pty = start(keep(mem_format("--player p%d run --seed %d", seed, seed)));
		press(pty, '\r');
		bench_settle(pty);
		for (int i = 0, way = 0; i < RUN_KEYS; i++) {
			bool open = is_open(pty, ways[way]);
			if (open)
				PUSH(steps.sizes, steps.count, press(pty, "hjkl"[way]));
			if (!open || !rng_below(&rng, 4))
				way = (int)rng_below(&rng, COUNT(ways));
		}
		pty_stop(pty);
	}
	report("a step", &steps);
}
