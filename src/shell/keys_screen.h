/* Every action in the program, with its keys, any of which the player may change. */
#ifndef SHELL_KEYS_SCREEN_H
#define SHELL_KEYS_SCREEN_H

#include "shell/shell.h"

void keys_screen_open(Shell *shell);

#endif
