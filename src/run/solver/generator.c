#include "run/solver/generator.h"

#include <limits.h>
#include <string.h>

#include "run/format/format.h"
#include "run/format/sections.h"
#include "run/solver/layout.h"

enum { MOST_DEALS = 200 };

typedef struct {
	const Pack *pack;
	const char *folder;
	uint64_t seed;
	Rng rng;
	Rng furnishing; /* separate, so that a new room or terrain leaves the doors as they were */
	Diags *diags;
	const Drawing *trial;    /* the room that the first floor is made to try, or NULL */
	int keepers[MOST_DOORS]; /* the pack's doors, in the order that their keepers come */
	int keepers_met;
	int made[MOST_DOORS];   /* how many challenges each has made */
	int relics[MOST_ITEMS]; /* shuffled, and each dealt once at most */
	int relic_count, dealt;

	const FloorKind *kinds[MOST_FLOORS + 1][MOST_FORKS];

	/* Of the depth in hand. */
	const FloorPlan *plan;
	int depth;
	json_t *sites;
	size_t keeper_sites; /* they come first, and then the door with the relic */
} DescentMaker;

static int items_from(const DescentMaker *maker, int origin, int items[MOST_ITEMS])
{
	return pack_items(maker->pack, origin, maker->depth, items);
}

static json_t *add_all(const DescentMaker *maker, json_t *offer, int origin)
{
	int items[MOST_ITEMS];
	int count = items_from(maker, origin, items);
	for (int i = 0; i < count; i++)
		json_array_append_new(offer, json_integer(items[i]));
	return offer;
}

static json_t *add_relics(DescentMaker *maker, json_t *offer, int count)
{
	while (count-- > 0 && maker->dealt < maker->relic_count)
		json_array_append_new(offer, json_integer(maker->relics[maker->dealt++]));
	return offer;
}

/* A keeper's dials take the place of its door's, and the twists of its rule are allowed for. */
static void order_for(const Keeper *rule, const Encounter *encounter, int *dials, unsigned *twists)
{
	for (int i = 0; encounter->dials[i].name; i++)
		dials[i] = rule->dials[i] < 0 ? dials[i] : rule->dials[i];
	for (int i = 0; i < rule->item.effects.count; i++) {
		int twist = twist_find(encounter->rules->twists, rule->item.effects.items[i].term);
		*twists |= twist < 0 ? 0 : 1u << twist;
	}
}

/* `rule` is NULL for a door, and for a keeper where the pack describes none. */
static void add_challenge(DescentMaker *maker, int game, int grade, bool keeper, const Keeper *rule,
			  json_t *offer)
{
	DoorPlan door = maker->pack->doors[game];
	const Tuning *tuning = &maker->pack->tuning;
	const Encounter *encounter = door.encounter;
	ChallengeOrder order = {
		maker->seed, rng_next(&maker->rng), grade, maker->made[game]++, keeper,
		door.dials,  maker->folder,         0};
	if (rule) {
		order_for(rule, encounter, door.dials, &order.twists);
		door.label = rule->item.label;
	}
	Challenge made = {0};
	if (diags_errors(maker->diags) || !encounter->make(&order, &made, maker->diags)) {
		json_decref(offer);
		challenge_free(&made);
		return;
	}
	json_t *options = json_object();
	for (int i = 0; i < made.params.count; i++)
		json_object_set_new(options, made.params.items[i].name,
				    json_string(made.params.items[i].value));
	json_t *site = floor_add_site(maker->sites, keeper ? "keeper" : "door",
				      keeper ? door.label.name : made.title, made.goal, offer);
	json_object_update_new(
		site,
		json_pack("{ss* si ss si si ss ss ss* ss* sI so}", "keeper",
			  rule ? door.label.id : NULL, "par", made.par, "game", encounter->game,
			  "grade", order.grade, "stake",
			  keeper ? tuning->keeper_stake + tuning->keeper_stake_per_grade * grade
				 : tuning->stake + tuning->stake_per_grade * grade,
			  "file", made.source.name, "content", made.source.bytes, "line", made.line,
			  "idea", made.idea, "dice", (json_int_t)made.dice, "options", options));
	challenge_free(&made);
}

static json_t *offer_relics(DescentMaker *maker, bool keeper)
{
	const Tuning *tuning = &maker->pack->tuning;
	return add_relics(maker, json_array(),
			  keeper ? tuning->relics_offered : tuning->door_relics);
}

