#include "term/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"

static const int caught[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* A handler can reach nothing else, so these are the program's only mutable globals. */
static volatile sig_atomic_t raised[NSIG];
static int bell[2]; /* a signal writes a byte to it, which wakes the poll */
static struct {
	char sequence[256];
	struct termios settings;
	struct sigaction before[NSIG];
	char stack[1 << 16]; /* a crash may come from running out of the usual one */
} crash;

static void raise_flag(int number)
{
	int cause = errno;
	raised[number] = 1;
	(void)!write(bell[1], "", 1);
	errno = cause;
}

static void restore(void)
{
	if (*crash.sequence) {
		file_put(STDOUT_FILENO, crash.sequence, strlen(crash.sequence));
		tcsetattr(STDIN_FILENO, TCSAFLUSH, &crash.settings);
	}
}

static void restore_and_die(int number)
{
	restore();
	sigaction(number, &crash.before[number], NULL);
	raise(number);
}

void signals_catch(void)
{
	bell[0] = bell[1] = -1;
	if (file_pipe(bell))
		fcntl(bell[1], F_SETFL, O_NONBLOCK);
	for (int i = 0; i < COUNT(caught); i++)
		sigaction(caught[i], &(struct sigaction){.sa_handler = raise_flag}, NULL);
	stack_t present;
	if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
		sigaltstack(&(stack_t){.ss_sp = crash.stack, .ss_size = sizeof crash.stack}, NULL);
	struct sigaction dying = {.sa_handler = restore_and_die, .sa_flags = SA_ONSTACK};
	for (int i = 0; i < COUNT(fatal); i++)
		sigaction(fatal[i], &dying, &crash.before[fatal[i]]);
	/* For running out of memory, the one exit that is not by way of main(). */
	atexit(restore);
}

bool signals_take(int number)
{
	if (!raised[number])
		return false;
	raised[number] = 0;
	return true;
}

int signals_poll(struct pollfd *inputs, int count, int timeout)
{
	struct pollfd *all = NEW_ARRAY(struct pollfd, count + 1);
	memcpy(all, inputs, (size_t)count * sizeof *all);
	all[count] = (struct pollfd){.fd = bell[0], .events = POLLIN};
	int ready = poll(all, (nfds_t)count + 1, timeout);
	char bytes[64];
	if (all[count].revents && read(bell[0], bytes, sizeof bytes) > 0)
		ready = -1;
	memcpy(inputs, all, (size_t)count * sizeof *all);
	free(all);
	return ready;
}

void signals_on_crash(const char *sequence, const struct termios *settings)
{
	if (settings)
		crash.settings = *settings;
	snprintf(crash.sequence, sizeof crash.sequence, "%s", sequence ? sequence : "");
}

void signals_stop(void)
{
	struct sigaction before;
	sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
	kill(0, SIGTSTP);
	sigaction(SIGTSTP, &before, NULL);
}
