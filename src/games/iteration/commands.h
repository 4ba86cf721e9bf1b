/* What `check`, `solve` and `generate` do for levels, as the Game table takes them. */
#ifndef ITERATION_COMMANDS_H
#define ITERATION_COMMANDS_H

#include "base/params.h"
#include "base/source.h"
#include "base/work.h"

/* A level, a scene, or a whole campaign by its folder or its outline. */
void level_check_path(const char *path, const Params *params, Diags *diags);

bool level_solve_command(const Source *source, const Params *params, Work *work, FILE *out,
			 Diags *diags);

bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags);

#endif
