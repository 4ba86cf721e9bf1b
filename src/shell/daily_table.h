/* A daily's standings on the screen. They scroll, and the player's own row stays in sight. */
#ifndef SHELL_DAILY_TABLE_H
#define SHELL_DAILY_TABLE_H

#include "engine/play/ranking.h"
#include "ui/screen.h"

/* Starts as {0}. Its screen wants keys_paging. */
typedef struct {
	int first;  /* the top row shown */
	int height; /* as last drawn */
} DailyTable;

/* The paging keys and the wheel. Returns whether the input was one of them. */
bool daily_table_input(DailyTable *table, const Input *input);

/* `player` may be NULL, and `par` 0. */
void daily_table_draw(DailyTable *table, const Standings *standings, const char *player, int par,
		      Canvas canvas);

#endif
