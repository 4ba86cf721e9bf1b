#include "games/morpheus/view/view.h"

#include <string.h>

#include "base/utf8.h"
#include "games/morpheus/rules/narrator.h"
#include "games/morpheus/view/cover.h"
#include "ui/widgets.h"

enum { WIDE = 72, SHEET_WIDTH = 20, ROOMY_SHEET_WIDTH = 28, GUTTER = 2, MOST_PAGE_WIDTH = 112 };
enum { FOOT_ROWS = 4, TALL = 20, MARK_WIDTH = 2, BRIEF_BUTTON = 18, SKY_GAP = 4 };

static const struct {
	const char *role;
	bool marked; /* by its role's glyph */
} looks[PASSAGE_KINDS] = {
	[PASSAGE_TITLE] = {"morpheus.title", false},
	[PASSAGE_META] = {"morpheus.prose", false},
	[PASSAGE_HEADING] = {"morpheus.heading", false},
	[PASSAGE_PROSE] = {"morpheus.prose", false},
	[PASSAGE_CHOICE] = {"morpheus.choice", true},
	[PASSAGE_FIGHT] = {"morpheus.fight", true},
	[PASSAGE_ENDING] = {"morpheus.title", true},
	[PASSAGE_NOTE] = {"morpheus.note", true},
	[PASSAGE_GAIN] = {"morpheus.gain", true},
	[PASSAGE_LOSS] = {"morpheus.loss", true},
	[PASSAGE_LEVEL] = {"morpheus.level", true},
	[PASSAGE_BREAK] = {"morpheus.break", true},
};

static void add_passage(Pager *pager, const Tale *tale, const Theme *theme)
{
	int index = pager->count;
	const Passage *passage = &tale->kept[index];
	const char *role = looks[passage->kind].role;
	Paragraph *paragraph = looks[passage->kind].marked
				       ? pager_add_item(pager, theme_glyph(theme, role, 0),
							MARK_WIDTH, passage->text)
				       : pager_add(pager, role, passage->text);
	paragraph->role = paragraph->label_role = role;
	paragraph->gap = tale_has_gap(tale, index);
}

/* Where the text that is new begins: at the last choice, or the opening's latest part. */
static int first_unread(const Dreamer *dreamer, int count)
{
	const Tale *tale = &dreamer->tale;
	int at = MAX(count - 1, 0);
	while (at > 0 && tale->kept[at].kind != PASSAGE_CHOICE &&
	       tale->kept[at].kind != PASSAGE_HEADING &&
	       tale->forgotten + at != dreamer->opening_end)
		at--;
	return at;
}

/* The same seed tells the same tale, so after an undo or a redo only its end can differ. */
void reading_update(Play *play, Reading *reading)
{
	const Dreamer *dreamer = play_state(play);
	const Tale *tale = &dreamer->tale;
	Pager *pager = &reading->pager;
	int count = reading->revealed - tale->forgotten;
	pager_cut(pager, reading->forgotten == tale->forgotten ? count : 0);
	reading->forgotten = tale->forgotten;
	while (pager->count < count)
		add_passage(pager, tale, &play->app->ui.theme);
	pager->faded = first_unread(dreamer, count);
	reading->scrolled = false;
}

bool reading_has_more(const Play *play, const Reading *reading)
{
	const Dreamer *dreamer = play_state(play);
	return reading->revealed < tale_end(&dreamer->tale) || pager_has_more(&reading->pager);
}

static void draw_story(Reading *reading, Canvas canvas)
{
	Pager *pager = &reading->pager;
	pager_layout(pager, canvas);
	if (!reading->scrolled)
		pager_follow(pager, pager->faded);
	pager_draw(pager, canvas);
}

static void draw_body(const Dreamer *dreamer, Reading *reading, Canvas canvas)
{
	if (canvas.width + 2 < WIDE) {
		int rows = party_draw_strip(dreamer, &reading->before, canvas);
		rows += canvas.height > TALL / 2;
		draw_story(reading,
			   canvas_pane(canvas, 0, rows, canvas.width, canvas.height - rows));
		return;
	}
	int width = canvas.width >= MOST_PAGE_WIDTH ? ROOMY_SHEET_WIDTH : SHEET_WIDTH;
	draw_story(reading,
		   canvas_pane(canvas, 0, 0, canvas.width - width - GUTTER, canvas.height));
	party_draw(dreamer, &reading->before,
		   canvas_pane(canvas, canvas.width - width, 0, width, canvas.height));
}

