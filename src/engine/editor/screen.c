/* The editor frame's screen: its keys, motions, counts, visual block, repeat and header. */
#include "engine/editor/commands.h"
#include "engine/editor/file.h"
#include "engine/store/draft.h"
#include "ui/widgets.h"

enum { MOST_COUNT = 9999 };

enum {
	ACT_COMMAND = ACT_FRAME,
	ACT_ROW_START,
	ACT_ROW_END,
	ACT_COUNT,
	ACT_VISUAL,
	ACT_YANK,
	ACT_PUT,
	ACT_TRIAL,
	ACT_SAVE_QUIT,
	ACT_ABANDON,
};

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

const KeyTable keys_editor = KEY_TABLE("editor", "In every editor", editing);
const KeyTable keys_editor_grid = KEY_TABLE("editor-grid", "On a grid", on_grid);

/* As in vim, the cursor goes to the block's first corner, from where a repeat covers it again. */
static void end_visual(Editor *editor)
{
	Rect block = editor_block(editor);
	if (editor->visual)
		editor_grid(editor)->cursor = (Point){block.x, block.y};
	editor->visual = false;
}

void editor_commit(Editor *editor)
{
	end_visual(editor);
	editor->commits++;
	if (editor_snapshot(editor))
		editor_keep_draft(editor);
}

void editor_take_back(Editor *editor, int steps)
{
	for (int i = 0; i < steps; i++)
		editor_run(editor, "undo");
	revisions_cut(&editor->revisions);
}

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
	free(editor->clip);
	editor->clip = editor->kind->yank(editor->document, block);
	end_visual(editor);
	ui_say(&editor->app->ui, "Yanked %d×%d.", block.width, block.height);
}

static void put(Editor *editor)
{
	if (!editor->clip) {
		ui_advise(&editor->screen,
			  "Nothing is yanked yet: {visual} selects, and {yank} yanks.");
		return;
	}
	end_visual(editor);
	editor->kind->put(editor->document, editor_grid(editor)->cursor, editor->clip);
	editor_commit(editor);
}

/* A key that may change the document: the kind's own, or a put. */
static bool edit(Editor *editor, const Input *input)
{
	Rect block = editor_block(editor);
	int commits = editor->commits;
	bool used = editor->kind->input(editor, input);
	if (!used && input->action == ACT_PUT && editor->kind->put) {
		put(editor);
		used = true;
	}
	if (editor->commits != commits && !key_is_mouse(input->key.code)) {
		editor->repeat = *input;
		editor->repeat_size = (Point){block.width, block.height};
	}
	return used;
}

static void repeat(Editor *editor, int count)
{
	Input again = editor->repeat;
	Point size = editor->repeat_size;
	if (!again.key.code)
		return;
	again.count = count ? count : again.count;
	if (!editor->visual && size.x * size.y > 1) {
		Point cursor = editor_grid(editor)->cursor;
		editor->visual = true;
		editor->anchor = (Point){cursor.x + size.x - 1, cursor.y + size.y - 1};
	}
	edit(editor, &again);
	editor->visual = false;
	editor->repeat_size = size;
}

/* People who use vim press Esc out of habit, so it takes two to leave, and never asks. */
static void escape(Editor *editor, bool cancels, bool again)
{
	editor->visual = false;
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

static void frame_input(Editor *editor, const Input *input, int count)
{
	Grid *grid = editor_grid(editor);
	switch (input->action) {
	case ACT_COMMAND:
		editor_prompt(editor, "");
		break;
	case ACT_UNDO:
	case ACT_REDO:
		for (int i = 0; i < input->count && !editor->app->ui.message; i++)
			editor_run(editor, input->action == ACT_UNDO ? "undo" : "redo");
		break;
	case ACT_REPEAT:
		repeat(editor, count);
		break;
	case ACT_COUNT:
		editor->counting = true;
		break;
	case ACT_VISUAL:
		editor->visual = !editor->visual;
		editor->anchor = grid->cursor;
		break;
	case ACT_YANK:
		if (editor->kind->yank)
			yank(editor);
		break;
	case ACT_TRIAL:
		editor_run(editor, "play");
		break;
	case ACT_SAVE_QUIT:
	case ACT_ABANDON:
		editor_run(editor, input->action == ACT_ABANDON ? "q!" : "x");
		break;
	case ACT_QUIT:
		editor_leave(editor);
		break;
	default:
		if (!(grid && move(grid, input, count > 0)) && input->action == ACT_NONE)
			count_digit(editor, input->key.code);
	}
}

static bool take_input(Screen *screen, const Input *raw)
{
	Editor *editor = (Editor *)screen;
	if (editor->counting && count_digit(editor, raw->key.code))
		return true;

	int count = editor->count;
	bool cancels = editor->counting || editor->visual;
	bool escaped = editor->escaped;
	editor->count = 0;
	editor->counting = editor->escaped = false;
	Input input = *raw;
	input.count = MAX(count, 1);
	if (edit(editor, &input))
		return true;
	if (input.action == ACT_BACK)
		escape(editor, cancels, escaped);
	else
		frame_input(editor, &input, count);
	return true;
}

static void draw(Screen *screen, Canvas canvas)
{
	Editor *editor = (Editor *)screen;
	const Grid *grid = editor_grid(editor);
	const char *mode = editor->kind->mode ? editor->kind->mode(editor) : NULL;
	Rect block = editor_block(editor);
	char *status;
	size_t size;
	FILE *out = mem_stream(&status, &size);
	if (editor->counting)
		fprintf(out, "count %.0d  ", editor->count);
	if (mode)
		fprintf(out, "%s  ", mode);
	if (editor->visual)
		fprintf(out, "VISUAL %d×%d  ", block.width, block.height);
	if (grid)
		fprintf(out, "%3d,%-3d", grid->cursor.x, grid->cursor.y);
	fclose(out);

	char *title = mem_format("%s%s", path_base(editor->path),
				 editor_is_modified(editor) ? " [+]" : "");
	editor->kind->draw(editor, widget_header(canvas, title, status));
	free(title);
	free(status);
}

static void release(Screen *screen)
{
	Editor *editor = (Editor *)screen;
	if (editor->draft_failure)
		app_note_loss(editor->app, path_base(editor->path), "no draft of it could be kept");
	free(editor->draft_failure);
	draft_close(&editor->draft, false);
	params_free(&editor->params);
	editor->kind->close(editor->document);
	revisions_free(&editor->revisions);
	source_free(&editor->saved);
	strings_free(&editor->history);
	free(editor->path);
	free(editor->pending_path);
	free(editor->clip);
	free(editor->rules);
}

bool editor_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	const EditorKind *kind = game->editor;
	Editor *editor = NEW(Editor);
	*editor = (Editor){.app = app, .game = game, .kind = kind};
	if (!editor_load(editor, entry->path, &entry->params, diags)) {
		free(editor);
		return false;
	}
	params_merge(&editor->params, &entry->params);
	editor->rules = editor_describe_commands(kind);
	editor->screen = (Screen){
		.ops = &ops,
		.keys = {kind->keys, &keys_editor, kind->more_keys,
			 kind->grid ? &keys_editor_grid : NULL, &keys_paging},
		.rules = editor->rules,
		.anchor = true,
	};
	ui_push(&app->ui, &editor->screen);
	editor_offer_draft(editor);
	return true;
}
