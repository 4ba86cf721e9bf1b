/* The card that says what the player is standing on: a door's terms, the stairs, a hearth. */
#include "run/view/parts.h"

#include <string.h>

#include "base/utf8.h"
#include "run/rules/doors.h"
#include "run/rules/walk.h"
#include "run/rules/words.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 58, WIDE_CARD_WIDTH = 76, TERSE_MAP = 48, WIDE_MAP = 110, TALL_MAP = 36 };

int run_card_width(Canvas map)
{
	return MIN(map.width < WIDE_MAP ? CARD_WIDTH : WIDE_CARD_WIDTH, map.width);
}

/* Draws the card just above or below the player, where there is more room, and frees it. */
static void lay(RunPage *card, const char *title, const Play *play, Canvas map)
{
	RunView *view = play->view;
	int width = run_card_width(map);
	card->picture_rows = map.height < TALL_MAP ? 0 : PORTRAIT_HEIGHT;
	int height = MIN(run_page_rows(card, map, width - 4) + 2, map.height);
	Point player = grid_middle(&view->grid, view->grid.cursor);
	int top = player.y < map.height / 2 ? player.y + 2 : player.y - 1 - height;
	Canvas box = canvas_pane(map, clamp(player.x - width / 2, 0, map.width - width),
				 clamp(top, 0, map.height - height), width, height);
	run_page_show(card, view, canvas_inset(widget_box(box, "ui.accent", title), 1, 0));
	char *more = ui_expand(&play->screen, view->top < view->hidden_rows
						      ? " press {more} for more "
						      : " press {more} for the top ");
	if (view->hidden_rows)
		canvas_text(box, width - 2 - utf8_width(more), height - 1, "ui.key", more);
	free(more);
}

static void add_key(RunPage *card, const Play *play, const char *key, const char *text)
{
	char *label = ui_expand(&play->screen, key);
	run_page_add(&card->rest, label, "ui.text", "%s", text)->label_role = "ui.key";
	free(label);
}

static bool has_won_one(const RunState *state, const Site *site)
{
	for (int i = 0; i < state->met_count; i++)
		if (state->met[i].won && state->met[i].site->encounter == site->encounter)
			return true;
	return false;
}

/* The phases that are beaten, this one, and those to come. */
static void add_finale(const RunState *state, const Site *site, const Theme *theme, Pager *text)
{
	const Site *sites = run_floor(state)->sites;
	char *row = mem_string("");
	for (const Site *one = sites; one < sites + doors_keepers_at(state->descent, state->depth);
	     one++)
		mem_append(&row, "%s %s  ",
			   one == site  ? theme_glyph(theme, "ui.pointer", 0)
			   : one < site ? theme_glyph(theme, "run.result", 1)
					: theme_glyph(theme, "run.seal", 0),
			   one->encounter->noun);
	run_page_add(text, "Finale", "ui.strong", "%s", str_trim_end(row));
	free(row);
}

/* A portrait's rows have spaces between them. A terse card has no room for it, or for the voice. */
static void add_keeper(const Keeper *keeper, RunPage *card)
{
	card->pixels = mem_string(card->terse ? "" : keeper->portrait);
	for (char *at = card->pixels; (at = strchr(at, ' '));)
		*at = '\n';
	if (*keeper->before && !card->terse)
		run_page_add(&card->lead, NULL, "ui.advice", "\"%s\"", keeper->before);
	run_page_add(&card->lead, NULL, "ui.warn", "%s", keeper->item.label.text);
}

static void add_door(const Play *play, const Site *site, RunPage *card)
{
	const RunState *state = play_state(play);
	const Encounter *encounter = site->encounter;
	const char *grade = words_of_grade(site->grade);
	RunView *view = play->view;
	Pager *rest = &card->rest;
	int stake = doors_stake(state, site);
	char text[SENTENCE_SIZE];
	run_page_add(&card->lead, NULL, "ui.strong", "%s %s %s (%s)", *grade == 'e' ? "An" : "A",
		     grade, encounter->noun, encounter->title);
	if (site->keeper)
		add_keeper(site->keeper, card);
	run_page_add(rest, NULL, "ui.text", "%s",
		     *view->goal_text ? view->goal_text : doors_goal(state, site, view->goal_text));
	run_page_add(rest, "Stake", "ui.bad", "%d hp, %s", stake,
		     stake >= state->hp           ? "which would kill you"
		     : doors_is_last(state, site) ? "for each try that fails"
		     : site->kind == SITE_KEEPER  ? "and it lets you by if you lose"
						  : "if you don't win");
	bool wasted = site->offer.count == 1 && forecast_is_wasted(state, run_item_of(state, site));
	run_page_add(rest, "Reward", "ui.good", "%s%s%s", words_of_reward(state, site),
		     wasted ? " (you have no room)" : "",
		     run_toll(state) && !doors_is_last(state, site) ? ", and a seal" : "");
	if (doors_phase(site))
		add_finale(state, site, &play->app->ui.theme, rest);
	if (*words_of_relics(state, encounter->game, text))
		run_page_add(rest, "With", "ui.accent", "%s", text);
	if (*words_of_bonus(state, site, text))
		run_page_add(rest, *text == '-' ? "Penalty" : "Bonus", "ui.accent", "%s", text);
	if (*words_of_wager(state, site, text))
		add_key(card, play, "{wager} wager", text);
	bool tooled = false;
	for (int i = 0; i < state->tool_count; i++)
		tooled = tooled || walk_helps_at_door(state, state->tools[i]);
	if (tooled)
		add_key(card, play, "{tool} tool", "You have one that would help here.");
	if (!has_won_one(state, site))
		run_page_add(rest, NULL, "ui.advice", "%s", encounter->lesson);
}

