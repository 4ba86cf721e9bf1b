/* What stands beside the board: a row for each circuit, and under them the log. */
#include <limits.h>
#include <string.h>

#include "games/iteration/view/draw.h"

#include "ui/widgets.h"

enum { MOST_DOORS_SHOWN = 3, LEAST_LOG_ROWS = 3 };

static int draw_device(const LevelBoard *board, int device, int x, Canvas row)
{
	return canvas_text(row, x, 0,
			   level_board_circuit_role(board->wiring->wires[device].circuit),
			   level_board_device_glyph(board, row.theme, device));
}

/* " opens ██" or " shuts █", with a glyph for each door. */
static int draw_doors(const LevelBoard *board, int source, bool inverse, int x, Canvas row)
{
	int shown = 0;
	int delay = 0;
	for (int door = 0; door < board->level->first[DEVICE_DOOR + 1]; door++) {
		const Wire *wire = &board->wiring->wires[door];
		if (door == source || wire->source != source || wire->inverse != inverse)
			continue;
		if (!shown)
			x = canvas_text(row, x, 0, "ui.text", inverse ? " shuts " : " opens ");
		if (shown++ < MOST_DOORS_SHOWN)
			x = draw_device(board, door, x, row);
		delay = shown == 1 ? wire->delay : MIN(delay, wire->delay);
	}
	if (shown > MOST_DOORS_SHOWN)
		x = canvas_printf(row, x, 0, "ui.faint", "+%d", shown - MOST_DOORS_SHOWN);
	return delay ? canvas_printf(row, x, 0, "ui.text", " %d late", delay) : x;
}

static void draw_circuit(const LevelBoard *board, int circuit, Canvas row)
{
	const Level *level = board->level;
	int first = board->wiring->firsts[circuit];
	int source = board->wiring->wires[first].source;
	int x = draw_device(board, source == NOWHERE ? first : source, 0, row);
	x = canvas_printf(row, x, 0, level_board_circuit_role(circuit), "%c ",
			  wiring_letter(circuit));
	if (source == NOWHERE) {
		canvas_text(row, x, 0, "ui.text", "keeps time by itself");
		return;
	}
	char symbol = level->map[level->square_of[source]];
	x = canvas_text(row, x, 0, "ui.text",
			level_symbol_name(symbol_is_door(symbol) ? SYMBOL_DOOR : symbol));
	draw_doors(board, source, true, draw_doors(board, source, false, x, row), row);
}

/*
 * An arrow points at the next thing to happen. The list moves half a page at a time, so that its
 * lines mostly stay where the eye left them, and a step has little to send.
 */
static void draw_log(const LevelBoard *board, const LevelLog *log, Canvas canvas)
{
	int past = 0;
	while (past < log->count && log->events[past].time <= board->world->time)
		past++;
	int half = MAX(canvas.height / 2, 1);
	int first = log->count <= canvas.height ? 0 : MAX(past - 2, 0) / half * half;
	for (int i = first; i < MIN(log->count, first + canvas.height); i++) {
		const LevelEvent *event = &log->events[i];
		const char *role = event->kind >= EVENT_INTERRUPTED ? "ui.warn" : "ui.text";
		char *text = level_event_describe(event, board->level, board->wiring);
		if (i == past)
			canvas_text(canvas, 0, i - first, "ui.text",
				    theme_glyph(canvas.theme, "ui.pointer", 0));
		int x = canvas_printf(canvas, 1, i - first, "ui.text", "%2d ", event->time);
		text_fit(canvas, x, i - first, role, text);
		free(text);
	}
}

void panel_draw(const LevelBoard *board, const LevelLog *log, Canvas canvas)
{
	int circuits = board->wiring->count;
	int rows = MIN(circuits, canvas.height - (log->count ? LEAST_LOG_ROWS + 1 : 0));
	for (int i = 0; i < rows; i++)
		draw_circuit(board, i, canvas_pane(canvas, 0, i, canvas.width, 1));
	if (rows < circuits)
		canvas_printf(canvas, 0, rows, "ui.faint", "and %d more", circuits - rows);
	rows += circuits > 0;
	draw_log(board, log, canvas_pane(canvas, 0, rows, canvas.width, canvas.height - rows));
}

/*
 * One of each kind of thing, the most important first, for as many as fit in `room`. An `icon` of 1
 * is a glyph. Returns the columns that they take.
 */
static int draw_things(const LevelBoard *board, int icon, int room, Canvas canvas)
{
	static const char symbols[] = "PTYdlL_=DRr";
	static const char *const names[] = {"you",         "terminal",  "machine",       "door",
					    "lever",       "lever",     "plate",         "alarm",
					    "secure door", "radiation", "weak radiation"};
	const Level *level = board->level;
	int x = 0;
	for (int i = 0; symbols[i] && x + icon + (int)strlen(names[i]) < room; i++) {
		const char *found = strchr(level->map, symbols[i]);
		if (!found || (symbols[i] == SYMBOL_LEVER_ON && strchr(level->map, SYMBOL_LEVER)))
			continue;
		Paint paint =
			i ? level_board_paint(board, canvas.theme, (int)(found - level->map))
			  : level_board_self_paint(board, canvas.theme, MAX(board->current, 0));
		paint.look = symbols[i] == SYMBOL_TERMINAL;
		/* One row shows half of a sprite: the lower, for what lies on the floor. */
		int top = strchr("_=", symbols[i]) ? MIN(2 * canvas.height - icon, 0) : 0;
		int row = (canvas.height - 1) / 2;
		if (!pixels_sprite(canvas, (Rect){x, top, icon, icon}, &paint, false, 0))
			pixels_write(canvas, (Point){x + icon / 2, row}, paint.color, paint.glyph);
		x = canvas_text(canvas, x + icon + 1, canvas.height / 2, "ui.faint", names[i]) + 2;
	}
	return x - 2;
}

void panel_draw_key(const LevelBoard *board, bool sprites, Canvas canvas)
{
	enum { LEAST_SPRITE = 4 };
	Canvas nowhere = canvas_pane(canvas, 0, 0, 0, 0);
	int icon = sprites ? MAX(2 * canvas.height, LEAST_SPRITE) : 1;
	while (icon > LEAST_SPRITE && draw_things(board, icon, INT_MAX, nowhere) > canvas.width)
		icon -= 2;
	draw_things(board, icon, canvas.width,
		    canvas_centered(canvas, draw_things(board, icon, canvas.width, nowhere),
				    MIN((icon + 1) / 2, canvas.height)));
}
