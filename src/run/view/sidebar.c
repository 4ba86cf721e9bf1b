/* How the player stands, and the wanderers, doors and relics that they know of. */
#include "run/view/parts.h"

#include <string.h>

#include "base/utf8.h"
#include "run/rules/doors.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/words.h"
#include "ui/widgets.h"

enum { WIDE_STRIP = 60 };

RunFigures run_figures(const RunState *state)
{
	RunFigures now = {state->hp, state->most_hp, state->undos, state->hints};
	if (state->phase != RUN_INSIDE)
		return now;
	Params terms = {0};
	params_set_int(&terms, "hp", now.hp);
	params_set_int(&terms, "most-hp", now.most_hp);
	state->site->encounter->settle(state->inner.state, &terms);
	const Policy *policy = &state->inner.journal.policy;
	now = (RunFigures){MAX(encounter_term(&terms, "hp"), 0), encounter_term(&terms, "most-hp"),
			   policy->undos, policy->hints};
	params_free(&terms);
	return now;
}

static const char *hp_role(int hp, int most)
{
	return 3 * hp <= most ? "ui.bad" : 3 * hp > 2 * most ? "ui.good" : "ui.warn";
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

/* The last floor has no stairs to seal. */
static bool has_seals(const RunState *state)
{
	return state->depth < state->descent->floor_count;
}

static int draw_seals(const RunState *state, Canvas canvas, int x, int y)
{
	for (int i = 0; i < run_floor(state)->seals && has_seals(state); i++)
		x = canvas_glyph(canvas, x, y, "run.seal", i < state->seals);
	return x;
}

static void draw_count(Canvas side, int x, int y, const char *label, int count)
{
	x = canvas_text(side, x, y, "ui.faint", label);
	canvas_printf(side, x + 1, y, "ui.text", "%d", count);
}

/* A name that is too long loses its "The" or "A". */
static void draw_name(Canvas row, int x, int y, const char *role, const char *name)
{
	bool article =
		str_starts(name, "The ") || str_starts(name, "A ") || str_starts(name, "An ");
	text_fit(row, x, y, role,
		 article && x + utf8_width(name) > row.width ? strchr(name, ' ') + 1 : name);
}

/* A door takes two rows where there is room: what it is, and then its reward and its stake. */
static int draw_site(const RunState *state, const Site *site, Canvas row)
{
	canvas_glyph(row, 0, 0, run_board_site_role(site), 0);
	if (!site->encounter) {
		bool stairs =
			site->kind == SITE_STAIRS && state->depth < state->descent->floor_count;
		draw_name(row, 2, 0, stairs && run_toll(state) ? "ui.faint" : "ui.text",
			  stairs ? state->descent->floors[state->depth][site->fork].name
				 : site->name);
		return 1;
	}
	char stake[TAG_SIZE], kind[TAG_SIZE];
	snprintf(stake, sizeof stake, "-%d", doors_stake(state, site));
	snprintf(kind, sizeof kind, "%s %s", words_of_grade(site->grade), site->encounter->noun);
	Canvas last = canvas_pane(row, 0, row.height - 1,
				  text_right(row, row.height - 1, "ui.bad", stake) - 1, 1);
	if (row.height > 1) {
		draw_name(row, 2, 0, "ui.text", site->keeper ? site->name : kind);
		draw_name(last, 2, 0, "ui.faint",
			  sight_is_shut_away(state, site) ? "relic, shut in"
							  : words_of_reward(state, site));
	} else {
		canvas_text(last, 2, 0, "ui.text",
			    2 + utf8_width(kind) <= last.width ? kind : site->encounter->noun);
	}
	return row.height;
}

static int draw_wanderers(const RunState *state, const Intent *intents, Canvas side, int y)
{
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *one = &state->wanderers[i];
		if (!one->hp || !run_is_lit(state, one->at))
			continue;
		run_board_put_breed(side, 0, y, one->breed);
		int end = canvas_printf(side, 2, y, "ui.text", "%s %d", one->breed->label.name,
					one->hp);
		y += end + utf8_width(intents[i].word) >= side.width;
		text_right(side, y++,
			   intents[i].hits || one->aiming ? "ui.bad"
			   : one->hunting                 ? "ui.warn"
							  : "ui.faint",
			   intents[i].word);
	}
	return y;
}

/* Those that are acting come first. Returns how many that is. */
static int sort_relics(const RunState *state, const Item **relics, int count)
{
	int acting = 0;
	for (int i = 1; i <= count; i++) {
		const Item *item = state->held[i];
		bool bears = state->phase == RUN_INSIDE &&
			     items_bears_on(state, item, state->site->encounter->game);
		int place = bears || run_has_fired(state, item) ? acting++ : i - 1;
		for (int j = i - 1; j > place; j--)
			relics[j] = relics[j - 1];
		relics[place] = item;
	}
	return acting;
}

