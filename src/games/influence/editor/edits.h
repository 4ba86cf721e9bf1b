/* A map being edited, and the edits that can be made to it. Each keeps the map a valid one. */
#ifndef INFLUENCE_EDITOR_EDITS_H
#define INFLUENCE_EDITOR_EDITS_H

#include "games/influence/rules/symmetry.h"

/* Starts as {0}, but for its map. Owns everything in it. */
typedef struct {
	HexMap map;
	Symmetry symmetry; /* every edit of cells is made in each of its images too */

	/* Set by sketch_inspect. */
	unsigned missing_teams;
	bool *cut_off; /* for each cell: no links lead from it to the largest region */
	int cut_off_count;
	Point first_cut_off;
} Sketch;

void sketch_free(Sketch *sketch);

/* Brings the faults up to date, after any change. */
void sketch_inspect(Sketch *sketch);

/* The block takes the team that is `steps` on from its first cell's: absent, neutral, 1, 2... */
void sketch_cycle_team(Sketch *sketch, Rect block, int steps);
void sketch_add_value(Sketch *sketch, Rect block, int more);
void sketch_erase(Sketch *sketch, Rect block);

/* Each turns the thing off if any cell of the block has it, and otherwise on. */
void sketch_toggle_max(Sketch *sketch, Rect block);
void sketch_toggle_links(Sketch *sketch, Rect block, unsigned links);

/* New places get neutral cells, and so do the teams that go. */
void sketch_resize(Sketch *sketch, Point size, int teams);

/* A copy of a block, as one allocation. It keeps its shape on whichever row it is put. */
typedef struct SketchClip SketchClip;

SketchClip *sketch_yank(const Sketch *sketch, Rect block);
void sketch_put(Sketch *sketch, Point at, const SketchClip *clip);

#endif
