/* An entry's picture, as the menu, the browser and the settings show it. */
#ifndef SHELL_PREVIEW_H
#define SHELL_PREVIEW_H

#include "engine/play/play.h"

/* Starts as {0}, which draws nothing. */
typedef struct {
	const Game *game;
	Match match;
	char *fault; /* why there is no picture */
} Preview;

/* Each replaces what it held: with that entry's picture, or one that stands for the game. */
void preview_entry(Preview *preview, const App *app, const Game *game, const Entry *entry);
void preview_game(Preview *preview, App *app, const Game *game);

void preview_draw(const Preview *preview, Canvas canvas);
void preview_free(Preview *preview);

#endif