/* Across the pane and then down, as many whole names as fit; and then how many more there are. */
static void draw_relics(const RunState *state, Canvas pane)
{
	const Item *relics[MOST_ITEMS];
	int count = state->held_count - 1;
	int acting = sort_relics(state, relics, count);
	for (int i = 0, x = 0, y = 0; i < count; i++) {
		const char *name = relics[i]->label.name;
		int x_after = x + 2 + utf8_width(name) + (i + 1 < count ? (int)sizeof "and 10" : 0);
		if (y == pane.height - 1 && x_after > pane.width) {
			x = i ? x : canvas_glyph(pane, x, y, "run.relic", 0);
			canvas_printf(pane, x, y, "ui.faint",
				      !i                                        ? "%d"
				      : x + (int)sizeof "+10 more" > pane.width ? "and %d"
										: "+%d more",
				      count - i);
			return;
		}
		canvas_glyph(pane, x, y, "run.relic", 0);
		x = 1 + text_fit(pane, x + 2, y, i < acting ? "ui.accent" : "ui.faint", name);
		if (y < pane.height - 1) {
			x = 0;
			y++;
		}
	}
}

/* Returns the y after them. Where they don't all fit, an arrow says so. */
static int draw_sites(const RunState *state, RunView *view, Canvas side, int y)
{
	const Floor *floor = run_floor(state);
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
		if (y < side.height)
			view->targets[view->target_count++] =
				(Target){canvas_rect(canvas_pane(side, 0, y, side.width, used)), i};
		y += used;
	}
	if (y > side.height)
		canvas_glyph(side, 0, side.height - 1, "ui.more", MORE_BELOW);
	return MIN(y + (rows && y + state->held_count <= side.height), side.height);
}

void run_sidebar_draw(const RunState *state, const Intent *intents, RunView *view, Canvas side)
{
	RunFigures now = run_figures(state);
	text_fit(side, 0, 0, "ui.strong", state->character->label.name);
	draw_gauge(side, 1, "hp", hp_role(now.hp, now.most_hp), now.hp, now.most_hp);
	draw_gauge(side, 2, oil_label(state), oil_role(state), state->oil, state->tuning->lamp_oil);
	draw_count(side, 0, 3, "undos", now.undos);
	draw_count(side, 11, 3, "hints", now.hints);
	draw_count(side, 0, 4, "coins", state->coins);
	if (has_seals(state))
		draw_seals(state, side, canvas_text(side, 11, 4, "ui.faint", "seals "), 4);
	if (state->tool_count)
		draw_count(side, 0, 5, "tools", state->tool_count);
	if (state->edge)
		draw_count(side, 11, 5, "edge", state->edge);

	/* The last row is kept for the relics. */
	Canvas list = canvas_pane(side, 0, 0, side.width, side.height - (state->held_count > 1));
	int y = draw_wanderers(state, intents, list, 6);
	y = draw_sites(state, view, list, y + (y > 6));
	draw_relics(state, canvas_pane(side, 0, y, side.width, side.height - y));
}

static void draw_strip(const RunState *state, Canvas row)
{
	RunFigures now = run_figures(state);
	bool wide = row.width >= WIDE_STRIP;
	int x = canvas_printf(row, 1, 0, hp_role(now.hp, now.most_hp), "hp %d/%d", now.hp,
			      now.most_hp);
	if (doors_is_wagered(state))
		x = canvas_printf(row, x + 1 + wide, 0, "ui.warn",
				  !doors_par(state, state->site) ? "wager"
				  : wide                         ? "wager: win by %d"
								 : "win by %d",
				  doors_par(state, state->site));
	else
		x = canvas_printf(row, x + 1 + wide, 0, "ui.bad", wide ? "stake %d" : "-%d",
				  doors_stake(state, state->site));
	x = canvas_printf(row, x + 1 + wide, 0, "ui.text", "undos %d %shints %d", now.undos,
			  wide ? " " : "", now.hints);
	draw_relics(state, canvas_pane(row, x + 1 + wide, 0, row.width - x - 2 - wide, 1));
}

/* Late in a run the figures are long, and the maximum hp makes way for the seals. */
void run_sidebar_draw_row(const RunState *state, Canvas row)
{
	if (state->phase == RUN_INSIDE) {
		draw_strip(state, row);
		return;
	}
	const char *role = hp_role(state->hp, state->most_hp);
	char *bag = mem_format("$%d undo %d hint %d ", state->coins, state->undos, state->hints);
	int x = canvas_printf(row, 1, 0, role, "hp %d", state->hp);
	if (x + (int)(sizeof "/40 oil 300 oo" - 1 + strlen(bag)) <= row.width)
		x = canvas_printf(row, x, 0, role, "/%d", state->most_hp);
	x = canvas_printf(row, x + 1, 0, oil_role(state), "%s %d ", oil_label(state), state->oil);
	draw_seals(state, row, canvas_text(row, x, 0, "ui.text", bag), 0);
	free(bag);
}
