/* Edits to the text of a puzzle file. */
#include <string.h>

#include "games/cubes/editor/editor.h"

enum { STARTER_CUBES = 3 };

#define INDENT "  "

void puzzle_edit_turn_to(PuzzleDocument *document, int site)
{
	Puzzle *puzzle = &document->puzzle;
	document->site = clamp(site, 0, document->collection.count - 1);
	puzzle_free(puzzle);
	*puzzle = collection_puzzle(&document->collection, document->site);
	document->answer = puzzle_is_playable(puzzle) ? cube_solver_once(puzzle) : (Answer){0};
	document->grade = document->answer.strikes && !puzzle->special ? puzzle_grade(puzzle)
								       : (PuzzleGrade){0};
	/* The cube that the tool was working on may be gone. */
	if (!puzzle->count || (document->tool == TOOL_CONNECT && document->source >= puzzle->count))
		document->tool = TOOL_CHOOSE;
}

/* Makes `text` the file's, if it is sound. */
static bool adopt(PuzzleDocument *document, char *text, Diags *diags)
{
	Collection collection;
	Source source = {document->collection.name, text, strlen(text)};
	bool sound = collection_read(&collection, &source, diags) &&
		     (collection.count ||
		      diag_error(diags, (Place){0}, "a file needs at least one entry"));
	collection_free(sound ? &document->collection : &collection);
	if (sound)
		document->collection = collection;
	return sound;
}

/* Takes over `part`, and puts it in place of the text from `from` to `to`. Then turns to `site`. */
static bool splice(PuzzleDocument *document, const char *from, const char *to, char *part, int site)
{
	const char *text = document->collection.text;
	mem_replace(&part, mem_format("%.*s%s%s", (int)(from - text), text, part, to));
	bool sound = adopt(document, part, &document->refusal);
	free(part);
	puzzle_edit_turn_to(document, sound ? site : document->site);
	return sound;
}

static const char *object_of(const PuzzleDocument *document, int site)
{
	return document->collection.sites[site].object;
}

static bool replace_entry(PuzzleDocument *document, char *entry)
{
	const char *object = object_of(document, document->site);
	return splice(document, object, jsontext_end(object), entry, document->site);
}

static char *starter(const PuzzleDocument *document, const char *id)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, STARTER_CUBES);
	puzzle.id = mem_string(id);
	for (int n = document->collection.count + 1;
	     !*puzzle.id || table_get(&document->collection.ids, puzzle.id) != NO_SITE; n++)
		mem_replace(&puzzle.id, mem_format("puzzle-%d", n));
	puzzle.island = mem_string(document->puzzle.island);
	puzzle.placed = true;
	wiring_apply(&puzzle, WIRING_ROW);
	puzzle_strike(&puzzle, &puzzle.start, 0);
	char *text = puzzle_write(&puzzle, INDENT);
	puzzle_free(&puzzle);
	return text;
}

bool puzzle_edit_add(PuzzleDocument *document, const char *id)
{
	int count = document->collection.count;
	const char *root = document->collection.root;
	if (table_get(&document->collection.ids, id) != NO_SITE)
		return diag_error(&document->refusal, (Place){0},
				  "there is a puzzle with that id already");
	const char *end = count ? jsontext_end(object_of(document, count - 1)) : root + 1;
	char *entry = starter(document, id);
	if (*root == '{') /* a lone puzzle becomes a list */
		mem_replace(&entry, mem_format("[\n%.*s,\n" INDENT "%s\n]", (int)(end - root), root,
					       entry));
	else
		mem_replace(&entry,
			    mem_format(count ? ",\n" INDENT "%s" : "\n" INDENT "%s\n", entry));
	return splice(document, *root == '{' ? root : end, end, entry, count);
}

bool puzzle_edit_remove(PuzzleDocument *document)
{
	int site = document->site;
	if (document->collection.count == 1)
		return diag_error(&document->refusal, (Place){0},
				  "a file needs at least one entry");
	const char *from =
		site ? jsontext_end(object_of(document, site - 1)) : object_of(document, 0);
	const char *to = site ? jsontext_end(object_of(document, site)) : object_of(document, 1);
	return splice(document, from, to, mem_string(""), site);
}

