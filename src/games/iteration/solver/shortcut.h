/*
 * The move letters that one key can stand for. Each function returns a new string, which may be
 * empty. After its first letter a shortcut stops short of death, of the time limit and of any
 * alarm that it was not sent to, and it never goes on into another self.
 */
#ifndef ITERATION_SOLVER_SHORTCUT_H
#define ITERATION_SOLVER_SHORTCUT_H

#include "games/iteration/rules/state.h"

char *shortcut_repeat(const LevelState *state, char letter, int count);

/* Steps one way until there is something underfoot or to the side. */
char *shortcut_run(const LevelState *state, int way);

/* Waits until a device changes or a self comes or goes. Empty if that would never happen. */
char *shortcut_wait(const LevelState *state);

/* The quickest way to any of the squares, waiting for doors if need be. */
char *shortcut_travel(const LevelState *state, const int *squares, int count);

/* From inside a machine: goes back to that time, and steps out. */
char *shortcut_step_out(const LevelState *state, int time);

#endif
