#include "run/solver/generator.h"

#include <string.h>

#include "run/format/format.h"
#include "run/solver/layout.h"
#include "run/solver/stock.h"

enum { MOST_GAMES = MOST_FLOORS / 2, DOORS = 4, SEALS = 2, RELICS_OFFERED = 3, RELICS_SOLD = 2 };

typedef struct {
	uint64_t seed;
	Rng rng;
	Diags *diags;
	int games, floors;
	int keepers[MOST_GAMES]; /* the games, in the order that their keepers come */
	int made[MOST_GAMES];    /* how many challenges each has made */
	int relics[MOST_ITEMS];  /* shuffled, and dealt round and round */
	int relic_count, dealt;

	/* Of the floor in hand. */
	int depth;
	Layout layout;
	int rooms_used;
	bool taken[FLOOR_HEIGHT][FLOOR_WIDTH];
	json_t *sites, *lairs;
} Maker;

/* Puts the numbers of the stock's items of a kind in `items`, and returns how many there are. */
static int stock_of(StockKind kind, int items[MOST_ITEMS])
{
	int count = 0;
	for (int i = 0; i < stock_item_count; i++)
		if (stock_items[i].kind == kind)
			items[count++] = i;
	return count;
}

static json_t *add_all(json_t *offer, StockKind kind)
{
	int items[MOST_ITEMS];
	int count = stock_of(kind, items);
	for (int i = 0; i < count; i++)
		json_array_append_new(offer, json_integer(items[i]));
	return offer;
}

static json_t *add_relics(Maker *maker, json_t *offer, int count)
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

/* A free place in a room, which is `near` if that will do. */
static Point take_place(Maker *maker, Rect room, Point near)
{
	while (!rect_contains(room, near) || maker->taken[near.y][near.x] ||
	       maker->layout.rows[near.y][near.x] != GROUND_FLOOR)
		near = (Point){room.x + rng_below(&maker->rng, room.width),
			       room.y + rng_below(&maker->rng, room.height)};
	maker->taken[near.y][near.x] = true;
	return near;
}

/* Each important thing has a room to itself. */
static Point take_room(Maker *maker)
{
	Rect room = maker->layout.rooms[maker->rooms_used++];
	return take_place(maker, room, middle_of(room));
}

/* Shuffles the rooms, and then has the second be the farthest from the first. */
static void order_rooms(Maker *maker)
{
	Rect *rooms = maker->layout.rooms;
	int count = maker->layout.room_count;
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
static json_t *add_site(Maker *maker, const char *kind, Point at, const char *name,
			const char *text, json_t *offer)
{
	json_t *site = json_pack("{ss s[ii] ss ss so}", "kind", kind, "at", at.x, at.y, "name",
				 name, "text", text, "offer", offer);
	json_array_append_new(maker->sites, site);
	return site;
}

static void add_challenge(Maker *maker, int game, Point at, int grade, bool keeper, json_t *offer)
{
	const Encounter *encounter = encounter_at(game);
	ChallengeOrder order = {maker->seed, rng_next(&maker->rng), clamp(grade, 1, MOST_GRADE),
				maker->made[game]++, keeper};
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
				keeper ? encounter->keeper : made.title, made.goal, offer);
	json_object_update_new(site, json_pack("{ss si si ss ss ss* sI so}", "game",
					       encounter->game, "grade", order.grade, "stake",
					       keeper ? 14 + 2 * order.grade : 9 + order.grade,
					       "file", made.source.name, "content",
					       made.source.bytes, "line", made.line, "dice",
					       (json_int_t)made.dice, "options", options));
	challenge_free(&made);
}

