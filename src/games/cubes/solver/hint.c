/* A hint: first the reasoning that leads to the next strike, and then the strike. */
#include "games/cubes/solver/reasoning.h"

enum { MOST_NAMED = 4 };

static bool moves(const Puzzle *puzzle, int cube, int other)
{
	return other != NO_CUBE && puzzle_moved_by(puzzle, cube).of[other];
}

/* Names the settled cubes that would otherwise spoil this step. Returns whether there are any. */
static bool tell_settled(const Puzzle *puzzle, const Deduction *first, const Deduction *step,
			 FILE *out)
{
	int cubes[MOST_REASONED];
	int count = 0;
	for (const Deduction *done = first; done < step; done++)
		if (done->cube != NO_CUBE &&
		    moves(puzzle, done->cube, step->clue) != moves(puzzle, done->cube, step->other))
			cubes[count++] = done->cube;
	for (int i = 0; i < MIN(count, MOST_NAMED); i++)
		fprintf(out, "%s%d", !i ? "Leave " : i == count - 1 ? " and " : ", ", cubes[i]);
	if (count)
		fputs(count > MOST_NAMED ? " and so on alone. " : " alone. ", out);
	return count > 0;
}

static void tell_method(const Puzzle *puzzle, const Deduction *first, const Deduction *step,
			FILE *out)
{
	if (step->method == METHOD_SUPPOSE) {
		fputs("Nothing is forced. Suppose a count for one cube, follow what that forces, "
		      "and see whether the last cubes agree.",
		      out);
		return;
	}
	bool settled = tell_settled(puzzle, first, step, out);
	if (step->method == METHOD_COMPARE)
		fprintf(out, "Compare cubes %d and %d: %sonly one cube can close the gap.",
			MIN(step->clue, step->other), MAX(step->clue, step->other),
			settled ? "now " : "");
	else if (settled)
		fprintf(out, "Now only one cube moves cube %d, so put that right next.",
			step->clue);
	else
		fprintf(out, "Only one cube moves cube %d, so put that right first.", step->clue);
}

static Pose pose_after(const Puzzle *puzzle, const Pose *pose, const Answer *answer)
{
	Pose end = *pose;
	for (int cube = 0; cube < puzzle->count; cube++)
		for (int i = 0; i < answer->hits.of[cube]; i++)
			puzzle_strike(puzzle, &end, cube);
	return end;
}

/* Where any goal will do and nothing shows which is best, says which to aim for. */
static void tell_goal(const Puzzle *puzzle, const Pose *pose, const Answer *answer, FILE *out)
{
	Pose end = pose_after(puzzle, pose, answer);
	int model = 0;
	while (model < puzzle->count && pose->of[model] != *end.of)
		model++;
	if (model < puzzle->count)
		fprintf(out, "Pick a goal: the best is as cube %d is now. ", model);
	else
		fprintf(out, "Pick a goal: the best is cube 0 moved on %s. ",
			puzzle_times_name(modulo(*end.of - *pose->of, puzzle_steps(puzzle))));
}

static void tell_strike(const Answer *answer, int cube, Hint *hint)
{
	int hits = answer->hits.of[cube];
	if (answer->strikes == hits)
		snprintf(hint->step, SENTENCE_SIZE, "Strike cube %d %s, and it is solved.", cube,
			 puzzle_times_name(hits));
	else
		snprintf(hint->step, SENTENCE_SIZE, "Strike cube %d %s. %s%d strikes to go.", cube,
			 puzzle_times_name(hits), answer->shortest ? "" : "At most ",
			 answer->strikes);
	snprintf(hint->move, MOVE_SIZE, "%d", cube);
}

void puzzle_hint(const Puzzle *puzzle, const Pose *pose, const Answer *answer, Hint *hint)
{
	Reasoning reasoning = puzzle_reason(puzzle);
	const Deduction *step = reasoning.steps;
	const Deduction *end = step + reasoning.count;
	char *nudge;
	size_t size;
	FILE *out = mem_stream(&nudge, &size);
	for (; step < end && (step->cube == NO_CUBE || !answer->hits.of[step->cube]); step++)
		if (step->method == METHOD_CHOOSE)
			tell_goal(puzzle, pose, answer, out);
	if (step < end)
		tell_method(puzzle, reasoning.steps, step, out);
	else
		fputs("Order never matters. Start with the cube that the fewest others move.", out);
	fclose(out);
	snprintf(hint->nudge, SENTENCE_SIZE, "%s", nudge);
	free(nudge);

	int cube = step < end ? step->cube : 0;
	while (!answer->hits.of[cube])
		cube++;
	tell_strike(answer, cube, hint);
}

void puzzle_hint_twists(const Puzzle *puzzle, const Pose *pose, const StrikeTally *tally,
			const Answer *answer, Hint *hint)
{
	int order[MOST_CUBES];
	if (!puzzle->twists || !tally_order(tally, puzzle, &answer->hits, order))
		return;
	int cube = *order;
	Pose end = pose_after(puzzle, pose, answer);
	int stray = puzzle_stray(puzzle, &end);
	if (stray != NO_CUBE)
		snprintf(hint->nudge, SENTENCE_SIZE,
			 "Let cube %d be the one that ends up wrong, and work out the rest.",
			 stray);
	if (tally->turns[cube] + answer->hits.of[cube] >= puzzle_steps(puzzle))
		snprintf(hint->nudge, SENTENCE_SIZE,
			 "One cube has had too many strikes. Take it full circle, and get them "
			 "back.");
	else if (!tally_price(tally, puzzle, cube))
		snprintf(hint->nudge, SENTENCE_SIZE,
			 "Stay on this cube while its strikes are free.");
	else
		return;
	tell_strike(answer, cube, hint);
}
