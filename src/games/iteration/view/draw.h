/* What the play screen shows at this moment, and the drawing of it. view.c changes it. */
#ifndef GAMES_ITERATION_VIEW_DRAW_H
#define GAMES_ITERATION_VIEW_DRAW_H

#include "engine/play/play.h"
#include "games/iteration/rules/log.h"
#include "games/iteration/view/board.h"
#include "games/iteration/view/timeline.h"

typedef enum {
	MODE_PLAYING,
	MODE_POINTING,   /* the direction keys move a cursor, not the player */
	MODE_TRAVELLING, /* the next key says where to */
	MODE_READING,    /* the panel takes the board's place, until the next key */
} ViewMode;

/* Owns everything in it. */
typedef struct {
	World world; /* at the time shown, which is now unless the player is looking elsewhen */
	int *trails; /* up to that time */
	Fate *fates;
	LevelLog log;
	Wiring wiring;
	Grid grid;
	Timeline timeline;
	ViewMode mode;
	bool moving; /* a key's moves are being made, and only the last need be shown */
	bool counting;
	int count;       /* as typed so far */
	bool told_trick; /* the level's own hint */
	Wave wave;
	Animation animation; /* of the wave */
	bool *sliding; /* for each device, whether it is a door that the last move opened or shut */
	Animation slide;
} LevelView;

void level_view_draw(LevelView *view, Play *play, Canvas canvas);

/* What stands beside the board: a row for each circuit, and under them the log. */
enum { PANEL_WIDTH = 27 };

/* The board must have its wiring. The log is shown round the board's time. */
void panel_draw(const LevelBoard *board, const LevelLog *log, Canvas canvas);

/* Names each thing on a painted board, beside its sprite or its glyph. */
void panel_draw_key(const LevelBoard *board, bool sprites, const char *more, Canvas canvas);

/* What the play screen tells the player: the rules, news of the last move, and tips. */
extern const char level_rules_text[];

/* Call after the player has moved. `was_current` is the self that was in control before. */
void level_tell_move(Play *play, int was_current);

#endif
