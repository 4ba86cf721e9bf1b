#include "games/cubes/editor/editor.h"

#define NUDGE 0.5

enum {
	ACT_ADD = ACT_AFTER_VIEWER,
	ACT_DELETE,
	ACT_MOVE,
	ACT_CONNECT,
	ACT_STRIKABLE,
	ACT_TARGET,
	ACT_LOCK,
	ACT_TYPE,
	ACT_FACE,
	ACT_CAMERA,
	ACT_SET,
	ACT_NEXT_ENTRY,
	ACT_PREVIOUS_ENTRY,
	ACT_NEW_ENTRY,
};

static const Binding bindings[] = {
	{ACT_ADD, "add", "a", "add a cube beside this one"},
	{ACT_DELETE, "delete", "x Delete", "delete this cube"},
	{ACT_MOVE, "shift", "m", "start or stop moving this cube"},
	{ACT_CONNECT, "connect", "c", "start or stop choosing what this cube moves"},
	{ACT_STRIKABLE, "strikable", "s", "let this cube be struck, or not"},
	{ACT_TARGET, "target", "t", "advance this cube's target, making the goal a forced one"},
	{ACT_LOCK, "lock", "e", "let the helper's user change this cube, or not"},
	{ACT_TYPE, "type", "T", "switch between SPIN and LIGHT"},
	{ACT_FACE, "face", "f", "change the way that the player faces"},
	{ACT_CAMERA, "camera", "C", "put the puzzle's camera where you have walked to"},
	{ACT_SET, "set", "i", "set any field"},
	{ACT_NEXT_ENTRY, "next-entry", "]", "go to the file's next entry"},
	{ACT_PREVIOUS_ENTRY, "previous-entry", "[", "go to the entry before"},
	{ACT_NEW_ENTRY, "new-entry", "o", "add a puzzle to the file"},
};

static const KeyTable keys = KEY_TABLE("cubes-editor", "Editing a puzzle", bindings);

/* What each action has done, in their order. Accepting comes first. */
static const char *const deeds[] = {
	"Advanced the cube",
	"Added a cube",
	"Deleted the cube",
	"Moved the cube",
	"Changed what the cube moves",
	"Changed whether the cube can be struck",
	"Advanced the cube's target",
	"Changed whether the cube is locked",
	"Switched the type",
	"Turned the player",
	"Moved the camera",
};

/* The axis that lies most nearly that way. */
static Vec nearest_axis(Vec way)
{
	if (fabs(way.x) >= fabs(way.y) && fabs(way.x) >= fabs(way.z))
		return (Vec){copysign(1, way.x), 0, 0};
	return fabs(way.y) > fabs(way.z) ? (Vec){0, copysign(1, way.y), 0}
					 : (Vec){0, 0, copysign(1, way.z)};
}

/* Direction keys slide a SPIN cube over the floor, and a LIGHT one over the wall that it is on. */
static Vec way_of(const PuzzleDocument *document, const Input *input)
{
	Point step = input_direction(input);
	Vec up = {0, 1, 0};
	Vec right = nearest_axis(
		lens_fit(&document->puzzle, document->viewer.orbit, (Point){1, 1}).right);
	Vec away = vec_cross(up, right);
	bool on_floor = document->puzzle.type == TYPE_SPIN || document->viewer.orbit.above;
	Vec way = vec_add(vec_scale(right, step.x), vec_scale(on_floor ? away : up, -step.y));
	way = vec_add(way, vec_scale(on_floor ? up : away, -input_step(input, ACT_ORBIT_LEFT).y));
	return vec_scale(way, NUDGE * input->count);
}

