#include "run/solver/generator.h"

#include <limits.h>
#include <string.h>

#include "run/format/format.h"
#include "run/format/sections.h"
#include "run/solver/layout.h"

/* A place is the best of so many that are drawn by lot. */
enum { SITE_TRIES = 12, STAIRS_TRIES = 60, FIND_TRIES = 3 };
enum { CALM_STEPS = 5, NATIVE_ODDS = 3, MOST_DEALS = 200 };

typedef struct {
	const Pack *pack;
	const char *folder;
	uint64_t seed;
	Rng rng;
	Rng furnishing; /* apart, so that a new room or terrain leaves the doors as they were */
	Diags *diags;
	const Drawing *trial;    /* the only room of the first floor, or NULL */
	int keepers[MOST_DOORS]; /* the pack's doors, in the order that their keepers come */
	int keepers_met;
	int made[MOST_DOORS];   /* how many challenges each has made */
	int relics[MOST_ITEMS]; /* shuffled, and each dealt once at most */
	int relic_count, dealt;

	const FloorKind *kinds[MOST_FLOORS + 1][MOST_FORKS];

	/* Of the depth in hand, and then of one of its floors. */
	const FloorPlan *plan;
	int depth;
	json_t *sites, *lairs;
	size_t keeper_sites; /* they come first */
	const FloorKind *kind;
	Layout layout;
	Point places[FLOOR_TILES]; /* that things have been given; the first is the player's */
	int place_count;
} DescentMaker;

static int items_from(const DescentMaker *maker, int origin, int items[MOST_ITEMS])
{
	return pack_items(maker->pack, origin, maker->depth, items);
}

static json_t *add_all(const DescentMaker *maker, json_t *offer, Origin origin)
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

static const Terrain *ground_at(const DescentMaker *maker, Point at)
{
	return pack_terrain(maker->pack, maker->layout.rows[at.y][at.x]);
}

/* For that wanderer; or with NULL for a site, which will clear the ground under it. */
static bool is_free(const DescentMaker *maker, Point at, const Breed *breed)
{
	const int *traits = floor_encloses(at) && !maker->layout.taken[at.y][at.x]
				    ? ground_at(maker, at)->traits.of
				    : NULL;
	if (!traits || traits[TRAIT_SOLID] || traits[TRAIT_DOORWAY] || traits[TRAIT_LATCH] ||
	    traits[TRAIT_PLATE])
		return false;
	return !breed || (breed_may_tread(breed, ground_at(maker, at)) &&
			  steps_between(at, *maker->places) > CALM_STEPS);
}

/* Far from all else, and clear of the walls; or, given `near`, close to that. */
static int appeal_of(const DescentMaker *maker, Point at, const Point *near)
{
	int apart = FLOOR_WIDTH;
	int open = 0;
	for (int i = 0; i < maker->place_count; i++)
		apart = MIN(apart, steps_between(at, maker->places[i]));
	for (int i = 0; i < 9; i++)
		open += maker->layout.rows[at.y + i / 3 - 1][at.x + i % 3 - 1] != GROUND_WALL;
	return open + (near ? FLOOR_WIDTH * (FLOOR_WIDTH - steps_between(at, *near)) : 2 * apart);
}

/* {0, 0} if there is none, which only a wanderer can find. */
static Point take_place(DescentMaker *maker, int tries, const Point *near, const Breed *breed)
{
	int tiles[FLOOR_TILES];
	Point best = {0, 0};
	for (int i = 0; i < FLOOR_TILES; i++)
		tiles[i] = i;
	rng_shuffle(&maker->furnishing, tiles, FLOOR_TILES);
	for (int i = 0, most = -1; i < FLOOR_TILES && tries; i++) {
		Point at = floor_tile(tiles[i]);
		int appeal = is_free(maker, at, breed) ? appeal_of(maker, at, near) : -1;
		tries -= appeal >= 0;
		best = appeal > most ? at : best;
		most = MAX(most, appeal);
	}
	maker->layout.taken[best.y][best.x] = true;
	if (!breed) {
		maker->layout.rows[best.y][best.x] = GROUND_FLOOR;
		maker->places[maker->place_count++] = best;
	}
	return best;
}

/* Takes the offer over, and returns the site without a reference of its own. It has no place yet.
 */
static json_t *add_site(DescentMaker *maker, const char *kind, const char *name, const char *text,
			json_t *offer)
{
	json_t *site = json_pack("{ss ss ss so}", "kind", kind, "name", name, "text", text, "offer",
				 offer);
	json_array_append_new(maker->sites, site);
	return site;
}

