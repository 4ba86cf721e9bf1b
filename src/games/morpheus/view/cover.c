/* A story's title page, and the page that sums it up. */
#include "games/morpheus/view/view.h"

#include "ui/board/pixels.h"

enum { CELLS_A_STAR = 45, PAGE_WIDTH = 60, MOON_WIDTH = 9, SKY_MARGIN = 2, LEAST_ART_ROWS = 5 };

void cover_draw_sky(Canvas canvas)
{
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			Rng rng = {(uint64_t)(canvas.top + y) << 16 | (uint64_t)(canvas.left + x)};
			uint64_t bits = rng_next(&rng);
			if (bits % CELLS_A_STAR == 0)
				canvas_glyph(canvas, x, y, "morpheus.star", (int)(bits >> 48));
		}
	}
}

/* A page is written twice: first with no surface, to learn its height, and then to be seen. */
typedef struct {
	Canvas canvas;
	int y;
} CoverPage;

static PRINTF_LIKE(3, 4) void write_line(CoverPage *page, const char *role, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	page->y += page->canvas.surface
			   ? text_wrap_centered(rows_from(page->canvas, page->y), role, text)
			   : text_rows(text, page->canvas.width);
	free(text);
}

typedef void PageFn(CoverPage *page, const void *subject);

/* Above the words goes the picture, which may be NULL, or else the moon. */
static void draw_page(Canvas canvas, const Card *picture, PageFn *write, const void *subject)
{
	CoverPage page = {.canvas = {.width = MIN(canvas.width, PAGE_WIDTH)}};
	write(&page, subject);
	int moon_rows = theme_frames(canvas.theme, "morpheus.moon");
	Point room = {canvas.width, canvas.height - page.y - 1};
	Point art = picture ? picture_measure(&picture->image, room) : (Point){0};
	bool pictured = picture && room.y >= LEAST_ART_ROWS && art.y <= room.y && art.x <= room.x;
	int above = pictured ? art.y + 1 : moon_rows <= room.y ? moon_rows + 1 : 0;
	int top = MAX(canvas.height - page.y - above, 0) / 2;
	int left = (canvas.width - page.canvas.width) / 2;
	cover_draw_sky(canvas);
	canvas_clear(canvas_pane(canvas, left - SKY_MARGIN, top + above - 1,
				 page.canvas.width + 2 * SKY_MARGIN, page.y + 2),
		     "ui.screen");
	if (pictured)
		picture_draw(&picture->image, 0,
			     canvas_pane(canvas, (canvas.width - art.x) / 2, top, art.x, art.y));
	for (int row = 0; above && !pictured && row < moon_rows; row++)
		canvas_glyph(canvas, (canvas.width - MOON_WIDTH) / 2, top + row, "morpheus.moon",
			     row);
	page = (CoverPage){
		.canvas = canvas_pane(canvas, left, top + above, page.canvas.width, page.y)};
	write(&page, subject);
}

static void write_front(CoverPage *page, const void *subject)
{
	const Dream *dream = subject;
	char *stem = path_stem(dream->file);
	write_line(page, "morpheus.title", "%s", dream->title ? dream->title : stem);
	free(stem);
	bool labelled = false;
	for (int i = 0, written = 0; i < dream->opening_count; i++) {
		const OpeningLine *line = &dream->opening[i];
		if (line->part != OPENING_META)
			continue;
		page->y += !written++ || labelled != (line->label != NULL);
		labelled = line->label;
		if (labelled)
			write_line(page, "ui.faint", "%s: %s", line->label, line->text);
		else
			write_line(page, "morpheus.prose", "%s", line->text);
	}
}

void cover_draw_front(const Dream *dream, Canvas canvas)
{
	draw_page(canvas, dream->cover, write_front, dream);
}

static void write_back(CoverPage *page, const void *subject)
{
	const Play *play = subject;
	const DreamState *state = play_state(play);
	const double *values = state->values;
	const int *choices = state->choices;
	bool dead = state->fate == FATE_DEAD;
	write_line(page, dead ? "morpheus.fight" : "morpheus.title", "%s", narrator_ending(state));
	page->y++;
	write_line(page, "morpheus.prose",
		   "You %s after %d scene%s, at level " FIGURE " with " FIGURE " xp.",
		   dead ? "died" : "came through", state->events_seen,
		   str_plural(state->events_seen), values[VALUE_LEVEL], values[VALUE_XP]);
	if (state->fights_won || state->fights_fled || state->fights_talked)
		write_line(page, "morpheus.prose", "Fights: %d won, %d fled, %d talked down.",
			   state->fights_won, state->fights_fled, state->fights_talked);
	write_line(page, "ui.faint", "ATTACK %d  RUN %d  IGNORE %d  TALK %d", choices[ATTACK],
		   choices[RUN], choices[IGNORE], choices[TALK]);
	int endings = dream_ending_count(state->dream);
	if (!endings)
		return;
	char *names = NULL;
	int found = dream_endings_found(&play->app->records, play_journal(play)->key, state->dream,
					state->ending, endings, &names);
	page->y++;
	write_line(page, "morpheus.heading", "%d of %d ending%s found", found, endings,
		   str_plural(endings));
	write_line(page, "ui.faint", "%s", names ? names : "");
	free(names);
}

void cover_draw_back(const Play *play, Canvas canvas)
{
	draw_page(canvas, dream_state_picture(play_state(play)), write_back, play);
}

static void write_sampler(CoverPage *page, const void *subject)
{
	(void)subject;
	write_line(page, "morpheus.prose", "Something is breathing on the stairs.");
	page->y++;
	write_line(page, "morpheus.choice", "ATTACK  RUN  IGNORE  TALK");
}

void cover_draw_sampler(Canvas canvas)
{
	draw_page(canvas, NULL, write_sampler, NULL);
}
