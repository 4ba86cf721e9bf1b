#include "term/term.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/str.h"
#include "term/decoder.h"
#include "term/parts.h"

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
#define ASK_STATUS "\033[5n"
#define ASK_BACKGROUND "\033]11;?\033\\"

enum { NOT_FOUND_STATUS = 127 };

extern char **environ; /* NOLINT(readability-redundant-declaration): not every libc declares it */

struct Term {
	Display display;
	Decoder *decoder;
	Lag lag;
	struct termios shell_settings;
	char *unsent; /* changes of mode, which go out with the next frame */
	bool mouse;
	bool ended;
};

static void send(const char *sequence)
{
	file_put(STDOUT_FILENO, sequence, strlen(sequence));
}

static void take_over(Term *term)
{
	char *parting = display_parting();
	mem_replace(&parting, mem_format(MOUSE_OFF PASTE_OFF "%s", parting));
	signals_on_crash(parting, &term->shell_settings);
	free(parting);
	term_repaint(term);
	mem_append(&term->unsent, "%s", term->mouse ? PASTE_ON MOUSE_ON : PASTE_ON);
}

static int time_left(Millis until)
{
	return until ? (int)MIN(MAX(until - clock_now(), 0), INT_MAX) : -1;
}

/* False once the terminal has hung up. */
static bool receive(Term *term, size_t most)
{
	char bytes[DECODER_CHUNK];
	ssize_t size = read(STDIN_FILENO, bytes, most);
	if (size > 0)
		decoder_push(term->decoder, bytes, (size_t)size, clock_now());
	return size > 0 || (size < 0 && (errno == EINTR || errno == EAGAIN));
}

/* Reads a byte at a time, so as to leave whatever is typed after the answers to the shell. */
static void collect_answers(Term *term)
{
	struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
	for (Millis due; (due = lag_answer_due(&term->lag, clock_now()));) {
		Key key;
		Decoded decoded = decoder_next(term->decoder, clock_now(), &key);
		if (decoded == DECODED_STATUS)
			lag_hear(&term->lag, clock_now());
		else if (!decoded && (poll(&input, 1, time_left(due)) <= 0 || !receive(term, 1)))
			return;
	}
}

static void hand_back(Term *term)
{
	mem_replace(&term->unsent, NULL);
	send(term->mouse ? MOUSE_OFF PASTE_OFF : PASTE_OFF);
	if (!signals_take(SIGHUP))
		collect_answers(term);
	display_leave();
	/* Built on curses' terminfo, libtermkey makes curses forget how the shell had things. */
	tcsetattr(STDIN_FILENO, TCSADRAIN, &term->shell_settings);
	signals_on_crash(NULL, NULL);
}

Term *term_open(Diags *diags)
{
	struct termios settings;
	if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &settings) != 0) {
		diag_error(diags, (Place){0},
			   "playing needs a terminal, so run it in one (ssh -t) or add --plain");
		return NULL;
	}
	/* Before curses starts, so that it installs no handlers of its own. */
	signals_catch();
	Display display;
	if (!display_open(&display, term_claims_direct(), diags))
		return NULL;

	Term *term = NEW(Term);
	*term = (Term){display, decoder_new(display.name), .shell_settings = settings};
	take_over(term);
	if (term_depth() >= DEPTH_16 && !str_starts(display.name, "linux"))
		mem_append(&term->unsent, "%s", ASK_BACKGROUND);
	return term;
}

void term_close(Term *term)
{
	hand_back(term);
	display_close(&term->display);
	decoder_free(term->decoder);
	free(term);
}

/*
 * A pane of tmux inherits COLORTERM even if tmux is not set to pass direct colour on. It then
 * rounds each colour itself, and so roughly that floors and walls may look alike.
 */
bool term_claims_direct(void)
{
	const char *name = getenv("TERM");
	const char *colors = getenv("COLORTERM");
	return name && colors && str_among(colors, "truecolor 24bit") && !getenv("TMUX") &&
	       (str_starts(name, "xterm-") || str_among(name, "alacritty foot wezterm"));
}

