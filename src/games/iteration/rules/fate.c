#include "games/iteration/rules/fate.h"

static void note_tick(Fate *fate, const Self *self, const Body *body, int time)
{
	if (body->dead && !fate->died_at)
		fate->died_at = time;
	if (body->snag == SNAG_SHUT_OUT && !fate->stopped_at)
		fate->stopped_at = time;
	if (body->snag)
		fate->resumed_at = 0;
	else if (fate->stopped_at && !fate->resumed_at && !body->dead &&
		 self_act(self, time - 1).kind != ACTION_WAIT)
		fate->resumed_at = time;
}

Fate *fates_foresee(const LevelState *state)
{
	const Level *level = state->level;
	Fate *fates = NEW_ARRAY(Fate, state->count);
	World world = world_start(level, state->selves, state->count);
	while (world.time < level_state_extent(state)) {
		world_tick(&world, level, state->selves);
		for (int i = 0; i < world.count; i++) {
			const Body *body = &world.bodies[i];
			if (body->square != NOWHERE &&
			    (body->dead || body->snag || fates[i].stopped_at))
				note_tick(&fates[i], &state->selves[i], body, world.time);
		}
	}
	world_free(&world);
	return fates;
}
