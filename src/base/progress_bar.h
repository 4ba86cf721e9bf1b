/* A command's progress on stderr: one line redrawn on a terminal, else a line now and then. */
#ifndef BASE_PROGRESS_BAR_H
#define BASE_PROGRESS_BAR_H

#include "base/work.h"

/* To be a Work's `watcher`. */
void progress_bar_show(Work *work, const char *text);

/* Call before printing the result. */
void progress_bar_clear(const Work *work);

#endif
