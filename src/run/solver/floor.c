/* One new floor: its ground is laid out, and then everything on it is given a place. */
#include "run/solver/layout.h"

#include <string.h>

/* A place is the best of so many that are drawn by lot. */
enum { SITE_TRIES = 12, STAIRS_TRIES = 60, FIND_TRIES = 3 };
enum { CALM_STEPS = 5, NATIVE_ODDS = 3, MOST_LAYOUTS = 30 };

json_t *floor_add_site(json_t *sites, const char *kind, const char *name, const char *text,
		       json_t *offer)
{
	json_t *site = json_pack("{ss ss ss so}", "kind", kind, "name", name, "text", text, "offer",
				 offer);
	json_array_append_new(sites, site);
	return site;
}

static const Terrain *ground_at(const FloorMaker *maker, Point at)
{
	return pack_terrain(maker->pack, maker->layout.rows[at.y][at.x]);
}

/* Whether that wanderer may start there. With NULL, whether a site may be put there. */
static bool is_free(const FloorMaker *maker, Point at, const Breed *breed)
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

/* A good place is clear of the walls, and is close to `near` or, with NULL, far from all else. */
static int appeal_of(const FloorMaker *maker, Point at, const Point *near)
{
	int apart = FLOOR_WIDTH;
	int open = 0;
	for (int i = 0; i < maker->place_count; i++)
		apart = MIN(apart, steps_between(at, maker->places[i]));
	for (int i = 0; i < 9; i++)
		open += maker->layout.rows[at.y + i / 3 - 1][at.x + i % 3 - 1] != GROUND_WALL;
	return open + (near ? FLOOR_WIDTH * (FLOOR_WIDTH - steps_between(at, *near)) : 2 * apart);
}

