#include "run/solver/generator.h"

#include <string.h>

#include "run/format/format.h"
#include "run/format/sections.h"
#include "run/solver/furnish.h"

enum { LEAST_ROOM_FOR_A_FIND = 5 };

typedef struct {
	const Pack *pack;
	const char *folder;
	uint64_t seed;
	Rng rng;
	Rng furnishing; /* apart, so that a new room or terrain leaves all else where it was */
	Diags *diags;
	int keepers[MOST_DOORS]; /* the pack's doors, in the order that their keepers come */
	int keepers_met;
	int made[MOST_DOORS];   /* how many challenges each has made */
	int relics[MOST_ITEMS]; /* shuffled, and dealt round and round */
	int relic_count, dealt;

	/* Of the floor in hand. */
	const FloorPlan *plan;
	int depth;
	Furnished floor;
	int rooms_used;
	json_t *sites, *lairs;
} DescentMaker;

/* Puts the numbers of the items of that origin in `items`, and returns how many there are. */
static int items_from(const DescentMaker *maker, int origin, int items[MOST_ITEMS])
{
	int count = 0;
	for (int i = 0; i < maker->pack->item_count; i++)
		if (maker->pack->items[i].origin == origin)
			items[count++] = i;
	return count;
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
	while (count-- > 0)
		json_array_append_new(
			offer, json_integer(maker->relics[maker->dealt++ % maker->relic_count]));
	return offer;
}

static Point middle_of(Rect room)
{
	return (Point){room.x + room.width / 2, room.y + room.height / 2};
}

/* A free place in a room that has one, which is `near` if that will do. */
static Point take_place(DescentMaker *maker, Rect room, Point near)
{
	while (!rect_contains(room, near) || !furnished_is_free(&maker->floor, near)) {
		near.x = room.x + rng_below(&maker->rng, room.width);
		near.y = room.y + rng_below(&maker->rng, room.height);
	}
	maker->floor.taken[near.y][near.x] = true;
	return near;
}

/* Each important thing has a room to itself. */
static Point take_room(DescentMaker *maker)
{
	Rect room = maker->floor.layout.rooms[maker->rooms_used++];
	return take_place(maker, room, middle_of(room));
}

/* Shuffles the rooms, and then has the second be the farthest from the first. */
static void order_rooms(DescentMaker *maker)
{
	Rect *rooms = maker->floor.layout.rooms;
	int count = maker->floor.layout.room_count;
	for (int i = 0; i < count; i++) {
		int other = rng_between(&maker->rng, i, count - 1);
		Rect room = rooms[i];
		rooms[i] = rooms[other];
		rooms[other] = room;
	}
	for (int i = 2; i < count; i++) {
		Rect room = rooms[i];
		if (steps_between(middle_of(*rooms), middle_of(room)) >
		    steps_between(middle_of(*rooms), middle_of(rooms[1]))) {
			rooms[i] = rooms[1];
			rooms[1] = room;
		}
	}
}

/* Takes the offer over, and returns the site without a reference of its own. */
static json_t *add_site(DescentMaker *maker, const char *kind, Point at, const char *name,
			const char *text, json_t *offer)
{
	json_t *site = json_pack("{ss s[ii] ss ss so}", "kind", kind, "at", at.x, at.y, "name",
				 name, "text", text, "offer", offer);
	json_array_append_new(maker->sites, site);
	return site;
}

static void add_challenge(DescentMaker *maker, int game, Point at, int grade, bool keeper,
			  json_t *offer)
{
	const DoorPlan *door = &maker->pack->doors[game];
	const Tuning *tuning = &maker->pack->tuning;
	const Encounter *encounter = door->encounter;
	ChallengeOrder order = {
		maker->seed, rng_next(&maker->rng), grade,        maker->made[game]++,
		keeper,      door->dials,           maker->folder};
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
	json_t *site = add_site(maker, keeper ? "keeper" : "door", at,
				keeper ? door->label.name : made.title, made.goal, offer);
	json_object_update_new(
		site,
		json_pack("{ss si si ss ss ss* sI so}", "game", encounter->game, "grade",
			  order.grade, "stake",
			  keeper ? tuning->keeper_stake + tuning->keeper_stake_per_grade * grade
				 : tuning->stake + tuning->stake_per_grade * grade,
			  "file", made.source.name, "content", made.source.bytes, "line", made.line,
			  "dice", (json_int_t)made.dice, "options", options));
	challenge_free(&made);
}

