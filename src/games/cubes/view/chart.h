/*
 * A puzzle file as the atlas sees it: where each entry lies, what is won, and what matches the
 * filters. chart_view.c draws it as a map, and chart_panel.c draws what stands beside that.
 */
#ifndef CUBES_VIEW_CHART_H
#define CUBES_VIEW_CHART_H

#include "engine/store/records.h"
#include "games/cubes/format/format.h"
#include "ui/board/plane.h"
#include "ui/canvas.h"

enum { ANY_ISLAND = -1 };

/* Where places share a cell, the one that is latest in this list shows. */
typedef enum { PIN_NONE, PIN_UNDESCRIBED, PIN_SHOWN, PIN_LINK, PIN_SOLVED, PIN_UNSOLVED } PinKind;

typedef struct {
	Spot at;
	int island;
	PinKind kind;
	int stars;
} Pin;

typedef struct {
	const char *name;
	int puzzles, solved, places;
	Spot sum;   /* of its places */
	double top; /* the least y among them */
} Island;

/* Owns everything in it. */
typedef struct {
	Collection collection;
	Pin *pins; /* one for each site */
	Island *islands;
	int island_count;
	double spacing; /* how far apart places usually are */

	int island;
	PuzzleType type;
	int *matches; /* the sites that pass the filters, in order */
	int match_count;
	int chosen; /* an index of `matches` */
	Plane view;
} Chart;

static inline int chart_chosen_site(const Chart *chart)
{
	return chart->match_count ? chart->matches[chart->chosen] : NO_SITE;
}

/* Takes the collection over. Everything matches, and nothing is won yet. */
Chart chart_new(Collection collection);
void chart_free(Chart *chart);

/* Marks the puzzles that are won. `key` is the file's, and a puzzle's is that, # and its id. */
void chart_tally(Chart *chart, const Records *records, const char *key);

/* Sets `matches` from `island`, `type`, and words to find in an id, title or description. */
void chart_filter(Chart *chart, const char *words);

/* What an `island` is called in full. */
const char *chart_island_name(const char *island);

void chart_view_draw(Chart *chart, Canvas canvas);
/* The matching site nearest to a click, or NO_SITE if none is near. */
int chart_view_hit(const Chart *chart, Point screen);
/* The role whose glyph marks that kind of place. */
const char *chart_view_role(PinKind kind);

/* Progress on each island, or with `searching` the matches; and below that, the chosen place. */
void chart_panel_draw(const Chart *chart, bool searching, Canvas canvas);
/* The chosen place alone: its name, kind and description, and its picture if there is room. */
void chart_panel_site(const Chart *chart, Canvas canvas);
/* What the marks on the map mean, in one row. */
void chart_panel_key(const Chart *chart, Canvas row);

#endif
