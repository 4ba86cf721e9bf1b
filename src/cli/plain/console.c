/* The input and output of --plain. */
#include "cli/plain/plain.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "host/visit.h"
#include "host/words.h"

void console_break(Console *console)
{
	if (console->prompted)
		putchar('\n');
	console->prompted = false;
}

void plain_say(const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	utf8_print(stdout, text);
	putchar('\n');
	free(text);
}

void console_say_lines(Console *console, const char *text)
{
	while (text && *text) {
		int size = (int)strcspn(text, "\n");
		console_say(console, "%.*s", size, text);
		text += size + (text[size] != '\0');
	}
}

/* A heading loses its mark. A {role:frame} is left for ui_expand to turn into a glyph. */
void console_say_rules(Console *console, const char *rules)
{
	char *text = mem_string(rules);
	char *end = text;
	for (const char *at = rules; *at; at++) {
		size_t size = *at == '{' ? strcspn(at, ":}") : 0;
		if (at[size] == '}' && size) {
			end = (char *)memcpy(end, at + 1, size - 1) + size - 1;
			at += size;
		} else if (str_starts(at, "# ") && (at == rules || at[-1] == '\n')) {
			at++;
		} else {
			*end++ = *at;
		}
	}
	*end = '\0';
	mem_replace(&text, ui_expand(&(Screen){.ui = &console->shell->app.ui}, text));
	console_say_lines(console, text);
	free(text);
}

void console_flush(Console *console)
{
	Ui *ui = &console->shell->app.ui;
	if (ui->message)
		console_say(console, "%s", ui->message);
	mem_replace(&ui->message, NULL);
	if (ui->bell && isatty(STDOUT_FILENO))
		putchar('\a');
	ui->bell = false;
	fflush(stdout);
}

static bool is_over(const Console *console)
{
	return console->idle || console->shell->visit->expelled;
}

/* Sleeps once, unless `hurried`, and prints any news. Returns whether there is input to read. */
static bool sleep_once(Console *console, bool reading, bool hurried)
{
	Visit *visit = console->shell->visit;
	Millis patience = shell_patience(console->shell) * 1000L;
	Millis idle_at = patience ? MAX(console->typed_at, visit->watched_at) + patience : 0;
	Millis until = clock_sooner(idle_at, console->wake_at);
	int timeout = hurried ? 0 : until ? (int)MIN(MAX(until - clock_now(), 0), INT_MAX) : -1;
	struct pollfd inputs[] = {{reading ? STDIN_FILENO : -1, POLLIN, 0},
				  {visit->presence.id ? visit->presence.fd : -1, POLLIN, 0}};
	fflush(stdout);
	poll(inputs, COUNT(inputs), timeout);
	if (console->wake_at && clock_now() >= console->wake_at) {
		console->wake_at = 0;
		wake_visit(&visit->db, visit->presence.id, WAKE_TABLE);
	}
	if (inputs[1].revents)
		visit_wake(visit);
	console_flush(console);
	console->idle = !hurried && !inputs[0].revents && !inputs[1].revents && idle_at &&
			clock_now() >= idle_at;
	return inputs[0].revents;
}

bool console_wait(Console *console)
{
	sleep_once(console, false, false);
	return !is_over(console);
}

/* Moves input to the line, which has `*size` bytes so far. Returns whether the line has ended. */
static bool take_input(Console *console, size_t *size)
{
	while (console->taken < console->size) {
		char byte = console->input[console->taken++];
		if (byte == '\n')
			return true;
		if (*size < CONSOLE_LINE_SIZE - 1)
			console->line[(*size)++] = byte;
	}
	return console->ended && *size;
}

char *console_ask(Console *console, const char *prompt)
{
	console->typed_at = clock_now();
	sleep_once(console, false, true);
	size_t size = 0;
	bool whole = false;
	while (!is_over(console)) {
		if (!console->prompted)
			fputs(prompt, stdout);
		console->prompted = true;
		if ((whole = take_input(console, &size)) || console->ended)
			break;
		if (!sleep_once(console, true, false))
			continue;
		ssize_t got = read(STDIN_FILENO, console->input, sizeof console->input);
		console->ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
		console->size = (size_t)MAX(got, 0);
		console->taken = 0;
	}
	if (!whole) {
		console->finished = true;
		console_break(console);
		return NULL;
	}
	console->prompted = false;
	console->typed_at = clock_now();
	console->line[size] = '\0';
	console->line[strcspn(console->line, "\r")] = '\0';
	return str_trim(console->line);
}

void console_complain(Console *console, Diags *diags)
{
	console_flush(console);
	words_complain(&console->shell->app, diags);
	console_flush(console);
}

void console_converse(Console *console, const char *prompt, const PlainCommand *commands,
		      PlainFn *otherwise, void *context)
{
	const char *typed;
	while (!console->leaving && (typed = console_ask(console, prompt)) &&
	       !str_among(typed, "quit q")) {
		Diags diags = {0};
		char *line = mem_string(typed);
		bool known = plain_dispatch(commands, context, line, &diags);
		if (!known && str_among(line, "back"))
			console->leaving = true;
		else if (!known)
			otherwise(context, line, &diags);
		console_complain(console, &diags);
		free(line);
	}
	console->leaving = false;
}
