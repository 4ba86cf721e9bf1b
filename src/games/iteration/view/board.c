#include "games/iteration/view/board.h"

#include <math.h>
#include <string.h>

enum { GHOST_STEPS = 3, WAVE_FRAMES = 3, MOST_LINKS_TOLD = 8 };
enum { JOINS_ACROSS = 1 << WAY_LEFT | 1 << WAY_RIGHT, JOINS_DOWN = 1 << WAY_UP | 1 << WAY_DOWN };

/* The role of each of LEVEL_SYMBOLS that isn't solid. */
static const char *const symbol_roles[sizeof LEVEL_SYMBOLS - 1] = {
	NULL,
	NULL,
	NULL,
	"iteration.floor",
	"iteration.floor",
	"iteration.terminal",
	"iteration.machine",
	"iteration.door",
	"iteration.secure-door",
	"iteration.lever",
	"iteration.lever",
	"iteration.plate",
	"iteration.alarm",
	"iteration.glow",
	"iteration.blaze",
};

Grid level_board_grid(const Level *level)
{
	return (Grid){.shape = &grid_squares,
		      .size = {level->width, level->height},
		      .cursor = level_point(level, MAX(level->start, 0)),
		      .has_caret = true};
}

const char *level_board_self_role(int self)
{
	static const char *const roles[] = {"iteration.self1", "iteration.self2",
					    "iteration.self3", "iteration.self4",
					    "iteration.self5", "iteration.self6"};
	return roles[self % COUNT(roles)];
}

/* Where within a tile its walls meet and its thing stands. */
static Point middle_of(Canvas tile)
{
	return (Point){(tile.width - 1) / 2, (tile.height - 1) / 2};
}

static bool is_wide(Canvas tile)
{
	return tile.width >= grid_squares.zooms[SQUARE_NEAR].size.x;
}

/* The part of a tile that a thing's glyph takes. */
static Canvas face_of(Canvas tile)
{
	Point middle = middle_of(tile);
	return canvas_pane(tile, middle.x - is_wide(tile), middle.y, 1 + 2 * is_wide(tile), 1);
}

static bool is_masonry(const Level *level, Point at)
{
	char symbol = level_symbol(level, at);
	return symbol == SYMBOL_WALL || symbol == SYMBOL_WINDOW;
}

/* Within a thick wall the joins would make a lattice, so a join with wall all round is left out. */
static bool is_buried(const Level *level, Point a, Point b)
{
	Point side = {b.y - a.y, b.x - a.x};
	for (int sign = -1; sign <= 1; sign += 2)
		if (!is_masonry(level, (Point){a.x + sign * side.x, a.y + sign * side.y}) ||
		    !is_masonry(level, (Point){b.x + sign * side.x, b.y + sign * side.y}))
			return false;
	return true;
}

static int joins_of(const Level *level, Point at)
{
	int joins = 0;
	for (int way = 0; way < WAYS; way++) {
		Point next = way_from(at, way);
		bool here = is_masonry(level, at);
		bool there = is_masonry(level, next);
		if (here && there ? !is_buried(level, at, next)
				  : there || (here && symbol_is_door(level_symbol(level, next))))
			joins |= 1 << way;
	}
	return joins;
}

static void draw_masonry(const LevelBoard *floor, Point at, Canvas tile)
{
	const char *role = floor->walls ? floor->walls : "iteration.wall";
	const char *across = theme_glyph(tile.theme, "iteration.wall", JOINS_ACROSS);
	const char *down = theme_glyph(tile.theme, "iteration.wall", JOINS_DOWN);
	int joins = joins_of(floor->level, at);
	Point middle = middle_of(tile);
	for (int x = 0; x < tile.width; x++)
		if (joins & 1 << (x < middle.x ? WAY_LEFT : WAY_RIGHT))
			canvas_text(tile, x, middle.y, role, across);
	for (int y = 0; y < tile.height; y++)
		if (joins & 1 << (y < middle.y ? WAY_UP : WAY_DOWN))
			canvas_text(tile, middle.x, y, role, down);

	char symbol = level_symbol(floor->level, at);
	bool within = !joins && is_masonry(floor->level, way_from(at, WAY_UP));
	if (symbol == SYMBOL_WINDOW)
		for (int x = 0; x < tile.width; x++)
			canvas_text(tile, x, middle.y, "iteration.window",
				    joins & JOINS_ACROSS
					    ? theme_glyph(tile.theme, "iteration.window", 0)
				    : x == middle.x ? theme_glyph(tile.theme, "iteration.window", 1)
						    : " ");
	else if (symbol == SYMBOL_WALL && !within)
		canvas_text(tile, middle.x, middle.y, role,
			    theme_glyph(tile.theme, "iteration.wall", joins));
}

