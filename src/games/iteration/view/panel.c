/* What stands beside the board: a row for each circuit, and under them the log. */
#include "games/iteration/view/draw.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/widgets.h"

enum { MOST_DOORS_SHOWN = 3, LEAST_LOG_ROWS = 3 };

static int draw_device(const LevelBoard *board, int device, int x, Canvas row)
{
	const char *role = level_board_symbol_role(level_device_symbol(board->level, device));
	return canvas_text(row, x, 0, level_board_circuit_role(board->wiring.wires[device].circuit),
			   theme_glyph(row.theme, role, 0));
}

/* " opens ██" or " shuts █", with a glyph for each door. */
static int draw_doors(const LevelBoard *board, int source, bool inverse, int x, Canvas row)
{
	int shown = 0;
	int delay = 0;
	for (int door = 0; door < board->level->first[DEVICE_DOOR + 1]; door++) {
		const Wire *wire = &board->wiring.wires[door];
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
	int first = board->wiring.firsts[circuit];
	int source = board->wiring.wires[first].source;
	int x = draw_device(board, source == NOWHERE ? first : source, 0, row);
	x = canvas_printf(row, x, 0, level_board_circuit_role(circuit), "%c ",
			  wiring_letter(circuit));
	if (source == NOWHERE) {
		canvas_text(row, x, 0, "ui.text", "keeps time by itself");
		return;
	}
	char symbol = level_device_symbol(board->level, source);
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
	while (past < log->count && log->events[past].time <= board->world.time)
		past++;
	int half = MAX(canvas.height / 2, 1);
	int first = log->count <= canvas.height ? 0 : MAX(past - 2, 0) / half * half;
	for (int i = first; i < MIN(log->count, first + canvas.height); i++) {
		const LevelEvent *event = &log->events[i];
		const char *role = event->kind >= EVENT_INTERRUPTED ? "ui.warn" : "ui.text";
		ShortText words = level_event_describe(event, board->level, &board->wiring);
		if (i == past)
			canvas_text(canvas, 0, i - first, "ui.text",
				    theme_glyph(canvas.theme, "ui.pointer", 0));
		int x = canvas_printf(canvas, 1, i - first, "ui.text", "%2d ", event->time);
		text_fit(canvas, x, i - first, role, words.text);
	}
}

void panel_draw(const LevelBoard *board, const LevelLog *log, Canvas canvas)
{
	int circuits = board->wiring.count;
	int rows = MIN(circuits, canvas.height - (log->count ? LEAST_LOG_ROWS + 1 : 0));
	for (int i = 0; i < rows; i++)
		draw_circuit(board, i, canvas_pane(canvas, 0, i, canvas.width, 1));
	if (rows < circuits)
		canvas_printf(canvas, 0, rows, "ui.faint", "and %d more", circuits - rows);
	rows += circuits > 0;
	draw_log(board, log, canvas_pane(canvas, 0, rows, canvas.width, canvas.height - rows));
}

/* One line of the key. */
typedef struct {
	const LevelBoard *board;
	int icon;            /* in pixels a side, or 1 for a glyph */
	const char *symbols; /* those that are yet to be named */
} KeyLine;

static const char *key_label(char symbol)
{
	return symbol == SYMBOL_START     ? "you"
	       : symbol == SYMBOL_MACHINE ? "machine"
	       : symbol == SYMBOL_RADIATION || symbol == SYMBOL_WEAK_RADIATION
		       ? "radiation"
		       : level_symbol_name(symbol);
}

/* How many of the symbols fit in that room, and the columns that they take. */
static int fit_things(const KeyLine *line, int room, int *width)
{
	int count = 0;
	for (*width = -2; line->symbols[count]; count++) {
		int more = line->icon + 3 + (int)strlen(key_label(line->symbols[count]));
		if (*width + more > room)
			break;
		*width += more;
	}
	return count;
}

/* Returns the column after it. */
static int draw_thing(const KeyLine *line, int x, Canvas canvas)
{
	const LevelBoard *board = line->board;
	const char *map = board->level->map;
	char symbol = *line->symbols;
	int icon = line->icon;
	Paint paint =
		symbol == SYMBOL_START
			? level_board_self_paint(board, canvas.theme, MAX(board->current, 0))
			: level_board_paint(board, canvas.theme, (int)(strchr(map, symbol) - map));
	paint.look = symbol == SYMBOL_TERMINAL;
	/* One row shows half of a sprite: the lower, for what lies on the floor. */
	int top = strchr("_=", symbol) ? MIN(2 * canvas.height - icon, 0) : 0;
	if (!pixels_sprite(canvas, (Rect){x, top, icon, icon}, &paint, false, 0))
		pixels_write(canvas, (Point){x + icon / 2, (canvas.height - 1) / 2}, paint.color,
			     paint.glyph);
	return canvas_text(canvas, x + icon + 1, canvas.height / 2, "ui.faint", key_label(symbol));
}

/*
 * The key is one line, with icons as large as fit. Failing that, it takes a row for each line, and
 * if the rows run out too, the last one ends in `more`.
 */
void panel_draw_key(const LevelBoard *board, bool sprites, const char *more, Canvas canvas)
{
	enum { LEAST_SPRITE = 4 };
	const char *map = board->level->map;
	char symbols[sizeof LEVEL_SYMBOLS] = "";
	int count = 0, width;
	for (const char *symbol = "PTYdlL_=DRr"; *symbol; symbol++)
		if (strchr(map, *symbol) &&
		    !(count && str_equal(key_label(*symbol), key_label(symbols[count - 1]))))
			symbols[count++] = *symbol;
	KeyLine line = {board, sprites ? MAX(2 * canvas.height, LEAST_SPRITE) : 1, symbols};
	while (line.icon > LEAST_SPRITE && fit_things(&line, canvas.width, &width) < count)
		line.icon -= 2;
	bool single = fit_things(&line, canvas.width, &width) == count;
	int rows = single ? MIN((line.icon + 1) / 2, canvas.height) : 1;
	for (int y = single ? (canvas.height - rows) / 2 : 0; *line.symbols && y < canvas.height;
	     y += rows) {
		bool cut = y + rows == canvas.height &&
			   line.symbols[fit_things(&line, canvas.width, &width)];
		int extra = cut ? utf8_width(more) + 2 : 0;
		count = fit_things(&line, canvas.width - extra, &width);
		Canvas row = canvas_pane(canvas, (canvas.width - width - extra) / 2, y,
					 width + extra, rows);
		int x = 0;
		for (; count--; line.symbols++)
			x = draw_thing(&line, x, row) + 2;
		canvas_text(row, x, 0, "ui.key", cut ? more : "");
	}
}
