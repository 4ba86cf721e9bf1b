/* What the play screen shows at this moment, and the drawing of it. view.c changes it. */
#ifndef ITERATION_VIEW_DRAW_H
#define ITERATION_VIEW_DRAW_H

#include "engine/play/play.h"
#include "games/iteration/view/board.h"
#include "games/iteration/view/timeline.h"

/* Owns `world` and `fates`. */
typedef struct {
	World world; /* at the time shown, which is now unless the player is looking elsewhen */
	Fate *fates;
	Grid grid;
	Timeline timeline;
	bool pointing; /* the direction keys move a cursor, not the player */
	Wave wave;
	Animation animation; /* of the wave */
} LevelView;

void level_view_draw(LevelView *view, Play *play, Canvas canvas);

#endif
