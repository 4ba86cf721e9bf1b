/* The level editor's document, keys and screen. */
#include "games/iteration/editor/editor.h"

#include <string.h>

#include "games/iteration/format/format.h"
#include "games/iteration/view/board.h"
#include "ui/widgets.h"

enum { PALETTE_WIDTH = 75, MOVE_MS = 200, REWIND_MS = 70, FIRST_AND_LAST_MS = 900 };
enum { ACT_TYPE = ACT_OWN, ACT_ROOM, ACT_LINK, ACT_INVERSE, ACT_NEXT, ACT_PLACE };

/* The action that places a symbol. */
#define PLACE(symbol) (ACT_PLACE + (symbol))

static const Binding bindings[] = {
	{PLACE(SYMBOL_WALL), "wall", "#", "place a wall"},
	{PLACE(SYMBOL_FLOOR), "floor", ".", "floor"},
	{PLACE(SYMBOL_VOID), "void", "Space x", "void"},
	{PLACE(SYMBOL_WINDOW), "window", "W", "a window"},
	{PLACE(SYMBOL_START), "start", "P", "the start"},
	{PLACE(SYMBOL_TERMINAL), "terminal", "T", "a terminal"},
	{PLACE(SYMBOL_MACHINE), "machine", "Y", "a time machine"},
	{PLACE(SYMBOL_DOOR), "door", "d", "a door"},
	{PLACE(SYMBOL_SECURE_DOOR), "secure-door", "D", "a secure door"},
	{PLACE(SYMBOL_LEVER), "lever", "/", "a lever that starts off"},
	{PLACE(SYMBOL_LEVER_ON), "lever-on", "L", "a lever that starts on"},
	{PLACE(SYMBOL_PLATE), "plate", "_", "a plate"},
	{PLACE(SYMBOL_ALARM), "alarm", "=", "an alarm"},
	{PLACE(SYMBOL_WEAK_RADIATION), "weak-radiation", "r", "weak radiation"},
	{PLACE(SYMBOL_RADIATION), "strong-radiation", "R", "strong radiation"},
	{ACT_TYPE, "type", "i", "type symbols in a row, as in the file"},
	{ACT_ROOM, "room", "o", "make the block a room"},
	{ACT_LINK, "link", "c", "start a link here; at its other end, make it an equal one"},
	{ACT_INVERSE, "inverse", "~", "the same for an inverse link"},
	{ACT_NEXT, "next", "Tab", "to the next device"},
	{ACT_REPEAT, "repeat", ",", "repeat the last change"},
};

static const KeyTable keys = KEY_TABLE("iteration-editor", "The level editor", bindings);

static const char rules[] =
	"Type a symbol to place it: under the cursor, over the whole block, or with a count that "
	"many in a row. A lever that starts off is {lever}, since l moves the cursor.\n"
	"To link two devices, press {link} on the one that drives, go to the other, and press "
	"{link} for an equal link or {inverse} for an inverse one. Making the same link again "
	"removes it. Links stay with their devices, however an edit renumbers them.";

static const char hints[] = "{visual} select  {link} link  {type} type  {trial} try  {command}w "
			    "save  {undo} undo  {command} command  {quit} leave";
static const char block_hints[] =
	"{room} room  {wall} walls  {floor} floor  {void} void  {yank} yank  {back} cancel";
static const char link_hints[] =
	"{link} equal link  {inverse} inverse link  {next} next device  {back} cancel";

static void *open_document(const Source *source, const Params *params, Diags *diags)
{
	(void)params;
	Level *level = source->size ? level_read_unfinished(source, diags) : level_edit_blank();
	if (!level)
		return NULL;
	LevelDocument document = {level, .grid = level_board_grid(level)};
	return mem_copy(&document, sizeof document);
}

static void free_showing(Showing *showing)
{
	level_state_free(&showing->state);
	level_free(showing->level);
	free(showing->moves);
}