static json_t *offer_relics(DescentMaker *maker)
{
	return add_relics(maker, json_array(), maker->pack->tuning.relics_offered);
}

/* No two doors of a floor lead to one game. A keeper counts as one, and the next hides a relic. */
static void add_doors(DescentMaker *maker, Point stairs)
{
	const FloorPlan *plan = maker->plan;
	int count = maker->pack->door_count;
	int keeper = words_contain(&plan->has, FIXTURE_KEEPER)
			     ? maker->keepers[maker->keepers_met++ % count]
			     : -1;
	if (keeper >= 0)
		add_challenge(maker, keeper, stairs, plan->keeper_grade, true, offer_relics(maker));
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
		add_challenge(maker, games[i], take_room(maker),
			      relic ? plan->relic_grade : plan->grade, false, offer);
		doors++;
	}
}

static void add_fixture(DescentMaker *maker, Fixture fixture, const char *kind, Point at,
			json_t *offer)
{
	const Label *label = &maker->pack->places[fixture];
	add_site(maker, kind, at, label->name, label->text, offer);
}

/* The last pedlar has dearer things too, for the coins that would otherwise go unspent. */
static void add_shop(DescentMaker *maker, bool last)
{
	json_t *offer = add_relics(maker, add_all(maker, json_array(), FOUND_SHOP),
				   maker->pack->tuning.relics_sold);
	add_fixture(maker, last ? FIXTURE_LAST_SHOP : FIXTURE_SHOP, "shop", take_room(maker),
		    last ? add_all(maker, offer, FOUND_LAST_SHOP) : offer);
}

static Rect any_room_but_the_first(DescentMaker *maker)
{
	return maker->floor.layout
		.rooms[rng_between(&maker->rng, 1, maker->floor.layout.room_count - 1)];
}

static void put_lair(DescentMaker *maker, int breed, Point at, bool asleep)
{
	if (json_array_size(maker->lairs) < MOST_WANDERERS)
		json_array_append_new(maker->lairs, json_pack("{si s[ii] sb}", "breed", breed, "at",
							      at.x, at.y, "asleep", asleep));
}

static void add_lair(DescentMaker *maker, Rect room, Point near, bool asleep)
{
	int breed;
	do
		breed = rng_below(&maker->rng, maker->pack->breed_count);
	while (!depths_contain(maker->pack->breeds[breed].depths, maker->depth));
	if (furnished_free_places(&maker->floor, room))
		put_lair(maker, breed, take_place(maker, room, near), asleep);
}

/* NULL if the pack has none from there. */
static const Item *choose_item(const DescentMaker *maker, int origin, Rng *rng)
{
	int items[MOST_ITEMS];
	int count = items_from(maker, origin, items);
	return count ? &maker->pack->items[items[rng_below(rng, count)]] : NULL;
}

static void put_find(DescentMaker *maker, const Item *item, Point at)
{
	static const char *const kinds[] = {"coins", "oil", "parcel"};
	if (item && json_array_size(maker->sites) < MOST_SITES)
		add_site(maker, kinds[item->origin], at, item->label.name, item->label.text,
			 json_pack("[i]", (int)(item - maker->pack->items)));
}

/* A guarded one is in a spare room, if there is one, with a sleeper beside it. */
static void add_find(DescentMaker *maker, int origin, bool guarded)
{
	const Item *item = choose_item(maker, origin, &maker->rng);
	Rect room = guarded && maker->rooms_used < maker->floor.layout.room_count
			    ? maker->floor.layout.rooms[maker->rooms_used++]
			    : any_room_but_the_first(maker);
	if (furnished_free_places(&maker->floor, room) < LEAST_ROOM_FOR_A_FIND)
		return;
	Point at = take_place(maker, room, (Point){0});
	put_find(maker, item, at);
	if (guarded)
		add_lair(maker, room, (Point){at.x + (at.x > room.x ? -1 : 1), at.y}, true);
}

/* A wanderer in a drawing is asleep. */
static void add_furniture(DescentMaker *maker, Furniture piece)
{
	const char *find = strchr(FIND_LETTERS, piece.letter);
	int breed = 0;
	while (!find && maker->pack->breeds[breed].likeness.letter != piece.letter)
		breed++;
	if (find)
		put_find(maker,
			 choose_item(maker, (int)strcspn(FIND_LETTERS, (char[]){*find, '\0'}),
				     &maker->furnishing),
			 piece.at);
	else
		put_lair(maker, breed, piece.at, true);
}

