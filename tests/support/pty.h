/* A command on a terminal of its own, with libvterm to say what that terminal shows. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <sys/types.h>
#include <vterm.h>

#include "base/clock.h"
#include "base/geometry.h"

typedef struct {
	pid_t pid; /* 0 once it has been waited for */
	int fd;
	Point size;
	VTerm *vterm;
	bool silent;  /* it answers none of the program's questions */
	char *output; /* every byte so far */
	int output_size;
	char *text;
} Pty;

/* Runs `exec COMMAND` in sh at 80x24, with the program under test on the PATH as `parlor`. */
Pty *pty_start(const char *command);

/* Kills the command if it still runs. */
void pty_stop(Pty *pty);

void pty_send(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, Point size);

/* Takes in what output comes within that many milliseconds. False if none did. */
bool pty_pump(Pty *pty, int timeout);

/* Its two halves, for a link to stand between. Each returns a size; the second, the answers'. */
size_t pty_read(Pty *pty, char *bytes, size_t room, int timeout);
size_t pty_show(Pty *pty, const char *bytes, size_t size, char *answers, size_t room);

/* The screen, a line a row. Lasts until the next call. */
const char *pty_text(Pty *pty);

/* Waits until the condition holds. If it never does, the test fails and shows the screen. */
#define pty_await(pty, condition)                                                                  \
	for (Millis since = clock_now(); !(condition);)                                            \
	pty_keep_waiting(pty, since, __FILE__, __LINE__)
#define pty_expect(pty, text) pty_await(pty, strstr(pty_text(pty), text))
#define pty_expect_no(pty, text) pty_await(pty, !strstr(pty_text(pty), text))

void pty_keep_waiting(Pty *pty, Millis since, const char *file, int line);

/* Waits for the command to end, and returns its status as a shell would give it. */
int pty_finish(Pty *pty);

/* Closes our end, as a dropped line does. */
void pty_hang_up(Pty *pty);

/* Whether that DEC mode, such as 1000 for the mouse, was last switched on. */
bool pty_has_mode(const Pty *pty, int mode);

/* Whether the terminal echoes, shows its cursor, and has none of our modes on. */
bool pty_is_restored(const Pty *pty);

#endif