void level_editor_show(Editor *editor, Level *level, char *moves, int without)
{
	Showing *showing = &((LevelDocument *)editor->document)->showing;
	free_showing(showing);
	*showing = (Showing){level, NULL, level_state_start(level), 0, without};
	showing->moves = moves;
	editor->screen.wake_at = editor->app->ui.now + FIRST_AND_LAST_MS;
}

static void show_next_move(Editor *editor)
{
	Showing *showing = &((LevelDocument *)editor->document)->showing;
	if (!showing->moves[showing->played])
		return;
	level_state_play(&showing->state, showing->moves[showing->played++]);
	Millis pause = showing->state.inside ? REWIND_MS : MOVE_MS;
	editor->screen.wake_at =
		editor->app->ui.now + (showing->moves[showing->played] ? pause : FIRST_AND_LAST_MS);
}

static void close_document(void *document)
{
	free_showing(&((LevelDocument *)document)->showing);
	level_free(((LevelDocument *)document)->level);
	free(document);
}

static void pack(const void *document, FILE *out)
{
	level_write(((const LevelDocument *)document)->level, out);
}

static bool unpack(void *data, const Source *packed, Diags *diags)
{
	LevelDocument *document = data;
	Level *level = level_read_unfinished(packed, diags);
	if (!level)
		return false;
	level_free(document->level);
	document->level = level;
	document->linking = false;
	return true;
}

static bool write_document(void *document, const char *path, FILE *out, Diags *diags)
{
	const Level *level = ((LevelDocument *)document)->level;
	Place place = {.file = path};
	if (level->start == NOWHERE)
		diag_warning(diags, place, "it can't be played until it has a start, P");
	else if (!strchr(level->map, SYMBOL_TERMINAL))
		diag_warning(diags, place, "it can't be won until it has a terminal, T");
	pack(document, out);
	return true;
}

static Grid *grid_of(void *document)
{
	return &((LevelDocument *)document)->grid;
}

static TileMap load(void *document)
{
	return level_edit_tiles(((LevelDocument *)document)->level);
}

static bool store(Editor *editor, TileMap *tiles)
{
	LevelDocument *document = editor->document;
	int links = document->level->link_count;
	level_edit_take_tiles(document->level, tiles);
	document->linking = false;
	links -= document->level->link_count;
	if (links > 0)
		ui_say(&editor->app->ui, "%d link%s went with that.", links, str_plural(links));
	return true;
}

static void place(Editor *editor, char symbol, int count)
{
	LevelDocument *document = editor->document;
	Rect block = editor_block(editor);
	int links = document->level->link_count;
	if (!editor->vim.visual)
		block.width = MIN(count, document->level->width - block.x);
	Point at = {block.x, block.y};
	bool moves_start =
		symbol == SYMBOL_START || level_symbol(document->level, at) == SYMBOL_START;
	level_edit_fill(document->level, block, symbol);
	document->linking = false;
	links -= document->level->link_count;
	if (block.width * block.height == 1 && !links && !moves_start)
		editor_commit_tile(editor, at, (Tile){.symbol = symbol});
	else
		editor_commit(editor);
	int tiles = symbol == SYMBOL_START ? 1 : block.width * block.height;
	ShortText lost = short_text("; %d link%s went with it", links, str_plural(links));
	ui_say(&editor->app->ui, "Placed %s on %d tile%s%s.", level_symbol_name(symbol), tiles,
	       str_plural(tiles), links ? lost.text : "");
}

static void point_link(Editor *editor, bool inverse)
{
	static const char *const news[] = {"Linked.", "The link is now the other kind.",
					   "Unlinked.", "The level can hold no more links."};
	LevelDocument *document = editor->document;
	Point at = document->grid.cursor;
	if (level_kind_of(level_symbol(document->level, at)) == DEVICE_KINDS) {
		ui_advise(&editor->screen,
			  "A link joins doors, levers, plates and alarms. {next} goes to one.");
	} else if (document->linking) {
		document->linking = false;
		ui_say(&editor->app->ui, "%s",
		       news[level_edit_link(document->level, document->link_from, at, inverse)]);
		editor_commit(editor);
	} else {
		document->linking = true;
		document->link_from = at;
		editor_deselect(editor, false);
	}
}

