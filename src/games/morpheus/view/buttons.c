/* The four actions, each with its label and its forecast, as many to a row as fit. */
#include "games/morpheus/view/view.h"

#include "base/utf8.h"

enum { NAME_WIDTH = 7, GAP = 2 };

/* The columns that the widest action needs, with a blank one after it. */
static int widest_button(const DreamState *state, bool brief)
{
	int widest = 0;
	for (Action action = 0; action < ACTIONS; action++) {
		char forecast[FORECAST_SIZE];
		char *label = narrator_label(state, action);
		forecast_describe(state, action, brief, forecast);
		int width = (label ? utf8_width(label) + 1 : 0) +
			    (*forecast ? utf8_width(forecast) + 1 + !!label : 0);
		widest = MAX(widest, width);
		free(label);
	}
	return MARK_WIDTH + NAME_WIDTH + widest;
}

int buttons_rows(const DreamState *state, int width)
{
	if (widest_button(state, false) <= width / ACTIONS)
		return 1;
	return widest_button(state, true) <= width / 2 ? 2 : ACTIONS;
}

static void draw_button(const DreamState *state, Action action, bool brief, Canvas button)
{
	char forecast[FORECAST_SIZE];
	char *label = narrator_label(state, action);
	bool open = state->open[action];
	int x = MARK_WIDTH + NAME_WIDTH;
	forecast_describe(state, action, brief, forecast);
	canvas_text(button, MARK_WIDTH, 0, open ? "morpheus.action" : "morpheus.blocked",
		    dream_actions[action]);
	if (label) {
		int room = button.width - x - (*forecast ? GAP + utf8_width(forecast) : 0);
		text_fit(canvas_pane(button, x, 0, room, 1), 0, 0,
			 open ? "morpheus.prose" : "morpheus.blocked", label);
		x += MIN(utf8_width(label), room) + GAP;
	}
	text_fit(button, x, 0, "ui.faint", forecast);
	free(label);
}

void buttons_draw(const DreamState *state, int chosen, Canvas canvas, Rect places[ACTIONS])
{
	int columns = ACTIONS / buttons_rows(state, canvas.width);
	int width = canvas.width / columns;
	bool brief = widest_button(state, false) > width;
	for (int i = 0; i < ACTIONS; i++) {
		Canvas button = canvas_pane(canvas, i % columns * width, i / columns, width, 1);
		if (!state->open[i] || i == chosen)
			canvas_glyph(button, 0, 0,
				     state->open[i] ? "ui.pointer" : "morpheus.blocked", 0);
		draw_button(state, (Action)i, brief, button);
		places[i] = canvas_rect(button);
	}
}