static bool is_on(const LevelBoard *floor, int square)
{
	int device = floor->level->device_at[square];
	if (floor->level->map[square] == SYMBOL_TERMINAL)
		return floor->world->time < floor->level->critical;
	return device != NOWHERE && floor->world->on[device];
}

static void draw_tile(void *context, Point at, int zoom, Canvas tile)
{
	const LevelBoard *floor = context;
	int square = level_square(floor->level, at);
	char symbol = floor->level->map[square];
	const char *role = symbol_roles[strchr(LEVEL_SYMBOLS, symbol) - LEVEL_SYMBOLS];
	if (is_masonry(floor->level, at) || symbol_is_door(symbol))
		draw_masonry(floor, at, tile);
	if (symbol == SYMBOL_VOID && floor->shows_void)
		role = "iteration.void";
	if (role)
		canvas_glyph(face_of(tile), 0, 0, role,
			     2 * is_on(floor, square) + (zoom >= SQUARE_NEAR));
}

static Canvas tile_of(const LevelBoard *floor, const Grid *grid, Canvas pane, int square)
{
	return grid_tile(grid, pane, level_point(floor->level, square));
}

static void put_in_middle(Canvas tile, const char *role, const char *glyph)
{
	Point middle = middle_of(tile);
	canvas_text(canvas_pane(tile, middle.x, middle.y, 1, 1), 0, 0, role, glyph);
}

/* The ghosts are what would happen if the player stood still, so a doomed step leaves none. */
static void draw_ghosts(const LevelBoard *floor, const Grid *grid, Canvas pane)
{
	const Level *level = floor->level;
	World world = world_copy(floor->world, level);
	for (int step = 0; step < GHOST_STEPS; step++) {
		world_tick(&world, level, floor->selves);
		for (int i = 0; i < world.count; i++) {
			Act act = self_act(&floor->selves[i], world.time - 1);
			const Body *body = &world.bodies[i];
			if (act.kind != ACTION_STEP || body->square != act.to || body->snag ||
			    (level->map[act.to] != SYMBOL_FLOOR && act.to != level->start))
				continue;
			int way = 0;
			while (level_step(level, act.from, way) != act.to)
				way++;
			put_in_middle(tile_of(floor, grid, pane, act.to), "iteration.ghost",
				      theme_glyph(pane.theme, "iteration.ghost", way));
		}
	}
	world_free(&world);
}

static void draw_body(const LevelBoard *floor, const Grid *grid, Canvas pane, int self)
{
	const Body *body = &floor->world->bodies[self];
	char name[SELF_NAME_SIZE];
	if (body->square != NOWHERE)
		put_in_middle(tile_of(floor, grid, pane, body->square), level_board_self_role(self),
			      body->dead || self == floor->current
				      ? theme_glyph(pane.theme, "iteration.you", body->dead)
				      : level_state_self_name(self, name));
}

static void draw_links(const LevelBoard *floor, const Grid *grid, Canvas pane)
{
	const Level *level = floor->level;
	int device = level->device_at[floor->lit];
	for (int i = 0; i < level->link_count; i++) {
		const LevelLink *link = &level->links[i];
		if (link->source != device && link->target != device)
			continue;
		const char *role = link->inverse ? "iteration.inverse" : "iteration.linked";
		Canvas tile = grid_tile(grid, pane, link->source == device ? link->to : link->from);
		Canvas face = face_of(tile);
		canvas_tint(face, role);
		canvas_glyph(tile, face.left - tile.left + face.width, face.top - tile.top, role,
			     0);
	}
}

