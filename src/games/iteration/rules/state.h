/* A level in play: every self's record, who is in control, and what each move letter does. */
#ifndef GAMES_ITERATION_RULES_STATE_H
#define GAMES_ITERATION_RULES_STATE_H

#include "engine/rules.h"
#include "games/iteration/rules/world.h"

#define MOVE_LETTERS WAY_LETTERS "zx"

/* In the set-up: 1 if an undo takes back a whole self. */
#define PARAM_WHOLE_UNDO "whole-undo"

enum { MOST_SELVES = 1000 };

/* Borrows its level, and owns the rest. */
typedef struct {
	const Level *level;
	Self *selves; /* oldest first */
	int count;
	int current; /* the self in control */
	int time;
	bool inside; /* that self is in a machine, and `world` waits at the time that it entered */
	bool pocket_used;
	World world;
	Status status;
	char *moves; /* every letter that did something; no NUL follows */
	int move_count;
} LevelState;

LevelState level_state_start(const Level *level);
LevelState level_state_copy(const LevelState *state);
void level_state_free(LevelState *state);

/* Plays one of MOVE_LETTERS. False, and nothing changes, if it can do nothing here. */
bool level_state_play(LevelState *state, char letter);

/* Plays `count` letters, and returns how many it got through before one that did nothing. */
int level_state_play_all(LevelState *state, const char *letters, int count);

/* A clause on why level_state_play refused that letter, or NULL where it is plain to see. */
const char *level_state_refusal(const LevelState *state, char letter);

/* Whether z on that square would enter a machine. The pocket machine counts. */
bool level_state_has_machine(const LevelState *state, int square);

/*
 * Of the first `count` moves, how many are left once the last self to move is taken back, with
 * the trip that made it.
 */
int level_state_before_self(const LevelState *state, int count);

/* The world at any time, by the records as they stand. The caller frees it. */
World level_state_world_at(const LevelState *state, int time);

/* For each square, the last self to stand on it up to that time, or NOWHERE. To be freed. */
int *level_state_trails(const LevelState *state, int time);

/* The latest time that any self has reached. */
static inline int level_state_extent(const LevelState *state)
{
	return state->selves->act_count;
}

static inline const Body *level_state_body(const LevelState *state)
{
	return &state->world.bodies[state->current];
}

/* What the self in control stands on. */
static inline char level_state_underfoot(const LevelState *state)
{
	return state->level->map[level_state_body(state)->square];
}

/* "A" for the first, and after "Z" come "A2", "B2" and so on. */
ShortText self_name(int self);

/*
 * The table through which the engine plays a level. Its content is a Level, its state a LevelState.
 * Its params are "par", OPTION_TWISTS and PARAM_WHOLE_UNDO. The score is the number of moves.
 */
extern const Rules level_rules;

#endif
