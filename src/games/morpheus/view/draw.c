/*
 * Lays out the play screen. The actions and the prompt, together called the foot, come straight
 * after the story's last line and scroll with it. The picture and the sheet are beside the story,
 * if there is room.
 */
#include "games/morpheus/view/view.h"

#include <string.h>

#include "ui/board/pixels.h"

enum { WIDE = 72, SHEET_WIDTH = 20, ROOMY_SHEET_WIDTH = 28, GUTTER = 2, MOST_PAGE_WIDTH = 112 };
enum { FOOT_ROWS = 2, TALL = 20, SKY_GAP = 4 };

/* The picture's frame has this size, times a whole number that grows with the window. */
enum { FRAME_WIDTH = 20, FRAME_HEIGHT = 7, MOST_FRAME_SCALE = 4, COLUMNS_A_SCALE = 48 };
enum { STORY_WIDTH = 82, MOST_SHEET_WIDTH = 40, LEAST_STORY_ROWS = 14, FULL_SHEET_ROWS = 14 };
enum { RING_STARS = 16, SHAKES = 6, DEATH_GLOW = 50 };

#define USUAL_HINTS "{undo} undo  {back} leave  {page-up} read back"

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
	pager_cut(pager, view->forgotten == tale->forgotten ? MIN(count, view->passages) : 0);
	view->passages = count;
	view->forgotten = tale->forgotten;
	while (pager->count < count)
		add_passage(pager, tale, &play->app->ui.theme);
	pager->faded = first_unread(state, count);
	view->scrolled = false;
}

/* Whatever is typed; or if there is no action to choose, what the accept key would do. */
static void draw_prompt(const Play *play, const DreamView *view, Canvas row)
{
	static const char *const advice[] = {[PAGE_STORY] = "{accept} to go on",
					     [PAGE_FRONT] = "{accept} to fall asleep",
					     [PAGE_BACK] = "{accept} to dream it again",
					     [PAGE_SHEET] = "{accept} for the story",
					     [PAGE_PICTURE] = "{accept} for the story"};
	canvas_glyph(row, 0, 0, "morpheus.prompt", 0);
	prompt_draw(&view->prompt, canvas_pane(row, MARK_WIDTH, 0, row.width - MARK_WIDTH, 1));
	if (*view->prompt.text || dream_view_offers_actions(play_state(play), view))
		return;
	char *text = ui_expand(&play->screen, advice[view->page]);
	text_fit(row, 2 * MARK_WIDTH, 0, "ui.advice", text);
	free(text);
}

static void draw_more(const Play *play, Canvas row)
{
	char *more = ui_expand(&play->screen, " {accept} for more ");
	widget_rule(row, 0);
	int x = canvas_text(row, MARK_WIDTH, 0, "ui.more", " ");
	canvas_text(row, canvas_glyph(row, x, 0, "ui.more", MORE_BELOW), 0, "ui.more", more);
	free(more);
}

/*
 * Leaves that many blank rows after the end of the story. It scrolls to the text that is new, or to
 * the end once something is typed.
 */
static void draw_passages(const DreamState *state, DreamView *view, int spare_rows, Canvas canvas)
{
	Pager *pager = &view->pager;
	char blank[FOOT_ROWS + ACTIONS + 1] = "";
	pager_cut(pager, view->passages);
	pager_add(pager, "ui.text", memset(blank, '\n', (size_t)spare_rows));
	pager_layout(pager, canvas);
	/* If rows are short, the reader's own choice is the first thing to go out of sight. */
	bool chose = view->passages && state->tale.kept[pager->faded].kind == PASSAGE_CHOICE;
	if (*view->prompt.text)
		pager_follow(pager, pager->count);
	else if (!view->scrolled)
		pager_follow(pager, pager->faded + chose);
	pager_draw(pager, canvas);
}

