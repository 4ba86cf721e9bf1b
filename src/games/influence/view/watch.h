/* Following the others' turns: at what pace they are shown, and stepping through them again. */
#ifndef INFLUENCE_VIEW_WATCH_H
#define INFLUENCE_VIEW_WATCH_H

#include "games/influence/view/aim.h"

/* Call after each change. Sets the pause, so that a whole round of opponents fits its time. */
void watch_pace(Play *play, HexMapView *view, Change change);

/* The cell that an event was about, if the viewer saw it; else NO_HEX. */
int watch_cell(Sight sight, const Event *event);

/* Whether an event has a line in the log. */
bool watch_is_logged(Sight sight, const Event *event);

/* For each cell, whether it was seen to be attacked since the viewer's last turn. To be freed. */
bool *watch_changes(Sight sight);

/* One line of the log back or on. On from the present starts at the viewer's last turn. */
void watch_step(Play *play, HexMapView *view, int step);
void watch_return(HexMapView *view);

#endif
