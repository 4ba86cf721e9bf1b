#include "base/progress_bar.h"

#include <unistd.h>

enum { BAR_WIDTH = 20, TEXT_WIDTH = 50, LOG_EVERY_MS = 5000 };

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
