#include "run/view/board.h"

#include <string.h>

#include "base/table.h"
#include "base/utf8.h"
#include "run/rules/sight.h"

typedef struct {
	Scenery scenery;
	SquareFace faces[FLOOR_HEIGHT][FLOOR_WIDTH];
} Scene;

static const Scenery bare = {.wall = "run.wall", .floor = "run.floor", .specks = "run.trodden"};

Grid run_board_grid(void)
{
	return (Grid){.shape = &square_shape, .size = {FLOOR_WIDTH, FLOOR_HEIGHT}};
}

const char *run_board_site_role(const Site *site)
{
	static const char *const roles[] = {"run.coins",  "run.oil", "run.parcel", "run.shop",
					    "run.hearth", NULL,      "run.keeper", "run.stairs"};
	return site->kind == SITE_DOOR ? site->encounter->role : roles[site->kind];
}

const char *run_board_role(const Theme *theme, const char *look)
{
	return look && theme_find_role(theme, look) ? look : NULL;
}

/* A thing that the theme has no role for is drawn as the pack's own glyph or letter. */
static void show(const Theme *theme, const Likeness *likeness, const char *plain, SquareFace *face)
{
	const char *glyph = theme->ascii ? NULL : likeness->glyph;
	const char *role = run_board_role(theme, likeness->look);
	face->role = role ? role : plain;
	face->letter = role ? 0 : glyph ? utf8_next(&glyph) : (uint32_t)likeness->letter;
	face->color = likeness->color;
}

void run_board_put_breed(Canvas canvas, int x, int y, const Breed *breed)
{
	SquareFace face = {0};
	show(canvas.theme, &breed->likeness, "ui.bad", &face);
	square_draw_glyph(canvas_pane(canvas, x, y, 1, 1), &face);
}

const char *run_news_role(const News *news)
{
	static const char *const roles[] = {"ui.text", "ui.good", "ui.bad"};
	return roles[news->tone];
}

/* What is in sight beyond the lamp's beam is lit by something that glows. */
static int dusk_at(const RunState *state, Point at)
{
	int reach = run_is_shining(state) ? state->tuning->light_reach : 1;
	Point away = {at.x - state->at.x, at.y - state->at.y};
	if (!run_is_lit(state, at) || run_trait(state, at, TRAIT_GLOWS))
		return run_is_lit(state, at) ? 0 : SQUARE_UNLIT;
	return state->beam[at.y][at.x] ? square_dusk(away, reach) : SQUARE_UNLIT * 2 / 3;
}

static SquareFace face_of_ground(const Theme *theme, const Scenery *scenery, const Terrain *ground,
				 Point at, bool lit, int dusk)
{
	bool plain = ground->likeness.letter == GROUND_FLOOR;
	SquareFace face = {.dusk = dusk,
			   .kind = ground->traits.of[TRAIT_WALL]      ? SQUARE_WALL
				   : ground->traits.of[TRAIT_DOORWAY] ? SQUARE_DOOR
								      : SQUARE_OPEN};
	if (face.kind != SQUARE_WALL)
		show(theme, &ground->likeness, "ui.text", &face);
	if (!lit && !theme->painted && run_board_role(theme, ground->remembered))
		square_stand(&face, ground->remembered);
	if (plain)
		face.color = lit ? scenery->light_color : scenery->floor_color;
	if (theme->painted && ground->likeness.letter != GROUND_ROCK)
		square_light(theme, scenery, at, &face);
	if (theme->painted && face.role && (plain || square_cover(theme, face.role, at, &face)))
		face.role = NULL;
	return face;
}

/* Whatever stands on the ground is shown at full strength, however poor the light. */
static void stand(const RunState *state, const Theme *theme, Point at, SquareFace *face)
{
	int index = run_wanderer_at(state, at);
	const Wanderer *one = index < 0 ? NULL : &state->wanderers[index];
	const Site *site = run_site_at(state, at);
	if (point_equal(at, state->at)) {
		square_stand(face, state->phase == RUN_DEAD ? "run.grave" : "run.player");
		face->color = run_is_low(state) ? "bad" : NULL;
		face->look = !run_is_shining(state);
	} else if (one && run_knows_of(state, one)) {
		square_stand(face, NULL);
		show(theme, &one->breed->likeness, "ui.bad", face);
		face->look = one->hunting && !one->loot;
		face->badge = one->asleep ? 'z' : face->look && theme->painted ? '!' : 0;
	} else if (site) {
		bool tool = site_is_find(site) && run_item_of(state, site)->origin == FOUND_TOOL;
		square_stand(face, tool ? "run.tool" : run_board_site_role(site));
		face->plaque = !site_is_find(site);
	}
}

static SquareFace face_at(const void *context, Point at)
{
	const Scene *scene = context;
	return floor_contains(at) ? scene->faces[at.y][at.x]
				  : (SquareFace){.visibility = TILE_UNSEEN};
}

static void mark_intent(const RunState *state, const Wanderer *one, const Intent *intent,
			Scene *scene)
{
	Point target = one->aiming ? one->aim : state->at;
	if ((one->aiming || intent->hits) && floor_contains(target))
		scene->faces[target.y][target.x].alarm = "ui.bad";
	if (run_is_known(state, intent->to) && !point_equal(intent->to, one->at))
		scene->faces[intent->to.y][intent->to.x].pointer =
			(Pointer){"run.step", way_between(one->at, intent->to)};
}

