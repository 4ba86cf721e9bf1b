/*
 * Works out the win that a draft was built for, from its ideas and with no search.
 *
 * One self, the runner, walks from the machine to the terminal. The times at which it passes each
 * door say when each plate must be stood on and each lever pulled. Those duties are dealt to as few
 * helpers as can do them. The first helper is the maker: it ends at the machine, and from there
 * sends back each of the others, and last of all the runner.
 */
#include "games/iteration/solver/generator.h"

#include <string.h>

#include "games/iteration/solver/solver.h"

enum { MOST_DUTIES = 2 * MOST_IDEAS, LONGEST_LIFE = 64, LATEST_RUNNER = 10 };

typedef enum {
	DUTY_STAND,
	DUTY_STAND_AND_LEAVE,
	DUTY_PULL,
	DUTY_PULL_BY, /* then, or at any earlier time */
} DutyKind;

/* Each takes the one tick from `time`. */
typedef struct {
	DutyKind kind;
	Point at;
	int time;
} Duty;

typedef struct {
	Point at;
	int born, time;
	char moves[LONGEST_LIFE]; /* by the time at which each is made */
} Walker;

typedef struct {
	const LevelDraft *draft;
	const Level *level;
	int **distances;          /* to each square, found when first wanted */
	Duty duties[MOST_DUTIES]; /* in order of time */
	int duty_count;
	Walker helpers[MOST_DUTIES + 1], runner;
	int helper_count;
} LevelPlan;

static int steps(LevelPlan *plan, Point from, Point to)
{
	int **distances = &plan->distances[level_square(plan->level, to)];
	if (!*distances)
		*distances = bounds_distances(plan->level, 0, level_square(plan->level, to));
	return (*distances)[level_square(plan->level, from)];
}

static void add_move(Walker *walker, char letter)
{
	walker->moves[clamp(walker->time++, 0, LONGEST_LIFE - 1)] = letter;
}

static void wait_until(Walker *walker, int time)
{
	while (walker->time < time)
		add_move(walker, 'x');
}

static void step_towards(LevelPlan *plan, Walker *walker, Point to)
{
	int way = 0;
	while (way < WAYS - 1 &&
	       steps(plan, way_from(walker->at, way), to) >= steps(plan, walker->at, to))
		way++;
	walker->at = way_from(walker->at, way);
	add_move(walker, WAY_LETTERS[way]);
}

/* Takes the last step no sooner than at `ready`. Returns when it arrives. */
static int walk(LevelPlan *plan, Walker *walker, Point to, int ready)
{
	for (int left = steps(plan, walker->at, to); left > 0; left--) {
		wait_until(walker, left == 1 ? ready : 0);
		step_towards(plan, walker, to);
	}
	return walker->time;
}

static void add_duty(LevelPlan *plan, DutyKind kind, Point at, int time)
{
	int i = plan->duty_count++;
	for (; i > 0 && plan->duties[i - 1].time > time; i--)
		plan->duties[i] = plan->duties[i - 1];
	plan->duties[i] = (Duty){kind, at, time};
}

/* Takes the runner through one gate, and notes what others must do for it. */
static void run_gate(LevelPlan *plan, const Part *part)
{
	Walker *runner = &plan->runner;
	bool lever = level_symbol(plan->level, part->key) == SYMBOL_LEVER;
	int ready = 0;
	if (part->idea == IDEA_ECHO) {
		ready = walk(plan, runner, part->key, 0) + part->delay;
		add_move(runner, 'x');
	} else if (part->idea == IDEA_TRIPWIRE) {
		ready = walk(plan, runner, part->other_door, 0) + 1 + lever +
			steps(plan, part->other_key, part->key);
	}
	int open = walk(plan, runner, part->door, ready) - 1;

	if (part->idea == IDEA_AIRLOCK && !part->inverse)
		add_duty(plan, lever ? DUTY_PULL_BY : DUTY_STAND_AND_LEAVE, part->key,
			 open - 2 - lever);
	if (part->idea == IDEA_RELAY)
		add_duty(plan, DUTY_STAND, part->other_key,
			 open - 1 - steps(plan, part->other_door, part->key));
	if (part->idea == IDEA_PAIR)
		add_duty(plan, DUTY_STAND, part->other_key, open - 1);
	if (lever)
		add_duty(plan,
			 part->idea == IDEA_ERRAND || part->idea == IDEA_TRAP ? DUTY_PULL_BY
									      : DUTY_PULL,
			 part->key, open - 1);
	else if (part->idea != IDEA_ECHO && (part->idea != IDEA_AIRLOCK || part->inverse))
		add_duty(plan, DUTY_STAND, part->key, open);
}

