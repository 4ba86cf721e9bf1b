/* What Cubes offers in the browser and the menu, and which screen each offer opens. */
#include "games/cubes/cubes.h"

#include <string.h>

#include "games/cubes/rules/rules.h"
#include "games/cubes/solver/generator.h"

/* A larger file is in the browser only as its atlas. */
enum { MOST_LISTED = 500, LARGEST_LISTED = 1 << 20 };

#define OUR_FILE "puzzles/archipelago.json"

/* Everyone climbs the same ladder. */
#define LADDER_PREFIX "ladder/"
enum { LADDER_SEED = 1 };

/* --state opens the helper in place of the game. */
static bool open_site(App *app, const Game *game, const Entry *asked, const Collection *collection,
		      int site, Diags *diags)
{
	Puzzle puzzle = collection_puzzle(collection, site);
	bool opened = puzzle_set_up(&puzzle, &asked->params, diags);
	if (opened && params_get(&asked->params, "state")) {
		helper_open(app, puzzle);
		return true;
	}
	Entry entry = asked->source.bytes ? entry_copy(asked)
					  : atlas_entry(&app->home, asked->path, collection, site);
	if (puzzle.all_lit && puzzle.type == TYPE_LIGHT)
		params_set(&entry.params, "goal", "lit");
	params_set(&entry.params, OPTION_TWISTS, params_get(&asked->params, OPTION_TWISTS));
	params_set(&entry.params, "strikes", params_get(&asked->params, "strikes"));
	opened = opened && play_open(app, game, &entry, diags);
	entry_free(&entry);
	puzzle_free(&puzzle);
	return opened;
}

bool puzzle_catalog_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	const char *id = params_get(&entry->params, "id");
	Source source;
	Collection collection = {0};
	int goal = 0;
	bool opened = entry_read(&app->home, entry, &source, diags) &&
		      collection_read(&collection, &source, diags) &&
		      params_choice(&entry->params, "goal", "alike lit", &goal, diags);
	source_free(&source);
	if (opened && (id || collection.count < 2 || !entry->path)) {
		int site = collection_find(&collection, id, diags);
		opened = site != NO_SITE && open_site(app, game, entry, &collection, site, diags);
	} else if (opened && params_get(&entry->params, "state")) {
		opened = diag_usage(diags, "--state needs --id, as this file has several puzzles");
	} else if (opened) {
		atlas_open(app, game, entry, collection);
		return true;
	}
	collection_free(&collection);
	return opened;
}

static void list_atlas(Catalog *catalog, const char *path)
{
	Entry *entry = catalog_add(catalog, path, NULL);
	mem_replace(&entry->title, mem_format("Atlas: %s", entry->title));
	mem_replace(&entry->key, NULL);
	entry->about = mem_string("A map of these puzzles, to search and to choose from, with "
				  "your progress on each island.");
	entry->open = puzzle_catalog_open;
}

bool puzzle_catalog_list(Catalog *catalog, const char *path)
{
	const Home *home = &catalog->app->home;
	int before = catalog->count;
	Collection collection;
	bool alone = str_equal(catalog->only, path);
	if (!alone && !path_is_folder(path) && path_size(path) > LARGEST_LISTED)
		list_atlas(catalog, path);
	if (catalog->count > before || !collection_peek(&collection, home, path))
		return catalog->count > before;
	char *key = home_key(home, path);
	bool ours = str_equal(key, OUR_FILE);
	if (collection.count > 1 && !ours)
		list_atlas(catalog, path);
	int sought =
		ours && catalog->sought ? table_get(&collection.ids, catalog->sought) : NO_SITE;
	for (int i = 0; (alone || collection.count <= MOST_LISTED) && i < collection.count; i++)
		if (collection.sites[i].kind == SITE_PLAYABLE && (sought == NO_SITE || sought == i))
			*catalog_add(catalog, NULL, NULL) = atlas_entry(home, path, &collection, i);
	collection_free(&collection);
	free(key);
	return catalog->count > before;
}

static bool open_helper(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	(void)game, (void)entry, (void)diags;
	helper_open(app, (Puzzle){0});
	return true;
}

static Entry make_generated(const App *app, const Game *game, const Entry *offer)
{
	(void)game;
	uint64_t seed = clock_seed();
	params_seed(&app->options, &seed, DIAGS_IGNORED);
	int difficulty = str_index(params_get(&offer->params, "difficulty"), DIFFICULTIES);
	Puzzle puzzle = puzzle_generate(seed, (Difficulty)difficulty);
	char *key = mem_format("generated/puzzle-%s", puzzle.id);
	return (Entry){.key = key, .source = puzzle_to_source(puzzle)};
}