static void draw_buttons(const Dreamer *dreamer, Reading *reading, Canvas canvas)
{
	int chosen = dream_find_action(reading->prompt.text);
	int width = (canvas.width + 1) / ACTIONS;
	int mark = width < BRIEF_BUTTON ? 1 : MARK_WIDTH;
	for (Action action = 0; action < ACTIONS; action++) {
		Canvas button = canvas_pane(canvas, (int)action * width, 0, width, 2);
		char forecast[FORECAST_SIZE];
		narrator_forecast(dreamer, action, false, forecast);
		if (width < BRIEF_BUTTON || utf8_width(forecast) > width - mark)
			narrator_forecast(dreamer, action, true, forecast);
		if ((int)action == chosen)
			canvas_glyph(button, 0, 0, "ui.pointer", 0);
		canvas_text(button, mark, 0, "morpheus.action", dream_actions[action]);
		text_fit(button, mark, 1, "ui.faint", forecast);
		reading->buttons[action] = canvas_rect(button);
	}
}

static void draw_invitation(const Play *play, const char *words, Canvas canvas)
{
	char *text = ui_expand(&play->screen, words);
	text_fit(canvas, MARK_WIDTH, 0, "ui.advice", text);
	free(text);
}

static void draw_foot(Play *play, Reading *reading, Canvas canvas)
{
	const Dreamer *dreamer = play_state(play);
	Canvas rows = canvas_pane(canvas, 0, 1, canvas.width, 2);
	bool opening = reading->revealed < tale_end(&dreamer->tale);
	widget_rule(canvas, 0);
	if (reading->leaf == LEAF_STORY && pager_has_more(&reading->pager)) {
		char *more = ui_expand(&play->screen, " {accept} for more ");
		int x = canvas_text(canvas, MARK_WIDTH, 0, "ui.more", " ");
		canvas_text(canvas, canvas_glyph(canvas, x, 0, "ui.more", MORE_BELOW), 0, "ui.more",
			    more);
		free(more);
	}
	memset(reading->buttons, 0, sizeof reading->buttons);
	if (reading->leaf == LEAF_FRONT)
		draw_invitation(play, "{accept} to fall asleep", rows);
	else if (reading->leaf == LEAF_BACK)
		draw_invitation(play, "{accept} to dream it again", rows);
	else if (opening || dreamer->fate != FATE_OPEN)
		draw_invitation(play, "{accept} to go on", rows);
	else
		draw_buttons(dreamer, reading, rows);
	canvas_glyph(canvas, 0, FOOT_ROWS - 1, "morpheus.prompt", 0);
	prompt_draw(&reading->prompt,
		    canvas_pane(canvas, MARK_WIDTH, FOOT_ROWS - 1, canvas.width - MARK_WIDTH, 1));
}

static const char *hints_for(const Play *play, const Reading *reading, bool wide)
{
	const Dreamer *dreamer = play_state(play);
	if (dreamer->fate != FATE_OPEN)
		return "{back} leave  {undo} undo  {page-up} read back  {transcript} save the "
		       "story";
	if (reading->revealed < tale_end(&dreamer->tale))
		return "{accept} go on  {back} leave  {bookmarks} bookmarks";
	if (play->session.match.strict)
		return "{accept} act  {undo} undo  {back} leave  {page-up} read back  {mark} "
		       "bookmark";
	if (!wide)
		return "{accept} act  {sheet} sheet  {undo} undo  {back} leave  {page-up} read "
		       "back";
	return "{left}{right} choose  {accept} act  {undo} undo  {page-up} read back  {back} leave "
	       " {mark} bookmark";
}

void reading_draw(Play *play, void *view, Canvas canvas)
{
	Reading *reading = view;
	const Dreamer *dreamer = play_state(play);
	Canvas page =
		canvas_centered(canvas, MIN(canvas.width, MOST_PAGE_WIDTH + 2), canvas.height);
	int margin = (canvas.width - page.width) / 2 - SKY_GAP;
	cover_draw_sky(canvas_pane(canvas, 0, 0, margin, canvas.height));
	cover_draw_sky(canvas_pane(canvas, canvas.width - margin, 0, margin, canvas.height));

	bool trial = !play->session.match.journal.key;
	if (reading->leaf != LEAF_FRONT)
		widget_header(page, play_title(play), trial ? "trial" : NULL);
	int top = 1 + (canvas.height >= TALL);
	Canvas body = canvas_pane(page, 1, top, page.width - 2, page.height - top - FOOT_ROWS);
	Canvas whole = canvas_pane(page, 1, 1, page.width - 2, page.height - 1 - FOOT_ROWS);
	if (reading->leaf == LEAF_FRONT)
		cover_draw_front(dreamer->dream,
				 canvas_pane(page, 1, 0, whole.width, whole.height + 1));
	else if (reading->leaf == LEAF_BACK)
		cover_draw_back(play, whole);
	else if (reading->leaf == LEAF_SHEET)
		party_draw_spread(dreamer, &reading->before, body);
	else
		draw_body(dreamer, reading, body);
	draw_foot(play, reading,
		  canvas_pane(page, 1, page.height - FOOT_ROWS, body.width, FOOT_ROWS));
	play->screen.hints = hints_for(play, reading, page.width >= WIDE);
}
