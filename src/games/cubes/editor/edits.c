#include "games/cubes/editor/edits.h"

#include <string.h>

#include "engine/report.h"
#include "games/cubes/rules/wiring.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/solver/reasoning.h"

enum { STARTER_CUBES = 3 };

#define INDENT "  "

static void grade(EditedPuzzle *edited)
{
	const Puzzle *puzzle = &edited->puzzle;
	Reasoning reasoning =
		edited->answer.strikes && !puzzle->special ? puzzle_reason(puzzle) : (Reasoning){0};
	edited->comparisons = reasoning.uses[METHOD_COMPARE];
	edited->guesses = reasoning.uses[METHOD_CHOOSE] + reasoning.uses[METHOD_SUPPOSE];
	edited->rung = reasoning.count ? puzzle_nearest_rung(puzzle->count, edited->comparisons,
							     edited->guesses)
				       : 0;
}

void puzzle_edit_turn_to(EditedPuzzle *edited, int site)
{
	edited->site = clamp(site, 0, edited->collection.count - 1);
	puzzle_free(&edited->puzzle);
	edited->puzzle = collection_puzzle(&edited->collection, edited->site);
	edited->answer = puzzle_is_playable(&edited->puzzle) ? cube_solver_once(&edited->puzzle)
							     : (Answer){0};
	grade(edited);
}

/* Takes the text over. */
static bool adopt(EditedPuzzle *edited, char *text, int site, Diags *diags)
{
	Collection collection;
	Source source = {edited->collection.name, text, strlen(text)};
	bool sound = collection_read(&collection, &source, diags) &&
		     (collection.count ||
		      diag_error(diags, (Place){0}, "a file needs at least one entry"));
	free(text);
	collection_free(sound ? &edited->collection : &collection);
	if (sound) {
		edited->collection = collection;
		puzzle_edit_turn_to(edited, site);
	}
	return sound;
}

/* Takes over `part`, which replaces the text from `from` to `to`. */
static bool splice(EditedPuzzle *edited, const char *from, const char *to, char *part, int site,
		   Diags *diags)
{
	const char *text = edited->collection.text;
	mem_replace(&part, mem_format("%.*s%s%s", (int)(from - text), text, part, to));
	return adopt(edited, part, site, diags);
}

static const char *object_of(const EditedPuzzle *edited, int site)
{
	return edited->collection.sites[site].object;
}

static bool replace_entry(EditedPuzzle *edited, char *entry, Diags *diags)
{
	const char *object = object_of(edited, edited->site);
	return splice(edited, object, jsontext_end(object), entry, edited->site, diags);
}

static char *starter(const EditedPuzzle *edited, const char *id)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, STARTER_CUBES);
	puzzle.id = *id ? mem_string(id) : NULL;
	for (int n = edited->collection.count + 1;
	     !puzzle.id || (!*id && table_get(&edited->collection.ids, puzzle.id) != NO_SITE); n++)
		mem_replace(&puzzle.id, mem_format("puzzle-%d", n));
	puzzle.island = mem_string(edited->puzzle.island);
	puzzle.placed = true;
	wiring_apply(&puzzle, WIRING_ROW);
	puzzle_strike(&puzzle, &puzzle.start, 0);
	char *text = puzzle_write(&puzzle, INDENT);
	puzzle_free(&puzzle);
	return text;
}

bool puzzle_edit_add(EditedPuzzle *edited, const char *id, Diags *diags)
{
	const Collection *collection = &edited->collection;
	const char *root = collection->root;
	if (table_get(&collection->ids, id) != NO_SITE)
		return diag_error(diags, (Place){0}, "there is a puzzle with that id already");
	char *entry = starter(edited, id);
	const char *from = collection->count
				   ? jsontext_end(object_of(edited, collection->count - 1))
				   : root + 1;
	const char *to = from;
	if (*root == '{') {
		mem_replace(&entry,
			    mem_format("[\n%.*s,\n" INDENT "%s\n]", (int)(to - root), root, entry));
		from = root;
	} else {
		mem_replace(&entry,
			    mem_format(collection->count ? ",\n" INDENT "%s" : "\n" INDENT "%s\n",
				       entry));
	}
	return splice(edited, from, to, entry, collection->count, diags);
}