/* One of that game's keepers, drawn by lot; or NULL if it has none. */
static const Keeper *choose_keeper(DescentMaker *maker, int game)
{
	const Pack *pack = maker->pack;
	const Keeper *chosen = NULL;
	int seen = 0;
	for (const Keeper *one = pack->keepers; one < pack->keepers + pack->keeper_count; one++)
		if (!one->phase && str_equal(one->game, pack->doors[game].label.id) &&
		    rng_below(&maker->rng, ++seen) == 0)
			chosen = one;
	return chosen;
}

/* The phases of the finale, or else the next game's keeper. Returns the game of the last. */
static int add_keepers(DescentMaker *maker)
{
	const Pack *pack = maker->pack;
	int grade = maker->plan->keeper_grade;
	bool last = maker->depth == pack->floor_count;
	int game = -1;
	for (int i = 0; last && i < MOST_PHASES * pack->keeper_count; i++) {
		const Keeper *one = &pack->keepers[i % pack->keeper_count];
		if (one->phase != 1 + i / pack->keeper_count)
			continue;
		const DoorPlan *door = PACK_FIND(pack->doors, pack->door_count, one->game);
		add_challenge(maker, game = (int)(door - pack->doors), grade, true, one,
			      json_array());
	}
	if (game < 0) {
		game = maker->keepers[maker->keepers_met++ % pack->door_count];
		add_challenge(maker, game, grade, true, choose_keeper(maker, game),
			      last ? json_array() : offer_relics(maker, true));
	}
	return game;
}

/* No two doors of a floor, its keeper included, share a game. The first door gives a relic. */
static void add_doors(DescentMaker *maker)
{
	const FloorPlan *plan = maker->plan;
	int count = maker->pack->door_count;
	int keeper = words_contain(&plan->has, FIXTURE_KEEPER) ? add_keepers(maker) : -1;
	maker->keeper_sites = json_array_size(maker->sites);
	int games[MOST_DOORS];
	int prizes[MOST_ITEMS] = {0};
	int prize_count = items_from(maker, FOUND_DOOR, prizes);
	memcpy(games, maker->keepers, sizeof games);
	rng_shuffle(&maker->rng, games, count);
	rng_shuffle(&maker->rng, prizes, prize_count);
	for (int i = 0, doors = keeper >= 0; i < count && doors < plan->doors; i++) {
		if (games[i] == keeper)
			continue;
		bool relic = doors == (keeper >= 0);
		json_t *offer = relic ? offer_relics(maker, false)
				      : json_pack("[i]", prizes[modulo(doors, prize_count)]);
		add_challenge(maker, games[i], relic ? plan->relic_grade : plan->grade, false, NULL,
			      offer);
		doors++;
	}
}

static void add_fixture(DescentMaker *maker, Fixture fixture, const char *kind, json_t *offer)
{
	const Label *label = &maker->pack->places[fixture];
	floor_add_site(maker->sites, kind, label->name, label->text, offer);
}

/* The last pedlar has dearer things too, for the coins that would otherwise go unspent. */
static void add_shop(DescentMaker *maker, bool last)
{
	int tools[MOST_ITEMS];
	int count = items_from(maker, FOUND_TOOL, tools);
	json_t *offer = add_relics(maker, add_all(maker, json_array(), FOUND_SHOP),
				   maker->pack->tuning.relics_sold);
	if (last)
		add_all(maker, offer, FOUND_LAST_SHOP);
	rng_shuffle(&maker->rng, tools, count);
	for (int i = 0; i < MIN(count, maker->pack->tuning.tools_sold) &&
			json_array_size(offer) < MOST_OFFERED;
	     i++)
		json_array_append_new(offer, json_integer(tools[i]));
	if (json_array_size(offer))
		add_fixture(maker, last ? FIXTURE_LAST_SHOP : FIXTURE_SHOP, "shop", offer);
	else
		json_decref(offer);
}

/*
 * The floors of one depth share their doors, so none is met twice whichever stairs are taken. Only
 * their relics differ.
 */
static json_t *make_depth(DescentMaker *maker)
{
	const FloorPlan *plan = maker->plan = &maker->pack->floors[maker->depth - 1];
	const FloorKind **kinds = maker->kinds[maker->depth - 1];
	maker->sites = json_array();
	add_doors(maker);
	if (words_contain(&plan->has, FIXTURE_HEARTH))
		add_fixture(maker, FIXTURE_HEARTH, "hearth",
			    add_all(maker, json_array(), FOUND_HEARTH));
	if (words_contain(&plan->has, FIXTURE_SHOP) || words_contain(&plan->has, FIXTURE_LAST_SHOP))
		add_shop(maker, words_contain(&plan->has, FIXTURE_LAST_SHOP));
	size_t shared = json_array_size(maker->sites);
	json_t *floors = json_array();
	for (int fork = 0; fork < MOST_FORKS && kinds[fork]; fork++) {
		FloorMaker floor = {maker->pack,
				    plan,
				    maker->depth,
				    kinds[fork],
				    maker->kinds[maker->depth],
				    maker->depth == 1 ? maker->trial : NULL,
				    &maker->furnishing,
				    .sites = fork ? json_array() : maker->sites,
				    .keeper_sites = maker->keeper_sites};
		while (json_array_size(floor.sites) < shared)
			json_array_append_new(floor.sites, json_object());
		if (fork && floor_has_relic_door(&floor))
			json_object_set_new(json_array_get(floor.sites, floor.keeper_sites),
					    "offer", offer_relics(maker, false));
		json_array_append_new(floors, floor_make(&floor, maker->diags));
	}
	json_t *first = json_incref(json_array_get(floors, 0));
	json_array_remove(floors, 0);
	json_object_set_new(first, "forks", floors);
	return first;
}

