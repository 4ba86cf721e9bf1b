/* The map editor's keys, and its table. */
#include "games/influence/editor/editor.h"

#include <ctype.h>
#include <strings.h>

#include "games/influence/solver/generator.h"
#include "games/influence/view/board.h"

enum {
	ACT_LINK = ACT_OWN, /* and one more for each further link */
	ACT_ALL_LINKS = ACT_LINK + LINKS,
	ACT_NEXT_TEAM,
	ACT_PREVIOUS_TEAM,
	ACT_MORE,
	ACT_LESS,
	ACT_MAXIMUM,
	ACT_ERASE,
	ACT_WIDTH,
	ACT_HEIGHT,
	ACT_TEAMS,
	ACT_SYMMETRY,
	ACT_FAULT,
	ACT_VALUE,
	ACT_OWNER,
	ACT_SAVE,
	ACT_SAVE_AS,
};

static const Binding bindings[] = {
	{ACT_NEXT_TEAM, "next-team", "t", "the next of: no cell, neutral, each team"},
	{ACT_PREVIOUS_TEAM, "previous-team", "T", "the one before"},
	{ACT_MORE, "more", "u", "raise the value"},
	{ACT_LESS, "less", "U", "lower it"},
	{ACT_VALUE, "value", "=", "set the value"},
	{ACT_OWNER, "owner", "o", "set the team"},
	{ACT_MAXIMUM, "maximum", "+", "switch the maximum between 8 and 12"},
	{ACT_ERASE, "erase", "x d Delete", "remove the cell, and yank it"},
	{ACT_LINK + UP_RIGHT, "link-1", "1", "toggle the link up and right"},
	{ACT_LINK + RIGHT, "link-2", "2", "to the right"},
	{ACT_LINK + DOWN_RIGHT, "link-3", "3", "down and right"},
	{ACT_LINK + DOWN_LEFT, "link-4", "4", "down and left"},
	{ACT_LINK + LEFT, "link-5", "5", "to the left"},
	{ACT_LINK + UP_LEFT, "link-6", "6", "up and left"},
	{ACT_ALL_LINKS, "all-links", "0", "toggle all six"},
	{ACT_WIDTH, "width", "w", "set the width"},
	{ACT_HEIGHT, "height", "e", "set the height; so does h, a number and Enter"},
	{ACT_TEAMS, "teams", "n", "set the number of teams"},
	{ACT_SYMMETRY, "symmetry", "m", "the next way of mirroring or turning each edit"},
	{ACT_FAULT, "fault", "f", "go to a cell that is cut off"},
	{ACT_SAVE, "save", "s", "save"},
	{ACT_SAVE_AS, "save-as", "S", "save under another name, as .csv or .map"},
	{ACT_UNDO, "undo", "z C-u", "undo"},
};

static const KeyTable keys = KEY_TABLE("influence-editor", "The map editor", bindings);

static const char rules[] =
	"Move to a cell, and change its team, value, maximum and links. A link always changes at "
	"both of its ends. Since {more} raises a value, {undo} undoes; and since digits toggle "
	"links, a count starts with {count}: {count}3{more} adds 3.\n"
	"With {visual}, a whole block takes the edit. With {symmetry}, each edit is also made in "
	"its mirrored or turned places, for the other teams; :arena then shows whether the map is "
	"fair.";

static void inspect(void *document)
{
	hexmap_edit_inspect(&((HexMapDocument *)document)->edited);
}

static void close_document(void *document)
{
	hexmap_free(&((HexMapDocument *)document)->edited.map);
	free(((HexMapDocument *)document)->edited.cut_off);
	free(document);
}

static void *open_document(const Source *source, const Params *params, Diags *diags)
{
	HexMapDocument *document = NEW(HexMapDocument);
	EditedMap *edited = &document->edited;
	if (!hexmap_dialect(params, &document->dialect, diags) ||
	    (source->bytes && !hexmap_read(&edited->map, source, &document->dialect, diags))) {
		close_document(document);
		return NULL;
	}
	if (!source->bytes)
		hexmap_edit_resize(edited, hexmap_usual_recipe.size, hexmap_usual_recipe.teams);
	document->binary = source->bytes && hexmap_is_binary(source);
	document->grid = hexmap_board_grid(&edited->map);
	return document;
}

static bool write_document(void *data, const char *path, FILE *out, Diags *diags)
{
	const HexMapDocument *document = data;
	const EditedMap *edited = &document->edited;
	if (hexmap_names_binary(path, document->binary))
		hexmap_write_binary(&edited->map, out);
	else
		hexmap_write_csv(&edited->map, document->dialect, out);
	if (edited->missing_teams)
		diag_warning(diags, (Place){.file = path}, "team %c has no cell",
			     team_letter(ffs((int)edited->missing_teams) - 1));
	return true;
}

static void pack(const void *document, FILE *out)
{
	hexmap_write_binary(&((const HexMapDocument *)document)->edited.map, out);
}