bool puzzle_edit_open(PuzzleDocument *document, const Source *source, const char *id, Diags *diags)
{
	Source blank = {source->name, (char[]){"[]\n"}, strlen("[]\n")};
	bool sound = collection_read(&document->collection, source->bytes ? source : &blank, diags);
	if (!sound || !document->collection.count)
		return sound && puzzle_edit_add(document, id ? id : "");
	int site = id ? table_get(&document->collection.ids, id) : 0;
	if (site == NO_SITE &&
	    (site = collection_find(&document->collection, id, diags)) == NO_SITE)
		return false;
	puzzle_edit_turn_to(document, site);
	return true;
}

bool puzzle_edit_restore(void *data, const Source *packed, Diags *diags)
{
	PuzzleDocument *document = data;
	const Collection *collection = &document->collection;
	char *text = mem_copy(packed->bytes, packed->size);
	size_t same = 0;
	while (text[same] && text[same] == collection->text[same])
		same++;
	bool sound = adopt(document, text, diags);
	int site = text[same] && sound ? 0 : document->site;
	while (text[same] && sound && site + 1 < collection->count &&
	       (size_t)(jsontext_end(object_of(document, site)) - collection->text) <= same)
		site++;
	puzzle_edit_turn_to(document, site);
	free(text);
	return sound;
}

bool puzzle_edit_write_back(PuzzleDocument *document)
{
	Puzzle *puzzle = &document->puzzle;
	int fewest =
		puzzle->par && puzzle_is_playable(puzzle) ? cube_solver_once(puzzle).strikes : 0;
	puzzle->par = fewest ? fewest : puzzle->par;
	Puzzle old = collection_puzzle(&document->collection, document->site);
	char *entry = puzzle_rewrite(object_of(document, document->site), &old, puzzle);
	puzzle_free(&old);
	return replace_entry(document, entry);
}

/* Typed words as JSON, with commas between: numbers, true and false bare, and the rest quoted. */
static char *words_as_json(const char *typed)
{
	char *text = mem_string("");
	char *words = mem_string(typed);
	for (char *rest = words, *word; (word = strsep(&rest, " ,"));) {
		json_t *bare = json_loads(word, JSON_DECODE_ANY, NULL);
		char *quoted = bare ? mem_string(word) : jsontext_quote(word);
		if (*word)
			mem_append(&text, "%s%s", *text ? ", " : "", quoted);
		json_decref(bare);
		free(quoted);
	}
	free(words);
	return text;
}

/* As a new string, the JSON that was meant, or NULL. A list may be typed without its brackets. */
static char *as_json(PuzzleField field, const char *typed, Diags *diags)
{
	if (str_among(puzzle_fields[field], "id title island link description"))
		return jsontext_quote(typed);
	bool nested = field == FIELD_CONNECTION || field == FIELD_POSITION;
	char *text = *typed == '[' || nested ? mem_string(typed) : words_as_json(typed);
	if (*typed != '[' && (field == FIELD_CAMERA || field >= FIELD_CONNECTION))
		mem_replace(&text, mem_format("[%s]", text));
	const char *value = jsontext_each(&(JsonText){.text = text}, NULL, NULL, diags);
	mem_replace(&text, value ? mem_copy(value, (size_t)(jsontext_end(value) - value)) : NULL);
	return text;
}

bool puzzle_edit_set(PuzzleDocument *document, PuzzleField field, const char *typed)
{
	char *value = typed ? as_json(field, typed, &document->refusal) : NULL;
	bool set = (value || !typed) &&
		   replace_entry(document, jsontext_set(object_of(document, document->site),
							puzzle_fields[field], value));
	free(value);
	return set &&
	       (!document->puzzle.par || field == FIELD_PAR || puzzle_edit_write_back(document));
}
