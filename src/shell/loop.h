/* The one event loop: asleep until a key, a signal or an animation's next frame. */
#ifndef SHELL_LOOP_H
#define SHELL_LOOP_H

#include "shell/shell.h"

/* Runs the shell's screens until the last closes. False, with an error, if there is no terminal. */
bool loop_run(Shell *shell, Diags *diags);

#endif
