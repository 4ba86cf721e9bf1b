/* The timeline: a lane for each self, over an axis that ends in the meltdown. */
#include "games/iteration/view/draw.h"

#include "ui/widgets.h"

enum { LABEL_WIDTH = 4, WIDEST_TICK = 6, LEAST_LABEL_GAP = 5 };

/* The frames of iteration.lane, iteration.axis and iteration.critical. */
enum {
	LANE_LIVED,
	LANE_TO_COME,
	LANE_MADE,
	LANE_VANISHES,
	LANE_ENTERS,
	LANE_PULLS,
	LANE_STOPPED,
	LANE_ADRIFT,
	LANE_DIES,
	LANE_DEAD,
};
enum { AXIS_TICK, AXIS_NOW };
enum { CRITICAL_START, CRITICAL_SPAN, CRITICAL_LIMIT };

typedef struct {
	const Timeline *timeline;
	Canvas row;
	const char *role;
} Lane;

static int column_of(const Timeline *timeline, int time)
{
	return time * (timeline->area.width - 1) / timeline->limit;
}

static void stretch(const Lane *lane, int from, int to, int frame)
{
	const char *glyph = theme_glyph(lane->row.theme, "iteration.lane", frame);
	for (int x = column_of(lane->timeline, from); x <= column_of(lane->timeline, to); x++)
		canvas_text(lane->row, x, 0, lane->role, glyph);
}

static void mark(const Lane *lane, int time, int frame)
{
	stretch(lane, time, time, frame);
}

static void draw_lane(const Lane *lane, const LevelState *state, const Fate *fate, int index)
{
	const Self *self = &state->selves[index];
	int lived = self->born + self->act_count;
	if (index)
		stretch(lane, lived, self->end, LANE_TO_COME);
	stretch(lane, self->born, lived, LANE_LIVED);
	for (int i = 0; i < self->act_count; i++)
		if (self->acts[i].kind >= ACTION_SET_OFF)
			mark(lane, self->born + i + 1, LANE_PULLS);
	if (fate->stopped_at) {
		stretch(lane, fate->stopped_at, fate->resumed_at ? fate->resumed_at - 1 : lived,
			LANE_ADRIFT);
		mark(lane, fate->stopped_at, LANE_STOPPED);
	}
	if (fate->died_at)
		stretch(lane, fate->died_at, lived, LANE_DEAD);
	if (index) {
		mark(lane, self->born, LANE_MADE);
		mark(lane, self->end, LANE_VANISHES);
	}
	for (int i = index + 1; i < state->count; i++)
		if (state->selves[i].parent == index)
			mark(lane, state->selves[i].end, LANE_ENTERS);
	if (fate->died_at)
		mark(lane, fate->died_at, LANE_DIES);
	if (index == state->current && state->inside)
		mark(lane, state->world.time, LANE_ENTERS);
	else if (index == state->current)
		canvas_text(lane->row, column_of(lane->timeline, state->time), 0, lane->role,
			    theme_glyph(lane->row.theme, "iteration.you",
					level_state_body(state)->dead));
}

/* The self that would step out of the machine at that time. */
static void draw_unborn(const Lane *lane, const LevelState *state, int time)
{
	stretch(lane, time, state->world.time, LANE_TO_COME);
	mark(lane, state->world.time, LANE_VANISHES);
	canvas_text(lane->row, column_of(lane->timeline, time), 0, lane->role,
		    theme_glyph(lane->row.theme, "iteration.rewind", 0));
}

/* The least of 5, 10, 50, 100 and so on that leaves room between the axis's numbers. */
static int label_step(const Timeline *timeline)
{
	int step = 5;
	for (int i = 0;
	     step < timeline->limit && column_of(timeline, step) < LEAST_LABEL_GAP + i / 2; i++)
		step *= i % 2 ? 5 : 2;
	return step;
}

static void draw_axis(const Timeline *timeline, const Level *level, Canvas row)
{
	int critical = column_of(timeline, level->critical);
	int end = column_of(timeline, level->limit);
	for (int time = 0, last = -1; time < level->critical; time++)
		if (column_of(timeline, time) > last)
			canvas_glyph(row, last = column_of(timeline, time), 0, "iteration.axis",
				     AXIS_TICK);
	for (int x = critical; x < end; x++)
		canvas_glyph(row, x, 0, "iteration.critical", CRITICAL_SPAN);
	for (int time = 0, step = label_step(timeline); time < level->limit; time += step) {
		int x = column_of(timeline, time);
		int after = x + snprintf(NULL, 0, "%d", time);
		if (after <= end && (after <= critical || x > critical))
			canvas_printf(row, x, 0,
				      x > critical ? "iteration.critical" : "iteration.axis", "%d",
				      time);
	}
	canvas_glyph(row, critical, 0, "iteration.critical", CRITICAL_START);
	int x = canvas_glyph(row, end, 0, "iteration.critical", CRITICAL_LIMIT);
	canvas_printf(row, x, 0, "iteration.critical", "%d", level->limit);
}

void timeline_draw(Timeline *timeline, const LevelState *state, const Fate *fates, int shown,
		   Canvas canvas)
{
	int limit = state->level->limit;
	int margin = 1 + snprintf(NULL, 0, "%d", limit);
	int room = canvas.width - LABEL_WIDTH - margin;
	int span = room < limit ? room : limit * MIN(room / limit, WIDEST_TICK);
	Canvas axes = canvas_pane(canvas, LABEL_WIDTH + (room - span) / 2, 0, span + margin,
				  canvas.height);
	*timeline = (Timeline){{axes.left, axes.top, span + 1, axes.height}, limit};

	int all = state->count + state->inside;
	int rows = MIN(all, canvas.height - 1);
	int first = clamp((state->inside ? all : state->current) - rows / 2, 0, all - rows);
	int top = canvas.height - 1 - rows;
	for (int i = first; i < first + rows; i++) {
		int y = top + i - first;
		int x = axes.left - canvas.left - LABEL_WIDTH;
		Lane lane = {timeline, canvas_pane(axes, 0, y, axes.width, 1),
			     level_board_self_role(i)};
		canvas_printf(canvas, x, y, lane.role, "%3s", self_name(i).text);
		if ((i == first && first) || (i == first + rows - 1 && i < all - 1))
			canvas_glyph(axes, axes.width - 1, y, "ui.more",
				     i == first ? MORE_ABOVE : MORE_BELOW);
		if (i < state->count)
			draw_lane(&lane, state, &fates[i], i);
		else
			draw_unborn(&lane, state, MIN(shown, state->time));
	}
	draw_axis(timeline, state->level, canvas_pane(axes, 0, axes.height - 1, axes.width, 1));
	if (shown != state->time) {
		canvas_tint(canvas_pane(axes, column_of(timeline, shown), top, 1, rows),
			    "ui.selection");
		canvas_text(axes, column_of(timeline, shown), axes.height - 1, "ui.accent",
			    theme_glyph(canvas.theme, "iteration.axis", AXIS_NOW));
	}
}

bool timeline_hit(const Timeline *timeline, Point at, int *time)
{
	int span = MAX(timeline->area.width - 1, 1);
	*time = ((at.x - timeline->area.x) * timeline->limit + span / 2) / span;
	return rect_contains(timeline->area, at);
}
