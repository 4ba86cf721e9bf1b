/* --plain: games, tables and the lobby as lines on stdin and stdout. */
#ifndef CLI_PLAIN_PLAIN_H
#define CLI_PLAIN_PLAIN_H

#include "cli/plain/console.h"
#include "engine/play/session.h"
#include "host/recording.h"

/* A game that one person plays. */
typedef struct {
	Console *console;
	Session session;
	int told;
	int place;    /* whose graves have been told of */
	Ghost *ghost; /* or NULL */
	/* Optional: hears of each change, once it is saved. */
	void (*changed)(void *context, const Match *match);
	void *context;
} Plain;

bool plain_play(Console *console, const Game *game, const Entry *entry, Diags *diags);
/* Plays the game of that player's record, and tells after each move how their ghost stands. */
bool plain_race_ghost(Console *console, const char *holder, const Recording *record, Diags *diags);
/* Does what a typed line asks of the Plain. */
PlainFn plain_obey;
/* Saves, and prints what has happened since the mark `from`. */
void plain_tell(Plain *plain, int from);
/* Asks which of a game's entries to play, and plays it. */
bool plain_choose_and_play(Console *console, const Game *game, Diags *diags);

/* Prints a match as that seat sees it, since the mark `from`. Returns the new mark. */
int plain_show(Console *console, const Game *game, const Match *match, int seat, int from);
/* Prints what the moves that are legal now would do. */
void plain_explain_moves(const Match *match);

/* Prints the screens that have opened above the first `kept`, and closes them. */
void plain_print_screens(Console *console, int kept);
/* An editor, which takes lines of vim's keys. */
bool plain_edit(Console *console, const Game *game, const Entry *entry, Diags *diags);

/* What the menu offers besides games. The lobby offers it too. Each is given the Console. */
extern const PlainCommand plain_own_commands[];

/* As the screens of the same names. Each returns when the player leaves. */
void plain_menu(Console *console);
bool plain_lobby(Console *console, Diags *diags);
bool plain_table(Console *console, int table, bool sit, Diags *diags);
/* Takes any recording over. */
bool plain_watch(Console *console, Spectacle *found, Diags *diags);

#endif
