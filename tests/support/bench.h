/* What a benchmark measures with, and how it reports. */
#ifndef SUPPORT_BENCH_H
#define SUPPORT_BENCH_H

#include "support/pty.h"
#include "support/test.h"

/* Milliseconds, to the microsecond: of the wall clock, and of this process's own work. */
double bench_now(void);
double bench_cpu(void);

/* This process's peak so far. Each benchmark has a process of its own. */
double bench_peak_mb(void);

/* Sorts the samples. `share` is 0.5 for the median. */
double bench_quantile(double *samples, int count, double share);

/* Each prints a row of the table. The first two say whether the target is met. */
void bench_at_most(const char *what, double figure, double target, const char *unit);
void bench_at_least(const char *what, double figure, double target, const char *unit);
void bench_figure(const char *what, double figure, const char *unit);

typedef struct {
	double ms;
	int bytes;
} Burst;

/*
 * The output up to the end of a frame, or else up to a silence. Emulating the terminal waits until
 * then, so that its time is not counted.
 */
Burst bench_burst(Pty *pty, double since);
/* Takes in output until there has been none for a good while. */
void bench_settle(Pty *pty);

#endif
