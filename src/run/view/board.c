#include "run/view/board.h"

#include <string.h>

typedef struct {
	const RunState *state;
	const Theme *theme;
} Scene;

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

/* A save names the role, and may be from a release that had others. */
const char *run_board_breed_role(const Theme *theme, const Breed *breed)
{
	return theme_find_role(theme, breed->role) ? breed->role : "run.rat";
}

const char *run_news_role(const News *news)
{
	static const char *const roles[] = {"ui.text", "ui.good", "ui.bad"};
	return roles[news->tone];
}

/* Only the floor shows the lamp's light, so that a step repaints few tiles. */
static SquareFace face_at(const void *context, Point at)
{
	const Scene *scene = context;
	const RunState *state = scene->state;
	if (!run_is_known(state, at))
		return (SquareFace){.visibility = TILE_UNSEEN};
	bool lit = run_is_lit(state, at);
	char ground = floor_ground(run_floor(state), at);
	SquareFace face = {0};
	if (ground == GROUND_WALL || ground == GROUND_ROCK) {
		face.kind = ground == GROUND_WALL ? SQUARE_WALL : SQUARE_OPEN;
		return face;
	}
	face.kind = ground == GROUND_CURTAIN ? SQUARE_DOOR : SQUARE_OPEN;
	int index = run_wanderer_at(state, at);
	const Wanderer *one = index < 0 ? NULL : &state->wanderers[index];
	const Site *site = run_site_at(state, at);
	if (point_equal(at, state->at)) {
		face.role = state->phase == RUN_DEAD ? "run.grave" : "run.player";
	} else if (one && (lit || one->asleep)) {
		face.role = run_board_breed_role(scene->theme, one->breed);
		face.look = one->hunting && !one->loot;
	} else if (site) {
		face.role = run_board_site_role(site);
	} else if (ground == GROUND_CURTAIN) {
		face.role = "run.curtain";
	} else if (lit) {
		face.role = "run.floor";
	} else {
		face.role = "run.trodden";
	}
	return face;
}

void run_board_draw(const RunState *state, Grid *grid, Canvas pane)
{
	Scene scene = {state, pane.theme};
	square_draw(grid, pane,
		    &(SquareBoard){.face_at = face_at, .context = &scene, .wall = "run.wall"});
}

/* The lamp lights the room at the bottom left. */
/* clang-format off */
static const char *const sample[] = {
	"  ###########      ",
	"  #,,,,,#,,,#######",
	"  #,,V,,+,$,#,,,,,#",
	"  #,,,,,#,,,+,,D,,#",
	"#####+####+##,,,,,#",
	"#,,,,,,,,,,,###+###",
	"###+#####+###,,,,,#",
	"#.......#,,,#,,K,,#",
	"#..L.@.h+,$,+,,,,,#",
	"#!......#####+#####",
	"#.......#,,S,,,#   ",
	"################   ",
};
/* clang-format on */

static SquareFace sample_face_at(const void *context, Point at)
{
	static const char letters[] = "@hVLSDK$!+.,";
	static const char *const roles[] = {"run.player",  "run.hound",    "run.vault",
					    "run.lock",    "run.skirmish", "run.dream",
					    "run.keeper",  "run.coins",    "run.oil",
					    "run.curtain", "run.floor",    "run.trodden"};
	const Grid *grid = context;
	if (!rect_contains((Rect){0, 0, grid->size.x, grid->size.y}, at) ||
	    sample[at.y][at.x] == ' ')
		return (SquareFace){.visibility = TILE_UNSEEN};
	char letter = sample[at.y][at.x];
	SquareFace face = {0};
	face.kind = letter == '#' ? SQUARE_WALL : letter == '+' ? SQUARE_DOOR : SQUARE_OPEN;
	face.role = letter == '#' ? NULL : roles[strchr(letters, letter) - letters];
	return face;
}

void run_board_preview(Canvas canvas)
{
	Grid grid = {.shape = &square_shape, .size = {(int)strlen(*sample), COUNT(sample)}};
	square_draw(
		&grid, canvas,
		&(SquareBoard){.face_at = sample_face_at, .context = &grid, .wall = "run.wall"});
}
