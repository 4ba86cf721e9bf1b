/* Cubes: strike cubes that turn or light each other until all are alike. See parlor-cubes(6). */
#include <string.h>

#include "games/cubes/cubes.h"
#include "games/cubes/editor/editor.h"
#include "games/cubes/rules/rules.h"
#include "games/cubes/view/viewer.h"

static bool recognize(const Source *source, const char *text)
{
	(void)source;
	if (!text)
		return false;
	const char *start = text + strspn(text, " \t\n");
	while (*start == '#') {
		start += strcspn(start, "\n");
		start += strspn(start, " \t\n");
	}
	return *start && strchr("[{/", *start) && strchr(start, '{') &&
	       (strcasestr(start, "\"direction\"") || strcasestr(start, "\"id\""));
}

static uint64_t fingerprint(const void *content)
{
	const Puzzle *puzzle = &((const PuzzleContent *)content)->puzzle;
	size_t size = (size_t)puzzle->count;
	uint64_t hash = table_hash_more(puzzle->type, puzzle->start.of, size);
	for (int i = 0; i < puzzle->count; i++) {
		Pose moved = puzzle_moved_by(puzzle, i);
		hash = table_hash_more(hash, moved.of, size);
	}
	return puzzle_has_targets(puzzle) ? table_hash_more(hash, puzzle->target.of, size) : hash;
}

static void preview(Canvas canvas)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 3);
	puzzle.camera = (Vec){1.5, 3, 5};
	puzzle.start = (Pose){{1, 2, 0}};
	wiring_apply(&puzzle, WIRING_ROW);
	viewer_picture(&puzzle, &puzzle.start, canvas);
	puzzle_free(&puzzle);
}

static const Option options[] = {
	{"id", "ID", NULL, "play edit show solve replay", "use that one puzzle of the file"},
	{"state", "LIST", NULL, "play show solve replay", "start the cubes like this, as in N,E,W"},
	{"goal", "GOAL", "alike lit", "play solve replay", "what solves a LIGHT puzzle"},
	{"strikes", "N", NULL, "play replay", "lose if it is not solved in N strikes"},
	{"rung", "N", NULL, "generate", "make a puzzle as hard as rung N of the ladder"},
	{0},
};

static const KeyTable *const other_keys[] = {&keys_helper, &keys_atlas, NULL};

const Game cubes_game = {
	.name = "cubes",
	.title = "Cubes",
	.tagline = "Strike cubes that turn one another, until they all agree.",
	.noun = "puzzle",
	.folder = "puzzles",
	.extensions = ".json",
	.rules = &puzzle_rules,
	.view = &puzzle_view,
	.encounter = &puzzle_encounter,
	.editor = &puzzle_editor,
	.options = options,
	.other_keys = other_keys,
	.plain_commands = puzzle_plain_commands,
	.recognize = recognize,
	.fingerprint = fingerprint,
	.list = puzzle_catalog_list,
	.list_extras = puzzle_catalog_list_extras,
	.summarize = puzzle_catalog_summarize,
	.preview = preview,
	.open = puzzle_catalog_open,
	.edit = editor_open,
	.advance = puzzle_catalog_advance,
	.sequel = puzzle_catalog_sequel,
	.check = puzzle_check_path,
	.solve = puzzle_solve_command,
	.generate = puzzle_generate_command,
};
