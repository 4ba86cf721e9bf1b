/* Finding the keys that win a level, from its start or from the middle of a game. */
#ifndef GAMES_ITERATION_SOLVER_SOLVER_H
#define GAMES_ITERATION_SOLVER_SOLVER_H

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

/* Takes the moves over, which may be NULL. Unless they win, the verdict is VERDICT_GAVE_UP. */
Solution level_verify(const LevelState *from, char *moves);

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

/*
 * Hints: the solver's next act put into words, or how far to undo. The Rules' `hint`. The hint's
 * `move` is the number of the square that it speaks of.
 */
void level_hint(void *data, Work *work, Hint *hint);

#endif
