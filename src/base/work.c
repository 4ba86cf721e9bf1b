#include "base/work.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

/* Work that ends before the first report never shows a bar at all. */
enum { FIRST_REPORT_MS = 500, REPORT_EVERY_MS = 200 };

struct Job {
	Work work;
	WorkFn *run;
	void *data;
	pthread_t thread;
	bool threaded;
	atomic_bool done;
};

bool work_should_stop(const Work *work)
{
	return work->cancelled || (work->deadline && clock_now() >= work->deadline);
}

void work_report(Work *work, double fraction, const char *format, ...)
{
	work->permille = clamp((int)(fraction * 1000), 0, 1000);
	if (!work->watcher)
		return;
	Millis now = clock_now();
	if (!work->next_report)
		work->next_report = now + FIRST_REPORT_MS;
	if (now < work->next_report)
		return;
	work->next_report = now + REPORT_EVERY_MS;

	char text[128];
	va_list values;
	va_start(values, format);
	vsnprintf(text, sizeof text, format, values);
	va_end(values);
	work->watcher(work, text);
}

static void *run_job(void *argument)
{
	Job *job = argument;
	job->run(job->data, &job->work);
	job->done = true;
	return NULL;
}

Job *job_start(WorkFn *run, void *data, Millis deadline, size_t most_bytes)
{
	Job *job = NEW(Job);
	job->work.deadline = deadline;
	job->work.most_bytes = most_bytes;
	job->run = run;
	job->data = data;

	/* Signals from outside must wake the event loop, so the thread starts deaf to them. */
	sigset_t outside, before;
	sigfillset(&outside);
	sigdelset(&outside, SIGSEGV);
	sigdelset(&outside, SIGBUS);
	sigdelset(&outside, SIGFPE);
	sigdelset(&outside, SIGILL);
	pthread_sigmask(SIG_BLOCK, &outside, &before);
	job->threaded = pthread_create(&job->thread, NULL, run_job, job) == 0;
	pthread_sigmask(SIG_SETMASK, &before, NULL);

	if (!job->threaded)
		run_job(job);
	return job;
}

Work *job_work(Job *job)
{
	return &job->work;
}

bool job_is_done(const Job *job)
{
	return job->done;
}

void job_end(Job *job)
{
	if (job->threaded)
		pthread_join(job->thread, NULL);
	free(job);
}
