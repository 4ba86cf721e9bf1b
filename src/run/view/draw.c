/* The run's screen: the floor, the sidebar and the log, and the cards that lie over them. */
#include "run/view/parts.h"

#include "base/utf8.h"
#include "run/rules/sight.h"
#include "run/rules/words.h"
#include "run/solver/travel.h"
#include "ui/widgets.h"

enum { SIDE_WIDTH = 21, WIDE_SIDE_WIDTH = 34, LEAST_WITH_SIDE = 70 };
enum { LOG_ROWS = 3, MOST_LOG_ROWS = 8 };
enum { BLOW_MS = 160, DEATH_MS = 800 };

/* The log grows to show its last line whole; or, after a door or the stairs, all the news. */
static int rows_of_news(const RunState *state, int width)
{
	int rows = 0;
	bool big = state->phase == RUN_WALKING && state->events & (EVENT_ARRIVED | EVENT_CAME_OUT);
	for (int i = state->news_count - 1;
	     i >= 0 && (!rows || (big && state->news[i].move == state->moves)); i--)
		rows += text_rows(state->news[i].text, width);
	return rows;
}

/* The newest at the bottom. A line turns faint only when later news repaints the log anyway. */
static void draw_log(const RunState *state, Canvas pane)
{
	int first = state->news_count;
	int rows = 0;
	while (first > 0 &&
	       (!rows || rows + text_rows(state->news[first - 1].text, pane.width) <= pane.height))
		rows += text_rows(state->news[--first].text, pane.width);
	for (int i = first, y = 0; i < state->news_count; i++)
		y += text_wrap(canvas_pane(pane, 0, y, pane.width, pane.height - y),
			       state->news[i].move < state->news[state->news_count - 1].move
				       ? "ui.faint"
				       : run_news_role(&state->news[i]),
			       state->news[i].text);
}

/* False if there is no grave there. */
static bool read_grave(const RunState *state, const RunView *view, Point at,
		       char text[2 * SENTENCE_SIZE])
{
	int index = run_board_grave_at(state, &view->graves, at);
	if (index < 0)
		return false;
	const char *words = view->graves.items[index].words;
	snprintf(text, 2 * (size_t)SENTENCE_SIZE, "Here lies %s%s%.*s",
		 view->graves.items[index].player, *words ? ": " : ".",
		 (int)utf8_cut(words, SENTENCE_SIZE), words);
	return true;
}

void run_visit_graves(Play *play, RunView *view)
{
	const RunState *state = play_state(play);
	char text[2 * SENTENCE_SIZE];
	if (view->graves_depth != state->depth)
		view->graves = app_graves(play->app, play->game->name, state->depth);
	view->graves_depth = state->depth;
	if (state->phase == RUN_WALKING && read_grave(state, view, state->at, text))
		ui_say(&play->app->ui, "%s", text);
}

static void draw_looked_at(const RunState *state, const RunView *view, const Intent *intents,
			   Canvas pane)
{
	Point at = view->grid.cursor;
	char text[2 * SENTENCE_SIZE];
	char cost[SENTENCE_SIZE];
	const Site *site = run_site_at(state, at);
	int index = run_wanderer_at(state, at);
	const Wanderer *one = index < 0 ? NULL : &state->wanderers[index];
	if (one && run_knows_of(state, one))
		snprintf(text, sizeof text, "The %s has %d hp. Next: %s. %s %s",
			 one->breed->label.name, one->hp, intents[index].word,
			 forecast_fight(state, one, cost), one->breed->label.text);
	else if (site && sight_is_shut_away(state, site))
		snprintf(text, sizeof text, "%s It is shut in: %.*s.",
			 words_of_site(state, site, cost), SENTENCE_SIZE - TAG_SIZE,
			 run_floor(state)->room.clue);
	else if (site)
		words_of_site(state, site, text);
	else if (!read_grave(state, view, at, text))
		snprintf(text, sizeof text, "%s",
			 point_equal(at, state->at) &&
					 run_ground(state, at)->likeness.letter == GROUND_FLOOR
				 ? "You."
			 : !run_is_known(state, at) ? "You haven't seen what is there."
						    : run_ground(state, at)->label.text);
	text_wrap(pane, "ui.advice", text);
}

static void draw_route(const RunState *state, const RunView *view, Canvas pane)
{
	const Grid *grid = &view->grid;
	Point route[LONGEST_ROUTE];
	for (int i = view->throwing ? 0 : travel_route(state, grid->cursor, route); i-- > 0;)
		square_mark(grid, pane, route[i], "run.route");
	square_mark(grid, pane, grid->cursor, "ui.cursor");
}

static Canvas draw_header(const RunState *state, Canvas canvas)
{
	char status[SENTENCE_SIZE];
	if (canvas.width < LEAST_WITH_SIDE)
		snprintf(status, sizeof status, "floor %d/%d", state->depth,
			 state->descent->floor_count);
	else
		snprintf(status, sizeof status, "floor %d of %d, %d point%s", state->depth,
			 state->descent->floor_count, run_score(state),
			 str_plural(run_score(state)));
	Canvas body = widget_header(canvas, run_floor(state)->name, status);
	if (run_is_low(state) && !run_is_over(state)) {
		Style alarm = theme_style(canvas.theme, "ui.bad");
		alarm.attrs |= ATTR_REVERSE | ATTR_BOLD;
		snprintf(status, sizeof status, " LOW HP: %d of %d!  %s, floor %d", state->hp,
			 state->most_hp, run_floor(state)->name, state->depth);
		const char *rest = status;
		for (int x = 0; *rest || x < canvas.width;)
			x = canvas_put(canvas, x, 0, alarm,
				       *rest ? utf8_printable(utf8_next(&rest)) : ' ');
	}
	return body;
}

