/* What stands beside the atlas's map: progress on each island, what was found, and the choice. */
#include "games/cubes/view/chart.h"
#include "games/cubes/view/viewer.h"
#include "ui/widgets.h"

enum { LEAST_PICTURE = 7, MOST_PICTURE = 18, TALLY_WIDTH = 6, MATCH_ROWS = 7 };

static void draw_islands(const Chart *chart, Canvas canvas)
{
	int first =
		clamp(chart->island - canvas.height / 2, 0, chart->island_count - canvas.height);
	for (int y = 0; y < canvas.height && first + y < chart->island_count; y++) {
		const Island *island = &chart->islands[first + y];
		char *tally = mem_format("%d/%d", island->solved, island->puzzles);
		int end = MIN(text_right(canvas, y, "ui.status", tally) - 1,
			      canvas.width - TALLY_WIDTH);
		int bar = canvas.width / 4;
		widget_bar(canvas_pane(canvas, end - bar, y, bar, 1), "ui.good", island->solved,
			   island->puzzles);
		text_fit(canvas_pane(canvas, 0, y, end - bar - 1, 1), 0, 0,
			 first + y == chart->island ? "ui.title" : "ui.text",
			 *island->name ? island->name : "No island");
		free(tally);
	}
}

static void draw_matches(const Chart *chart, Canvas canvas)
{
	int index = chart->chosen;
	int first = canvas.height ? index - index % canvas.height : 0;
	for (int y = 0; y < canvas.height && first + y < chart->match_count; y++) {
		int site = chart->matches[first + y];
		if (first + y == index)
			canvas_glyph(canvas, 0, y, "ui.pointer", 0);
		canvas_glyph(canvas, 2, y, chart_view_role(chart->pins[site].kind), 0);
		text_fit(canvas, 4, y, first + y == index ? "ui.chosen" : "ui.text",
			 site_name(&chart->collection.sites[site]));
	}
}

static void draw_note(const PuzzleSite *site, const PuzzleSite *target, Canvas row)
{
	char par[TAG_SIZE] = "";
	if (site->par)
		snprintf(par, sizeof par, ", par %d", site->par);
	if (site->link)
		text_fitf(row, 0, 0, "ui.faint",
			  target == site ? "A lost link to %s" : "Leads to %s",
			  target == site ? site->link : site_name(target));
	else if (site->count)
		text_fitf(row, 0, 0, "ui.faint", "%d %s cube%s%s%s", site->count,
			  puzzle_type_name(site->type), str_plural(site->count),
			  site->kind == SITE_SHOWN ? ", shown only" : "", par);
	else
		text_fit(row, 0, 0, "ui.faint", "Not yet described");
}

void chart_panel_site(const Chart *chart, Canvas canvas)
{
	if (!chart->match_count) {
		text_fit(canvas, 0, 0, "ui.faint", "Nothing matches.");
		return;
	}
	const PuzzleSite *chosen = &chart->collection.sites[chart_chosen_site(chart)];
	const PuzzleSite *target = &chart->collection.sites[chosen->target];
	int end = canvas.width - MOST_STARS;
	text_fit(canvas_pane(canvas, 0, 0, end - 1, 1), 0, 0, "ui.title", site_name(chosen));
	if (target->kind == SITE_PLAYABLE)
		widget_stars(canvas, end, 0, chart->pins[chosen->target].stars, MOST_STARS);
	draw_note(chosen, target, canvas_pane(canvas, 0, 1, canvas.width, 1));

	const char *about = chosen->description ? chosen->description : target->description;
	int y = 2 + text_wrap(canvas_pane(canvas, 0, 2, canvas.width, canvas.height - 2), "ui.text",
			      about ? about : "");
	if (target->count && canvas.height - y >= LEAST_PICTURE) {
		Puzzle puzzle = collection_puzzle(&chart->collection, chosen->target);
		viewer_picture(&puzzle, &puzzle.start,
			       canvas_pane(canvas, 0, y, canvas.width,
					   MIN(canvas.height - y, MOST_PICTURE)));
		puzzle_free(&puzzle);
	}
}

void chart_panel_draw(const Chart *chart, bool searching, Canvas canvas)
{
	int rows = MIN(searching ? MATCH_ROWS : chart->island_count, canvas.height * 2 / 5);
	(searching ? draw_matches : draw_islands)(chart,
						  canvas_pane(canvas, 0, 1, canvas.width, rows));
	widget_rule(canvas, rows + 1);
	chart_panel_site(chart,
			 canvas_pane(canvas, 0, rows + 2, canvas.width, canvas.height - rows - 2));
}

void chart_panel_key(const Chart *chart, Canvas row)
{
	static const char *const meanings[] = {NULL,   "undescribed", "shown only",
					       "link", "solved",      "unsolved"};
	bool present[COUNT(meanings)] = {[PIN_SOLVED] = true};
	for (int i = 0; i < chart->collection.count; i++)
		present[chart->pins[i].kind] = true;
	int x = 0;
	for (PinKind kind = PIN_UNSOLVED; kind > PIN_NONE; kind--) {
		const char *role = chart_view_role(kind);
		if (present[kind])
			x = caption_key_entry(row, x, role, theme_glyph(row.theme, role, 0),
					      meanings[kind]);
	}
}
