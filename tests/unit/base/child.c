#include "base/child.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

TEST(child_and_all_that_it_started_die_when_we_are_killed)
{
	/* They all inherit this pipe, so it closes when the last of them has gone. */
	enum { HELD_FD = 9, PATIENCE_MS = 60000 };
	int held[2];
	assert_int_equal(pipe(held), 0);
	pid_t parent = fork();
	if (parent == 0) {
		Child child;
		char line[CHILD_LINE_SIZE];
		dup2(held[1], HELD_FD);
		if (child_start(&child, "sleep 600 & echo started >&9; echo ready; wait", true))
			child_listen(&child, clock_now() + PATIENCE_MS, line);
		raise(SIGKILL);
	}
	close(held[1]);
	waitpid(parent, NULL, 0);
	char heard[16] = "";
	assert_true(read(held[0], heard, sizeof heard - 1) > 0);
	assert_string_equal(heard, "started\n");
	struct pollfd end = {.fd = held[0], .events = POLLIN};
	assert_int_equal(poll(&end, 1, PATIENCE_MS), 1);
	assert_int_equal(read(held[0], heard, 1), 0);
	close(held[0]);
}