/* No two doors of a floor lead to one game. The one that hides a relic is the hardest. */
static void add_doors(Maker *maker, Point stairs)
{
	int grade = 1 + (maker->depth - 1) * (MOST_GRADE - 3) / (maker->floors - 1);
	int keeper = maker->depth % 2 ? -1 : maker->keepers[maker->depth / 2 - 1];
	if (keeper >= 0)
		add_challenge(maker, keeper, stairs, grade + 2, true,
			      add_relics(maker, json_array(), RELICS_OFFERED));

	int games[MOST_GAMES];
	int prizes[MOST_ITEMS];
	memcpy(games, maker->keepers, sizeof games);
	rng_shuffle(&maker->rng, games, maker->games);
	rng_shuffle(&maker->rng, prizes, stock_of(STOCK_PRIZE, prizes));
	for (int i = 0, doors = keeper >= 0; i < maker->games && doors < DOORS; i++) {
		if (games[i] == keeper)
			continue;
		bool relic = doors == (keeper >= 0);
		add_challenge(maker, games[i], take_room(maker),
			      grade + (relic && maker->depth > 1), false,
			      relic ? add_relics(maker, json_array(), RELICS_OFFERED)
				    : json_pack("[i]", prizes[doors]));
		doors++;
	}
}

/* The last pedlar has dearer things too, for the coins that would otherwise go unspent. */
static void add_shop(Maker *maker)
{
	bool last = maker->depth + 2 > maker->floors;
	json_t *offer = add_relics(maker, add_all(json_array(), STOCK_WARE), RELICS_SOLD);
	add_site(maker, "shop", take_room(maker), "The pedlar",
		 last ? "She goes no deeper, so spend what you have."
		      : "She sells supplies and relics.",
		 last ? add_all(offer, STOCK_LUXURY) : offer);
}

static Rect any_room_but_the_first(Maker *maker)
{
	return maker->layout.rooms[rng_between(&maker->rng, 1, maker->layout.room_count - 1)];
}

static void add_lair(Maker *maker, Rect room, Point near, bool asleep)
{
	int breed;
	do
		breed = rng_below(&maker->rng, stock_breed_count);
	while (maker->depth < stock_breeds[breed].least_depth ||
	       maker->depth > stock_breeds[breed].most_depth);
	Point at = take_place(maker, room, near);
	json_array_append_new(maker->lairs, json_pack("{si s[ii] sb}", "breed", breed, "at", at.x,
						      at.y, "asleep", asleep));
}

/* A guarded one is in a spare room, if there is one, with a sleeper beside it. */
static void add_find(Maker *maker, const char *kind, StockKind stock, bool guarded)
{
	int items[MOST_ITEMS] = {0};
	int item = items[rng_below(&maker->rng, stock_of(stock, items))];
	Rect room = guarded && maker->rooms_used < maker->layout.room_count
			    ? maker->layout.rooms[maker->rooms_used++]
			    : any_room_but_the_first(maker);
	int free_places = 0;
	for (int i = 0; i < room.width * room.height; i++)
		free_places += !maker->taken[room.y + i / room.width][room.x + i % room.width];
	if (free_places < 5)
		return;
	Point at = take_place(maker, room, (Point){0});
	add_site(maker, kind, at, stock_items[item].name, stock_items[item].text,
		 json_pack("[i]", item));
	if (guarded)
		add_lair(maker, room, (Point){at.x + (at.x > room.x ? -1 : 1), at.y}, true);
}

