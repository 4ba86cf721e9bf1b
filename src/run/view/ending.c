/* The screen at the end of a run: how it ended, each floor's encounters, and the score. */
#include "run/view/parts.h"

#include <inttypes.h>

#include "run/format/scores.h"
#include "run/rules/words.h"
#include "ui/widgets.h"

enum { PAGE_WIDTH = 78, NAME_WIDTH = 19, MEETING_WIDTH = 14, TALL = 20, ROWS_ROUND_FLOORS = 13 };

static bool is_on_floor(const Site *site, const Floor *floor)
{
	return site >= floor->sites && site < floor->sites + floor->site_count;
}

/* The floor's name, and each encounter there, which is named too if there is room. */
static void draw_floor(const RunState *state, int depth, Canvas row)
{
	const Floor *floor = run_floor_at(state, depth);
	bool reached = depth <= state->depth;
	canvas_printf(canvas_pane(row, 0, 0, NAME_WIDTH - 1, 1), 0, 0,
		      reached ? "ui.text" : "ui.faint", "%d %s", depth,
		      reached ? floor->name : theme_glyph(row.theme, "ui.ellipsis", 0));
	int count = 0;
	for (int i = 0; i < state->met_count; i++)
		count += is_on_floor(state->met[i].site, floor);
	bool named = NAME_WIDTH + MAX(count, 4) * MEETING_WIDTH <= row.width;
	int x = NAME_WIDTH;
	for (const Meeting *met = state->met; met < state->met + state->met_count; met++) {
		if (!is_on_floor(met->site, floor))
			continue;
		const char *role = met->won ? "ui.good" : "ui.bad";
		int end = canvas_text(row, x, 0, role,
				      theme_glyph(row.theme, "run.result", met->won));
		end = canvas_glyph(row, end + named, 0, run_board_site_role(met->site), 0);
		if (named)
			canvas_text(row, end + 1, 0, "ui.faint",
				    met->site->kind == SITE_KEEPER ? "keeper"
								   : met->site->encounter->noun);
		x = named ? x + MEETING_WIDTH : end + 1;
	}
	if (depth == state->depth && state->phase == RUN_DEAD)
		canvas_glyph(row, x, 0, "run.grave", 0);
}

/* A new string. */
static char *describe_score(const Play *play)
{
	int score = run_score(play_state(play));
	if (play_journal(play)->policy.uncounted)
		return mem_format("%d points, which don't count.", score);
	const char *key = play_journal(play)->key;
	int best = key ? scores_best(&play->app->records, key) : NO_SCORE;
	if (best > score)
		return mem_format("%d point%s. Your best is %d.", score, str_plural(score), best);
	return mem_format("%d point%s%s.", score, str_plural(score),
			  best > 0 ? ", your best so far" : "");
}

/* A new string. */
static char *describe_run(const Play *play)
{
	const RunState *state = play_state(play);
	char seed[TAG_SIZE];
	char *text = mem_format("%s, with %d relic%s, on %s.", state->character->label.name,
				state->held_count - 1, str_plural(state->held_count - 1),
				words_of_seed(state->descent->seed, seed));
	if (play_journal(play)->key && !play->app->home.kiosk) {
		char *path = scores_morgue_path(&play->app->home, state);
		mem_replace(&text, mem_format("%s\nThe whole story is in %s", text, path));
		free(path);
	}
	return text;
}

/* Returns the y after it. */
static int draw_paragraph(Canvas page, int y, const char *role, const char *text)
{
	return y +
	       text_wrap(canvas_pane(page, 0, y, page.width, MAX(page.height - y, 0)), role, text);
}

void run_ending_draw(const Play *play, Canvas canvas)
{
	const RunState *state = play_state(play);
	bool won = state->phase == RUN_WON;
	int floors = state->descent->floor_count;
	int gap = canvas.height >= TALL;
	Canvas page = canvas_centered(canvas, PAGE_WIDTH, floors + ROWS_ROUND_FLOORS);
	page = canvas_inset(widget_header(page, won ? "Morning" : "The lamp goes out", NULL), 1, 0);

	char *text = mem_format("%s.", state->cause);
	int y = draw_paragraph(page, gap, won ? "ui.good" : "ui.bad", text);
	if (gap)
		y = draw_paragraph(page, y, "ui.text",
				   won ? state->descent->pack.story.won
				       : state->descent->pack.story.dead);
	mem_replace(&text, describe_score(play));
	y = draw_paragraph(page, y + gap, "ui.strong", text) + 1;
	for (int depth = 1; depth <= floors; depth++)
		draw_floor(state, depth, canvas_pane(page, 0, y++, page.width, 1));
	mem_replace(&text, describe_run(play));
	if (gap)
		draw_paragraph(page, y + 1, "ui.faint", text);
	free(text);
}
