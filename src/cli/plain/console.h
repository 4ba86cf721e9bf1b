/* Reads the lines of --plain, and meanwhile prints the news of other players. */
#ifndef CLI_PLAIN_CONSOLE_H
#define CLI_PLAIN_CONSOLE_H

#include "engine/play/plain_command.h"
#include "shell/shell.h"

enum { CONSOLE_LINE_SIZE = 4096 };

/* Set the first two; the rest starts as 0. */
typedef struct {
	Shell *shell;
	const Syntax *syntax;
	bool leaving;   /* a command has asked to leave the place where it was typed */
	bool idle;      /* the player's time ran out */
	bool ended;     /* so did the input */
	bool prompted;  /* the cursor is after a prompt */
	Millis wake_at; /* if set, the visit's last stop is woken then, with WAKE_TABLE */
	Millis typed_at;
	char input[CONSOLE_LINE_SIZE]; /* read, and not yet taken */
	size_t taken, size;
	char line[CONSOLE_LINE_SIZE];
} Console;

/*
 * The next line, trimmed and cut to fit; it lasts until the next call. NULL if there will be none.
 */
char *console_ask(Console *console, const char *prompt);
/*
 * Reads nothing, but sleeps until there is news. False if the wait is over for
 * good.
 */
bool console_wait(Console *console);

/* Call before printing news, so that it doesn't follow a prompt. */
void console_break(Console *console);
/* A line of anyone's text; and the message that a screen would have shown, if there is one. */
void console_say(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);
void console_flush(Console *console);

/* Prints the gravest error as a sentence, and empties `diags`. */
void console_complain(Console *console, Diags *diags);

/*
 * Reads lines until the player leaves. Each goes to the command that it starts with, or else to
 * `otherwise`. */
void console_converse(Console *console, const char *prompt, const PlainCommand *commands,
		      PlainFn *otherwise, void *context);

#endif