/* Gives each depth its kinds of floor. Returns whether none had to be used twice. */
static bool deal_kinds(DescentMaker *maker)
{
	const Pack *pack = maker->pack;
	int uses[MOST_KINDS] = {0};
	bool apart = true;
	for (int i = 0; i < pack->floor_count * MOST_FORKS; i++) {
		int depth = i / MOST_FORKS + 1;
		int best = -1;
		int least = INT_MAX;
		if (i % MOST_FORKS >= (depth > 1 ? pack->floors[depth - 1].forks : 1))
			continue;
		for (int j = 0; j < pack->kind_count; j++) {
			int lot =
				uses[j] * MOST_AMOUNT + rng_below(&maker->furnishing, MOST_AMOUNT);
			if (lot < least && depths_contain(pack->kinds[j].depths, depth, NULL)) {
				best = j;
				least = lot;
			}
		}
		maker->kinds[depth - 1][i % MOST_FORKS] = &pack->kinds[best];
		apart = !uses[best]++ && apart;
	}
	return apart;
}

static bool write_descent(const Pack *pack, const char *folder, uint64_t seed, int tier,
			  const Drawing *trial, FILE *out, Diags *diags)
{
	DescentMaker maker = {
		pack,           folder,        seed, rng_stream(seed, 1), rng_stream(seed, 3),
		.diags = diags, .trial = trial};
	for (int i = 0; i < pack->door_count; i++)
		maker.keepers[i] = i;
	maker.relic_count = items_from(&maker, FOUND_RELIC, maker.relics);
	rng_shuffle(&maker.rng, maker.keepers, pack->door_count);
	rng_shuffle(&maker.rng, maker.relics, maker.relic_count);

	for (int i = 0; i < MOST_DEALS && !deal_kinds(&maker); i++)
		continue;
	for (int i = 0; trial && i < pack->kind_count; i++)
		if (ids_contain(trial->depths.kinds, pack->kinds[i].item.label.id))
			maker.kinds[0][0] = &pack->kinds[i];

	json_t *floors = json_array();
	for (maker.depth = 1; maker.depth <= pack->floor_count; maker.depth++)
		json_array_append_new(floors, make_depth(&maker));
	json_t *descent =
		json_pack("{si si sI so so so}", "run", DESCENT_VERSION, "tier", tier, "seed",
			  (json_int_t)seed, "pack", sections_to_json(pack), "characters",
			  add_all(&maker, json_array(), FOUND_CHARACTER), "floors", floors);
	if (!diags_errors(diags))
		descent_write(descent, out);
	json_decref(descent);
	return !diags_errors(diags);
}

bool descent_make(const char *folder, uint64_t seed, int tier, Source *source, Diags *diags)
{
	char *path = folder ? mem_string(folder) : folder_of_usual_pack();
	/* Warnings are left to whoever checks the pack, so that each is told once. */
	Pack *pack = folder_read_pack(path, DIAGS_IGNORED);
	pack = pack ? pack : folder_read_pack(path, diags);
	*source = (Source){.name = mem_string("run")};
	FILE *out = mem_stream(&source->bytes, &source->size);
	bool made = pack &&
		    (tier <= pack->tier_count ||
		     diag_usage(diags, "the pack's tiers are 0 to %d", pack->tier_count)) &&
		    write_descent(pack, path, seed, tier, NULL, out, diags);
	fclose(out);
	pack_close(pack);
	free(path);
	return made;
}

bool descent_try_room(const Pack *pack, const char *folder, const Drawing *room, uint64_t seed,
		      FILE *out, Diags *diags)
{
	Pack *bare = NEW(Pack);
	*bare = *pack;
	bare->room_count = 0;
	bool made = write_descent(bare, folder, seed, 0, room, out, diags);
	free(bare);
	return made;
}
