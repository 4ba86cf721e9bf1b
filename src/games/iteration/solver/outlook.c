/* Forecasting what the other selves will do, and finding the earliest way to each square. */
#include "games/iteration/solver/search.h"

#include <string.h>

/* The rough hashes count each device's changes only this far. */
enum { MOST_CHANGES = 3 };

enum { SURVEY_EFFORT = 100, VISIT_EFFORT = 4, MOST_FORECAST_BYTES = 16 << 20 };

int outlook_farthest(const Level *level)
{
	return MIN(level->limit, MOST_FORECAST_BYTES / (level_devices(level) + 1));
}

Outlook outlook_open(const Level *level, int horizon)
{
	int devices = level_devices(level);
	Outlook outlook = {.level = level,
			   .horizon = horizon,
			   .crosses = "",
			   .neighbors = mem_alloc((size_t)level_area(level), sizeof(int[WAYS])),
			   .drives = NEW_ARRAY(bool, devices + 1),
			   .driven = NEW_ARRAY(bool, devices + 1),
			   .rows = NEW_ARRAY(bool, (horizon + 1) * devices + 1),
			   .changes = NEW_ARRAY(int, devices + 1),
			   .latest = NEW_ARRAY(int, level_area(level))};
	for (int square = 0; square < level_area(level); square++) {
		outlook.latest[square] = NOWHERE;
		for (int way = 0; way < WAYS; way++)
			outlook.neighbors[square][way] = level_step(level, square, way);
	}
	for (int i = 0; i < level->link_count; i++)
		outlook.drives[level->links[i].source] = outlook.driven[level->links[i].target] =
			true;
	return outlook;
}

void outlook_close(Outlook *outlook)
{
	free(outlook->neighbors);
	free(outlook->drives);
	free(outlook->driven);
	free(outlook->rows);
	free(outlook->changes);
	free(outlook->latest);
	free(outlook->visits);
	free(outlook->active);
}

static bool *row_at(const Outlook *outlook, int time)
{
	return &outlook->rows[time * level_devices(outlook->level)];
}

static uint64_t event(int what, int subject, int when)
{
	return search_mix(search_mix((uint64_t)what << 32 | (uint32_t)subject, 0), (uint64_t)when);
}

/* Hashes are sums of events, so that it makes no difference which self did what. */
static void note_changes(Outlook *outlook, const World *world)
{
	Features *features = &outlook->features;
	const bool *before = row_at(outlook, world->time - 1);
	if (memcmp(before, world->on, (size_t)level_devices(outlook->level)) == 0)
		return;
	for (int device = 0; device < level_devices(outlook->level); device++) {
		if (before[device] == world->on[device])
			continue;
		int nth = ++outlook->changes[device];
		features->exact += event(0, device, world->time);
		if (nth > MOST_CHANGES)
			continue;
		features->shape += event(nth, device, 0);
		if (outlook->drives[device])
			features->timing +=
				event(nth, device, world->time * OUTLOOK_ERAS / outlook->horizon);
	}
}

/* Returns a set of the squares where someone is stopped or dies, hashed into 64 bits. */
static uint64_t note_bodies(Outlook *outlook, const World *world)
{
	uint64_t mishaps = 0;
	for (const Body *body = world->bodies; body < world->bodies + world->count; body++) {
		if (body->square == NOWHERE)
			continue;
		if (symbol_is_door(outlook->level->map[body->square]))
			outlook->features.exact += event(1 + body->dead, body->square, world->time);
		if (body->dead || body->snag == SNAG_SHUT_OUT)
			mishaps |= (uint64_t)1 << event(body->dead, body->square, 0) % 64;
	}
	return mishaps;
}

/* Plays the records from time 0, with the self in control taken away after the present. */
static void forecast(Outlook *outlook, const LevelState *state)
{
	const Level *level = outlook->level;
	size_t devices = (size_t)level_devices(level);
	Self *selves = CLONE(state->selves, state->count);
	selves[state->current].end = state->time + 1;
	selves[state->current].lingers = false;
	World world = world_start(level, selves, state->count);
	uint64_t mishaps = 0;
	uint64_t forebears = 0;
	memset(outlook->changes, 0, devices * sizeof(int));
	memcpy(row_at(outlook, 0), world.on, devices);
	for (int heir = state->current; world.time < outlook->horizon;) {
		world_tick(&world, level, selves);
		note_changes(outlook, &world);
		mishaps |= note_bodies(outlook, &world);
		memcpy(row_at(outlook, world.time), world.on, devices);
		if (world.time == state->selves[heir].end) {
			heir = selves[heir].parent;
			forebears += event(3, world.bodies[heir].square, world.time);
		}
	}
	outlook->features.exact += forebears;
	outlook->features.shape += search_mix(mishaps, 0);
	outlook->features.timing += outlook->features.shape;
	outlook->effort += outlook->horizon *
			   (4 + 2 * state->count + level->link_count / 2 + (int)devices / 8);
	world_free(&world);
	free(selves);
}

int outlook_last_moment(const Outlook *outlook, const LevelState *state)
{
	return MIN(state->selves[state->current].end, outlook->horizon) - 1;
}

