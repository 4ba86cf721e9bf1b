/* The panel beside the board: the scores, the minimap, the log and the six attack keys. */
#ifndef INFLUENCE_VIEW_PANEL_H
#define INFLUENCE_VIEW_PANEL_H

#include "games/influence/view/aim.h"

/* After the board has been drawn. */
void hexmap_panel_draw(const Play *play, const HexMapView *view, const HexMapBoard *board,
		       Canvas panel);

#endif
