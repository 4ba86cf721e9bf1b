/* How the player stands, and the wanderers, doors and relics that they know of. */
#include "run/view/parts.h"

#include <string.h>

#include "run/rules/doors.h"
#include "run/rules/words.h"
#include "ui/widgets.h"

static const char *hp_role(const RunState *state)
{
	return run_is_low(state)                    ? "ui.bad"
	       : 3 * state->hp > 2 * state->most_hp ? "ui.good"
						    : "ui.warn";
}

static const char *oil_role(const RunState *state)
{
	return state->oil <= state->tuning->low_oil ? "ui.bad"
	       : state->shuttered                   ? "ui.faint"
						    : "run.oil";
}

static const char *oil_label(const RunState *state)
{
	return state->doused ? "out" : state->shuttered ? "dim" : "oil";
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
		bool stairs =
			site->kind == SITE_STAIRS && state->depth < state->descent->floor_count;
		text_fit(row, 2, 0, stairs && run_toll(state) ? "ui.faint" : "ui.text",
			 stairs ? state->descent->floors[state->depth][site->fork].name
				: site->name);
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

static int draw_wanderers(const RunState *state, const Intent *intents, Canvas side, int y)
{
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *one = &state->wanderers[i];
		if (!one->hp || !run_is_lit(state, one->at))
			continue;
		run_board_put_breed(side, 0, y, one->breed);
		int end = text_right(side, y,
				     intents[i].hits || one->aiming ? "ui.bad"
				     : one->hunting                 ? "ui.warn"
								    : "ui.faint",
				     intents[i].word);
		canvas_printf(canvas_pane(side, 0, y++, end - 1, 1), 2, 0, "ui.text", "%s %d",
			      one->breed->label.name, one->hp);
	}
	return y;
}

void run_sidebar_draw(const RunState *state, const Intent *intents, RunView *view, Canvas side)
{
	const Floor *floor = run_floor(state);
	text_fit(side, 0, 0, "ui.strong", state->character->label.name);
	draw_gauge(side, 1, "hp", hp_role(state), state->hp, state->most_hp);
	draw_gauge(side, 2, oil_label(state), oil_role(state), state->oil, state->tuning->lamp_oil);
	draw_count(side, 0, 3, "undos", state->undos);
	draw_count(side, 11, 3, "hints", state->hints);
	draw_count(side, 0, 4, "coins", state->coins);
	draw_seals(state, side, canvas_text(side, 11, 4, "ui.faint", "seals "), 4);

	if (state->tool_count)
		draw_count(side, 0, 5, "tools", state->tool_count);

	int y = draw_wanderers(state, intents, side, 6);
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
	for (int i = 1; i < state->held_count && y + state->held_count - i <= side.height; i++) {
		canvas_glyph(side, 0, y, "run.relic", 0);
		text_fit(side, 2, y++, "ui.faint", state->held[i]->label.name);
	}
}

/* Late in a run the figures are long, and the maximum hp makes way for the seals. */
void run_sidebar_draw_row(const RunState *state, Canvas row)
{
	char *bag = mem_format("$%d undo %d hint %d ", state->coins, state->undos, state->hints);
	int x = canvas_printf(row, 1, 0, hp_role(state), "hp %d", state->hp);
	if (x + (int)(sizeof "/40 oil 300 oo" - 1 + strlen(bag)) <= row.width)
		x = canvas_printf(row, x, 0, hp_role(state), "/%d", state->most_hp);
	x = canvas_printf(row, x + 1, 0, oil_role(state), "%s %d ", oil_label(state), state->oil);
	draw_seals(state, row, canvas_text(row, x, 0, "ui.text", bag), 0);
	free(bag);
}