/* Returns whether the action alters the puzzle. ACT_MOVE and ACT_CONNECT use the tool. */
static bool alter(PuzzleDocument *document, int action, const Input *input)
{
	Puzzle *puzzle = &document->puzzle;
	int cube = document->viewer.chosen;
	int count = input->count;
	if (action == ACT_ADD) {
		for (int i = 0; i < count && puzzle->count < MOST_CUBES; i++) {
			puzzle_editor_add_cube(puzzle, document->viewer.chosen);
			document->viewer.chosen = puzzle->count - 1;
		}
	} else if (action == ACT_DELETE) {
		for (int i = 0; i < count && puzzle->count > MAX(cube, 1); i++)
			wiring_remove_cube(puzzle, cube);
	} else if (action == ACT_MOVE) {
		puzzle->cubes[cube].position =
			vec_add(puzzle->cubes[cube].position, way_of(document, input));
		puzzle->placed = true;
	} else if (action == ACT_CONNECT) {
		wiring_toggle(puzzle, document->source, cube);
	} else if (action == ACT_ACCEPT || action == ACT_TARGET) {
		uint8_t *step =
			&(action == ACT_TARGET ? &puzzle->target : &puzzle->start)->of[cube];
		*step = (uint8_t)((*step + count) % puzzle_steps(puzzle));
		puzzle->forced |= action == ACT_TARGET && !puzzle->special;
	} else if (action == ACT_STRIKABLE && puzzle->cubes[cube].link_count) {
		puzzle->cubes[cube].link_count = 0;
	} else if (action == ACT_STRIKABLE) {
		wiring_link(puzzle, cube, cube);
	} else if (action == ACT_LOCK) {
		puzzle->cubes[cube].locked = !puzzle->cubes[cube].locked;
	} else if (action == ACT_TYPE) {
		puzzle_editor_set_type(puzzle, puzzle->type == TYPE_SPIN ? TYPE_LIGHT : TYPE_SPIN);
	} else if (action == ACT_FACE) {
		puzzle->face = (puzzle->face + count) % COMPASS_POINTS;
	} else if (action == ACT_CAMERA && puzzle->type == TYPE_SPIN) {
		Lens lens = lens_fit(puzzle, document->viewer.orbit, (Point){1, 1});
		Vec eye = vec_scale(lens.toward,
				    fmax(lens.distance, vec_length(DEFAULT_CAMERA)) * 10);
		puzzle->camera = (Vec){round(eye.x) / 10, round(eye.y) / 10, round(eye.z) / 10};
		document->viewer.orbit = (Orbit){0};
	} else {
		return false;
	}
	return true;
}

static bool edit(Editor *editor, int action, const Input *input)
{
	if (!alter(editor->document, action, input))
		return false;
	puzzle_editor_finish(editor, puzzle_edit_write_back(editor->document));
	if (!editor->app->ui.message)
		ui_say(&editor->app->ui, "%s.", deeds[MAX(action - ACT_ADD + 1, 0)]);
	return true;
}

static bool switch_tool(PuzzleDocument *document, int action)
{
	Tool tool = action == ACT_MOVE      ? TOOL_MOVE
		    : action == ACT_CONNECT ? TOOL_CONNECT
					    : TOOL_CHOOSE;
	bool ends = (action == ACT_BACK && document->tool != TOOL_CHOOSE) ||
		    (action == ACT_ACCEPT && document->tool == TOOL_MOVE);
	if (tool == TOOL_CHOOSE && !ends)
		return false;
	if (document->tool == TOOL_CONNECT)
		document->viewer.chosen = document->source;
	document->tool = tool == document->tool ? TOOL_CHOOSE : tool;
	document->source = document->viewer.chosen;
	return true;
}

static bool edit_cubes(Editor *editor, const Input *input)
{
	PuzzleDocument *document = editor->document;
	Point step = input_direction(input);
	if (switch_tool(document, input->action))
		return true;
	if (document->tool == TOOL_MOVE &&
	    (step.x || step.y || input_step(input, ACT_ORBIT_LEFT).y))
		return edit(editor, ACT_MOVE, input);
	ViewerEvent event = viewer_input(&document->viewer, &document->puzzle, input, false);
	if (document->tool == TOOL_CONNECT &&
	    (event == VIEWER_CLICKED || input->action == ACT_ACCEPT))
		return edit(editor, ACT_CONNECT, input);
	return event != VIEWER_IGNORED || edit(editor, input->action, input);
}

