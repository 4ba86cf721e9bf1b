/*
 * A run of 2.0 had no pack, and its journal held whole walks: "explore", "12,5" and "ne+". This
 * gives it the pack that it was played with, and turns each walk into the steps that 2.0 took.
 */
#include <limits.h>
#include <string.h>

#include "run/format/format.h"

#include "run/rules/moves.h"
#include "run/rules/sight.h"

#define OLD_START "{\"run\":1,"

static const char old_pack[] =
	"{\"pack\":{\"title\":\"Below Stairs\",\"story\":\"The games have got out of their boxes "
	"and gone down the cellar stairs. Follow them with one lamp and one life. Two wins on a "
	"floor unseal the next, and the keeper of the last must be beaten.\",\"won\":\"The games "
	"are back in their boxes, and upstairs somebody has lit the fire.\",\"dead\":\"Upstairs, "
	"somebody is already trimming another lamp.\"},"
	"\"terrain rock\":{\"name\":\"rock\",\"text\":\"A wall.\",\"letter\":\" "
	"\",\"traits\":\"solid,opaque\"},"
	"\"terrain wall\":{\"name\":\"wall\",\"text\":\"A "
	"wall.\",\"letter\":\"#\",\"traits\":\"solid,opaque,wall\"},"
	"\"terrain floor\":{\"name\":\"floor\",\"text\":\"The "
	"floor.\",\"letter\":\".\",\"look\":\"run.floor\",\"remembered\":\"run.trodden\"},"
	"\"terrain curtain\":{\"name\":\"curtain\",\"text\":\"A curtain. Light doesn't pass "
	"it.\",\"letter\":\"+\",\"look\":\"run.curtain\",\"traits\":\"opaque,doorway\"}}";

static int number_of(const json_t *object, const char *name)
{
	return (int)json_integer_value(json_object_get(object, name));
}

/* Takes `keys` over. */
static void add_section(json_t *pack, const char *kind, size_t number, json_t *keys)
{
	char name[TAG_SIZE];
	snprintf(name, sizeof name, "%s %zu", kind, number);
	json_object_set_new(pack, name, keys);
}

static json_t *convert_item(json_t *item)
{
	char *effects = mem_string("");
	json_t *list = json_object_get(item, "effects");
	for (size_t i = 0; i < json_array_size(list); i++)
		if (json_is_string(json_array_get(list, i)))
			mem_append(&effects, "%s,", json_string_value(json_array_get(list, i)));
	json_t *keys = json_pack("{sO? sO? so ss}", "name", json_object_get(item, "name"), "text",
				 json_object_get(item, "text"), "price",
				 json_sprintf("%d", number_of(item, "price")), "effects", effects);
	if (!json_is_true(json_object_get(item, "relic")))
		json_object_set_new(keys, "found", json_string("door"));
	free(effects);
	return keys;
}

static json_t *convert_breed(json_t *breed)
{
	int thirst = number_of(breed, "thirst");
	int greed = number_of(breed, "greed");
	int bite = number_of(breed, "bite");
	json_t *traits = thirst  ? json_sprintf("drinks %d,needs-light,vanishes", thirst)
			 : greed ? json_sprintf("steals %d,bites %d,drops %d", greed, bite, greed)
				 : json_sprintf("bites %d", bite);
	return json_pack(
		"{sO? sO? sO? ss* sO? so so so}", "name", json_object_get(breed, "name"), "text",
		json_object_get(breed, "about"), "attack", json_object_get(breed, "attack"),
		"second-attack", greed ? "finds no coins, and pecks" : NULL, "look",
		json_object_get(breed, "role"), "hp", json_sprintf("%d", number_of(breed, "hp")),
		"pace", json_sprintf("%d", number_of(breed, "pace")), "traits", traits);
}

