/* The help screen, made from a screen's rules and the keymap in force on it. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/ui.h"

/* Of the top screen. */
void help_open(Ui *ui);

#endif
