/* Whatever ends the program, the next start is at the last move shown. */
#include <signal.h>

#include "support/sample.h"
#include "support/test.h"

static void resume_after(int signal)
{
	for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
		Pty *pty = sample_start(sample, "");
		sample_change(sample, pty);
		if (signal)
			kill(pty->pid, signal);
		else
			pty_hang_up(pty);
		pty_finish(pty);
		pty_stop(pty);

		/* By the menu, and then by the same command. */
		for (int i = 0; i < 2; i++) {
			pty = i ? sample_start(sample, "") : pty_start("parlor");
			if (!i) {
				pty_expect(pty, "c continues");
				pty_send(pty, "c");
			}
			if (sample->editor) {
				pty_expect(pty, "unsaved work");
				pty_send(pty, "y");
			}
			pty_expect(pty, sample->shown);
			pty_stop(pty);
		}
	}
}

TEST(terminal_hang_up_loses_nothing)
{
	resume_after(0);
}

TEST(terminal_sigterm_loses_nothing)
{
	resume_after(SIGTERM);
}

TEST(terminal_sigkill_loses_nothing)
{
	resume_after(SIGKILL);
}

/* A file where a folder should be stops even root, as a read-only home stops anyone else. */
TEST(terminal_play_goes_on_where_nothing_can_be_saved)
{
	write_text("file", "");
	const char *commands[] = {"env XDG_STATE_HOME=$HOME/file parlor",
				  "prlimit --fsize=0 parlor", "parlor --kiosk --quota 0"};
	for (int i = 0; i < COUNT(commands); i++) {
		Pty *pty = pty_start(keep(mem_format("%s %s", commands[i], samples->arguments)));
		pty_expect(pty, "Play goes on, but it is not saved");
		sample_change(samples, pty);
		pty_send(pty, "q");
		assert_int_equal(pty_finish(pty), 0);
		pty_stop(pty);
	}
}
