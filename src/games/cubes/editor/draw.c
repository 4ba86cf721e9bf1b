/* The puzzle editor's screen: the picture, the solver's verdict and the fields. */
#include "base/str.h"
#include "games/cubes/editor/editor.h"
#include "games/cubes/rules/wiring.h"
#include "games/cubes/view/caption.h"
#include "ui/widgets.h"

enum { WORD_ROWS = 3, DESCRIBED_ROWS = 4 };

static void draw_verdict(const EditedPuzzle *edited, Canvas row)
{
	const Answer *answer = &edited->answer;
	const PuzzleSite *site = &edited->collection.sites[edited->site];
	char *verdict = answer->strikes
				? mem_format("solvable in %s%d", answer->shortest ? "" : "at most ",
					     answer->strikes)
			: answer->solvable                    ? mem_string("already solved")
			: puzzle_is_playable(&edited->puzzle) ? mem_string("no solution")
							      : mem_string("not playable");
	int end = text_right(row, 0, answer->strikes ? "ui.good" : "ui.bad", verdict);
	Canvas rest = canvas_pane(row, 0, 0, end - 1, 1);
	int x = canvas_printf(rest, 0, 0, "ui.faint", "%d/%d ", edited->site + 1,
			      edited->collection.count);
	x = text_fit(rest, x, 0, "ui.strong", site->id);
	if (site->title && x < rest.width)
		text_fit(rest, x + 1, 0, "ui.text", site->title);
	free(verdict);
}

static void draw_cube(const PuzzleDocument *document, Canvas row)
{
	const Puzzle *puzzle = &document->edited.puzzle;
	int index = document->tool == TOOL_CONNECT ? document->source : document->viewer.chosen;
	const Cube *cube = &puzzle->cubes[index];
	char *links = wiring_tell(puzzle, index);
	char *text = mem_format("Cube %d at %g, %g, %g%s; %s%s", index, cube->position.x + 0.0,
				cube->position.y + 0.0, cube->position.z + 0.0,
				cube->locked ? ", locked" : "",
				!puzzle_can_strike(puzzle, index) ? "can't be struck"
				: *links && !puzzle->special      ? "also moves "
								  : "moves alone",
				cube->link_count && !puzzle->special ? links : "");
	text_fit(row, 0, 0, "ui.text", text);
	free(text);
	free(links);
}

/* The fields that the picture doesn't show. */
static void draw_fields(const Puzzle *puzzle, Canvas canvas)
{
	static const PuzzleField fields[] = {FIELD_LINK,   FIELD_ISLAND, FIELD_X,          FIELD_Y,
					     FIELD_CAMERA, FIELD_ORTHO,  FIELD_DESCRIPTION};
	char *text = mem_string("");
	for (int i = 0; i < COUNT(fields); i++) {
		char *value = puzzle_write_field(puzzle, fields[i]);
		if (value)
			mem_replace(&text,
				    mem_format("%s%s %s  ", text, puzzle_fields[fields[i]], value));
		free(value);
	}
	if (canvas.height == 1)
		text_fit(canvas, 0, 0, "ui.faint", str_trim_end(text));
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
	const Puzzle *puzzle = &document->edited.puzzle;
	Canvas words = canvas_inset(canvas, 1, 1);
	puzzle_editor_keep_in_range(document);
	editor->screen.hints = hints_for(document);
	if (puzzle->count) {
		Panes panes = caption_draw(canvas, puzzle, document->viewer.orbit,
					   canvas.height > canvas.width / 4 + 4 ? DESCRIBED_ROWS
										: WORD_ROWS);
		Pose moved = puzzle_moved_by(puzzle, document->tool == TOOL_CONNECT
							     ? document->source
							     : document->viewer.chosen);
		Rect block = editor_block(editor);
		for (int i = 0; editor->vim.visual && i < puzzle->count; i++)
			moved.of[i] = i >= block.y && i < block.y + block.height;
		bool shows_moved = document->tool == TOOL_CONNECT || editor->vim.visual;
		viewer_draw(&document->viewer, editor->screen.ui,
			    (PuzzleBoard){puzzle, &puzzle->start,
					  .hits = &document->edited.answer.hits,
					  .moved = shows_moved ? &moved : NULL},
			    panes.picture);
		words = panes.words;
		draw_cube(document, canvas_pane(words, 0, 1, words.width, 1));
	} else {
		char *advice =
			ui_expand(&editor->screen, "This entry has no cubes. {add} adds one.");
		text_fit(words, 0, 1, "ui.text", advice);
		free(advice);
	}
	draw_verdict(&document->edited, canvas_pane(words, 0, 0, words.width, 1));
	draw_fields(puzzle, canvas_pane(words, 0, 2, words.width, words.height - 2));
}

void puzzle_editor_keep_in_range(PuzzleDocument *document)
{
	int count = document->edited.puzzle.count;
	document->viewer.chosen = clamp(document->viewer.chosen, 0, count - 1);
	if (!count || (document->tool == TOOL_CONNECT && document->source >= count))
		document->tool = TOOL_CHOOSE;
}
