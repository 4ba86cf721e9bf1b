/* Who is at a table and what they say, drawn beside the game or, with less room, under it. */
#include <limits.h>
#include <time.h>

#include "base/utf8.h"
#include "host/view/parts.h"

enum {
	WIDE = 110,
	WIDE_FOR_A_RACE = 80,
	LEAST_WIDTH = 24,
	MOST_WIDTH = 40,
	TALL = 20,
	TALKING_ROWS = 6,
	MOST_ADVICE_ROWS = 2,
	HURRY_SECONDS = 15
};

bool table_panel_is_counting(const Sitting *sitting)
{
	return sitting->referee.row.clock &&
	       row_awaits(&sitting->referee.row, sitting->visit->name);
}

/* Against the right edge. Returns the room before it. */
static Canvas draw_standing(const Sitting *sitting, Canvas line)
{
	const TableRow *row = &sitting->referee.row;
	char text[SENTENCE_SIZE];
	char clock[TAG_SIZE] = "";
	words_for_table(row, sitting->visit->name, text);
	int left = (int)MAX(row_seat_deadline(row, sitting->seat) - time(NULL), 0);
	if (table_panel_is_counting(sitting) && left < HOUR)
		snprintf(clock, sizeof clock, "%d:%02d", left / MINUTE, left % MINUTE);
	else if (table_panel_is_counting(sitting))
		clock_span(left, clock);
	const char *role = *clock && left <= HURRY_SECONDS         ? "ui.bad"
			   : row_awaits(row, sitting->visit->name) ? "ui.good"
			   : row->stage == STAGE_OVER              ? "ui.strong"
								   : "ui.status";
	char *whole = mem_format("%s%s%s", text, *clock ? " " : "", clock);
	int x = MAX(line.width - utf8_width(whole), 0);
	text_fit(line, x, 0, role, whole);
	free(whole);
	return canvas_pane(line, 0, 0, x - 1, 1);
}

/* Returns the x after it. */
static int draw_seat(const Sitting *sitting, int seat, Canvas line, int x)
{
	const TableRow *row = &sitting->referee.row;
	char word[TAG_SIZE];
	sitting_describe_seat(sitting, seat, word);
	if (seat == (row->race ? sitting->shown : row->turn))
		canvas_glyph(line, x, 0, "ui.pointer", 0);
	x++;
	if (!row->race && !row->relay)
		x = canvas_printf(line, x, 0, "ui.accent", "%c ", 'A' + seat - 1);
	const char *role = seat == sitting->seat      ? "ui.chosen"
			   : *row->seats[seat].player ? "ui.text"
						      : "ui.faint";
	x = text_fit(line, x, 0, role, words_for_seat(&row->seats[seat]));
	return *word ? text_fit(line, x + 1, 0, "ui.faint", word) : x;
}

/* A new string that says how others can come, while the table waits for them; or NULL. */
static char *invitation(const Sitting *sitting)
{
	const TableRow *row = &sitting->referee.row;
	const App *app = sitting->visit->app;
	if (row->stage != STAGE_OPEN || !sitting->seat || sitting->chat.count)
		return NULL;
	if (app->home.kiosk)
		return mem_format("Others can join %s from the lobby.", row->name);
	char *text = words_for_friend(&app->home, "join", row->name);
	mem_replace(&text, mem_format("A friend joins with: %s", text));
	return text;
}

/* The newest at the bottom. */
static void draw_chat(const Sitting *sitting, Canvas canvas)
{
	char *advice = invitation(sitting);
	if (advice)
		text_wrap(canvas, "ui.advice", advice);
	free(advice);
	int y = canvas.height;
	for (int i = sitting->chat.count - 1; i >= 0 && y > 0; i--) {
		const Message *message = &sitting->chat.items[i];
		char *line = mem_format("%s: %s", message->sender, message->text);
		int rows = MIN(text_rows(line, canvas.width), canvas.height);
		y -= rows;
		text_wrap(canvas_pane(canvas, 0, y, canvas.width, rows), "ui.text", line);
		canvas_printf(canvas, 0, y, "ui.advice", "%s:", message->sender);
		free(line);
	}
}

