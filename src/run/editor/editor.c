/* The editor of a pack's drawn rooms. The pack says what the letters are. */
#include "run/run.h"

#include <limits.h>
#include <string.h>

#include "engine/editor/editor.h"
#include "run/format/sections.h"
#include "run/solver/generator.h"
#include "run/view/board.h"
#include "ui/pager.h"
#include "ui/widgets.h"

enum { LEGEND_COLUMN = 17, TILE_COLUMNS = 4 };
enum { ACT_WALL = ACT_OWN, ACT_FLOOR, ACT_TYPE, ACT_LETTERS };

typedef struct {
	Pack *pack;
	char *folder;
	Drawing room; /* with no id if the pack has no [room] for it */
	Grid grid;
} RoomDocument;

static const Binding bindings[] = {
	{ACT_WALL, "wall", "#", "place a wall"},
	{ACT_FLOOR, "floor", ".", "floor"},
	{ACT_TYPE, "type", "i", "type letters in a row, as in the file"},
	{ACT_LETTERS, "letters", "L", "list the pack's letters"},
	{ACT_REPEAT, "repeat", ",", "repeat the last change"},
};

static const KeyTable keys = KEY_TABLE("run-editor", "The room editor", bindings);

/* Every letter that a pack could have, since a register outlives the pack that it came from. */
static const TileSet letters = {
	" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
	"abcdefghijklmnopqrstuvwxyz{|}~",
	GROUND_FLOOR, "#+", .most_rows = MOST_ROOM_SIDE};

static void close_document(void *data)
{
	RoomDocument *document = data;
	pack_close(document->pack);
	free(document->folder);
	free(document);
}

static bool unpack(void *data, const Source *packed, Diags *diags)
{
	RoomDocument *document = data;
	if (!folder_read_room(document->pack, packed, &document->room, diags))
		return false;
	document->grid.size = (Point){document->room.width, document->room.height};
	grid_move(&document->grid, (Point){0, 0});
	return true;
}

/* A room that is in no pack has the letters of the usual one. */
static void *open_document(const Source *source, const Params *params, Diags *diags)
{
	static const char walls[] = "#######\n#.....#\n#.....#\n#.....#\n###+###\n";
	(void)params;
	RoomDocument *document = NEW(RoomDocument);
	char *folder = run_pack_of(source->name);
	document->folder = folder ? folder : folder_of_usual_pack();
	document->grid = (Grid){.shape = &square_shape, .has_caret = true};
	const Pack *pack = document->pack = folder_read_sections(document->folder, diags);
	char *id = path_stem(source->name);
	const Drawing *listed =
		pack && folder ? PACK_FIND(pack->rooms, pack->room_count, id) : NULL;
	free(id);
	if (listed)
		document->room = *listed;
	Source blank = {source->name, (char *)walls, strlen(walls)};
	if (pack && unpack(document, source->size ? source : &blank, diags))
		return document;
	close_document(document);
	return NULL;
}

static void pack_rows(const void *document, FILE *out)
{
	const Drawing *room = &((const RoomDocument *)document)->room;
	for (int y = 0; y < room->height; y++)
		fprintf(out, "%.*s\n", room->width, room->rows[y]);
}

static bool write_document(void *document, const char *path, FILE *out, Diags *diags)
{
	char *id = path_stem(path);
	const Drawing *room = &((RoomDocument *)document)->room;
	if (folder_room_fault(room))
		diag_warning(diags, (Place){.file = path}, "%s", folder_room_fault(room));
	else if (!room->label.id)
		diag_warning(diags, (Place){.file = path},
			     "no run has it until its pack has a [room %s] with a chance", id);
	free(id);
	pack_rows(document, out);
	return true;
}

static bool write_trial(void *data, const char *path, FILE *out, Diags *diags)
{
	const RoomDocument *document = data;
	if (folder_room_fault(&document->room))
		return diag_error(diags, (Place){.file = path}, "%s",
				  folder_room_fault(&document->room));
	return descent_try_room(document->pack, document->folder, &document->room, clock_seed(),
				out, diags);
}

static Grid *grid_of(void *document)
{
	return &((RoomDocument *)document)->grid;
}

static TileMap load(void *document)
{
	const Drawing *room = &((RoomDocument *)document)->room;
	TileMap tiles = tilemap_new(&letters, room->width, room->height);
	for (int i = 0; i < room->width * room->height; i++)
		tiles.tiles[i].symbol = room->rows[i / room->width][i % room->width];
	return tiles;
}

static bool store(Editor *editor, TileMap *tiles)
{
	RoomDocument *document = editor->document;
	Drawing room = document->room;
	room.width = MIN(tiles->width, MOST_ROOM_SIDE);
	room.height = MIN(tiles->height, MOST_ROOM_SIDE);
	for (int i = 0; i < room.width * room.height; i++) {
		Point at = {i % room.width, i / room.width};
		char letter = room.rows[at.y][at.x] = tilemap_symbol(tiles, at);
		if (!pack_letter_name(document->pack, letter)) {
			ui_complain(&editor->app->ui,
				    "Nothing in the pack has the letter %c. :letters lists them.",
				    letter);
			return false;
		}
	}
	document->room = room;
	return room.width == tiles->width && room.height == tiles->height;
}

