#include "games/iteration/solver/generator.h"

#include <string.h>

#include "games/iteration/solver/search.h"
#include "games/iteration/solver/solver.h"

/* A choice of ideas gets this many drafts. */
enum { DRAFTS = 40 };

/* A vault whose drafts have all failed may then be this much longer. */
enum { MORE_MOVES = 6 };

/* A taller vault would have no room for its sprites, in a run at 80x24. */
enum { VAULT_ROWS = 8 };

/* For the proof that a level needs its machine, and for finding a win in each size. */
enum { SWEEP_EFFORT = 4 << 20, SMALL_EFFORT = 1 << 19, FULL_EFFORT = 30 << 20 };

/* These make a short puzzle by themselves, at either size. */
#define EASY_IDEAS (1U << IDEA_HOLD | 1U << IDEA_AIRLOCK | 1U << IDEA_ERRAND | 1U << IDEA_BELL)

typedef struct {
	int ideas;
	int least_weight, most_weight; /* of the ideas together */
	int slack;
	int most_ticks, most_moves;
	Point most;
} Recipe;

static const Recipe full_recipes[] = {
	[DIFFICULTY_EASY] = {1, 1, 2, 4, 12, 38, {19, 11}},
	[DIFFICULTY_NORMAL] = {2, 2, 3, 3, 15, 72, {23, 11}},
	[DIFFICULTY_HARD] = {3, 3, 5, 3, 18, 105, {25, 12}},
};

static const Recipe small_recipes[] = {
	[DIFFICULTY_EASY] = {1, 1, 1, 4, 10, 32, {19, 9}},
	[DIFFICULTY_NORMAL] = {2, 1, 2, 4, 13, 55, {19, 10}},
	[DIFFICULTY_HARD] = {3, 2, 4, 3, 16, 75, {19, 11}},
};

/* Gates in any order, and then perhaps an opening. A paradox is never the only idea. */
static bool deal_ideas(LevelDraft *draft, const Recipe *recipe, unsigned wanted, Rng *rng)
{
	unsigned dealt = 0;
	int weight = 0;
	*draft = (LevelDraft){
		.count = recipe->ideas, .slack = recipe->slack, .most_ticks = recipe->most_ticks};
	for (int i = 0; i < draft->count; i++) {
		Idea idea = (Idea)rng_below(rng, i < draft->count - 1 ? IDEA_FIRST_OPENING : IDEAS);
		if (dealt & 1U << idea)
			return false;
		dealt |= 1U << idea;
		weight += idea_kinds[idea].weight;
		draft->parts[i].idea = idea;
	}
	return (dealt & wanted) == wanted && weight >= recipe->least_weight &&
	       weight <= recipe->most_weight &&
	       (draft->count > 1 || draft->parts->idea < IDEA_INTERRUPT);
}

static bool needs_machine(const Level *level, Work *work)
{
	LevelState start = level_state_start(level);
	Effort effort = {.work = work, .allowed = SWEEP_EFFORT, .total = SWEEP_EFFORT};
	Sweep sweep = sweep_search(&start, &effort);
	bool needed = sweep.finished && !sweep.moves;
	free(sweep.moves);
	level_state_free(&start);
	return needed;
}

/*
 * The plan knows only one way, so the search of `parlor solve` is given a chance to beat it. For a
 * full level it runs just as it would there, and must find a win, or else hints would fail.
 */
static bool better_win(const Level *level, bool small, Work *work, char **moves)
{
	LevelState start = level_state_start(level);
	Effort effort = {work, .allowed = small ? SMALL_EFFORT : FULL_EFFORT,
			 .total = small ? SMALL_EFFORT : SOLVE_THOROUGHLY};
	mem_replace(moves, polish_moves(&start, *moves, (int)strlen(*moves), &effort));
	char *found =
		travel_search(&start, level->limit, SOLVE_THOROUGHLY / PATIENCE_SHARE, &effort);
	bool sound = small || found;
	if (found && strlen(found) < strlen(*moves))
		mem_replace(moves, found);
	else
		free(found);
	level_state_free(&start);
	return sound;
}

/* Drafts the dealt ideas until a level is proved and won. NULL if they combine badly. */
static Level *try_ideas(const LevelDraft *dealt, const Recipe *recipe, Rng *rng, Work *work,
			char **moves)
{
	for (int i = 0; i < DRAFTS; i++) {
		LevelDraft draft = *dealt;
		bool sound = ideas_build(&draft, rng, recipe->most) && proof_of_ideas(&draft);
		mem_replace(moves, sound ? plan_win(&draft) : NULL);
		if (*moves && (int)strlen(*moves) <= recipe->most_moves &&
		    needs_machine(draft.site.level, work)) {
			rooms_finish(&draft.site, draft.last);
			return draft.site.level;
		}
		level_free(draft.site.level);
	}
	return NULL;
}

