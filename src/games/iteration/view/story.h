/* What comes between levels, the title and the scenes: as screens, and as plain lines. */
#ifndef ITERATION_VIEW_STORY_H
#define ITERATION_VIEW_STORY_H

#include "engine/game.h"
#include "games/iteration/format/outline.h"

/* One step of a campaign. Owns everything in it. */
typedef struct {
	ChapterKind kind;
	char *text;           /* a scene's, or the note under the title */
	char *title, *author; /* the campaign's own, or NULL */
	Entry entry;          /* a level's own; else the step after this, with no path at the end */
} StoryStep;

void story_step_free(StoryStep *step);

/* Each is for a title or a scene. The screen takes the step over. */
void story_open(App *app, const Game *game, StoryStep step);
void story_print(const StoryStep *step, FILE *out);

/* A small level in mid-play, for the menu. */
void story_draw_preview(Canvas canvas);

#endif
