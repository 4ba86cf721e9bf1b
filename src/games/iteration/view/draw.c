#include "games/iteration/view/draw.h"

#include <string.h>

#include "base/utf8.h"
#include "games/iteration/solver/solver.h"
#include "ui/widgets.h"

enum { WIDE = 60, ROOMY = 72, LEAST_LANES = 2, VERDICT_WIDTH = 38, VERDICT_ROWS = 4 };
enum { PANEL_GAP = 1, WIDEST_GAP = 6, PANEL_ROWS = 11, NARROW_KEY_ROWS = 4 };

/* Whether the board shows another time than the present. In a machine, the past is being picked. */
static bool is_elsewhen(const LevelView *view, const LevelState *state)
{
	int time = view->shown.world.time;
	return state->inside ? time > state->time : time != state->time;
}

/* The figures that change at every move stand together, which keeps a step cheap to send. */
static ShortText status_of(const LevelView *view, const LevelState *state, Canvas canvas)
{
	const Level *level = state->level;
	int time = view->shown.world.time, moves = state->move_count;
	bool wide = canvas.width >= WIDE;
	ShortText status = short_text("meltdown in %2d", level->limit - time);
	if (is_elsewhen(view, state))
		status = short_text(wide ? "looking at time %d, now is %d" : "at %d, now %d", time,
				    state->time);
	else if (state->inside)
		status = short_text("%s time %d", theme_glyph(canvas.theme, "iteration.rewind", 0),
				    time);
	else if (time < level->critical && level->critical < level->limit)
		status = short_text("critical in %2d", level->critical - time);
	if (wide)
		status = short_text("%s · %2d move%-1s", status.text, moves, str_plural(moves));
	if (wide && level->par)
		status = short_text("%s · par %d", status.text, level->par);
	/* Until the first trip, a par that is longer than the clock looks like a mistake. */
	bool puzzling = level->par > level->critical && state->count == 1 && !state->inside &&
			!is_elsewhen(view, state);
	return puzzling && canvas.width >= ROOMY ? short_text("%s with time travel", status.text)
						 : status;
}

static LevelBoard board_of(const LevelView *view, const Play *play)
{
	const LevelState *state = play_state(play);
	bool playing = state->status == STATUS_PLAYING;
	LevelBoard board = view->shown;
	board.selves = playing || is_elsewhen(view, state) ? state->selves : NULL;
	if (view->mode == MODE_POINTING)
		board.lit = level_square(state->level, view->grid.cursor);
	else if (playing)
		board.lit = board.world.bodies[state->current].square;
	if (is_elsewhen(view, state)) {
		board.walls = "iteration.wall-elsewhen";
		return board;
	}
	board.glows = !state->inside;
	board.sliding = ui_progress(&play->app->ui, &view->slide) < 1 ? view->sliding : NULL;
	board.wave = view->wave;
	board.wave.progress = ui_progress(&play->app->ui, &view->animation);
	board.walls = state->inside                           ? "iteration.wall-rewinding"
		      : state->time >= state->level->critical ? "iteration.wall-critical"
							      : NULL;
	return board;
}

/* Returns the rows that they need. */
static int draw_subtitles(const Level *level, Canvas canvas)
{
	int y = 0;
	for (int i = 0; i < LEVEL_SUBTITLES; i++)
		if (level->subtitles[i])
			y += text_wrap_centered(
				canvas_pane(canvas, 0, y, canvas.width, canvas.height - y),
				"ui.faint", level->subtitles[i]);
	return y;
}

/* What the pointer is on, and how many steps that is from the player and from a machine. */
static ShortText describe_pointed(const LevelView *view, const LevelState *state)
{
	int square = level_square(state->level, view->grid.cursor);
	int *distances = bounds_distances(state->level, 0, square);
	int yours = distances[level_state_body(state)->square];
	int machine = BOUND_NEVER;
	for (int i = 0; i < level_area(state->level); i++)
		if (state->level->map[i] == SYMBOL_MACHINE)
			machine = MIN(machine, distances[i]);
	free(distances);
	ShortText words = level_board_describe(&view->shown, view->grid.cursor, false);
	if (yours && yours < BOUND_NEVER)
		words = short_text("%s · %d step%s", words.text, yours, str_plural(yours));
	if (machine && machine < BOUND_NEVER)
		words = short_text("%s · %d from a machine", words.text, machine);
	return words;
}

