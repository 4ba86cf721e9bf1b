/* A whole puzzle file, as a list of its entries. */
#include "games/cubes/format/format.h"

#include <strings.h>

#include "base/nearest.h"

enum { LONGEST_CHAIN = 16 };

static bool add_site(void *context, const JsonValue *entry, Diags *diags)
{
	Collection *collection = context;
	const char *object = entry->at;
	if (collection->count == MOST_SITES)
		return diag_error(diags, jsontext_place(&collection->json, object),
				  "a file may hold at most 100,000 puzzles; split it");
	Puzzle puzzle;
	int index = collection->count;
	puzzle_read(&puzzle, &collection->json, entry, diags);
	PuzzleSiteKind kind = puzzle.link                   ? SITE_LINK
			      : puzzle_is_playable(&puzzle) ? SITE_PLAYABLE
			      : puzzle.count                ? SITE_SHOWN
							    : SITE_UNDESCRIBED;
	PuzzleSite site = {.object = object,
			   .id = puzzle.id ? puzzle.id : mem_format("#%d", index + 1),
			   .title = puzzle.title,
			   .description = puzzle.description,
			   .island = puzzle.island,
			   .link = puzzle.link,
			   .x = puzzle.x,
			   .y = puzzle.y,
			   .kind = kind,
			   .type = puzzle.type,
			   .named = puzzle.id != NULL,
			   .on_map = puzzle.on_map,
			   .count = (short)puzzle.count,
			   .par = (short)puzzle.par,
			   .target = index};
	/* The site has taken the strings over. */
	puzzle_free(&(Puzzle){.cubes = puzzle.cubes, .count = puzzle.count});

	int first = table_get(&collection->ids, site.id);
	if (first == NO_SITE) {
		table_put(&collection->ids, site.id, index);
	} else {
		site.kind = SITE_REPEAT;
		site.target = first;
		diag_warning(diags, jsontext_place(&collection->json, object),
			     "the id \"%s\" is repeated, and the first one stands; give this "
			     "duplicate an id of its own",
			     site.id);
	}
	PUSH(collection->sites, collection->count, site);
	return true;
}

static void follow_link(Collection *collection, int index, Diags *diags)
{
	PuzzleSite *site = &collection->sites[index];
	int at = index;
	for (int i = 0; i < LONGEST_CHAIN && at != NO_SITE && collection->sites[at].link; i++)
		at = table_get(&collection->ids, collection->sites[at].link);
	if (at != NO_SITE && !collection->sites[at].link)
		site->target = at;
	else
		diag_warning(diags, collection_place(collection, index),
			     "the \"link\" to \"%s\" leads to no puzzle; give the id of one in "
			     "this file",
			     site->link);
}

bool collection_check(Collection *collection, const Source *source, Diags *diags)
{
	int errors = diags_errors(diags);
	*collection =
		(Collection){.name = mem_string(source->name), .text = source_text(source, diags)};
	collection->json = (JsonText){.file = collection->name, .text = collection->text};
	if (collection->text)
		collection->root = jsontext_each(&collection->json, add_site, collection, diags);
	for (int i = 0; collection->root && i < collection->count; i++)
		if (collection->sites[i].kind == SITE_LINK)
			follow_link(collection, i, diags);
	return collection->root && diags_errors(diags) == errors;
}

bool collection_read(Collection *collection, const Source *source, Diags *diags)
{
	bool sound = collection_check(collection, source, DIAGS_IGNORED);
	if (!sound)
		collection_free(collection);
	return sound || collection_check(collection, source, diags);
}

bool collection_peek(Collection *collection, const Home *home, const char *path)
{
	Source source = {0};
	*collection = (Collection){0};
	if (!home_read(home, &source, path, DIAGS_IGNORED) ||
	    !collection_check(collection, &source, DIAGS_IGNORED) || !collection->count)
		collection_free(collection);
	source_free(&source);
	return collection->count > 0;
}

void collection_free(Collection *collection)
{
	for (int i = 0; i < collection->count; i++) {
		PuzzleSite *site = &collection->sites[i];
		free(site->id);
		free(site->title);
		free(site->description);
		free(site->island);
		free(site->link);
	}
	free(collection->sites);
	free(collection->name);
	free(collection->text);
	table_free(&collection->ids);
	*collection = (Collection){0};
}

static int first_with_cubes(const Collection *collection, Diags *diags)
{
	for (PuzzleSiteKind kind = SITE_PLAYABLE; kind <= SITE_SHOWN; kind++)
		for (int i = 0; i < collection->count; i++)
			if (collection->sites[i].kind == kind)
				return i;
	diag_error(diags, (Place){collection->name, 1, 1},
		   "no entry describes a puzzle; one needs a \"type\", a \"connection\" and a "
		   "\"direction\"");
	return NO_SITE;
}

static int by_id(const Collection *collection, const char *id, Diags *diags)
{
	int found = table_get(&collection->ids, id);
	Nearest nearest = {.word = id};
	for (int i = 0; i < collection->count && found == NO_SITE; i++) {
		nearest_offer(&nearest, collection->sites[i].id);
		if (strcasecmp(collection->sites[i].id, id) == 0)
			found = i;
	}
	if (found == NO_SITE)
		diag_error(diags, (Place){.file = collection->name},
			   "no puzzle has the id \"%s\"; %s", id,
			   nearest_advice(&nearest, "parlor solve lists them"));
	return found;
}

int collection_find(const Collection *collection, const char *id, Diags *diags)
{
	/* A save holds an unnamed entry alone, but still under its number in the whole file. */
	if (!id || (*id == '#' && collection->count == 1 && !collection->sites->named))
		return first_with_cubes(collection, diags);
	int found = by_id(collection, id, diags);
	if (found == NO_SITE)
		return NO_SITE;
	int target = collection->sites[found].target;
	PuzzleSiteKind kind = collection->sites[target].kind;
	if (kind == SITE_PLAYABLE || kind == SITE_SHOWN)
		return target;
	diag_error(diags, (Place){.file = collection->name}, "\"%s\" is %s", id,
		   kind == SITE_LINK ? "a link that leads to no puzzle"
				     : "a place that nobody has described yet");
	return NO_SITE;
}

Puzzle collection_puzzle(const Collection *collection, int site)
{
	Puzzle puzzle;
	JsonText json = {0};
	JsonValue *object = jsontext_parse(&json, collection->sites[site].object, DIAGS_IGNORED);
	puzzle_read(&puzzle, &json, object, DIAGS_IGNORED);
	free(object);
	return puzzle;
}

Source collection_excerpt(const Collection *collection, int site)
{
	const char *object = collection->sites[site].object;
	return source_from(collection->name, object, (size_t)(jsontext_end(object) - object));
}

Place collection_place(Collection *collection, int site)
{
	return jsontext_place(&collection->json, collection->sites[site].object);
}
