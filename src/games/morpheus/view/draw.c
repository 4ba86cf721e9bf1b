#include "games/morpheus/view/draw.h"

#include <string.h>

#include "games/morpheus/view/cover.h"
#include "ui/widgets.h"

enum { WIDE = 72, SHEET_WIDTH = 20, ROOMY_SHEET_WIDTH = 28, GUTTER = 2, MOST_PAGE_WIDTH = 112 };
enum { FOOT_ROWS = 2, TALL = 20, MARK_WIDTH = 2, SKY_GAP = 4 };

static const struct {
	const char *role;
	bool marked; /* by its role's glyph */
} looks[PASSAGE_KINDS] = {
	[PASSAGE_TITLE] = {"morpheus.title", false},
	[PASSAGE_META] = {"morpheus.prose", false},
	[PASSAGE_HEADING] = {"morpheus.heading", false},
	[PASSAGE_PROSE] = {"morpheus.prose", false},
	[PASSAGE_WARNING] = {"morpheus.warning", true},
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
static int first_unread(const DreamState *state, int count)
{
	const Tale *tale = &state->tale;
	int at = MAX(count - 1, 0);
	while (at > 0 && tale->kept[at].kind != PASSAGE_CHOICE &&
	       tale->kept[at].kind != PASSAGE_HEADING && tale->forgotten + at != state->opening_end)
		at--;
	return at;
}

/* The same seed tells the same tale, so after an undo or a redo only its end can differ. */
void dream_view_update(Play *play, DreamView *view)
{
	const DreamState *state = play_state(play);
	const Tale *tale = &state->tale;
	Pager *pager = &view->pager;
	int count = view->revealed - tale->forgotten;
	pager_cut(pager, view->forgotten == tale->forgotten ? count : 0);
	view->forgotten = tale->forgotten;
	while (pager->count < count)
		add_passage(pager, tale, &play->app->ui.theme);
	pager->faded = first_unread(state, count);
	view->scrolled = false;
}

bool dream_view_has_more(const Play *play, const DreamView *view)
{
	const DreamState *state = play_state(play);
	return view->revealed < tale_end(&state->tale) || pager_has_more(&view->pager);
}

static void draw_story(DreamView *view, Canvas canvas)
{
	Pager *pager = &view->pager;
	pager_layout(pager, canvas);
	if (!view->scrolled)
		pager_follow(pager, pager->faded);
	pager_draw(pager, canvas);
}

static void draw_body(const Play *play, DreamView *view, Canvas canvas)
{
	const DreamState *state = play_state(play);
	if (canvas.width + 2 < WIDE) {
		int rows = party_draw_strip(state, &view->before, canvas);
		rows += canvas.height > TALL / 2;
		draw_story(view, canvas_pane(canvas, 0, rows, canvas.width, canvas.height - rows));
		return;
	}
	int width = canvas.width >= MOST_PAGE_WIDTH ? ROOMY_SHEET_WIDTH : SHEET_WIDTH;
	draw_story(view, canvas_pane(canvas, 0, 0, canvas.width - width - GUTTER, canvas.height));
	char *key = ui_expand(&play->screen, "{sheet}");
	party_draw(state, &view->before, key,
		   canvas_pane(canvas, canvas.width - width, 0, width, canvas.height));
	free(key);
}

static void draw_invitation(const Play *play, const char *words, Canvas canvas)
{
	char *text = ui_expand(&play->screen, words);
	text_fit(canvas, MARK_WIDTH, 0, "ui.advice", text);
	free(text);
}

static void draw_foot(Play *play, DreamView *view, Canvas canvas)
{
	const DreamState *state = play_state(play);
	Canvas rows = canvas_pane(canvas, 0, 1, canvas.width, canvas.height - FOOT_ROWS);
	bool opening = view->revealed < tale_end(&state->tale);
	widget_rule(canvas, 0);
	if (view->page == PAGE_STORY && pager_has_more(&view->pager)) {
		char *more = ui_expand(&play->screen, " {accept} for more ");
		int x = canvas_text(canvas, MARK_WIDTH, 0, "ui.more", " ");
		canvas_text(canvas, canvas_glyph(canvas, x, 0, "ui.more", MORE_BELOW), 0, "ui.more",
			    more);
		free(more);
	}
	memset(view->buttons, 0, sizeof view->buttons);
	if (view->page == PAGE_FRONT)
		draw_invitation(play, "{accept} to fall asleep", rows);
	else if (view->page == PAGE_BACK)
		draw_invitation(play, "{accept} to dream it again", rows);
	else if (opening || state->fate != FATE_OPEN)
		draw_invitation(play, "{accept} to go on", rows);
	else
		buttons_draw(state, dream_find_action(view->prompt.text), rows, view->buttons);
	canvas_glyph(canvas, 0, canvas.height - 1, "morpheus.prompt", 0);
	prompt_draw(&view->prompt, canvas_pane(canvas, MARK_WIDTH, canvas.height - 1,
					       canvas.width - MARK_WIDTH, 1));
}

static const char *hints_for(const Play *play, const DreamView *view, bool wide)
{
	const DreamState *state = play_state(play);
	if (state->fate != FATE_OPEN)
		return "{back} leave  {undo} undo  {page-up} read back  {transcript} save the "
		       "story";
	if (view->revealed < tale_end(&state->tale))
		return "{accept} go on  {back} leave  {bookmarks} bookmarks";
	if (play_is_strict(play))
		return "{accept} act  {undo} undo  {back} leave  {page-up} read back  {mark} "
		       "bookmark";
	if (!wide)
		return "{accept} act  {sheet} sheet  {undo} undo  {back} leave  {page-up} read "
		       "back";
	return "{left}{right} choose  {accept} act  {undo} undo  {page-up} read back  {back} leave "
	       " {mark} bookmark";
}

void dream_view_draw(Play *play, void *data, Canvas canvas)
{
	DreamView *view = data;
	const DreamState *state = play_state(play);
	Canvas page =
		canvas_centered(canvas, MIN(canvas.width, MOST_PAGE_WIDTH + 2), canvas.height);
	int margin = (canvas.width - page.width) / 2 - SKY_GAP;
	cover_draw_sky(canvas_pane(canvas, 0, 0, margin, canvas.height));
	cover_draw_sky(canvas_pane(canvas, canvas.width - margin, 0, margin, canvas.height));

	bool trial = !play_journal(play)->key && !play_journal(play)->policy.fixed;
	if (view->page != PAGE_FRONT)
		widget_header(page, play_title(play), trial ? "trial" : NULL);
	bool opening = view->revealed < tale_end(&state->tale);
	int foot = FOOT_ROWS + (opening ? BUTTON_ROWS : buttons_rows(state, page.width - 2));
	int top = 1 + (canvas.height >= TALL);
	Canvas body = canvas_pane(page, 1, top, page.width - 2, page.height - top - foot);
	Canvas whole = canvas_pane(page, 1, 1, page.width - 2, page.height - 1 - foot);
	if (view->page == PAGE_FRONT)
		cover_draw_front(state->dream,
				 canvas_pane(page, 1, 0, whole.width, whole.height + 1));
	else if (view->page == PAGE_BACK)
		cover_draw_back(play, whole);
	else if (view->page == PAGE_SHEET)
		party_draw_spread(state, &view->before, &view->sheet_top, body);
	else
		draw_body(play, view, body);
	draw_foot(play, view, canvas_pane(page, 1, page.height - foot, body.width, foot));
	play->screen.hints = hints_for(play, view, page.width >= WIDE);
}
