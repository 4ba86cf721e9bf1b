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
#include "engine/result.h"
#include "engine/twist.h"

enum { MOVE_SIZE = 23, SENTENCE_SIZE = 200 };

typedef struct Journal Journal; /* engine/store/journal.h */

/* Whether the seed matters, and so when playing again takes a new one. */
typedef enum {
	CHANCE_NONE,
	CHANCE_EACH_GAME,  /* after the end */
	CHANCE_EACH_START, /* after a restart too, unless the player chose the seed */
} Chance;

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
	/* Optional: rewrites a journal that an earlier release saved in a form of its own. */
	void (*upgrade)(Journal *journal);
	/* NULL, with errors, for a faulty file. `params` is the set-up, which a save keeps. */
	void *(*load)(const Source *source, const Params *params, Diags *diags);
	void (*unload)(void *content);
	/* Optional. NULL or "" leaves the file's name as the title. */
	const char *(*title)(const void *content);

	void *(*start)(const void *content, uint64_t seed);
	void *(*copy)(const void *state);
	void (*release)(void *state);
	Chance chance;
	const Twist *twists; /* optional: those that `load` honours */

	/* The seat that is to move, or NO_SEAT if the game allows no more moves. */
	int (*to_move)(const void *state);
	/* Gives `take` each legal move of that seat. */
	void (*moves)(const void *state, MoveFn *take, void *context);
	/* If the move is refused, the state is unchanged and *why may be set to the reason. */
	MoveResult (*apply)(void *state, const char *move, const char **why);
	/*
	 * Optional: for a word that stands for many moves, such as "explore", gives those moves as
	 * a new string with spaces between, or "" with *why set. NULL for any other word. Only the
	 * moves are saved, so this may change between releases.
	 */
	char *(*expand)(const void *state, const char *word, const char **why);
	/*
	 * Optional: turns a move that a seat asks for into the one to apply and to keep, by adding
	 * who made it or the dice just drawn. Returns why the seat may not ask for that, or NULL.
	 */
	const char *(*stamp)(const void *state, int seat, char move[MOVE_SIZE]);
	/*
	 * Optional: a sum of the state at a milestone, and otherwise 0. It is saved with the move,
	 * so that a replay which strays is noticed. What it sums must never change.
	 */
	uint32_t (*checksum)(const void *state);
	/*
	 * Optional, where moves are not just words: copies the first move of typed *text, and steps
	 * past it. Returns why --strict would refuse that spelling, or NULL.
	 */
	const char *(*read_move)(const char **text, char move[MOVE_SIZE + 1]);

	/* How the game has gone for that seat. Asked after every move, so keep it cheap. */
	Result (*result)(const void *state, int seat);
	/* Where things stand, in a line: "time 12 of 40, 2 selves". */
	void (*describe)(const void *state, char text[SENTENCE_SIZE]);
	/* The fields of `replay --json`, as that seat may see them. */
	void (*report)(const void *state, int seat, json_t *object);
	/* Optional: adds what never changes, for `show --json` and a program's first line. */
	void (*report_setting)(const void *state, json_t *object);
	/*
	 * Optional, for --plain: prints what that seat has seen since `told`, and returns the new
	 * mark. 0 asks for everything from the start, and TOLD_NOW for the present situation alone.
	 */
	int (*narrate)(const void *state, int seat, int told, FILE *out);
	/* Optional. Runs on a thread, with a copy of the state to itself. */
	void (*hint)(void *state, Work *work, Hint *hint);
	/*
	 * Optional: the least number of moves that an undo takes back from here, or 0 for one step.
	 * A run's save holds its undos, so this must never change for a released set-up.
	 */
	int (*undo_length)(const void *state);

	/*
	 * Optional, for people who share one seat: counts the stages of the game so far. The turn
	 * passes whenever that changes. Without this, it passes after each step.
	 */
	int (*relay_stage)(const void *state);

	/* The rest is optional, and is for a game with several seats. */
	/* Who the set-up puts in a seat. Without this, a person has seat 1. */
	Occupant (*occupant)(const void *content, int seat);
	/*
	 * If the set-up hides one seat's view from the others, words for that: "in fog". Or NULL.
	 */
	const char *(*secrecy)(const void *content);
	const char *resignation; /* the move by which a seat gives up */
	const char *out_of_turn; /* the moves that a seat may make at any time, up to any colon */
	/*
	 * Gives the move of a SEAT_COMPUTER. Unless it may `wait`, it returns false while it thinks
	 * on a thread. It may keep a plan in the state, but must change nothing that `apply` reads,
	 * since a resumed game replays without choosing.
	 */
	bool (*choose)(void *state, bool wait, char move[MOVE_SIZE]);
} Rules;

enum { TOLD_NOW = -1 };

#endif