static json_t *make_floor(Maker *maker)
{
	const StockFloor *stock =
		&stock_floors[(maker->depth - 1) * stock_floor_count / maker->floors];
	layout_draw(&maker->layout, &maker->rng);
	order_rooms(maker);
	memset(maker->taken, 0, sizeof maker->taken);
	maker->rooms_used = 0;
	maker->sites = json_array();
	maker->lairs = json_array();

	Point start = take_room(maker);
	Point stairs = take_room(maker);
	add_doors(maker, stairs);
	if (maker->depth < maker->floors)
		add_site(maker, "stairs", stairs, "The stairs", "They lead down.", json_array());
	if (maker->depth % 2 == 0)
		add_site(maker, "hearth", take_room(maker), "A hearth",
			 "There is fuel for one rest.", add_all(json_array(), STOCK_REST));
	else if (maker->depth > 1)
		add_shop(maker);
	for (int i = 0; i < 1 + (maker->depth + 1) / 3; i++)
		add_lair(maker, maker->layout.rooms[1 + i], (Point){0}, false);
	add_find(maker, "oil", STOCK_OIL, false);
	add_find(maker, "oil", STOCK_OIL, false);
	add_find(maker, "coins", STOCK_COINS, false);
	add_find(maker, "oil", STOCK_OIL, true);
	add_find(maker, "coins", STOCK_COINS, true);
	add_find(maker, "parcel", STOCK_PARCEL, maker->depth > 1);

	json_t *rows = json_array();
	for (int y = 0; y < FLOOR_HEIGHT; y++)
		json_array_append_new(rows, json_string(maker->layout.rows[y]));
	return json_pack("{ss ss so s[ii] si si so so}", "name", stock->name, "text", stock->text,
			 "rows", rows, "start", start.x, start.y, "seals", SEALS, "toll",
			 10 + maker->depth, "sites", maker->sites, "lairs", maker->lairs);
}

static json_t *write_items(void)
{
	json_t *items = json_array();
	for (const StockItem *item = stock_items; item < stock_items + stock_item_count; item++) {
		json_t *effects = json_array();
		for (const char *rest = item->effects; *rest; rest += strspn(rest, ", ")) {
			size_t length = strcspn(rest, ",");
			json_array_append_new(effects, json_stringn(rest, length));
			rest += length;
		}
		json_array_append_new(items,
				      json_pack("{ss ss si sb so}", "name", item->name, "text",
						item->text, "price", item->price, "relic",
						item->kind <= STOCK_RELIC, "effects", effects));
	}
	return items;
}

static json_t *write_breeds(void)
{
	json_t *breeds = json_array();
	for (int i = 0; i < stock_breed_count; i++) {
		const Breed *breed = &stock_breeds[i].breed;
		json_array_append_new(breeds,
				      json_pack("{ss ss ss ss si si si si si}", "name", breed->name,
						"attack", breed->attack, "about", breed->about,
						"role", breed->role, "hp", breed->hp, "pace",
						breed->pace, "bite", breed->bite, "thirst",
						breed->thirst, "greed", breed->greed));
	}
	return breeds;
}

bool descent_generate(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags)
{
	Maker maker = {.seed = seed, .rng = rng_stream(seed, 1), .diags = diags};
	(void)params;
	(void)work;
	for (; maker.games < MOST_GAMES && encounter_at(maker.games); maker.games++)
		maker.keepers[maker.games] = maker.games;
	maker.floors = 2 * maker.games;
	maker.relic_count = stock_of(STOCK_RELIC, maker.relics);
	rng_shuffle(&maker.rng, maker.keepers, maker.games);
	rng_shuffle(&maker.rng, maker.relics, maker.relic_count);

	json_t *floors = json_array();
	for (maker.depth = 1; maker.depth <= maker.floors; maker.depth++)
		json_array_append_new(floors, make_floor(&maker));
	json_t *descent =
		json_pack("{si sI so so so so}", "run", DESCENT_VERSION, "seed", (json_int_t)seed,
			  "items", write_items(), "breeds", write_breeds(), "characters",
			  add_all(json_array(), STOCK_CHARACTER), "floors", floors);
	if (!diags_errors(diags)) {
		json_dumpf(descent, out, JSON_COMPACT | JSON_ENSURE_ASCII);
		fputc('\n', out);
	}
	json_decref(descent);
	return !diags_errors(diags);
}

bool descent_make(uint64_t seed, Source *source, Diags *diags)
{
	*source = (Source){.name = mem_string("run")};
	FILE *out = mem_stream(&source->bytes, &source->size);
	bool made = descent_generate(seed, &(Params){0}, &(Work){0}, out, diags);
	fclose(out);
	return made;
}
