/* Long work that can be stopped and can say how far it has got, on this thread or its own. */
#ifndef BASE_WORK_H
#define BASE_WORK_H

#include <stdatomic.h>

#include "base/clock.h"
#include "base/mem.h"

/* {0} is work with no limit, that nobody watches. */
typedef struct Work Work;
struct Work {
	atomic_bool cancelled;
	Millis deadline;     /* by clock_now(), or 0 */
	size_t most_bytes;   /* that a search may hold, or 0 for as much as it likes */
	atomic_int permille; /* how much is done, as last reported */
	/* Called on the working thread, a few times a second at most. */
	void (*watcher)(Work *work, const char *text);
	Millis next_report;
};

/* Reads the clock, so ask every few thousand steps rather than at each. */
bool work_should_stop(const Work *work);

/* `fraction` is how much is done, from 0 to 1. Give 0 if that is not known. */
void work_report(Work *work, double fraction, const char *format, ...) PRINTF_LIKE(3, 4);

/* A `watcher` for a command: it shows progress on stderr. Clear it before printing the result. */
void progress_bar_show(Work *work, const char *text);
void progress_bar_clear(const Work *work);

typedef void WorkFn(void *data, Work *work);

/* Work on a thread, which has `data` to itself until job_end. */
typedef struct Job Job;

/* `deadline` and `most_bytes` go into the job's Work. */
Job *job_start(WorkFn *run, void *data, Millis deadline, size_t most_bytes);
Work *job_work(Job *job);
bool job_is_done(const Job *job);

/* Waits for the thread and frees the job. Set `cancelled` first to hurry it. */
void job_end(Job *job);

#endif
