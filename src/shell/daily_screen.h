/* Today's game of each kind, the player's calendar, and how the players of this host rank. */
#ifndef SHELL_DAILY_SCREEN_H
#define SHELL_DAILY_SCREEN_H

#include "engine/app.h"

void daily_screen_open(App *app);

#endif
