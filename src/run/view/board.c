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

const char *run_board_role(const Theme *theme, const char *look)
{
	return look && theme_find_role(theme, look) ? look : NULL;
}

static const char *color_of(const Theme *theme, const Likeness *likeness, const char *otherwise)
{
	return run_board_role(theme, likeness->color) ? likeness->color : otherwise;
}

void run_board_put_breed(Canvas canvas, int x, int y, const Breed *breed)
{
	const Likeness *likeness = &breed->likeness;
	if (run_board_role(canvas.theme, likeness->look))
		canvas_glyph(canvas, x, y, likeness->look, 0);
	else
		canvas_printf(canvas, x, y, color_of(canvas.theme, likeness, "ui.bad"), "%c",
			      likeness->letter);
}

const char *run_news_role(const News *news)
{
	static const char *const roles[] = {"ui.text", "ui.good", "ui.bad"};
	return roles[news->tone];
}

/* Only the ground shows the lamp's light, so that a step repaints few tiles. */
static SquareFace face_at(const void *context, Point at)
{
	const Scene *scene = context;
	const RunState *state = scene->state;
	if (!run_is_known(state, at))
		return (SquareFace){.visibility = TILE_UNSEEN};
	const Terrain *ground = run_floor(state)->ground[at.y][at.x];
	if (ground->traits.of[TRAIT_WALL])
		return (SquareFace){.kind = SQUARE_WALL};

	SquareFace face = {.kind = ground->traits.of[TRAIT_DOORWAY] ? SQUARE_DOOR : SQUARE_OPEN};
	int index = run_wanderer_at(state, at);
	const Wanderer *one = index >= 0 && run_knows_of(state, &state->wanderers[index])
				      ? &state->wanderers[index]
				      : NULL;
	const Likeness *likeness = one ? &one->breed->likeness : &ground->likeness;
	const Site *site = one ? NULL : run_site_at(state, at);
	bool lit = run_is_lit(state, at);
	if (point_equal(at, state->at))
		face.role = state->phase == RUN_DEAD ? "run.grave" : "run.player";
	else if (site)
		face.role = run_board_site_role(site);
	else
		face.role = run_board_role(scene->theme, !one && !lit && ground->remembered
								 ? ground->remembered
								 : likeness->look);
	face.look = one && one->hunting && !one->loot;
	if (!face.role) {
		face.letter = (char)likeness->letter;
		face.role = !one && !lit
				    ? "ui.faint"
				    : color_of(scene->theme, likeness, one ? "ui.bad" : "ui.text");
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
