/* A choice among items: of a character, a relic, a rest or the pedlar's wares. */
#include "run/view/parts.h"

#include "base/utf8.h"
#include "run/rules/items.h"
#include "ui/widgets.h"

enum { OPENING_WIDTH = 68, OPENING_HEIGHT = 17, PICTURE_HEIGHT = 26 };
enum { INDENT = 4, TEXT_COLUMN = 22, PRICE_WIDTH = 10 };

/* The rows that an item's text takes under its name: none, if it is short enough to go beside. */
static int text_height(const RunState *state, int place, int width)
{
	const char *text = items_offered(state, place)->label.text;
	bool beside =
		items_price(state, place) && TEXT_COLUMN + utf8_width(text) + PRICE_WIDTH <= width;
	return beside ? 0 : text_rows(text, width - INDENT);
}

static int offer_rows(const RunState *state, int width)
{
	int rows = 0;
	for (int i = 0; i < items_offer(state)->count; i++)
		rows += 1 + text_height(state, i, width);
	return rows;
}

/* On the first row of the canvas, and its text on any others. */
static void draw_item(const RunState *state, int place, bool chosen, Canvas rows)
{
	const Item *item = items_offered(state, place);
	bool refused = items_refusal(state, place);
	if (chosen) {
		canvas_glyph(rows, 0, 0, "ui.pointer", 0);
		canvas_caret(rows, 0, 0, false);
	}
	canvas_printf(rows, 2, 0, "ui.key", "%d", place + 1);
	text_fit(rows, INDENT, 0,
		 refused  ? "ui.faint"
		 : chosen ? "ui.chosen"
			  : "ui.text",
		 item->label.name);
	char price[SENTENCE_SIZE] = "";
	if (items_holds(state, item))
		snprintf(price, sizeof price, "yours");
	else if (items_price(state, place) && state->sold >> place & 1)
		snprintf(price, sizeof price, "sold");
	else if (items_price(state, place))
		snprintf(price, sizeof price, "%d coins", items_price(state, place));
	text_right(rows, 0, refused ? "ui.faint" : "run.coins", price);

	const char *role = chosen ? "ui.text" : "ui.faint";
	if (text_height(state, place, rows.width))
		text_wrap(canvas_pane(rows, INDENT, 1, rows.width - INDENT, rows.height - 1), role,
			  item->label.text);
	else
		canvas_text(rows, TEXT_COLUMN, 0, role, item->label.text);
}

/* Where room is short, only the chosen item is described, and the list scrolls to show it whole. */
static void draw_offer(const RunState *state, RunView *view, Canvas pane)
{
	int count = items_offer(state)->count;
	int spare = pane.height - offer_rows(state, pane.width);
	int y = 0;
	if (spare < 0 && view->chosen >= 0 && view->chosen < count)
		y = MIN(pane.height - view->chosen - 1 -
				text_height(state, view->chosen, pane.width),
			0);
	view->target_count = 0;
	for (int i = 0; i < count; i++) {
		bool chosen = i == view->chosen;
		int height = 1 + (spare >= 0 || chosen ? text_height(state, i, pane.width) : 0);
		Canvas rows = canvas_pane(pane, 0, y, pane.width, height);
		draw_item(state, i, chosen, rows);
		if (y >= 0 && y < pane.height)
			view->targets[view->target_count++] = (Target){canvas_rect(rows), i};
		y += height + (spare >= count - 1);
	}
}

void run_offer_draw(const RunState *state, RunView *view, Canvas map)
{
	int width = run_card_width(map);
	int count = items_offer(state)->count;
	int rows = offer_rows(state, width - 4);
	rows += rows + count + 1 <= map.height ? count - 1 : 0;
	Canvas inside = widget_box(canvas_centered(map, width, rows + 2), "ui.accent",
				   state->site->encounter ? "Choose a relic" : state->site->name);
	draw_offer(state, view, canvas_inset(inside, 1, 0));
}

void run_offer_draw_opening(const RunState *state, const char *title, RunView *view, Canvas canvas)
{
	Canvas page = canvas_inset(widget_header(canvas, title, NULL), 1, 0);
	if (page.height >= PICTURE_HEIGHT + OPENING_HEIGHT) {
		page = canvas_centered(page, page.width, PICTURE_HEIGHT + OPENING_HEIGHT);
		run_board_preview(canvas_pane(page, 0, 0, page.width, PICTURE_HEIGHT));
		page = canvas_pane(page, 0, PICTURE_HEIGHT, page.width, OPENING_HEIGHT);
	}
	page = canvas_centered(page, OPENING_WIDTH, OPENING_HEIGHT);
	int y = page.height >= OPENING_HEIGHT
			? text_wrap(page, "ui.text", state->descent->pack.story.label.text) + 1
			: 0;
	canvas_text(page, 0, y, "ui.title", "Who goes down?");
	draw_offer(state, view, canvas_pane(page, 0, y + 2, page.width, page.height - y - 2));
}
