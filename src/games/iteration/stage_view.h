/* What the play screen shows at this moment, and the drawing of it. level_view.c changes it. */
#ifndef ITERATION_STAGE_VIEW_H
#define ITERATION_STAGE_VIEW_H

#include "engine/play.h"
#include "games/iteration/floor_view.h"
#include "games/iteration/timeline_view.h"

/* Owns `world` and `fates`. */
typedef struct {
	World world; /* at the time shown, which is now unless the player is looking elsewhen */
	Fate *fates;
	Grid grid;
	Timeline timeline;
	bool pointing; /* the direction keys move a cursor, not the player */
	Wave wave;
	Animation animation; /* of the wave */
} Stage;

void stage_draw(Stage *stage, Play *play, Canvas canvas);

#endif
