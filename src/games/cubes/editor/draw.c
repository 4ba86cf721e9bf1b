/* The puzzle editor's screen: the picture, the solver's verdict and the fields. */
#include "games/cubes/editor/editor.h"
#include "games/cubes/rules/rules.h"
#include "ui/widgets.h"

enum { WORD_ROWS = 3, DESCRIBED_ROWS = 4 };

static char *describe_verdict(const PuzzleDocument *document)
{
	const Answer *answer = &document->answer;
	if (answer->strikes)
		return mem_format("solvable in %s%d", answer->shortest ? "" : "at most ",
				  answer->strikes);
	return mem_string(answer->solvable                        ? "already solved"
			  : puzzle_is_playable(&document->puzzle) ? "no solution"
								  : "not playable");
}

static void draw_verdict(const PuzzleDocument *document, Canvas row)
{
	const PuzzleSite *site = &document->collection.sites[document->site];
	char *verdict = describe_verdict(document);
	int end = text_right(row, 0, document->answer.strikes ? "ui.good" : "ui.bad", verdict);
	Canvas rest = canvas_pane(row, 0, 0, end - 1, 1);
	int x = canvas_printf(rest, 0, 0, "ui.faint", "%d/%d ", document->site + 1,
			      document->collection.count);
	x = text_fit(rest, x, 0, "ui.strong", site->id);
	if (site->title && x < rest.width)
		text_fit(rest, x + 1, 0, "ui.text", site->title);
	free(verdict);
}

static void draw_cube(const Puzzle *puzzle, int index, Canvas row)
{
	const Cube *cube = &puzzle->cubes[index];
	char *links = wiring_tell(puzzle, index);
	bool others = *links && cube->link_count && !puzzle->special;
	text_fitf(row, 0, 0, "ui.text", "Cube %d at %g, %g, %g%s; %s%s", index,
		  cube->position.x + 0.0, cube->position.y + 0.0, cube->position.z + 0.0,
		  cube->locked ? ", locked" : "",
		  others                             ? "also moves "
		  : puzzle_can_strike(puzzle, index) ? "moves alone"
						     : "can't be struck",
		  others ? links : "");
	free(links);
}

/* The fields that the picture doesn't show. */
static char *describe_fields(const Puzzle *puzzle)
{
	static const PuzzleField fields[] = {FIELD_LINK,   FIELD_ISLAND, FIELD_X,          FIELD_Y,
					     FIELD_CAMERA, FIELD_ORTHO,  FIELD_DESCRIPTION};
	char *text = mem_string("");
	for (int i = 0; i < COUNT(fields); i++) {
		char *value = puzzle_write_field(puzzle, fields[i]);
		if (value)
			mem_append(&text, "%s %s  ", puzzle_fields[fields[i]], value);
		free(value);
	}
	return str_trim_end(text);
}

static void draw_fields(const Puzzle *puzzle, Canvas canvas)
{
	char *text = describe_fields(puzzle);
	if (canvas.height == 1)
		text_fit(canvas, 0, 0, "ui.faint", text);
	else
		text_wrap(canvas, "ui.faint", text);
	free(text);
}

static const char *hints_for(const PuzzleDocument *document)
{
	if (document->tool == TOOL_MOVE)
		return "{move} slide  {orbit-up}{orbit-down} third axis  {accept} done";
	if (document->tool == TOOL_CONNECT)
		return "{accept} join or part  {move} choose  {back} done";
	return "{add} add  {shift} move  {connect} connect  {accept} turn  {set} set  "
	       "{trial} try  {command}w save  {delete} delete  {previous-entry}{next-entry} entry";
}

void puzzle_editor_draw(Editor *editor, Canvas canvas)
{
	PuzzleDocument *document = editor->document;
	const Puzzle *puzzle = &document->puzzle;
	Canvas words = canvas_inset(canvas, 1, 1);
	document->viewer.chosen = clamp(document->viewer.chosen, 0, puzzle->count - 1);
	editor->screen.hints = hints_for(document);
	if (puzzle->count) {
		int rows = canvas.height > canvas.width / 4 + 4 ? DESCRIBED_ROWS : WORD_ROWS;
		int cube =
			document->tool == TOOL_CONNECT ? document->source : document->viewer.chosen;
		Panes panes = caption_draw(canvas, puzzle, document->viewer.orbit, rows);
		Pose moved = puzzle_moved_by(puzzle, cube);
		Rect block = editor_block(editor);
		for (int i = 0; editor->vim.visual && i < puzzle->count; i++)
			moved.of[i] = i >= block.y && i < block.y + block.height;
		viewer_draw(&document->viewer, editor->screen.ui,
			    &(PuzzleBoard){puzzle, &puzzle->start, .hits = &document->answer.hits,
					   .moved = &moved},
			    panes.picture);
		words = panes.words;
		draw_cube(puzzle, cube, canvas_pane(words, 0, 1, words.width, 1));
	} else {
		char *advice =
			ui_expand(&editor->screen, "This entry has no cubes. {add} adds one.");
		text_fit(words, 0, 1, "ui.text", advice);
		free(advice);
	}
	draw_verdict(document, canvas_pane(words, 0, 0, words.width, 1));
	draw_fields(puzzle, canvas_pane(words, 0, 2, words.width, words.height - 2));
}

void puzzle_editor_tell_cube(const void *document, Point at, FILE *out)
{
	const Puzzle *puzzle = &((const PuzzleDocument *)document)->puzzle;
	int index = at.y;
	if (index >= puzzle->count) {
		fputs("No cube.", out);
		return;
	}
	const Cube *cube = &puzzle->cubes[index];
	puzzle_narrate_cube(puzzle, &puzzle->start, index, puzzle_kinds(puzzle).of[index], out);
	fprintf(out, " It is at %g, %g, %g%s.", cube->position.x + 0.0, cube->position.y + 0.0,
		cube->position.z + 0.0, cube->locked ? ", and locked" : "");
}

void puzzle_editor_tell_puzzle(Editor *editor, FILE *out)
{
	const PuzzleDocument *document = editor->document;
	const Puzzle *puzzle = &document->puzzle;
	char *verdict = describe_verdict(document);
	char *fields = describe_fields(puzzle);
	fprintf(out, "Entry %d of %d: %s. %s.\n%s\nVerdict: %s", document->site + 1,
		document->collection.count, puzzle_name(puzzle), puzzle_goal_text(puzzle), fields,
		verdict);
	fprintf(out, document->grade.rung ? ", rung %d.\n" : ".\n", document->grade.rung);
	free(fields);
	free(verdict);
}
