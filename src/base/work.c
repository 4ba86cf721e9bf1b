#include "base/work.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

/* Work that ends before the first report never shows a bar at all. */
enum { FIRST_REPORT_MS = 500, REPORT_EVERY_MS = 200, LOG_EVERY_MS = 5000 };
enum { BAR_WIDTH = 20, TEXT_WIDTH = 50 };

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

/* On a terminal one line is redrawn. Anywhere else, a line is added now and then. */
void progress_bar_show(Work *work, const char *text)
{
	if (!isatty(STDERR_FILENO)) {
		fprintf(stderr, "%s\n", text);
		work->next_report = clock_now() + LOG_EVERY_MS;
		return;
	}
	int filled = work->permille * BAR_WIDTH / 1000;
	fputs("\r", stderr);
	if (work->permille)
		fprintf(stderr, "[%-*.*s] %3d%% ", BAR_WIDTH, filled, "####################",
			work->permille / 10);
	/* The cursor goes back, so that a result printed in mid-work covers the bar. */
	fprintf(stderr, "%.*s\033[K\r", TEXT_WIDTH, text);
}

void progress_bar_clear(const Work *work)
{
	if (work->next_report && isatty(STDERR_FILENO))
		fputs("\033[K", stderr);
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
	*job = (Job){{.deadline = deadline, .most_bytes = most_bytes}, .run = run, .data = data};

	/* Signals from outside must wake the event loop, so the new thread blocks them. */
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
