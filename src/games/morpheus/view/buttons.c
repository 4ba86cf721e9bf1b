/* With no labels the actions stand side by side. With labels they are two to a row, or one. */
#include "games/morpheus/view/view.h"

#include "base/utf8.h"

enum { MARK_WIDTH = 2, NAME_WIDTH = 7, GAP = 2, BRIEF_BUTTON = 18 };

/* The columns that the longest label needs with its forecast, or 0 if there is no label. */
static int widest_label(const DreamState *state)
{
	int widest = 0;
	bool labelled = false;
	for (Action action = 0; action < ACTIONS; action++) {
		char forecast[FORECAST_SIZE];
		char *label = narrator_label(state, action);
		forecast_describe(state, action, true, forecast);
		widest = MAX(widest, (label ? utf8_width(label) : 0) +
					     (*forecast ? GAP + utf8_width(forecast) : 0));
		labelled = labelled || label;
		free(label);
	}
	return labelled ? MARK_WIDTH + NAME_WIDTH + widest : 0;
}

int buttons_rows(const DreamState *state, int width)
{
	return widest_label(state) < width / 2 ? BUTTON_ROWS : ACTIONS;
}

static void draw_name(const DreamState *state, Action action, bool chosen, int x, Canvas button)
{
	bool open = state->open[action];
	if (!open || chosen)
		canvas_glyph(button, 0, 0, open ? "ui.pointer" : "morpheus.blocked", 0);
	canvas_text(button, x, 0, open ? "morpheus.action" : "morpheus.blocked",
		    dream_actions[action]);
}

static void draw_unlabelled(const DreamState *state, Action action, bool chosen, Canvas button)
{
	int x = button.width < BRIEF_BUTTON ? 1 : MARK_WIDTH;
	char forecast[FORECAST_SIZE];
	forecast_describe(state, action, false, forecast);
	if (button.width < BRIEF_BUTTON || utf8_width(forecast) > button.width - x)
		forecast_describe(state, action, true, forecast);
	draw_name(state, action, chosen, x, button);
	text_fit(button, x, 1, "ui.faint", forecast);
}

static void draw_labelled(const DreamState *state, Action action, bool chosen, Canvas button)
{
	char forecast[FORECAST_SIZE];
	char *label = narrator_label(state, action);
	int x = MARK_WIDTH + NAME_WIDTH;
	forecast_describe(state, action, true, forecast);
	draw_name(state, action, chosen, MARK_WIDTH, button);
	if (label) {
		int room = button.width - x - (*forecast ? GAP + utf8_width(forecast) : 0);
		text_fit(canvas_pane(button, x, 0, room, 1), 0, 0,
			 state->open[action] ? "morpheus.prose" : "morpheus.blocked", label);
		x += MIN(utf8_width(label), room) + GAP;
	}
	text_fit(button, x, 0, "ui.faint", forecast);
	free(label);
}

void buttons_draw(const DreamState *state, int chosen, Canvas canvas, Rect places[ACTIONS])
{
	bool labelled = widest_label(state) > 0;
	int columns = !labelled                                          ? ACTIONS
		      : buttons_rows(state, canvas.width) == BUTTON_ROWS ? 2
									 : 1;
	int width = labelled ? canvas.width / columns : (canvas.width + 1) / columns;
	for (int i = 0; i < ACTIONS; i++) {
		Canvas button = canvas_pane(canvas, i % columns * width, i / columns, width,
					    labelled ? 1 : BUTTON_ROWS);
		(labelled ? draw_labelled : draw_unlabelled)(state, (Action)i, i == chosen, button);
		places[i] = canvas_rect(button);
	}
}
