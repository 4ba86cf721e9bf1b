#include "run/view/board.h"

#include <string.h>

#include "run/rules/sight.h"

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

/* Gives what is drawn on a canvas one of the pack's colours, unless that is NULL, and attributes.
 */
static void paint(Canvas canvas, const char *color, unsigned attrs)
{
	Color fg = theme_color(canvas.theme, color, canvas.theme->depth);
	Rect clip = canvas.clip;
	for (int i = 0; i < MAX(clip.width, 0) * clip.height; i++) {
		Style *style = &canvas.surface
					->cells[(clip.y + i / clip.width) * canvas.surface->width +
						clip.x + i % clip.width]
					.style;
		style->fg = fg == COLOR_UNSET || canvas.theme->depth < DEPTH_16 ? style->fg : fg;
		style->attrs |= attrs;
	}
}

void run_board_put_breed(Canvas canvas, int x, int y, const Breed *breed)
{
	const Likeness *likeness = &breed->likeness;
	if (run_board_role(canvas.theme, likeness->look))
		canvas_glyph(canvas, x, y, likeness->look, 0);
	else
		canvas_printf(canvas, x, y, "ui.bad", "%c", likeness->letter);
	paint(canvas_pane(canvas, x, y, 1, 1), likeness->color, ATTR_BOLD);
}

const char *run_news_role(const News *news)
{
	static const char *const roles[] = {"ui.text", "ui.good", "ui.bad"};
	return roles[news->tone];
}

static const Wanderer *known_wanderer_at(const RunState *state, Point at)
{
	int index = run_wanderer_at(state, at);
	return index >= 0 && run_knows_of(state, &state->wanderers[index])
		       ? &state->wanderers[index]
		       : NULL;
}

/* Only the ground shows the lamp's light, so that a step repaints few tiles. */
static SquareFace face_at(const void *context, Point at)
{
	const Scene *scene = context;
	const RunState *state = scene->state;
	if (!run_is_known(state, at))
		return (SquareFace){.visibility = TILE_UNSEEN};
	const Terrain *ground = run_ground(state, at);
	const Wanderer *one = known_wanderer_at(state, at);
	SquareFace face = {.kind = ground->traits.of[TRAIT_WALL]      ? SQUARE_WALL
				   : ground->traits.of[TRAIT_DOORWAY] ? SQUARE_DOOR
								      : SQUARE_OPEN};
	if (face.kind == SQUARE_WALL && !one)
		return face;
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
		face.role = one ? "ui.bad" : "ui.text";
	}
	return face;
}

/* The theme knows nothing of the pack's glyphs and colours, so they are laid over a drawn tile. */
static void dress(const RunState *state, const Grid *grid, Canvas pane, Point at)
{
	static const FloorKind plain = {0};
	const FloorKind *kind = run_floor(state)->kind ? run_floor(state)->kind : &plain;
	const Terrain *ground = run_ground(state, at);
	const Likeness *likeness = &ground->likeness;
	const Wanderer *one = known_wanderer_at(state, at);
	const Site *site = run_site_at(state, at);
	Canvas face = square_face(grid, pane, at);
	bool lit = run_is_lit(state, at);
	if (ground->traits.of[TRAIT_WALL] || ground->traits.of[TRAIT_DOORWAY])
		paint(grid_tile(grid, pane, at), run_is_low(state) ? "bad" : kind->wall_color, 0);
	if (point_equal(at, state->at)) {
		paint(face, run_is_low(state) ? "bad" : "bright", 0);
	} else if (one) {
		paint(face, one->breed->likeness.color, one->asleep ? 0 : ATTR_BOLD);
	} else if (site) {
		if (site_is_find(site) &&
		    state->descent->pack.items[*site->offer.items].origin == FOUND_TOOL)
			square_put(grid, pane, at, "run.parcel", "(");
	} else if (likeness->letter == GROUND_FLOOR) {
		paint(face, lit ? kind->light_color : kind->floor_color, 0);
	} else if (!ground->traits.of[TRAIT_WALL]) {
		if (likeness->glyph && !pane.theme->ascii)
			square_put(grid, pane, at, "ui.text", likeness->glyph);
		paint(face, likeness->color, lit ? 0 : ATTR_DIM);
	}
}

void run_board_draw(const RunState *state, Grid *grid, Canvas pane)
{
	Scene scene = {state, pane.theme};
	square_draw(grid, pane,
		    &(SquareBoard){.face_at = face_at, .context = &scene, .wall = "run.wall"});
	bool plates = false;
	for (int i = 0; i < FLOOR_TILES; i++) {
		if (run_is_known(state, floor_tile(i)))
			dress(state, grid, pane, floor_tile(i));
		plates = plates || (run_is_known(state, floor_tile(i)) &&
				    run_trait(state, floor_tile(i), TRAIT_PLATE));
	}
	if (plates && !run_is_occupied(state, run_echo(state)))
		square_put(grid, pane, run_echo(state), "ui.accent", "&");
}

void run_board_mark_intents(const RunState *state, const Intent *intents, const Grid *grid,
			    Canvas pane)
{
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *one = &state->wanderers[i];
		if (!one->hp || !run_is_lit(state, one->at))
			continue;
		if (run_is_known(state, intents[i].to) && !point_equal(intents[i].to, one->at))
			square_mark(grid, pane, intents[i].to, "run.route");
		if (one->aiming || intents[i].hits)
			paint(square_face(grid, pane, one->aiming ? one->aim : state->at), "bad",
			      ATTR_REVERSE);
	}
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
