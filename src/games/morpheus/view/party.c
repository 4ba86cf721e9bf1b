#include "games/morpheus/view/party.h"

#include <math.h>
#include <string.h>

#include "games/morpheus/rules/narrator.h"
#include "ui/widgets.h"

enum { FIGURES_SIZE = 80, LOW_HEALTH_SHARE = 4, STRIP_LABEL = 14 };

Vitals party_vitals(const DreamState *state)
{
	Vitals vitals;
	memcpy(vitals.values, state->values, sizeof vitals.values);
	return vitals;
}

static Canvas row_of(Canvas canvas, int y)
{
	return canvas_pane(canvas, 0, y, canvas.width, 1);
}

/* "hp        -5  25": the label at the left, and against the right any change and the value. */
static void draw_figure(Canvas row, const char *role, const char *label, double value,
			double change)
{
	char text[FIGURES_SIZE];
	snprintf(text, sizeof text, FIGURE, value);
	int x = text_right(row, 0, "ui.strong", text);
	if (change != 0) {
		snprintf(text, sizeof text, SIGNED_FIGURE, change);
		x = text_right(canvas_pane(row, 0, 0, x - 1, 1), 0,
			       change > 0 ? "morpheus.gain" : "morpheus.loss", text);
	}
	text_fit(canvas_pane(row, 0, 0, x - 1, 1), 0, 0, role, label);
}

static void draw_vital(const DreamState *state, const Vitals *before, int index, Canvas row)
{
	double value = state->values[index];
	const char *name = state->dream->variables[index].name;
	const char *word = narrator_word_for(state, index);
	int x = word ? canvas_text(row, 0, 0, "ui.faint", name) + 1 : 0;
	if (word)
		text_right(canvas_pane(row, x, 0, row.width - x, 1), 0, "ui.text", word);
	else
		draw_figure(row, "ui.faint", name, value, value - before->values[index]);
}

static void draw_health(const DreamState *state, Canvas row)
{
	double hp = state->values[VALUE_HP];
	double full = HP_PER_END * state->values[VALUE_END];
	widget_bar(row, hp * LOW_HEALTH_SHARE <= full ? "morpheus.low-health" : "morpheus.health",
		   hp, fmax(full, hp));
}

static void draw_foe_health(const DreamState *state, Canvas row)
{
	widget_bar(row, "morpheus.enemy-health", state->values[VALUE_ENEMY_HP], state->foe->health);
}

/* These three draw from row `y` down, and return the row after a blank one. */
static int draw_foe(const DreamState *state, Canvas canvas, int y)
{
	y += text_wrap(canvas_pane(canvas, 0, y, canvas.width, canvas.height - y), "morpheus.fight",
		       state->foe->name);
	draw_figure(row_of(canvas, y++), "ui.faint", "hp", state->values[VALUE_ENEMY_HP], 0);
	draw_foe_health(state, row_of(canvas, y++));
	return y + 1;
}

static int draw_level(const DreamState *state, const Vitals *before, Canvas canvas, int y)
{
	draw_vital(state, before, VALUE_LEVEL, row_of(canvas, y++));
	draw_vital(state, before, VALUE_XP, row_of(canvas, y++));
	widget_bar(row_of(canvas, y++), "morpheus.experience",
		   state->values[VALUE_XP] - state->levels_earned * XP_PER_LEVEL, XP_PER_LEVEL);
	return y + 1;
}

static int draw_stats(const DreamState *state, const Vitals *before, Canvas canvas, int y)
{
	int width = canvas.width / 2 - 1;
	for (int i = 0; i <= VALUE_STA - VALUE_STR; i++)
		draw_vital(
			state, before, VALUE_STR + i,
			canvas_pane(canvas, i % 2 ? canvas.width - width : 0, y + i / 2, width, 1));
	return y + (VALUE_STA - VALUE_STR) / 2 + 2;
}

static int draw_party(const DreamState *state, const Vitals *before, Canvas canvas)
{
	const char *type = state->words[WORD_TYPE];
	int y = 0;
	text_fit(canvas, 0, y++, "morpheus.heading", *type ? type : "You");
	draw_vital(state, before, VALUE_HP, row_of(canvas, y++));
	draw_health(state, row_of(canvas, y++));
	return y;
}

static void draw_belongings(const DreamState *state, Canvas canvas, int y)
{
	const Dream *dream = state->dream;
	for (int i = BUILT_IN_VALUES; i < dream->variable_count && y < canvas.height; i++)
		if (dream->variables[i].shown)
			draw_figure(row_of(canvas, y++), "ui.faint", dream->variables[i].name,
				    state->values[i], 0);
	text_wrap(canvas_pane(canvas, 0, y, canvas.width, canvas.height - y), "morpheus.heading",
		  state->words[WORD_TRAIT]);
}

void party_draw(const DreamState *state, const Vitals *before, Canvas canvas)
{
	int y = draw_party(state, before, canvas) + 1;
	y = state->foe ? draw_foe(state, canvas, y) : y;
	y = draw_level(state, before, canvas, y);
	draw_belongings(state, canvas, draw_stats(state, before, canvas, y));
}

void party_draw_spread(const DreamState *state, const Vitals *before, Canvas canvas)
{
	int width = canvas.width / 2 - 1;
	Canvas left = canvas_pane(canvas, 0, 0, width, canvas.height);
	Canvas right = canvas_pane(canvas, canvas.width - width, 0, width, canvas.height);
	draw_level(state, before, left, draw_party(state, before, left) + 1);
	draw_belongings(state, right, draw_stats(state, before, right, 0));
}

int party_draw_strip(const DreamState *state, const Vitals *before, Canvas canvas)
{
	int label = MAX(canvas.width / 2, STRIP_LABEL);
	int bar = canvas.width - label - 1;
	draw_vital(state, before, VALUE_HP, canvas_pane(canvas, 0, 0, label, 1));
	draw_health(state, canvas_pane(canvas, label + 1, 0, bar, 1));
	if (!state->foe)
		return 1;
	draw_figure(canvas_pane(canvas, 0, 1, label, 1), "morpheus.fight", state->foe->name,
		    state->values[VALUE_ENEMY_HP], 0);
	draw_foe_health(state, canvas_pane(canvas, label + 1, 1, bar, 1));
	return 2;
}
