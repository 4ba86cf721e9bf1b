/*
 * --plain: parlor as lines on stdin and stdout, for screen readers and pipes. It keeps the usual
 * stack of screens, but draws none. Each is told in words and answered in lines: a Chooser by
 * list.c, an editor by edit.c and a game by game.c. The lobby and its tables have loops of their
 * own.
 */
#ifndef CLI_PLAIN_PLAIN_H
#define CLI_PLAIN_PLAIN_H

#include "engine/play/plain_command.h"
#include "engine/play/session.h"
#include "host/watching.h"
#include "shell/screens.h"

enum { CONSOLE_LINE_SIZE = 4096 };

/* Reads lines, and meanwhile prints the news of other players. Set the first two fields. */
typedef struct {
	Shell *shell;
	const Syntax *syntax;
	bool leaving;   /* a command has asked to leave the place where it was typed */
	bool idle;      /* the player has been idle for too long */
	bool ended;     /* the input has ended */
	bool finished;  /* there will be no more lines, for either of those reasons */
	bool prompted;  /* the cursor is after a prompt */
	bool advised;   /* the player has been told how to use an editor */
	Millis wake_at; /* if set, the table is woken then, as if another player had moved */
	Millis typed_at;
	char input[CONSOLE_LINE_SIZE]; /* read, and not yet taken */
	size_t taken, size;
	char line[CONSOLE_LINE_SIZE];
	/* The unused end of the last line. It goes to the list or question that the line opened. */
	char rest[CONSOLE_LINE_SIZE];
} Console;

/* Prints one line of anyone's text. The other commands use this too. */
void plain_say(const char *format, ...) PRINTF_LIKE(1, 2);

/* The next line, trimmed and cut to fit, which lasts until the next call; or NULL at the end. */
char *console_ask(Console *console, const char *prompt);
/* Sleeps until there is news, and reads nothing. False if the player must leave. */
bool console_wait(Console *console);
/* Reads lines until the player leaves. Each goes to the command that it names, or `otherwise`. */
void console_converse(Console *console, const char *prompt, const PlainCommand *commands,
		      PlainFn *otherwise, void *context);

/* Call before printing news, so that it doesn't follow a prompt. */
void console_break(Console *console);
#define console_say(console, ...) (console_break(console), plain_say(__VA_ARGS__))
/* Prints text of several lines. Where it is written as Screen.rules, {undo} becomes undo. */
void console_say_lines(Console *console, const char *text);
void console_say_rules(Console *console, const char *rules);
/* Prints the message that a screen would have shown, if there is one. */
void console_flush(Console *console);
/* Prints the gravest error as a sentence, and empties `diags`. */
void console_complain(Console *console, Diags *diags);

/*
 * Runs the screens above the first `kept`, until they close or the menu asks for the lobby. False,
 * with errors, if the first thing that it does is to fail to open a game.
 */
bool plain_run(Console *console, int kept, Diags *diags);
/* To be the App's `open_in_lines`. */
OpenFn plain_open_entry;
/* Plays an entry, and whatever the player goes on to. */
bool plain_play(Console *console, const Game *game, const Entry *entry, Diags *diags);

/* Each tells of its screen if the player has just `arrived`, and then obeys one line. */
void plain_use_list(Console *console, Chooser *chooser, bool arrived);
void plain_use_editor(Console *console, Screen *screen, bool arrived);
/* Prints a screen as it would be drawn in that many rows, less the blank ones. */
void plain_print_screen(Console *console, Screen *screen, int height);

/* Pushes a screen that only holds an entry, for plain_use_game. */
void plain_push_game(App *app, const Game *game, const Entry *entry);
bool plain_is_game(const Screen *screen);
/* Plays that entry until the player leaves it. False, with errors, if it won't open. */
bool plain_use_game(Console *console, Screen *screen, Diags *diags);

/* A game that one person plays. */
typedef struct {
	Console *console;
	Session session;
	int told;     /* the mark that Rules.narrate returned last */
	int place;    /* the Result.place whose graves have been told of */
	Ghost *ghost; /* or NULL */
	/* Optional: hears of each change, once it is saved. */
	void (*changed)(void *context, const Match *match);
	void *context;
	const PlainCommand *more; /* the caller's own words, for the help; or NULL */
} Plain;

/* Does what a typed line asks of the Plain. */
PlainFn plain_obey;
/* Saves, and prints where the game stands; from its start, if it has no moves yet. */
void plain_tell_all(Plain *plain);
/* Plays the game of that player's record, and tells after each move how their ghost stands. */
bool plain_race_ghost(Console *console, const char *holder, const Recording *record, Diags *diags);

/* Rules.narrate, since the mark `told` if the game has only gone `onward`. Returns the new mark. */
int plain_show(Console *console, const Match *match, int seat, bool onward, int told);
/* Prints what the moves that are legal now would do. */
void plain_explain_moves(const Match *match);

/* As the screens of the same names. Each returns when the player leaves. */
bool plain_lobby(Console *console, Diags *diags);
bool plain_table(Console *console, int table, bool sit, Diags *diags);
/* Takes any recording over. */
bool plain_watch(Console *console, Spectacle *found, Diags *diags);

#endif
