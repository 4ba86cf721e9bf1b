#include "games/iteration/view/board.h"

#include <math.h>
#include <string.h>

enum { GHOST_STEPS = 3, WAVE_FRAMES = 3, MOST_LINKS_TOLD = 8 };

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

static bool is_on(const LevelBoard *board, int square)
{
	int device = board->level->device_at[square];
	if (board->level->map[square] == SYMBOL_TERMINAL)
		return board->world->time < board->level->critical;
	return device != NOWHERE && board->world->on[device];
}

static SquareFace face_at(const void *context, Point at)
{
	const LevelBoard *board = context;
	if (!level_contains(board->level, at))
		return (SquareFace){0};
	int square = level_square(board->level, at);
	char symbol = board->level->map[square];
	return (SquareFace){
		.kind = symbol == SYMBOL_WALL     ? SQUARE_WALL
			: symbol == SYMBOL_WINDOW ? SQUARE_WINDOW
			: symbol_is_door(symbol)  ? SQUARE_DOOR
						  : SQUARE_OPEN,
		.role = symbol == SYMBOL_VOID && board->shows_void
				? "iteration.void"
				: symbol_roles[strchr(LEVEL_SYMBOLS, symbol) - LEVEL_SYMBOLS],
		.look = is_on(board, square),
	};
}

const char *level_board_device_glyph(const LevelBoard *board, const Theme *theme, int device)
{
	SquareFace face =
		face_at(board, level_point(board->level, board->level->square_of[device]));
	return theme_glyph(theme, face.role, 0);
}

/* Colours what stands on a square, and puts a character just after it if the tile has room. */
static void label(const Grid *grid, Canvas pane, Point at, const char *role, const char *text)
{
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
			if (self != NOWHERE)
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
			square_put(grid, pane, at, level_board_self_role(i),
				   theme_glyph(pane.theme, "iteration.ghost", way));
			canvas_tint(square_face(grid, pane, at), "iteration.ghost");
		}
	}
	world_free(&world);
}

static void draw_body(const LevelBoard *board, const Grid *grid, Canvas pane, int self)
{
	const Body *body = &board->world->bodies[self];
	char name[SELF_NAME_SIZE];
	if (body->square != NOWHERE)
		square_put(grid, pane, level_point(board->level, body->square),
			   level_board_self_role(self),
			   body->dead || self == board->current
				   ? theme_glyph(pane.theme, "iteration.you", body->dead)
				   : level_state_self_name(self, name));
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
	square_draw(
		grid, pane,
		&(SquareBoard){face_at, board, "iteration.wall", board->walls, "iteration.window"});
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
	level_board_draw(&(LevelBoard){.level = state->level,
				       .world = &world,
				       .current = state->inside ? NOWHERE : state->current,
				       .lit = NOWHERE},
			 &grid, canvas);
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
