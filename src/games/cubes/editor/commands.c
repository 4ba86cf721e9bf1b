/* The puzzle editor's : commands, and the edits that they share with its keys. */
#include <string.h>

#include "games/cubes/editor/editor.h"

enum { WORD_SIZE = 32 };

void puzzle_editor_finish(Editor *editor, bool done)
{
	Diags *refusal = &((PuzzleDocument *)editor->document)->refusal;
	if (done)
		editor_commit(editor);
	else
		ui_complain(&editor->app->ui, "Not done: %s.", diags_worst(refusal)->message);
	diags_free(refusal);
}

void puzzle_editor_add_cube(Puzzle *puzzle, int beside)
{
	Vec position = puzzle->count ? puzzle->cubes[beside].position : (Vec){0};
	for (int i = 0; i < puzzle->count; i++) {
		if (vec_length(vec_sub(puzzle->cubes[i].position, position)) < 1) {
			position.x += CUBE_SPACING;
			i = -1;
		}
	}
	puzzle->type = puzzle->type ? puzzle->type : TYPE_SPIN;
	wiring_add_cube(puzzle, position);
}

void puzzle_editor_set_type(Puzzle *puzzle, PuzzleType type)
{
	puzzle->type = type;
	for (int i = 0; i < puzzle->count; i++) {
		puzzle->start.of[i] %= (uint8_t)puzzle_steps(puzzle);
		puzzle->target.of[i] %= (uint8_t)puzzle_steps(puzzle);
	}
}

/* Reads the name of a field, and moves past it. FIELDS, having complained, if it names none. */
static PuzzleField take_field(Editor *editor, const char **arguments)
{
	char name[WORD_SIZE];
	str_word(arguments, name, sizeof name);
	*arguments += strspn(*arguments, " ");
	PuzzleField field = puzzle_field(name);
	if (field == FIELDS)
		ui_complain(&editor->app->ui, "The fields are: " PUZZLE_FIELDS ".");
	return field;
}

/* Opens the command line with the field's present value in it. */
static void offer_value(Editor *editor, const Puzzle *puzzle, PuzzleField field)
{
	char *value = puzzle_write_field(puzzle, field);
	if (value && *value == '"')
		mem_replace(&value, jsontext_string(value));
	mem_replace(&value, mem_format("set %s %s", puzzle_fields[field], value ? value : ""));
	if (strlen(value) < PROMPT_SIZE)
		editor_prompt(editor, value);
	else
		ui_say(&editor->app->ui, "That field is too long to edit on a line.");
	free(value);
}

/* `count` and `type` can't change alone, as the lists must agree with them. */
static void run_set(Editor *editor, const char *value)
{
	PuzzleDocument *document = editor->document;
	Puzzle *puzzle = &document->puzzle;
	PuzzleField field = take_field(editor, &value);
	int count;
	if (field < FIELDS && !*value) {
		offer_value(editor, puzzle, field);
	} else if (field == FIELD_COUNT && str_to_int(value, 1, MOST_CUBES, &count)) {
		while (puzzle->count < count)
			puzzle_editor_add_cube(puzzle, puzzle->count - 1);
		while (puzzle->count > count)
			wiring_remove_cube(puzzle, puzzle->count - 1);
		puzzle_editor_finish(editor, puzzle_edit_write_back(document));
	} else if (field == FIELD_TYPE && puzzle->count && str_among(value, "spin light")) {
		puzzle_editor_set_type(puzzle, str_among(value, "spin") ? TYPE_SPIN : TYPE_LIGHT);
		puzzle_editor_finish(editor, puzzle_edit_write_back(document));
	} else if (field < FIELDS) {
		puzzle_editor_finish(editor, puzzle_edit_set(document, field, value));
	}
}

static void run_unset(Editor *editor, const char *name)
{
	PuzzleField field = take_field(editor, &name);
	if (field < FIELDS)
		puzzle_editor_finish(editor, puzzle_edit_set(editor->document, field, NULL));
}

static void run_connect(Editor *editor, const char *name)
{
	PuzzleDocument *document = editor->document;
	int wiring = str_index(name, "alone row ring");
	if (wiring < 0 || !document->puzzle.count) {
		ui_complain(&editor->app->ui,
			    ":connect takes alone, row or ring, and needs cubes.");
		return;
	}
	wiring_apply(&document->puzzle, (CubeWiring)wiring);
	puzzle_editor_finish(editor, puzzle_edit_write_back(document));
}

/* Seeded by the file's text, so that each scramble differs from the last, and tests can repeat. */
static void run_scramble(Editor *editor, const char *unused)
{
	PuzzleDocument *document = editor->document;
	Rng rng = rng_stream(table_hash(document->collection.text), (uint64_t)editor->commits);
	(void)unused;
	wiring_scramble(&document->puzzle, &rng);
	puzzle_editor_finish(editor, puzzle_edit_write_back(document));
}

static void run_grade(Editor *editor, const char *unused)
{
	const PuzzleDocument *document = editor->document;
	PuzzleGrade grade = document->grade;
	(void)unused;
	if (grade.rung)
		ui_say(&editor->app->ui,
		       "As hard as rung %d of %d: %d cubes, %d comparison%s and %d guess%s.",
		       grade.rung, RUNGS, document->puzzle.count, grade.comparisons,
		       str_plural(grade.comparisons), grade.guesses,
		       grade.guesses == 1 ? "" : "es");
	else
		ui_say(&editor->app->ui,
		       "Only an ordinary puzzle of up to %d cubes, with an answer to find, has a "
		       "grade.",
		       MOST_REASONED);
}

static void run_goto(Editor *editor, const char *id)
{
	int site = table_get(&((PuzzleDocument *)editor->document)->collection.ids, id);
	if (site == NO_SITE)
		ui_complain(&editor->app->ui, "No entry has the id \"%s\".", id);
	else
		puzzle_edit_turn_to(editor->document, site);
	editor_reload(editor);
}

static void run_new(Editor *editor, const char *id)
{
	puzzle_editor_finish(editor, puzzle_edit_add(editor->document, id));
}

static void run_remove(Editor *editor, const char *unused)
{
	(void)unused;
	puzzle_editor_finish(editor, puzzle_edit_remove(editor->document));
}

const EditorCommand puzzle_editor_commands[] = {
	{"set", "FIELD [VALUE]", "set a field, as in :set camera 0 4 6; or edit its value", run_set,
	 PUZZLE_FIELDS},
	{"unset", "FIELD", "remove a field", run_unset, PUZZLE_FIELDS},
	{"connect", "alone|row|ring", "connect each cube to none, or its neighbours", run_connect,
	 NULL},
	{"scramble", "", "give the cubes a new start that can be solved", run_scramble, NULL},
	{"grade", "", "say which rung of the ladder is as hard, and why", run_grade, NULL},
	{"goto", "ID", "go to that entry", run_goto, NULL},
	{"new", "[ID]", "add a puzzle to the file", run_new, NULL},
	{"remove", "", "remove this entry from the file", run_remove, NULL},
	{0},
};