/* Says what is pointed at, or else the mishap nearest in time. False if there is neither. */
static bool draw_caption(const LevelView *view, const LevelState *state, Canvas row)
{
	const LevelEvent *nearest = NULL;
	int now = view->shown.world.time;
	for (int i = 0; i < view->log.count; i++) {
		const LevelEvent *event = &view->log.events[i];
		if (event->kind >= EVENT_INTERRUPTED &&
		    (!nearest || abs(event->time - now) < abs(nearest->time - now)))
			nearest = event;
	}
	if (view->mode == MODE_POINTING) {
		text_center(row, 0, "ui.accent", describe_pointed(view, state).text);
	} else if (nearest) {
		ShortText mishap = level_event_describe(nearest, state->level, &view->shown.wiring);
		text_center(row, 0, "ui.warn",
			    short_text("%s at %d", mishap.text, nearest->time).text);
	}
	return view->mode == MODE_POINTING || nearest;
}

/* In a box if there are the rows for one. On a single row, the title gives way to the figures. */
static void draw_verdict(const Play *play, Canvas canvas)
{
	const LevelState *state = play_state(play);
	int par = state->level->par;
	bool won = state->status == STATUS_WON;
	const char *role = won ? "ui.good" : "ui.bad";
	const char *title = won ? "The core is safe" : "M E L T D O W N";
	int best = play_record(play).best;
	ShortText words = short_text("%d move%s", state->move_count, str_plural(state->move_count));
	if (par)
		words = short_text("%s, par %d", words.text, par);
	if (!won)
		words = short_text("Time has run out.");
	else if (play_result(play).assisted)
		words = short_text("%s, assisted", words.text);
	else if (best && best < state->move_count)
		words = short_text("%s, best %d", words.text, best);
	int stars = won && par ? MOST_STARS : 0;
	int width = utf8_width(words.text) + stars + (stars > 0);
	int x = 0;
	if (canvas.height == VERDICT_ROWS) {
		canvas = widget_box(canvas_centered(canvas, VERDICT_WIDTH, VERDICT_ROWS), role,
				    NULL);
		text_center(canvas, 0, role, title);
		x = (canvas.width - width) / 2;
	} else {
		title = width + utf8_width(title) + 2 > canvas.width && won ? "Safe" : title;
		x = MAX((canvas.width - width - utf8_width(title) - 2) / 2, 0);
		x = canvas_text(canvas, x, 0, role, title) + 2;
	}
	int y = canvas.height - 1;
	widget_stars(canvas, canvas_text(canvas, x, y, "ui.text", words.text) + 1, y,
		     result_stars(play_result(play)), stars);
}

/* The keys while walking, with what the act key would do. */
#define WALKING(deed)                                                                              \
	"{move} walk  {act} " deed                                                                 \
	"  {wait} wait  {travel} go to  {undo} undo  {hint} hint  {earlier}{later} time  "         \
	"{restart} restart  {wait-long} wait on  {point} point  {log} log"

