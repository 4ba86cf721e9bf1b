#include "run/view/offer.h"

#include "run/rules/pack.h"
#include "run/view/cards.h"
#include "ui/widgets.h"

enum { OPENING_WIDTH = 68, OPENING_HEIGHT = 17, PICTURE_HEIGHT = 26 };

static const char story[] =
	"The games have got out of their boxes and gone down the cellar stairs. Follow them with "
	"one lamp and one life. Two wins on a floor unseal the next, and the keeper of the last "
	"must be beaten.";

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
		if (pack_holds(state, item))
			snprintf(price, sizeof price, "yours");
		else if (pack_price(state, i) && state->sold >> i & 1)
			snprintf(price, sizeof price, "sold");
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

void run_offer_draw(const RunState *state, RunView *view, Canvas map)
{
	int width = run_card_width(map);
	int count = pack_offer(state)->count;
	int rows = offer_rows(state, width - 4);
	rows += rows + count + 1 <= map.height ? count - 1 : 0;
	Canvas inside = widget_box(canvas_centered(map, width, rows + 2), "ui.accent",
				   state->site->encounter ? "Choose a relic" : state->site->name);
	draw_offer(state, view, canvas_inset(inside, 1, 0));
}

void run_offer_draw_opening(const Play *play, RunView *view, Canvas canvas)
{
	const RunState *state = play_state(play);
	Canvas page = canvas_inset(widget_header(canvas, play_title(play), NULL), 1, 0);
	if (page.height >= PICTURE_HEIGHT + OPENING_HEIGHT) {
		page = canvas_centered(page, page.width, PICTURE_HEIGHT + OPENING_HEIGHT);
		run_board_preview(canvas_pane(page, 0, 0, page.width, PICTURE_HEIGHT));
		page = canvas_pane(page, 0, PICTURE_HEIGHT, page.width, OPENING_HEIGHT);
	}
	page = canvas_centered(page, OPENING_WIDTH, OPENING_HEIGHT);
	int y = page.height >= OPENING_HEIGHT ? text_wrap(page, "ui.text", story) + 1 : 0;
	canvas_text(page, 0, y, "ui.title", "Who goes down?");
	draw_offer(state, view, canvas_pane(page, 0, y + 2, page.width, page.height - y - 2));
}
