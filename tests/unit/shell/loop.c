#include "shell/shell.h"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/driver.h"
#include "support/test.h"

static void close_screen(Screen *screen, int fd)
{
	(void)fd;
	ui_close(screen);
}

TEST(loop_wakes_a_screen_whose_descriptor_is_ready)
{
	int ends[2], terminal, status;
	assert_int_equal(pipe(ends), 0);
	pid_t child = forkpty(&terminal, NULL, NULL, &(struct winsize){24, 80, 0, 0});
	if (child == 0) {
		Driver *driver = driver_start("");
		ui_watch(&driver->shell.app.ui, (Watch){driver_top(driver), ends[0], close_screen});
		_exit(loop_run(&driver->shell, &(Diags){0}) ? 0 : 1);
	}
	char bytes[BUFSIZ];
	assert_true(read(terminal, bytes, sizeof bytes) > 0);
	assert_int_equal(write(ends[1], "", 1), 1);
	while (read(terminal, bytes, sizeof bytes) > 0)
		continue;
	assert_int_equal(waitpid(child, &status, 0), child);
	assert_int_equal(status, 0);
}
