/* A puzzle file as the atlas sees it: where each entry lies, what is won, and what is sought. */
#ifndef CUBES_VIEW_CHART_H
#define CUBES_VIEW_CHART_H

#include "engine/store/records.h"
#include "games/cubes/format/collection.h"
#include "games/cubes/view/raster.h"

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
} Chart;

/* Takes the collection over. Everything matches, and nothing is won yet. */
Chart chart_new(Collection collection);
void chart_free(Chart *chart);

/* Marks what the records hold under "`key`#id". */
void chart_tally(Chart *chart, const Records *records, const char *key);

/* Sets `matches` from `island`, `type`, and words to find in an id, title or description. */
void chart_filter(Chart *chart, const char *words);

/* What an `island` is called in full. */
const char *chart_island_name(const char *island);

#endif
