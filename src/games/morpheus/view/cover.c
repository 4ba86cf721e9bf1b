#include "games/morpheus/view/cover.h"

#include "base/str.h"
#include "games/morpheus/morpheus.h"
#include "games/morpheus/rules/narrator.h"
#include "ui/widgets.h"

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

/* A page is laid out twice: on no canvas, to learn its height, and then amid the sky. */
typedef struct {
	Canvas canvas;
	int y;
} CoverPage;

static void write_line(CoverPage *page, const char *role, const char *text)
{
	Canvas canvas = page->canvas;
	page->y += canvas.surface ? text_wrap_centered(canvas_pane(canvas, 0, page->y, canvas.width,
								   canvas.height - page->y),
						       role, text)
				  : text_rows(text, canvas.width);
}

static PRINTF_LIKE(3, 4) void write_format(CoverPage *page, const char *role, const char *format,
					   ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	write_line(page, role, text);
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
	write_line(page, "morpheus.title", dream->title ? dream->title : stem);
	free(stem);
	bool labelled = false;
	for (int i = 0, written = 0; i < dream->opening_count; i++) {
		const OpeningLine *line = &dream->opening[i];
		if (line->part != OPENING_META)
			continue;
		page->y += !written++ || labelled != (line->label != NULL);
		labelled = line->label;
		if (labelled)
			write_format(page, "ui.faint", "%s: %s", line->label, line->text);
		else
			write_line(page, "morpheus.prose", line->text);
	}
}

void cover_draw_front(const Dream *dream, Canvas canvas)
{
	draw_page(canvas, dream->cover, write_front, dream);
}

static void write_endings(CoverPage *page, const Play *play)
{
	const DreamState *state = play_state(play);
	const Dream *dream = state->dream;
	char *names;
	size_t size;
	int found = 0;
	FILE *out = mem_stream(&names, &size);
	for (int i = 0; i < dream->endings.count; i++) {
		const Card *ending = &dream->endings.cards[i];
		if (i != dream->death && (i == state->ending ||
					  dream_catalog_has_found(play->app, play->game,
								  play_journal(play)->key, ending)))
			fprintf(out, "%s%s.", found++ ? " " : "", ending->name);
	}
	fclose(out);
	int endings = dream_ending_count(dream);
	if (endings) {
		page->y++;
		write_format(page, "morpheus.heading", "%d of %d ending%s found", found, endings,
			     str_plural(endings));
		write_line(page, "ui.faint", names);
	}
	free(names);
}

static void write_back(CoverPage *page, const void *subject)
{
	const Play *play = subject;
	const DreamState *state = play_state(play);
	const double *values = state->values;
	const int *choices = state->choices;
	bool dead = state->fate == FATE_DEAD;
	write_line(page, dead ? "morpheus.fight" : "morpheus.title", narrator_ending(state));
	page->y++;
	write_format(page, "morpheus.prose",
		     "You %s after %d scene%s, at level " FIGURE " with " FIGURE " xp.",
		     dead ? "died" : "came through", state->events_seen,
		     str_plural(state->events_seen), values[VALUE_LEVEL], values[VALUE_XP]);
	if (state->fights_won || state->fights_fled || state->fights_talked)
		write_format(page, "morpheus.prose", "Fights: %d won, %d fled, %d talked down.",
			     state->fights_won, state->fights_fled, state->fights_talked);
	write_format(page, "ui.faint", "ATTACK %d  RUN %d  IGNORE %d  TALK %d", choices[ATTACK],
		     choices[RUN], choices[IGNORE], choices[TALK]);
	write_endings(page, play);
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
