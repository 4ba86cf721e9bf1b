#include "games/iteration/view/board.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

enum { GHOST_STEPS = 3, WAVE_FRAMES = 3, MOST_LINKS_TOLD = 8 };
/* The walls start to redden this many ticks before Critical. */
enum { WARNING_TICKS = 4, EMBER_PERCENT = 50 };
enum { LOOK_SLIDING = 2 };

/* A board, with what its tiles share worked out once. */
typedef struct {
	const LevelBoard *board;
	const Theme *theme;
	Paint wall, floor;
} LevelScene;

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
	return symbol_roles[strchr(LEVEL_SYMBOLS, symbol) - LEVEL_SYMBOLS];
}

static bool is_on(const LevelBoard *board, int square)
{
	int device = board->level->device_at[square];
	if (board->level->map[square] == SYMBOL_TERMINAL)
		return board->world->time < board->level->critical;
	return device != NOWHERE && board->world->on[device];
}

Paint level_board_paint(const LevelBoard *board, const Theme *theme, int square)
{
	const Level *level = board->level;
	int device = level->device_at[square];
	Paint paint =
		paint_of(theme, level_board_symbol_role(level->map[square]), is_on(board, square));
	if (device != NOWHERE && board->wiring && board->wiring->wires[device].circuit != NOWHERE)
		paint.color =
			theme_role(theme,
				   level_board_circuit_role(board->wiring->wires[device].circuit))
				->ink;
	if (device != NOWHERE && board->sliding && board->sliding[device])
		paint.look = LOOK_SLIDING;
	return paint;
}

Paint level_board_self_paint(const LevelBoard *board, const Theme *theme, int self)
{
	char name[SELF_NAME_SIZE];
	bool dead = board->world->bodies[self].dead;
	bool past = !dead && self != board->current;
	Paint paint = paint_of(theme, past ? "iteration.past" : "iteration.you", dead);
	paint.color = theme_role(theme, level_board_self_role(self))->ink;
	paint.glyph = past ? (uint32_t)*level_state_self_name(self, name)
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
	int left = board->level->critical - board->world->time;
	if (board->glows && left <= 0) {
		scene.wall.color = color_shade(red, -SHADE_STEP);
		scene.floor.color = color_mix(scene.floor.color, red, FLOOR_PERCENT);
	} else if (board->glows && left <= WARNING_TICKS && board->world->time) {
		scene.wall.color = color_mix(scene.wall.color, red, WARM_PERCENT);
	} else if (board->walls) {
		scene.wall.color = theme_role(theme, board->walls)->ink;
	}
	return scene;
}

const char *level_board_device_glyph(const LevelBoard *board, const Theme *theme, int device)
{
	return theme_glyph(
		theme, level_board_symbol_role(board->level->map[board->level->square_of[device]]),
		0);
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
		int circuit = board->wiring->wires[device].circuit;
		Point at = level_point(level, level->square_of[device]);
		if (circuit != NOWHERE && rect_contains(sight, at))
			label(grid, pane, at, level_board_circuit_role(circuit),
			      (char[]){wiring_letter(circuit), '\0'});
	}
}

/* One role's mark on the floor, in a self's colour. */
static Paint mark_of(const Theme *theme, const char *role, int look, int self)
{
	Paint paint = paint_of(theme, role, look);
	paint.color = theme_role(theme, level_board_self_role(self))->ink;
	paint.glyph = theme_character(theme, role, look);
	return paint;
}

/* A step then repaints in one colour for each self, which also keeps it cheap to send. */
static void draw_trails(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	Rect sight = grid_in_sight(grid);
	for (Point at = {.y = sight.y}; at.y < sight.y + sight.height; at.y++) {
		for (at.x = sight.x; at.x < sight.x + sight.width; at.x++) {
			char symbol = level_symbol(board->level, at);
			int self = symbol == SYMBOL_FLOOR || symbol == SYMBOL_START
					   ? board->trails[level_square(board->level, at)]
					   : NOWHERE;
			if (self != NOWHERE && grid->painted)
				square_paint(grid, pane, at,
					     mark_of(pane.theme, "iteration.trail", 0, self));
			else if (self != NOWHERE)
				canvas_tint(square_face(grid, pane, at),
					    level_board_self_role(self));
		}
	}
}