ColorDepth term_depth(void)
{
	return display_depth();
}

bool term_is_slow(const Term *term)
{
	return lag_is_slow(&term->lag, clock_now());
}

Point term_size(const Term *term)
{
	return term->display.size;
}

void term_use_mouse(Term *term, bool wanted)
{
	if (wanted != term->mouse)
		mem_append(&term->unsent, "%s", wanted ? MOUSE_ON : MOUSE_OFF);
	term->mouse = wanted;
}

static TermEvent take_signal(Term *term)
{
	if (signals_take(SIGHUP)) {
		term->lag.waiting = 0;
		term->ended = true;
	}
	if (term->ended || signals_take(SIGTERM) || signals_take(SIGINT) || signals_take(SIGQUIT))
		return TERM_ENDED;
	if (signals_take(SIGTSTP))
		return TERM_SUSPEND;
	if (!signals_take(SIGWINCH) && !signals_take(SIGCONT))
		return TERM_IDLE;
	term_repaint(term);
	return TERM_RESET;
}

TermEvent term_wait(Term *term, Millis until, struct pollfd *inputs, int count, Key *key)
{
	for (;;) {
		TermEvent event = take_signal(term);
		if (event != TERM_IDLE)
			return event;

		/* An Esc is judged by the last look at the input, not by the time now. */
		Decoded decoded = decoder_next(term->decoder, 0, key);
		if (!decoded) {
			Millis wake = clock_sooner(until, decoder_deadline(term->decoder));
			inputs[0] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
			int ready = signals_poll(inputs, count, time_left(wake));
			if (ready > 0 && inputs[0].revents && !receive(term, DECODER_CHUNK))
				term->ended = true;
			if (ready > (inputs[0].revents != 0))
				return TERM_READY;
			if (ready != 0)
				continue;
			if (term->lag.answers && decoder_doubt_escape(term->decoder, clock_now()) &&
			    lag_send(&term->lag, 0, clock_now()))
				send(ASK_STATUS);
			decoded = decoder_next(term->decoder, clock_now(), key);
		}
		if (decoded == DECODED_STATUS)
			lag_hear(&term->lag, clock_now());
		if (decoded == DECODED_KEY)
			return TERM_KEY;
		/* If the background's colour comes late, repaint only for a light one. */
		if (decoded == DECODED_LIGHT || (decoded == DECODED_DARK && !term->lag.answers))
			return decoded == DECODED_LIGHT ? TERM_LIGHT : TERM_DARK;
		if (decoded == DECODED_STATUS || (until && clock_now() >= until))
			return TERM_IDLE;
	}
}

Millis term_free_at(const Term *term, FrameCause cause)
{
	return lag_free_at(&term->lag, cause, clock_now());
}

void term_show(Term *term, const Cell *cells, Caret caret)
{
	if (term->unsent)
		send(term->unsent);
	mem_replace(&term->unsent, NULL);
	int size = display_show(&term->display, cells, caret);
	if (size && lag_send(&term->lag, size, clock_now()))
		send(ASK_STATUS);
}

void term_repaint(Term *term)
{
	display_reset(&term->display);
}

void term_ring(void)
{
	(void)!write(STDOUT_FILENO, "\a", 1);
}

void term_suspend(Term *term)
{
	hand_back(term);
	signals_stop();
	signals_take(SIGCONT);
	take_over(term);
}

int term_run(Term *term, char *const arguments[])
{
	hand_back(term);
	pid_t child;
	int status = 0;
	bool started = posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) == 0;
	while (started && !term->ended && waitpid(child, &status, 0) < 0 && errno == EINTR) {
		/* Ctrl-Z in the other program stops the whole job. */
		if (signals_take(SIGTSTP))
			raise(SIGSTOP);
		term->ended = signals_take(SIGHUP);
	}
	/* These two signals were meant for the other program. */
	signals_take(SIGINT);
	signals_take(SIGQUIT);
	take_over(term);
	return !started ? NOT_FOUND_STATUS : WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