static void draw_beside(const Sitting *sitting, Canvas canvas)
{
	const TableRow *row = &sitting->referee.row;
	Canvas inside = widget_box(canvas, "ui.line", row->name);
	int y = 0;
	draw_standing(sitting, canvas_pane(inside, 0, y++, inside.width, 1));
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		if (seat->exists)
			draw_seat(sitting, i, canvas_pane(inside, 0, y++, inside.width, 1), 0);
		int rows = MIN(text_rows(seat->result.progress, inside.width - 2), 2);
		text_wrap(canvas_pane(inside, 2, y, inside.width - 2, rows), "ui.faint",
			  seat->result.progress);
		y += *seat->result.progress ? rows : 0;
	}
	char clock[TAG_SIZE];
	if (row->clock)
		canvas_printf(inside, 1, y++, "ui.faint", row->race ? "a limit of %s" : "%s a turn",
			      clock_span(row->clock, clock));
	if (!row->rated)
		canvas_text(inside, 1, y++, "ui.faint", row->relay ? "a relay" : "not rated");
	if (sitting->watchers)
		canvas_printf(inside, 1, y++, "ui.faint", "%d watching", sitting->watchers);
	widget_rule(inside, y++);
	draw_chat(sitting, canvas_pane(inside, 0, y, inside.width, inside.height - y));
}

static void draw_under(const Sitting *sitting, Canvas canvas)
{
	const TableRow *row = &sitting->referee.row;
	Canvas line = draw_standing(sitting, canvas_pane(canvas, 0, 0, canvas.width - 1, 1));
	int x = 0;
	for (int i = 1; i <= MOST_SEATS && x < line.width; i++) {
		const Seat *seat = &row->seats[i];
		if (!seat->exists || (row->race && i == sitting->seat && !seat->finished))
			continue;
		x = draw_seat(sitting, i, line, x) + 1;
		if (*seat->result.progress && !seat->finished)
			x = text_fit(line, x, 0, "ui.faint", seat->result.progress) + 1;
	}
	char *watchers = mem_format("%d watching", sitting->watchers);
	if (sitting->watchers && x + 1 + utf8_width(watchers) < line.width)
		canvas_text(line, x + 1, 0, "ui.faint", watchers);
	free(watchers);
	draw_chat(sitting, canvas_pane(canvas, 1, 1, canvas.width - 2, canvas.height - 1));
}

static bool is_beside(const Sitting *sitting, Canvas canvas)
{
	return canvas.width >= (sitting->referee.row.race ? WIDE_FOR_A_RACE : WIDE);
}

int table_panel_chat_room(const Sitting *sitting, Canvas canvas)
{
	return is_beside(sitting, canvas) ? INT_MAX : canvas.height >= TALL ? canvas.width - 2 : 0;
}

Canvas table_panel_draw(const Sitting *sitting, bool talking, Canvas canvas)
{
	if (is_beside(sitting, canvas)) {
		int width = clamp(canvas.width / 4, LEAST_WIDTH, MOST_WIDTH);
		draw_beside(sitting,
			    canvas_pane(canvas, canvas.width - width, 0, width, canvas.height));
		return canvas_pane(canvas, 0, 0, canvas.width - width, canvas.height);
	}
	char *advice = invitation(sitting);
	int rows = 1 + (advice ? MIN(text_rows(advice, canvas.width - 2), MOST_ADVICE_ROWS) : 0);
	free(advice);
	if (sitting->chat.count)
		rows += talking ? TALKING_ROWS : canvas.height >= TALL;
	draw_under(sitting, canvas_pane(canvas, 0, canvas.height - rows, canvas.width, rows));
	return canvas_pane(canvas, 0, 0, canvas.width, canvas.height - rows);
}

void table_panel_draw_over_message(const Sitting *sitting, Canvas canvas)
{
	const char *message = sitting->visit->app->ui.message;
	int rows = message ? text_rows(message, canvas.width - 2) : 0;
	if (rows < 2 || is_beside(sitting, canvas))
		return;
	Canvas line = canvas_pane(canvas, 0, canvas.height - rows, canvas.width, 1);
	canvas_clear(line, "ui.screen");
	draw_under(sitting, line);
}