bool puzzle_edit_remove(EditedPuzzle *edited, Diags *diags)
{
	int site = edited->site;
	if (edited->collection.count == 1)
		return diag_error(diags, (Place){0}, "a file needs at least one entry");
	const char *from = site ? jsontext_end(object_of(edited, site - 1)) : object_of(edited, 0);
	const char *to = site ? jsontext_end(object_of(edited, site)) : object_of(edited, 1);
	return splice(edited, from, to, mem_string(""), site, diags);
}

bool puzzle_edit_open(EditedPuzzle *edited, const Source *source, const char *id, Diags *diags)
{
	Source blank = source_from(source->name, "[]\n", strlen("[]\n"));
	bool sound = collection_read(&edited->collection, source->bytes ? source : &blank, diags);
	source_free(&blank);
	if (!sound || !edited->collection.count)
		return sound && puzzle_edit_add(edited, id ? id : "", diags);
	int site = id ? table_get(&edited->collection.ids, id) : 0;
	if (site == NO_SITE && (site = collection_find(&edited->collection, id, diags)) == NO_SITE)
		return false;
	puzzle_edit_turn_to(edited, site);
	return true;
}

void puzzle_edit_free(EditedPuzzle *edited)
{
	collection_free(&edited->collection);
	puzzle_free(&edited->puzzle);
}

bool puzzle_edit_restore(EditedPuzzle *edited, const char *text, size_t size, Diags *diags)
{
	const Collection *collection = &edited->collection;
	size_t same = 0;
	while (same < size && text[same] && text[same] == collection->text[same])
		same++;
	if (!adopt(edited, mem_copy(text, size), edited->site, diags))
		return false;
	int site = 0;
	while (site + 1 < collection->count &&
	       (size_t)(jsontext_end(object_of(edited, site)) - collection->text) <= same)
		site++;
	if (same < size)
		puzzle_edit_turn_to(edited, site);
	return true;
}

bool puzzle_edit_change(EditedPuzzle *edited, Puzzle *changed, Diags *diags)
{
	if (changed->par && puzzle_is_playable(changed)) {
		Answer answer = cube_solver_once(changed);
		changed->par = answer.strikes ? answer.strikes : changed->par;
	}
	char *entry = puzzle_rewrite(object_of(edited, edited->site), &edited->puzzle, changed);
	puzzle_free(changed);
	return replace_entry(edited, entry, diags);
}

/* Words as JSON: numbers and truths bare, anything else in quotes. */
static void write_words(FILE *out, const char *typed)
{
	char *words = mem_string(typed);
	int written = 0;
	for (char *rest = words, *word; (word = strsep(&rest, " ,"));) {
		json_t *bare = json_loads(word, JSON_DECODE_ANY, NULL);
		char *quoted = bare ? mem_string(word) : jsontext_quote(word);
		if (*word)
			fprintf(out, "%s%s", written++ ? ", " : "", quoted);
		json_decref(bare);
		free(quoted);
	}
	free(words);
}

/* As a new string, the JSON that was meant. A list may be typed without its brackets. */
static char *as_json(PuzzleField field, const char *typed, Diags *diags)
{
	if (field == FIELD_ID || field == FIELD_TITLE || field == FIELD_ISLAND ||
	    field == FIELD_LINK || field == FIELD_DESCRIPTION)
		return jsontext_quote(typed);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	bool nested = field == FIELD_CONNECTION || field == FIELD_POSITION;
	bool wrap = *typed != '[' && (field == FIELD_CAMERA || field >= FIELD_CONNECTION);
	fputs(wrap ? "[" : "", out);
	if (*typed == '[' || nested)
		fputs(typed, out);
	else
		write_words(out, typed);
	fputs(wrap ? "]" : "", out);
	fclose(out);
	const char *value = jsontext_open(&(JsonText){.text = text}, diags);
	mem_replace(&text, value ? mem_copy(value, (size_t)(jsontext_end(value) - value)) : NULL);
	return text;
}

bool puzzle_edit_set(EditedPuzzle *edited, PuzzleField field, const char *typed, Diags *diags)
{
	char *value = typed ? as_json(field, typed, diags) : NULL;
	if (typed && !value)
		return false;
	char *entry = jsontext_set(object_of(edited, edited->site), puzzle_fields[field], value);
	free(value);
	if (!replace_entry(edited, entry, diags))
		return false;
	if (!edited->puzzle.par || field == FIELD_PAR)
		return true;
	Puzzle same = puzzle_copy(&edited->puzzle);
	return puzzle_edit_change(edited, &same, diags);
}
