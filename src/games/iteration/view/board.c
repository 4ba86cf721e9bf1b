#include "games/iteration/view/board.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

enum { GHOST_STEPS = 3, WAVE_FRAMES = 3, LOOK_SLIDING = 2 };
/* The walls start to redden this many ticks before Critical. */
enum { WARNING_TICKS = 4, EMBER_PERCENT = 50 };

/* A board, with what its tiles share worked out once. */
typedef struct {
	const LevelBoard *board;
	const Theme *theme;
	Paint wall, floor;
} LevelScene;

LevelBoard level_board_open(const LevelState *state, int time)
{
	return (LevelBoard){state->level, level_state_world_at(state, time),
			    wiring_trace(state->level),
			    .current = state->inside ? NOWHERE : state->current, .lit = NOWHERE};
}

void level_board_close(LevelBoard *board)
{
	world_free(&board->world);
	wiring_free(&board->wiring);
	free(board->trails);
}

Grid level_board_grid(const Level *level)
{
	return (Grid){.shape = &square_shape,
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

const char *level_board_circuit_role(int circuit)
{
	static const char *const roles[] = {"iteration.circuit1", "iteration.circuit2",
					    "iteration.circuit3", "iteration.circuit4",
					    "iteration.circuit5", "iteration.circuit6"};
	return roles[circuit % COUNT(roles)];
}

const char *level_board_symbol_role(char symbol)
{
	static const char symbols[] = ".PTYdDlL_=rR";
	static const char *const roles[sizeof symbols] = {
		"iteration.floor",   "iteration.floor", "iteration.terminal",
		"iteration.machine", "iteration.door",  "iteration.secure-door",
		"iteration.lever",   "iteration.lever", "iteration.plate",
		"iteration.alarm",   "iteration.glow",  "iteration.blaze"};
	return symbol_is_solid(symbol) ? NULL : roles[strchr(symbols, symbol) - symbols];
}

static bool is_on(const LevelBoard *board, int square)
{
	int device = board->level->device_at[square];
	if (board->level->map[square] == SYMBOL_TERMINAL)
		return board->world.time < board->level->critical;
	return device != NOWHERE && board->world.on[device];
}

Paint level_board_paint(const LevelBoard *board, const Theme *theme, int square)
{
	const char *role = level_board_symbol_role(board->level->map[square]);
	Paint paint = paint_of(theme, role, is_on(board, square));
	int device = board->level->device_at[square];
	int circuit = device == NOWHERE ? NOWHERE : board->wiring.wires[device].circuit;
	if (circuit != NOWHERE)
		paint.color = theme_role(theme, level_board_circuit_role(circuit))->ink;
	if (device != NOWHERE && board->sliding && board->sliding[device])
		paint.look = LOOK_SLIDING;
	return paint;
}

Paint level_board_self_paint(const LevelBoard *board, const Theme *theme, int self)
{
	bool dead = board->world.bodies[self].dead;
	bool past = !dead && self != board->current;
	Paint paint = paint_of(theme, past ? "iteration.past" : "iteration.you", dead);
	paint.color = theme_role(theme, level_board_self_role(self))->ink;
	paint.glyph = past ? (uint32_t)*self_name(self).text
			   : theme_character(theme, "iteration.you", dead);
	return paint;
}

static void add_paints(const LevelScene *scene, Point at, SquareFace *face)
{
	const Level *level = scene->board->level;
	char symbol = level_symbol(level, at);
	if (symbol == SYMBOL_VOID)
		return;
	face->ground = symbol_is_solid(symbol) ? scene->wall : scene->floor;
	face->role = NULL;
	if (symbol == SYMBOL_WINDOW) {
		bool upright = !symbol_is_solid(level_symbol(level, way_from(at, WAY_LEFT))) ||
			       !symbol_is_solid(level_symbol(level, way_from(at, WAY_RIGHT)));
		face->thing = paint_of(scene->theme, "iteration.window", upright);
		face->thing.glyph = theme_character(scene->theme, "iteration.window", upright);
	}
	if (symbol_is_solid(symbol))
		return;
	/* A chequered floor helps in counting steps. */
	int away = paint_emphasis(scene->theme);
	face->ground.color =
		color_shade(face->ground.color, (at.x + at.y) % 2 * away * SHADE_STEP / 4);
	if (symbol != SYMBOL_FLOOR && symbol != SYMBOL_START)
		face->thing =
			level_board_paint(scene->board, scene->theme, level_square(level, at));
}

static SquareFace face_at(const void *context, Point at)
{
	const LevelScene *scene = context;
	const LevelBoard *board = scene->board;
	if (!level_contains(board->level, at))
		return (SquareFace){0};
	int square = level_square(board->level, at);
	char symbol = board->level->map[square];
	SquareFace face = {
		.kind = symbol == SYMBOL_WALL     ? SQUARE_WALL
			: symbol == SYMBOL_WINDOW ? SQUARE_WINDOW
			: symbol_is_door(symbol)  ? SQUARE_DOOR
						  : SQUARE_OPEN,
		.role = symbol == SYMBOL_VOID && board->shows_void
				? "iteration.void"
				: level_board_symbol_role(symbol),
		.look = is_on(board, square),
	};
	if (scene->theme->painted)
		add_paints(scene, at, &face);
	return face;
}

/* The room reddens in two steps, since each repaints it all. */
static LevelScene scene_of(const LevelBoard *board, const Theme *theme)
{
	enum { WARM_PERCENT = 55, FLOOR_PERCENT = 12 };
	LevelScene scene = {board, theme, paint_of(theme, "iteration.wall", 0),
			    paint_of(theme, "iteration.floor", 0)};
	scene.wall.glyph = scene.floor.glyph = 0;
	scene.floor.color = theme_role(theme, "iteration.ground")->fill;
	Color red = color_shade(theme_role(theme, "iteration.wall-critical")->ink, -SHADE_STEP);
	int left = board->level->critical - board->world.time;
	if (board->glows && left <= 0) {
		scene.wall.color = color_shade(red, -SHADE_STEP);
		scene.floor.color = color_mix(scene.floor.color, red, FLOOR_PERCENT);
	} else if (board->glows && left <= WARNING_TICKS && board->world.time) {
		scene.wall.color = color_mix(scene.wall.color, red, WARM_PERCENT);
	} else if (board->walls) {
		scene.wall.color = theme_role(theme, board->walls)->ink;
	}
	return scene;
}

/* Colours what stands on a square, and puts a character just after it if the tile has room. */
static void label(const Grid *grid, Canvas pane, Point at, const char *role, const char *text)
{
	if (grid->painted) {
		square_label(grid, pane, at, false, theme_role(pane.theme, role)->ink,
			     utf8_next(&text));
		return;
	}
	Canvas tile = grid_tile(grid, pane, at);
	Canvas face = square_face(grid, pane, at);
	canvas_tint(face, role);
	canvas_text(tile, face.left - tile.left + face.width, face.top - tile.top, role, text);
}

static void draw_circuits(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	const Level *level = board->level;
	Rect sight = grid_in_sight(grid);
	for (int device = 0; device < level_devices(level); device++) {
		int circuit = board->wiring.wires[device].circuit;
		Point at = level_point(level, level->square_of[device]);
		if (circuit != NOWHERE && rect_contains(sight, at))
			label(grid, pane, at, level_board_circuit_role(circuit),
			      (char[]){wiring_letter(circuit), '\0'});
	}
}

/* Marks a square of bare floor in a self's colour. In line art, `look` NOWHERE keeps its glyph. */
static void mark_floor(const Grid *grid, Canvas pane, Point at, const char *role, int look,
		       int self)
{
	const char *own = level_board_self_role(self);
	Paint paint = paint_of(pane.theme, role, MAX(look, 0));
	paint.color = theme_role(pane.theme, own)->ink;
	paint.glyph = theme_character(pane.theme, role, MAX(look, 0));
	if (grid->painted)
		square_paint(grid, pane, at, paint);
	else if (look != NOWHERE)
		square_put(grid, pane, at, own, theme_glyph(pane.theme, role, look));
	if (!grid->painted)
		canvas_tint(square_face(grid, pane, at), look == NOWHERE ? own : role);
}

static bool is_floor(const Level *level, Point at)
{
	return level_symbol(level, at) == SYMBOL_FLOOR || level_symbol(level, at) == SYMBOL_START;
}

static void draw_trails(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	const Level *level = board->level;
	Rect sight = grid_in_sight(grid);
	for (Point at = {.y = sight.y}; at.y < sight.y + sight.height; at.y++) {
		for (at.x = sight.x; at.x < sight.x + sight.width; at.x++) {
			int self = is_floor(level, at) ? board->trails[level_square(level, at)]
						       : NOWHERE;
			if (self != NOWHERE)
				mark_floor(grid, pane, at, "iteration.trail", NOWHERE, self);
		}
	}
}

/* Arrows show the steps that the others would take if the player stood still, and that succeed. */
static void draw_ghosts(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	const Level *level = board->level;
	World world = world_copy(&board->world, level);
	for (int step = 0; step < GHOST_STEPS; step++) {
		world_tick(&world, level, board->selves);
		for (int i = 0; i < world.count; i++) {
			Act act = self_act(&board->selves[i], world.time - 1);
			Point at = level_point(level, act.to);
			if (act.kind != ACTION_STEP || world.bodies[i].square != act.to ||
			    world.bodies[i].snag || !is_floor(level, at))
				continue;
			int way = 0;
			while (level_step(level, act.from, way) != act.to)
				way++;
			mark_floor(grid, pane, at, "iteration.ghost", way, i);
		}
	}
	world_free(&world);
}

static void draw_body(const LevelBoard *board, const Grid *grid, Canvas pane, int self)
{
	int square = board->world.bodies[self].square;
	if (square == NOWHERE)
		return;
	Point at = level_point(board->level, square);
	Paint paint = level_board_self_paint(board, pane.theme, self);
	char text[UTF8_SIZE];
	utf8_bytes(paint.glyph, text);
	if (grid->painted)
		square_paint(grid, pane, at, paint);
	else
		square_put(grid, pane, at, level_board_self_role(self), text);
	if (grid->painted && self != board->current && grid->zoom >= SQUARE_NEAR)
		square_label(grid, pane, at, true, paint.color, (uint32_t)*self_name(self).text);
}

static void draw_links(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	const Level *level = board->level;
	int device = level->device_at[board->lit];
	for (int i = 0; i < level->link_count; i++) {
		const LevelLink *link = &level->links[i];
		if (link->source != device && link->target != device)
			continue;
		const char *role = link->inverse ? "iteration.inverse" : "iteration.linked";
		label(grid, pane, link->source == device ? link->to : link->from,
		      level_board_circuit_role(board->wiring.wires[device].circuit),
		      theme_glyph(pane.theme, role, 0));
	}
}

static void draw_wave(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	const Wave *wave = &board->wave;
	Point step = square_shape.zooms[grid->zoom].step;
	Point centre = grid_middle(grid, wave->centre);
	double reach = hypot(MIN(grid->size.x, pane.width / step.x),
			     MIN(grid->size.y, pane.height / step.y));
	if (grid->painted) {
		pixels_ring(pane, (Ring){color_shade(theme_role(pane.theme, wave->role)->ink,
						     wave->lasting ? -2 * SHADE_STEP : 0),
					 grid_middle_pixel(grid, wave->centre),
					 (wave->reach ? wave->reach : reach) * step.x,
					 wave->progress, wave->lasting * EMBER_PERCENT});
		return;
	}
	double front = wave->progress * (reach + WAVE_FRAMES);
	for (int y = 0; y < pane.height; y++) {
		for (int x = 0; x < pane.width; x++) {
			Point at;
			if (!grid_hit(grid, (Point){pane.left + x, pane.top + y}, &at))
				continue;
			char symbol = level_symbol(board->level, at);
			double behind = front - hypot((double)(x - centre.x) / step.x,
						      (double)(y - centre.y) / step.y);
			bool ember = wave->lasting && is_floor(board->level, at);
			if (!symbol_is_solid(symbol) && behind >= 0 &&
			    (behind < WAVE_FRAMES || ember))
				canvas_glyph(pane, x, y, wave->role,
					     MAX(WAVE_FRAMES - 1 - (int)behind, 0));
		}
	}
}

void level_board_draw(const LevelBoard *board, Grid *grid, Canvas pane)
{
	LevelScene scene = scene_of(board, pane.theme);
	square_draw(grid, pane,
		    &(SquareBoard){.face_at = face_at,
				   .context = &scene,
				   .wall = "iteration.wall",
				   .wall_tint = board->walls,
				   .window = "iteration.window",
				   .has_grounds = true});
	if (board->trails)
		draw_trails(board, grid, pane);
	draw_circuits(board, grid, pane);
	if (board->selves)
		draw_ghosts(board, grid, pane);
	if (board->wave.role && (board->wave.progress < 1 || board->wave.lasting))
		draw_wave(board, grid, pane);
	for (int i = 0; i < board->world.count; i++)
		draw_body(board, grid, pane, i);
	if (board->current != NOWHERE)
		draw_body(board, grid, pane, board->current);
	if (board->lit != NOWHERE)
		draw_links(board, grid, pane);
}

Point level_board_measure(const void *state, Point room)
{
	const Level *level = ((const LevelState *)state)->level;
	Grid grid = level_board_grid(level);
	Point extent = grid_extent(&grid, SQUARE_NORMAL);
	return extent.x <= room.x ? extent : grid_extent(&grid, SQUARE_FAR);
}

void level_board_picture(const void *data, int seat, Canvas canvas)
{
	(void)seat;
	const LevelState *state = data;
	LevelBoard board = level_board_open(state, state->time);
	Grid grid = level_board_grid(state->level);
	grid.cursor = level_point(state->level, level_state_body(state)->square);
	grid.has_caret = false;
	level_board_draw(&board, &grid, canvas);
	level_board_close(&board);
}

ShortText level_board_describe(const LevelBoard *board, Point at, bool numbered)
{
	static const char *const states[DEVICE_KINDS][2] = {
		{"shut", "open"}, {"off", "on"}, {"up", "down"}, {"off", "on"}};
	const Level *level = board->level;
	char symbol = level_symbol(level, at);
	int device = level->device_at[level_square(level, at)];
	if (device == NOWHERE)
		return short_text("%s", level_symbol_name(symbol));
	ShortText name = numbered ? level_device_name(level, device)
				  : wiring_name(&board->wiring, level, device);
	return short_text("%s, %s%s", name.text, symbol == SYMBOL_SECURE_DOOR ? "secure, " : "",
			  states[level_kind_of(symbol)][board->world.on[device]]);
}
