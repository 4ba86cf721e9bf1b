/* The card that says what the player is standing on: a door's terms, the stairs, a hearth. */
#include "run/view/parts.h"

#include "run/rules/doors.h"
#include "run/rules/walk.h"
#include "run/rules/words.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 58, MOST_LINES = 10, LABEL_WIDTH = 8 };

/* Paragraphs in a box. Those that don't fit are left out, so the least needed come last. */
typedef struct {
	const char *title;
	struct {
		const char *label, *role;
		char *text;
	} lines[MOST_LINES];
	int count;
} RunCard;

/* Takes the text over. */
static void add(RunCard *card, const char *label, const char *role, char *text)
{
	card->lines[card->count].label = label;
	card->lines[card->count].role = role;
	card->lines[card->count++].text = text;
}

int run_card_width(Canvas map)
{
	return MIN(CARD_WIDTH, map.width);
}

/* Draws the card just above or below the player, where there is more room, and frees it. */
static void lay(RunCard *card, const RunView *view, Canvas map)
{
	int width = run_card_width(map);
	int height = 2;
	for (int i = 0; i < card->count; i++)
		height += text_rows(card->lines[i].text,
				    width - 4 - (card->lines[i].label ? LABEL_WIDTH : 0));
	height = MIN(height, map.height);
	Point player = grid_middle(&view->grid, view->grid.cursor);
	int top = player.y < map.height / 2 ? player.y + 2 : player.y - 1 - height;
	Canvas box = canvas_pane(map, clamp(player.x - width / 2, 0, map.width - width),
				 clamp(top, 0, map.height - height), width, height);
	Canvas inside = canvas_inset(widget_box(box, "ui.accent", card->title), 1, 0);
	for (int i = 0, y = 0; i < card->count; i++) {
		int x = card->lines[i].label ? LABEL_WIDTH : 0;
		if (card->lines[i].label)
			canvas_text(inside, 0, y, "ui.faint", card->lines[i].label);
		y += text_wrap(
			canvas_pane(inside, x, y, inside.width - x, MAX(0, inside.height - y)),
			card->lines[i].role, card->lines[i].text);
		free(card->lines[i].text);
	}
}

static bool has_won_one(const Play *play, const Site *site)
{
	const RunState *state = play_state(play);
	for (int i = 0; i < state->met_count; i++)
		if (state->met[i].won && state->met[i].site->encounter == site->encounter)
			return true;
	return false;
}

static void add_door(const Play *play, const Site *site, RunCard *card)
{
	const RunState *state = play_state(play);
	const Encounter *encounter = site->encounter;
	const char *grade = words_of_grade(site->grade);
	int stake = doors_stake(state, site);
	char relics[SENTENCE_SIZE];
	add(card, NULL, "ui.strong",
	    mem_format("%s %s %s (%s)", *grade == 'e' ? "An" : "A", grade, encounter->noun,
		       encounter->title));
	add(card, NULL, "ui.text", mem_string(site->text));
	add(card, "Stake", "ui.bad",
	    mem_format("%d hp%s", stake,
		       stake >= state->hp ? ", which would kill you" : ", if you don't win"));
	add(card, "Reward", "ui.good",
	    mem_format("%s%s", words_of_reward(state, site),
		       run_toll(state) && !doors_is_last(state, site) ? ", and a seal" : ""));
	if (site->kind == SITE_KEEPER)
		add(card, "Keeper", "ui.warn",
		    mem_string(doors_is_last(state, site)
				       ? "The last. It must be beaten."
				       : "It bars the stairs until you face it."));
	if (*words_of_relics(state, encounter->game, relics))
		add(card, "With", "ui.accent", mem_string(relics));
	for (int i = 0; i < state->tool_count; i++) {
		if (walk_fits_door(state, state->tools[i])) {
			add(card, "Tools", "ui.advice",
			    ui_expand(&play->screen, "{tool} has something for this door."));
			break;
		}
	}
	if (!has_won_one(play, site))
		add(card, NULL, "ui.advice", mem_string(encounter->lesson));
}

const char *run_card_verb(const Site *site)
{
	return site->encounter             ? "go in"
	       : site->kind == SITE_STAIRS ? "go down"
	       : site->kind == SITE_SHOP   ? "see her wares"
					   : "rest";
}

static void add_site(const Play *play, const Site *site, RunCard *card)
{
	const RunState *state = play_state(play);
	char text[SENTENCE_SIZE];
	bool sealed = site->kind == SITE_STAIRS && run_toll(state);
	if (site->encounter)
		add_door(play, site, card);
	else
		add(card, NULL, "ui.text", mem_string(site->text));
	const Floor *floor = run_floor(state);
	for (const Site *other = floor->sites; other < floor->sites + floor->site_count; other++)
		if (site->kind == SITE_STAIRS && other->kind == SITE_STAIRS &&
		    other->fork != site->fork && card->count < MOST_FORKS)
			add(card, "Or", "ui.faint",
			    mem_format("%s, beside these. %s", other->name, other->text));
	if (sealed)
		add(card, "Sealed", "ui.bad",
		    mem_format("Win %d more, or force them for %d hp.", floor->seals - state->seals,
			       run_toll(state)));
	snprintf(text, sizeof text, "Press {accept} to %s.",
		 sealed ? "force them" : run_card_verb(site));
	add(card, NULL, "ui.key", ui_expand(&play->screen, text));
}

/* For an encounter that the player has stepped out of, but not left. */
static void add_way_back(const Play *play, RunCard *card)
{
	const RunState *state = play_state(play);
	char text[SENTENCE_SIZE];
	if (match_result(&state->inner).status != STATUS_PLAYING) {
		add(card, NULL, "ui.key",
		    ui_expand(&play->screen, "It is over. {accept} shows how."));
		return;
	}
	add(card, NULL, "ui.text", mem_string("This is not finished."));
	add(card, NULL, "ui.key", ui_expand(&play->screen, "{accept} goes back in."));
	snprintf(text, sizeof text, "{abandon} walks away, for %d hp.",
		 doors_stake(state, state->site));
	add(card, NULL, "ui.key", ui_expand(&play->screen, text));
}

/* On a door that it suits, a tool is marked. Where room is short, only their names are given. */
static void draw_tools(const RunState *state, const RunView *view, Canvas map)
{
	RunCard card = {.title = "Use up which tool?"};
	for (int i = 0; i < state->tool_count; i++) {
		const Label *label = &state->tools[i]->label;
		bool fits = walk_fits_door(state, state->tools[i]);
		add(&card, NULL, fits ? "ui.good" : "ui.text",
		    mem_format("%d %s%s. %s", i + 1, label->name, fits ? ", on this door" : "",
			       map.height < 3 * state->tool_count + 2 ? "" : label->text));
	}
	lay(&card, view, map);
}

void run_cards_draw(const Play *play, const RunView *view, Canvas map)
{
	const RunState *state = play_state(play);
	const Site *site = run_site_at(state, state->at);
	if (view->picking)
		draw_tools(state, view, map);
	if (view->picking || view->card_hidden || run_is_over(state) || !site || site_is_find(site))
		return;
	RunCard card = {.title = site->name};
	if (state->phase == RUN_INSIDE)
		add_way_back(play, &card);
	else
		add_site(play, site, &card);
	lay(&card, view, map);
}
