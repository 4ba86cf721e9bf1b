/* The run's commands that need no terminal. */
#ifndef RUN_COMMANDS_H
#define RUN_COMMANDS_H

#include "engine/command.h"

/* Whether it has one of the options that run_replay_command answers. */
bool run_needs_no_terminal(const Call *call);
/* parlor run, with --moves or --bot; and parlor scores. */
CommandFn run_replay_command, run_scores_command;

#endif
