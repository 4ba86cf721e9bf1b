/*
 * A key held down on a link of 9,600 bit/s, with 300 ms for the round trip and buffers without
 * end.
 */
#include <math.h>

#include "base/file.h"
#include "support/bench.h"
#include "support/sample.h"

enum { BYTES_A_SECOND = 960, ONE_WAY_MS = 150, REPEAT_MS = 33, HELD_MS = 5000, QUIET_MS = 1500 };

typedef struct {
	char byte;
	double arrives;
} Flying;

/* One direction of the link. */
typedef struct {
	Flying *bytes;
	int count, delivered;
	double free_at;
} Wire;

static void wire_send(Wire *wire, const char *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++) {
		wire->free_at = fmax(wire->free_at, bench_now()) + 1000.0 / BYTES_A_SECOND;
		PUSH(wire->bytes, wire->count, (Flying){bytes[i], wire->free_at + ONE_WAY_MS});
	}
}

static size_t wire_receive(Wire *wire, char *bytes, size_t room)
{
	size_t size = 0;
	while (size < room && wire->delivered < wire->count &&
	       wire->bytes[wire->delivered].arrives <= bench_now())
		bytes[size++] = wire->bytes[wire->delivered++].byte;
	return size;
}

/*
 * How long after the last key the screen goes on changing. Each key is held for a third of a
 * second.
 */
static double run_on(Pty *pty, const Sample *sample)
{
	Wire up = {0};
	Wire down = {0};
	char bytes[4096];
	char answers[256];
	double start = bench_now();
	double last_key = start;
	double last_change = start;
	for (int keys = 0; bench_now() < fmax(start + HELD_MS, last_change + QUIET_MS);) {
		if (keys * REPEAT_MS < fmin(bench_now() - start, HELD_MS)) {
			const char *key = sample->steps[keys++ / 10 % 2];
			wire_send(&up, key, strlen(key));
			last_key = bench_now();
		}
		file_put(pty->fd, bytes, wire_receive(&up, bytes, sizeof bytes));
		wire_send(&down, bytes, pty_read(pty, bytes, sizeof bytes, 1));
		size_t size = wire_receive(&down, bytes, sizeof bytes);
		wire_send(&up, answers, pty_show(pty, bytes, size, answers, sizeof answers));
		last_change = size ? bench_now() : last_change;
	}
	free(up.bytes);
	free(down.bytes);
	return last_change - last_key;
}

BENCH(slow_link)
{
	for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
		Pty *pty = sample_start(sample, "");
		pty_send(pty, sample->opening);
		while (pty_pump(pty, 700))
			continue;
		bench_figure(keep(mem_format("%s: still moving after a held key", sample->name)),
			     run_on(pty, sample), "ms");
		bench_figure("  and after it is held again", run_on(pty, sample), "ms");
		pty_stop(pty);
	}
}
