#include "term/term.h"
#include "support/test.h"
#include "term/decoder.h"
#include "term/lag.h"

static void drain(Decoder *decoder, Millis now, FILE *out)
{
	static const char *const others[] = {[DECODED_STATUS] = "status", "dark", "light"};
	static const char *const buttons[] = {"Click", "RightClick", "WheelUp", "WheelDown"};
	char name[KEY_NAME_SIZE];
	Key key;
	for (Decoded decoded; (decoded = decoder_next(decoder, now, &key)); fputc(' ', out)) {
		if (decoded != DECODED_KEY)
			fputs(others[decoded], out);
		else if (key_is_mouse(key.code))
			fprintf(out, "%s:%d,%d", buttons[key.code - K_CLICK], key.at.x, key.at.y);
		else
			fprintf(out, "%s%s", key.pasted ? "+" : "", key_name(key.code, name));
	}
}

/* The keys that the bytes make, where each | stands for a silence of `gap`. */
static const char *keys_of(const char *terminal, const char *bytes, Millis gap)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	Decoder *decoder = decoder_new(terminal);
	Millis now = 1;
	for (char *rest = keep(mem_string(bytes)); rest; now += gap) {
		const char *piece = strsep(&rest, "|");
		drain(decoder, now, out);
		decoder_push(decoder, piece, strlen(piece), now);
		drain(decoder, now, out);
	}
	drain(decoder, now + REPLY_WAIT_MS, out);
	decoder_free(decoder);
	fclose(out);
	return keep(text);
}

TEST(decoder_folds_what_terminals_disagree_on)
{
	const char *terminals[] = {"xterm-256color", "tmux-256color", "screen",
				   "linux",          "putty",         "vt100"};
	const char *cases[][2] = {
		{"\x7f\b", "Backspace Backspace "},
		{"\n\r\033OM", "Enter Enter Enter "},
		{"\033[A\033OA\033[D\033OC", "Up Up Left Right "},
		{"\033[H\033OH\033[1~\033[7~", "Home Home Home Home "},
		{"\033[F\033OF\033[4~\033[8~", "End End End End "},
		{"\033[5~\033[6~\033[3~\t\033[Z", "PgUp PgDn Delete Tab S-Tab "},
		{"\x1a\x12 é漢", "C-z C-r Space é 漢 "},
		{"\033Op\033Oq\033Ot\033Ok", "0 1 4 + "},
		{"\033[<0;10;5M\033[<0;10;5m\033[<65;300;2M", "Click:9,4 WheelDown:299,1 "},
		{"\033[M *%", "Click:9,4 "},
	};
	for (int i = 0; i < COUNT(terminals); i++)
		for (int j = 0; j < COUNT(cases); j++)
			if (strcmp(keys_of(terminals[i], cases[j][0], 0), cases[j][1]) != 0)
				FAIL("%s gave %s for %s", terminals[i],
				     keys_of(terminals[i], cases[j][0], 0), cases[j][1]);
}

TEST(decoder_takes_escape_and_a_quick_key_as_both)
{
	assert_string_equal(keys_of("xterm", "\033q\033\033\033[A\033:", 0),
			    "Esc q Esc Esc Up Esc : ");
	assert_string_equal(keys_of("xterm", "\033[", 0), "Esc [ ");
	assert_string_equal(keys_of("xterm", "\033]x", 0), "Esc ] x ");
	assert_string_equal(keys_of("xterm", "\033|O|h", 500), "Esc O h ");
}

TEST(decoder_takes_a_bracket_or_an_o_typed_after_escape_as_typed)
{
	assert_string_equal(keys_of("xterm", "\033|[|[|[|]", 200), "Esc [ [ [ ] ");
	assert_string_equal(keys_of("xterm", "\033|[|l", 200), "Esc [ l ");
	assert_string_equal(keys_of("xterm", "\033|O|P|T", 200), "Esc O P T ");
	assert_string_equal(keys_of("xterm", "\033|O|x", 200), "Esc O x ");
}

TEST(decoder_makes_no_escape_of_a_key_or_reply_that_has_no_use)
{
	assert_string_equal(keys_of("xterm", "\033OE\033O2Q\033O5Rx", 0), "x ");
	assert_string_equal(keys_of("rxvt-unicode", "\033Oa\033Odx", 0), "x ");
	assert_string_equal(keys_of("xterm", "\033]|11;rgb:ff/ff/ff\a", 3000), "light ");
}

TEST(decoder_never_types_the_pieces_of_a_split_key)
{
	assert_string_equal(keys_of("xterm", "\033|[A", ESCAPE_WAIT_MS - 5), "Up ");
	assert_string_equal(keys_of("xterm", "\033[|A\033O|B\xc3|\xa9", 900), "Up Down é ");
	assert_string_equal(keys_of("xterm", "\033[<0;1|0;5M", 900), "Click:9,4 ");
	assert_string_equal(keys_of("xterm", "\033|[|A", 300), "Esc Up ");
}

