/*
 * A game's rules, as a table of functions that know nothing of screens. Undo, saving, hints and
 * replay are written once, over this table.
 *
 * `content` is what a file holds, and never changes once loaded. `state` is a game in progress,
 * and may point into its content. The same content, seed and moves must always give the same
 * state, in every release, because that is all that a save holds.
 */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include <jansson.h>

#include "base/params.h"
#include "base/source.h"
#include "base/work.h"

enum { MOVE_SIZE = 23, SENTENCE_SIZE = 200, TAG_SIZE = 64 };

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_DRAWN } Status;

typedef struct {
	Status status;
	int score;          /* lower is better; 0 where a game keeps none */
	int par;            /* or 0 */
	char tag[TAG_SIZE]; /* what records tell apart: the ending found, the opponent met */
	bool assisted;      /* by a hint or a helper; the match sets this, and the rules never do */
} Outcome;

typedef enum {
	MOVE_DONE,
	MOVE_IGNORED, /* it can do nothing here, which the rules forgive */
	MOVE_ILLEGAL,
} MoveResult;

typedef struct {
	char nudge[SENTENCE_SIZE]; /* shown first; may be empty */
	char step[SENTENCE_SIZE];  /* shown when asked again */
	char move[MOVE_SIZE];      /* for the view to point at; may be empty */
} Hint;

/* Seats count from 1. NO_SEAT is an onlooker, who sees everything and can neither win nor lose. */
enum { NO_SEAT = 0, MOST_SEATS = 15 };

typedef enum { SEAT_EMPTY, SEAT_HERE, SEAT_COMPUTER, SEAT_ELSEWHERE, SEAT_PROGRAM } Occupant;

/* In --agents, what comes before the command of a SEAT_PROGRAM. */
#define PROGRAM_PREFIX "exec:"

/* Is given one legal move, and a line that explains it for --plain's help, or NULL. */
typedef void MoveFn(void *context, const char *move, const char *meaning);

typedef struct {
	/* NULL, with errors, for a faulty file. `params` is the set-up, which a save keeps. */
	void *(*load)(const Source *source, const Params *params, Diags *diags);
	void (*unload)(void *content);
	/* Optional. NULL or "" leaves the file's name as the title. */
	const char *(*title)(const void *content);

	void *(*start)(const void *content, uint64_t seed);
	void *(*copy)(const void *state);
	void (*release)(void *state);
	/* The seed matters, so playing again after the end takes a new one. */
	bool uses_chance;
	/* So does a restart before the end, unless the player chose the seed. */
	bool restart_deals_anew;

	/* The seat that is to move, or NO_SEAT if the game allows no more moves. */
	int (*to_move)(const void *state);
	/* Gives `take` each legal move of that seat. */
	void (*moves)(const void *state, MoveFn *take, void *context);
	/* If the move is refused, the state is unchanged and *why may be set to the reason. */
	MoveResult (*apply)(void *state, const char *move, const char **why);
	/*
	 * Optional: turns a move that a seat asks for into the one to apply and to keep, by adding
	 * who made it or the dice just drawn. It also decides what may be done out of turn. Returns
	 * why the seat may not ask for that, or NULL.
	 */
	const char *(*stamp)(const void *state, int seat, char move[MOVE_SIZE]);
	/*
	 * Optional, where moves are not just words: copies the first move of typed *text, and steps
	 * past it. Returns why --strict would refuse that spelling, or NULL.
	 */
	const char *(*read_move)(const char **text, char move[MOVE_SIZE + 1]);

	/* How the game has gone for that seat. Asked after every move, so keep it cheap. */
	Outcome (*outcome)(const void *state, int seat);
	/* Where things stand, in a line: "time 12 of 40, 2 selves". */
	void (*describe)(const void *state, char text[SENTENCE_SIZE]);
	/* The fields of `replay --json`, as that seat may see them. */
	void (*report)(const void *state, int seat, json_t *object);
	/*
	 * Optional, for --plain: prints what that seat has seen since `told`, and returns the new
	 * mark. 0 asks for everything from the start, and TOLD_NOW for the present situation alone.
	 */
	int (*narrate)(const void *state, int seat, int told, FILE *out);
	/* Optional. Runs on a thread, with a copy of the state to itself. */
	void (*hint)(void *state, Work *work, Hint *hint);

	/*
	 * Optional, for several seats: who the set-up puts in one. Otherwise a person has seat 1.
	 */
	Occupant (*occupant)(const void *content, int seat);
	/*
	 * The move of a SEAT_COMPUTER, in milliseconds. It may keep a plan in the state, but must
	 * change nothing that `apply` reads, since a resumed game replays without choosing.
	 */
	void (*choose)(void *state, char move[MOVE_SIZE]);
	/*
	 * Optional, for a computer that may be slow: has it start thinking on a thread, and says
	 * whether `choose` would still have to wait for that.
	 */
	bool (*is_thinking)(void *state);
} Rules;

enum { TOLD_NOW = -1, MOST_STARS = 3 };

/* Three for par or better, two within half as much again, and one for any win. */
static inline int stars_for(int score, int par)
{
	return 1 + (score <= par + (par + 1) / 2) + (score <= par);
}

/* What a win with that outcome earns. An assisted one, or one with no par, earns one. */
static inline int outcome_stars(Outcome outcome)
{
	return outcome.assisted || !outcome.par ? 1 : stars_for(outcome.score, outcome.par);
}

#endif
