/* What the helper's two halves share: helper.c shows the answer, and helper_entry.c asks. */
#ifndef CUBES_VIEW_HELPER_ENTRY_H
#define CUBES_VIEW_HELPER_ENTRY_H

#include "engine/app.h"
#include "games/cubes/solver/solver.h"
#include "games/cubes/view/viewer.h"

/* What the player had entered, and where, before one change. */
typedef struct {
	Pose start;
	int chosen;
} HelperStep;

typedef struct {
	Screen screen;
	App *app;
	Viewer viewer;
	Puzzle puzzle;     /* its start is what the player has entered */
	Pose opened;       /* the start that it came with */
	HelperStep *steps; /* those before `done` are to undo, and the rest to redo */
	int step_count, done;
	CubeSolver *solver;
	Answer answer;
	char *slips; /* from cube_solver_slips, if there is no answer */
	int walked;  /* strikes of the answer that the picture shows as made */
	bool asking; /* for every cube's connections in turn, not just the chosen one's */
} Helper;

/* Call after the start has changed. */
void helper_solve(Helper *helper);
/* Call after the cubes, the type or the connections have changed. */
void helper_rewired(Helper *helper);

/* Saves the puzzle among the player's own. Returns its path as a new string, or NULL. */
char *helper_keep(const Home *home, const Puzzle *entered, const char *name, Diags *diags);

/* These ask their questions on the message line. */
void helper_ask_puzzle(Helper *helper);
void helper_ask_wiring(Helper *helper);
void helper_ask_links(Helper *helper);
void helper_ask_to_keep(Helper *helper);

#endif
