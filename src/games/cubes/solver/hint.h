/* A hint: first the reasoning that leads to the next strike, and then the strike. */
#ifndef CUBES_SOLVER_HINT_H
#define CUBES_SOLVER_HINT_H

#include "engine/rules.h"
#include "games/cubes/solver/solver.h"

/* `answer` is from `pose`, and has at least one strike. */
void puzzle_hint(const Puzzle *puzzle, const Pose *pose, const Answer *answer, Hint *hint);

#endif