const char *run_card_verb(const RunState *state, const Site *site)
{
	return site->encounter             ? "go in"
	       : site->kind == SITE_STAIRS ? run_toll(state) ? "force them" : "go down"
	       : site->kind == SITE_SHOP   ? "see her wares"
	       : site_is_find(site)        ? "take it"
					   : "rest";
}

/* The relics on the floor that those stairs lead to: in full, or only by name. */
static void add_relics_below(const RunState *state, const Site *stairs, bool full, Pager *text)
{
	const Offer *offer = run_relics_below(state, stairs);
	char *names = NULL;
	for (int i = 0; i < offer->count; i++) {
		const Label *relic = &state->descent->pack.items[offer->items[i]].label;
		mem_append(&names, "%s%s", i ? " or " : ", with ", relic->name);
		if (full)
			run_page_add(text, i ? "or" : "Relic", "ui.good", "%s. %s", relic->name,
				     relic->text);
	}
	if (!full)
		run_page_add(text, "Beside", "ui.faint", "%s%s.", stairs->name, names ? names : "");
	free(names);
}

static void add_stairs(const RunState *state, const Site *site, Pager *text)
{
	const Floor *floor = run_floor(state);
	add_relics_below(state, site, true, text);
	for (const Site *other = floor->sites; other < floor->sites + floor->site_count; other++)
		if (other->kind == SITE_STAIRS && other->fork != site->fork)
			add_relics_below(state, other, false, text);
	if (run_toll(state))
		run_page_add(text, "Sealed", "ui.bad", "Win %d more, or force them for %d hp.",
			     floor->seals - state->seals, run_toll(state));
	run_pages_add_keepers(text, "Below", state, state->depth + 1);
}

static void add_site(const Play *play, const Site *site, RunPage *card)
{
	const RunState *state = play_state(play);
	if (site->encounter)
		add_door(play, site, card);
	else
		run_page_add(&card->rest, NULL, "ui.text", "%s", site->text);
	if (site->kind == SITE_STAIRS)
		add_stairs(state, site, &card->rest);
	if (!site->encounter || !has_won_one(state, site))
		add_key(card, play, "{accept}", run_card_verb(state, site));
}

/* For an encounter that the player has stepped out of, but not left. */
static void add_way_back(const Play *play, RunPage *card)
{
	const RunState *state = play_state(play);
	bool over = match_result(&state->inner).status != STATUS_PLAYING;
	char text[SENTENCE_SIZE];
	run_page_add(&card->rest, NULL, "ui.text", over ? "It is over." : "This is not finished.");
	add_key(card, play, "{accept}", over ? "see how" : "go back in");
	snprintf(text, sizeof text, "walk away, for %d hp", doors_stake(state, state->site));
	if (!over)
		add_key(card, play, "{abandon}", text);
}

/* On a door that it suits, a tool is marked. */
static void add_tools(const RunState *state, Pager *text)
{
	for (int i = 0; i < state->tool_count; i++) {
		const Label *label = &state->tools[i]->label;
		bool fits = walk_helps_at_door(state, state->tools[i]);
		Paragraph *added = run_page_add(
			text, (char[]){(char)('1' + i), '\0'}, fits ? "ui.good" : "ui.text",
			"%s%s. %s", label->name, fits ? ", on this door" : "", label->text);
		added->indent = 2;
		added->label_role = "ui.key";
	}
}

void run_cards_draw(const Play *play, const RunView *view, Canvas map)
{
	const RunState *state = play_state(play);
	const Site *site = run_site_at(state, state->at);
	RunPage card = {.terse = map.width < TERSE_MAP};
	if (view->picking)
		add_tools(state, &card.rest);
	else if (view->card_hidden || run_is_over(state) || !site || site_is_find(site))
		return;
	else if (state->phase == RUN_INSIDE)
		add_way_back(play, &card);
	else
		add_site(play, site, &card);
	lay(&card, view->picking ? "Use up which tool?" : site->name, play, map);
}
