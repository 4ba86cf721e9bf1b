/* What the tests of Iteration II share. */
#ifndef ITERATION_FIXTURE_H
#define ITERATION_FIXTURE_H

#include "games/iteration/format/format.h"
#include "games/iteration/rules/log.h"
#include "games/iteration/solver/solver.h"
#include "support/test.h"

/* The level in that text, which must be sound. */
Level *fixture_level(const char *text);

/* The history after those moves, each of which must do something. */
LevelState fixture_play(const Level *level, const char *moves);

/* The level's file; the harness frees it. */
char *fixture_written(const Level *level);

/* What becomes of the first self. */
Fate fixture_fate(const LevelState *state);

#endif
