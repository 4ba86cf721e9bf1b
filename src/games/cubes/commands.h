/* What `check`, `solve` and `generate` do for puzzles, as the Game table takes them. */
#ifndef CUBES_COMMANDS_H
#define CUBES_COMMANDS_H

#include "base/params.h"
#include "base/source.h"
#include "base/work.h"

void puzzle_check_path(const char *path, const Params *params, Diags *diags);
bool puzzle_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			  Diags *diags);
bool puzzle_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags);

#endif
