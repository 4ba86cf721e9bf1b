/* One puzzle, as parlor-puzzle(5) describes it, and what a strike does to its cubes. */
#ifndef CUBES_RULES_PUZZLE_H
#define CUBES_RULES_PUZZLE_H

#include <stdint.h>

#include "base/params.h"
#include "base/rng.h"
#include "base/str.h"
#include "engine/twist.h"
#include "games/cubes/rules/vec.h"

enum { MOST_CUBES = 1024, MOST_TWISTED = 64, COMPASS_POINTS = 4, LAMPS = 3, NO_CUBE = -1 };

#define DEFAULT_CAMERA ((Vec){0, 3, 5})
#define DEFAULT_ORTHO 12.0
#define CUBE_SPACING 2.0 /* in a row */

/* No coordinate is larger, which keeps every picture's arithmetic finite. */
#define FARTHEST 1e9

typedef enum { TYPE_NONE, TYPE_SPIN, TYPE_LIGHT } PuzzleType;

/* In the order of puzzle_twists. A puzzle of more than MOST_TWISTED cubes can have none. */
typedef enum { TWIST_FLURRY, TWIST_REWIND, TWIST_STRAY, TWIST_LOOSE } PuzzleTwist;

extern const Twist puzzle_twists[];

/* A small number for each cube. Most often it is how the cube stands, in steps from N or from 1. */
typedef struct {
	uint8_t of[MOST_CUBES];
} Pose;

typedef struct {
	Vec position;
	int *links; /* its `connection` entry, with no repeats */
	int link_count;
	bool locked; /* `edit` is false */
} Cube;

/* Owns everything in it. Any string may be NULL. */
typedef struct {
	char *id, *title, *description, *island, *link;
	double x, y;

	Vec camera;
	double ortho;
	Cube *cubes;
	int count;
	PuzzleType type;
	int face;
	int par; /* as the file claims it, or 0 */
	Pose start;
	Pose target; /* where the goal is an exact one */

	/* Whether it has `x` and `y`, `connection`, `position`, `forced` and `solution`. */
	bool on_map, connected, placed, forced, special;
	bool all_lit;    /* the player's choice of goal, which no file holds */
	unsigned twists; /* likewise: a bit for each */
} Puzzle;

static inline bool puzzle_has_twist(const Puzzle *puzzle, PuzzleTwist twist)
{
	return puzzle->twists >> twist & 1;
}

typedef enum { CUBE_STRIKABLE, CUBE_DRIVEN, CUBE_FIXED } CubeKind;

/* `count` cubes in a row, which nothing connects. */
Puzzle puzzle_blank(PuzzleType type, int count);
Puzzle puzzle_copy(const Puzzle *puzzle);
void puzzle_free(Puzzle *puzzle);

/* Its title, else its id. */
const char *puzzle_name(const Puzzle *puzzle);
const char *puzzle_type_name(PuzzleType type);

/* How many ways a cube can stand. */
static inline int puzzle_steps(const Puzzle *puzzle)
{
	return puzzle->type == TYPE_LIGHT ? LAMPS : COMPASS_POINTS;
}

/* "N" to "W", or "1" to "3". */
const char *puzzle_step_name(PuzzleType type, int step);
/* The step that a word names, in any letter case or spelt out; or -1. */
int puzzle_step_parse(PuzzleType type, const char *word);

/* "N,E,W", with any separators, or "NEW". Returns how many it names, or -1 for a bad word. */
int puzzle_parse_pose(PuzzleType type, const char *text, Pose *pose);

/* "once" to "three times": no answer strikes a cube more often. */
const char *puzzle_times_name(int times);

/* Whether the `connection` of `from` lists `to`, which is another cube. */
bool puzzle_links(const Puzzle *puzzle, int from, int to);

bool puzzle_is_playable(const Puzzle *puzzle);
bool puzzle_can_strike(const Puzzle *puzzle, int cube);

/* Advances whatever that strike moves, which is nothing if the cube can't be struck. */
void puzzle_strike(const Puzzle *puzzle, Pose *pose, int cube);

/* For each cube, 1 if that strike moves it, and otherwise 0. */
Pose puzzle_moved_by(const Puzzle *puzzle, int cube);
/* The CubeKind of each cube. */
Pose puzzle_kinds(const Puzzle *puzzle);

/* The poses that count as solved: one, or one for each way of being alike. */
int puzzle_goal_count(const Puzzle *puzzle);
Pose puzzle_goal(const Puzzle *puzzle, int which);
/* How many cubes differ from the nearest goal. *stray is set to one of them, or to NO_CUBE. */
int puzzle_count_wrong(const Puzzle *puzzle, const Pose *pose, int *stray);
bool puzzle_is_solved(const Puzzle *puzzle, const Pose *pose);
/* The same, but a puzzle that can only be shown is never won. */
bool puzzle_is_won(const Puzzle *puzzle, const Pose *pose);

/* Whether each cube has a target of its own to be shown. */
bool puzzle_has_targets(const Puzzle *puzzle);

/* The goal as an instruction, with no full stop. */
const char *puzzle_goal_text(const Puzzle *puzzle);

/* Applies --state, --goal and --twists. False, with an error, if one won't do. */
bool puzzle_set_up(Puzzle *puzzle, const Params *params, Diags *diags);

/* Changes to the cubes and their links, for the editor, the helper and the generator. */

/* What each strike moves besides its own cube: nothing, or its neighbours by number. */
typedef enum { WIRING_ALONE, WIRING_ROW, WIRING_RING } CubeWiring;

void wiring_apply(Puzzle *puzzle, CubeWiring wiring);

/* Adds a link, unless it is there. A link to itself lets a cube be struck. */
void wiring_link(Puzzle *puzzle, int from, int to);

/* Adds the link, or removes it; either way, `from` can be struck.  */
void wiring_toggle(Puzzle *puzzle, int from, int to);

/* As a new string, the others that a cube moves, as "0 2"; or "-" if it can't be struck. */
char *wiring_tell(const Puzzle *puzzle, int cube);

/* Sets a cube's links from such a text. False, with nothing changed, if a word names no cube. */
bool wiring_parse(Puzzle *puzzle, int cube, const char *text);

/* Sets the start to what random strikes make of a goal, so that it can be solved. */
void wiring_scramble(Puzzle *puzzle, Rng *rng);

/* The new cube is the last, and moves only itself. */
void wiring_add_cube(Puzzle *puzzle, Vec position);

/* Renumbers those after it. */
void wiring_remove_cube(Puzzle *puzzle, int cube);

/*
 * What strikes cost. Each costs one, unless a twist makes it free or pays it back, and that depends
 * on the strikes before it. A tally starts as {0}.
 */
typedef struct {
	int latest; /* the cube that was struck last, plus one */
	/* With rewind: each cube's strikes since its last full turn, and what they cost. */
	uint8_t turns[MOST_TWISTED], paid[MOST_TWISTED];
} StrikeTally;

/* What that strike would cost. The price is below 0 if the strike pays some back. */
int tally_price(const StrikeTally *tally, const Puzzle *puzzle, int cube);
/* Records the strike, and returns its price. */
int tally_strike(StrikeTally *tally, const Puzzle *puzzle, int cube);

/*
 * Fills `order` with the cubes that have hits, and returns how many. Those that are free or pay
 * back come first, while there are strikes left to reach them.
 */
int tally_order(const StrikeTally *tally, const Puzzle *puzzle, const Pose *hits, int *order);

/* What the hits cost in that order. *needed is how many strikes must be left to make them all. */
int tally_cost(StrikeTally tally, const Puzzle *puzzle, const Pose *hits, int *needed);

#endif
