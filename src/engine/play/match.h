/*
 * The referee. It holds a journal and the state that its moves reach, knows who sits in each seat
 * and whose move it is, and holds every move, undo and hint to the journal's policy.
 */
#ifndef ENGINE_PLAY_MATCH_H
#define ENGINE_PLAY_MATCH_H

#include "base/rng.h"
#include "engine/store/journal.h"

/* The note that counts the hints which the player has asked for. */
#define NOTE_HINTS "hints"
/* The note that the player had help with the same content in another game or window. */
#define NOTE_HELPED "helped"

static inline bool journal_is_assisted(const Journal *journal)
{
	return journal_noted(journal, NOTE_HINTS) || journal_noted(journal, NOTE_HELPED);
}

/* The game after some number of moves. */
typedef struct {
	void *state;
	int done;
	int seat;
} Checkpoint;

typedef struct Match {
	const Rules *rules;
	Journal journal;
	void *content;
	void *state;

	Occupant seats[MOST_SEATS + 1];
	int seat;    /* whose view is shown here: the last SEAT_HERE to have the move, or NO_SEAT */
	bool strict; /* typed moves must be spelt as the original game wants */
	bool watching;  /* the people here are out, and have asked to see the rest */
	int most_moves; /* or 0 */

	Checkpoint checkpoint; /* an earlier one, so that undo need not replay from the start */
	int before_restart;    /* where undoing a restart goes back to, or 0 */
	int moves_dropped;     /* at opening: the journal's moves that the rules would not take */
	bool strayed;          /* at opening: a move led to another state than its checksum says */
	bool thinking;         /* the computer was still thinking when it was last asked to move */
} Match;

/* Takes the journal over, even when its content is faulty and the result is false. */
bool match_open(Match *match, const Rules *rules, Journal journal, Diags *diags);
/* A new match that no save will hold. Copies what it is given. */
bool match_start(Match *match, const Rules *rules, const Source *source, const Params *params,
		 Diags *diags);
void match_close(Match *match);
/*
 * Brings the match up to date with a journal, which it takes over. If that only adds moves, they
 * are played and the result is true. Otherwise the match is opened afresh, or left as {0} if that
 * fails. The match may be {0} to begin with.
 */
bool match_follow(Match *match, const Rules *rules, Journal journal, Diags *diags);

/* Whether the journal that it was opened with held more than could be replayed. */
static inline bool match_is_cut_short(const Match *match)
{
	return match->moves_dropped || match->strayed;
}

/* How many seats the set-up gives to people. */
int match_people(const Match *match);
/* The seat whose turn it is, or NO_SEAT if the game allows no more moves. */
int match_turn(const Match *match);

/* Gives every seat to the person here, as `replay` does. */
void match_play_by_hand(Match *match);

/* The best result among the people here; or, if there are none, an onlooker's. */
Result match_result(const Match *match);
/* Whether the computer is to move, in a game that still matters to someone here. */
bool match_awaits_computer(const Match *match);
/* The same for anyone but the people here. */
bool match_is_waiting(const Match *match);
/* Whether it has reached `most_moves`. */
bool match_is_full(const Match *match);

/*
 * A move by the person here. `leads` starts a new step of undo. If the move is not done and `why`
 * is not NULL, *why is set to the reason, or to NULL if the rules give none.
 */
MoveResult match_move(Match *match, const char *move, bool leads, const char **why);
/* The same for any one seat. This alone decides whether it is that seat's turn. */
MoveResult match_move_as(Match *match, int seat, const char *move, bool leads, const char **why);
/* A move that was made elsewhere, by any seat. False if the rules refuse it. */
bool match_take(Match *match, const char *move, bool leads);
/* Takes the next move from typed text. False at its end. *why is as Rules.read_move returns it. */
bool match_read_move(const Rules *rules, const char **text, char move[MOVE_SIZE + 1],
		     const char **why);
/* Plays typed moves, up to an illegal one. Each starts a step. */
bool match_play(Match *match, const char *moves, Diags *diags);
/* Puts a legal move other than `shunned`, drawn by lot, in `move`; or "" if there is none. */
const char *match_any_move(const Match *match, Rng *rng, const char *shunned, char move[MOVE_SIZE]);
/* Makes one move for the computer, if it is its turn. Returns the move, or NULL. */
const char *match_computer_move(Match *match);
/* The same, but unless it may `wait` it sets `thinking` in place of waiting. */
const char *match_ask_computer(Match *match, bool wait);

/* Each is false if there was nothing to do, or the policy forbids it. A restart can be undone. */
bool match_undo(Match *match);
bool match_redo(Match *match);
bool match_restart(Match *match);
/* Goes to where that many of the journal's moves are done, whatever the policy. */
void match_seek(Match *match, int target);

typedef enum { AID_UNDO, AID_RESTART, AID_HINT } Aid;

/* Why the policy forbids that now, as a sentence; or NULL if it doesn't. */
const char *match_refusal(const Match *match, Aid aid);
/* Finds a hint on this thread. It is empty if there is none. */
Hint match_hint(const Match *match, Work *work);
/* Call when a hint is given, so that it is noted and paid for. */
void match_spend_hint(Match *match);

#endif
