/* The settings, changed in place with a live preview, and written to config.ini at once. */
#ifndef SHELL_SETTINGS_SCREEN_H
#define SHELL_SETTINGS_SCREEN_H

#include "shell/shell.h"

void settings_screen_open(Shell *shell);

#endif
