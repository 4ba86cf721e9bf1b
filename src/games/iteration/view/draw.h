/* What the play screen shows at this moment, and the drawing of it. view.c changes it. */
#ifndef ITERATION_VIEW_DRAW_H
#define ITERATION_VIEW_DRAW_H

#include "engine/play/play.h"
#include "games/iteration/rules/log.h"
#include "games/iteration/view/board.h"

/* timeline.c: a lane for each self, over an axis. This is where it was last drawn. */
typedef struct {
	Rect area; /* from time 0 to the limit */
	int limit;
} Timeline;

/* As many lanes as fit above the last row. `shown` is the time on the board. */
void timeline_draw(Timeline *timeline, const LevelState *state, const Fate *fates, int shown,
		   Canvas canvas);

/* The time under a point of the screen. */
bool timeline_hit(const Timeline *timeline, Point at, int *time);

typedef enum {
	MODE_PLAYING,
	MODE_POINTING,   /* the direction keys move a cursor, not the player */
	MODE_TRAVELLING, /* the next key says where to */
	MODE_READING,    /* the panel takes the board's place, until the next key */
} ViewMode;

/* Owns everything in it. */
typedef struct {
	LevelBoard shown; /* at the present, unless the player is looking at another time */
	LevelLog log;
	Grid grid;
	Timeline timeline;
	ViewMode mode;
	bool moving; /* a key's moves are being made, and only the last need be shown */
	bool counting;
	int count;      /* as typed so far */
	bool told_hint; /* the level's own */
	Wave wave;
	Animation animation; /* of the wave */
	bool *sliding; /* for each device, whether it is a door that the last move opened or shut */
	Animation slide;
} LevelView;

/* The View's `draw`. */
void level_view_draw(Play *play, void *data, Canvas canvas);

/* What stands beside the board: a row for each circuit, and under them the log. */
enum { PANEL_WIDTH = 27 };

/* The log is shown round the board's time. */
void panel_draw(const LevelBoard *board, const LevelLog *log, Canvas canvas);

/* Names each thing on a painted board, beside its sprite or its glyph. */
void panel_draw_key(const LevelBoard *board, bool sprites, const char *more, Canvas canvas);

/* What the play screen tells the player: the rules, news of the last move, and tips. */
extern const char level_rules_text[];

/* Call after the player has moved. `was_current` is the self that was in control before. */
void level_tell_move(Play *play, int was_current);

#endif