static void fill_floor(DescentMaker *maker, Point stairs)
{
	const FloorPlan *plan = maker->plan;
	const Layout *layout = &maker->floor.layout;
	add_doors(maker, stairs);
	if (maker->depth < maker->pack->floor_count)
		add_fixture(maker, FIXTURE_STAIRS, "stairs", stairs, json_array());
	if (words_contain(&plan->has, FIXTURE_HEARTH))
		add_fixture(maker, FIXTURE_HEARTH, "hearth", take_room(maker),
			    add_all(maker, json_array(), FOUND_HEARTH));
	if (words_contain(&plan->has, FIXTURE_SHOP) || words_contain(&plan->has, FIXTURE_LAST_SHOP))
		add_shop(maker, words_contain(&plan->has, FIXTURE_LAST_SHOP));
	for (int i = 0; i < plan->wanderers; i++)
		add_lair(maker, layout->rooms[1 + i % (layout->room_count - 1)], (Point){0}, false);
	for (int i = 0; i < plan->finds.count; i++)
		add_find(maker, plan->finds.items[i] % FIND_GUARDED,
			 plan->finds.items[i] >= FIND_GUARDED);
	for (int i = 0; i < maker->floor.furniture_count; i++)
		add_furniture(maker, maker->floor.furniture[i]);
}

static json_t *make_floor(DescentMaker *maker)
{
	const FloorPlan *plan = maker->plan = &maker->pack->floors[maker->depth - 1];
	maker->floor = (Furnished){0};
	layout_draw(&maker->floor.layout, &maker->pack->tuning, &maker->rng);
	order_rooms(maker);
	furnish_rooms(&maker->floor, maker->pack, maker->depth, &maker->furnishing);
	maker->rooms_used = 0;
	maker->sites = json_array();
	maker->lairs = json_array();
	Point start = take_room(maker);
	fill_floor(maker, take_room(maker));
	furnish_ground(&maker->floor, maker->pack, maker->depth, &maker->furnishing);

	json_t *rows = json_array();
	for (int y = 0; y < FLOOR_HEIGHT; y++)
		json_array_append_new(rows, json_string(maker->floor.layout.rows[y]));
	return json_pack("{ss ss so s[ii] si si so so}", "name", plan->label.name, "text",
			 plan->label.text, "rows", rows, "start", start.x, start.y, "seals",
			 plan->seals, "toll", plan->toll, "sites", maker->sites, "lairs",
			 maker->lairs);
}

static bool write_descent(const Pack *pack, const char *folder, uint64_t seed, FILE *out,
			  Diags *diags)
{
	DescentMaker maker = {pack,          folder, seed, rng_stream(seed, 1), rng_stream(seed, 3),
			      .diags = diags};
	for (int i = 0; i < pack->door_count; i++)
		maker.keepers[i] = i;
	maker.relic_count = items_from(&maker, FOUND_RELIC, maker.relics);
	rng_shuffle(&maker.rng, maker.keepers, pack->door_count);
	rng_shuffle(&maker.rng, maker.relics, maker.relic_count);

	json_t *floors = json_array();
	for (maker.depth = 1; maker.depth <= pack->floor_count; maker.depth++)
		json_array_append_new(floors, make_floor(&maker));
	json_t *descent =
		json_pack("{si sI so so so}", "run", DESCENT_VERSION, "seed", (json_int_t)seed,
			  "pack", sections_to_json(pack), "characters",
			  add_all(&maker, json_array(), FOUND_CHARACTER), "floors", floors);
	if (!diags_errors(diags)) {
		json_dumpf(descent, out, JSON_COMPACT | JSON_ENSURE_ASCII);
		fputc('\n', out);
	}
	json_decref(descent);
	return !diags_errors(diags);
}

bool descent_make(const char *folder, uint64_t seed, Source *source, Diags *diags)
{
	char *path = folder ? mem_string(folder) : folder_of_usual_pack();
	Pack *pack = folder_read_pack(path, diags);
	*source = (Source){.name = mem_string("run")};
	FILE *out = mem_stream(&source->bytes, &source->size);
	bool made = pack && write_descent(pack, path, seed, out, diags);
	fclose(out);
	if (pack)
		pack_free(pack);
	free(pack);
	free(path);
	return made;
}
