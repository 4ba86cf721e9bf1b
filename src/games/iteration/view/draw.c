#include "games/iteration/view/draw.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
#include "ui/widgets.h"

enum { WIDE = 60, LEAST_LANES = 2, VERDICT_WIDTH = 38, VERDICT_ROWS = 4 };

static bool is_elsewhen(const Stage *stage, const History *history)
{
	return stage->world.time != history->time;
}

/* The figures that change at every move stand together, which keeps a step cheap to send. */
static char *status_of(const Stage *stage, const History *history, Canvas canvas)
{
	const Level *level = history->level;
	int time = stage->world.time;
	bool wide = canvas.width >= WIDE;
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (is_elsewhen(stage, history))
		fprintf(out, wide ? "looking at time %d, now is %d" : "at %d, now %d", time,
			history->time);
	else if (history->inside)
		fprintf(out, "%s time %d", theme_glyph(canvas.theme, "iteration.rewind", 0), time);
	else if (time < level->critical && level->critical < level->limit)
		fprintf(out, "critical in %2d", level->critical - time);
	else
		fprintf(out, "meltdown in %2d", level->limit - time);
	if (wide)
		fprintf(out, " · %2d move%-1s", history->move_count,
			str_plural(history->move_count));
	if (wide && level->par)
		fprintf(out, " · par %d", level->par);
	fclose(out);
	return text;
}