static bool take_input(Editor *editor, const Input *input)
{
	LevelDocument *document = editor->document;
	Level *level = document->level;
	Grid *grid = &document->grid;
	int action = input->action;
	if (action > ACT_PLACE) {
		place(editor, (char)(action - ACT_PLACE), input->count);
	} else if (action == ACT_TYPE) {
		document->linking = false;
		editor_deselect(editor, false);
		editor_feed(editor, "i");
	} else if (action == ACT_ROOM && !editor->vim.visual) {
		ui_advise(&editor->screen,
			  "Select the room first, walls included: {visual}, move, then {room}.");
	} else if (action == ACT_ROOM) {
		level_edit_room(level, editor_block(editor));
		editor_commit(editor);
		ui_say(&editor->app->ui, "Made a room.");
	} else if (action == ACT_LINK || action == ACT_INVERSE ||
		   (action == ACT_ACCEPT && document->linking)) {
		point_link(editor, action == ACT_INVERSE);
	} else if (action == ACT_NEXT) {
		grid->cursor = level_point(
			level, level_next_device(level, level_square(level, grid->cursor)));
	} else if (action == ACT_BACK && document->linking) {
		document->linking = false;
	} else {
		return false;
	}
	return true;
}

/* What to type for each tile: its symbol, or its key as the player has it bound. */
static void draw_palette(const Editor *editor, Canvas canvas)
{
	const char *palette =
		"# wall  . floor  dD door  T terminal  lL lever  _ plate  = alarm  Y machine";
	if (!editor->screen.typing && !editor->app->ui.vim)
		palette =
			"{wall} wall  {floor} floor  {door}{secure-door} door  {terminal} terminal "
			" {lever}{lever-on} lever  {plate} plate  {alarm} alarm  {machine} machine";
	char *text = ui_expand(&editor->screen, palette);
	text_wrap_centered(canvas, "ui.faint", text);
	free(text);
}

static void mark_tile(const Grid *grid, Canvas pane, Point tile, const char *role)
{
	square_mark_block(grid, pane, (Rect){tile.x, tile.y, 1, 1}, role);
}

/* Says what is on a square. A device has its number and its links, as the file gives them. */
static ShortText describe_square(const LevelBoard *board, Point at)
{
	const Level *level = board->level;
	int device = level->device_at[level_square(level, at)];
	ShortText words = level_board_describe(board, at, true);
	for (int i = 0, told = 0; i < level->link_count; i++) {
		static const char *const verbs[2][2] = {{"follows", "opposes"}, {"=>", "~>"}};
		const LevelLink *link = &level->links[i];
		bool drives = link->source == device;
		if (drives || link->target == device)
			words = short_text(
				"%s%s %s %s", words.text, told++ ? "," : ";",
				verbs[drives][link->inverse],
				level_device_name(level, drives ? link->target : link->source)
					.text);
	}
	return words;
}

static void draw_description(const LevelBoard *board, Point at, Canvas row)
{
	int device = board->level->device_at[level_square(board->level, at)];
	int circuit = device == NOWHERE ? NOWHERE : board->wiring.wires[device].circuit;
	int x = circuit == NOWHERE
			? 0
			: canvas_printf(row, 0, 0, "ui.text", "%c: ", wiring_letter(circuit));
	text_fit(row, x, 0, "ui.text", describe_square(board, at).text);
}

static void tell_square(const void *document, Point at, FILE *out)
{
	LevelState start = level_state_start(((const LevelDocument *)document)->level);
	LevelBoard board = level_board_open(&start, 0);
	fprintf(out, "%s.", describe_square(&board, at).text);
	level_board_close(&board);
	level_state_free(&start);
}

