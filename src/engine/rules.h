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

/* Whether the game has dice, and if so when playing it again draws a new seed. */
typedef enum {
	CHANCE_NONE,
	CHANCE_EACH_GAME,  /* only once the game has ended */
	CHANCE_EACH_START, /* at every restart, unless the player chose the seed */
} Chance;

typedef enum {
	MOVE_DONE,
	MOVE_IGNORED, /* it does nothing here, but is not an error */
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
	/*
	 * Optional, where a set-up has a save and a record of its own: as a new string, what is
	 * added to the content's key, such as " (lit)"; or NULL. Twists add their own.
	 */
	char *(*key_suffix)(const void *content);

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
	 * Optional: rewrites a move before it is applied and saved, to add the seat that made it or
	 * the dice that were rolled for it. Returns why that seat may not make the move, or NULL.
	 */
	const char *(*stamp)(const void *state, int seat, char move[MOVE_SIZE]);
	/*
	 * Optional: a checksum of the state at chosen moments, and 0 at all others. It is saved
	 * with the move, so a replay that goes differently is noticed. What it covers must never
	 * change.
	 */
	uint32_t (*checksum)(const void *state);
	/*
	 * Optional, where typed moves are not separated by spaces: copies the first move of *text,
	 * and steps past it. Returns why --strict would refuse that spelling, or NULL.
	 */
	const char *(*read_move)(const char **text, char move[MOVE_SIZE + 1]);

	/* How the game has gone for that seat. Asked after every move, so keep it cheap. */
	Result (*result)(const void *state, int seat);
	/* Where things stand, in a line: "time 12 of 40, 2 selves". */
	void (*describe)(const void *state, char text[SENTENCE_SIZE]);
	/* The fields of `replay --json`, as that seat may see them. */
	void (*report)(const void *state, int seat, json_t *object);
	/*
	 * Optional: adds the fields that stay the same all game, such as a map's walls. They go in
	 * `show --json`, and in the first line that a program is sent.
	 */
	void (*report_setting)(const void *state, json_t *object);
	/*
	 * For --plain: prints what that seat has seen, and returns a number that marks how far it
	 * got. `told` is such a number, to print only what is new; or 0, to print all from the
	 * start; or TOLD_NOW, to print only the present position.
	 */
	int (*narrate)(const void *state, int seat, int told, FILE *out);
	/* Optional: fills in a hint. It runs on a thread, and may change its copy of the state. */
	void (*hint)(void *state, Work *work, Hint *hint);
	/*
	 * Optional: the fewest moves that an undo takes back from here, where one step is too few.
	 * A run's save holds its undos, so this must never change for a released set-up.
	 */
	int (*undo_length)(const void *state);
	/*
	 * Optional, for a relay, where people take turns in one seat: a number that changes
	 * whenever the next person should take over. Without this, they change after every step.
	 */
	int (*relay_stage)(const void *state);

	/* The rest is optional, and is for a game with several seats. */
	/* Who the set-up puts in a seat. Without this, a person has seat 1. */
	Occupant (*occupant)(const void *content, int seat);
	/* If the seats have secrets from one another, a phrase for that ("in fog"); or NULL. */
	const char *(*secrecy)(const void *content);
	const char *resignation; /* the move by which a seat gives up */
	/* The moves that need not wait for a turn, each up to any colon, with spaces between. */
	const char *out_of_turn;
	/*
	 * Gives the computer's move, and returns true. If `wait` is false it may instead return
	 * false while it thinks on a thread, and is asked again. It may keep a plan in the state,
	 * but must change nothing that `apply` reads, because a save is replayed without calling
	 * this.
	 */
	bool (*choose)(void *state, bool wait, char move[MOVE_SIZE]);
} Rules;

enum { TOLD_NOW = -1 };

#endif
