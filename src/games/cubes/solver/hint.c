/* A hint: first the reasoning that leads to the next strike, and then the strike. */
#include "games/cubes/solver/solver.h"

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

/* Where any goal will do and nothing shows which is best, says which to aim for. */
static void tell_goal(const Puzzle *puzzle, const Pose *pose, const Pose *end, FILE *out)
{
	int model = 0;
	while (model < puzzle->count && pose->of[model] != *end->of)
		model++;
	if (model < puzzle->count)
		fprintf(out, "Pick a goal: the best is as cube %d is now. ", model);
	else
		fprintf(out, "Pick a goal: the best is cube 0 moved on %s. ",
			puzzle_times_name(modulo(*end->of - *pose->of, puzzle_steps(puzzle))));
}

/* Says where to look. Returns the cube that the reasoning leads to. */
static int tell_reasoning(const Puzzle *puzzle, const Pose *pose, const Pose *end, const Pose *hits,
			  FILE *out)
{
	Reasoning reasoning = puzzle_reason(puzzle);
	for (const Deduction *step = reasoning.steps;
	     step && step < reasoning.steps + reasoning.count; step++) {
		if (step->method == METHOD_CHOOSE) {
			tell_goal(puzzle, pose, end, out);
		} else if (hits->of[step->cube]) {
			tell_method(puzzle, reasoning.steps, step, out);
			return step->cube;
		}
	}
	fputs("Order never matters. Start with the cube that the fewest others move.", out);
	return NO_CUBE;
}

/* Where a twist is the better thing to think about, the nudge is about that. */
void puzzle_hint(const Puzzle *puzzle, const Pose *pose, const StrikeTally *tally,
		 const Answer *answer, Hint *hint)
{
	Pose end = *pose;
	for (int cube = 0; cube < puzzle->count; cube++)
		for (int i = 0; i < answer->hits.of[cube]; i++)
			puzzle_strike(puzzle, &end, cube);
	int order[MOST_CUBES];
	int stray;
	tally_order(tally, puzzle, &answer->hits, order);
	char *nudge;
	size_t size;
	FILE *out = mem_stream(&nudge, &size);
	int cube = tell_reasoning(puzzle, pose, &end, &answer->hits, out);
	fclose(out);
	if (puzzle_count_wrong(puzzle, &end, &stray))
		mem_replace(
			&nudge,
			mem_format(
				"Let cube %d be the one that ends up wrong, and work out the rest.",
				stray));
	bool circles = puzzle->twists &&
		       tally->turns[*order] + answer->hits.of[*order] >= puzzle_steps(puzzle);
	bool costless = !tally_price(tally, puzzle, *order);
	snprintf(hint->nudge, SENTENCE_SIZE, "%s",
		 circles ? "One cube has had too many strikes. Take it full circle, and get them "
			   "back."
		 : costless ? "Stay on this cube while its strikes are free."
			    : nudge);
	free(nudge);

	cube = circles || costless || cube == NO_CUBE ? *order : cube;
	const char *times = puzzle_times_name(answer->hits.of[cube]);
	if (answer->strikes == answer->hits.of[cube])
		snprintf(hint->step, SENTENCE_SIZE, "Strike cube %d %s, and it is solved.", cube,
			 times);
	else
		snprintf(hint->step, SENTENCE_SIZE, "Strike cube %d %s. %s%d strikes to go.", cube,
			 times, answer->shortest ? "" : "At most ", answer->strikes);
	snprintf(hint->move, MOVE_SIZE, "%d", cube);
}
