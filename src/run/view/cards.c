#include "run/view/cards.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "run/format/scores.h"
#include "run/rules/doors.h"
#include "run/rules/pack.h"
#include "run/rules/words.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum {
	CARD_WIDTH = 54,
	OPENING_WIDTH = 68,
	OPENING_HEIGHT = 17,
	MOST_LINES = 10,
	LABEL_WIDTH = 8,
	NAME_WIDTH = 18
};

/* Paragraphs in a box. Those that don't fit are left out, so the least needed come last. */
typedef struct {
	const char *title, *role;
	struct {
		const char *label, *role;
		char *text;
	} lines[MOST_LINES];
	int count;
} Card;

/* Takes the text over. */
static void add(Card *card, const char *label, const char *role, char *text)
{
	card->lines[card->count].label = label;
	card->lines[card->count].role = role;
	card->lines[card->count++].text = text;
}

/* Draws the card in the half of the map that the player is not in, and frees it. */
static void lay(Card *card, const RunView *view, Canvas map)
{
	int width = MIN(CARD_WIDTH, map.width);
	int height = 2;
	for (int i = 0; i < card->count; i++)
		height += text_rows(card->lines[i].text,
				    width - 4 - (card->lines[i].label ? LABEL_WIDTH : 0));
	height = MIN(height, map.height);
	bool below = grid_middle(&view->grid, view->grid.cursor).y < map.height / 2;
	Canvas box = canvas_pane(map, (map.width - width) / 2, below ? map.height - height : 0,
				 width, height);
	Canvas inside = canvas_inset(widget_box(box, card->role, card->title), 1, 0);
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

static void add_door(const Play *play, const Site *site, Card *card)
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
		       stake >= state->hp ? ", which would kill you"
					  : ", if you lose or walk away"));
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
	if (!has_won_one(play, site))
		add(card, NULL, "ui.advice", mem_string(encounter->lesson));
}

static void add_ending(const Play *play, Card *card)
{
	const RunState *state = play_state(play);
	int won = 0;
	for (int i = 0; i < state->met_count; i++)
		won += state->met[i].won;
	card->title = state->phase == RUN_WON ? "Morning" : "The lamp goes out";
	card->role = state->phase == RUN_WON ? "ui.good" : "ui.bad";
	add(card, NULL, "ui.strong", mem_format("%s.", state->cause));
	if (state->phase == RUN_WON)
		add(card, NULL, "ui.text",
		    mem_string("The games are back in their boxes, and upstairs somebody has lit "
			       "the fire."));
	add(card, "Score", "ui.accent",
	    mem_format("%d%s", run_score(state),
		       play_journal(play)->policy.uncounted ? ", which doesn't count" : ""));
	add(card, "Floor", "ui.text",
	    mem_format("%d of %d", state->depth, state->descent->floor_count));
	add(card, "Won", "ui.text", mem_format("%d of %d encounters", won, state->met_count));
	add(card, "Seed", "ui.text", mem_format("%" PRIu64, state->descent->seed));
	if (play_journal(play)->key && !play->app->home.kiosk) {
		char *path = scores_morgue_path(&play->app->home, state);
		add(card, "Morgue", "ui.faint", mem_format("runs/%s", path_base(path)));
		free(path);
	}
}

static int offer_rows(const RunState *state, int width)
{
	int rows = 0;
	for (int i = 0; i < pack_offer(state)->count; i++)
		rows += 1 + text_rows(pack_offered(state, i)->text, width - 4);
	return rows;
}

/* Where room is short, only the chosen one is described. */
static void draw_offer(const RunState *state, RunView *view, Canvas pane)
{
	int count = pack_offer(state)->count;
	int spare = pane.height - offer_rows(state, pane.width);
	view->target_count = 0;
	for (int i = 0, y = 0; i < count; i++) {
		const Item *item = pack_offered(state, i);
		bool chosen = i == view->chosen;
		bool refused = pack_refusal(state, i);
		int top = y;
		if (chosen) {
			canvas_glyph(pane, 0, y, "ui.pointer", 0);
			canvas_caret(pane, 0, y, false);
		}
		canvas_printf(pane, 2, y, "ui.key", "%d", i + 1);
		text_fit(pane, 4, y,
			 refused  ? "ui.faint"
			 : chosen ? "ui.chosen"
				  : "ui.text",
			 item->name);
		char price[SENTENCE_SIZE] = "";
		if (pack_holds(state, item) || (pack_price(state, i) && state->sold >> i & 1))
			snprintf(price, sizeof price, "yours");
		else if (pack_price(state, i))
			snprintf(price, sizeof price, "%d coins", pack_price(state, i));
		text_right(pane, y++, refused ? "ui.faint" : "run.coins", price);
		if (spare >= 0 || chosen)
			y += text_wrap(
				canvas_pane(pane, 4, y, pane.width - 4, MAX(0, pane.height - y)),
				chosen ? "ui.text" : "ui.faint", item->text);
		view->targets[view->target_count++] =
			(Target){canvas_rect(canvas_pane(pane, 0, top, pane.width, y - top)), i};
		y += spare >= count - 1;
	}
}

