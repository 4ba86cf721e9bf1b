#include "games/cubes/rules/puzzle.h"

#include <ctype.h>
#include <string.h>

enum { WORD_SIZE = 16 };

const Twist puzzle_twists[] = {
	{"flurry", "striking the same cube again at once is free"},
	{"rewind", "striking a cube full circle pays those strikes back"},
	{"stray", "one cube may be left wrong"},
	{"loose", "cubes that can't be struck can be, and move alone"},
	{0},
};

Puzzle puzzle_blank(PuzzleType type, int count)
{
	Cube row[MOST_CUBES];
	for (int i = 0; i < count; i++)
		row[i] = (Cube){.position.x = (i - (count - 1) / 2.0) * CUBE_SPACING};
	return (Puzzle){.type = type,
			.camera = DEFAULT_CAMERA,
			.ortho = DEFAULT_ORTHO,
			.cubes = count ? CLONE(row, count) : NULL,
			.count = count};
}

Puzzle puzzle_copy(const Puzzle *puzzle)
{
	Puzzle copy = *puzzle;
	char **strings[] = {&copy.id, &copy.title, &copy.description, &copy.island, &copy.link};
	for (int i = 0; i < COUNT(strings); i++)
		*strings[i] = mem_string(*strings[i]);
	copy.cubes = CLONE(puzzle->cubes, puzzle->count);
	for (int i = 0; i < copy.count; i++)
		copy.cubes[i].links = CLONE(puzzle->cubes[i].links, puzzle->cubes[i].link_count);
	return copy;
}

void puzzle_free(Puzzle *puzzle)
{
	for (int i = 0; i < puzzle->count; i++)
		free(puzzle->cubes[i].links);
	free(puzzle->cubes);
	free(puzzle->id);
	free(puzzle->title);
	free(puzzle->description);
	free(puzzle->island);
	free(puzzle->link);
	*puzzle = (Puzzle){0};
}

const char *puzzle_name(const Puzzle *puzzle)
{
	return puzzle->title ? puzzle->title : puzzle->id ? puzzle->id : "";
}

const char *puzzle_type_name(PuzzleType type)
{
	return type == TYPE_SPIN ? "SPIN" : type == TYPE_LIGHT ? "LIGHT" : "";
}

const char *puzzle_step_name(PuzzleType type, int step)
{
	static const char *const names[] = {"N", "E", "S", "W", "1", "2", "3"};
	return names[type == TYPE_LIGHT ? COMPASS_POINTS + modulo(step, LAMPS)
					: modulo(step, COMPASS_POINTS)];
}

int puzzle_step_parse(PuzzleType type, const char *word)
{
	static const char *const points[] = {"north", "east", "south", "west"};
	static const char *const lights[] = {"1.0 one", "2.0 two", "3.0 three"};
	bool light = type == TYPE_LIGHT;
	for (int step = 0; *word && step < (light ? LAMPS : COMPASS_POINTS); step++)
		if (word[1] ? str_among(word, light ? lights[step] : points[step])
			    : toupper((unsigned char)*word) == *puzzle_step_name(type, step))
			return step;
	return -1;
}

const char *puzzle_times_name(int times)
{
	static const char *const names[] = {"", "once", "twice", "three times"};
	return names[times];
}

bool puzzle_links(const Puzzle *puzzle, int from, int to)
{
	for (int i = 0; i < puzzle->cubes[from].link_count; i++)
		if (puzzle->cubes[from].links[i] == to)
			return to != from;
	return false;
}

bool puzzle_is_playable(const Puzzle *puzzle)
{
	return puzzle->count > 0 && (puzzle->connected || puzzle->special);
}

bool puzzle_can_strike(const Puzzle *puzzle, int cube)
{
	return puzzle->special || puzzle->cubes[cube].link_count > 0;
}

void puzzle_strike(const Puzzle *puzzle, Pose *pose, int cube)
{
	const Cube *struck = &puzzle->cubes[cube];
	int steps = puzzle_steps(puzzle);
	pose->of[cube] = (uint8_t)((pose->of[cube] + puzzle_can_strike(puzzle, cube)) % steps);
	for (int i = 0; i < struck->link_count && !puzzle->special; i++)
		if (struck->links[i] != cube)
			pose->of[struck->links[i]] =
				(uint8_t)((pose->of[struck->links[i]] + 1) % steps);
}

Pose puzzle_moved_by(const Puzzle *puzzle, int cube)
{
	Pose moved = {0};
	puzzle_strike(puzzle, &moved, cube);
	return moved;
}

Pose puzzle_kinds(const Puzzle *puzzle)
{
	Pose kinds;
	memset(kinds.of, puzzle_is_playable(puzzle) ? CUBE_FIXED : CUBE_DRIVEN, sizeof kinds.of);
	for (int i = 0; i < puzzle->count; i++)
		for (int j = 0; j < puzzle->cubes[i].link_count; j++)
			kinds.of[puzzle->cubes[i].links[j]] = CUBE_DRIVEN;
	for (int i = 0; i < puzzle->count; i++)
		if (puzzle_can_strike(puzzle, i))
			kinds.of[i] = CUBE_STRIKABLE;
	return kinds;
}

