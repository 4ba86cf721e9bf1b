/*
 * What a game offers to the run: a small challenge, made to order, which the player's relics may
 * change. A game joins the run by giving its Game one of these.
 *
 * The run and the game speak in terms: named whole numbers, such as "ticks" or "troops". The run
 * always gives "hp", "most-hp", "coins", "oil" and "depth", and adds whatever the relics say for
 * that game. A game reads the terms that it knows, and passes over the rest. A term with the name
 * of one of the game's twists turns that on. One that `settle` sets and that starts with KEPT_TERM
 * is given to later encounters.
 */
#ifndef ENGINE_ENCOUNTER_H
#define ENGINE_ENCOUNTER_H

#include "engine/store/journal.h"

/* A folder with this file in it is a pack: all that a run is made from. */
#define PACK_FILE "pack.ini"

#define KEPT_TERM "kept."

enum { MOST_GRADE = 10, MOST_DIALS = 8 };

/* A term that relics may change. Its description has a # where the amount goes. */
typedef struct {
	const char *name, *description;
} EncounterTerm;

/* A number that a pack may set, for how a game's challenges are made. */
typedef struct {
	const char *name;
	int usual, least, most;
} Dial;

typedef struct {
	/* the same for all of a run's challenges, so that they can avoid repeats */
	uint64_t run_seed;
	uint64_t seed;
	int grade;  /* how hard, from 1 to MOST_GRADE */
	int serial; /* how many of this game's the run has made before */
	bool keeper;
	const int *dials;   /* the value of each of the game's, in their order */
	const char *folder; /* the pack's */
	unsigned twists; /* a bit for each that is sure to be on, so that it may be allowed for */
} ChallengeOrder;

/* Owns everything in it. A run's save holds it whole. */
typedef struct {
	char *title;
	char *idea;    /* what makes it this one: a vault's ideas, a dream's file; or NULL */
	char *goal;    /* a sentence, for the player who is deciding whether to go in */
	Source source; /* must be UTF-8 text */
	Params params;
	uint64_t dice;
	char *line; /* moves that win whatever the terms, with spaces between; or NULL */
	int par;    /* the margin that a wager asks for. With a line, all that it has to spare */
} Challenge;

typedef struct Encounter {
	const char *game, *title; /* as its Game has them */
	const Rules *rules;
	const char *noun;   /* "vault" */
	const char *role;   /* how its door looks */
	const char *lesson; /* how to play, for someone who never has */
	const char *margin; /* what a margin of # is: "# ticks to spare" */
	/* Both lists end at an entry with no name. The player's edge adds to the first term. */
	const EncounterTerm *terms;
	const Dial *dials;

	/* Makes a challenge that can be won, in a few milliseconds. False, with errors, if not. */
	bool (*make)(const ChallengeOrder *order, Challenge *challenge, Diags *diags);
	/*
	 * Saves are replayed through the next two, so what they do with a term must never change.
	 * `stage` changes the content and the set-up to suit the terms. `settle` sets "spare" to
	 * the margin of a win, may set "failed" to turn a win down, and may change what the run
	 * gave.
	 */
	void (*stage)(Journal *journal, const Params *terms);
	void (*settle)(const void *state, Params *terms);
	/* Optional: the goal once the terms are applied, given the state at the start. */
	void (*goal)(const void *state, char text[SENTENCE_SIZE]);

	/* For bots: some good moves from here, as a new string; or NULL if it sees no win. */
	char *(*plan)(const void *state);
} Encounter;

/* Each game's in turn, and then NULL; and one game's, or NULL. */
const Encounter *encounter_at(int index);
const Encounter *encounter_of(const char *game);

/* 0 if it is not set. */
int encounter_term(const Params *terms, const char *name);

void challenge_free(Challenge *challenge);

#endif
