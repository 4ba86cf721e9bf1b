/* The first screen: the games, a picture of each, and the ways to everything else. */
#ifndef SHELL_MENU_H
#define SHELL_MENU_H

#include "shell/shell.h"

void menu_open(Shell *shell);

#endif