/* Gives the level a title, a par, a comment that lists its ideas, and the hint of the hardest. */
static Level *finish(Level *level, const LevelDraft *draft, const char *moves, Rng *rng)
{
	static const char *const places[] = {"Pump",   "Turbine", "Coolant", "Switch",
					     "Boiler", "Filter",  "Relay",   "Steam",
					     "Cable",  "Valve",   "Fuel",    "Battery"};
	static const char *const kinds[] = {"Hall", "Gallery", "Annex", "Vault",
					    "Wing", "Cellar",  "Loft"};
	const char *place = places[rng_below(rng, COUNT(places))];
	const char *kind = kinds[rng_below(rng, COUNT(kinds))];
	level->title = mem_format("%s %s %d", place, kind, rng_between(rng, 1, 99));
	level->par = (int)strlen(moves);
	Idea hardest = 0;
	level->extras = mem_string("// Ideas:");
	for (const Part *part = draft->parts; part < draft->parts + draft->count; part++) {
		mem_append(&level->extras, " %s", idea_kinds[part->idea].name);
		hardest = MAX(hardest, part->idea);
	}
	mem_append(&level->extras, "\n");
	level->hint = mem_string(idea_kinds[hardest].hint);
	return level;
}

Level *level_generate(uint64_t seed, LevelOrder order, Work *work, char **moves)
{
	if (order.ideas & ~EASY_IDEAS)
		order.difficulty = MAX(order.difficulty, DIFFICULTY_NORMAL);
	const Recipe *recipe = &(order.small ? small_recipes : full_recipes)[order.difficulty];
	Rng rng = rng_stream(seed, 2 * order.difficulty + order.small);
	*moves = NULL;
	while (!work_should_stop(work)) {
		LevelDraft dealt;
		if (!deal_ideas(&dealt, recipe, order.ideas, &rng))
			continue;
		Level *level = try_ideas(&dealt, recipe, &rng, work, moves);
		/* A search that was cut short may have kept another win, and so another par. */
		if (level && better_win(level, order.small, work, moves) && !work_should_stop(work))
			return finish(level, &dealt, *moves, &rng);
		level_free(level);
	}
	mem_replace(moves, NULL);
	return NULL;
}

static bool wins_with_any_twists(const Level *level, const char *moves)
{
	Level twisted = *level;
	bool wins = true;
	for (twisted.twists = 1; wins && twisted.twists <= TWIST_ALL; twisted.twists++) {
		LevelState state = level_state_start(&twisted);
		int played = level_state_play_all(&state, moves, (int)strlen(moves));
		wins = !moves[played] && state.status == STATUS_WON;
		level_state_free(&state);
	}
	return wins;
}

/* Gates in any order, and then any opening. */
static LevelDraft lay_out(unsigned ideas, const Recipe *recipe, Rng *rng)
{
	LevelDraft draft = {.slack = recipe->slack, .most_ticks = recipe->most_ticks};
	int order[IDEAS];
	for (int i = 0; i < IDEAS; i++)
		order[i] = i;
	rng_shuffle(rng, order, IDEA_FIRST_OPENING);
	for (int i = 0; i < IDEAS && draft.count < MOST_IDEAS; i++)
		if (ideas >> order[i] & 1)
			draft.parts[draft.count++].idea = (Idea)order[i];
	return draft;
}

/* It starts from a short recipe, and allows a little more each time that the ideas won't fit. */
Level *level_generate_vault(uint64_t seed, unsigned ideas, char **moves)
{
	bool two = ideas & (ideas - 1);
	bool paradox = ideas >> IDEA_INTERRUPT;
	Recipe recipe = small_recipes[DIFFICULTY_EASY + two + paradox];
	recipe.most.y = VAULT_ROWS;
	Rng rng = {seed};
	Work work = {0};
	for (*moves = NULL;; recipe.most_moves += MORE_MOVES, recipe.most_ticks++) {
		LevelDraft dealt = lay_out(ideas, &recipe, &rng);
		Level *level = try_ideas(&dealt, &recipe, &rng, &work, moves);
		if (level && wins_with_any_twists(level, *moves)) {
			char *shortest = mem_string(*moves);
			better_win(level, true, &work, &shortest);
			finish(level, &dealt, shortest, &rng);
			/* A shorter win that fails with some twist only sets the par. */
			if (wins_with_any_twists(level, shortest))
				mem_replace(moves, mem_string(shortest));
			free(shortest);
			return level;
		}
		level_free(level);
	}
}
