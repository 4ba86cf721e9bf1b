/* The party's sheet and the health bars, beside the story or in one row under it. */
#include "games/morpheus/view/view.h"

#include "base/utf8.h"

enum { FIGURES_SIZE = 80, LOW_HEALTH_SHARE = 4, LEAST_BAR = 3, BLOCK_ROWS = 4, BAR_ROWS = 2 };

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
	char label[FIGURES_SIZE];
	if (index == VALUE_HP && dream_is_in_run(state->dream)) {
		snprintf(label, sizeof label, "hp (at most " FIGURE ")",
			 state->values[state->dream->most_hp]);
		name = label;
	}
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
	double full = dream_is_in_run(state->dream) ? state->values[state->dream->most_hp]
						    : HP_PER_END * state->values[VALUE_END];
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
	y += text_wrap(rows_from(canvas, y), "morpheus.fight", state->foe->name);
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
	if (canvas.height > party_least_rows(state)) {
		/* Under a picture, a name alone would be taken for its caption. */
		const char *you = state->dream->pictures.count ? (*type ? "You: " : "")
							       : (*type ? "" : "You");
		text_fit(canvas, canvas_text(canvas, 0, y, "morpheus.heading", you), y,
			 "morpheus.heading", type);
		y++;
	}
	draw_vital(state, before, VALUE_HP, row_of(canvas, y++));
	draw_health(state, row_of(canvas, y++));
	return y;
}

/* A shown counter, or an item that is held. */
static bool is_belonging(const DreamState *state, int index)
{
	const Variable *variable = &state->dream->variables[index];
	return variable->shown || (variable->item && state->values[index] > 0);
}

static int count_belongings(const DreamState *state)
{
	int count = 0;
	for (int i = BUILT_IN_VALUES; i < state->dream->variable_count; i++)
		count += is_belonging(state, i);
	return count;
}

int party_least_rows(const DreamState *state)
{
	return BAR_ROWS + (state->foe ? BAR_ROWS + 1 : 0) +
	       MIN(count_belongings(state), BLOCK_ROWS);
}

static void draw_belonging(const DreamState *state, int index, Canvas row)
{
	const Variable *variable = &state->dream->variables[index];
	if (variable->item && state->values[index] == 1)
		text_fit(row, 0, 0, "morpheus.item", variable->item);
	else
		draw_figure(row, variable->item ? "morpheus.item" : "ui.faint",
			    variable->item ? variable->item : variable->name, state->values[index],
			    0);
}

/* All but the first `top`. If they don't fit, the last row says how many more, and which key. */
static void draw_belongings(const DreamState *state, int top, const char *key, Canvas canvas)
{
	const Dream *dream = state->dream;
	int count = count_belongings(state) - top;
	int rows = count > canvas.height ? MAX(canvas.height - 1, 0) : count;
	for (int i = BUILT_IN_VALUES, y = -top; i < dream->variable_count && y < rows; i++)
		if (is_belonging(state, i) && y++ >= 0)
			draw_belonging(state, i, row_of(canvas, y - 1));
	if (rows < count)
		canvas_printf(canvas, 0, rows, "ui.more", "%d more: %s", count - rows, key);
	else
		text_wrap(rows_from(canvas, rows), "morpheus.heading", state->words[WORD_TRAIT]);
}

/* Where rows are short, the level is left out, and then the stats, to show the belongings. */
void party_draw(const DreamState *state, const Vitals *before, const char *key, Canvas canvas)
{
	int belongings = count_belongings(state);
	bool spaced = canvas.height > party_least_rows(state) + 2;
	int y = draw_party(state, before, canvas) + spaced;
	y = state->foe ? draw_foe(state, canvas, y) - !spaced : y;
	int wanted = state->foe || dream_is_in_run(state->dream) ? belongings : MIN(belongings, 1);
	if (y + 2 * BLOCK_ROWS + wanted <= canvas.height + !belongings)
		y = draw_level(state, before, canvas, y);
	if (y + BLOCK_ROWS + wanted <= canvas.height + !belongings)
		y = draw_stats(state, before, canvas, y);
	draw_belongings(state, 0, key, rows_from(canvas, y));
}

void party_draw_spread(const DreamState *state, const Vitals *before, int *top, Canvas canvas)
{
	int width = canvas.width / 2 - 1;
	Canvas left = canvas_pane(canvas, 0, 0, width, canvas.height);
	Canvas right = canvas_pane(canvas, canvas.width - width, 0, width, canvas.height);
	draw_level(state, before, left, draw_party(state, before, left) + 1);
	right = rows_from(right, draw_stats(state, before, right, 0));
	*top = clamp(*top, 0, MAX(count_belongings(state) - right.height, 0));
	draw_belongings(state, *top, "Down", right);
}

void party_print(const DreamState *state, FILE *out)
{
	for (int i = 0; i < WORDS; i++)
		if (*state->words[i])
			utf8_print_line(out, "%s: %s", dream_words[i], state->words[i]);
	for (int i = 0; i < state->dream->variable_count; i++) {
		const Variable *variable = &state->dream->variables[i];
		const char *name = variable->item ? variable->item : variable->name;
		const char *word = narrator_word_for(state, i);
		if (word && *word)
			utf8_print_line(out, "%s: %s", name, word);
		else if (i <= VALUE_STA || is_belonging(state, i))
			utf8_print_line(out, "%s: " FIGURE, name, state->values[i]);
	}
}

/* Draws "hp 25 ", and returns the rest of the row, for a bar. */
static Canvas draw_caption(Canvas row, const char *role, const char *label, double value)
{
	char text[FIGURES_SIZE];
	int size = snprintf(text, sizeof text, " " FIGURE " ", value);
	int x = text_fit(canvas_pane(row, 0, 0, row.width - size - LEAST_BAR, 1), 0, 0, role,
			 label);
	x = canvas_text(row, x, 0, "ui.strong", text);
	return canvas_pane(row, x, 0, row.width - x, 1);
}

void party_draw_strip(const DreamState *state, Canvas row)
{
	int width = row.width / 3 + 1;
	canvas_clear(canvas_pane(row, 0, 0, state->foe ? row.width : width + 1, 1), "ui.screen");
	Canvas own = canvas_pane(row, 0, 0, width, 1);
	Canvas foe = canvas_pane(row, width + 1, 0, row.width - width - 1, 1);
	draw_health(state, draw_caption(own, "ui.faint", "hp", state->values[VALUE_HP]));
	if (state->foe)
		draw_foe_health(state, draw_caption(foe, "morpheus.fight", state->foe->name,
						    state->values[VALUE_ENEMY_HP]));
}