static void run_size(Editor *editor, const char *arguments)
{
	Drawing *room = &((RoomDocument *)editor->document)->room;
	int size[2];
	if (!editor_numbers(editor, arguments, 1, MOST_ROOM_SIDE, 2, size))
		return;
	for (int y = 0; y < size[1]; y++)
		for (int x = y < room->height ? room->width : 0; x < size[0]; x++)
			room->rows[y][x] = GROUND_FLOOR;
	room->width = size[0];
	room->height = size[1];
	editor_commit(editor);
}

static void run_letters(Editor *editor, const char *unused)
{
	const Pack *pack = ((RoomDocument *)editor->document)->pack;
	Pager pager = {0};
	(void)unused;
	for (const char *letter = letters.symbols; *letter; letter++)
		if (pack_letter_name(pack, *letter))
			pager_add_item(&pager, (char[]){*letter, '\0'}, 3,
				       pack_letter_name(pack, *letter));
	pager_push(&editor->app->ui, "The pack's letters", pager);
}

static const EditorCommand commands[] = {
	{"size", "WIDTH HEIGHT", "change the room's size", run_size, NULL},
	{"letters", "", "list the pack's letters", run_letters, NULL},
	{0},
};

static bool take_input(Editor *editor, const Input *input)
{
	if (input->action == ACT_WALL || input->action == ACT_FLOOR) {
		editor_feed(editor, input->action == ACT_WALL ? "r#" : "r.");
	} else if (input->action == ACT_TYPE) {
		editor_deselect(editor, false);
		editor_feed(editor, "i");
	} else if (input->action == ACT_LETTERS) {
		run_letters(editor, "");
	} else {
		return false;
	}
	return true;
}

/*
 * At the right, in as many columns as the board can spare, with the room's own letters first.
 * Returns where it starts.
 */
static int draw_legend(const Pack *pack, const Drawing *room, Canvas canvas)
{
	char listed[CHAR_MAX];
	int count = 0;
	for (int own = 1; own >= 0; own--)
		for (const char *letter = letters.symbols + 1; *letter; letter++)
			if (pack_letter_name(pack, *letter) && drawing_has(room, *letter) == own)
				listed[count++] = *letter;
	int rows = MAX(canvas.height, 1);
	int spare = canvas.width - MIN(TILE_COLUMNS * room->width + 2, canvas.width * 3 / 5);
	int columns = MIN((count + rows - 1) / rows, spare / LEGEND_COLUMN);
	int left = canvas.width - columns * LEGEND_COLUMN;
	for (int i = 0; i < MIN(count, columns * rows); i++) {
		Canvas cell = canvas_pane(canvas, left + i / rows * LEGEND_COLUMN, i % rows,
					  LEGEND_COLUMN - 1, 1);
		if (i + 1 == columns * rows && i + 1 < count)
			text_fit(cell, 0, 0, "ui.faint", "see :letters");
		else
			text_fit(cell, canvas_printf(cell, 0, 0, "ui.key", "%c ", listed[i]), 0,
				 drawing_has(room, listed[i]) ? "ui.text" : "ui.faint",
				 pack_letter_name(pack, listed[i]));
	}
	return left;
}

static void mark_tile(const Grid *grid, Canvas pane, Point tile, const char *role)
{
	square_mark_block(grid, pane, (Rect){tile.x, tile.y, 1, 1}, role);
}

static void draw(Editor *editor, Canvas canvas)
{
	RoomDocument *document = editor->document;
	const Drawing *room = &document->room;
	Grid *grid = &document->grid;
	Canvas body = canvas_inset(canvas, 1, 0);
	int last = body.height - 1;
	int width = draw_legend(document->pack, room, canvas_pane(body, 0, 0, body.width, last));
	Canvas pane = canvas_pane(body, 0, 0, width - 1, last);
	run_board_draw_room(document->pack, room, grid, pane);
	editor_draw_marks(editor, pane, mark_tile, "ui.selection", "ui.match");
	square_mark(grid, pane, grid->cursor, "ui.cursor");
	char letter = room->rows[grid->cursor.y][grid->cursor.x];
	char *facts = mem_format("%d×%d · %s", room->width, room->height,
				 **room->rows == GROUND_WALL ? "walled" : "open");
	Canvas line = canvas_pane(body, 0, last, text_right(body, last, "ui.faint", facts) - 1, 1);
	text_fit(line, canvas_printf(line, 0, 0, "ui.key", "%c ", letter), 0, "ui.text",
		 pack_letter_name(document->pack, letter));
	free(facts);
	editor->screen.hints = "{type} type  {trial} walk in  {command}w save  {undo} undo  "
			       "{visual} select  {letters} letters  {quit} leave";
}

const EditorKind room_editor = {
	.keys = &keys,
	.commands = commands,
	.rules = "Press {type} and type the pack's letters, which {letters} lists. A room whose "
		 "first tile is a wall is built in wherever it fits, and any other needs plain "
		 "floor. {trial} starts you beside it, on a new floor each time.",
	.makes_folder = true,
	.open = open_document,
	.close = close_document,
	.write = write_document,
	.write_trial = write_trial,
	.pack = pack_rows,
	.unpack = unpack,
	.input = take_input,
	.draw = draw,
	.grid = grid_of,
	.load = load,
	.store = store,
};

bool room_editor_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (entry->path && str_among(path_extension(entry->path), ROOM_EXTENSION))
		return editor_open(app, game, entry, diags);
	return diag_error(
		diags, (Place){.file = entry->path},
		"edit a room, as in PACK/rooms/NAME.room; the rest of a pack is for a text "
		"editor");
}
