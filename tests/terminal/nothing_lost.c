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

TEST(terminal_says_that_a_game_is_not_saved_for_as_long_as_it_is_so)
{
	Pty *pty = pty_start("parlor iteration night-shift --kiosk --quota 0");
	pty_expect(pty, "NOT SAVED");
	pty_send(pty, "xx");
	pty_expect(pty, " 2 moves");
	assert_contains(pty_text(pty), "NOT SAVED");
	pty_send(pty, "q");
	assert_int_equal(pty_finish(pty), 0);
	assert_contains(pty->output, "is not saved: your quota");
	pty_stop(pty);
}

TEST(terminal_idle_player_is_told_the_truth_in_plain_too)
{
	Pty *pty = pty_start("parlor iteration night-shift --kiosk --quota 0 --idle 1 --plain");
	assert_int_equal(pty_finish(pty), 0);
	assert_contains(pty->output, "closed after 1 idle second");
	assert_lacks(pty->output, "your game is saved");
	pty_stop(pty);
}

TEST(terminal_idle_player_hears_of_a_save_only_if_there_is_one)
{
	const char *commands[] = {"parlor iteration night-shift --idle 1", "parlor --idle 1"};
	for (int i = 0; i < COUNT(commands); i++) {
		Pty *pty = pty_start(commands[i]);
		assert_int_equal(pty_finish(pty), 0);
		assert_contains(pty->output, "closed after 1 idle second");
		assert_int_equal(strstr(pty->output, "your game is saved") != NULL, i == 0);
		pty_stop(pty);
	}
}

TEST(terminal_keys_typed_ahead_wait_for_work_and_the_cursor_follows_the_choice)
{
	Pty *pty = pty_start("parlor");
	pty_expect(pty, "▸ Below Stairs");
	VTermPos first, now;
	VTermState *state = vterm_obtain_state(pty->vterm);
	pty_await(pty, (vterm_state_get_cursorpos(state, &first), first.col == 2));
	pty_send(pty, "j");
	pty_await(pty, (vterm_state_get_cursorpos(state, &now),
			now.row == first.row + 1 && now.col == 2));
	pty_send(pty, "d\rx");
	pty_expect(pty, " 1 move ");
	pty_stop(pty);
}