TEST(decoder_lets_a_status_answer_settle_a_doubtful_escape)
{
	const char *cases[][2] = {{"[A\033[0n", "Up status "}, {"\033[0n", "Esc status "}};
	for (int i = 0; i < COUNT(cases); i++) {
		char *text;
		size_t size;
		FILE *out = mem_stream(&text, &size);
		Decoder *decoder = decoder_new("xterm");
		decoder_push(decoder, "\033", 1, 1);
		assert_false(decoder_doubt_escape(decoder, 2));
		assert_true(decoder_doubt_escape(decoder, 1 + ESCAPE_WAIT_MS));
		drain(decoder, 600, out);
		decoder_push(decoder, cases[i][0], strlen(cases[i][0]), 600);
		drain(decoder, 600, out);
		decoder_free(decoder);
		fclose(out);
		assert_string_equal(keep(text), cases[i][1]);
	}
}

TEST(decoder_marks_a_paste_and_reads_the_background)
{
	assert_string_equal(keys_of("xterm", "a\033[200~q\r\033[201~b", 0), "a +q +Enter b ");
	assert_string_equal(
		keys_of("xterm", "\033]11;rgb:ffff/fdfd/f0f0\033\\\033]11;rgb:1c/1c/1c\a", 0),
		"light dark ");
}

TEST(decoder_drops_sequences_that_would_overrun_the_library)
{
	assert_string_equal(keys_of("xterm", "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Ax", 0),
			    "x ");
}

TEST(decoder_drops_sequences_with_marks_or_numbers_that_no_key_has)
{
	assert_string_equal(keys_of("xterm", "\033[$A\033[?1~\033[4294967295~\033[<Ax\033[1;5A", 0),
			    "x Up ");
}

TEST(lag_holds_frames_until_a_lagging_terminal_answers)
{
	Lag lag = {0};
	assert_true(lag_send(&lag, 2000, 1));
	lag_hear(&lag, 2);
	assert_int_equal(lag_free_at(&lag, FRAME_TICK, 2), 0);

	assert_true(lag_send(&lag, 2000, 10));
	assert_true(lag_free_at(&lag, FRAME_TICK, 20) && lag_free_at(&lag, FRAME_REPEAT, 20));
	assert_int_equal(lag_free_at(&lag, FRAME_KEY, 20), 0);
	assert_true(lag_send(&lag, 50, 20));
	assert_true(lag_free_at(&lag, FRAME_KEY, 30));
	lag_hear(&lag, 40);
	assert_int_equal(lag_free_at(&lag, FRAME_TICK, 40), 0);
}

TEST(lag_asks_a_silent_terminal_once_and_never_delays_its_keys)
{
	Lag lag = {0};
	assert_true(lag_send(&lag, 700, 1));
	assert_false(lag_send(&lag, 100, 1));
	assert_int_equal(lag_free_at(&lag, FRAME_KEY, 2), 0);
	assert_in_range(lag_free_at(&lag, FRAME_TICK, 2), 400, 900);
	assert_int_equal(lag_answer_due(&lag, 5000), 0);
}

TEST(decoder_takes_no_stray_byte_for_a_key)
{
	assert_string_equal(keys_of("xterm", "\r\n\r|\n\n", 10), "Enter Enter Enter ");
	assert_string_equal(keys_of("linux", "\033\tj", 0), "S-Tab j ");
	assert_string_equal(keys_of("xterm", "\033[99$j", 0), "j ");
	assert_string_equal(keys_of("xterm", "\033]11;rgb:ff/|ee/dd\033|\\j", 3000), "light j ");
	assert_string_equal(keys_of("xterm", "\033|]11;rgb:00/00/00\aj", 3000), "Esc dark j ");
	assert_string_equal(keys_of("xterm", "\033]11;rgb:00/00|j", 100), "dark j ");
	assert_string_equal(keys_of("xterm", "\033[0|nj", 3000), "status j ");
	assert_string_equal(keys_of("xterm", "\033]10;rgb:00/00/00\a\033P1$r0m\033\\j", 0), "j ");
}

TEST(lag_calls_a_link_slow_only_for_its_rate_and_forgives_it)
{
	Lag lag = {0};
	lag_send(&lag, 100, 1000);
	lag_hear(&lag, 3000);
	lag_send(&lag, 40000, 3000);
	lag_hear(&lag, 4000);
	assert_false(lag.slow);

	lag_send(&lag, 2000, 5000);
	lag_hear(&lag, 5700);
	assert_true(lag.slow);
	lag_send(&lag, 100, 6000);
	lag_hear(&lag, 6001);
	lag_send(&lag, 2000, 7000);
	lag_hear(&lag, 7100);
	assert_true(lag.slow);
	lag_send(&lag, 2000, 8000);
	lag_hear(&lag, 8010);
	assert_false(lag.slow);
}

TEST(lag_waits_out_a_large_frame_and_knows_the_link_is_slow_before_it_arrives)
{
	Lag lag = {0};
	lag_send(&lag, 100, 1);
	lag_hear(&lag, 2);
	lag_send(&lag, 4800, 1000);
	assert_false(lag_is_slow(&lag, 1600));
	assert_true(lag_is_slow(&lag, 1601));
	assert_int_equal(lag_free_at(&lag, FRAME_REPEAT, 6000), 9000);
}

TEST(term_believes_colorterm_only_outside_tmux)
{
	setenv("TERM", "xterm-256color", true);
	assert_false(term_claims_direct());
	setenv("COLORTERM", "truecolor", true);
	assert_true(term_claims_direct());
	setenv("TMUX", "/tmp/socket,1,0", true);
	assert_false(term_claims_direct());
}
