#include "games/morpheus/view/party.h"

#include <math.h>
#include <string.h>

#include "games/morpheus/rules/narrator.h"
#include "ui/widgets.h"

enum { FIGURES_SIZE = 80, LOW_HEALTH_SHARE = 4, STRIP_LABEL = 14 };

Vitals party_vitals(const Dreamer *dreamer)
{
	Vitals vitals;
	memcpy(vitals.values, dreamer->values, sizeof vitals.values);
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

static void draw_vital(const Dreamer *dreamer, const Vitals *before, int index, Canvas row)
{
	double value = dreamer->values[index];
	const char *name = dreamer->dream->variables[index].name;
	const char *word = narrator_word_for(dreamer, index);
	int x = word ? canvas_text(row, 0, 0, "ui.faint", name) + 1 : 0;
	if (word)
		text_right(canvas_pane(row, x, 0, row.width - x, 1), 0, "ui.text", word);
	else
		draw_figure(row, "ui.faint", name, value, value - before->values[index]);
}

static void draw_health(const Dreamer *dreamer, Canvas row)
{
	double hp = dreamer->values[VALUE_HP];
	double full = HP_PER_END * dreamer->values[VALUE_END];
	widget_bar(row, hp * LOW_HEALTH_SHARE <= full ? "morpheus.low-health" : "morpheus.health",
		   hp, fmax(full, hp));
}

static void draw_foe_health(const Dreamer *dreamer, Canvas row)
{
	widget_bar(row, "morpheus.enemy-health", dreamer->foe_hp, dreamer->foe->health);
}

/* These three draw from row `y` down, and return the row after a blank one. */
static int draw_foe(const Dreamer *dreamer, Canvas canvas, int y)
{
	y += text_wrap(canvas_pane(canvas, 0, y, canvas.width, canvas.height - y), "morpheus.fight",
		       dreamer->foe->name);
	draw_figure(row_of(canvas, y++), "ui.faint", "hp", dreamer->foe_hp, 0);
	draw_foe_health(dreamer, row_of(canvas, y++));
	return y + 1;
}

static int draw_level(const Dreamer *dreamer, const Vitals *before, Canvas canvas, int y)
{
	draw_vital(dreamer, before, VALUE_LEVEL, row_of(canvas, y++));
	draw_vital(dreamer, before, VALUE_XP, row_of(canvas, y++));
	widget_bar(row_of(canvas, y++), "morpheus.experience",
		   dreamer->values[VALUE_XP] - dreamer->levels_earned * XP_PER_LEVEL, XP_PER_LEVEL);
	return y + 1;
}

static int draw_stats(const Dreamer *dreamer, const Vitals *before, Canvas canvas, int y)
{
	int width = canvas.width / 2 - 1;
	for (int i = 0; i <= VALUE_STA - VALUE_STR; i++)
		draw_vital(
			dreamer, before, VALUE_STR + i,
			canvas_pane(canvas, i % 2 ? canvas.width - width : 0, y + i / 2, width, 1));
	return y + (VALUE_STA - VALUE_STR) / 2 + 2;
}

static int draw_party(const Dreamer *dreamer, const Vitals *before, Canvas canvas)
{
	const char *type = dreamer->words[WORD_TYPE];
	int y = 0;
	text_fit(canvas, 0, y++, "morpheus.heading", *type ? type : "You");
	draw_vital(dreamer, before, VALUE_HP, row_of(canvas, y++));
	draw_health(dreamer, row_of(canvas, y++));
	return y;
}

static void draw_belongings(const Dreamer *dreamer, Canvas canvas, int y)
{
	const Dream *dream = dreamer->dream;
	for (int i = BUILT_IN_VALUES; i < dream->variable_count && y < canvas.height; i++)
		if (dream->variables[i].shown)
			draw_figure(row_of(canvas, y++), "ui.faint", dream->variables[i].name,
				    dreamer->values[i], 0);
	text_wrap(canvas_pane(canvas, 0, y, canvas.width, canvas.height - y), "morpheus.heading",
		  dreamer->words[WORD_TRAIT]);
}

void party_draw(const Dreamer *dreamer, const Vitals *before, Canvas canvas)
{
	int y = draw_party(dreamer, before, canvas) + 1;
	y = dreamer->foe ? draw_foe(dreamer, canvas, y) : y;
	y = draw_level(dreamer, before, canvas, y);
	draw_belongings(dreamer, canvas, draw_stats(dreamer, before, canvas, y));
}

void party_draw_spread(const Dreamer *dreamer, const Vitals *before, Canvas canvas)
{
	int width = canvas.width / 2 - 1;
	Canvas left = canvas_pane(canvas, 0, 0, width, canvas.height);
	Canvas right = canvas_pane(canvas, canvas.width - width, 0, width, canvas.height);
	draw_level(dreamer, before, left, draw_party(dreamer, before, left) + 1);
	draw_belongings(dreamer, right, draw_stats(dreamer, before, right, 0));
}

int party_draw_strip(const Dreamer *dreamer, const Vitals *before, Canvas canvas)
{
	int label = MAX(canvas.width / 2, STRIP_LABEL);
	int bar = canvas.width - label - 1;
	draw_vital(dreamer, before, VALUE_HP, canvas_pane(canvas, 0, 0, label, 1));
	draw_health(dreamer, canvas_pane(canvas, label + 1, 0, bar, 1));
	if (!dreamer->foe)
		return 1;
	draw_figure(canvas_pane(canvas, 0, 1, label, 1), "morpheus.fight", dreamer->foe->name,
		    dreamer->foe_hp, 0);
	draw_foe_health(dreamer, canvas_pane(canvas, label + 1, 1, bar, 1));
	return 2;
}
