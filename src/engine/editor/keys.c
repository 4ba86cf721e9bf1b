/* The tables of both sets of keys, and what the usual keys do. */
#include "engine/editor/parts.h"

enum { MOST_COUNT = 9999 };

static const Binding editing[] = {
	{ACT_COMMAND, "command", ":", "type a command"},
	{ACT_UNDO, "undo", "u", "undo"},
	{ACT_REDO, "redo", "C-r", "redo"},
	{ACT_REPEAT, "repeat", ".", "repeat the last change"},
	{ACT_COUNT, "count", "#", "start a count, where digits have another job"},
	{ACT_TRIAL, "trial", "C-p F5", "try it out"},
	{ACT_SAVE_QUIT, "save-quit", "ZZ", "save and leave"},
	{ACT_ABANDON, "abandon", "ZQ", "leave without saving"},
};

static const Binding on_grid[] = {
	{ACT_ROW_START, "row-start", "^ 0", "to the start of the row"},
	{ACT_ROW_END, "row-end", "$", "to the end of the row"},
	{ACT_VISUAL, "visual", "v C-v", "select a block, which then takes any edit"},
	{ACT_YANK, "yank", "y", "yank"},
	{ACT_PUT, "put", "p", "put what was yanked"},
	{ACT_ZOOM_IN, "zoom-in", ">", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "<", "zoom out"},
};

static const Binding tools[] = {
	{ACT_TOOL, "line", "\\", "draw a line between the ends of the selection"},
	{ACT_TOOL + 1, "outline", "O", "draw the edge of the selection"},
	{ACT_TOOL + 2, "fill", "F", "fill the selection, or flood the like tiles at the cursor"},
	{ACT_TOOL + 3, "enclose", "B", "build a wall round the selection"},
	{ACT_TOOL + 4, "flip-across", "|", "mirror the selection left to right"},
	{ACT_TOOL + 5, "flip-down", "-", "mirror it top to bottom"},
	{ACT_TOOL + 6, "turn", "%", "turn it clockwise"},
};

/* The first few are left on the command line, for their symbol to be typed. */
enum { SYMBOL_TOOLS = 3 };
static const char *const tool_commands[COUNT(tools)] = {
	"line ", "outline ", "fill ", "enclose", "flip across", "flip down", "turn"};

/* The grammar reads keys by their codes. This table only keeps them from the shared actions. */
static const Binding vim_keys[] = {
	{ACT_VIM, "leader", "\\ Space", "list the editor's own keys, which follow this one"},
	{ACT_VIM, "command", ":", "type a command"},
	{ACT_VIM, "search", "/ ?", "search forward or back"},
	{ACT_VIM, "visual", "v V C-v", "select tiles, rows or a block"},
	{ACT_VIM, "undo", "u", "undo"},
	{ACT_VIM, "repeat", ".", "repeat the last change"},
	{ACT_VIM, "record", "q", "start a macro, in the register named next; or end it"},
	{ACT_VIM, "window", "H M L", "to the top, middle or bottom row in sight"},
	{ACT_VIM, "spare", "J K Q U", "nothing, until you map them"},
	{ACT_TRIAL, "trial", "F5 C-p", "try it out"},
	{ACT_ZOOM_IN, "zoom-in", ">", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "<", "zoom out"},
	{ACT_BACK, "back", "Esc C-c", "cancel"},
};

const KeyTable keys_vim = {"vim", "With vim's keys", vim_keys, COUNT(vim_keys), .leader = LEADER};
const KeyTable keys_editor_tools = KEY_TABLE("editor-tools", "Drawing tools", tools);
const KeyTable keys_editor = KEY_TABLE("editor", "In every editor", editing);
const KeyTable keys_editor_grid = KEY_TABLE("editor-grid", "On a grid", on_grid);

static bool count_digit(Editor *editor, int code)
{
	if (code < '0' || code > '9')
		return false;
	editor->count = MIN(editor->count * 10 + code - '0', MOST_COUNT);
	editor->counting = true;
	return true;
}

static bool move(Grid *grid, const Input *input, bool counted)
{
	int page = MAX(grid->pane.height / grid->shape->zooms[grid->zoom].step.y - 1, 1);
	int action = input->action;
	if (action == ACT_ROW_START || action == ACT_ROW_END)
		grid->cursor.x = action == ACT_ROW_START ? 0 : grid->size.x;
	else if (action == ACT_TOP || action == ACT_BOTTOM)
		grid->cursor.y = counted || action == ACT_TOP ? input->count - 1 : grid->size.y;
	else if (input_paging(input, page))
		grid->cursor.y += input_paging(input, page) * input->count;
	else if (input_zoom(input))
		grid_zoom(grid, input_zoom(input));
	else
		return grid_input(grid, input);
	grid_move(grid, (Point){0, 0});
	return true;
}

static void yank(Editor *editor)
{
	Rect block = editor_block(editor);
	editor_yank(editor, block);
	editor_deselect(editor, true);
	ui_say(&editor->app->ui, "Yanked %d×%d.", block.width, block.height);
}

static void put(Editor *editor)
{
	Vim *vim = &editor->vim;
	const Clip *clip = &register_named(vim->memory, 0)->clip;
	if (!clip_suits(clip, &vim->map)) {
		ui_advise(&editor->screen,
			  "Nothing is yanked yet: {visual} selects, and {yank} yanks.");
		return;
	}
	editor_deselect(editor, true);
	vim_touch(vim);
	int lost = clip_put(clip, &vim->map, vim->cursor, true);
	editor->commits++;
	ui_say(&editor->app->ui, "Put down %d×%d%s.", clip->map.width, clip->map.height,
	       lost ? ", but part fell off the edge" : "");
}

