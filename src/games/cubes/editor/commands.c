/* The puzzle editor's : commands, and the edits that they share with its keys. */
#include <string.h>

#include "base/rng.h"
#include "base/str.h"
#include "games/cubes/editor/editor.h"
#include "games/cubes/rules/wiring.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/solver/reasoning.h"

enum { WORD_SIZE = 32 };

static EditedPuzzle *edited_of(const Editor *editor)
{
	return &((PuzzleDocument *)editor->document)->edited;
}

/* Ends an edit: makes it a step of undo, or says why it was refused. Empties `diags`. */
static void finish(Editor *editor, Diags *diags)
{
	const Diag *fault = diags_worst(diags);
	if (fault)
		ui_complain(&editor->app->ui, "Not done: %s.", fault->message);
	else
		editor_commit(editor);
	diags_free(diags);
}

void puzzle_editor_change(Editor *editor, Puzzle *changed)
{
	Diags diags = {0};
	puzzle_edit_change(edited_of(editor), changed, &diags);
	finish(editor, &diags);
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
	if (field < FIELDS)
		return field;
	char *names = mem_string(*puzzle_fields);
	for (PuzzleField other = 1; other < FIELDS; other++)
		mem_replace(&names, mem_format("%s, %s", names, puzzle_fields[other]));
	ui_complain(&editor->app->ui, "The fields are %s.", names);
	free(names);
	return FIELDS;
}

static void offer_value(Editor *editor, PuzzleField field)
{
	char *value = puzzle_write_field(&edited_of(editor)->puzzle, field);
	if (value && *value == '"')
		mem_replace(&value, jsontext_string(value));
	char *line = mem_format("set %s %s", puzzle_fields[field], value ? value : "");
	if (strlen(line) < PROMPT_SIZE)
		editor_prompt(editor, line);
	else
		ui_say(&editor->app->ui, "That field is too long to edit on a line.");
	free(line);
	free(value);
}

/* `count` and `type` can't change alone, as the lists must agree with them. */
static bool set_with_lists(Editor *editor, PuzzleField field, const char *value)
{
	int count;
	Puzzle puzzle = puzzle_copy(&edited_of(editor)->puzzle);
	if (field == FIELD_COUNT && str_to_int(value, 1, MOST_CUBES, &count)) {
		while (puzzle.count < count)
			puzzle_editor_add_cube(&puzzle, puzzle.count - 1);
		while (puzzle.count > count)
			wiring_remove_cube(&puzzle, puzzle.count - 1);
	} else if (field == FIELD_TYPE && puzzle.count && str_among(value, "spin light")) {
		puzzle_editor_set_type(&puzzle, str_among(value, "spin") ? TYPE_SPIN : TYPE_LIGHT);
	} else {
		puzzle_free(&puzzle);
		return false;
	}
	puzzle_editor_change(editor, &puzzle);
	return true;
}

static void run_set(Editor *editor, const char *value)
{
	Diags diags = {0};
	PuzzleField field = take_field(editor, &value);
	if (field < FIELDS && !*value) {
		offer_value(editor, field);
	} else if (field < FIELDS && !set_with_lists(editor, field, value)) {
		puzzle_edit_set(edited_of(editor), field, value, &diags);
		finish(editor, &diags);
	}
}

static void run_unset(Editor *editor, const char *name)
{
	Diags diags = {0};
	PuzzleField field = take_field(editor, &name);
	if (field == FIELDS)
		return;
	puzzle_edit_set(edited_of(editor), field, NULL, &diags);
	finish(editor, &diags);
}

static void run_connect(Editor *editor, const char *name)
{
	int wiring = str_index(name, "alone row ring");
	if (wiring < 0 || !edited_of(editor)->puzzle.count) {
		ui_complain(&editor->app->ui,
			    ":connect takes alone, row or ring, and needs cubes.");
		return;
	}
	Puzzle puzzle = puzzle_copy(&edited_of(editor)->puzzle);
	wiring_apply(&puzzle, (CubeWiring)wiring);
	puzzle_editor_change(editor, &puzzle);
}

/* Seeded by the file's text, so that each scramble differs from the last, and tests can repeat. */
static void run_scramble(Editor *editor, const char *unused)
{
	EditedPuzzle *edited = edited_of(editor);
	Rng rng = rng_stream(table_hash(edited->collection.text), (uint64_t)editor->commits);
	Puzzle puzzle = puzzle_copy(&edited->puzzle);
	(void)unused;
	wiring_scramble(&puzzle, &rng);
	puzzle_editor_change(editor, &puzzle);
}

static void run_grade(Editor *editor, const char *unused)
{
	const EditedPuzzle *edited = edited_of(editor);
	(void)unused;
	if (edited->rung)
		ui_say(&editor->app->ui,
		       "As hard as rung %d of %d: %d cubes, %d comparison%s and %d guess%s.",
		       edited->rung, RUNGS, edited->puzzle.count, edited->comparisons,
		       str_plural(edited->comparisons), edited->guesses,
		       edited->guesses == 1 ? "" : "es");
	else
		ui_say(&editor->app->ui,
		       "Only an ordinary puzzle of up to %d cubes, with an answer to find, has a "
		       "grade.",
		       MOST_REASONED);
}

static void run_goto(Editor *editor, const char *id)
{
	EditedPuzzle *edited = edited_of(editor);
	int site = table_get(&edited->collection.ids, id);
	if (site == NO_SITE)
		ui_complain(&editor->app->ui, "No entry has the id \"%s\".", id);
	else
		puzzle_edit_turn_to(edited, site);
	editor_reload(editor);
}

static void run_new(Editor *editor, const char *id)
{
	Diags diags = {0};
	puzzle_edit_add(edited_of(editor), id, &diags);
	finish(editor, &diags);
}

static void run_remove(Editor *editor, const char *unused)
{
	Diags diags = {0};
	(void)unused;
	puzzle_edit_remove(edited_of(editor), &diags);
	finish(editor, &diags);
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
