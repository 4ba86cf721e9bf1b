/* A choice among items: of a character, a relic, a rest or the pedlar's wares. */
#include "run/view/parts.h"

#include "base/utf8.h"
#include "run/rules/items.h"
#include "ui/widgets.h"

enum { OPENING_WIDTH = 76, OPENING_HEIGHT = 21, TALL_OPENING = 27, PICTURE_HEIGHT = 26 };
enum { INDENT = 4, TEXT_COLUMN = 22, LEAST_TEXT_WIDTH = 46 };

/* An item as it is offered. */
typedef struct {
	const char *name, *text;
	char price[TAG_SIZE];
	bool refused;
} Ware;

static int list_wares(const RunState *state, Ware wares[MOST_OFFERED])
{
	int count = items_offer(state)->count;
	for (int i = 0; i < count; i++) {
		const Item *item = items_offered(state, i);
		int price = items_price(state, i);
		wares[i] = (Ware){item->label.name, item->label.text,
				  .refused = items_refusal(state, i)};
		if (items_holds(state, item))
			snprintf(wares[i].price, TAG_SIZE, "yours");
		else if (price)
			snprintf(wares[i].price, TAG_SIZE,
				 state->sold >> i & 1 ? "sold" : "%d coins", price);
	}
	return count;
}

/* Its text goes beside its name if it is short or there is room to wrap it, and otherwise under. */
static Rect place_text(const Ware *ware, int width)
{
	int beside = width - TEXT_COLUMN - (*ware->price ? utf8_width(ware->price) + 1 : 0);
	if (INDENT + utf8_width(ware->name) < TEXT_COLUMN &&
	    beside >= MIN(utf8_width(ware->text), LEAST_TEXT_WIDTH))
		return (Rect){TEXT_COLUMN, 0, beside, text_rows(ware->text, beside)};
	return (Rect){INDENT, 1, width - INDENT, text_rows(ware->text, width - INDENT)};
}

static int ware_rows(const Ware *ware, int width, bool described)
{
	Rect text = place_text(ware, width);
	return described ? MAX(text.y + text.height, 1) : 1;
}

static int offer_rows(const Ware *wares, int count, int width)
{
	int rows = 0;
	for (int i = 0; i < count; i++)
		rows += ware_rows(&wares[i], width, true);
	return rows;
}

static void draw_ware(const Ware *ware, int place, bool chosen, Canvas rows)
{
	if (chosen) {
		canvas_glyph(rows, 0, 0, "ui.pointer", 0);
		canvas_caret(rows, 0, 0, false);
	}
	canvas_printf(rows, 2, 0, "ui.key", "%d", place + 1);
	text_fit(rows, INDENT, 0,
		 ware->refused ? "ui.faint"
		 : chosen      ? "ui.chosen"
			       : "ui.text",
		 ware->name);
	text_right(rows, 0, ware->refused ? "ui.faint" : "run.coins", ware->price);
	Rect text = place_text(ware, rows.width);
	if (text.y + text.height <= rows.height)
		text_wrap(canvas_pane(rows, text.x, text.y, text.width, text.height),
			  chosen ? "ui.text" : "ui.faint", ware->text);
}

/* Where room is short, only the chosen item is described, and the list scrolls to show it whole. */
static void draw_offer(const Ware *wares, int count, RunView *view, Canvas pane)
{
	int spare = pane.height - offer_rows(wares, count, pane.width);
	int y = 0;
	view->terse_offer = spare < 0;
	if (spare < 0 && view->chosen >= 0 && view->chosen < count)
		y = MIN(pane.height - view->chosen -
				ware_rows(&wares[view->chosen], pane.width, true),
			0);
	view->target_count = 0;
	for (int i = 0; i < count; i++) {
		bool chosen = i == view->chosen;
		Canvas rows = canvas_pane(
			pane, 0, y, pane.width,
			ware_rows(&wares[i], pane.width, spare >= 0 || i == MAX(view->chosen, 0)));
		draw_ware(&wares[i], i, chosen, rows);
		if (y >= 0 && y < pane.height)
			view->targets[view->target_count++] = (Target){canvas_rect(rows), i};
		y += rows.height + (spare >= count - 1);
	}
	if (spare < 0 && y > pane.height)
		canvas_glyph(pane, 0, pane.height - 1, "ui.more", MORE_BELOW);
}

void run_offer_draw(const RunState *state, RunView *view, Canvas map)
{
	Ware wares[MOST_OFFERED];
	int count = list_wares(state, wares);
	int width = run_card_width(map);
	int rows = offer_rows(wares, count, width - 4);
	rows += rows + count + 1 <= map.height ? count - 1 : 0;
	Canvas inside = widget_box(canvas_centered(map, width, rows + 2), "ui.accent",
				   !state->site->encounter ? state->site->name
				   : state->picks          ? "Choose two relics"
							   : "Choose a relic");
	draw_offer(wares, count, view, canvas_inset(inside, 1, 0));
}

/* Draws it along the foot of the page, and returns the rest of the page. */
static Canvas draw_tier(const Descent *descent, int highest, Canvas page)
{
	if (!highest && !descent->tier)
		return page;
	const Label *rule = descent->tier ? &descent->pack.tiers[descent->tier - 1].label : NULL;
	char *text = mem_format("%s Tier %d %s %s%s", theme_glyph(page.theme, "ui.more", MORE_LEFT),
				descent->tier, theme_glyph(page.theme, "ui.more", MORE_RIGHT),
				rule ? rule->text : "The usual rules.",
				descent->tier > 1 ? " The lower tiers hold too." : "");
	int top = page.height - text_rows(text, page.width);
	text_wrap(canvas_pane(page, 0, top, page.width, page.height - top), "ui.accent", text);
	free(text);
	return canvas_pane(page, 0, 0, page.width, top);
}

void run_offer_draw_first(const RunState *state, const Journal *journal, RunView *view,
			  Canvas canvas)
{
	const Pack *pack = &state->descent->pack;
	Canvas page = canvas_inset(widget_header(canvas, journal->title, NULL), 1, 0);
	if (page.height >= PICTURE_HEIGHT + TALL_OPENING) {
		page = canvas_centered(page, page.width, PICTURE_HEIGHT + TALL_OPENING);
		run_board_preview(canvas_pane(page, 0, 0, page.width, PICTURE_HEIGHT));
		page = canvas_pane(page, 0, PICTURE_HEIGHT, page.width, TALL_OPENING);
	}
	page = canvas_centered(page, OPENING_WIDTH, TALL_OPENING);
	int y = page.height >= OPENING_HEIGHT
			? text_wrap(page, "ui.text", pack->story.label.text) + 1
			: 0;
	canvas_text(page, 0, y, "ui.title", "Who goes down?");
	y += 1 + (y > 0);
	Canvas whole = page;
	page = draw_tier(state->descent,
			 scores_is_own_run(journal) ? career_tier(&view->career, pack) : 0, page);

	Ware wares[MOST_OFFERED];
	int count = list_wares(state, wares);
	for (int i = 0; i < count; i++)
		if (career_locks(&view->career, journal, items_offered(state, i)))
			wares[i] = (Ware){wares[i].name, items_offered(state, i)->deed.text,
					  "locked", true};
	draw_offer(wares, count, view, canvas_pane(page, 0, y, page.width, page.height - y));
	view->targets[view->target_count++] =
		(Target){canvas_rect(canvas_pane(whole, 0, page.height, whole.width,
						 whole.height - page.height)),
			 TIER_TARGET};
}
