/* The panel beside the board: the scores, the minimap, the log and the six attack keys. */
#include "games/influence/view/view.h"

#include "base/str.h"
#include "ui/board/minimap.h"
#include "ui/widgets.h"

enum { COMPASS_ROWS = 3, COMPASS_WIDTH = 21, LEAST_LOG_ROWS = 3, MOST_LOG_ROWS = 14 };
enum { LEAST_MINIMAP_ROWS = 5, LEAST_PLOT_ROWS = 14 };

/* The key for a link, and a word for the attack that it would make, if any. */
static void draw_way(const Play *play, int cell, HexLink link, Canvas canvas)
{
	static const char *const keys[] = {"{up-right}",  "{due-right}", "{down-right}",
					   "{down-left}", "{due-left}",  "{up-left}"};
	const Battle *battle = battle_of(play);
	char word[sizeof "-2147483648%"] = "";
	if (!play_is_waiting(play) && !battle_refuse_attack(battle, cell, link)) {
		int chance = battle_chance(battle, cell, link);
		const char *certain = chance ? "take" : "wear";
		snprintf(word, sizeof word, chance % CERTAIN ? "%d%%" : certain, chance);
	}
	char *key = ui_expand(&play->screen, keys[link]);
	if (link < DOWN_LEFT) {
		canvas_text(canvas, canvas_text(canvas, 0, 0, "ui.key", key) + 1, 0, "ui.text",
			    word);
	} else {
		canvas.width = text_right(canvas, 0, "ui.key", key) - 1;
		text_right(canvas, 0, "ui.text", word);
	}
	free(key);
}

/* The six keys, laid out as they are on the keyboard, round the cell under the cursor. */
static void draw_compass(const Play *play, const HexMapView *view, Canvas canvas)
{
	enum { ARM = 7, MIDDLE = COMPASS_WIDTH / 2 - 1 };
	static const Point places[LINKS] = {{MIDDLE + 2, 0},           {MIDDLE + 4, 1},
					    {MIDDLE + 2, 2},           {MIDDLE - 1 - ARM, 2},
					    {MIDDLE - 3 - ARM + 1, 1}, {MIDDLE - 1 - ARM, 0}};
	const Battle *battle = battle_of(play);
	int cell = aim_cell(view, battle);
	for (HexLink link = 0; link < LINKS; link++)
		draw_way(play, cell, link,
			 canvas_pane(canvas, places[link].x, places[link].y, ARM, 1));
	if (play_is_waiting(play) || !aim_can_attack(battle, cell)) {
		canvas_text(canvas, MIDDLE - 1, 1, "ui.faint", "move");
		return;
	}
	Hex hex = battle->map.hexes[cell];
	int frame = hex.max == LARGE_MAX ? 2 : 0;
	canvas_printf(canvas, MIDDLE - 1, 1, "ui.text", "%s%d%s",
		      theme_glyph(canvas.theme, "hex.bracket", frame), hex.value,
		      theme_glyph(canvas.theme, "hex.bracket", frame + 1));
}

static void draw_log_title(Sight sight, const HexMapView *view, Canvas canvas)
{
	const HexMapState *state = sight.state;
	int lost = 0;
	for (int i = watch_news(state, sight.seat); sight.seat && i < state->event_count; i++)
		lost += state->events[i].taken && state->events[i].to.team == sight.seat;
	if (view->reviewed)
		canvas_printf(canvas, 0, 0, "ui.title", "Round %d",
			      state->events[view->reviewed - 1].round);
	else if (lost && !sight.over)
		canvas_printf(canvas, 0, 0, "ui.warn", "You lost %d cell%s", lost,
			      str_plural(lost));
	else
		canvas_text(canvas, 0, 0, "ui.faint", "Latest attacks");
}

/* The latest line, or the one under review, is at the bottom. */
static void draw_log(Sight sight, const HexMapView *view, Canvas canvas)
{
	enum { LOOK_BACK = 2000 };
	const HexMapState *state = sight.state;
	int end = view->reviewed ? view->reviewed : state->event_count;
	int first = end;
	int rows = 0;
	while (first > MAX(end - LOOK_BACK, 0) && rows < canvas.height - 1)
		rows += watch_is_logged(sight, &state->events[--first]);
	if (rows)
		draw_log_title(sight, view, canvas);
	for (int i = first, y = 1; i < end; i++) {
		const Event *event = &state->events[i];
		char text[SENTENCE_SIZE];
		if (!watch_is_logged(sight, event))
			continue;
		words_for_event(state, event, sight.seat, sight_witness(sight), WORDS_SHORT, text);
		text_fit(canvas, 0, y, hexmap_board_role(event->team), text);
		if (i + 1 == view->reviewed)
			canvas_tint(canvas_pane(canvas, 0, y, canvas.width, 1), "ui.selection");
		y++;
	}
}

/* Cuts that many rows, and a blank one, off the top. */
static Canvas below(Canvas canvas, int rows)
{
	return canvas_pane(canvas, 0, rows + 1, canvas.width, canvas.height - rows - 1);
}

void hexmap_panel_draw(const Play *play, const HexMapView *view, const HexMapBoard *board,
		       Canvas panel)
{
	Sight sight = sight_of(play);
	int teams = board->map->teams;
	bool mapped = !view->plotting && !view->overview && minimap_is_needed(&view->grid);
	int least = 1 + teams + 1 + (mapped ? LEAST_MINIMAP_ROWS : 0);
	if (!sight.over && sight.seat != NO_SEAT && panel.height > least + COMPASS_ROWS) {
		draw_compass(play, view,
			     canvas_pane(panel, 0, panel.height - COMPASS_ROWS, panel.width,
					 COMPASS_ROWS));
		panel = canvas_pane(panel, 0, 0, panel.width, panel.height - COMPASS_ROWS - 1);
	}
	int wanted = 1 + (mapped ? LEAST_MINIMAP_ROWS + 1 : 0) + LEAST_LOG_ROWS;
	panel = below(panel, scoreboard_bars(board->sight,
					     canvas_pane(panel, 0, 0, panel.width,
							 MAX(panel.height - wanted, 1 + teams))));

	if (mapped && panel.height > 0) {
		int rows = MAX(panel.height - LEAST_LOG_ROWS - 1,
			       MIN(panel.height, LEAST_MINIMAP_ROWS));
		panel = below(panel,
			      hexmap_board_minimap(board, &view->grid,
						   canvas_pane(panel, 0, 0, panel.width, rows)));
	}
	int spare = panel.height - MOST_LOG_ROWS - 1;
	if (spare >= LEAST_PLOT_ROWS && !view->plotting) {
		int rows = MIN(spare, 2 * LEAST_PLOT_ROWS);
		scoreboard_plot(sight, canvas_pane(panel, 0, 0, panel.width, rows));
		panel = below(panel, rows);
	}
	if (panel.height > 1)
		draw_log(sight, view, panel);
}
