#include "games/iteration/solver/generator.h"

#include <string.h>

#include "games/iteration/format/format.h"
#include "games/iteration/solver/rooms.h"
#include "games/iteration/solver/solver.h"
#include "games/iteration/solver/sweep.h"

enum { DRAFT_LIMIT = 56, ATTEMPT_EFFORT = 12 << 20 };

typedef struct {
	RoomPlan plan;
	int least_selves;
	int slack; /* the ticks to spare, beyond what the solver needed */
} Recipe;

static const Recipe recipes[] = {
	[DIFFICULTY_EASY] = {{.rooms = {3, 2}, .gates = 2, .tricks = TRICK_LOCK}, 2, 6},
	[DIFFICULTY_NORMAL] = {{.rooms = {4, 2}, .gates = 3, .tricks = TRICKS}, 3, 4},
	[DIFFICULTY_HARD] = {{.rooms = {4, 3}, .gates = 5, .tricks = TRICKS}, 4, 2},
};

static void name_level(Level *level, Rng *rng)
{
	static const char *const places[] = {"Pump",   "Turbine", "Coolant", "Switch",
					     "Boiler", "Filter",  "Relay",   "Steam",
					     "Cable",  "Valve",   "Fuel",    "Battery"};
	static const char *const kinds[] = {"Hall", "Gallery", "Annex", "Vault",
					    "Wing", "Cellar",  "Loft"};
	const char *place = places[rng_below(rng, COUNT(places))];
	const char *kind = kinds[rng_below(rng, COUNT(kinds))];
	level->title = mem_format("%s %s %d", place, kind, rng_between(rng, 1, 99));
}

static bool needs_machine(const Level *level, Work *work)
{
	LevelState start = level_state_start(level);
	Effort effort = {.work = work, .allowed = ATTEMPT_EFFORT, .total = ATTEMPT_EFFORT};
	Sweep sweep = sweep_search(&start, &effort);
	bool needed = sweep.finished && !sweep.moves;
	free(sweep.moves);
	level_state_free(&start);
	return needed;
}

/* Solves a draft and closes its clock in on that win. Returns the moves, or NULL to reject it. */
static char *fit_clock(Level *level, const Recipe *recipe, Work *work)
{
	level->limit = level->critical = DRAFT_LIMIT;
	LevelState state = level_state_start(level);
	Solution solution = level_solve(&state, ATTEMPT_EFFORT, work);
	if (solution.selves >= recipe->least_selves) {
		level_state_play_all(&state, solution.moves, (int)strlen(solution.moves));
		level->limit = level_state_extent(&state) + 1 + recipe->slack;
		level->critical = MIN(state.time + 1 + recipe->slack, level->limit);
	}
	if (solution.selves < recipe->least_selves || !needs_machine(level, work))
		mem_replace(&solution.moves, NULL);
	level_state_free(&state);
	return solution.moves;
}

/* Drafts are cheap and most are sound, so it draws them until one passes. */
Level *level_generate(uint64_t seed, Difficulty difficulty, Work *work, char **moves)
{
	const Recipe *recipe = &recipes[difficulty];
	Rng rng = rng_stream(seed, difficulty);
	while (!work_should_stop(work)) {
		Level *level = rooms_draft(&recipe->plan, &rng);
		*moves = level ? fit_clock(level, recipe, work) : NULL;
		/* A search that was cut short may have kept another win, and so another clock. */
		if (*moves && !work_should_stop(work)) {
			name_level(level, &rng);
			level->subtitles[0] =
				mem_format("It can be done in %zu moves", strlen(*moves));
			return level;
		}
		mem_replace(moves, NULL);
		level_free(level);
	}
	return NULL;
}

bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags)
{
	int difficulty = DIFFICULTY_NORMAL;
	char *moves = NULL;
	if (!params_choice(params, "difficulty", DIFFICULTIES, &difficulty, diags))
		return false;
	Level *level = level_generate(seed, (Difficulty)difficulty, work, &moves);
	if (!level)
		return diag_error(diags, (Place){0}, "the level was not finished");
	level_write(level, out);
	level_free(level);
	free(moves);
	return true;
}