/* The best of so many free places. Only for a wanderer can there be none, and then it is {0, 0}. */
static Point take_place(FloorMaker *maker, int tries, const Point *near, const Breed *breed)
{
	int tiles[FLOOR_TILES];
	Point best = {0, 0};
	for (int i = 0; i < FLOOR_TILES; i++)
		tiles[i] = i;
	rng_shuffle(maker->rng, tiles, FLOOR_TILES);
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

static void put_at(json_t *thing, Point at)
{
	json_object_set_new(thing, "at", json_pack("[ii]", at.x, at.y));
}

/* One that belongs on this kind of floor is likelier than one that may be anywhere. May be NULL. */
static const Breed *choose_breed(FloorMaker *maker, bool guard)
{
	const Pack *pack = maker->pack;
	const Breed *chosen = NULL;
	int odds = 0;
	for (const Breed *breed = pack->breeds; breed < pack->breeds + pack->breed_count; breed++) {
		int weight = breed->depths.kinds ? NATIVE_ODDS : 1;
		if (depths_contain(breed->depths, maker->depth, maker->kind) &&
		    !(guard && (breed->haunts || breed->traits.of[TRAIT_PLACID])) &&
		    rng_below(maker->rng, odds += weight) < weight)
			chosen = breed;
	}
	return chosen;
}

static void put_lair(FloorMaker *maker, const Breed *breed, Point at, bool asleep)
{
	if (breed && at.x && json_array_size(maker->lairs) < MOST_WANDERERS)
		json_array_append_new(maker->lairs, json_pack("{si s[ii] sb}", "breed",
							      (int)(breed - maker->pack->breeds),
							      "at", at.x, at.y, "asleep", asleep));
}

static void add_lair(FloorMaker *maker, const Point *guarded, bool asleep)
{
	const Breed *breed = choose_breed(maker, guarded);
	if (breed)
		put_lair(maker, breed,
			 take_place(maker, guarded ? FLOOR_TILES : FIND_TRIES, guarded, breed),
			 asleep);
}

static void put_find(FloorMaker *maker, int origin, Point at)
{
	static const char *const kinds[] = {"coins", "oil", "parcel", "parcel"};
	int items[MOST_ITEMS];
	int count = pack_items(maker->pack, origin, maker->depth, items);
	if (!count || json_array_size(maker->sites) == MOST_SITES)
		return;
	int item = items[rng_below(maker->rng, count)];
	const Label *label = &maker->pack->items[item].label;
	put_at(floor_add_site(maker->sites, kinds[origin], label->name, "", json_pack("[i]", item)),
	       at);
}

/* A wanderer in a drawing is asleep. */
static void add_furniture(FloorMaker *maker, Furniture piece)
{
	int find = (int)strcspn(FIND_LETTERS, (char[]){piece.letter, '\0'});
	const Breed *breed = pack_breed(maker->pack, piece.letter);
	if (piece.letter == PRIZE_LETTER)
		return;
	if (find <= FOUND_TOOL)
		put_find(maker, find, piece.at);
	else
		put_lair(maker, FIND_LETTERS[find] ? choose_breed(maker, true) : breed, piece.at,
			 true);
}

/* The two stairs are side by side. A keeper stands on the first. */
static void add_stairs(FloorMaker *maker, Point first)
{
	const Label *label = &maker->pack->places[FIXTURE_STAIRS];
	const FloorKind **below = maker->below;
	for (int fork = 0; fork < MOST_FORKS && below[fork]; fork++) {
		char *name = mem_format("%s to %s", label->name, below[fork]->item.label.name);
		json_t *site = floor_add_site(maker->sites, "stairs", name,
					      *below[fork]->idea ? below[fork]->idea : label->text,
					      json_array());
		json_object_set_new(site, "fork", json_integer(fork));
		put_at(site, fork ? take_place(maker, FLOOR_TILES, &first, NULL) : first);
		free(name);
	}
}

/* `maker->sites` has the doors, the hearth and the pedlar already, which need places. */
static Point fill_floor(FloorMaker *maker)
{
	const FloorPlan *plan = maker->plan;
	const Layout *layout = &maker->layout;
	for (maker->place_count = 0; maker->place_count < layout->furniture_count;
	     maker->place_count++)
		maker->places[maker->place_count] = layout->furniture[maker->place_count].at;
	Rect area = stamp_area(maker->room);
	Point room = {area.x + area.width / 2, area.y + area.height / 2};
	Point start = maker->trial ? take_place(maker, FLOOR_TILES, &room, NULL)
				   : take_place(maker, SITE_TRIES, NULL, NULL);
	*maker->places = start;
	maker->place_count = 1;
	Point stairs = take_place(maker, STAIRS_TRIES, NULL, NULL);
	size_t count = json_array_size(maker->sites);
	add_stairs(maker, stairs);
	Point prize = stamp_find(maker->room, PRIZE_LETTER);
	for (size_t i = 0; i < count; i++)
		put_at(json_array_get(maker->sites, i),
		       i < maker->keeper_sites ? stairs
		       : i == maker->keeper_sites && prize.x
			       ? prize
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

/* One of this floor's rooms with a place for the relic's door, drawn by lot; or NULL. */
static const Drawing *choose_prize_room(FloorMaker *maker)
{
	const Pack *pack = maker->pack;
	const Drawing *chosen = NULL;
	int odds = 0;
	for (const Drawing *room = pack->rooms; room < pack->rooms + pack->room_count; room++)
		if (room->chance && drawing_has(room, PRIZE_LETTER) &&
		    depths_contain(room->depths, maker->depth, maker->kind) &&
		    rng_below(maker->rng, odds += room->chance) < room->chance)
			chosen = room;
	return chosen;
}

/* Draws floors until the room fits on one. Nothing else is put in it, not even the player. */
static bool build_round(FloorMaker *maker, const Drawing *room)
{
	Layout *layout = &maker->layout;
	for (int i = 0; i < MOST_LAYOUTS && !layout->last.drawing; i++) {
		layout_draw(layout, maker->kind, maker->rng);
		furnish_room(layout, maker->pack, room, maker->rng);
	}
	maker->room = layout->last;
	for (int i = 0; i < FLOOR_TILES; i++)
		layout->taken[i / FLOOR_WIDTH][i % FLOOR_WIDTH] |=
			rect_contains(stamp_area(maker->room), floor_tile(i));
	return maker->room.drawing;
}

static json_t *describe_room(Stamp stamp)
{
	if (!stamp.drawing)
		return NULL;
	const char *clue = stamp.drawing->label.text;
	Rect area = stamp_area(stamp);
	Point way_in = stamp_find(stamp, GROUND_CURTAIN);
	char *answer = stamp_answer(stamp);
	json_t *room =
		json_pack("{s[iiii] ss s[ii] ss}", "area", area.x, area.y, area.width, area.height,
			  "clue", clue && *clue ? clue : "the way there is for you to find",
			  "way-in", way_in.x, way_in.y, "answer", answer);
	free(answer);
	return room;
}

json_t *floor_make(FloorMaker *maker, Diags *diags)
{
	const Label *label = &maker->kind->item.label;
	const Drawing *room = maker->trial || !floor_has_relic_door(maker)
				      ? maker->trial
				      : choose_prize_room(maker);
	maker->lairs = json_array();
	if (!room)
		layout_draw(&maker->layout, maker->kind, maker->rng);
	else if (!build_round(maker, room) && maker->trial)
		diag_error(
			diags, (Place){0},
			"it fits on no floor: try it smaller, with a way in, or with fewer things");
	if (!maker->trial)
		furnish_rooms(&maker->layout, maker->pack, maker->kind, maker->depth, maker->rng);
	furnish_ground(&maker->layout, maker->pack, maker->kind, maker->depth, maker->rng);
	Point start = fill_floor(maker);
	layout_trim(&maker->layout);

	json_t *rows = json_array();
	for (int y = 0; y < FLOOR_HEIGHT; y++)
		json_array_append_new(rows, json_string(maker->layout.rows[y]));
	return json_pack("{ss ss ss so s[ii] si si so so so*}", "kind", label->id, "name",
			 label->name, "text", label->text, "rows", rows, "start", start.x, start.y,
			 "seals", maker->plan->seals, "toll", maker->plan->toll, "sites",
			 maker->sites, "lairs", maker->lairs, "room", describe_room(maker->room));
}
