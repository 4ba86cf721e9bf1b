/* A new descent, from a pack and a seed. */
#ifndef RUN_SOLVER_GENERATOR_H
#define RUN_SOLVER_GENERATOR_H

#include "run/rules/pack.h"

/*
 * From the pack in that folder, or with NULL the usual one. The source is to be freed either way.
 * The tier, from 0, changes nothing that the seed holds. One that the pack lacks is an error.
 */
bool descent_make(const char *folder, uint64_t seed, int tier, Source *source, Diags *diags);

/* Writes one that starts beside that room, on the kind of floor that the room asks for. */
bool descent_try_room(const Pack *pack, const char *folder, const Drawing *room, uint64_t seed,
		      FILE *out, Diags *diags);

#endif
