/* Finding the keys that win a level, from its start or from the middle of a game. */
#ifndef ITERATION_SOLVER_SOLVER_H
#define ITERATION_SOLVER_SOLVER_H

#include "games/iteration/rules/state.h"

/* How hard to try, in the units of an Effort. */
#define SOLVE_THOROUGHLY INT64_C(6000000000)
#define SOLVE_WHILE_WAITING INT64_C(600000000)

/* The part of that which goes to bettering the first win found. */
enum { PATIENCE_SHARE = 60 };

typedef enum { VERDICT_SOLVED, VERDICT_UNWINNABLE, VERDICT_GAVE_UP } Verdict;

typedef struct {
	Verdict verdict;
	char *moves; /* checked by replay, and the caller's to free; NULL unless it is solved */
	int selves;  /* that there are at the win */
} Solution;

Solution level_solve(const LevelState *from, int64_t allowance, Work *work);

/*
 * A level's win, and for each device the search for a win without it. One that is solved is
 * needless, and one that is unwinnable is proved to be needed.
 */
typedef struct {
	Solution win;
	Solution *ways;
	int count; /* 0 unless the devices were asked for, and there is a win */
} LevelAudit;

LevelAudit level_audit(const Level *level, bool devices, int64_t allowance, Work *work);
void level_audit_free(LevelAudit *audit);

/* The Rules' `hint`. The hint's `move` is the number of the square that it speaks of. */
void level_hint(void *data, Work *work, Hint *hint);

/* bounds.c */
enum { BOUND_NEVER = 1 << 29 };

/*
 * For each square, a time before which no self can be on it, or BOUND_NEVER. A machine counts
 * if it is reached before `limit`. The caller frees the array.
 */
int *bounds_earliest(const Level *level, int limit);

/* Whether the bounds leave any hope of reaching a terminal before Critical. */
bool bounds_allow_win(const Level *level);

/* A new array of the steps from each square to `goal` or any `symbol`, with every door open. */
int *bounds_distances(const Level *level, char symbol, int goal);

/* The steps from one square to another with every door open, or BOUND_NEVER. */
int bounds_steps(const Level *level, Point from, Point to);

/*
 * shortcut.c: the move letters that one key can stand for. Each function returns a new string,
 * which may be empty. After its first letter a shortcut stops short of death, of the time limit and
 * of any alarm that it was not sent to, and it never goes on into another self.
 */

char *shortcut_repeat(const LevelState *state, char letter, int count);

/* Steps one way until there is something underfoot or to the side. */
char *shortcut_run(const LevelState *state, int way);

/* Waits until a device changes or a self comes or goes. Empty if that would never happen. */
char *shortcut_wait(const LevelState *state);

/* The quickest way to any square that is `wanted`, waiting for doors if need be. */
char *shortcut_travel(const LevelState *state, const bool *wanted);

/* From inside a machine: goes back to that time, and steps out. */
char *shortcut_step_out(const LevelState *state, int time);

#endif