/* The player's name chooses a site. The grave is on plain floor beside it, so that it is seen. */
static Point grave_place(const RunState *state, const char *player)
{
	const Floor *floor = run_floor(state);
	uint64_t hash = table_hash(player);
	for (int i = 0; i < floor->site_count * COMPASS; i++) {
		Point at = step_from(
			floor->sites[(hash + (uint64_t)i / COMPASS) % (uint64_t)floor->site_count]
				.at,
			(int)((hash >> 32) + (uint64_t)i) & (COMPASS - 1));
		if (floor_contains(at) &&
		    floor->ground[at.y][at.x]->likeness.letter == GROUND_FLOOR &&
		    !rect_contains(floor->room.area, at))
			return at;
	}
	return floor->start;
}

int run_board_grave_at(const RunState *state, const Graves *graves, Point at)
{
	for (int i = 0; i < graves->count && run_is_known(state, at); i++)
		if (point_equal(grave_place(state, graves->items[i].player), at))
			return i;
	return -1;
}

void run_board_draw(const RunState *state, const Intent *intents, const Graves *graves, Grid *grid,
		    Canvas pane)
{
	const FloorKind *kind = run_floor(state)->kind ? run_floor(state)->kind : &(FloorKind){0};
	Scene scene = {.scenery = {bare.wall, bare.floor, bare.specks,
				   run_is_low(state) ? "bad" : kind->wall_color, kind->floor_color,
				   kind->light_color}};
	bool buried[FLOOR_HEIGHT][FLOOR_WIDTH] = {{false}};
	for (int i = 0; i < graves->count; i++) {
		Point at = grave_place(state, graves->items[i].player);
		buried[at.y][at.x] = true;
	}
	bool plates = false;
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		SquareFace *face = &scene.faces[at.y][at.x];
		face->visibility = TILE_UNSEEN;
		if (!run_is_known(state, at))
			continue;
		*face = face_of_ground(pane.theme, &scene.scenery, run_ground(state, at), at,
				       run_is_lit(state, at), dusk_at(state, at));
		if (buried[at.y][at.x]) {
			square_stand(face, "run.grave");
			face->color = "shade1";
		}
		stand(state, pane.theme, at, face);
		plates = plates || (run_trait(state, at, TRAIT_PLATE) &&
				    steps_between(at, state->at) <= state->tuning->light_reach);
	}
	if (plates && !run_is_occupied(state, run_echo(state)))
		square_stand(&scene.faces[run_echo(state).y][run_echo(state).x], "run.echo");
	for (int i = 0; intents && i < MOST_WANDERERS; i++)
		if (state->wanderers[i].hp && run_is_lit(state, state->wanderers[i].at))
			mark_intent(state, &state->wanderers[i], &intents[i], &scene);
	grid->margin = state->tuning->light_reach;
	SquareBoard board = {face_at,
			     &scene,
			     bare.wall,
			     .has_grounds = true,
			     .wall_color = scene.scenery.wall_color,
			     .fog = "run.unseen"};
	square_draw(grid, pane, &board);
}

/* The lamp lights the room at the bottom left. */
/* clang-format off */
static const char *const sample[] = {
	"  ###########      ",
	"  #.....#...#######",
	"  #..V..+.$.#.....#",
	"  #.....#...+..D..#",
	"#####+####+##.....#",
	"#...........###+###",
	"###+#####+###.....#",
	"#.......#...#..K..#",
	"#..L.@.h+.$.+.....#",
	"#!......#####+#####",
	"#.......#..S...#   ",
	"################   ",
};
/* clang-format on */

void run_board_preview(Canvas canvas)
{
	static const char *const roles[] = {"run.player",   "run.hound",  "run.vault",  "run.lock",
					    "run.skirmish", "run.dream",  "run.keeper", "run.coins",
					    "run.oil",      "run.curtain"};
	square_sketch(canvas,
		      &(Sketch){&bare, sample, COUNT(sample), "@hVLSDK$!+", roles, {0, 6, 9, 6}});
}

static void stand_letter(const Pack *pack, const Theme *theme, char letter, SquareFace *face)
{
	static const char *const finds[] = {"run.coins", "run.oil",   "run.parcel", "run.tool",
					    NULL,        "run.vault", NULL};
	const Breed *breed = pack_breed(pack, letter);
	square_stand(face, finds[strcspn(FIND_LETTERS, (char[]){letter, '\0'})]);
	if (!face->role)
		show(theme, breed ? &breed->likeness : &(Likeness){.letter = letter}, "ui.bad",
		     face);
}

void run_board_draw_room(const Pack *pack, const Drawing *room, Grid *grid, Canvas pane)
{
	Scene scene = {0};
	for (int i = 0; i < room->width * room->height; i++) {
		Point at = {i % room->width, i / room->width};
		char letter = room->rows[at.y][at.x];
		const Terrain *own = pack_terrain(pack, letter);
		const Terrain *ground = own ? own : pack_terrain(pack, GROUND_FLOOR);
		scene.faces[at.y][at.x] = face_of_ground(pane.theme, &bare, ground, at, true, 0);
		if (!own)
			stand_letter(pack, pane.theme, letter, &scene.faces[at.y][at.x]);
	}
	square_draw(grid, pane, &(SquareBoard){face_at, &scene, bare.wall, .has_grounds = true});
}
