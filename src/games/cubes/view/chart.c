#include "games/cubes/view/chart.h"

#include <string.h>

#include "base/str.h"

enum { SAMPLES = 31, WORD_SIZE = 128, MOST_WORDS = 8 };

const char *chart_island_name(const char *island)
{
	/* The original's file knows its islands by these. */
	static const char *const names[][2] = {{"naru", "Narukami"}, {"kann", "Kannazuka"},
					       {"yash", "Yashiori"}, {"wata", "Watatsumi"},
					       {"seir", "Seirai"},   {"tsur", "Tsurumi"}};
	for (int i = 0; i < COUNT(names); i++)
		if (str_equal(island, names[i][0]))
			return names[i][1];
	return island;
}

static int compare_doubles(const void *left, const void *right)
{
	double a = *(const double *)left;
	double b = *(const double *)right;
	return (a > b) - (a < b);
}

/* The median distance to the nearest neighbour, over a few places from all through the file. */
static double usual_spacing(const Collection *collection)
{
	const PuzzleSite *sites = collection->sites;
	double gaps[SAMPLES];
	int count = 0;
	for (int i = 0; i < MIN(SAMPLES, collection->count); i++) {
		const PuzzleSite *site =
			&sites[i * collection->count / MIN(SAMPLES, collection->count)];
		double least = INFINITY;
		for (const PuzzleSite *other = sites;
		     site->on_map && other < sites + collection->count; other++) {
			double gap = (other->x - site->x) * (other->x - site->x) +
				     (other->y - site->y) * (other->y - site->y);
			least = other->on_map && gap > 0 ? MIN(least, gap) : least;
		}
		if (least < INFINITY)
			gaps[count++] = sqrt(least);
	}
	qsort(gaps, (size_t)count, sizeof *gaps, compare_doubles);
	return count ? fmax(gaps[count / 2], 1 / FARTHEST) : 1;
}

/* Entries with no `x` and `y` stand in rows, south of the others. */
static void place_pins(Chart *chart)
{
	static const PinKind kinds[] = {
		[SITE_PLAYABLE] = PIN_UNSOLVED,
		[SITE_SHOWN] = PIN_SHOWN,
		[SITE_UNDESCRIBED] = PIN_UNDESCRIBED,
		[SITE_LINK] = PIN_LINK,
		[SITE_REPEAT] = PIN_NONE,
	};
	const Collection *collection = &chart->collection;
	Spot corner = {INFINITY, -INFINITY};
	int strays = 0;
	for (const PuzzleSite *site = collection->sites;
	     site < collection->sites + collection->count; site++) {
		strays += !site->on_map;
		if (site->on_map)
			corner = (Spot){MIN(corner.x, site->x), MAX(corner.y, site->y)};
	}
	corner = strays == collection->count ? (Spot){0, 0} : corner;
	int columns = (int)ceil(sqrt(strays)) + 1;
	for (int i = 0, stray = 0; i < collection->count; i++) {
		const PuzzleSite *site = &collection->sites[i];
		int row = stray / columns + 3;
		Spot in_row = {corner.x + stray % columns * chart->spacing,
			       corner.y + row * chart->spacing};
		chart->pins[i] = (Pin){site->on_map ? (Spot){site->x, site->y} : in_row,
				       .kind = kinds[site->kind]};
		stray += !site->on_map;
	}
}

static void find_islands(Chart *chart)
{
	Table index = {0};
	for (int i = 0; i < chart->collection.count; i++) {
		const PuzzleSite *site = &chart->collection.sites[i];
		const char *name = site->island ? chart_island_name(site->island) : "";
		Pin *pin = &chart->pins[i];
		pin->island = table_get(&index, name);
		if (pin->island == TABLE_MISSING || !chart->islands) {
			table_put(&index, name, pin->island = chart->island_count);
			PUSH(chart->islands, chart->island_count,
			     (Island){.name = name, .top = pin->at.y});
		}
		Island *island = &chart->islands[pin->island];
		island->puzzles += site->kind == SITE_PLAYABLE;
		island->places++;
		island->sum = (Spot){island->sum.x + pin->at.x, island->sum.y + pin->at.y};
		island->top = MIN(island->top, pin->at.y);
	}
	table_free(&index);
}

Chart chart_new(Collection collection)
{
	Chart chart = {.collection = collection,
		       .pins = NEW_ARRAY(Pin, collection.count),
		       .spacing = usual_spacing(&collection),
		       .island = ANY_ISLAND,
		       .matches = NEW_ARRAY(int, collection.count)};
	place_pins(&chart);
	find_islands(&chart);
	chart_filter(&chart, "");
	return chart;
}

void chart_free(Chart *chart)
{
	collection_free(&chart->collection);
	free(chart->pins);
	free(chart->islands);
	free(chart->matches);
}

void chart_tally(Chart *chart, const Records *records, const char *key)
{
	size_t size = strlen(key);
	for (int i = 0; i < records->count; i++) {
		const Record *record = &records->items[i];
		if (!record->wins || !str_starts(record->key, key) || record->key[size] != '#')
			continue;
		int site = table_get(&chart->collection.ids, record->key + size + 1);
		if (site == NO_SITE || chart->collection.sites[site].kind != SITE_PLAYABLE)
			continue;
		Pin *pin = &chart->pins[site];
		chart->islands[pin->island].solved += pin->kind != PIN_SOLVED;
		pin->kind = PIN_SOLVED;
		pin->stars = record_stars(record);
	}
}

static bool mentions(const PuzzleSite *site, const char *word)
{
	return strcasestr(site->id, word) || (site->title && strcasestr(site->title, word)) ||
	       (site->description && strcasestr(site->description, word)) ||
	       (site->island && (strcasestr(site->island, word) ||
				 strcasestr(chart_island_name(site->island), word)));
}

void chart_filter(Chart *chart, const char *words)
{
	char sought[MOST_WORDS][WORD_SIZE];
	int count = 0;
	while (count < MOST_WORDS && str_word(&words, sought[count], WORD_SIZE))
		count++;
	chart->match_count = 0;
	for (int i = 0; i < chart->collection.count; i++) {
		const PuzzleSite *site = &chart->collection.sites[i];
		const PuzzleSite *target = &chart->collection.sites[site->target];
		bool passes =
			chart->pins[i].kind != PIN_NONE &&
			(chart->island == ANY_ISLAND || chart->pins[i].island == chart->island) &&
			(!chart->type || target->type == chart->type);
		for (int j = 0; j < count && passes; j++)
			passes = mentions(site, sought[j]) ||
				 (target != site && mentions(target, sought[j]));
		if (passes)
			chart->matches[chart->match_count++] = i;
	}
}
