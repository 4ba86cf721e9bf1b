/* Today's boards, and the table that the players of this host share. */
#ifndef SHELL_DAILY_SCREEN_H
#define SHELL_DAILY_SCREEN_H

#include "engine/app.h"

void daily_screen_open(App *app);

#endif