static bool take_input(Editor *editor, const Input *input)
{
	PuzzleDocument *document = editor->document;
	int action = input->action;
	document->viewer.chosen = clamp(document->viewer.chosen, 0, document->puzzle.count - 1);
	if (action == ACT_NEXT_ENTRY || action == ACT_PREVIOUS_ENTRY) {
		int step = action == ACT_NEXT_ENTRY ? input->count : -input->count;
		puzzle_edit_turn_to(document,
				    modulo(document->site + step, document->collection.count));
		document->viewer = (Viewer){0};
		document->tool = TOOL_CHOOSE;
		editor_reload(editor);
	} else if (action == ACT_NEW_ENTRY) {
		editor_run(editor, "new");
	} else if (action == ACT_SET) {
		editor_prompt(editor, "set ");
	} else {
		return action == ACT_ADD ? edit(editor, action, input)
					 : document->puzzle.count && edit_cubes(editor, input);
	}
	return true;
}

static const char *mode_of(const Editor *editor)
{
	static const char *const names[] = {[TOOL_MOVE] = "MOVE", [TOOL_CONNECT] = "CONNECT"};
	return names[((const PuzzleDocument *)editor->document)->tool];
}

static void status(const void *document, FILE *out)
{
	int rung = ((const PuzzleDocument *)document)->grade.rung;
	if (rung)
		fprintf(out, "rung %d  ", rung);
}

static void close_document(void *data)
{
	PuzzleDocument *document = data;
	collection_free(&document->collection);
	puzzle_free(&document->puzzle);
	diags_free(&document->refusal);
	free(document);
}

static void *open_document(const Source *source, const Params *params, Diags *diags)
{
	PuzzleDocument *document = NEW(PuzzleDocument);
	if (puzzle_edit_open(document, source, params_get(params, "id"), diags))
		return document;
	close_document(document);
	return NULL;
}

static const char *id_of(const void *data)
{
	const PuzzleDocument *document = data;
	return document->collection.sites[document->site].id;
}

static int *chosen(void *document)
{
	return &((PuzzleDocument *)document)->viewer.chosen;
}

static void pack(const void *document, FILE *out)
{
	fputs(((const PuzzleDocument *)document)->collection.text, out);
}

static bool write_document(void *data, const char *path, FILE *out, Diags *diags)
{
	const PuzzleDocument *document = data;
	pack(document, out);
	if (puzzle_is_playable(&document->puzzle) && !document->answer.solvable)
		diag_warning(diags, (Place){.file = path}, "this puzzle has no solution");
	return true;
}

const EditorKind puzzle_editor = {
	.keys = &keys,
	.more_keys = &keys_viewer,
	.commands = puzzle_editor_commands,

	.rules =
		"Choose a cube with {move}; {accept} advances how it starts. After each change "
		"the solver says whether the puzzle can be solved, and the labels show its "
		"answer.\n"
		"After {shift}, {move} slide the cube half a unit, and {orbit-up} and {orbit-down} "
		"move it along the third axis. After {connect}, choose each cube that this one "
		"should move, and press {accept} on it. {back} ends either.\n"
		"Saving rewrites only the fields that you changed. Other entries, unknown fields "
		"and comments stay as they are.",
	.open = open_document,
	.close = close_document,
	.write = write_document,
	.pack = pack,
	.unpack = puzzle_edit_restore,
	.input = take_input,
	.draw = puzzle_editor_draw,
	.tell_tile = puzzle_editor_tell_cube,
	.tell_rest = puzzle_editor_tell_puzzle,
	.mode = mode_of,
	.status = status,
	.id = id_of,
	.chosen = chosen,
	.load = puzzle_editor_load,
	.store = puzzle_editor_store,
};
