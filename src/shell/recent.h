/* What "continue" continues: the game or the unsaved edit that was touched last. */
#ifndef SHELL_RECENT_H
#define SHELL_RECENT_H

#include "engine/game.h"

/* Owns the entry. */
typedef struct {
	const Game *game; /* NULL if nothing is in progress */
	Entry entry;
	bool draft;
	int steps;
} Recent;

Recent recent_find(const Home *home);
void recent_open(App *app, const Recent *recent);

#endif