static bool unpack(void *data, const Source *packed, Diags *diags)
{
	HexMapDocument *document = data;
	HexMap map;
	if (!hexmap_read_binary(&map, packed, diags))
		return false;
	hexmap_free(&document->edited.map);
	document->edited.map = map;
	inspect(document);
	return true;
}

static Grid *grid_of(void *document)
{
	return &((HexMapDocument *)document)->grid;
}

static TileMap load(void *data)
{
	const HexMapDocument *document = data;
	return hexmap_tiles(&document->edited.map, document->layer);
}

static void status(const void *data, FILE *out)
{
	const HexMapDocument *document = data;
	if (document->edited.twinless)
		fprintf(out, "%d with no twin  ", document->edited.twinless);
	if (document->layer == LAYER_TEAMS)
		fputs("TEAMS  ", out);
}

static const char *vim_hints(const void *document)
{
	return ((const HexMapDocument *)document)->layer == LAYER_TEAMS
		       ? "rA-O team  r- neutral  x erase"
		       : "r0-9 value  \\t team  x erase";
}

/* A cell with no twin is red, or else underlined. */
static const char *mark(const void *document, Point at, bool colour)
{
	if (!hexmap_edit_lacks_twin(&((const HexMapDocument *)document)->edited, at))
		return NULL;
	return colour ? "ui.bad" : "influence.cut-off";
}

static void tell_warning(Editor *editor)
{
	EditedMap *edited = edited_of(editor);
	if (edited->warning)
		ui_complain(&editor->app->ui, "%s", edited->warning);
	edited->warning = NULL;
}

static bool store(Editor *editor, TileMap *tiles)
{
	EditedMap *edited = edited_of(editor);
	int hidden = 0; /* cells past the ends of the short rows */
	for (Point at = {tiles->width - 1, 1}; at.y < tiles->height; at.y += 2)
		hidden += tilemap_at(tiles, at)->symbol != ' ';
	bool fell = hidden && tiles->height != edited->map.height;
	if (fell)
		ui_say(&editor->app->ui,
		       "Long rows became short ones, so %d cell%s fell off the right edge.", hidden,
		       str_plural(hidden));
	int teams = edited->map.teams;
	bool same = hexmap_take_tiles(edited, tiles);
	if (edited->map.teams > teams)
		ui_say(&editor->app->ui, "The map now has %d teams.", edited->map.teams);
	/* These matter more than what the grammar has to say. */
	if (edited->warning || edited->map.teams > teams || fell)
		editor->vim.message[0] = '\0';
	tell_warning(editor);
	return same;
}

/* Says what a key has made of the first cell of the block. */
static void tell_edit(Editor *editor, int action, Rect block, Hex old)
{
	Ui *ui = &editor->app->ui;
	Hex hex = hexmap_get(&edited_of(editor)->map, (Point){block.x, block.y});
	if (block.width * block.height > 1)
		ui_say(ui, "%s %d×%d cells.", action == ACT_ERASE ? "Removed" : "Changed",
		       block.width, block.height);
	else if (!hex.max)
		ui_say(ui, old.max ? "Removed the cell." : "There is no cell here.");
	else if (action <= ACT_ALL_LINKS && hex.links == old.links)
		ui_say(ui, "There is no cell that way to link to.");
	else if (action <= ACT_ALL_LINKS)
		ui_say(ui, action == ACT_ALL_LINKS ? "%s the links." : "%s the link %s.",
		       hex.links > old.links ? "Made" : "Cut",
		       hexmap_editor_ways[(action - ACT_LINK) % LINKS]);
	else if (action == ACT_MAXIMUM)
		ui_say(ui, "The maximum is now %d.", hex.max);
	else if (action == ACT_MORE || action == ACT_LESS)
		ui_say(ui, "The value is now %d.", hex.value);
	else if (hex.team == NEUTRAL)
		ui_say(ui, "The cell is now neutral.");
	else
		ui_say(ui, "The cell is now team %c's.", team_letter(hex.team));
}

