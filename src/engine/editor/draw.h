/* What the editor frame draws: the header, the hints of vim's keys, and the leader's pop-up. */
#ifndef ENGINE_EDITOR_DRAW_H
#define ENGINE_EDITOR_DRAW_H

#include "ui/screen.h"

void editor_draw(Screen *screen, Canvas canvas);

#endif
