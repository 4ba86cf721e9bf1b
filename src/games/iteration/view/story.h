/* The screens between levels: the title and the scenes. Going on from either calls `done`. */
#ifndef ITERATION_VIEW_STORY_H
#define ITERATION_VIEW_STORY_H

#include "engine/game.h"

/* Where a campaign goes on from. */
typedef struct {
	App *app;
	const Game *game;
	const char *outline; /* its file */
	int chapter;
} Sequel;

typedef void StoryDoneFn(const Sequel *next);

/* Both copy what they are given. `note` stands under the title. */
void story_open_title(Sequel next, const char *note, StoryDoneFn *done);
void story_open_scene(Sequel next, const char *text, StoryDoneFn *done);

/* A small level in mid-play, for the menu. */
void story_draw_preview(Canvas canvas);

#endif
