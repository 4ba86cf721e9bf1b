/* Lays out the play screen: the story, the picture, the sheet, the actions and the prompt. */
#include "games/morpheus/view/view.h"

#include <string.h>

#include "ui/board/pixels.h"

enum { WIDE = 72, SHEET_WIDTH = 20, ROOMY_SHEET_WIDTH = 28, GUTTER = 2, MOST_PAGE_WIDTH = 112 };
enum { FOOT_ROWS = 2, TALL = 20, MARK_WIDTH = 2, SKY_GAP = 4 };

/* The picture's frame has this size, times a whole number that grows with the window. */
enum { FRAME_WIDTH = 20, FRAME_HEIGHT = 7, MOST_FRAME_SCALE = 4, COLUMNS_A_SCALE = 48 };
enum { STORY_WIDTH = 82, MOST_SHEET_WIDTH = 40, LEAST_STORY_ROWS = 9, FULL_SHEET_ROWS = 14 };
enum { RING_STARS = 16, SHAKES = 6, DEATH_GLOW = 50 };

static void add_passage(Pager *pager, const Tale *tale, const Theme *theme)
{
	static const char *const roles[PASSAGE_KINDS] = {
		[PASSAGE_TITLE] = "morpheus.title",     [PASSAGE_META] = "morpheus.prose",
		[PASSAGE_HEADING] = "morpheus.heading", [PASSAGE_PROSE] = "morpheus.prose",
		[PASSAGE_WARNING] = "morpheus.warning", [PASSAGE_CHOICE] = "morpheus.choice",
		[PASSAGE_FIGHT] = "morpheus.fight",     [PASSAGE_ENDING] = "morpheus.title",
		[PASSAGE_BREAK] = "morpheus.break",     [PASSAGE_NOTE] = "morpheus.note",
		[PASSAGE_GAIN] = "morpheus.gain",       [PASSAGE_LOSS] = "morpheus.loss",
		[PASSAGE_LEVEL] = "morpheus.level",
	};
	int index = pager->count;
	const Passage *passage = &tale->kept[index];
	const char *role = roles[passage->kind];
	/* Every kind after prose is marked by its role's glyph. */
	Paragraph *paragraph = passage->kind <= PASSAGE_PROSE
				       ? pager_add(pager, role, passage->text)
				       : pager_add_item(pager, theme_glyph(theme, role, 0),
							MARK_WIDTH, passage->text);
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

void draw_latest_passages(const DreamState *state, Canvas canvas)
{
	Pager pager = {0};
	while (pager.count < state->tale.count)
		add_passage(&pager, &state->tale, canvas.theme);
	pager_layout(&pager, canvas);
	pager_follow(&pager, pager.count);
	pager_draw(&pager, canvas);
	pager_free(&pager);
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

static void draw_story(DreamView *view, Canvas canvas)
{
	Pager *pager = &view->pager;
	pager_layout(pager, canvas);
	if (!view->scrolled)
		pager_follow(pager, pager->faded);
	pager_draw(pager, canvas);
}

/* A slash for a blow and a ring of stars for a win; and over pixels, a wave of red or gold. */
static void draw_moment(Moment moment, double progress, Canvas canvas)
{
	bool harmed = moment == MOMENT_HURT || moment == MOMENT_DIED;
	if (moment != MOMENT_NONE && moment != MOMENT_STRUCK && canvas.theme->painted) {
		const char *role = harmed ? "morpheus.loss" : "morpheus.level";
		Ring ring = {theme_role(canvas.theme, role)->ink,
			     {canvas.width / 2, canvas.height},
			     hypot(canvas.width / 2.0, canvas.height),
			     progress,
			     moment == MOMENT_DIED ? DEATH_GLOW : 0};
		pixels_ring(canvas, ring);
	}
	for (int i = 0; moment == MOMENT_WON && i < RING_STARS; i++) {
		double angle = 2 * acos(-1) * i / RING_STARS;
		double reach = progress * (i % 2 ? 1 : 2) / 2;
		canvas_glyph(canvas, (int)(canvas.width * (0.5 + reach * cos(angle))),
			     (int)(canvas.height * (0.5 + reach * sin(angle))), "morpheus.level",
			     0);
	}
	bool hurt = moment == MOMENT_HURT;
	for (int y = 0; (hurt || moment == MOMENT_STRUCK) && y < 2 * progress * canvas.height; y++)
		canvas_text(canvas,
			    canvas.width / 2 - 1 + (2 * y - canvas.height) * (hurt ? 1 : -1), y,
			    hurt ? "morpheus.fight" : "morpheus.action", hurt ? "\\\\\\" : "///");
}

static int frame_scale(Canvas window)
{
	return clamp(MIN(window.width / COLUMNS_A_SCALE, (window.height - TALL) / FRAME_HEIGHT), 1,
		     MOST_FRAME_SCALE);
}

/*
 * The picture's place at the top of the canvas. It has no height unless that leaves `rows_left`.
 * A cover that only stands in for other pictures must also leave room for the whole sheet.
 */
static Canvas frame_in(const DreamState *state, int scale, int rows_left, Canvas canvas)
{
	const Card *picture = dream_state_picture(state);
	Point room = {canvas.width, scale * FRAME_HEIGHT};
	Point size = picture ? picture_measure(&picture->image, room) : (Point){0};
	if (picture == state->dream->cover && state->dream->pictures.count > 1)
		rows_left = MAX(rows_left, FULL_SHEET_ROWS);
	bool fits = size.x <= canvas.width && size.y + rows_left <= canvas.height;
	return canvas_pane(canvas, (canvas.width - size.x) / 2, 0, size.x, fits ? size.y : 0);
}

/* These two return the picture's place. */
static Canvas draw_narrow(const DreamState *state, DreamView *view, Canvas canvas)
{
	int rows = party_draw_strip(state, &view->before, canvas);
	canvas = rows_from(canvas, rows + (canvas.height > TALL / 2));
	Canvas frame = frame_in(state, 1, LEAST_STORY_ROWS, canvas);
	draw_story(view, rows_from(canvas, frame.height ? frame.height + 1 : 0));
	return frame;
}

static Canvas draw_wide(const Play *play, DreamView *view, int scale, Canvas canvas)
{
	const DreamState *state = play_state(play);
	int width = MAX(canvas.width >= MOST_PAGE_WIDTH ? ROOMY_SHEET_WIDTH : SHEET_WIDTH,
			scale * FRAME_WIDTH);
	draw_story(view, canvas_pane(canvas, 0, 0, canvas.width - width - GUTTER, canvas.height));
	Canvas side = canvas_pane(canvas, canvas.width - width, 0, width, canvas.height);
	Canvas frame = frame_in(state, scale, party_least_rows(state), side);
	side = rows_from(side, frame.height + (frame.height && side.height > TALL));
	char *key = ui_expand(&play->screen, "{sheet}");
	party_draw(state, &view->before, key, canvas_centered(side, MOST_SHEET_WIDTH, side.height));
	free(key);
	return frame;
}

static void draw_body(const Play *play, DreamView *view, int scale, Canvas canvas)
{
	const DreamState *state = play_state(play);
	Canvas frame = canvas.width + 2 < WIDE ? draw_narrow(state, view, canvas)
					       : draw_wide(play, view, scale, canvas);
	double progress = ui_progress(&play->app->ui, &view->animation);
	Moment moment = progress < 1 ? view->moment : MOMENT_NONE;
	int shake = (int)(progress * SHAKES) % 2 ? scale : -scale;
	if (moment == MOMENT_DIED)
		canvas_tint(canvas_pane(canvas, 0, 0, canvas.width,
					(int)(2 * progress * canvas.height)),
			    "morpheus.loss");
	if (frame.height)
		picture_draw(&dream_state_picture(state)->image,
			     moment == MOMENT_STRUCK ? shake : 0, frame);
	draw_moment(moment, progress, frame.height ? frame : canvas);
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
	if (view->page == PAGE_FRONT || opening || state->fate != FATE_OPEN) {
		char *text = ui_expand(&play->screen,
				       view->page == PAGE_FRONT  ? "{accept} to fall asleep"
				       : view->page == PAGE_BACK ? "{accept} to dream it again"
								 : "{accept} to go on");
		text_fit(rows, MARK_WIDTH, 0, "ui.advice", text);
		free(text);
	} else {
		buttons_draw(state, dream_find_action(view->prompt.text), rows, view->buttons);
	}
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
	if (wide && play_journal(play)->policy.limited)
		return "{left}{right} choose  {accept} act  {undo} undo  {hint} hint  {back} leave "
		       " {page-up} read back";
	if (!wide && dream_state_picture(state))
		return "{sheet} sheet  {picture} picture  {undo} undo  {back} leave  {page-up} "
		       "read back";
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
	int scale = state->dream->pictures.count ? frame_scale(canvas) : 1;
	int widest = MAX(MOST_PAGE_WIDTH, STORY_WIDTH + GUTTER + scale * FRAME_WIDTH);
	Canvas page = canvas_centered(canvas, MIN(canvas.width, widest + 2), canvas.height);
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
	else if (view->page == PAGE_PICTURE)
		picture_draw(&dream_state_picture(state)->image, 0, whole);
	else
		draw_body(play, view, scale, body);
	draw_foot(play, view, canvas_pane(page, 1, page.height - foot, body.width, foot));
	play->screen.hints = hints_for(play, view, page.width >= WIDE);
}
