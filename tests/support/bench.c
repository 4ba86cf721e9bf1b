#include "support/bench.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "base/file.h"

static double read_clock(clockid_t clock)
{
	struct timespec time;
	clock_gettime(clock, &time);
	return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

double bench_now(void)
{
	return read_clock(CLOCK_MONOTONIC);
}

double bench_cpu(void)
{
	return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double bench_peak_mb(void)
{
	struct rusage usage;
	getrusage(RUSAGE_SELF, &usage);
	return (double)usage.ru_maxrss / 1024;
}

static int compare(const void *left, const void *right)
{
	double difference = *(const double *)left - *(const double *)right;
	return (difference > 0) - (difference < 0);
}

double bench_quantile(double *samples, int count, double share)
{
	qsort(samples, (size_t)count, sizeof *samples, compare);
	return samples[clamp((int)ceil(share * count) - 1, 0, count - 1)];
}

static void print_row(const char *what, double figure, const char *unit, const char *verdict)
{
	int decimals = figure >= 100 || figure == floor(figure) ? 0
		       : figure >= 10                           ? 1
		       : figure >= 0.1                          ? 2
								: 3;
	printf("  %-50s %9.*f %-9s %s\n", what, decimals, figure, unit, verdict);
	fflush(stdout);
}

void bench_at_most(const char *what, double figure, double target, const char *unit)
{
	print_row(
		what, figure, unit,
		keep(mem_format("at most %.5g: %s", target, figure <= target ? "met" : "MISSED")));
}

void bench_at_least(const char *what, double figure, double target, const char *unit)
{
	print_row(what, figure, unit,
		  keep(mem_format("at least %.10g: %s", target,
				  figure >= target ? "met" : "MISSED")));
}

void bench_figure(const char *what, double figure, const char *unit)
{
	print_row(what, figure, unit, "");
}

enum { QUIET_MS = 150, CHUNK = 1 << 16 };

#define FRAME_END "\033[5n"

Burst bench_burst(Pty *pty, double since)
{
	static char bytes[CHUNK];
	char answers[256];
	Burst burst = {0};
	size_t size = 0;
	for (size_t got;
	     (got = pty_read(pty, bytes + size, CHUNK - size, size ? QUIET_MS : 1000));) {
		size += got;
		burst = (Burst){bench_now() - since, (int)size};
		if (memmem(bytes, size, FRAME_END, strlen(FRAME_END)))
			break;
	}
	file_put(pty->fd, answers, pty_show(pty, bytes, size, answers, sizeof answers));
	return burst;
}

void bench_settle(Pty *pty)
{
	while (pty_pump(pty, QUIET_MS * 5))
		continue;
}
