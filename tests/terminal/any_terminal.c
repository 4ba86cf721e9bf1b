/* The real program in a bare pty: terminals, locales, sizes, keys and the mouse. */
#include "support/pty.h"
#include "support/test.h"

#define MENU "Morpheus"

static Pty *start_menu(const char *environment)
{
	Pty *pty = pty_start(keep(mem_format("env %s parlor", environment)));
	pty_expect(pty, "? help");
	return pty;
}

/* Leaves by the menu, and returns all that was written. */
static const char *quit(Pty *pty)
{
	pty_send(pty, "q");
	assert_int_equal(pty_finish(pty), 0);
	assert_true(pty_is_restored(pty));
	const char *output = keep(mem_string(pty->output));
	pty_stop(pty);
	return output;
}

TEST(terminal_of_each_kind_gets_the_colours_that_it_has)
{
	const char *cases[][3] = {
		/* the environment, what is sent, and what is not */
		{"TERM=xterm-256color", "38;5;", "38:2:"},
		{"TERM=tmux-256color", "38;5;", "38:2:"},
		{"TERM=xterm-direct", "38:2:", "38;5;"},
		{"TERM=xterm-16color COLORFGBG='15;0'", "96m", "38;5;"},
		{"TERM=screen", "36m", "96m"},
		{"TERM=linux", "36m", "\033]11"},
		{"TERM=putty", "36m", "38;5;"},
		{"TERM=vt100", ";1m", "36m"},
		{"TERM=xterm-unheard-of", "38;5;", "error"},
		{"NO_COLOR=1", ";1m", "38;5;"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Pty *pty = start_menu(cases[i][0]);
		pty_send(pty, "\033[B\033OB\033[B\r");
		pty_expect(pty, "/ filter");
		pty_send(pty, "\033");
		pty_expect(pty, "▸ Influence");
		const char *output = quit(pty);
		assert_contains(output, cases[i][1]);
		assert_lacks(output, cases[i][2]);
	}
}

TEST(terminal_that_cannot_show_a_screen_gets_one_sentence)
{
	const char *commands[] = {"env -u TERM parlor", "env TERM=dumb parlor",
				  "env TERM=glasstty parlor", "parlor </dev/null"};
	for (int i = 0; i < COUNT(commands); i++) {
		Pty *pty = pty_start(commands[i]);
		assert_int_equal(pty_finish(pty), 1);
		assert_contains(pty->output, "--plain\r\n");
		assert_ptr_equal(strchr(pty->output, '\n'), strrchr(pty->output, '\n'));
		assert_true(pty_is_restored(pty));
		pty_stop(pty);
	}
}

TEST(terminal_gets_ascii_unless_its_locale_is_utf8)
{
	for (const char *at = quit(start_menu("LANG=C")); *at; at++)
		assert_false(*at & 0x80);
	assert_contains(quit(start_menu("LANG=xx_XX.UTF-8 LC_TIME=yy_YY")), "▸");
}

TEST(terminal_with_a_light_background_gets_the_light_theme)
{
	static const char white_paper[] = "48;5;231";
	assert_contains(quit(start_menu("COLORFGBG='0;15'")), white_paper);

	Pty *pty = start_menu("");
	assert_contains(pty->output, "\033]11;?");
	assert_lacks(pty->output, white_paper);
	pty_send(pty, "\033]11;rgb:ffff/ffff/ffff\033\\");
	pty_await(pty, strstr(pty->output, white_paper));
	quit(pty);
}

TEST(terminal_may_change_size_at_any_moment)
{
	/* Or so many frames at once could pass for a slow link, which changes the picture. */
	run_shell("mkdir -p .config/parlor");
	write_text(".config/parlor/config.ini", "[display]\ndetail = full\n");
	Pty *pty = start_menu("LINES=50 COLUMNS=132");
	pty_send(pty, "j\rnhalf typed");
	pty_expect(pty, "half typed");
	pty_expect(pty, "Esc cancel");
	const char *before = keep(mem_string(pty_text(pty)));
	pty_resize(pty, (Point){39, 15});
	pty_expect(pty, "Too small");
	pty_send(pty, "unseen");
	pty_resize(pty, (Point){6, 2});
	pty_expect(pty, "40x15");
	for (int i = 1; i < 60; i++) {
		pty_resize(pty, (Point){i * 37 % 200 + 2, i * 13 % 60 + 2});
		pty_pump(pty, 1);
	}
	pty_resize(pty, (Point){80, 24});
	pty_expect(pty, before);
	pty_send(pty, "\033\033");
	pty_expect(pty, MENU);
	quit(pty);
}

TEST(terminal_paste_is_text_in_a_prompt_and_nothing_elsewhere)
{
	Pty *pty = start_menu("");
	assert_true(pty_has_mode(pty, 2004));
	pty_send(pty,
		 "\033[200~qqq\r\033[201~j\rn\033[200~one\rtwoo\033[201~\x7f!!\b\033[H<\033[F>");
	pty_expect(pty, ": <one two!>");
	pty_send(pty, "\033\033");
	pty_expect(pty, MENU);
	quit(pty);
}

TEST(terminal_mouse_clicks_and_scrolls_unless_it_is_switched_off)
{
	Pty *pty = start_menu("");
	pty_await(pty, pty_has_mode(pty, 1000) && pty_has_mode(pty, 1006));
	pty_send(pty, "\033[<0;8;10M\033[<0;8;10m");
	pty_expect(pty, "▸ Influence");
	pty_send(pty, "\033[<64;8;9M");
	pty_expect(pty, "▸ Cubes");
	pty_send(pty, "sjjjjl");
	pty_await(pty, !pty_has_mode(pty, 1000));
	pty_send(pty, "\033");
	pty_expect(pty, MENU);
	quit(pty);
}

/* The Esc arrives alone. The rest comes only after the program has asked whether there is more. */
TEST(terminal_arrow_split_by_a_slow_link_is_still_an_arrow)
{
	Pty *pty = start_menu("");
	pty_send(pty, "s");
	pty_expect(pty, "▸ Theme");
	pty_send(pty, "j");
	pty_expect(pty, "▸ Glyphs");
	pty_await(pty, strcmp(pty->output + pty->output_size - sizeof "\033[5n", "\033[5n") == 0);
	pty->silent = true;
	int mark = pty->output_size - 1;
	pty_send(pty, "\033");
	pty_await(pty, strstr(pty->output + mark, "\033[5n"));
	pty->silent = false;
	pty_send(pty, "[B\033[0n");
	pty_expect(pty, "▸ Detail");
	pty_send(pty, "\033");
	pty_expect(pty, MENU);
	quit(pty);
}

TEST(terminal_that_answers_nothing_still_plays)
{
	Pty *pty = pty_start("parlor");
	pty->silent = true;
	pty_expect(pty, MENU);
	pty_send(pty, "s");
	pty_expect(pty, "Settings");
	pty_send(pty, "\033");
	pty_expect(pty, MENU);
	quit(pty);
}

/* Such a limit cuts short the file that frames are caught in. */
TEST(terminal_is_whole_under_a_limit_on_file_size)
{
	enum { OTHER_SCREEN = 1049 };
	Pty *pty = pty_start("sh -c 'ulimit -f 1; exec parlor'");
	pty_expect(pty, "? help");
	assert_contains(pty_text(pty), "Iteration II");
	assert_true(pty_has_mode(pty, OTHER_SCREEN));
	pty_send(pty, "j");
	pty_expect(pty, "▸ Iteration II");
	quit(pty);
}