/* Takes a key that may change the document: the kind's own, a put or a tool. */
static bool edit(Editor *editor, const Input *input)
{
	Rect block = editor_block(editor);
	int commits = editor->commits;
	int tool = input->action - ACT_TOOL;
	if (!editor->kind->input(editor, input)) {
		if (input->action == ACT_PUT)
			put(editor);
		else if (tool >= 0 && tool < COUNT(tools))
			(tool < SYMBOL_TOOLS ? editor_prompt : editor_run)(editor,
									   tool_commands[tool]);
		else
			return false;
	}
	if (editor->commits != commits && !key_is_mouse(input->key.code)) {
		editor->repeat = *input;
		editor->repeat_size = (Point){block.width, block.height};
	}
	return true;
}

static void repeat(Editor *editor, int count)
{
	Input again = editor->repeat;
	Point size = editor->repeat_size;
	Vim *vim = &editor->vim;
	if (!again.key.code)
		return;
	if (again.action == ACT_VIM) {
		editor_feed(editor, ".");
		return;
	}
	again.count = count ? count : again.count;
	if (!vim->visual && size.x * size.y > 1) {
		vim->visual = REGION_BLOCK;
		vim->anchor = (Point){vim->cursor.x + size.x - 1, vim->cursor.y + size.y - 1};
	}
	edit(editor, &again);
	editor_deselect(editor, false);
	editor->repeat_size = size;
}

/* People who use vim press Esc out of habit, so it takes two to leave, and never asks. */
static void escape(Editor *editor, bool cancels, bool again)
{
	editor_deselect(editor, false);
	editor->escaped = !cancels;
	if (cancels)
		return;
	if (editor_is_modified(editor))
		ui_advise(&editor->screen, "{save-quit} saves and leaves; {quit} asks first.");
	else if (again)
		ui_close(&editor->screen);
	else
		ui_advise(&editor->screen, "{back} again, or {quit}, leaves the editor.");
}

void editor_act(Editor *editor, const Input *input, int count)
{
	Grid *grid = editor_grid(editor);
	int action = input->action;
	if (edit(editor, input) || (grid && move(grid, input, count > 0)))
		return;
	if (action == ACT_COMMAND)
		editor_prompt(editor, "");
	else if (action == ACT_UNDO || action == ACT_REDO)
		vim_undo(&editor->vim, action == ACT_UNDO ? -1 : 1, input->count);
	else if (action == ACT_REPEAT)
		repeat(editor, count);
	else if (action == ACT_COUNT)
		editor->counting = true;
	else if (action == ACT_VISUAL)
		editor_feed(editor, editor->vim.visual ? "<Esc>" : "<C-v>");
	else if (action == ACT_YANK)
		yank(editor);
	else if (action == ACT_TRIAL)
		editor_run(editor, "play");
	else if (action == ACT_SAVE_QUIT || action == ACT_ABANDON)
		editor_run(editor, action == ACT_ABANDON ? "q!" : "x");
	else if (action == ACT_QUIT)
		editor_leave(editor, false);
	else if (action == ACT_NONE)
		count_digit(editor, input->key.code);
}

/* The grammar does the typing. Unlike vim, the cursor then stays after the last symbol. */
static void type(Editor *editor, const Input *input)
{
	Vim *vim = &editor->vim;
	Point cursor = vim->cursor;
	bool answers = vim->awaiting == AWAIT_ANSWER;
	if (input->key.code == K_CTRL('o'))
		ui_say(&editor->app->ui, "C-o does nothing here. :set vim gives vim's keys.");
	else
		vim_key(vim, input->action == ACT_BACK ? K_ESCAPE : input->key.code);
	if (answers)
		return;
	if (input->action == ACT_BACK)
		vim_place(vim, cursor);
	editor->repeat = (Input){.key.code = '.', .action = ACT_VIM};
}

/*
 * In vim, "a and gu are single commands. The first key does nothing here, so the second must not
 * edit either. Returns whether this key is dropped for that reason.
 */
static bool drop_stray(Editor *editor, const Input *input)
{
	int code = input->key.code;
	int stray = input->stray ? input->stray : editor->stray;
	bool unused = input->action == ACT_NONE && !stray;
	bool prefix = code == K_CTRL('w') || key_among(code, "\"'`@[]fFtTmrzZg");
	editor->stray = unused && prefix ? code : K_NONE;
	if (!stray || !key_is_text(code))
		return false;
	char first[KEY_NAME_SIZE], second[KEY_NAME_SIZE];
	ui_say(&editor->app->ui, "%s then %s does nothing here. :set vim gives vim's keys.",
	       key_name(stray, first), key_name(code, second));
	return true;
}

void editor_key(Editor *editor, const Input *input)
{
	if (editor->screen.typing) {
		type(editor, input);
		return;
	}
	bool dropped = drop_stray(editor, input);
	if (!dropped && editor->counting && count_digit(editor, input->key.code))
		return;

	int count = editor->count;
	bool cancels = editor->counting || editor->vim.visual;
	bool escaped = editor->escaped;
	editor->count = 0;
	editor->counting = editor->escaped = false;
	Input counted = *input;
	counted.count = MAX(count, 1);
	if (!dropped && input->action != ACT_BACK)
		editor_act(editor, &counted, count);
	else if (!dropped && !edit(editor, &counted))
		escape(editor, cancels, escaped);
}
