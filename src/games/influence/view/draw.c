#include "games/influence/view/draw.h"

#include <ctype.h>

#include "base/str.h"
#include "games/influence/view/scoreboard.h"
#include "ui/widgets.h"

enum {
	WIDE = 72,
	LEAST_PANEL = 21,
	MOST_PANEL = 40,
	COMPASS_WIDTH = 8,
	COMPASS_ROWS = 4,
	LEAST_PLOT_ROWS = 14
};

static void describe_turn(const Play *play, char text[SENTENCE_SIZE])
{
	const HexMapState *state = play_state(play);
	const Battle *battle = &state->battle;
	int size = snprintf(text, SENTENCE_SIZE, "round %d", battle->round);
	if (battle->lineup->rounds)
		size += sprintf(text + size, "/%d", battle->lineup->rounds);
	if (hexmap_view_sight(play).over)
		return;
	size += sprintf(text + size, " · %c ", team_letter(battle->team));
	if (battle->phase == PHASE_GROW && battle->team == play_seat(play))
		sprintf(text + size, "grows: %d left", battle->to_grow);
	else
		sprintf(text + size, "%s", battle->phase == PHASE_GROW ? "grows" : "attacks");
}

static void draw_forecast(Hex from, Hex to, Canvas row)
{
	Forecast forecast = battle_forecast(from, to);
	int x = canvas_printf(row, 0, 0, "ui.text", "%d%s%d ", from.value,
			      row.theme->ascii ? " on " : "→", to.value);
	if (forecast.chance == CERTAIN)
		canvas_printf(row, x, 0, "ui.text", "lands as %d", forecast.target);
	else if (forecast.chance)
		canvas_printf(row, x, 0, "ui.text", "%d%% to take", forecast.chance);
	else
		canvas_printf(row, x, 0, "ui.text", "wears to %d", forecast.target);
}

/* Each attack that a cell has: "=4" is sure and leaves 4 there, and "-3" only wears it down. */
static void draw_odds(const Play *play, int cell, Canvas row)
{
	static const char *const keys[] = {"{up-right}",  "{due-right}", "{down-right}",
					   "{down-left}", "{due-left}",  "{up-left}"};
	const Battle *battle = &((const HexMapState *)play_state(play))->battle;
	const Hex *from = &battle->map.hexes[cell];
	int x = 0;
	for (unsigned rest = battle_targets(battle, cell); rest; rest &= rest - 1) {
		HexLink link = link_first(rest);
		Forecast forecast = battle_forecast(*from, from[battle->map.step[link]]);
		/* ASCII has no slanting arrows, so there the key names the way. */
		char *key = ui_expand(&play->screen, row.theme->ascii ? keys[link] : "");
		x = canvas_text(row, x, 0, "influence.arrow", key);
		free(key);
		x = canvas_glyph(row, x, 0, "influence.arrow", (int)link);
		if (forecast.chance == CERTAIN)
			x = canvas_printf(row, x, 0, "ui.text", "=%d ", forecast.target);
		else if (forecast.chance)
			x = canvas_printf(row, x, 0, "ui.text", "%d%% ", forecast.chance);
		else
			x = canvas_printf(row, x, 0, "ui.text", "-%d ", from->value);
	}
}

static void draw_verdict(const Play *play, Canvas row)
{
	const HexMapState *state = play_state(play);
	Status status = play_outcome(play).status;
	bool alone = lineup_persons(state->battle.lineup) == 1 && status != STATUS_DRAWN;
	char text[SENTENCE_SIZE];
	hexmap_state_verdict(state, text);
	if (!alone)
		*text = (char)toupper(*text);
	canvas_printf(row, 0, 0,
		      status == STATUS_WON    ? "ui.good"
		      : status == STATUS_LOST ? "ui.bad"
					      : "ui.strong",
		      "%s%s.",
		      !alone                 ? ""
		      : status == STATUS_WON ? "Victory: "
					     : "Defeat: ",
		      text);
}

/* The row under the board: what the cursor's cell can do. Returns the keys that are of use. */
static const char *draw_status(const Play *play, const HexMapView *view, Canvas row)
{
	const HexMapState *state = play_state(play);
	const Battle *battle = &state->battle;
	const Hex *hexes = battle->map.hexes;
	int cell = hexmap_index(&battle->map, view->grid.cursor);
	int striker = hexmap_view_striker(view, battle);
	if (hexmap_view_sight(play).over && !play_journal(play)->done) {
		text_fit(row, 0, 0, "ui.warn", "Nothing to play: no teams can meet.");
		return "{back} back";
	}
	if (hexmap_view_sight(play).over) {
		draw_verdict(play, row);
		return "{accept} go on  {plot} board/plot  {restart} play again  {undo} undo  "
		       "{quit} leave";
	}
	if (play_is_waiting(play))
		return "{accept} skip  {speed} speed  {plot} plot  {quit} leave";
	if (view->curtained || view->plotting)
		return "{accept} show the board  {quit} leave";
	if (battle->phase == PHASE_GROW) {
		canvas_printf(row, 0, 0, "ui.text", "%d point%s to place", battle->to_grow,
			      str_plural(battle->to_grow));
		return "{accept} add 1  {fill} fill  {spread} spread  {next} next  {end} lowest "
		       "first  {undo} undo  {hint} hint";
	}
	if (row.width >= WIDE - 2)
		text_right(row, 0, "ui.faint", "=4 lands as 4, -3 wears down");
	if (striker != NO_HEX)
		draw_forecast(hexes[striker], hexes[cell], row);
	else if (cell != NO_HEX && battle_targets(battle, cell))
		draw_odds(play, cell, row);
	else if (hexmap_view_next_cell(battle, cell, 1) == NO_HEX) {
		canvas_text(row, 0, 0, "ui.text", "No attack is left.");
		return "{accept} grow  {spread} spread and end the turn  {undo} undo  {set-up} "
		       "set-up";
	}
	return "{accept} aim/strike  {next} next  {end} grow  {undo} undo  {hint} hint  {set-up} "
	       "set-up  {zoom-out}{zoom-in} zoom";
}