/* The keys that change the cells of the block. */
static bool edit(Editor *editor, const Input *input)
{
	EditedMap *edited = edited_of(editor);
	Rect block = editor_block(editor);
	Hex old = hexmap_get(&edited->map, (Point){block.x, block.y});
	int action = input->action;
	int steps =
		action == ACT_PREVIOUS_TEAM || action == ACT_LESS ? -input->count : input->count;
	if (action >= ACT_LINK && action <= ACT_ALL_LINKS) {
		unsigned links = action == ACT_ALL_LINKS ? ALL_LINKS : 1U << (action - ACT_LINK);
		hexmap_edit_toggle_links(edited, block, links);
	} else if (action == ACT_NEXT_TEAM || action == ACT_PREVIOUS_TEAM) {
		int place = modulo((old.max ? old.team : ABSENT) - ABSENT + steps,
				   edited->map.teams + 2);
		hexmap_edit_block(edited, block, HEX_SET_TEAM, ABSENT + place);
	} else if (action == ACT_MORE || action == ACT_LESS) {
		hexmap_edit_block(edited, block, HEX_ADD_VALUE, steps);
	} else if (action == ACT_MAXIMUM) {
		bool large = hexmap_edit_union(edited, block).max == LARGE_MAX;
		hexmap_edit_block(edited, block, HEX_SET_MAX, large ? SMALL_MAX : LARGE_MAX);
	} else if (action == ACT_ERASE) {
		block.width = editor->vim.visual ? block.width
						 : MIN(input->count, edited->map.width - block.x);
		/* A second d, typed out of habit, must not put emptiness in place of the cell. */
		if (block.width * block.height > 1 || old.max)
			editor_yank(editor, block);
		hexmap_edit_block(edited, block, HEX_SET_TEAM, ABSENT);
	} else {
		return false;
	}
	Hex now = hexmap_get(&edited->map, (Point){block.x, block.y});
	if (block.width * block.height == 1 && !edited->symmetry && old.max && now.max &&
	    now.links == old.links)
		editor_commit_tile(editor, (Point){block.x, block.y},
				   hexmap_tile(editor->vim.map.set, now));
	else
		editor_commit(editor);
	tell_edit(editor, action, block, old);
	tell_warning(editor);
	return true;
}

static void run_with(Screen *screen, const char *command, const char *answer)
{
	char *line = mem_format("%s %s", command, answer);
	if (*answer)
		editor_run((Editor *)screen, line);
	free(line);
}

static void take_number(Screen *screen, const char *answer)
{
	run_with(screen, ((HexMapDocument *)((Editor *)screen)->document)->asked, answer);
}

static void ask_number(Editor *editor, const char *command, int now)
{
	char *label = mem_format("%c%s (now %d): ", toupper(*command), command + 1, now);
	((HexMapDocument *)editor->document)->asked = command;
	question_ask(&editor->screen, label, "", take_number);
	free(label);
}

/* Sees every key first. Returns whether it was a digit, or the Enter, that follows an `h`. */
static bool follow_offer(Editor *editor, const Input *input)
{
	enum { NO_HEIGHT = -1, LONGEST_HEIGHT = 99999 };
	HexMapDocument *document = editor->document;
	HeightOffer offer = document->offer;
	int code = input->key.code;
	document->offer = (HeightOffer){code == 'h', NO_HEIGHT, editor->revisions.done,
					document->grid.cursor};
	if (offer.stands && code == K_ENTER && offer.height != NO_HEIGHT) {
		char command[sizeof "height -2147483648"];
		sprintf(command, "height %d", offer.height);
		editor_take_back(editor, editor->revisions.done - offer.revision);
		document->grid.cursor = offer.cursor;
		editor_run(editor, command);
		return true;
	}
	if (!offer.stands || code < '0' || code > '9')
		return false;
	edit(editor, input);
	offer.height = MIN(MAX(offer.height, 0) * 10 + code - '0', LONGEST_HEIGHT);
	document->offer = offer;
	const char *done = editor->app->ui.message;
	ui_say(&editor->app->ui, "%s Enter now sets the height to %d instead.", done ? done : "",
	       offer.height);
	return true;
}

static bool take_input(Editor *editor, const Input *input)
{
	HexMapDocument *document = editor->document;
	EditedMap *edited = &document->edited;
	if (follow_offer(editor, input) || edit(editor, input))
		return true;
	int action = input->action;
	if (action == ACT_WIDTH)
		ask_number(editor, "width", edited->map.width);
	else if (action == ACT_HEIGHT)
		ask_number(editor, "height", edited->map.height);
	else if (action == ACT_TEAMS)
		ask_number(editor, "teams", edited->map.teams);
	else if (action == ACT_SYMMETRY)
		run_with(&editor->screen, "symmetry",
			 hexmap_editor_symmetry_name((edited->symmetry + 1) % SYMMETRIES));
	else if (action == ACT_FAULT && edited->cut_off_count)
		document->grid.cursor = edited->first_cut_off;
	else if (action == ACT_FAULT)
		ui_say(&editor->app->ui, "No cell is cut off.");
	else if (action == ACT_VALUE || action == ACT_OWNER)
		editor_prompt(editor, action == ACT_VALUE ? "value " : "owner ");
	else if (action == ACT_SAVE)
		editor_run(editor, "w");
	else if (action == ACT_SAVE_AS)
		editor_prompt(editor, editor->app->ui.vim ? "saveas " : "w ");
	else
		return false;
	return true;
}

const EditorKind hexmap_editor = {
	.keys = &keys,
	.commands = hexmap_editor_commands,
	.rules = rules,
	.open = open_document,
	.close = close_document,
	.write = write_document,
	.pack = pack,
	.unpack = unpack,
	.input = take_input,
	.draw = hexmap_editor_draw,
	.tell_tile = hexmap_editor_tell_cell,
	.tell_rest = hexmap_editor_tell_map,
	.grid = grid_of,
	.inspect = inspect,
	.status = status,
	.vim_hints = vim_hints,
	.mark = mark,
	.load = load,
	.store = store,
};
