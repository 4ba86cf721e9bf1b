#include "run/view/draw.h"

#include "base/utf8.h"
#include "run/rules/doors.h"
#include "run/rules/sight.h"
#include "run/rules/walk.h"
#include "run/rules/wanderers.h"
#include "run/rules/words.h"
#include "run/view/cards.h"
#include "ui/widgets.h"

enum {
	SIDE_WIDTH = 21,
	WIDE_SIDE_WIDTH = 34,
	LEAST_WITH_SIDE = 70,
	LOG_ROWS = 3,
	MOST_LOG_ROWS = 8
};

static const char *hp_role(const RunState *state)
{
	return 3 * state->hp > state->most_hp ? "ui.good" : "ui.bad";
}

static const char *oil_role(const RunState *state)
{
	return state->oil <= LOW_OIL ? "ui.bad" : state->shuttered ? "ui.faint" : "run.oil";
}

static void draw_gauge(Canvas side, int y, const char *label, const char *role, int value, int full)
{
	canvas_text(side, 0, y, "ui.faint", label);
	widget_bar(canvas_pane(side, 4, y, side.width - 8, 1), role, value, full);
	canvas_printf(side, side.width - 3, y, role, "%3d", value);
}

static int draw_seals(const RunState *state, Canvas canvas, int x, int y)
{
	for (int i = 0; i < run_floor(state)->seals; i++)
		x = canvas_glyph(canvas, x, y, "run.seal", i < state->seals);
	return x;
}

static void draw_count(Canvas side, int x, int y, const char *label, int count)
{
	x = canvas_text(side, x, y, "ui.faint", label);
	canvas_printf(side, x + 1, y, "ui.text", "%d", count);
}

/* A door takes two rows where there is room: what it is, and what it is worth. */
static int draw_site(const RunState *state, const Site *site, Canvas row)
{
	canvas_glyph(row, 0, 0, run_board_site_role(site), 0);
	if (!site->encounter) {
		text_fit(row, 2, 0, "ui.text", site->name);
		if (site->kind == SITE_STAIRS)
			text_right(row, 0, run_toll(state) ? "ui.faint" : "ui.good",
				   run_toll(state) ? "sealed" : "open");
		return 1;
	}
	char stake[SENTENCE_SIZE];
	snprintf(stake, sizeof stake, "-%d", doors_stake(state, site));
	int end = text_right(row, 0, "ui.bad", stake);
	canvas_printf(canvas_pane(row, 0, 0, end - 1, 1), 2, 0, "ui.text", "%s %s",
		      words_of_grade(site->grade), site->encounter->noun);
	text_fit(row, canvas_text(row, 2, 1, "ui.faint", "for "), 1, "ui.faint",
		 words_of_reward(state, site));
	return row.height;
}

static int draw_wanderers(const RunState *state, Canvas side, int y)
{
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS;
	     one++) {
		if (!one->hp || !run_is_lit(state, one->at))
			continue;
		canvas_glyph(side, 0, y, run_board_breed_role(side.theme, one->breed), 0);
		canvas_printf(side, 2, y, "ui.text", "%s %d", one->breed->name, one->hp);
		text_right(side, y++, one->hunting ? "ui.bad" : "ui.faint", wanderer_mood(one));
	}
	return y;
}