static const char *hints_for(const LevelView *view, const LevelState *state, bool lean)
{
	if (view->mode == MODE_TRAVELLING)
		return view->shown.wiring.count
			       ? "a-z that device  y machine  t terminal  {back} stay"
			       : "y machine  t terminal  {back} stay";
	if (view->mode == MODE_READING)
		return "{back} back to the board";
	if (view->mode == MODE_POINTING)
		return "{move} point  {travel} go there  {next} next device  {back} done  "
		       "{earlier}{later} time";
	if (view->shown.world.time > state->time && !state->inside &&
	    state->status == STATUS_PLAYING)
		return "{earlier} earlier  {later} later  {back} back to now  {wait-long} wait "
		       "until then";
	if (is_elsewhen(view, state))
		return "{earlier} earlier  {later} later  {back} back to now  {point} point";
	if (state->status == STATUS_WON)
		return "{accept} go on  {restart} play again  {earlier} look back  {quit} leave";
	if (state->status == STATUS_LOST)
		return "{undo} undo  {accept} try again  {hint} hint  {earlier} look back";
	if (state->inside)
		return "{left}{right} pick a time  {wait} step out  {run-left} time 0  {undo} undo";
	/* A change of word sends the rest of the row again, which a slow link can't afford. */
	if (lean)
		return WALKING("act");
	char symbol = level_state_underfoot(state);
	return symbol == SYMBOL_MACHINE                ? WALKING("enter machine")
	       : symbol == SYMBOL_TERMINAL             ? WALKING("use terminal")
	       : level_kind_of(symbol) == DEVICE_LEVER ? WALKING("pull lever")
						       : WALKING("act");
}

static void draw_board(LevelView *view, const Play *play, const LevelBoard *board, Canvas pane)
{
	const LevelState *state = play_state(play);
	int square = view->shown.world.bodies[state->current].square;
	if (square == NOWHERE || state->inside)
		square = level_state_body(state)->square;
	if (view->mode != MODE_POINTING)
		view->grid.cursor = level_point(state->level, square);
	level_board_draw(board, &view->grid, pane);
	int hinted;
	if (play->hint_level && str_to_int(play->hint.move, 0, level_area(state->level), &hinted))
		square_mark(&view->grid, pane, level_point(state->level, hinted),
			    "iteration.hinted");
	if (view->mode == MODE_POINTING || (state->inside && !is_elsewhen(view, state)))
		square_mark(&view->grid, pane, view->grid.cursor,
			    view->mode == MODE_POINTING ? "ui.cursor" : "iteration.hinted");
}

/* The panel goes beside the board if both fit, and together they are centred. */
static void draw_middle(LevelView *view, const Play *play, const LevelBoard *board, Canvas pane)
{
	Point room = {pane.width - PANEL_WIDTH - PANEL_GAP, pane.height};
	if (view->mode == MODE_READING) {
		int key = !view->grid.painted ? 0 : pane.width < WIDE ? NARROW_KEY_ROWS : 2;
		panel_draw_key(board, view->grid.zoom >= SQUARE_NEAR, "",
			       canvas_pane(pane, 0, pane.height - key, pane.width, key));
		panel_draw(board, &view->log,
			   canvas_pane(pane, (pane.width - PANEL_WIDTH) / 2, 0, PANEL_WIDTH,
				       pane.height - key));
		return;
	}
	/* The panel gives way to a painted board. */
	Point most = view->grid.painted ? (Point){pane.width, pane.height} : room;
	int zoom = view->grid.zoomed
			   ? view->grid.zoom
			   : MAX(grid_nearest_that_fits(&view->grid, most), SQUARE_NORMAL);
	Point size = grid_extent(&view->grid, zoom);
	if (size.x > room.x ||
	    (!view->shown.wiring.count && !strchr(board->level->map, SYMBOL_MACHINE))) {
		draw_board(view, play, board, pane);
		return;
	}
	int gap = PANEL_GAP + MIN((room.x - size.x) / 3, WIDEST_GAP);
	int left = (pane.width - size.x - gap - PANEL_WIDTH) / 2;
	int top = MAX((pane.height - MAX(size.y, PANEL_ROWS)) / 2, 0);
	draw_board(view, play, board, canvas_pane(pane, left, 0, size.x, pane.height));
	panel_draw(board, &view->log,
		   canvas_pane(pane, left + size.x + gap, top, PANEL_WIDTH, pane.height - top));
}

/* How the rows under the header are shared out. The board has the rest. */
typedef struct {
	int subtitles, key, lanes;
} LevelRows;