/* False if it is not JSON. With no [rules], every number has the value that it had in 2.0. */
static bool convert_content(Source *source)
{
	json_t *run = json_loadb(source->bytes, source->size, 0, NULL);
	if (!run)
		return false;
	json_t *pack = json_loads(old_pack, 0, NULL);
	json_t *items = json_object_get(run, "items");
	json_t *breeds = json_object_get(run, "breeds");
	for (size_t i = 0; i < json_array_size(items); i++) {
		json_t *item = json_array_get(items, i);
		add_section(pack, json_is_true(json_object_get(item, "relic")) ? "relic" : "item",
			    i, convert_item(item));
	}
	for (size_t i = 0; i < json_array_size(breeds); i++)
		add_section(pack, "wanderer", i, convert_breed(json_array_get(breeds, i)));
	json_object_del(run, "items");
	json_object_del(run, "breeds");
	json_object_set_new(run, "run", json_integer(2));
	json_object_set_new(run, "pack", pack);
	free(source->bytes);
	source->bytes = json_dumps(run, JSON_COMPACT | JSON_ENSURE_ASCII);
	source->size = strlen(source->bytes);
	json_decref(run);
	return true;
}

typedef struct {
	RunState *state;
	Journal *journal;
	bool leads; /* the next move does */
} OldRun;

static bool make(OldRun *old, const char *move)
{
	const char *why;
	bool done = run_apply(old->state, move, &why) == MOVE_DONE;
	if (done)
		journal_add(old->journal, move, old->leads);
	old->leads = old->leads && !done;
	return done;
}

static int danger_of(const RunState *state)
{
	int nearest = INT_MAX;
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && !one->asleep && !one->dazzled && !one->loot &&
		    run_is_lit(state, one->at))
			nearest = MIN(nearest, steps_between(one->at, state->at));
	return nearest;
}

/* False if the walk stops, as it did at these events and at every fifth hp that the dark took. */
static bool stride(OldRun *old, int way)
{
	const RunState *state = old->state;
	int danger = danger_of(state);
	make(old, run_way_names[way]);
	unsigned news = EVENT_FOUND_SITE | EVENT_FOUND_SLEEPER | EVENT_NOTICED | EVENT_ATTACKED |
			EVENT_LAMP_LOW | EVENT_LAMP_OUT;
	return !(state->events & (news | (state->hp % 5 ? 0 : EVENT_DARK))) &&
	       danger_of(state) >= danger;
}

/* Over known ground, and round the wanderers in the light. */
static void measure(const RunState *state, Point from, Distances *distances)
{
	Point queue[FLOOR_WIDTH * FLOOR_HEIGHT] = {from};
	for (int i = 0; i < COUNT(queue); i++)
		distances->steps[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = UNREACHED;
	distances->steps[from.y][from.x] = 0;
	for (int head = 0, tail = 1; head < tail; head++) {
		for (int way = 0; way < COMPASS; way++) {
			Point next = step_from(queue[head], way);
			if (!run_is_known(state, next) || !floor_is_open(run_floor(state), next) ||
			    distance_to(distances, next) != UNREACHED ||
			    (run_is_lit(state, next) && run_wanderer_at(state, next) >= 0))
				continue;
			distances->steps[next.y][next.x] =
				(int16_t)(distance_to(distances, queue[head]) + 1);
			queue[tail++] = next;
		}
	}
}

static int way_to(const RunState *state, Point goal)
{
	Distances distances;
	if (!run_is_known(state, goal) || !floor_is_open(run_floor(state), goal))
		return -1;
	measure(state, goal, &distances);
	for (int way = 0; way < COMPASS; way++)
		if (distance_to(&distances, step_from(state->at, way)) <
		    distance_to(&distances, state->at))
			return way;
	return -1;
}

/* A goal beside a wanderer can lead onto it, and a blow that left it standing stopped the walk. */
static bool stride_or_strike(OldRun *old, int way)
{
	int struck = run_wanderer_at(old->state, step_from(old->state->at, way));
	return stride(old, way) && (struck < 0 || !old->state->wanderers[struck].hp);
}

static bool is_wanted_find(const RunState *state, const Site *site)
{
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && one->asleep && run_is_known(state, one->at) &&
		    steps_between(one->at, site->at) <= 2)
			return false;
	return site_is_find(site) && run_is_on_offer(state, site) &&
	       !point_equal(site->at, state->at);
}