static void draw_side(const RunState *state, RunView *view, Canvas side)
{
	const Floor *floor = run_floor(state);
	text_fit(side, 0, 0, "ui.strong", state->character->name);
	draw_gauge(side, 1, "hp", hp_role(state), state->hp, state->most_hp);
	draw_gauge(side, 2, state->shuttered ? "dim" : "oil", oil_role(state), state->oil,
		   LAMP_OIL);
	draw_count(side, 0, 3, "undos", state->undos);
	draw_count(side, 11, 3, "hints", state->hints);
	draw_count(side, 0, 4, "coins", state->coins);
	draw_seals(state, side, canvas_text(side, 11, 4, "ui.faint", "seals "), 4);

	int y = draw_wanderers(state, side, 6);
	y += y > 6;
	int rows = 0;
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		rows += site_is_find(site) || !run_is_on_offer(state, site) ? 0
									    : 1 + !!site->encounter;
	int height = y + rows <= side.height ? 2 : 1;
	for (int i = 0; i < floor->site_count; i++) {
		if (site_is_find(&floor->sites[i]) || !run_is_on_offer(state, &floor->sites[i]))
			continue;
		int used = draw_site(state, &floor->sites[i],
				     canvas_pane(side, 0, y, side.width, height));
		view->targets[view->target_count++] =
			(Target){canvas_rect(canvas_pane(side, 0, y, side.width, used)), i};
		y += used;
	}
	y += rows > 0;
	for (int i = 1; i < state->pack_count && y + state->pack_count - i <= side.height; i++) {
		canvas_glyph(side, 0, y, "run.relic", 0);
		text_fit(side, 2, y++, "ui.faint", state->pack[i]->name);
	}
}

/* In place of the sidebar. */
static void draw_status(const RunState *state, Canvas row)
{
	int x = canvas_printf(row, 1, 0, hp_role(state), "hp %d/%d ", state->hp, state->most_hp);
	x = canvas_printf(row, x, 0, oil_role(state), "%s %d ", state->shuttered ? "dim" : "oil",
			  state->oil);
	x = canvas_printf(row, x, 0, "ui.text", "$%d undo %d hint %d ", state->coins, state->undos,
			  state->hints);
	draw_seals(state, row, x, 0);
}

/* The newest at the bottom. What came before the last two moves is faint. */
static void draw_log(const RunState *state, Canvas pane)
{
	int first = state->news_count;
	int rows = 0;
	while (first > 0 &&
	       (!rows || rows + text_rows(state->news[first - 1].text, pane.width) <= pane.height))
		rows += text_rows(state->news[--first].text, pane.width);
	for (int i = first, y = 0; i < state->news_count; i++)
		y += text_wrap(canvas_pane(pane, 0, y, pane.width, pane.height - y),
			       state->news[i].move < state->moves - 1
				       ? "ui.faint"
				       : run_news_role(&state->news[i]),
			       state->news[i].text);
}

static void draw_looked_at(const RunState *state, Point at, Canvas pane)
{
	char text[SENTENCE_SIZE];
	const Site *site = run_site_at(state, at);
	int index = run_wanderer_at(state, at);
	const Wanderer *one = index < 0 ? NULL : &state->wanderers[index];
	char ground = floor_ground(run_floor(state), at);
	if (one && run_is_known(state, at) && (one->asleep || run_is_lit(state, at)))
		snprintf(text, sizeof text, "A %s, %s, with %d hp. %s", one->breed->name,
			 wanderer_mood(one), one->hp, one->breed->about);
	else if (site)
		words_of_site(state, site, text);
	else
		snprintf(text, sizeof text, "%s",
			 point_equal(at, state->at) ? "You."
			 : !run_is_known(state, at) ? "You haven't seen what is there."
			 : ground == GROUND_CURTAIN ? "A curtain. Light doesn't pass it."
			 : ground == GROUND_FLOOR   ? "The floor."
						    : "A wall.");
	text_wrap(pane, "ui.advice", text);
}

static void draw_route(const RunState *state, const Grid *grid, Canvas pane)
{
	Point at = state->at;
	for (int way; (way = walk_way_to(state, at, grid->cursor)) >= 0;) {
		at = step_from(at, way);
		square_mark(grid, pane, at, "run.route");
	}
	square_mark(grid, pane, grid->cursor, "ui.cursor");
}

