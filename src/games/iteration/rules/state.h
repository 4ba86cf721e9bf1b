/* A level in play: every self's record, who is in control, and what each move letter does. */
#ifndef ITERATION_RULES_STATE_H
#define ITERATION_RULES_STATE_H

#include "engine/rules.h"
#include "games/iteration/rules/world.h"

#define MOVE_LETTERS WAY_LETTERS "zx"

enum { MOST_SELVES = 1000, SELF_NAME_SIZE = 4 };

/* Borrows its level, and owns the rest. */
typedef struct {
	const Level *level;
	Self *selves; /* oldest first */
	int count;
	int current; /* the self in control */
	int time;
	bool inside; /* that self is in a machine, and `world` waits at the time that it entered */
	World world;
	Status status;
	char *moves; /* every letter that did something; no NUL follows */
	int move_count;
} History;

History history_start(const Level *level);
History history_copy(const History *history);
void history_free(History *history);

/* Plays one of MOVE_LETTERS. False, and nothing changes, if it can do nothing here. */
bool history_play(History *history, char letter);

/* Plays `count` letters, and returns how many it got through before one that did nothing. */
int history_play_all(History *history, const char *letters, int count);

/* A clause on why history_play refused that letter, or NULL where it is plain to see. */
const char *history_refusal(const History *history, char letter);

/* The world at any time, by the records as they stand. The caller frees it. */
World history_world_at(const History *history, int time);

/* The latest time that any self has reached. */
static inline int history_extent(const History *history)
{
	return history->selves->deed_count;
}

static inline const Body *history_body(const History *history)
{
	return &history->world.bodies[history->current];
}

/* What the self in control stands on. */
static inline char history_underfoot(const History *history)
{
	return history->level->map[history_body(history)->square];
}

/* "A" for the first, and after "Z" come "A2", "B2" and so on. Returns `name`. */
const char *history_self_name(int self, char name[SELF_NAME_SIZE]);

#endif