static void draw_wave(const LevelBoard *floor, const Grid *grid, Canvas pane)
{
	const Wave *wave = &floor->wave;
	Point step = grid_squares.zooms[grid->zoom].step;
	Canvas origin = grid_tile(grid, pane, wave->centre);
	Point centre = {origin.left - pane.left + middle_of(origin).x,
			origin.top - pane.top + middle_of(origin).y};
	double reach = hypot(MIN(grid->size.x, pane.width / step.x),
			     MIN(grid->size.y, pane.height / step.y));
	double front = wave->progress * (reach + WAVE_FRAMES);
	for (int y = 0; y < pane.height; y++) {
		for (int x = 0; x < pane.width; x++) {
			Point at;
			if (!grid_hit(grid, (Point){pane.left + x, pane.top + y}, &at))
				continue;
			char symbol = level_symbol(floor->level, at);
			double behind = front - hypot((double)(x - centre.x) / step.x,
						      (double)(y - centre.y) / step.y);
			bool ember =
				wave->lasting && (symbol == SYMBOL_FLOOR || symbol == SYMBOL_START);
			if (!symbol_is_solid(symbol) && behind >= 0 &&
			    (behind < WAVE_FRAMES || ember))
				canvas_glyph(pane, x, y, wave->role,
					     MAX(WAVE_FRAMES - 1 - (int)behind, 0));
		}
	}
}

void level_board_draw(const LevelBoard *floor, Grid *grid, Canvas pane)
{
	/* One column a square distorts the rooms, and is worth that only if it shows them all. */
	grid->farthest = grid->size.x <= pane.width && grid->size.y <= pane.height ? SQUARE_FAR
										   : SQUARE_NORMAL;
	LevelBoard context = *floor;
	grid_draw(grid, pane, draw_tile, &context);
	if (floor->selves)
		draw_ghosts(floor, grid, pane);
	if (floor->wave.role && (floor->wave.progress < 1 || floor->wave.lasting))
		draw_wave(floor, grid, pane);
	for (int i = 0; i < floor->world->count; i++)
		draw_body(floor, grid, pane, i);
	if (floor->current != NOWHERE)
		draw_body(floor, grid, pane, floor->current);
	if (floor->lit != NOWHERE)
		draw_links(floor, grid, pane);
}

void level_board_tint(const Grid *grid, Canvas pane, Point at, const char *role)
{
	Canvas tile = grid_tile(grid, pane, at);
	canvas_tint(is_wide(tile) ? face_of(tile) : tile, role);
}

Point level_board_measure(const void *state, Point room)
{
	const Level *level = ((const LevelState *)state)->level;
	Grid grid = level_board_grid(level);
	Point extent = grid_extent(&grid, SQUARE_NORMAL);
	return extent.x <= room.x ? extent : grid_extent(&grid, SQUARE_FAR);
}

void level_board_picture(const void *data, Canvas canvas)
{
	const LevelState *state = data;
	World world = level_state_world_at(state, state->time);
	Grid grid = level_board_grid(state->level);
	grid.cursor = level_point(state->level, level_state_body(state)->square);
	grid.has_caret = false;
	level_board_draw(&(LevelBoard){.level = state->level,
				       .world = &world,
				       .current = state->inside ? NOWHERE : state->current,
				       .lit = NOWHERE},
			 &grid, canvas);
	world_free(&world);
}

static void describe_device(const LevelBoard *floor, int device, FILE *out)
{
	static const char *const states[DEVICE_KINDS][2] = {
		{"shut", "open"}, {"off", "on"}, {"up", "down"}, {"off", "on"}};
	const Level *level = floor->level;
	char name[DEVICE_NAME_SIZE];
	char symbol = level->map[level->square_of[device]];
	fprintf(out, "%s, %s%s", level_device_name(level, device, name),
		symbol == SYMBOL_SECURE_DOOR ? "secure, " : "",
		states[level_kind_of(symbol)][floor->world->on[device]]);
	for (int i = 0, told = 0; i < level->link_count && told < MOST_LINKS_TOLD; i++) {
		const LevelLink *link = &level->links[i];
		if (link->source != device && link->target != device)
			continue;
		bool drives = link->source == device;
		fprintf(out, "%s %s %s", told++ ? "," : ";",
			drives          ? link->inverse ? "~>" : "=>"
			: link->inverse ? "opposes"
					: "follows",
			level_device_name(level, drives ? link->target : link->source, name));
	}
}

char *level_board_describe(const LevelBoard *floor, Point at)
{
	int square = level_square(floor->level, at);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (floor->level->device_at[square] == NOWHERE)
		fputs(level_symbol_name(floor->level->map[square]), out);
	else
		describe_device(floor, floor->level->device_at[square], out);
	fclose(out);
	return text;
}
