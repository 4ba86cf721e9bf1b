/* What Influence does on the command line. */
#ifndef INFLUENCE_COMMANDS_H
#define INFLUENCE_COMMANDS_H

#include "base/work.h"
#include "engine/command.h"

/* The Game's `generate`. */
bool hexmap_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			     Diags *diags);

CommandFn hexmap_arena_command, hexmap_convert_command;

/* Whether each program in --agents has a command, and --move-time will do. */
bool hexmap_check_programs(const Params *options, Diags *diags);

#endif
