/* However the program is left, the shell is as it was. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/test.h"

static Pty *start(const char *command)
{
	Pty *pty = pty_start(command);
	pty_expect(pty, "? help");
	pty_await(pty, pty_has_mode(pty, 1000));
	return pty;
}

TEST(terminal_is_restored_after_ctrl_c_a_signal_and_a_crash)
{
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	const int signals[] = {0, SIGTERM, SIGINT, SIGQUIT, SIGSEGV, SIGABRT};
	for (int i = 0; i < COUNT(signals); i++) {
		Pty *pty = start("parlor");
		assert_false(pty_is_restored(pty));
		if (signals[i])
			kill(pty->pid, signals[i]);
		else
			pty_send(pty, "\3");
		bool crashed = signals[i] == SIGSEGV || signals[i] == SIGABRT;
		assert_int_equal(pty_finish(pty) != 0, crashed);
		assert_true(pty_is_restored(pty));
		pty_stop(pty);
	}
}

TEST(terminal_is_lent_to_the_shell_by_ctrl_z_and_taken_back_by_fg)
{
	Pty *pty = pty_start("env PS1='ready$ ' bash --norc --noediting -i");
	pty_expect(pty, "ready$");
	pty_send(pty, "parlor\r");
	pty_expect(pty, "? help");
	pty_send(pty, "jj\x1a");
	pty_expect(pty, "Stopped");
	assert_true(pty_is_restored(pty));
	pty_resize(pty, (Point){100, 30});
	pty_send(pty, "fg\r");
	pty_expect(pty, "▸ Cubes");
	pty_await(pty, pty_has_mode(pty, 1000));
	pty_send(pty, "j");
	pty_expect(pty, "▸ Influence");
	pty_send(pty, "q");
	pty_expect_no(pty, "Influence");
	pty_await(pty, pty_is_restored(pty));
	pty_send(pty, "echo status $?.\r");
	pty_expect(pty, "status 0.");
	assert_lacks(pty_text(pty), "[0n");
	pty_stop(pty);
}

TEST(terminal_hang_up_ends_the_program_even_if_no_signal_tells_it)
{
	Pty *pty = start("parlor");
	pty_hang_up(pty);
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);

	/* Here the terminal is not the program's controlling one, so only reading shows it gone. */
	pty = start("sh -c 'trap : HUP; setsid -w parlor; exit'");
	pty_hang_up(pty);
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);
}

TEST(terminal_is_lent_to_an_outside_editor_which_gets_the_name_as_text)
{
	write_text("my editor", "printf '<%s>' \"$@\"; read -r line\n");
	Pty *pty = pty_start(
		"env VISUAL=\"sh 'my editor' -x\" parlor edit './-$(touch hit) `a`;.dream'");
	pty_expect(pty, "-$(touch hit) `a`;.dream>");
	assert_contains(pty_text(pty), "<-x></");
	assert_true(pty_is_restored(pty));
	pty_send(pty, "\r");
	pty_expect(pty, "? help");
	assert_int_not_equal(access("hit", F_OK), 0);
	pty_stop(pty);
}

TEST(terminal_in_a_kiosk_has_no_way_to_a_shell_and_no_long_idling)
{
	Pty *pty = start("env VISUAL='touch hit' parlor --kiosk --player one");
	pty_send(pty, "\x1a");
	pty_expect(pty, "no shell to suspend to");
	pty_send(pty, "Ge");
	pty_expect(pty, "no text editor to write a dream in");
	pty_send(pty, "\r");
	pty_expect(pty, "Esc back");
	assert_lacks(pty_text(pty), " new");
	pty_send(pty, "\x0e");
	pty_expect(pty, "no text editor to write one in");
	pty_stop(pty);
	assert_string_equal(run_shell("find . -name hit").out, "");

	pty = pty_start("parlor --kiosk --idle 1");
	assert_int_equal(pty_finish(pty), 0);
	assert_contains(pty_text(pty), "closed after 1 idle second");
	assert_true(pty_is_restored(pty));
	pty_stop(pty);
}
