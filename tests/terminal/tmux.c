/* The real program in a real tmux, whose client is on a pty of ours. */
#include "support/sample.h"
#include "support/test.h"

#define TMUX "tmux -u -S \"$HOME/socket\" -f /dev/null"

static void stop_server(void)
{
	run_shell(TMUX " kill-server");
}

static void tmux(const char *arguments)
{
	Ran ran = run_shell(TMUX " %s", arguments);
	if (ran.status)
		FAIL("tmux %s: %s", arguments, ran.err);
}

static Pty *start_client(const char *arguments)
{
	scratch_defer(stop_server);
	Pty *pty = pty_start(keep(mem_format(TMUX " new-session 'parlor %s'", arguments)));
	pty_expect(pty, " help");
	return pty;
}

TEST(tmux_split_resize_detach_and_attach_keep_the_game)
{
	Pty *pty = start_client(samples->arguments);
	sample_change(samples, pty);

	tmux(keep(mem_format("split-window -d '\"$PARLOR\" %s'", samples->arguments)));
	pty_expect(pty, "Too small");
	pty_resize(pty, (Point){100, 50});
	pty_expect(pty, "Resumed where you left off");
	pty_expect_no(pty, "Too small");
	const char *first = strstr(pty_text(pty), samples->shown);
	assert_true(first && strstr(first + 1, samples->shown));

	tmux("kill-pane -t .1");
	tmux("detach-client");
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);
	pty = pty_start(TMUX " attach");
	pty_expect(pty, samples->shown);
	pty_send(pty, "u");
	pty_expect_no(pty, samples->shown);
	pty_send(pty, "q");
	assert_int_equal(pty_finish(pty), 0);
	pty_stop(pty);
}

TEST(tmux_passes_on_clicks_the_wheel_and_pastes)
{
	Pty *pty = start_client("");
	pty_await(pty, pty_has_mode(pty, 1000));
	pty_send(pty, "\033[<0;8;10M\033[<0;8;10m");
	pty_expect(pty, "▸ Influence");
	pty_send(pty, "\033[<64;8;9M");
	pty_expect(pty, "▸ Cubes");

	tmux("set-buffer 'q pasted' \\; paste-buffer -p \\; send-keys Enter n");
	pty_expect(pty, "Name of the new");
	tmux("paste-buffer -p");
	pty_expect(pty, ": q pasted");
	pty_stop(pty);
}