void run_cards_draw(const Play *play, RunView *view, Canvas map)
{
	const RunState *state = play_state(play);
	const Site *site = run_site_at(state, state->at);
	char text[SENTENCE_SIZE];
	if (state->phase == RUN_CHOOSING) {
		int width = MIN(CARD_WIDTH, map.width);
		int rows = offer_rows(state, width - 4);
		int gaps = pack_offer(state)->count - 1;
		rows += rows + gaps + 2 <= map.height ? gaps : 0;
		Canvas inside =
			widget_box(canvas_centered(map, width, rows + 2), "ui.accent",
				   state->site->encounter ? "Choose a relic" : state->site->name);
		draw_offer(state, view, canvas_inset(inside, 1, 0));
		return;
	}
	if (view->card_hidden || (state->phase == RUN_WALKING && (!site || site_is_find(site))))
		return;

	Card card = {.role = "ui.line"};
	if (run_is_over(state)) {
		add_ending(play, &card);
	} else if (state->phase == RUN_INSIDE &&
		   match_outcome(&state->inner).status != STATUS_PLAYING) {
		card.title = state->site->name;
		add(&card, NULL, "ui.key",
		    ui_expand(&play->screen, "It is over. {accept} shows how."));
	} else if (state->phase == RUN_INSIDE) {
		card.title = state->site->name;
		add(&card, NULL, "ui.text", mem_string("This is not finished."));
		add(&card, NULL, "ui.key", ui_expand(&play->screen, "{accept} goes back in."));
		snprintf(text, sizeof text, "{abandon} walks away, for %d hp.",
			 doors_stake(state, state->site));
		add(&card, NULL, "ui.key", ui_expand(&play->screen, text));
	} else {
		card.title = site->name;
		if (site->encounter)
			add_door(play, site, &card);
		else
			add(&card, NULL, "ui.text",
			    mem_string(site->kind == SITE_STAIRS && run_toll(state)
					       ? words_of_site(state, site, text)
					       : site->text));
		add(&card, NULL, "ui.key",
		    ui_expand(&play->screen, site->encounter             ? "{accept} goes in."
					     : site->kind == SITE_STAIRS ? "{accept} goes down."
									 : "{accept} stops here."));
	}
	lay(&card, view, map);
}

void run_cards_draw_opening(const Play *play, RunView *view, Canvas canvas)
{
	const RunState *state = play_state(play);
	const char *story = "The games have got out of their boxes and gone down the cellar "
			    "stairs. Follow them "
			    "with one lamp and one life. Two wins on a floor unseal the next, and "
			    "the keeper of the "
			    "last must be beaten.";
	Canvas page = canvas_inset(widget_header(canvas, play_title(play), NULL), 1, 0);
	page = canvas_centered(page, OPENING_WIDTH, OPENING_HEIGHT);
	int y = page.height >= OPENING_HEIGHT ? text_wrap(page, "ui.text", story) + 1 : 0;
	canvas_text(page, 0, y, "ui.title", "Who goes down?");
	draw_offer(state, view, canvas_pane(page, 0, y + 2, page.width, page.height - y - 2));
}

void run_cards_show_pack(const Play *play)
{
	const RunState *state = play_state(play);
	Pager pager = {0};
	char *text = mem_format("%d of %d hp, %d oil, %d coins, %d undo%s and %d hint%s.",
				state->hp, state->most_hp, state->oil, state->coins, state->undos,
				str_plural(state->undos), state->hints, str_plural(state->hints));
	pager_add(&pager, "ui.strong", text);
	for (int i = 0; i < state->pack_count; i++) {
		const Item *item = state->pack[i];
		mem_replace(&text, *item->effects->per
					   ? mem_format("%s That is %d at present.", item->text,
							pack_amount(state, item->effects))
					   : mem_string(item->text));
		pager_add_item(&pager, item->name, NAME_WIDTH, text)->gap = i < 2;
	}
	mem_replace(&text, mem_format("This is seed %" PRIu64 ".", state->descent->seed));
	pager_add(&pager, "ui.faint", text)->gap = true;
	free(text);
	pager_push(&play->app->ui, "Your pack", pager);
}

/* Once the run is over, only what mattered, from the start; until then all, the newest first. */
void run_cards_show_log(const Play *play)
{
	const RunState *state = play_state(play);
	bool over = run_is_over(state);
	Pager pager = {0};
	for (int i = 0, depth = 0; i < state->news_count; i++) {
		const News *news = &state->news[over ? i : state->news_count - 1 - i];
		if (news->depth != depth)
			pager_add(&pager, "ui.title", state->descent->floors[news->depth - 1].name)
				->gap = depth > 0;
		depth = news->depth;
		if (news->notable || !over)
			pager_add(&pager, run_news_role(news), news->text)->indent = 2;
	}
	pager_push(&play->app->ui, over ? "What happened" : "The log, newest first", pager);
}

void run_cards_show_scores(App *app)
{
	json_t *scores = scores_load(&app->home);
	Pager pager = {0};
	for (size_t i = 0; i < json_array_size(scores); i++) {
		const json_t *score = json_array_get(scores, i);
		char text[SENTENCE_SIZE];
		char *label = mem_format("%2zu %5d", i + 1, scores_points(score));
		pager_add_item(&pager, label, LABEL_WIDTH + 2, scores_describe(score, text));
		free(label);
	}
	if (!pager.count)
		pager_add(&pager, "ui.faint", "No run has ended yet.");
	json_decref(scores);
	pager_push(&app->ui, "Scores", pager);
}