/* A helper sets out as late as it can, so that it meets doors and alarms when they expect it. */
static void do_duty(LevelPlan *plan, Walker *helper, Duty duty)
{
	if (duty.kind != DUTY_PULL_BY)
		wait_until(helper, duty.time - steps(plan, helper->at, duty.at));
	walk(plan, helper, duty.at, 0);
	add_move(helper, duty.kind >= DUTY_PULL ? 'z' : 'x');
	if (duty.kind == DUTY_STAND_AND_LEAVE)
		step_towards(plan, helper, plan->draft->machine);
}

/* The maker may take the duties whose bits are in `share`. False if one comes too soon. */
static bool deal_duties(LevelPlan *plan, unsigned share)
{
	Point machine = plan->draft->machine;
	for (int i = 0; i < plan->duty_count; i++) {
		Duty duty = plan->duties[i];
		Walker *helper = &plan->helpers[!(share >> i & 1)];
		Walker *end = &plan->helpers[plan->helper_count];
		while (helper < end && helper->time + steps(plan, helper->at, duty.at) > duty.time)
			helper++;
		int born = duty.time - steps(plan, machine, duty.at);
		if (helper == end && born < 0)
			return false;
		if (helper == end)
			plan->helpers[plan->helper_count++] = (Walker){machine, born, born, ""};
		do_duty(plan, helper, duty);
	}
	return true;
}

static void play_life(LevelState *state, const Walker *walker)
{
	while (state->time > walker->born && level_state_play(state, 'z'))
		continue;
	if (state->inside)
		level_state_play(state, 'x');
	level_state_play_all(state, walker->moves + walker->born,
			     MIN(walker->time, LONGEST_LIFE) - walker->born);
}

/* Plays the plan in which the runner is born at that time. The caller frees the state. */
static LevelState play_plan(LevelPlan *plan, int born, unsigned share)
{
	const LevelDraft *draft = plan->draft;
	const Part *opening = &draft->parts[draft->count - 1];
	LevelState state = level_state_start(plan->level);
	Walker first = {.at = level_point(plan->level, plan->level->start)};
	Walker *maker = plan->helpers;
	plan->runner = (Walker){draft->machine, born, born, ""};
	plan->duty_count = 0;
	plan->helper_count = 1;
	for (const Part *part = draft->parts; part <= opening; part++)
		if (part->idea < IDEA_FIRST_OPENING)
			run_gate(plan, part);
	if (opening->idea == IDEA_BELL)
		walk(plan, &first, opening->key, walk(plan, &plan->runner, opening->door, 0));
	int won = walk(plan, &plan->runner, draft->terminal, 0);
	add_move(&plan->runner, 'z');

	/* A paradox stops the first self, so then the maker is its clone, who pulls the lever. */
	bool paradox = opening->idea >= IDEA_INTERRUPT;
	*maker = paradox ? (Walker){.at = draft->machine} : first;
	if (paradox)
		do_duty(plan, maker, (Duty){DUTY_PULL_BY, opening->other_key, 1});
	if (won >= plan->level->critical || !deal_duties(plan, share))
		return state;
	walk(plan, maker, draft->machine, 0);
	wait_until(maker, won + 1);
	if (paradox) {
		walk(plan, &first, opening->other_door, opening->idea == IDEA_INTERRUPT ? 2 : 0);
		walk(plan, &first, draft->machine, 0);
		wait_until(&first, maker->time + 1);
		play_life(&state, &first);
	}
	for (Walker *helper = maker; helper < maker + plan->helper_count; helper++) {
		wait_until(helper, maker->time);
		play_life(&state, helper);
	}
	play_life(&state, &plan->runner);
	return state;
}

char *plan_win(const LevelDraft *draft)
{
	const Level *level = draft->site.level;
	LevelPlan plan = {draft, level, .distances = NEW_ARRAY(int *, level_area(level))};
	char *best = NULL;
	for (int born = 0; born <= LATEST_RUNNER; born++) {
		for (unsigned share = 0; share == 0 || share < 1U << plan.duty_count; share++) {
			LevelState state = play_plan(&plan, born, share);
			if (state.status == STATUS_WON &&
			    (!best || state.move_count < (int)strlen(best)))
				mem_replace(&best, mem_copy(state.moves, (size_t)state.move_count));
			level_state_free(&state);
		}
	}
	for (int i = 0; i < level_area(level); i++)
		free(plan.distances[i]);
	free(plan.distances);
	return best;
}
