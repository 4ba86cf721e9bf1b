/*
 * The programs in a match's seats. Each is sent a line of JSON when it is to move, and answers with
 * a move. Its command is taken from the command line's options alone, and never from a journal.
 */
#ifndef ENGINE_PLAY_PROGRAM_H
#define ENGINE_PLAY_PROGRAM_H

#include "base/child.h"
#include "engine/play/match.h"

/* The caller sets the first part, and the rest starts as 0. */
typedef struct {
	const Params *options; /* --agents and --move-time; NULL lets no program start */
	bool muted;            /* their errors would spoil the screen */

	Child children[MOST_SEATS + 1];
	char *questions[MOST_SEATS + 1]; /* that have not been answered */
	Millis deadline;                 /* of the seat that is to move */
	char *notice;                    /* of a forfeit, say; whoever shows it frees it */
} Programs;

/* What --agents names for a seat, as a new string; the last name is that of all further seats. */
char *programs_agent(const Params *options, int seat);

/* How long --move-time allows. False, with an error, if it won't do. */
bool programs_move_time(const Params *options, Millis *time, Diags *diags);

/*
 * If a program is to move, makes its move or has it resign, and returns true. Without `wait` it
 * returns false while the program is thinking. When the game is over it tells them, and ends them.
 */
bool programs_move(Programs *programs, Match *match, bool wait);

/* The seat of the program that is to move, or NO_SEAT. */
int programs_turn(const Match *match);

/* The program that is to move and has not answered yet, or NULL. */
const Child *programs_awaited(const Programs *programs, const Match *match);

void programs_close(Programs *programs, const Match *match);

#endif