void run_animate(Play *play, RunView *view, bool moved)
{
	const RunState *state = play_state(play);
	bool dead = state->phase == RUN_DEAD;
	view->flash = (Flash){0};
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *one = &state->wanderers[i];
		if (one->hp < view->foe_hp[i] && run_is_lit(state, one->at))
			view->flash = (Flash){"ui.strong", one->at, one->hp ? 1 : 2};
		view->foe_hp[i] = one->hp;
	}
	if (state->events & EVENT_HURT)
		view->flash = (Flash){"ui.bad", state->at, dead ? FLOOR_HEIGHT : 2};
	if (moved && view->flash.role && view->grid.painted && !(state->events & EVENT_ARRIVED))
		ui_animate(&play->app->ui, &view->animation, dead ? DEATH_MS : BLOW_MS);
}

void run_draw(const Play *play, RunView *view, Canvas canvas)
{
	const RunState *state = play_state(play);
	view->target_count = 0;
	if (!state->character) {
		run_career(play);
		run_offer_draw_first(state, play_journal(play), view, canvas);
		return;
	}
	double progress = ui_progress(&play->app->ui, &view->animation);
	if (run_is_over(state) && !view->card_hidden && progress == 1) {
		run_ending_draw(play, canvas);
		return;
	}
	if (state->phase == RUN_INSIDE && play_is_waiting(play)) {
		run_inside_draw_watched(play, canvas);
		return;
	}

	Canvas body = draw_header(state, canvas);
	Point room = {body.width - SIDE_WIDTH - 1, body.height - LOG_ROWS};
	Point extent = square_fit(&view->grid, canvas.theme, room);
	bool sided = body.width >= LEAST_WITH_SIDE;
	int side = sided ? clamp(body.width - extent.x - 3, SIDE_WIDTH, WIDE_SIDE_WIDTH) : 0;
	int log = clamp(body.height - extent.y, LOG_ROWS - !sided, MOST_LOG_ROWS);
	int wanted = view->looking && !sided
			     ? MOST_LOG_ROWS
			     : rows_of_news(state, MIN(body.width, extent.x + side + 4) - 2);
	log = MAX(log, MIN(wanted, body.height * 2 / 5));
	body = canvas_centered(body, extent.x + side + 4, extent.y + log + !sided);

	Canvas map =
		canvas_pane(body, 0, !sided, body.width - side - sided, body.height - log - !sided);
	Canvas words = canvas_pane(body, 1, body.height - log, body.width - 2, log);
	Intent intents[MOST_WANDERERS];
	forecast_intents(state, intents);
	if (sided)
		run_sidebar_draw(state, intents, view,
				 canvas_pane(body, map.width + 1, 0, side - 1, map.height));
	else
		run_sidebar_draw_row(state, body);
	if (!view->looking)
		view->grid.cursor = state->at;
	view->grid.has_caret = true;
	run_board_draw(state, state->phase == RUN_WALKING ? intents : NULL, &view->graves,
		       &view->grid, map);
	square_flash(&view->grid, map, view->flash, progress);
	if (view->looking) {
		draw_route(state, view, map);
		draw_looked_at(state, view, intents, words);
		return;
	}
	/* A message of several rows grows upward, over the foot of the log. */
	const char *message = play->app->ui.message;
	int covered = message ? text_rows(message, canvas.width - 2) - 1 : 0;
	draw_log(state, canvas_pane(words, 0, 0, words.width, log - clamp(covered, 0, log)));
	Canvas over = sided ? map : canvas_pane(body, 0, 1, body.width, body.height - 1);
	if (state->phase == RUN_CHOOSING)
		run_offer_draw(state, view, over);
	else
		run_cards_draw(play, view, over);
}

static const View *view_of(const RunState *state)
{
	return state->phase == RUN_INSIDE ? game_find(state->site->encounter->game)->view : NULL;
}

Point run_measure(const void *data, Point room)
{
	const RunState *state = data;
	const View *inner = view_of(state);
	Point size = inner ? inner->measure(state->inner.state, (Point){room.x, room.y - 2})
			   : (Point){2 * FLOOR_WIDTH, FLOOR_HEIGHT};
	return (Point){MAX(size.x, UI_MIN_WIDTH), size.y + (inner ? 2 : 1)};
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
		run_sidebar_draw_row(state, canvas);
	if (!inner) {
		run_board_draw(state, NULL, &(Graves){0}, &grid, pane);
		return;
	}
	text_fit(pane, 1, 0, "ui.faint", state->site->name);
	inner->picture(state->inner.state, state->inner.seat,
		       canvas_pane(pane, 0, 1, pane.width, pane.height - 1));
}