static Floor floor_of(const Stage *stage, const Play *play)
{
	const History *history = play_state(play);
	bool playing = history->status == STATUS_PLAYING;
	Floor floor = {.level = history->level,
		       .world = &stage->world,
		       .selves = playing || is_elsewhen(stage, history) ? history->selves : NULL,
		       .current = history->inside ? NOWHERE : history->current,
		       .lit = stage->pointing ? level_square(history->level, stage->grid.cursor)
			      : playing       ? stage->world.bodies[history->current].square
					      : NOWHERE};
	if (is_elsewhen(stage, history)) {
		floor.walls = "iteration.wall-elsewhen";
		return floor;
	}
	floor.wave = stage->wave;
	floor.wave.progress = ui_progress(&play->app->ui, &stage->animation);
	floor.walls = history->inside                             ? "iteration.wall-rewinding"
		      : history->time >= history->level->critical ? "iteration.wall-critical"
								  : NULL;
	return floor;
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

static int latest_mishap(const Fate *fate)
{
	return fate->died_at ? fate->died_at : fate->stopped_at;
}

/* The row over the timeline: what the cursor is on, or else the mishap nearest to this time. */
static void draw_caption(const Stage *stage, const Floor *floor, Canvas row)
{
	int nearest = NOWHERE;
	for (int i = 0, least = LEVEL_MOST_TIME + 1; i < stage->world.count; i++) {
		int time = latest_mishap(&stage->fates[i]);
		if (time && abs(time - stage->world.time) < least) {
			least = abs(time - stage->world.time);
			nearest = i;
		}
	}
	char *text = stage->pointing      ? floor_describe(floor, stage->grid.cursor)
		     : nearest != NOWHERE ? fate_describe(&stage->fates[nearest], nearest)
					  : NULL;
	if (text)
		text_center(row, 0, stage->pointing ? "ui.accent" : "ui.warn", text);
	free(text);
}

static void draw_verdict(const Play *play, Canvas canvas)
{
	const History *history = play_state(play);
	int par = history->level->par;
	bool won = history->status == STATUS_WON;
	const char *role = won ? "ui.good" : "ui.bad";
	Canvas box = widget_box(canvas_pane(canvas, (canvas.width - VERDICT_WIDTH) / 2, 0,
					    VERDICT_WIDTH, VERDICT_ROWS),
				role, NULL);
	text_center(box, 0, role, won ? "The core is safe" : "M E L T D O W N");
	if (!won) {
		text_center(box, 1, "ui.text", "Time has run out.");
		return;
	}
	int best = play_record(play).best;
	char *words = mem_format("%d move%s", history->move_count, str_plural(history->move_count));
	if (par)
		mem_replace(&words, mem_format("%s, par %d", words, par));
	if (best && best < history->move_count)
		mem_replace(&words, mem_format("%s, best %d", words, best));
	int stars = par ? MOST_STARS : 0;
	int x = (box.width - utf8_width(words) - stars - (stars > 0)) / 2;
	widget_stars(box, canvas_text(box, x, 1, "ui.text", words) + 1, 1,
		     stars_for(history->move_count, par), stars);
	free(words);
}

static const char *hints_for(const Stage *stage, const History *history)
{
	if (stage->pointing)
		return "{move} point  {next} next device  {back} done  {earlier}{later} time";
	if (is_elsewhen(stage, history))
		return "{earlier} earlier  {later} later  {back} back to now  {point} point";
	if (history->status == STATUS_WON)
		return "{accept} go on  {restart} play again  {earlier} look back  {quit} leave";
	if (history->status == STATUS_LOST)
		return "{undo} undo  {accept} try again  {hint} hint  {earlier} look back";
	if (history->inside)
		return "{act} further back  {wait} step out  {undo} undo";
	return "{move} walk  {act} act  {wait} wait  {undo} undo  {hint} hint  {earlier}{later} "
	       "time  {point} point  {restart} restart";
}

static void draw_board(Stage *stage, const Play *play, const Floor *floor, Canvas pane)
{
	const History *history = play_state(play);
	int square = stage->world.bodies[history->current].square;
	if (!stage->pointing)
		stage->grid.cursor =
			level_point(history->level, square == NOWHERE || history->inside
							    ? history_body(history)->square
							    : square);
	floor_draw(floor, &stage->grid, pane);
	int hinted;
	if (play->hint_level && str_to_int(play->hint.move, 0, level_area(history->level), &hinted))
		floor_tint(&stage->grid, pane, level_point(history->level, hinted),
			   "iteration.hinted");
	if (stage->pointing || (history->inside && !is_elsewhen(stage, history)))
		floor_tint(&stage->grid, pane, stage->grid.cursor,
			   stage->pointing ? "ui.cursor" : "iteration.hinted");
}

/*
 * From the top: the subtitles, the board, a caption, the lanes and the axis. When rows are short
 * the board comes first, then the lanes, and the subtitles take what is left.
 */
void stage_draw(Stage *stage, Play *play, Canvas canvas)
{
	const History *history = play_state(play);
	const Level *level = history->level;
	char *status = status_of(stage, history, canvas);
	Canvas body = canvas_inset(widget_header(canvas, play_title(play), status), 1, 0);
	free(status);

	int spare = body.height - level->height - 2;
	int wanted = MAX(history->count + history->inside,
			 strchr(level->map, SYMBOL_MACHINE) ? body.height / 7 : 1);
	int lanes = MIN(wanted, clamp(spare, MAX(LEAST_LANES, body.height / 5), body.height / 2));
	int words = draw_subtitles(level, canvas_pane(body, 0, 0, body.width, 0));
	int top = words <= spare - lanes || history->move_count == 0 ? MIN(words, body.height / 3)
								     : 0;
	int bottom = body.height - lanes - 2;

	Floor floor = floor_of(stage, play);
	bool over =
		history->status != STATUS_PLAYING && floor.wave.progress == 1 && !stage->pointing;
	if (!over)
		draw_subtitles(level, canvas_pane(body, 0, 0, body.width, top));
	draw_board(stage, play, &floor, canvas_pane(body, 0, top, body.width, bottom - top));
	draw_caption(stage, &floor, canvas_pane(body, 0, bottom, body.width, 1));
	timeline_draw(&stage->timeline, history, stage->fates, stage->world.time,
		      canvas_pane(body, 0, bottom + 1, body.width, lanes + 1));
	if (over)
		draw_verdict(play, body);
	play->screen.hints = hints_for(stage, history);
}
