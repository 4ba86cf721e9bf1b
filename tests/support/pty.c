#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/utf8.h"
#include "support/test.h"

enum { GLANCE_MS = 20, HUNG_MS = 60000, CHUNK = 4096 };

static struct winsize window_of(Point size)
{
	return (struct winsize){.ws_row = (unsigned short)size.y, .ws_col = (unsigned short)size.x};
}

Pty *pty_start(const char *command)
{
	Pty *pty = NEW(Pty);
	pty->size = (Point){80, 24};
	pty->vterm = vterm_new(pty->size.y, pty->size.x);
	vterm_set_utf8(pty->vterm, true);
	vterm_screen_enable_altscreen(vterm_obtain_screen(pty->vterm), true);
	vterm_screen_reset(vterm_obtain_screen(pty->vterm), true);
	PUSH(pty->output, pty->output_size, '\0');

	const char *line = keep(mem_format("PATH=${PARLOR%%/*}:$PATH; exec %s", command));
	struct winsize window = window_of(pty->size);
	pty->pid = forkpty(&pty->fd, NULL, NULL, &window);
	if (pty->pid == 0) {
		execl("/bin/sh", "sh", "-c", line, NULL);
		_exit(EXIT_FAILURE);
	}
	assert_true(pty->pid > 0);
	fcntl(pty->fd, F_SETFD, FD_CLOEXEC);
	return pty;
}

void pty_hang_up(Pty *pty)
{
	if (pty->fd >= 0)
		close(pty->fd);
	pty->fd = -1;
}

void pty_stop(Pty *pty)
{
	if (pty->pid) {
		kill(pty->pid, SIGKILL);
		waitpid(pty->pid, NULL, 0);
	}
	pty_hang_up(pty);
	vterm_free(pty->vterm);
	free(pty->output);
	free(pty->text);
	free(pty);
}

void pty_send(Pty *pty, const char *bytes)
{
	assert_true(file_put(pty->fd, bytes, strlen(bytes)));
}

void pty_resize(Pty *pty, Point size)
{
	struct winsize window = window_of(size);
	pty->size = size;
	vterm_set_size(pty->vterm, size.y, size.x);
	ioctl(pty->fd, TIOCSWINSZ, &window);
}

size_t pty_read(Pty *pty, char *bytes, size_t room, int timeout)
{
	struct pollfd input = {.fd = pty->fd, .events = POLLIN};
	ssize_t size = poll(&input, 1, timeout) > 0 ? read(pty->fd, bytes, room) : 0;
	if (size < 0)
		poll(NULL, 0, timeout); /* the command has let go of the terminal */
	return (size_t)MAX(size, 0);
}

size_t pty_show(Pty *pty, const char *bytes, size_t size, char *answers, size_t room)
{
	for (size_t i = 0; i < size; i++) {
		if (!bytes[i])
			continue;
		pty->output[pty->output_size - 1] = bytes[i];
		PUSH(pty->output, pty->output_size, '\0');
	}
	vterm_input_write(pty->vterm, bytes, size);
	size_t answered = vterm_output_read(pty->vterm, answers, room);
	return pty->silent ? 0 : answered;
}

bool pty_pump(Pty *pty, int timeout)
{
	char bytes[CHUNK];
	char answers[CHUNK];
	size_t size = pty_read(pty, bytes, sizeof bytes, timeout);
	file_put(pty->fd, answers, pty_show(pty, bytes, size, answers, sizeof answers));
	return size > 0;
}

const char *pty_text(Pty *pty)
{
	size_t size;
	free(pty->text);
	FILE *out = mem_stream(&pty->text, &size);
	for (int y = 0; y < pty->size.y; y++) {
		VTermScreenCell cell = {0};
		for (int x = 0; x < pty->size.x; x += MAX(cell.width, 1)) {
			char bytes[UTF8_SIZE];
			vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){y, x},
					      &cell);
			utf8_bytes(cell.chars[0] ? cell.chars[0] : ' ', bytes);
			fputs(bytes, out);
		}
		fputc('\n', out);
	}
	fclose(out);
	return pty->text;
}

void pty_keep_waiting(Pty *pty, Millis since, const char *file, int line)
{
	if (clock_now() - since > HUNG_MS)
		test_fail(file, line, "that never came about; the screen is:\n%s", pty_text(pty));
	pty_pump(pty, GLANCE_MS);
}

int pty_finish(Pty *pty)
{
	int status = 0;
	pty_await(pty, waitpid(pty->pid, &status, WNOHANG) == pty->pid);
	pty->pid = 0;
	while (pty_pump(pty, 0))
		continue;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static const char *last_switch(const Pty *pty, int mode, char direction)
{
	char sequence[16];
	snprintf(sequence, sizeof sequence, "\033[?%d%c", mode, direction);
	const char *last = pty->output;
	for (const char *at = last; (at = strstr(at, sequence));)
		last = ++at;
	return last;
}

bool pty_has_mode(const Pty *pty, int mode)
{
	return last_switch(pty, mode, 'h') > last_switch(pty, mode, 'l');
}

bool pty_is_restored(const Pty *pty)
{
	enum { CURSOR = 25, MOUSE = 1000, MOUSE_FORM = 1006, OTHER_SCREEN = 1049, PASTE = 2004 };
	struct termios settings;
	tcflag_t cooked = ECHO | ICANON | ISIG;
	return tcgetattr(pty->fd, &settings) == 0 && (settings.c_lflag & cooked) == cooked &&
	       last_switch(pty, CURSOR, 'h') >= last_switch(pty, CURSOR, 'l') &&
	       !pty_has_mode(pty, MOUSE) && !pty_has_mode(pty, MOUSE_FORM) &&
	       !pty_has_mode(pty, OTHER_SCREEN) && !pty_has_mode(pty, PASTE);
}
