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

typedef struct {
	/* NULL, with errors, for a faulty file. `params` is the set-up, which a save keeps. */
	void *(*load)(const Source *source, const Params *params, Diags *diags);
	void (*unload)(void *content);
	/* Optional. NULL or "" leaves the file's name as the title. */
	const char *(*title)(const void *content);

	void *(*start)(const void *content, uint64_t seed);
	void *(*copy)(const void *state);
	void (*release)(void *state);

	/* A move not done changes nothing, and may point *why at a clause: "that cell is full". */
	MoveResult (*apply)(void *state, const char *move, const char **why);
	/* Optional: why --strict refuses a move so spelt, or NULL. A save is never held to it. */
	const char *(*strict_refusal)(const char *move);
	/* Each move is one letter, so that a run of them needs no spaces. */
	bool letter_moves;
	/* The seed matters, so that playing again after the end takes a new one. */
	bool uses_chance;

	/* Asked after every move, so keep it cheap. */
	Outcome (*outcome)(const void *state);
	/* Where things stand, in a line: "time 12 of 40, 2 selves". */
	void (*describe)(const void *state, char text[SENTENCE_SIZE]);
	/* The same as the fields of `replay --json`. */
	void (*report)(const void *state, json_t *object);

	/* Optional. Runs on a thread, with a copy of the state to itself. */
	void (*hint)(void *state, Work *work, Hint *hint);

	/*
	 * Optional, both or neither. Choosing must take milliseconds. It may keep a plan in the
	 * state, but change nothing that `apply` reads: a resumed game replays without choosing.
	 */
	bool (*computer_to_move)(const void *state);
	void (*computer_choose)(void *state, char move[MOVE_SIZE]);

	/*
	 * Optional, for --plain: prints what has happened since `told`, and returns the new mark.
	 * 0 asks for everything from the start, and TOLD_NOW for the present situation alone.
	 */
	int (*narrate)(const void *state, int told, FILE *out);
	/* Optional, for --plain's help: prints the moves that may be typed now. */
	void (*explain)(const void *state, FILE *out);
} Rules;

enum { TOLD_NOW = -1, MOST_STARS = 3 };

/* Three for par or better, two within half as much again, and one for any win. */
static inline int stars_for(int score, int par)
{
	return 1 + (score <= par + (par + 1) / 2) + (score <= par);
}

#endif