/* To step here changes the forecast, so a route may end here but not go on. */
static bool is_trigger(const Outlook *outlook, const TileVisit *visit)
{
	int device = outlook->level->device_at[visit->square];
	char symbol = outlook->level->map[visit->square];
	return (symbol == SYMBOL_PLATE ||
		(symbol == SYMBOL_ALARM && !row_at(outlook, visit->time)[device])) &&
	       outlook->drives[device] && !strchr(outlook->crosses, symbol);
}

bool outlook_is_landmark(const Outlook *outlook, const TileVisit *visit)
{
	char symbol = outlook->level->map[visit->square];
	if (level_kind_of(symbol) == DEVICE_LEVER)
		return outlook->drives[outlook->level->device_at[visit->square]];
	return symbol == SYMBOL_MACHINE || symbol == SYMBOL_TERMINAL || visit->opens ||
	       is_trigger(outlook, visit);
}

static void add_visit(Outlook *outlook, TileVisit visit)
{
	int door = outlook->level->device_at[visit.square];
	bool timed = symbol_is_door(outlook->level->map[visit.square]) && outlook->driven[door] &&
		     !(outlook->level->twists & TWIST_WEDGE);
	visit.until = timed ? visit.time : outlook->horizon;
	while (visit.until < outlook->horizon && row_at(outlook, visit.until + 1)[door])
		visit.until++;
	bool first = outlook->latest[visit.square] == NOWHERE;
	if (first && outlook->level->map[visit.square] != SYMBOL_FLOOR) {
		outlook->features.reach += event(0, visit.square, 0);
		outlook->features.lateness += visit.time;
	}
	outlook->latest[visit.square] = outlook->visit_count;
	if (visit.from == NOWHERE || !is_trigger(outlook, &visit))
		PUSH(outlook->active, outlook->active_count, outlook->visit_count);
	PUSH(outlook->visits, outlook->visit_count, visit);
}

/* Takes each step that is new at this time. Returns whether waiting might allow another. */
static bool spread(Outlook *outlook, int from, int time, int last)
{
	bool again = false;
	for (int way = 0; way < WAYS; way++) {
		int square = outlook->neighbors[outlook->visits[from].square][way];
		if (square == NOWHERE)
			continue;
		int latest = outlook->latest[square];
		if (latest != NOWHERE && outlook->visits[latest].until > time) {
			again |= outlook->visits[latest].until < last;
			continue;
		}
		int door = outlook->level->device_at[square];
		char symbol = outlook->level->map[square];
		bool is_door = symbol_is_door(symbol);
		bool by_hand = symbol == SYMBOL_DOOR && !outlook->driven[door];
		TileVisit visit = {.square = square, .time = time + 1, .from = from, .way = way};
		bool wedges = outlook->level->twists & TWIST_WEDGE;
		if (!is_door ||
		    (row_at(outlook, time)[door] && (wedges || row_at(outlook, time + 1)[door]))) {
			add_visit(outlook, visit);
		} else if (by_hand && time + 1 < MIN(last, outlook->visits[from].until + 1)) {
			visit.opens = true;
			visit.time++;
			add_visit(outlook, visit);
		}
		again |= is_door && outlook->driven[door];
	}
	return again;
}

/*
 * Safe-interval path planning. A floor square is safe for ever, so only the first visit to it
 * matters, and any waiting can be done at the last square before a door. A linked door is safe
 * for each stretch that it is open, and gets a visit for each.
 */
static void explore(Outlook *outlook, const LevelState *state)
{
	int last = outlook_last_moment(outlook, state);
	add_visit(outlook, (TileVisit){.square = level_state_body(state)->square,
				       .time = state->time,
				       .from = NOWHERE});
	for (int time = state->time; time < last && outlook->active_count; time++) {
		int kept = 0;
		for (int i = 0; i < outlook->active_count; i++) {
			int at = outlook->active[i];
			if (outlook->visits[at].time > time ||
			    (spread(outlook, at, time, last) && outlook->visits[at].until > time))
				outlook->active[kept++] = at;
		}
		outlook->effort += VISIT_EFFORT * outlook->active_count;
		outlook->active_count = kept;
	}
}

void outlook_survey(Outlook *outlook, const LevelState *state)
{
	for (int i = 0; i < outlook->visit_count; i++)
		outlook->latest[outlook->visits[i].square] = NOWHERE;
	outlook->visit_count = outlook->active_count = 0;
	outlook->features = (Features){0};
	outlook->effort = SURVEY_EFFORT;
	forecast(outlook, state);
	if (!level_state_body(state)->dead)
		explore(outlook, state);
}

int outlook_route(const Outlook *outlook, const TileVisit *visit, char *moves)
{
	int start = outlook->visits->time;
	int count = visit->time - start;
	memset(moves, 'x', (size_t)count);
	for (; visit->from != NOWHERE; visit = &outlook->visits[visit->from])
		for (int i = 0; i <= visit->opens; i++)
			moves[visit->time - start - 1 - i] = WAY_LETTERS[visit->way];
	return count;
}
