/* A daily's ranking on the screen. It scrolls, and the player's own row stays in sight. */
#include "shell/screens.h"

#include <limits.h>

#include "ui/widgets.h"

enum { MARGIN = 2, RANK_WIDTH = 4, SCORE_WIDTH = 5, MOST_PRINTED = 20 };

bool daily_table_input(DailyTable *table, const Input *input)
{
	/* The player's own row may cover the first or the last, so pages overlap by two. */
	int rows = input_paging(input, table->height - 2) + input_wheel(input) * WHEEL_ROWS;
	if (input->action == ACT_TOP || input->action == ACT_BOTTOM)
		table->first = input->action == ACT_TOP ? 0 : INT_MAX / 2;
	else if (rows)
		table->first += rows;
	else
		return false;
	return true;
}

static void draw_row(const Standing *standing, bool own, int par, Canvas row)
{
	const char *role = own ? "ui.chosen" : "ui.text";
	int x = row.width - SCORE_WIDTH;
	if (own)
		canvas_glyph(row, 0, 0, "ui.pointer", 0);
	canvas_printf(row, 1, 0, "ui.faint", "%*d", RANK_WIDTH - 1, standing->rank);
	if (standing->result.rank_by != RANK_BY_WIN)
		canvas_printf(row, x, 0, role, "%*d", SCORE_WIDTH, standing->result.score);
	if (standing->result.assisted) {
		x = text_right(canvas_pane(row, 0, 0, x, 1), 0, "ui.faint", "assisted");
	} else if (par) {
		x -= MOST_STARS;
		widget_stars(row, x, 0, stars_for(standing->result.score, par), MOST_STARS);
	}
	text_fit(canvas_pane(row, 0, 0, x - 1, 1), RANK_WIDTH + 1, 0, role, standing->player);
}

void daily_table_draw(DailyTable *table, const Standings *standings, const char *player, int par,
		      Canvas canvas)
{
	int own = -1;
	for (int i = 0; i < standings->count; i++)
		own = str_equal(standings->items[i].player, player) ? i : own;
	int shown = MIN(canvas.height, standings->count);
	table->height = canvas.height;
	table->first = clamp(table->first, 0, standings->count - shown);

	/* If the player's row is out of sight, it takes the place of the nearest one in sight. */
	int own_y = own < 0 ? -1 : clamp(own - table->first, 0, shown - 1);
	for (int y = 0; y < shown; y++)
		draw_row(&standings->items[y == own_y ? own : table->first + y], y == own_y, par,
			 canvas_pane(canvas, 0, y, canvas.width - MARGIN, 1));
	widget_scrollbar(canvas, table->first, standings->count);
}

void daily_table_print(const Standings *standings, const char *player, FILE *out)
{
	for (int i = 0; i < standings->count; i++) {
		const Standing *standing = &standings->items[i];
		if (i >= MOST_PRINTED && !str_equal(standing->player, player))
			continue;
		fprintf(out, "%d %s", standing->rank, standing->player);
		if (standing->result.rank_by != RANK_BY_WIN)
			fprintf(out, ": %d", standing->result.score);
		fputs(standing->result.assisted ? ", assisted\n" : "\n", out);
	}
}
