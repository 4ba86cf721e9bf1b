/*
 * How the time and memory that a file takes grow with it: at a tenth of a size, and at that size.
 */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/bench.h"

enum { RUNS = 5, MOST_SIDE = 255 };

typedef struct {
	const char *name;
	const char *file;
	void (*write)(int count, FILE *out);
	int count;
	const char *before;  /* a shell command that makes something else of the file, or NULL */
	const char *command; /* what is measured */
} Reader;

static void write_level(int rows, FILE *out)
{
	fprintf(out, "%d\n%d\n", MOST_SIDE, rows);
	for (int y = 0; y < rows; y++) {
		fputs(y ? ".." : "PT", out);
		for (int x = 2; x < MOST_SIDE; x++)
			fputc("_D....."[x % 7], out);
		fputc('\n', out);
	}
	fputs("Title: Large\nTimelimit: 50\nCritical: 50\n", out);
	for (int i = 1; i <= 36 * rows; i++)
		fprintf(out, "Link: Plate#%d => Door#%d\n", i, i);
}

static void write_outline(int lines, FILE *out)
{
	for (int i = 0; i < lines; i++)
		fputs(i % 2 ? "Level: level.txt\n" : "Scene: scene.txt\n", out);
}

static void write_puzzles(int count, FILE *out)
{
	for (int i = 0; i < count; i++)
		fprintf(out,
			"%c{\"id\": \"p%d\", \"type\": \"SPIN\", \"connection\": [[0], [1], [2]], "
			"\"direction\": [\"N\", \"E\", \"S\"]}\n",
			i ? ',' : '[', i);
	fputs("]\n", out);
}

static void write_map(int rows, FILE *out)
{
	fprintf(out, "%d,%d,2\n", MOST_SIDE, rows);
	for (int y = 0; y < rows; y++) {
		fputs("3:1,3:2", out);
		for (int x = 2; x < MOST_SIDE - y % 2; x++)
			fputs(",1", out);
		fputc('\n', out);
	}
}

static void write_theme(int lines, FILE *out)
{
	fputs("[ui]\n", out);
	for (int i = 0; i < lines; i++)
		fprintf(out, "text = #%06x\n", i);
}

/* Cubes 1 and 2 differ, so striking cube 0 never wins. */
static void write_moves(int moves, FILE *out)
{
	for (int i = 0; i < moves; i++)
		fputs("move 0\n", out);
}

static const Reader readers[] = {
	{"a level of 255×250", "large.txt", write_level, 250, NULL, "check large.txt"},
	{"an outline of 10,000 lines", "story/outline.txt", write_outline, 10000, NULL,
	 "check story"},
	{"100,000 puzzles", "many.json", write_puzzles, 100000, NULL, "check many.json"},
	{"a CSV map of 255×250", "map.csv", write_map, 250, NULL, "check map.csv"},
	{"the same as .map", "map.csv", write_map, 250, "parlor convert map.csv", "check map.map"},
	{"a theme of 60,000 lines", "theme.ini", write_theme, 60000, NULL, "check theme.ini"},
	{"a save of a million moves", "moves", write_moves, 1000000,
	 "rm -rf .local; echo 0 | parlor one.json --plain; "
	 "cat moves >>\"$(echo .local/state/parlor/saves/*)\"",
	 "one.json --plain"},
};

typedef struct {
	double ms, mb;
} Cost;

static Cost run_once(const char *arguments)
{
	char *command =
		keep(mem_format("exec \"$PARLOR\" %s </dev/null >/dev/null 2>&1", arguments));
	pid_t child = fork();
	if (child == 0)
		_exit(execl("/bin/sh", "sh", "-c", command, NULL));
	int status;
	struct rusage usage;
	assert_true(wait4(child, &status, 0, &usage) == child && status == 0);
	long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
	long micros = usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
	return (Cost){(double)seconds * 1000 + (double)micros / 1000,
		      (double)usage.ru_maxrss / 1024};
}

static Cost measure(const Reader *reader, int count)
{
	FILE *out = fopen(reader->file, "w");
	assert_non_null(out);
	reader->write(count, out);
	fclose(out);
	if (reader->before)
		assert_int_equal(run_shell("set -e; %s", reader->before).status, 0);
	double times[RUNS];
	Cost cost = {0};
	for (int i = 0; i < RUNS; i++) {
		cost = run_once(reader->command);
		times[i] = cost.ms;
	}
	return (Cost){bench_quantile(times, RUNS, 0.5), cost.mb};
}

BENCH(readers)
{
	run_shell("mkdir -p story/levels story/scenes");
	write_text("story/levels/level.txt", "2\n1\nPT\nTitle: Small\nTimelimit: 5\nCritical: 5\n");
	write_text("story/scenes/scene.txt", "A few words.\n");
	write_text("one.json", "{\"type\": \"SPIN\", \"connection\": [[0], [1], [2]], "
			       "\"direction\": [\"N\", \"E\", \"S\"]}");
	for (const Reader *reader = readers; reader < readers + COUNT(readers); reader++) {
		Cost tenth = measure(reader, reader->count / 10);
		Cost whole = measure(reader, reader->count);
		bench_figure(reader->name, whole.ms, "ms");
		bench_figure("  a tenth as much", tenth.ms, "ms");
		bench_figure("  peak memory", whole.mb, "MB");
		bench_figure("  for a tenth as much", tenth.mb, "MB");
	}
}
