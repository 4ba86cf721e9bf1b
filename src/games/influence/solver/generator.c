#include "games/influence/solver/generator.h"

#include <limits.h>
#include <string.h>

#include "base/rng.h"
#include "base/str.h"
#include "games/influence/rules/symmetry.h"
#include "games/influence/solver/arena.h"

/* The lie of the land. Chances are in percent. */
enum { EROSION_PASSES = 40, LAKE_CHANCE = 12, WALL_CHANCE = 9, LARGE_CHANCE = 9 };
enum { START_VALUE = 4, LEAST_START = 2, START_CHOICES = 12 };

/* Trials are paid for in cells times turns. Unfairness is in thousandths of the games played. */
enum { TRIAL_WORK = 80000000, TRIAL_GAMES = 48, PROOF_GAMES = 320, TRIAL_ROUNDS = 120 };
enum { QUICK_WORK = 100000, CHECK_GAMES = 1200, LONG_ROUNDS = 35, ROUND_COST = 10 };
enum { MOST_DRAFTS = 60, ADJUSTMENTS = 5, PROMISING = 110, FAIR = 45, SURELY_FAIR = 35 };

const MapRecipe hexmap_usual_recipe = {{9, 7}, 2, 80, SHAPE_AUTO, false};

typedef struct {
	HexMap map;
	Symmetry symmetry;
	Rng *rng;
	int starts[MOST_TEAMS + 1];
	int unfairness;
} Layout;

bool hexmap_recipe_fits(MapRecipe recipe)
{
	return recipe.size.x * recipe.size.y - recipe.size.y / 2 >= recipe.teams * CELLS_FOR_A_TEAM;
}

/* "9x7" or "9 7". */
static bool parse_size(const char *text, Point *size)
{
	char *rest;
	long width = strtol(text, &rest, 10);
	size->x = (int)width;
	return width >= LEAST_SIDE && width <= MOST_SIDE &&
	       str_to_int(rest + strspn(rest, " xX,×"), LEAST_SIDE, MOST_SIDE, &size->y);
}

bool hexmap_read_recipe(MapRecipe *recipe, const Params *params, Diags *diags)
{
	const char *size = params_get(params, "size");
	int shape = SHAPE_AUTO;
	*recipe = hexmap_usual_recipe;
	if (!params_int(params, "teams", 2, MOST_TEAMS, &recipe->teams, diags) ||
	    !params_int(params, "density", LEAST_DENSITY, 100, &recipe->density, diags) ||
	    !params_choice(params, "symmetry", "auto none mirror rotate", &shape, diags))
		return false;
	recipe->shape = (MapShape)shape;
	recipe->quick = params_get(params, "quick") != NULL;
	if (!size && recipe->teams > 2)
		recipe->size = recipe->teams > MOST_IMAGES ? (Point){15, 15} : (Point){9, 9};
	if (size && !parse_size(size, &recipe->size))
		return diag_usage(diags,
				  "--size takes a width and a height from %d to %d, as in 9x7; "
				  "not \"%s\"",
				  LEAST_SIDE, MOST_SIDE, size);
	return hexmap_recipe_fits(*recipe) ||
	       diag_usage(diags, "a %dx%d map is too small for %d teams; give a larger --size",
			  recipe->size.x, recipe->size.y, recipe->teams);
}

static bool is_whole(const Layout *draft, Point at)
{
	for (int image = 0; image < symmetry_images(draft->symmetry); image++)
		if (hexmap_index(&draft->map,
				 symmetry_point(&draft->map, draft->symmetry, image, at)) == NO_HEX)
			return false;
	return true;
}

static int count_whole(const Layout *draft)
{
	int count = 0;
	for (int i = 0; i < draft->map.count; i++)
		count += is_whole(draft, hexmap_point(&draft->map, i));
	return count;
}

static Symmetry choose_symmetry(MapRecipe recipe, Rng *rng)
{
	int teams = recipe.teams;
	bool turned = rng_percent(rng, 50);
	Symmetry mirror = teams % 4 ? SYMMETRY_ACROSS : SYMMETRY_QUARTERS;
	Symmetry rotation = teams % 3   ? SYMMETRY_HALVES
			    : teams % 2 ? SYMMETRY_THIRDS
					: SYMMETRY_SIXTHS;
	if (recipe.shape != SHAPE_AUTO)
		return recipe.shape == SHAPE_MIRROR   ? mirror
		       : recipe.shape == SHAPE_ROTATE ? rotation
						      : SYMMETRY_NONE;
	if (teams % 3 == 0)
		return rotation;
	return teams % 2 ? SYMMETRY_NONE : teams == 2 && turned ? rotation : mirror;
}

/* With every link still in place, the neighbours stay joined if they form one unbroken arc. */
static bool can_spare(Hex hex)
{
	unsigned links = hex.links;
	unsigned turned = (links << 1 | links >> (LINKS - 1)) & ALL_LINKS;
	unsigned arc_starts = links & ~turned;
	return (arc_starts & (arc_starts - 1)) == 0;
}

