/* The help screen, made from a screen's rules and the keymap in force on it. */
#ifndef SHELL_HELP_H
#define SHELL_HELP_H

#include "ui/ui.h"

/* Of the top screen. */
void help_open(Ui *ui);

#endif
