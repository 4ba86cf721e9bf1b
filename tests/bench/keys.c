/*
 * The slowest key of each screen, painted, at 200x60. It is timed in the real
 * program, so curses is included. A key that starts an animation counts for its
 * slowest frame.
 */
#include <math.h>
#include <string.h>
#include <time.h>

#include "base/file.h"
#include "base/str.h"
#include "support/bench.h"

enum { RUNS = 3, MOST_KEYS = 24, QUIET_MS = 80, FRAME_MS = 16 };

#define FRAME_END "\033[5n"

static const struct {
	const char *name, *arguments, *keys;
} screens[] = {
	{"the menu", "", "j j j j j k"},
	{"Iteration II's browser", "iteration", "j j j j j G"},
	{"Cubes' browser", "cubes", "j j j j j j j G"},
	{"Influence's browser", "influence", "j j j j j j j G"},
	{"Morpheus's browser", "morpheus", "j j k"},
	{"Iteration II", "iteration the-core", "l l j j z u + - - r"},
	{"Cubes", "cubes halo", "\t \r l u L K v + ="},
	{"Cubes' helper", "cubes halo", "a \r \t . L"},
	{"the atlas", "puzzles/archipelago.json", "l \t + + L - = i t"},
	{"Influence", "influence continents --seed 1", "l j \t \r \r + - -"},
	{"Morpheus", "morpheus lost-property --seed 1", "\r \r 1 \r 2 \r"},
	{"the run", "run --seed 1", "\r l l j h k + - -"},
	{"the level editor", "edit levels/levels/the-core.txt", "l j # u v l + -"},
	{"the puzzle editor", "edit puzzles/archipelago.json", "\t \r a u ] ["},
	{"the map editor", "edit maps/continents.csv", "l j 5 v l + -"},
	{"the lobby", "lobby --board host --player ann", "\t \t \t \t \t \t"},
	{"help", "cubes halo", "? j \r \r G"},
};

static double cpu_of(const Pty *pty)
{
	clockid_t clock;
	struct timespec used;
	assert_int_equal(clock_getcpuclockid(pty->pid, &clock), 0);
	clock_gettime(clock, &used);
	return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* On a busy machine, silence alone may mean only that the program has not had
 * its turn. */
static bool is_asleep(const Pty *pty)
{
	char status[256] = "";
	FILE *file = fopen(keep(mem_format("/proc/%d/stat", pty->pid)), "r");
	assert_true(file && fgets(status, sizeof status, file));
	fclose(file);
	return strstr(status, ") S ") != NULL;
}

/* The program holds back a frame until the last is answered, so the clock is
 * read before that. */
static double time_key(Pty *pty, const char *key)
{
	char bytes[1 << 12];
	char answers[256];
	double slowest = 0;
	double start = cpu_of(pty);
	pty_send(pty, key);
	for (size_t size;
	     (size = pty_read(pty, bytes, sizeof bytes, QUIET_MS)) || !is_asleep(pty);) {
		double now = cpu_of(pty);
		slowest = fmax(slowest, now - start);
		start = memmem(bytes, size, FRAME_END, strlen(FRAME_END)) ? now : start;
		file_put(pty->fd, answers, pty_show(pty, bytes, size, answers, sizeof answers));
	}
	return slowest;
}

/* Lowers each of `times` to what its key takes in this run. Returns the number
 * of keys. */
static int run_screen(int index, double *times)
{
	run_shell("rm -rf .local host");
	Pty *pty = pty_start(keep(mem_format("parlor %s", screens[index].arguments)));
	pty_expect(pty, " help");
	pty_resize(pty, (Point){200, 60});
	while (pty_pump(pty, QUIET_MS) || !is_asleep(pty))
		continue;
	int count = 0;
	for (char *rest = keep(mem_string(screens[index].keys)), *key; (key = strsep(&rest, " "));
	     count++) {
		double time = time_key(pty, key);
		times[count] = times[count] > 0 ? fmin(times[count], time) : time;
	}
	pty_stop(pty);
	return count;
}

BENCH(slowest_keys)
{
	run_shell("cp -R \"$PARLOR_DATA/levels\" \"$PARLOR_DATA/puzzles\" "
		  "\"$PARLOR_DATA/maps\" .;"
		  "mkdir -p .config/parlor; echo 'detail = full' "
		  ">.config/parlor/config.ini");
	for (int i = 0; i < COUNT(screens); i++) {
		double times[MOST_KEYS] = {0};
		int count = 0;
		int slowest = 0;
		for (int run = 0; run < RUNS; run++)
			count = run_screen(i, times);
		for (int key = 0; key < count; key++)
			slowest = times[key] > times[slowest] ? key : slowest;
		bench_at_most(
			keep(mem_format("%s, key %d of %d", screens[i].name, slowest + 1, count)),
			times[slowest], FRAME_MS, "ms of CPU");
	}
}