static void draw_map(Editor *editor, Canvas pane, Canvas caption)
{
	LevelDocument *document = editor->document;
	Grid *grid = &document->grid;
	LevelState start = level_state_start(document->level);
	LevelBoard board = level_board_open(&start, 0);
	board.lit = level_square(document->level, grid->cursor);
	board.shows_void = true;
	level_board_draw(&board, grid, pane);
	editor_draw_marks(editor, pane, mark_tile, "ui.selection", "ui.match");
	if (document->linking)
		square_mark(grid, pane, document->link_from, "iteration.hinted");
	square_mark(grid, pane, grid->cursor, "ui.cursor");
	draw_description(&board, grid->cursor, caption);
	level_board_close(&board);
	level_state_free(&start);
}

/* The view follows the player, but the editor's cursor stays where it was. */
static void draw_showing(const Showing *showing, Grid *grid, Canvas pane, Canvas caption)
{
	const LevelState *state = &showing->state;
	LevelBoard board = level_board_open(state, state->time);
	board.trails = level_state_trails(state, state->time);
	board.walls = state->inside ? "iteration.wall-rewinding" : NULL;
	board.lit = level_state_body(state)->square;
	board.shows_void = true;
	Point cursor = grid->cursor;
	grid->cursor = level_point(state->level, board.lit);
	level_board_draw(&board, grid, pane);
	grid->cursor = cursor;
	level_board_close(&board);
	size_t all = strlen(showing->moves);
	if (showing->without == NOWHERE)
		canvas_printf(caption, 0, 0, "ui.text",
			      "Move %d of %zu, at time %d. Any key stops.", showing->played, all,
			      state->time);
	else
		canvas_printf(caption, 0, 0, "ui.text",
			      "Without %s: move %d of %zu. Any key stops.",
			      level_device_name(state->level, showing->without).text,
			      showing->played, all);
}

void level_draw_heading(const Level *level, const char *facts, Canvas canvas)
{
	int end = text_right(canvas, 0, "ui.faint", facts);
	text_fit(canvas_pane(canvas, 0, 0, end - 1, 1), 0, 0, "ui.strong",
		 level->title ? level->title : "");
}

static void draw(Editor *editor, Canvas canvas)
{
	LevelDocument *document = editor->document;
	const Level *level = document->level;
	Canvas body = canvas_inset(canvas, 1, 0);
	ShortText facts = short_text("%d×%d · critical %d · limit %d", level->width, level->height,
				     level->critical, level->limit);
	level_draw_heading(level, facts.text, body);
	int above = body.height - (body.width < PALETTE_WIDTH ? 2 : 1); /* the palette */
	Canvas pane = canvas_pane(body, 0, 1, body.width, above - 2);
	Canvas caption = canvas_pane(body, 0, above - 1, body.width, 1);
	if (editor->screen.wake_at)
		draw_showing(&document->showing, &document->grid, pane, caption);
	else
		draw_map(editor, pane, caption);
	draw_palette(editor, canvas_pane(body, 0, above, body.width, body.height - above));
	editor->screen.hints = document->linking    ? link_hints
			       : editor->vim.visual ? block_hints
						    : hints;
}

static const char *mode_of(const Editor *editor)
{
	return ((const LevelDocument *)editor->document)->linking ? "LINK" : NULL;
}

const EditorKind level_editor = {
	.keys = &keys,
	.commands = level_editor_commands,
	.rules = rules,
	.open = open_document,
	.close = close_document,
	.write = write_document,
	.pack = pack,
	.unpack = unpack,
	.input = take_input,
	.draw = draw,
	.tell_tile = tell_square,
	.tick = show_next_move,
	.mode = mode_of,
	.grid = grid_of,
	.load = load,
	.store = store,
};

bool level_editor_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	char *outline = outline_find(entry->path);
	if (!outline && path_is_folder(entry->path))
		outline = path_join(entry->path, OUTLINE_FILE);
	if (!outline && outline_holds_scene(entry->path))
		return diag_error(
			diags, (Place){.file = entry->path},
			"this is a scene; edit its campaign's folder, or use any text editor");
	bool opened = outline ? editor_open_kind(app, game, &campaign_editor,
						 &(Entry){.path = outline}, diags)
			      : editor_open(app, game, entry, diags);
	free(outline);
	return opened;
}