/* The canvas's last column is for the scroll bar. With `bars`, the foot's rule has health bars. */
static void draw_story(const Play *play, DreamView *view, bool bars, Canvas canvas)
{
	const DreamState *state = play_state(play);
	const Pager *pager = &view->pager;
	int width = canvas.width - 1 - !bars;
	bool offers = dream_view_offers_actions(state, view);
	int rows = FOOT_ROWS + (offers ? buttons_rows(state, width) : 0);
	draw_passages(state, view, rows, canvas);

	if (pager_has_more(pager)) {
		draw_more(play, canvas_pane(canvas, 0, canvas.height - 1, width, 1));
		return;
	}
	Canvas foot = canvas_pane(canvas, 0, pager->row_count - pager->first - rows, width, rows);
	widget_rule(foot, 0);
	if (bars)
		party_draw_strip(state, foot);
	if (offers)
		buttons_draw(state, dream_find_action(view->prompt.text), rows_from(foot, 1),
			     view->buttons);
	draw_prompt(play, view, rows_from(foot, rows - 1));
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

/* These two return the picture's place. Their canvas has a column of margin on each side. */
static Canvas draw_narrow(const Play *play, DreamView *view, Canvas canvas)
{
	Canvas frame = frame_in(play_state(play), 1, LEAST_STORY_ROWS, canvas_inset(canvas, 1, 0));
	int top = frame.height ? frame.height + 1 : 0;
	draw_story(play, view, true,
		   canvas_pane(canvas, 1, top, canvas.width - 1, canvas.height - top));
	return frame;
}

static Canvas draw_wide(const Play *play, DreamView *view, int scale, Canvas canvas)
{
	const DreamState *state = play_state(play);
	int width = MAX(canvas.width > MOST_PAGE_WIDTH ? ROOMY_SHEET_WIDTH : SHEET_WIDTH,
			scale * FRAME_WIDTH);
	int left = canvas.width - 1 - width;
	/* Beside a large picture, the story keeps away from the window's top and bottom. */
	Canvas story = canvas_pane(canvas, 1, 0, left - 1 - GUTTER, canvas.height);
	draw_story(play, view, false, canvas_inset(story, 0, MAX(scale - 2, 0) * FRAME_HEIGHT / 2));
	Canvas side = canvas_pane(canvas, left, 0, width, canvas.height);
	Canvas frame = frame_in(state, scale, party_least_rows(state), side);
	side = rows_from(side, frame.height + (frame.height && side.height >= TALL));
	char *key = ui_expand(&play->screen, "{sheet}");
	party_draw(state, &view->before, key, canvas_centered(side, MOST_SHEET_WIDTH, side.height));
	free(key);
	return frame;
}

static void draw_body(const Play *play, DreamView *view, int scale, Canvas canvas)
{
	const DreamState *state = play_state(play);
	Canvas frame = canvas.width < WIDE ? draw_narrow(play, view, canvas)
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

/* Any page but the story's. */
static void draw_other_page(const Play *play, DreamView *view, Canvas canvas)
{
	const DreamState *state = play_state(play);
	Canvas body = canvas_pane(canvas, 0, 0, canvas.width, canvas.height - FOOT_ROWS);
	if (view->page == PAGE_FRONT)
		cover_draw_front(state->dream, body);
	else if (view->page == PAGE_BACK)
		cover_draw_back(play, body);
	else if (view->page == PAGE_SHEET)
		party_draw_spread(state, &view->before, &view->sheet_top, body);
	else
		picture_draw(&dream_state_picture(state)->image, 0, body);
	widget_rule(canvas, body.height);
	draw_prompt(play, view, rows_from(canvas, body.height + 1));
}

static const char *hints_for(const Play *play, const DreamView *view, bool wide)
{
	const DreamState *state = play_state(play);
	if (state->fate != FATE_OPEN)
		return "{back} leave  {undo} undo  {page-up} read back  {transcript} save the "
		       "story";
	if (view->page == PAGE_STORY && pager_has_more(&view->pager))
		return "{accept} read on  " USUAL_HINTS;
	if (view->revealed < tale_end(&state->tale))
		return "{accept} go on  {back} leave  {bookmarks} bookmarks";
	if (play_is_strict(play))
		return "{accept} act  " USUAL_HINTS "  {mark} bookmark";
	if (!wide)
		return dream_state_picture(state) ? "{sheet} sheet  {picture} picture  " USUAL_HINTS
						  : "{accept} act  {sheet} sheet  " USUAL_HINTS;
	if (play_journal(play)->policy.limited)
		return "{left}{right} choose  {accept} act  {hint} hint  " USUAL_HINTS;
	return "{left}{right} choose  {accept} act  " USUAL_HINTS "  {mark} bookmark";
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
	bool cramped = page.width < WIDE && page.height < TALL;
	if (view->page != PAGE_FRONT && !(cramped && view->page == PAGE_STORY)) {
		page = widget_header(page, play_title(play), trial ? "trial" : NULL);
		page = rows_from(page, canvas.height >= TALL);
	}
	memset(view->buttons, 0, sizeof view->buttons);
	if (view->page == PAGE_STORY)
		draw_body(play, view, scale, page);
	else
		draw_other_page(play, view, canvas_inset(page, 1, 0));
	play->screen.hints = hints_for(play, view, page.width >= WIDE);
}
