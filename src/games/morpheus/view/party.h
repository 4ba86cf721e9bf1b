/* The party's sheet and the health bars, beside the story or squeezed above it. */
#ifndef MORPHEUS_VIEW_PARTY_H
#define MORPHEUS_VIEW_PARTY_H

#include "games/morpheus/rules/state.h"
#include "ui/canvas.h"

/* The numbers as they were before the last move, so that what it changed can stand out. */
typedef struct {
	double values[BUILT_IN_VALUES];
	int fights_won; /* by blows or by talk */
} Vitals;

Vitals party_vitals(const DreamState *state);

/*
 * In a column. A fight's enemy comes straight after the party's health. `key` shows what won't
 * fit.
 */
void party_draw(const DreamState *state, const Vitals *before, const char *key, Canvas canvas);

/* The rows that party_draw needs for the health bars and the belongings. */
int party_least_rows(const DreamState *state);

/* In two columns and with no enemy. It passes over *top belongings, which it keeps in range. */
void party_draw_spread(const DreamState *state, const Vitals *before, int *top, Canvas canvas);

/* One row for the party and one for any enemy. Returns how many it took. */
int party_draw_strip(const DreamState *state, const Vitals *before, Canvas canvas);

/* The whole sheet as lines of text. */
void party_print(const DreamState *state, FILE *out);

#endif