static bool find_frontier(const RunState *state, Point *goal)
{
	const Floor *floor = run_floor(state);
	Distances distances;
	measure(state, state->at, &distances);
	int least = UNREACHED;
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++) {
		if (distance_to(&distances, site->at) < least && is_wanted_find(state, site)) {
			least = distance_to(&distances, site->at);
			*goal = site->at;
		}
	}
	bool found = least < UNREACHED;
	for (int i = 0; i < FLOOR_WIDTH * FLOOR_HEIGHT * COMPASS && !found; i++) {
		Point at = {i / COMPASS % FLOOR_WIDTH, i / COMPASS / FLOOR_WIDTH};
		Point next = step_from(at, i % COMPASS);
		if (distance_to(&distances, at) < least && floor_contains(next) &&
		    !run_is_known(state, next)) {
			least = distance_to(&distances, at);
			*goal = at;
		}
	}
	return least < UNREACHED;
}

/* With no goal it explores. Returns whether 2.0 allowed the move. */
static bool travel(OldRun *old, const Point *fixed)
{
	const RunState *state = old->state;
	Point goal = fixed ? *fixed : state->at;
	if (fixed ? way_to(state, goal) < 0 : !find_frontier(state, &goal))
		return false;
	for (int i = 0, way;
	     i < 200 && (way = way_to(state, goal)) >= 0 && stride_or_strike(old, way); i++)
		if (!fixed && (danger_of(state) != INT_MAX || !find_frontier(state, &goal)))
			break;
	return true;
}

static bool is_clear(const RunState *state, int way)
{
	Point next = step_from(state->at, way);
	return floor_is_open(run_floor(state), next) && run_wanderer_at(state, next) < 0;
}

static bool dash(OldRun *old, int way)
{
	const RunState *state = old->state;
	if (!is_clear(state, way))
		return make(old, run_way_names[way]);
	for (bool going = true; going;) {
		going = stride(old, way) && is_clear(state, way) && !run_site_at(state, state->at);
		for (int side = 0; side < COMPASS / 2; side++)
			going = going && !floor_trait(run_floor(state), step_from(state->at, side),
						      TRAIT_DOORWAY);
	}
	return true;
}

static bool convert_move(OldRun *old, const char *move)
{
	Point goal;
	if (old->state->phase != RUN_WALKING)
		return make(old, move);
	if (run_read_dash(move) >= 0)
		return dash(old, run_read_dash(move));
	if (run_read_place(move, &goal))
		return travel(old, &goal);
	return str_equal(move, "explore") ? travel(old, NULL) : make(old, move);
}

/* From a move that 2.0 would have refused, the rest is copied, for the match to report. */
void run_upgrade(Journal *journal)
{
	Descent *descent = journal->source.bytes && str_starts(journal->source.bytes, OLD_START) &&
					   convert_content(&journal->source)
				   ? descent_read(&journal->source, DIAGS_IGNORED)
				   : NULL;
	if (!descent)
		return;
	Journal steps = {0};
	OldRun old = {.state = run_start(descent), .journal = &steps};
	int done = 0;
	bool sound = true;
	for (int i = 0; i < journal->count; i++) {
		old.leads = journal->moves[i].leads;
		if (!(sound = sound && convert_move(&old, journal->moves[i].text)))
			journal_add(&steps, journal->moves[i].text, old.leads);
		done = i < journal->done ? steps.count : done;
	}
	free(journal->moves);
	journal->moves = steps.moves;
	journal->count = steps.count;
	journal->done = done;
	journal->settled = 0;
	journal->revised = true;
	run_state_free(old.state);
	descent_free(descent);
}