/* Removes a cell and its images, if each can be spared. Returns how many went. */
static int wash_away(Layout *draft, Point at)
{
	HexMap *map = &draft->map;
	int gone = 0;
	for (int image = 0; image < symmetry_images(draft->symmetry); image++) {
		Point place = symmetry_point(map, draft->symmetry, image, at);
		if (!can_spare(hexmap_get(map, place))) {
			symmetry_paint(map, draft->symmetry, at, (Hex){.max = SMALL_MAX});
			return 0;
		}
		gone += hexmap_get(map, place).max > 0;
		hexmap_set(map, place, (Hex){0});
	}
	return gone;
}

/*
 * The land starts whole, and is worn away from its shores and from a few lakes. A cell goes only
 * if its neighbours stay joined without it, so the map is connected at every step.
 */
static void erode(Layout *draft, MapRecipe recipe)
{
	HexMap *map = &draft->map;
	int land = count_whole(draft);
	int wanted = MAX(map->count * recipe.density / 100, map->teams * CELLS_FOR_A_TEAM);
	/* A turned map has lost its corners already, and should still get a shape of its own. */
	if (draft->symmetry >= SYMMETRY_THIRDS)
		wanted = MAX(land * recipe.density / 100, map->teams * CELLS_FOR_A_TEAM);
	for (int i = 0; i < map->count; i++)
		if (is_whole(draft, hexmap_point(map, i)))
			hexmap_set(map, hexmap_point(map, i), (Hex){SMALL_MAX, .links = ALL_LINKS});
	for (int tries = 0; land > wanted && tries < EROSION_PASSES * map->count; tries++) {
		int cell = rng_below(draft->rng, map->count);
		Hex hex = map->hexes[cell];
		bool lakes_open = tries < map->count;
		if (hex.max && (hex.links != ALL_LINKS ||
				(lakes_open && rng_percent(draft->rng, LAKE_CHANCE))))
			land -= wash_away(draft, hexmap_point(map, cell));
	}
}

/* Whether a third cell joins the two ends of a link. */
static bool has_detour(const HexMap *map, Point at, HexLink link)
{
	for (int side = -1; side <= 1; side += 2) {
		HexLink out = (HexLink)modulo((int)link + side, LINKS);
		HexLink back = (HexLink)modulo((int)link - side, LINKS);
		if (hex_has_link(hexmap_get(map, at), out) &&
		    hex_has_link(hexmap_get(map, hexmap_beside(at, out)), back))
			return true;
	}
	return false;
}

/* Builds a wall and its images, and takes them down again if one would cut the map. */
static void build_wall(Layout *draft, Point at, HexLink link)
{
	HexMap *map = &draft->map;
	if (!hex_has_link(hexmap_get(map, at), link))
		return;
	symmetry_set_link(map, draft->symmetry, at, link, false);
	if (!has_detour(map, at, link))
		symmetry_set_link(map, draft->symmetry, at, link, true);
}

static void furnish(Layout *draft)
{
	static const uint8_t values[] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
	HexMap *map = &draft->map;
	int images = symmetry_images(draft->symmetry);
	for (int i = 0; i < map->count; i++) {
		Point at = hexmap_point(map, i);
		if (!map->hexes[i].max)
			continue;
		bool large = rng_percent(draft->rng, LARGE_CHANCE);
		int value = values[rng_below(draft->rng, COUNT(values))] + large;
		symmetry_paint(map, draft->symmetry, at,
			       (Hex){.max = large ? LARGE_MAX : SMALL_MAX, (uint8_t)value});
		if (rng_below(draft->rng, 100 * images) >= WALL_CHANCE)
			continue;
		/* A wall curls part of the way round its cell. */
		int first = rng_below(draft->rng, LINKS);
		for (int length = rng_between(draft->rng, 1, 3); length > 0; length--)
			build_wall(draft, at, (HexLink)((first + length) % LINKS));
	}
}

static int distance(Point a, Point b)
{
	a = hexmap_slant(a);
	b = hexmap_slant(b);
	return (abs(a.x - b.x) + abs(a.y - b.y) + abs(a.x + a.y - b.x - b.y)) / 2;
}

/* How far a place is from the starts before `team`, and from its own images. */
static int elbow_room(const Layout *draft, Symmetry symmetry, int team, Point at)
{
	int room = INT_MAX;
	for (int other = 1; other < team; other++)
		room = MIN(room, distance(at, hexmap_point(&draft->map, draft->starts[other])));
	for (int image = 1; image < symmetry_images(symmetry); image++)
		room = MIN(room, distance(at, symmetry_point(&draft->map, symmetry, image, at)));
	return room;
}

/* Each start, or set of images, goes in the roomiest of a few places. False if there is none. */
static bool place_starts(Layout *draft, Symmetry symmetry)
{
	const HexMap *map = &draft->map;
	int images = symmetry_images(symmetry);
	int *cells = NEW_ARRAY(int, map->count);
	int count = 0;
	for (int i = 0; i < map->count; i++)
		if (map->hexes[i].max)
			cells[count++] = i;
	bool placed = map->teams % images == 0;
	for (int team = 1; placed && team <= map->teams; team += images) {
		Point best = {0, 0};
		int most = 0;
		rng_shuffle(draft->rng, cells, count);
		for (int i = 0; i < count && (i < START_CHOICES || !most); i++) {
			int room = elbow_room(draft, symmetry, team, hexmap_point(map, cells[i]));
			best = room > most ? hexmap_point(map, cells[i]) : best;
			most = MAX(most, room);
		}
		placed = most > 0;
		for (int image = 0; placed && image < images; image++)
			draft->starts[team + image] =
				hexmap_index(map, symmetry_point(map, symmetry, image, best));
	}
	free(cells);
	return placed;
}

