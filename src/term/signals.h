/* Signals, turned into flags that the event loop reads; and the last words of a crash. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <poll.h>
#include <stdbool.h>
#include <termios.h>

void signals_catch(void);

/* Whether that signal has come since it was last taken. */
bool signals_take(int number);

/* poll(2), but returns -1 at once if a signal has come since the last call. */
int signals_poll(struct pollfd *inputs, int count, int timeout);

/* What a crash writes to the terminal, and the settings it puts back. NULL for nothing. */
void signals_on_crash(const char *sequence, const struct termios *settings);

/* Stops the process group as Ctrl-Z does, and returns when it is continued. */
void signals_stop(void);

#endif
