/* One puzzle, as parlor-puzzle(5) describes it, and what a strike does to its cubes. */
#ifndef CUBES_RULES_PUZZLE_H
#define CUBES_RULES_PUZZLE_H

#include <stdint.h>

#include "base/params.h"
#include "engine/twist.h"
#include "games/cubes/rules/vec.h"

enum { MOST_CUBES = 1024, MOST_TWISTED = 64, COMPASS_POINTS = 4, LAMPS = 3, NO_CUBE = -1 };

#define DEFAULT_CAMERA ((Vec){0, 3, 5})
#define DEFAULT_ORTHO 12.0

/* No coordinate is larger, which keeps every picture's arithmetic finite. */
#define FARTHEST 1e9

typedef enum { TYPE_NONE, TYPE_SPIN, TYPE_LIGHT } PuzzleType;

/* In the order of puzzle_twists. They take a puzzle of up to MOST_TWISTED cubes. */
typedef enum { TWIST_FLURRY, TWIST_REWIND, TWIST_STRAY, TWIST_LOOSE } PuzzleTwist;

extern const Twist puzzle_twists[];

/* A small number for each cube. Most often how it stands: steps from N, or from one light. */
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

/* "N" to "W", or "1" to "3"; and the reverse, in any case or spelt out, which is -1 for neither. */
const char *puzzle_step_name(PuzzleType type, int step);
int puzzle_step_parse(PuzzleType type, const char *word);

/* "N,E,W", with any separators, or "NEW". Returns how many it names, or -1 for a bad word. */
int puzzle_parse_pose(PuzzleType type, const char *text, Pose *pose);

/* "once" to "three times": no answer strikes a cube more often. */
const char *puzzle_times_name(int times);

/* Where `other` is among the cube's links, or -1. */
int puzzle_find_link(const Cube *cube, int other);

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
/* With the stray twist, one cube may differ from the goal. */
bool puzzle_is_solved(const Puzzle *puzzle, const Pose *pose);

/* A cube that differs from the goal that the pose is nearest to, or NO_CUBE. */
int puzzle_stray(const Puzzle *puzzle, const Pose *pose);

/* Whether each cube has a target of its own to be shown. */
bool puzzle_has_targets(const Puzzle *puzzle);

/* The goal as an instruction, with no full stop. */
const char *puzzle_goal_text(const Puzzle *puzzle);

/* Applies --state, --goal and --twists. False, with an error, if one won't do. */
bool puzzle_set_up(Puzzle *puzzle, const Params *params, Diags *diags);

#endif