static Layout make_draft(MapRecipe recipe, Rng *rng)
{
	Layout draft = {.map = hexmap_new(recipe.size.x, recipe.size.y, recipe.teams),
			.symmetry = choose_symmetry(recipe, rng),
			.rng = rng,
			.unfairness = INT_MAX};
	if (count_whole(&draft) < recipe.teams * CELLS_FOR_A_TEAM)
		draft.symmetry = SYMMETRY_ACROSS;
	erode(&draft, recipe);
	furnish(&draft);
	if (!place_starts(&draft, draft.symmetry))
		place_starts(&draft, SYMMETRY_NONE);
	for (int team = 1; team <= recipe.teams; team++) {
		draft.map.hexes[draft.starts[team]].team = (uint8_t)team;
		draft.map.hexes[draft.starts[team]].value = START_VALUE;
	}
	return draft;
}

/* How far the team that strays most is from its share, and who won most and least. */
typedef struct {
	int unfairness;
	int strongest, weakest;
} Verdict;

static Verdict try_out(const Layout *draft, int games, uint64_t seed, int64_t *budget, Work *work)
{
	const HexMap *map = &draft->map;
	Arena arena = arena_among(map, AGENT_NORMAL, games, TRIAL_ROUNDS);
	arena.seed = seed;
	arena_run(&arena, work);
	*budget -= arena.rounds * map->teams * map->count;

	Verdict verdict = {0, 1, 1};
	for (int team = 1; team <= map->teams; team++) {
		int wins = arena.team_wins[team];
		verdict.unfairness =
			MAX(verdict.unfairness, abs(1000 * wins / games - 1000 / map->teams));
		verdict.strongest =
			wins > arena.team_wins[verdict.strongest] ? team : verdict.strongest;
		verdict.weakest = wins < arena.team_wins[verdict.weakest] ? team : verdict.weakest;
	}
	if (games == CHECK_GAMES)
		verdict.unfairness += FAIR - SURELY_FAIR;
	verdict.unfairness += MAX((int)(arena.rounds / games) - LONG_ROUNDS, 0) * ROUND_COST;
	return verdict;
}

/*
 * Even a symmetrical map favours whoever moves first, or some seat between weak neighbours. So
 * `normal` plays itself, and a point goes to the start that won least, or from the one that won
 * most, until a short trial looks fair and two longer ones agree. `best` keeps the fairest so far,
 * counting long games as unfair too.
 */
static void balance(Layout *draft, Layout *best, int64_t *budget, Work *work)
{
	for (int i = 0; *budget > 0 && best->unfairness > FAIR && i < ADJUSTMENTS; i++) {
		Verdict verdict = try_out(draft, TRIAL_GAMES, rng_next(draft->rng), budget, work);
		if (verdict.unfairness <= PROMISING && *budget > 0)
			verdict = try_out(draft, PROOF_GAMES, rng_next(draft->rng), budget, work);
		if (verdict.unfairness <= FAIR && *budget > 0)
			verdict = try_out(draft, CHECK_GAMES, 0, budget, work);
		if (verdict.unfairness < best->unfairness) {
			hexmap_free(&best->map);
			best->map = hexmap_copy(&draft->map);
			best->unfairness = verdict.unfairness;
		}
		Hex *strongest = &draft->map.hexes[draft->starts[verdict.strongest]];
		Hex *weakest = &draft->map.hexes[draft->starts[verdict.weakest]];
		if (i % 2 && strongest->value > LEAST_START)
			strongest->value--;
		else if (weakest->value < SMALL_MAX)
			weakest->value++;
	}
}

HexMap hexmap_generate(MapRecipe recipe, uint64_t seed, Work *work)
{
	Rng rng = rng_stream(seed, 0);
	Layout best = make_draft(recipe, &rng);
	/* Where a single trial would take all the work, the distances are left to make it fair. */
	int64_t budget = TRIAL_WORK;
	if ((int64_t)TRIAL_GAMES * TRIAL_ROUNDS * recipe.teams * best.map.count > budget)
		return best.map;
	budget = recipe.quick ? QUICK_WORK : budget;
	for (int i = 0; i < MOST_DRAFTS && budget > 0 && best.unfairness > FAIR; i++) {
		if (work_should_stop(work))
			break;
		Layout draft = make_draft(recipe, &rng);
		balance(&draft, &best, &budget, work);
		hexmap_free(&draft.map);
	}
	return best.map;
}

void hexmap_run_job(void *data, Work *work)
{
	MapJob *job = data;
	job->map = hexmap_generate(job->recipe, job->seed, work);
}
