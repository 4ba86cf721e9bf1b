/* A journal brought to life: the state that its moves reach, with undo, redo and restart. */
#ifndef ENGINE_PLAY_MATCH_H
#define ENGINE_PLAY_MATCH_H

#include "engine/store/journal.h"

typedef struct {
	const Rules *rules;
	Journal journal;
	void *content;
	void *state;
	void *checkpoint; /* an earlier state, so that undo need not replay from the start */
	int checkpoint_at;
	int before_restart; /* where undoing a restart goes back to, or 0 */
	int moves_dropped;  /* at opening: the journal's moves that the rules would not take */
	bool refereed;      /* match_play stops where it is the computer's turn */
	int most_moves;     /* or 0 */
	bool strict;        /* new moves must be spelt as the original game wants */
} Match;

/* Takes the journal over, even when its content is faulty and the result is false. */
bool match_open(Match *match, const Rules *rules, Journal journal, Diags *diags);

/* A new match that no save will hold. Copies what it is given. */
bool match_start(Match *match, const Rules *rules, const Source *source, const Params *params,
		 Diags *diags);
void match_close(Match *match);

/* `why` may be NULL. Otherwise a move not done sets it, to NULL if the rules give no reason. */
MoveResult match_move(Match *match, const char *move, bool leads, const char **why);

/* Plays moves as `replay` takes them, up to an illegal one. Each leads a step. */
bool match_play(Match *match, const char *moves, Diags *diags);

/* Makes one move for the computer, if it is its turn. Returns the move, or NULL. */
const char *match_computer_move(Match *match);
bool match_awaits_computer(const Match *match);
/* Whether it has all the moves that it may have. */
bool match_is_full(const Match *match);

/* Each is false if there was nothing to do. A restart can itself be undone. */
bool match_undo(Match *match);
bool match_redo(Match *match);
bool match_restart(Match *match);

/* Goes to where that many of the journal's moves are done. */
void match_seek(Match *match, int target);

Outcome match_outcome(const Match *match);

#endif