/* A striker is marked only where there is a choice, since each mark costs bytes at every step. */
static bool has_other_striker(const Battle *battle, Point target, int striker)
{
	for (HexLink link = 0; link < LINKS; link++) {
		int cell = hexmap_index(&battle->map, hexmap_beside(target, link));
		if (cell != striker && !battle_refuse_attack(battle, cell, link_opposite(link)))
			return true;
	}
	return false;
}

static void draw_board(const Play *play, HexMapView *view, Canvas pane)
{
	const HexMapState *state = play_state(play);
	const Battle *battle = &state->battle;
	bool waiting = play_is_waiting(play);
	HexMapBoard board = {.map = &battle->map, .sight = hexmap_view_sight(play)};
	hexmap_board_draw(&board, &view->grid, pane);

	int source = hexmap_view_striker(view, battle);
	if (waiting || !has_other_striker(battle, view->grid.cursor, source))
		source = NO_HEX;
	if (waiting && view->following && hexmap_state_last(state).order.kind == ORDER_ATTACK)
		source = hexmap_state_last(state).order.cell;
	if (source != NO_HEX && sight_shows(hexmap_view_sight(play), source))
		hex_mark(&view->grid, pane, hexmap_point(&battle->map, source), "influence.source");
	if (!waiting || view->following)
		hex_mark(&view->grid, pane, view->grid.cursor, "influence.cursor");
}

static void draw_compass(const Play *play, Canvas canvas)
{
	static const char *const rows[] = {" {up-left} {up-right}", "{due-left}   {due-right}",
					   " {down-left} {down-right}"};
	static const char *const words[] = {"these keys", "attack, or", "else move"};
	for (int y = 0; y < COUNT(rows); y++) {
		char *text = ui_expand(&play->screen, rows[y]);
		canvas_text(canvas, 1, y, "ui.key", text);
		canvas_text(canvas, COMPASS_WIDTH, y, "ui.faint", words[y]);
		free(text);
	}
}

static void draw_panel(const Play *play, const HexMapView *view, Canvas panel)
{
	int top = scoreboard_bars(hexmap_view_sight(play), panel) + 1;
	int rows = panel.height - top - COMPASS_ROWS;
	if (rows >= 0 && !hexmap_view_sight(play).over)
		draw_compass(play, canvas_pane(panel, 0, panel.height - COMPASS_ROWS, panel.width,
					       COMPASS_ROWS));
	if (rows >= LEAST_PLOT_ROWS && !view->plotting)
		scoreboard_plot(
			hexmap_view_sight(play),
			canvas_pane(panel, 0, top, panel.width, MIN(rows, 2 * LEAST_PLOT_ROWS)));
}

static void draw_curtain(const Play *play, Canvas canvas)
{
	char text[SENTENCE_SIZE];
	snprintf(text, sizeof text, "Pass the keyboard to team %c.", team_letter(play_seat(play)));
	text_center(canvas, canvas.height / 2, hexmap_board_role(play_seat(play)), text);
}

void hexmap_view_draw(Play *play, void *data, Canvas canvas)
{
	HexMapView *view = data;
	char status[SENTENCE_SIZE];
	describe_turn(play, status);
	Canvas body = widget_header(canvas, play_title(play), status);
	play->screen.hints =
		draw_status(play, view, canvas_pane(body, 1, body.height - 1, body.width - 2, 1));
	if (view->curtained) {
		draw_curtain(play, body);
		return;
	}

	bool wide = body.width >= WIDE;
	int panel = wide ? clamp(body.width / 5, LEAST_PANEL, MOST_PANEL) : 0;
	Canvas pane =
		canvas_pane(body, 0, !wide, body.width - panel - wide, body.height - 1 - !wide);
	if (wide)
		draw_panel(play, view, canvas_pane(body, pane.width, 1, panel, body.height - 1));
	else
		scoreboard_line(hexmap_view_sight(play), canvas_pane(body, 0, 0, body.width, 1));
	if (view->plotting)
		scoreboard_plot(hexmap_view_sight(play), canvas_inset(pane, 1, 0));
	else
		draw_board(play, view, pane);
}