static bool wants_all_lit(const Puzzle *puzzle)
{
	int full = 0;
	while (puzzle->forced && full < puzzle->count && puzzle->target.of[full] == LAMPS - 1)
		full++;
	return puzzle->type == TYPE_LIGHT && (puzzle->all_lit || full == puzzle->count);
}

bool puzzle_has_targets(const Puzzle *puzzle)
{
	return (puzzle->forced || puzzle->special) && !wants_all_lit(puzzle);
}

int puzzle_goal_count(const Puzzle *puzzle)
{
	return puzzle_has_targets(puzzle) || wants_all_lit(puzzle) ? 1 : puzzle_steps(puzzle);
}

Pose puzzle_goal(const Puzzle *puzzle, int which)
{
	Pose goal = puzzle->target;
	if (!puzzle_has_targets(puzzle))
		memset(goal.of, wants_all_lit(puzzle) ? LAMPS - 1 : which, (size_t)puzzle->count);
	return goal;
}

int puzzle_count_wrong(const Puzzle *puzzle, const Pose *pose, int *stray)
{
	int least = MOST_CUBES + 1;
	for (int which = 0; which < puzzle_goal_count(puzzle); which++) {
		Pose goal = puzzle_goal(puzzle, which);
		int wrong = 0;
		int last = NO_CUBE;
		for (int i = 0; i < puzzle->count; i++) {
			wrong += goal.of[i] != pose->of[i];
			last = goal.of[i] != pose->of[i] ? i : last;
		}
		*stray = wrong < least ? last : *stray;
		least = MIN(least, wrong);
	}
	return least;
}

bool puzzle_is_solved(const Puzzle *puzzle, const Pose *pose)
{
	int allowed = puzzle_has_twist(puzzle, TWIST_STRAY) ? 1 : 0;
	return puzzle_count_wrong(puzzle, pose, &(int){0}) <= allowed;
}

bool puzzle_is_won(const Puzzle *puzzle, const Pose *pose)
{
	return puzzle_is_playable(puzzle) && puzzle_is_solved(puzzle, pose);
}

const char *puzzle_goal_text(const Puzzle *puzzle)
{
	bool stray = puzzle_has_twist(puzzle, TWIST_STRAY);
	if (wants_all_lit(puzzle))
		return stray ? "Fully light all the cubes but one" : "Light every lamp";
	if (puzzle_has_targets(puzzle))
		return stray ? "Bring all but one to their targets"
			     : "Bring each cube to its target";
	if (stray)
		return "Make all but one alike";
	return puzzle->type == TYPE_LIGHT ? "Make all the cubes alike" : "Turn them all one way";
}

int puzzle_parse_pose(PuzzleType type, const char *text, Pose *pose)
{
	static const char separators[] = ",; \t[]\"";
	int count = 0;
	while (*(text += strspn(text, separators))) {
		char word[WORD_SIZE];
		size_t size = strcspn(text, separators);
		snprintf(word, sizeof word, "%.*s", (int)MIN(size, sizeof word - 1), text);
		if (puzzle_step_parse(type, word) < 0) /* it may be several letters run together */
			word[size = 1] = '\0';
		int step = puzzle_step_parse(type, word);
		if (step < 0)
			return -1;
		if (count < MOST_CUBES)
			pose->of[count] = (uint8_t)step;
		count++;
		text += size;
	}
	return count;
}

static bool set_state(Puzzle *puzzle, const char *state, Diags *diags)
{
	Pose pose = {0};
	if (puzzle_parse_pose(puzzle->type, state, &pose) != puzzle->count)
		return diag_usage(diags, "--state takes %s for each of the %d cubes, not \"%s\"",
				  puzzle->type == TYPE_LIGHT ? "1, 2 or 3" : "N, E, S or W",
				  puzzle->count, state);
	for (int i = 0; i < puzzle->count; i++)
		if (puzzle->cubes[i].locked && pose.of[i] != puzzle->start.of[i])
			return diag_usage(diags,
					  "--state must leave cube %d as %s, since the puzzle's "
					  "\"edit\" says that it can't be changed",
					  i, puzzle_step_name(puzzle->type, puzzle->start.of[i]));
	puzzle->start = pose;
	return true;
}

bool puzzle_set_up(Puzzle *puzzle, const Params *params, Diags *diags)
{
	const char *state = params_get(params, "state");
	int lit = 0;
	if (!params_choice(params, "goal", "alike lit", &lit, diags) ||
	    !twists_read(puzzle_twists, params, &puzzle->twists, diags))
		return false;
	puzzle->all_lit = lit;
	if (puzzle->twists && puzzle->count > MOST_TWISTED)
		return diag_usage(diags, "twists take a puzzle of up to %d cubes, and this has %d",
				  MOST_TWISTED, puzzle->count);
	for (int i = 0; i < puzzle->count && puzzle_has_twist(puzzle, TWIST_LOOSE); i++)
		if (puzzle->connected && !puzzle_can_strike(puzzle, i))
			PUSH(puzzle->cubes[i].links, puzzle->cubes[i].link_count, i);
	return !state || set_state(puzzle, state, diags);
}
