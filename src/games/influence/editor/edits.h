/* A map being edited, and the edits that can be made to it. Each keeps the map a valid one. */
#ifndef INFLUENCE_EDITOR_EDITS_H
#define INFLUENCE_EDITOR_EDITS_H

#include "games/influence/rules/symmetry.h"

/* Starts as {0}, but for its map. Owns everything in it. */
typedef struct {
	HexMap map;
	Symmetry symmetry; /* every edit of cells is made in each of its images too */

	int own_teams, fitted_teams; /* how many there were before the symmetry came, and after */

	/* how the symmetry spoilt an edit, or NULL; for the editor to tell of, and clear */
	const char *warning;

	/* Set by hexmap_edit_inspect. */
	int twinless; /* the cells that hexmap_edit_lacks_twin */
	unsigned missing_teams;
	bool *cut_off; /* for each cell: no links lead from it to the largest region */
	int cut_off_count;
	Point first_cut_off;
} EditedMap;

void hexmap_edit_free(EditedMap *edited);

/* Brings the faults up to date, after any change. */
void hexmap_edit_inspect(EditedMap *edited);

/* Whether there is a cell there, and the symmetry puts one of its images off the grid. */
bool hexmap_edit_lacks_twin(const EditedMap *edited, Point at);

/* Also brings the teams that it needs, and drops unused ones that the last symmetry brought. */
void hexmap_edit_set_symmetry(EditedMap *edited, Symmetry symmetry);

#define EDIT_OVERRULED "Twins must match, so part of that was undone. Try :symmetry off."

/* Puts a cell, or an absent one, in a place and in its images. */
void hexmap_edit_paint(EditedMap *edited, Point at, Hex hex);

/* Whether two cells differ in more than their links. */
bool hexmap_edit_differs(Hex a, Hex b);

/* The block takes the team that is `steps` on from its first cell's: absent, neutral, 1, 2... */
void hexmap_edit_cycle_team(EditedMap *edited, Rect block, int steps);
void hexmap_edit_add_value(EditedMap *edited, Rect block, int more);
void hexmap_edit_erase(EditedMap *edited, Rect block);

/* Each turns the thing off if any cell of the block has it, and otherwise on. */
void hexmap_edit_toggle_max(EditedMap *edited, Rect block);
void hexmap_edit_toggle_links(EditedMap *edited, Rect block, unsigned links);

/* New places get neutral cells, and so do the teams that go. */
void hexmap_edit_resize(EditedMap *edited, Point size, int teams);

/* Removes the cells outside the largest hexagon that fits about the middle. */
void hexmap_edit_cut_hexagon(EditedMap *edited);
/* Gives each place that has no cell a neutral one. */
void hexmap_edit_fill_grid(EditedMap *edited);

#endif
