/* All that the player has stored, largest first, so that they can delete some and make room. */
#ifndef SHELL_FILES_SCREEN_H
#define SHELL_FILES_SCREEN_H

#include "engine/app.h"

void files_screen_open(App *app);

#endif