/* The ghosts are what would happen if the player stood still, so a doomed step leaves none. */
static void draw_ghosts(const LevelBoard *board, const Grid *grid, Canvas pane)
{
	const Level *level = board->level;
	World world = world_copy(board->world, level);
	for (int step = 0; step < GHOST_STEPS; step++) {
		world_tick(&world, level, board->selves);
		for (int i = 0; i < world.count; i++) {
			Act act = self_act(&board->selves[i], world.time - 1);
			const Body *body = &world.bodies[i];
			if (act.kind != ACTION_STEP || body->square != act.to || body->snag ||
			    (level->map[act.to] != SYMBOL_FLOOR && act.to != level->start))
				continue;
			int way = 0;
			while (level_step(level, act.from, way) != act.to)
				way++;
			Point at = level_point(level, act.to);
			if (grid->painted) {
				square_paint(grid, pane, at,
					     mark_of(pane.theme, "iteration.ghost", way, i));
				continue;
			}
			square_put(grid, pane, at, level_board_self_role(i),
				   theme_glyph(pane.theme, "iteration.ghost", way));
			canvas_tint(square_face(grid, pane, at), "iteration.ghost");
		}
	}
	world_free(&world);
}

static void draw_body(const LevelBoard *board, const Grid *grid, Canvas pane, int self)
{
	int square = board->world->bodies[self].square;
	if (square == NOWHERE)
		return;
	Point at = level_point(board->level, square);
	Paint paint = level_board_self_paint(board, pane.theme, self);
	char text[UTF8_SIZE];
	utf8_bytes(paint.glyph, text);
	if (!grid->painted) {
		square_put(grid, pane, at, level_board_self_role(self), text);
		return;
	}
	square_paint(grid, pane, at, paint);
	if (self != board->current && grid->zoom >= SQUARE_NEAR)
		square_label(grid, pane, at, true, paint.color,
			     (uint32_t)*level_state_self_name(self, text));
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
		      board->wiring ? level_board_circuit_role(board->wiring->wires[device].circuit)
				    : role,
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
			bool ember =
				wave->lasting && (symbol == SYMBOL_FLOOR || symbol == SYMBOL_START);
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
	if (board->wiring)
		draw_circuits(board, grid, pane);
	if (board->selves)
		draw_ghosts(board, grid, pane);
	if (board->wave.role && (board->wave.progress < 1 || board->wave.lasting))
		draw_wave(board, grid, pane);
	for (int i = 0; i < board->world->count; i++)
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
	World world = level_state_world_at(state, state->time);
	Grid grid = level_board_grid(state->level);
	grid.cursor = level_point(state->level, level_state_body(state)->square);
	grid.has_caret = false;
	Wiring wiring = wiring_trace(state->level);
	level_board_draw(&(LevelBoard){.level = state->level,
				       .world = &world,
				       .wiring = &wiring,
				       .current = state->inside ? NOWHERE : state->current,
				       .lit = NOWHERE},
			 &grid, canvas);
	wiring_free(&wiring);
	world_free(&world);
}

static void describe_device(const LevelBoard *board, int device, FILE *out)
{
	static const char *const states[DEVICE_KINDS][2] = {
		{"shut", "open"}, {"off", "on"}, {"up", "down"}, {"off", "on"}};
	const Level *level = board->level;
	char name[DEVICE_NAME_SIZE];
	char symbol = level->map[level->square_of[device]];
	char *lettered = board->wiring ? wiring_name(board->wiring, level, device) : NULL;
	fprintf(out, "%s, %s%s", lettered ? lettered : level_device_name(level, device, name),
		symbol == SYMBOL_SECURE_DOOR ? "secure, " : "",
		states[level_kind_of(symbol)][board->world->on[device]]);
	free(lettered);
	for (int i = 0, told = 0; !board->wiring && i < level->link_count && told < MOST_LINKS_TOLD;
	     i++) {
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

char *level_board_describe(const LevelBoard *board, Point at)
{
	int square = level_square(board->level, at);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (board->level->device_at[square] == NOWHERE)
		fputs(level_symbol_name(board->level->map[square]), out);
	else
		describe_device(board, board->level->device_at[square], out);
	fclose(out);
	return text;
}
