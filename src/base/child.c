#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

enum { GRACE_MS = 200, CANNOT_RUN = 127, LIFELINE_FD = 3 };

/* The script starts a guard, which kills the whole command when parlor ends or is killed. */
#define GUARDED                                                                                    \
	"({ read -r _ <&3; kill -s KILL 0; } &) >/dev/null 2>&1; exec /bin/sh -c \"$1\" 3<&-"

/* The child has a session of its own, so that it can't read our terminal. */
static void execute(const char *command, int input, int output, int lifeline, bool muted)
{
	sigset_t none;
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
	signal(SIGPIPE, SIG_DFL);
	setsid();
	dup2(input, STDIN_FILENO);
	dup2(output, STDOUT_FILENO);
	dup2(lifeline, LIFELINE_FD);
	int nowhere = muted ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
	if (nowhere >= 0)
		dup2(nowhere, STDERR_FILENO);
	execl("/bin/sh", "sh", "-c", GUARDED, "sh", command, (char *)NULL);
	_exit(CANNOT_RUN);
}

static void close_pipes(Child *child)
{
	close(child->input[0]);
	close(child->input[1]);
	close(child->output);
	close(child->lifeline);
	free(child->unsent);
	*child = (Child){0};
}

bool child_start(Child *child, const char *command, bool muted)
{
	int output[2] = {-1, -1};
	int lifeline[2] = {-1, -1};
	*child = (Child){.pid = -1, .input = {-1, -1}};
	/* The standard error's lock keeps other threads from forking while a pipe is half made. */
	flockfile(stderr);
	if (file_pipe(child->input) && file_pipe(output) && file_pipe(lifeline))
		child->pid = fork();
	if (child->pid == 0)
		execute(command, child->input[0], output[1], lifeline[0], muted);
	funlockfile(stderr);
	close(output[1]);
	close(lifeline[0]);
	child->output = output[0];
	child->lifeline = lifeline[1];
	if (child->pid < 0)
		close_pipes(child);
	else
		fcntl(child->input[1], F_SETFL, O_NONBLOCK);
	return child->pid > 0;
}

static void write_some(Child *child)
{
	const char *rest = child->unsent ? child->unsent + child->sent : "";
	ssize_t size = write(child->input[1], rest, strlen(rest));
	child->sent += (size_t)MAX(size, 0);
	if (size >= 0 && !rest[size]) {
		mem_replace(&child->unsent, NULL);
		child->sent = 0;
	}
}

void child_tell(Child *child, const char *line)
{
	mem_append(&child->unsent, "%s\n", line);
	write_some(child);
}

static bool take_line(Child *child, char line[CHILD_LINE_SIZE])
{
	const char *end = memchr(child->heard, '\n', child->heard_size);
	if (!end && child->heard_size < CHILD_LINE_SIZE)
		return false;
	size_t size = end ? (size_t)(end - child->heard) : CHILD_LINE_SIZE - 1;
	snprintf(line, CHILD_LINE_SIZE, "%.*s", (int)size, child->heard);
	child->heard_size -= size + 1;
	memmove(child->heard, child->heard + size + 1, child->heard_size);
	return true;
}

ChildNews child_listen(Child *child, Millis deadline, char line[CHILD_LINE_SIZE])
{
	while (!take_line(child, line)) {
		struct pollfd ends[] = {{child->output, POLLIN, 0},
					{child->unsent ? child->input[1] : -1, POLLOUT, 0}};
		Millis left = deadline - clock_now();
		int ready = poll(ends, COUNT(ends), (int)MAX(left, 0));
		if (ready == 0 || (ready < 0 && errno != EINTR))
			return CHILD_SILENT;
		if (ends[1].revents)
			write_some(child);
		if (!ends[0].revents)
			continue;
		ssize_t size = read(child->output, child->heard + child->heard_size,
				    CHILD_LINE_SIZE - child->heard_size);
		if (size <= 0)
			return CHILD_GONE;
		child->heard_size += (size_t)size;
	}
	return CHILD_SPOKE;
}

void child_stop(Child *child)
{
	pid_t pid = child->pid;
	if (!pid)
		return;
	char line[CHILD_LINE_SIZE];
	Millis deadline = clock_now() + GRACE_MS;
	while (child->unsent && clock_now() < deadline &&
	       child_listen(child, clock_now() + 1, line) != CHILD_GONE)
		continue;
	close(child->input[1]);
	child->input[1] = -1;
	while (clock_now() < deadline && child_listen(child, deadline, line) == CHILD_SPOKE)
		continue;
	kill(-pid, SIGKILL);
	kill(pid, SIGKILL);
	waitpid(pid, NULL, 0);
	close_pipes(child);
}