static const char *hints_for(const RunState *state, const RunView *view)
{
	if (run_is_over(state))
		return "{accept} go down again  {log} the story  {scores} scores  {quit} quit";
	if (state->phase == RUN_CHOOSING)
		return state->site ? "{up}{down} choose  {accept} take  {back} leave  {pack} pack"
				   : "{up}{down} choose  {accept} begin  {daily} daily run  "
				     "{scores} scores";
	if (state->phase == RUN_INSIDE)
		return "{accept} go back in  {abandon} walk away  {pack} pack";
	if (view->looking)
		return "{accept} go there  {next} next  {move} look about  {back} stop";
	if (run_site_at(state, state->at))
		return "{accept} go in  {next} go elsewhere  {explore} explore  {pack} pack  "
		       "{back} hide";
	return "{explore} explore  {next} go to  {descend} stairs  {shutter} shutter  {flare} "
	       "flare  "
	       "{pack} pack  {look} look";
}

static Canvas draw_header(const RunState *state, Canvas canvas)
{
	char status[SENTENCE_SIZE];
	if (canvas.width < LEAST_WITH_SIDE)
		snprintf(status, sizeof status, "floor %d/%d", state->depth,
			 state->descent->floor_count);
	else
		snprintf(status, sizeof status, "floor %d of %d, %d points", state->depth,
			 state->descent->floor_count, run_score(state));
	return widget_header(canvas, run_floor(state)->name, status);
}

void run_draw(Play *play, void *data, Canvas canvas)
{
	RunView *view = data;
	const RunState *state = play_state(play);
	play->screen.hints = hints_for(state, view);
	view->target_count = 0;
	if (!state->character) {
		run_cards_draw_opening(play, view, canvas);
		return;
	}
	if (state->phase == RUN_INSIDE && play_is_waiting(play)) {
		run_picture(state, play_seat(play), canvas);
		return;
	}

	Canvas body = draw_header(state, canvas);
	Point room = {body.width - SIDE_WIDTH - 1, body.height - LOG_ROWS};
	view->grid.farthest = SQUARE_NORMAL;
	Point extent = grid_extent(&view->grid, grid_nearest_that_fits(&view->grid, room));
	bool sided = body.width >= LEAST_WITH_SIDE;
	int side = sided ? clamp(body.width - extent.x - 3, SIDE_WIDTH, WIDE_SIDE_WIDTH) : 0;
	int log = clamp(body.height - extent.y, LOG_ROWS - !sided, MOST_LOG_ROWS);
	body = canvas_centered(body, extent.x + side + 4, extent.y + log + !sided);

	Canvas map =
		canvas_pane(body, 0, !sided, body.width - side - sided, body.height - log - !sided);
	Canvas words = canvas_pane(body, 1, body.height - log, body.width - 2, log);
	if (sided)
		draw_side(state, view, canvas_pane(body, map.width + 1, 0, side - 1, map.height));
	else
		draw_status(state, body);
	if (!view->looking)
		view->grid.cursor = state->at;
	view->grid.has_caret = true;
	run_board_draw(state, &view->grid, map);
	if (view->looking) {
		draw_route(state, &view->grid, map);
		draw_looked_at(state, view->grid.cursor, words);
	} else {
		draw_log(state, words);
		run_cards_draw(play, view,
			       sided ? map : canvas_pane(body, 0, 1, body.width, body.height - 1));
	}
}

static const View *view_of(const RunState *state)
{
	return state->phase == RUN_INSIDE ? game_find(state->site->encounter->game)->view : NULL;
}

Point run_measure(const void *data, Point room)
{
	const RunState *state = data;
	const View *inner = view_of(state);
	Point size = inner ? inner->measure(state->inner.state, (Point){room.x, room.y - 1})
			   : (Point){2 * FLOOR_WIDTH, FLOOR_HEIGHT};
	return (Point){MAX(size.x, UI_MIN_WIDTH), size.y + 1};
}

void run_picture(const void *data, int seat, Canvas canvas)
{
	const RunState *state = data;
	const View *inner = view_of(state);
	Canvas pane = canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1);
	Grid grid = run_board_grid();
	(void)seat;
	grid.cursor = state->at;
	if (state->character)
		draw_status(state, canvas);
	if (inner)
		inner->picture(state->inner.state, state->inner.seat, pane);
	else
		run_board_draw(state, &grid, pane);
}
