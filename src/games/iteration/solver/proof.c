/* Proofs that a draft can't be won without its ideas. They hold for every game, of any length. */
#include "games/iteration/solver/lines.h"

#include "games/iteration/solver/bounds.h"

typedef struct {
	const LevelDraft *draft;
	const Level *level;
	int *earliest;
} Proof;

static int earliest(const Proof *proof, Point at)
{
	return proof->earliest[level_square(proof->level, at)];
}

/* The last time at which the first self can be on a square, and still get to the machine. */
static int latest(const Proof *proof, Point at)
{
	return proof->level->limit - 1 - bounds_steps(proof->level, at, proof->draft->machine);
}

/* Whether someone must stand on a square: with a wall there, the bounds rule a win out. */
static bool is_needed(const Level *level, Point at)
{
	Level walled = *level;
	walled.map = mem_string(level->map);
	walled.map[level_square(level, at)] = SYMBOL_WALL;
	bool needed = !bounds_allow_win(&walled);
	free(walled.map);
	return needed;
}

/*
 * Without a paradox, the plate is empty from when the first self has to leave it until a self
 * from the machine could reach it. Its door can be of use only in that stretch.
 */
static bool needs_interruption(const Proof *proof, const Part *part)
{
	const Level *level = proof->level;
	int last_use =
		level->critical - 1 - bounds_steps(level, part->door, proof->draft->terminal);
	return latest(proof, part->key) < earliest(proof, part->door) &&
	       bounds_steps(level, proof->draft->machine, part->key) > last_use;
}

/*
 * The first self's record trips the alarm before anyone can be through its door, so that self must
 * be stopped. Only the lever can do it, and by then the self is in the lever's doors.
 */
static bool needs_death(const Proof *proof, const Part *part)
{
	return latest(proof, part->key) <= earliest(proof, part->door) &&
	       latest(proof, part->other_door) <= earliest(proof, part->other_key) + 1;
}

/* What an idea claims about time, where it claims anything. */
static bool clock_agrees(const Proof *proof, const Part *part)
{
	const Level *level = proof->level;
	const LevelDraft *draft = proof->draft;
	Point start = level_point(level, level->start);
	switch (part->idea) {
	case IDEA_ERRAND: /* whoever pulls the lever is too late for the terminal */
		return earliest(proof, part->key) + 1 +
			       bounds_steps(level, part->key, draft->terminal) >=
		       level->critical;
	case IDEA_BELL: /* walking straight to the alarm shuts its door too soon */
		return bounds_steps(level, start, part->key) <= earliest(proof, part->door);
	case IDEA_RACE: /* neither the machine nor the terminal can be walked to in time */
		return MIN(bounds_steps(level, start, draft->machine),
			   bounds_steps(level, start, draft->terminal)) >= level->critical;
	case IDEA_INTERRUPT:
		return needs_interruption(proof, part);
	case IDEA_SACRIFICE:
		return needs_death(proof, part);
	default:
		return true;
	}
}

/*
 * Each door has one link, so an idea is needed if all its doors must be passed and its alarms
 * crossed, and if the clock leaves no other way to work them.
 */
bool proof_of_ideas(const LevelDraft *draft)
{
	const Level *level = draft->site.level;
	Proof proof = {draft, level, bounds_earliest(level, level->limit)};
	bool proved = earliest(&proof, draft->terminal) < level->critical;
	for (const Part *part = draft->parts; proved && part < draft->parts + draft->count;
	     part++) {
		const Point squares[] = {part->key, part->door, part->other_key, part->other_door};
		proved = clock_agrees(&proof, part);
		for (int i = 0; proved && i < COUNT(squares); i++) {
			char symbol = level_symbol(level, squares[i]);
			if (symbol == SYMBOL_SECURE_DOOR || symbol == SYMBOL_ALARM)
				proved = is_needed(level, squares[i]);
		}
	}
	free(proof.earliest);
	return proved;
}
