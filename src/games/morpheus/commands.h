/* What Morpheus does on the command line. */
#ifndef MORPHEUS_COMMANDS_H
#define MORPHEUS_COMMANDS_H

#include "engine/command.h"

/* The Game's `check`. */
void dream_check_path(const char *path, const Params *params, Diags *diags);

CommandFn dream_show_command, dream_playtest_command;

#endif
