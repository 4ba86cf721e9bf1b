/* Playing an encounter on its own game's screen, while the run's journal takes down every move. */
#ifndef RUN_VIEW_INSIDE_H
#define RUN_VIEW_INSIDE_H

#include "engine/play/play.h"

/* Pushes the screen of the encounter that the run is in. */
void run_inside_open(Play *play);

#endif