/* When rows are short, the board comes first, then the lanes, and then the subtitles. */
static LevelRows share_rows(const LevelView *view, const LevelState *state, Canvas body)
{
	enum { MOST_KEY_ROWS = 4 };
	const Level *level = state->level;
	const Grid *grid = &view->grid;
	/* The least that goes under a board is a caption, a lane and the axis. */
	int zoom = grid->zoomed
			   ? grid->zoom
			   : grid_nearest_that_fits(grid, (Point){body.width, body.height - 3});
	int spare = body.height - grid_extent(grid, zoom).y - 2;
	int selves = state->count + state->inside;
	bool has_machine = strchr(level->map, SYMBOL_MACHINE);
	int words = draw_subtitles(level, canvas_pane(body, 0, 0, body.width, 0));
	LevelRows rows = {0};
	if (grid->painted && zoom >= SQUARE_NEAR && spare > 0) {
		rows.lanes = MIN(selves, spare);
		spare -= rows.lanes;
		rows.subtitles = words <= spare ? words : 0;
		spare -= rows.subtitles;
		rows.key = MIN(spare, MIN(zoom, MOST_KEY_ROWS));
		/* With room for the lanes to come, the board needn't move when they do. */
		rows.lanes += has_machine * clamp(body.height / 7 - selves, 0, spare - rows.key);
		return rows;
	}
	spare = body.height - level->height - 2;
	rows.lanes = MIN(MAX(selves, has_machine ? body.height / 7 : 1),
			 clamp(spare, MAX(LEAST_LANES, body.height / 5), body.height / 2));
	if (words <= spare - rows.lanes || state->move_count == 0)
		rows.subtitles = MIN(words, body.height / 3);
	return rows;
}

/* From the top: the subtitles, the board, its key, a caption, the lanes and the axis. */
void level_view_draw(Play *play, void *data, Canvas canvas)
{
	LevelView *view = data;
	const LevelState *state = play_state(play);
	ShortText status = status_of(view, state, canvas);
	Canvas body = canvas_inset(widget_header(canvas, play_title(play), status.text), 1, 0);

	view->grid.painted = canvas.theme->painted;
	LevelRows rows = share_rows(view, state, body);
	int top = rows.subtitles;
	int bottom = body.height - rows.lanes - 2;
	LevelBoard board = board_of(view, play);
	bool over = state->status != STATUS_PLAYING && board.wave.progress == 1 &&
		    view->mode == MODE_PLAYING;
	bool boxed = over && bottom - grid_extent(&view->grid, view->grid.zoom).y >= VERDICT_ROWS;
	if (boxed) {
		top = VERDICT_ROWS;
		rows.key = 0;
	} else {
		draw_subtitles(state->level, canvas_pane(body, 0, 0, body.width, top));
	}
	draw_middle(view, play, &board,
		    canvas_pane(body, 0, top, body.width, bottom - top - rows.key));
	Canvas caption = canvas_pane(body, 0, bottom, body.width, 1);
	bool spare = (boxed || !over) && !draw_caption(view, state, caption);
	/* The key takes the caption's row if that is free, and so stands clear of the board. */
	int key_rows = MAX(rows.key, MIN(rows.key + spare, 2));
	char *more = ui_expand(&play->screen, "{log} more");
	if (view->grid.painted && key_rows && !over && view->mode != MODE_READING)
		panel_draw_key(
			&board, view->grid.zoom >= SQUARE_NEAR, more,
			canvas_pane(body, 0, bottom + spare - key_rows, body.width, key_rows));
	free(more);
	timeline_draw(&view->timeline, state, view->log.fates, view->shown.world.time,
		      canvas_pane(body, 0, bottom + 1, body.width, rows.lanes + 1));
	if (over)
		draw_verdict(play, boxed ? canvas_pane(body, 0, 0, body.width, top) : caption);
	play->screen.hints = hints_for(view, state, canvas.theme->lean);
}