static void put_at(json_t *thing, Point at)
{
	json_object_set_new(thing, "at", json_pack("[ii]", at.x, at.y));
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
	json_t *site = add_site(maker, keeper ? "keeper" : "door",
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

static json_t *offer_relics(DescentMaker *maker)
{
	return add_relics(maker, json_array(), maker->pack->tuning.relics_offered);
}

/* One of that game's, by lot; or NULL. */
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
			      last ? json_array() : offer_relics(maker));
	}
	return game;
}

/* No two doors of a floor lead to one game. A keeper counts as one, and the next hides a relic. */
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
		json_t *offer = relic ? offer_relics(maker)
				      : json_pack("[i]", prizes[modulo(doors, prize_count)]);
		add_challenge(maker, games[i], relic ? plan->relic_grade : plan->grade, false, NULL,
			      offer);
		doors++;
	}
}

static void add_fixture(DescentMaker *maker, Fixture fixture, const char *kind, json_t *offer)
{
	const Label *label = &maker->pack->places[fixture];
	add_site(maker, kind, label->name, label->text, offer);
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

/* One that belongs on this kind of floor is likelier than one that may be anywhere. May be NULL. */
static const Breed *choose_breed(DescentMaker *maker, bool guard)
{
	const Pack *pack = maker->pack;
	const Breed *chosen = NULL;
	int odds = 0;
	for (const Breed *breed = pack->breeds; breed < pack->breeds + pack->breed_count; breed++) {
		int weight = breed->depths.kinds ? NATIVE_ODDS : 1;
		if (depths_contain(breed->depths, maker->depth, maker->kind) &&
		    !(guard && (breed->haunts || breed->traits.of[TRAIT_PLACID])) &&
		    rng_below(&maker->furnishing, odds += weight) < weight)
			chosen = breed;
	}
	return chosen;
}

static void put_lair(DescentMaker *maker, const Breed *breed, Point at, bool asleep)
{
	if (breed && at.x && json_array_size(maker->lairs) < MOST_WANDERERS)
		json_array_append_new(maker->lairs, json_pack("{si s[ii] sb}", "breed",
							      (int)(breed - maker->pack->breeds),
							      "at", at.x, at.y, "asleep", asleep));
}

static void add_lair(DescentMaker *maker, const Point *guarded, bool asleep)
{
	const Breed *breed = choose_breed(maker, guarded);
	if (breed)
		put_lair(maker, breed,
			 take_place(maker, guarded ? FLOOR_TILES : FIND_TRIES, guarded, breed),
			 asleep);
}

static void put_find(DescentMaker *maker, int origin, Point at)
{
	static const char *const kinds[] = {"coins", "oil", "parcel", "parcel"};
	int items[MOST_ITEMS];
	int count = items_from(maker, origin, items);
	if (!count || json_array_size(maker->sites) == MOST_SITES)
		return;
	int item = items[rng_below(&maker->furnishing, count)];
	const Label *label = &maker->pack->items[item].label;
	put_at(add_site(maker, kinds[origin], label->name, "", json_pack("[i]", item)), at);
}

/* A wanderer in a drawing is asleep. */
static void add_furniture(DescentMaker *maker, Furniture piece)
{
	int find = (int)strcspn(FIND_LETTERS, (char[]){piece.letter, '\0'});
	const Breed *breed = pack_breed(maker->pack, piece.letter);
	if (find <= FOUND_TOOL)
		put_find(maker, find, piece.at);
	else
		put_lair(maker, FIND_LETTERS[find] ? choose_breed(maker, true) : breed, piece.at,
			 true);
}

/* They are side by side, and the first has the keeper on it. */
static void add_stairs(DescentMaker *maker, Point first)
{
	const Label *label = &maker->pack->places[FIXTURE_STAIRS];
	const FloorKind **below = maker->kinds[maker->depth];
	for (int fork = 0; fork < MOST_FORKS && below[fork]; fork++) {
		char *name = mem_format("%s to %s", label->name, below[fork]->item.label.name);
		json_t *site = add_site(maker, "stairs", name,
					*below[fork]->idea ? below[fork]->idea : label->text,
					json_array());
		json_object_set_new(site, "fork", json_integer(fork));
		put_at(site, fork ? take_place(maker, FLOOR_TILES, &first, NULL) : first);
		free(name);
	}
}

/* `maker->sites` has the doors, the hearth and the pedlar already, which need places. */
static Point fill_floor(DescentMaker *maker)
{
	const FloorPlan *plan = maker->plan;
	const Layout *layout = &maker->layout;
	for (maker->place_count = 0; maker->place_count < layout->furniture_count;
	     maker->place_count++)
		maker->places[maker->place_count] = layout->furniture[maker->place_count].at;
	const Point *corners = layout->last_room;
	Point room = {(corners[0].x + corners[1].x) / 2, (corners[0].y + corners[1].y) / 2};
	Point start = maker->trial ? take_place(maker, FLOOR_TILES, &room, NULL)
				   : take_place(maker, SITE_TRIES, NULL, NULL);
	*maker->places = start;
	maker->place_count = 1;
	Point stairs = take_place(maker, STAIRS_TRIES, NULL, NULL);
	size_t count = json_array_size(maker->sites);
	add_stairs(maker, stairs);
	for (size_t i = 0; i < count; i++)
		put_at(json_array_get(maker->sites, i),
		       i < maker->keeper_sites ? stairs
					       : take_place(maker, SITE_TRIES, NULL, NULL));
	for (int i = 0; i < layout->furniture_count; i++)
		add_furniture(maker, layout->furniture[i]);
	for (int i = 0; i < plan->wanderers + maker->kind->sleepers; i++)
		add_lair(maker, NULL, i >= plan->wanderers);
	for (int i = 0; i < plan->finds.count; i++) {
		Point at = take_place(maker, FIND_TRIES, NULL, NULL);
		put_find(maker, plan->finds.items[i] % FIND_GUARDED, at);
		if (plan->finds.items[i] >= FIND_GUARDED)
			add_lair(maker, &at, true);
	}
	return start;
}

/* The room is kept as it is drawn: nothing else is put in it, not even the player. */
static void add_trial(DescentMaker *maker)
{
	enum { MOST_LAYOUTS = 30 };
	Layout *layout = &maker->layout;
	for (int i = 0; !furnish_room(layout, maker->pack, maker->trial, &maker->furnishing); i++) {
		if (i == MOST_LAYOUTS) {
			diag_error(maker->diags, (Place){0},
				   "it fits on no floor: try it smaller, with a way in, or with "
				   "fewer things");
			return;
		}
		layout_draw(layout, maker->kind, &maker->furnishing);
	}
	for (int y = layout->last_room[0].y; y <= layout->last_room[1].y; y++)
		for (int x = layout->last_room[0].x; x <= layout->last_room[1].x; x++)
			layout->taken[y][x] = true;
}

static json_t *make_floor(DescentMaker *maker, const FloorKind *kind)
{
	const Label *label = &kind->item.label;
	maker->kind = kind;
	maker->lairs = json_array();
	layout_draw(&maker->layout, kind, &maker->furnishing);
	if (maker->trial)
		add_trial(maker);
	else
		furnish_rooms(&maker->layout, maker->pack, kind, maker->depth, &maker->furnishing);
	furnish_ground(&maker->layout, maker->pack, kind, maker->depth, &maker->furnishing);
	Point start = fill_floor(maker);
	maker->trial = NULL;
	layout_trim(&maker->layout);

	json_t *rows = json_array();
	for (int y = 0; y < FLOOR_HEIGHT; y++)
		json_array_append_new(rows, json_string(maker->layout.rows[y]));
	return json_pack("{ss ss ss so s[ii] si si so so}", "kind", label->id, "name", label->name,
			 "text", label->text, "rows", rows, "start", start.x, start.y, "seals",
			 maker->plan->seals, "toll", maker->plan->toll, "sites", maker->sites,
			 "lairs", maker->lairs);
}

/* The floors of one depth share their doors, so none is met twice whichever stairs are taken. */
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
	json_t *first = make_floor(maker, *kinds);
	json_t *forks = json_array();
	for (int fork = 1; fork < MOST_FORKS && kinds[fork]; fork++) {
		maker->sites = json_array();
		while (json_array_size(maker->sites) < shared)
			json_array_append_new(maker->sites, json_object());
		json_array_append_new(forks, make_floor(maker, kinds[fork]));
	}
	json_object_set_new(first, "forks", forks);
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
	if (!diags_errors(diags)) {
		json_dumpf(descent, out, JSON_COMPACT | JSON_ENSURE_ASCII);
		fputc('\n', out);
	}
	json_decref(descent);
	return !diags_errors(diags);
}

bool descent_make(const char *folder, uint64_t seed, int tier, Source *source, Diags *diags)
{
	char *path = folder ? mem_string(folder) : folder_of_usual_pack();
	/* Warnings are left to whoever checks the pack, so that each is told once. */
	Diags warnings = {0};
	Pack *pack = folder_read_pack(path, &warnings);
	diags_free(&warnings);
	pack = pack ? pack : folder_read_pack(path, diags);
	*source = (Source){.name = mem_string("run")};
	FILE *out = mem_stream(&source->bytes, &source->size);
	bool made = pack &&
		    (tier <= pack->tier_count ||
		     diag_usage(diags, "the pack's tiers are 0 to %d", pack->tier_count)) &&
		    write_descent(pack, path, seed, tier, NULL, out, diags);
	fclose(out);
	if (pack)
		pack_free(pack);
	free(pack);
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
