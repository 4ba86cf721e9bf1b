#include "games/cubes/view/chart_panel.h"

#include "base/str.h"
#include "games/cubes/view/caption.h"
#include "games/cubes/view/chart_view.h"
#include "games/cubes/view/viewer.h"
#include "ui/widgets.h"

enum { LEAST_PICTURE = 7, MOST_PICTURE = 18, TALLY_WIDTH = 6 };

void chart_panel_islands(const Chart *chart, Canvas canvas)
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

void chart_panel_matches(const Chart *chart, int index, Canvas canvas)
{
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

/* A new string. */
static char *note_on(const PuzzleSite *site, const PuzzleSite *target)
{
	if (site->link)
		return mem_format(target == site ? "A lost link to %s" : "Leads to %s",
				  target == site ? site->link : site_name(target));
	if (!site->count)
		return mem_string("Not yet described");
	char *note =
		mem_format("%d %s cube%s%s", site->count, puzzle_type_name(site->type),
			   str_plural(site->count), site->kind == SITE_SHOWN ? ", shown only" : "");
	if (site->par)
		mem_replace(&note, mem_format("%s, par %d", note, site->par));
	return note;
}

void chart_panel_site(const Chart *chart, int site, Canvas canvas)
{
	const PuzzleSite *chosen = &chart->collection.sites[site];
	const PuzzleSite *target = &chart->collection.sites[chosen->target];
	int end = canvas.width - MOST_STARS;
	text_fit(canvas_pane(canvas, 0, 0, end - 1, 1), 0, 0, "ui.title", site_name(chosen));
	if (target->kind == SITE_PLAYABLE)
		widget_stars(canvas, end, 0, chart->pins[chosen->target].stars, MOST_STARS);
	char *note = note_on(chosen, target);
	text_fit(canvas, 0, 1, "ui.faint", note);
	free(note);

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

void chart_panel_key(const Chart *chart, Canvas row)
{
	static const char *const meanings[] = {[PIN_UNDESCRIBED] = "undescribed",
					       [PIN_SHOWN] = "shown only",
					       [PIN_LINK] = "link",
					       [PIN_SOLVED] = "solved",
					       [PIN_UNSOLVED] = "unsolved"};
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