/* The lowest rung that isn't won. Adds the stars of those below it to `stars`. */
static int next_rung(const App *app, const Game *game, int *stars)
{
	for (int rung = 1;; rung++) {
		char key[TAG_SIZE];
		snprintf(key, sizeof key, LADDER_PREFIX "%d", rung);
		char *twisted = game_chosen_key(app, game, key);
		Record record = records_total(&app->records, game->name, twisted);
		free(twisted);
		*stars += record_stars(&record);
		if (!record.wins)
			return rung;
	}
}

static Entry make_rung(const App *app, const Game *game, const Entry *offer)
{
	(void)offer;
	int rung = next_rung(app, game, &(int){0});
	return (Entry){.key = mem_format(LADDER_PREFIX "%d", rung),
		       .source = puzzle_to_source(puzzle_generate_rung(LADDER_SEED, rung))};
}

static Entry *list_extra(Catalog *catalog, char *title, const char *about, MakeFn *make)
{
	Entry *entry = catalog_add(catalog, NULL, NULL);
	entry->title = title;
	entry->about = mem_string(about);
	entry->make = make;
	entry->open = play_open;
	return entry;
}

void puzzle_catalog_list_extras(Catalog *catalog)
{
	char *ours = path_join(catalog->app->home.installed, OUR_FILE);
	if (path_exists(ours))
		list_atlas(catalog, ours);
	free(ours);
	list_extra(catalog, mem_string("Helper"),
		   "Stuck before such cubes in another game? Say how many there are and what each "
		   "strike moves, enter what you see, and read what to strike.",
		   puzzle_plain_helper)
		->open = open_helper;
	int stars = 0;
	int rung = next_rung(catalog->app, catalog->game, &stars);
	Entry *ladder = list_extra(
		catalog, mem_string("Ladder"),
		"Puzzles without end, each needing a little more thought than the last. Every "
		"one can be reasoned out.",
		make_rung);
	ladder->progress = stars ? mem_format("rung %d, %d star%s", rung, stars, str_plural(stars))
				 : mem_string("rung 1");
	const char *rest = DIFFICULTIES;
	for (char word[TAG_SIZE]; str_word(&rest, word, sizeof word);) {
		Entry *entry = list_extra(catalog, mem_format("A new %s puzzle", word),
					  "Made on the spot, and sure to yield to reasoning.",
					  make_generated);
		params_set(&entry->params, "difficulty", word);
	}
}

/* The menu is waiting, so our entries are counted without being read. All of them can be played. */
void puzzle_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE])
{
	(void)game;
	Source source = {0};
	char *path = path_join(app->home.installed, OUR_FILE);
	int all = source_read(&source, path, DIAGS_IGNORED) ? jsontext_count(source.bytes) : 0;
	int won = 0;
	for (int i = 0; i < app->records.count; i++)
		won += app->records.items[i].wins &&
		       str_starts(app->records.items[i].key, OUR_FILE "#") &&
		       !strchr(app->records.items[i].key, ' ');
	snprintf(text, SENTENCE_SIZE, "%d/%d", MIN(won, all), all);
	source_free(&source);
	free(path);
}

/*
 * A win leads to the next rung, or back to an open atlas, or to the browser's next puzzle. Failing
 * those, if no screen is left, it leads to the atlas of the puzzle's file.
 */
void puzzle_catalog_advance(App *app, const Game *game, const Journal *won)
{
	if (str_starts(won->key, LADDER_PREFIX)) {
		game_try(app, game, &(Entry){.make = make_rung}, play_open);
		return;
	}
	if (atlas_is_open(&app->ui) || catalog_open_next(app, game, won->key) || ui_top(&app->ui) ||
	    !params_get(&won->params, "id"))
		return;
	Entry file = entry_for(&app->home, won->source.name, NULL);
	game_try(app, game, &file, puzzle_catalog_open);
	entry_free(&file);
}

Entry puzzle_catalog_sequel(App *app, const Journal *won)
{
	return str_starts(won->key, LADDER_PREFIX)
		       ? (Entry){.make = make_rung}
		       : catalog_next(app, game_find(won->game), won->key);
}
