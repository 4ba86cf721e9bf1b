#include "engine/editor/grammar.h"

#include <string.h>

#include "engine/editor/command_line.h"
#include "engine/editor/drafts.h"
#include "engine/editor/history.h"
#include "engine/editor/keys.h"
#include "ui/pager.h"

enum { LISTING_INDENT = 12 };

/* The grammar reads keys by their codes. This table only keeps them from the shared actions. */
static const Binding bindings[] = {
	{ACT_VIM, "leader", "\\ Space", "list the editor's own keys, which follow this one"},
	{ACT_VIM, "command", ":", "type a command"},
	{ACT_VIM, "search", "/ ?", "search forward or back"},
	{ACT_VIM, "visual", "v V C-v", "select tiles, rows or a block"},
	{ACT_VIM, "undo", "u", "undo"},
	{ACT_VIM, "repeat", ".", "repeat the last change"},
	{ACT_VIM, "record", "q", "start a macro, in the register named next; or end it"},
	{ACT_VIM, "window", "H M L", "to the top, middle or bottom row in sight"},
	{ACT_VIM, "spare", "J K Q", "nothing, until you map them"},
	{ACT_TRIAL, "trial", "F5 C-p", "try it out"},
	{ACT_ZOOM_IN, "zoom-in", ">", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "<", "zoom out"},
	{ACT_BACK, "back", "Esc C-c", "cancel"},
};

const KeyTable keys_vim = {"vim", "With vim's keys", bindings, COUNT(bindings), .leader = LEADER};

static Point cursor_of(const Editor *editor)
{
	const Grid *grid = editor_grid(editor);
	return grid ? grid->cursor : (Point){0, *editor->kind->chosen(editor->document)};
}

void grammar_take_cursor(Editor *editor)
{
	if (point_equal(cursor_of(editor), editor->cursor))
		return;
	editor->cursor = cursor_of(editor);
	editor->vim.masked = false;
	vim_place(&editor->vim, editor->cursor);
}

/* Has the editor follow a cursor that the grammar moved. */
static void give_cursor(Editor *editor)
{
	Grid *grid = editor_grid(editor);
	if (grid) {
		grid->cursor = editor->vim.cursor;
		grid_move(grid, (Point){0, 0});
	} else {
		*editor->kind->chosen(editor->document) = editor->vim.cursor.y;
	}
	editor->cursor = cursor_of(editor);
}

void editor_reload(Editor *editor)
{
	Grid *grid = editor_grid(editor);
	bool followed = point_equal(cursor_of(editor), editor->cursor);
	vim_load(&editor->vim, editor->kind->load(editor->document));
	if (grid) {
		grid->size = (Point){editor->vim.map.width, editor->vim.map.height};
		grid_move(grid, (Point){0, 0});
	}
	if (followed)
		editor->cursor = cursor_of(editor);
}

/* Copies any changes that the grammar has made into the document. */
static void store_changes(Editor *editor)
{
	Vim *vim = &editor->vim;
	if (vim->dirty) {
		vim->dirty = false;
		editor->unrecorded = true;
		editor->commits++;
		if (editor_grid(editor))
			editor_grid(editor)->size = (Point){vim->map.width, vim->map.height};
		if (!editor->kind->store(editor, &vim->map))
			editor_reload(editor);
	}
	give_cursor(editor);
}

/* Brings the revisions and the draft up to date. As in vim, even r# on a # is a step of undo. */
static void record(Editor *editor)
{
	store_changes(editor);
	if (!editor->unrecorded)
		return;
	editor->unrecorded = false;
	if (editor->joining)
		revisions_step(&editor->revisions, -1, &(Places){0});
	bool joined = editor->joining;
	editor->joining = editor_snapshot(editor, editor->app->ui.vim);
	if (editor->joining || joined)
		editor_keep_draft(editor);
}

void editor_deselect(Editor *editor, bool home)
{
	Rect block = editor_block(editor);
	if (!editor->vim.visual)
		return;
	vim_deselect(&editor->vim);
	if (home)
		vim_place(&editor->vim, (Point){block.x, block.y});
	give_cursor(editor);
}

/* `tile` is the only one that changed; or NULL, to load them all again. */
static void commit(Editor *editor, Point at, const Tile *tile)
{
	Vim *vim = &editor->vim;
	grammar_enter(editor);
	grammar_take_cursor(editor);
	editor_deselect(editor, true);
	vim_begin_change(vim);
	editor->unrecorded = true;
	editor->commits++;
	Point cursor = cursor_of(editor);
	if (tile && !vim->dirty && tilemap_contains(&vim->map, at)) {
		tilemap_at(&vim->map, at)->symbol = tile->symbol;
		tilemap_at(&vim->map, at)->traits = tile->traits;
	} else {
		editor_reload(editor);
	}
	vim_place(vim, cursor);
	grammar_leave(editor);
}

void editor_commit(Editor *editor)
{
	commit(editor, (Point){0}, NULL);
}

void editor_commit_tile(Editor *editor, Point at, Tile tile)
{
	commit(editor, at, &tile);
}

/* Whether the editor is still waiting for keys, as a macro needs it to be. */
static bool is_listening(const Editor *editor)
{
	const Ui *ui = &editor->app->ui;
	return ui_top(ui) == &editor->screen && !ui->question.screen && !ui->task.job;
}

/*
 * The keys that the editor gets in place of the grammar: those that work a mode of its own, such
 * as linking, and in an editor with no grid, those that move about its picture.
 */
static bool claims(void *context, int code)
{
	const Editor *editor = context;
	const EditorKind *kind = editor->kind;
	bool busy = kind->mode && kind->mode(editor);
	if (code == K_ENTER || code == K_TAB || code == K_BACK_TAB)
		return busy || !kind->grid;
	if (kind->grid || code == K_ESCAPE)
		return busy && code == K_ESCAPE;
	return busy ? code != LEADER && code != ':' && code != 'u'
		    : code == 'h' || code == 'l' || (code >= K_UP && code <= K_RIGHT);
}

static HostOutcome host_key(void *context, int code, int count, bool led)
{
	Editor *editor = context;
	Keymap keymap = ui_keymap(&editor->screen);
	Keymap own = keymap_after_leader(&keymap);
	bool claimed = !led && claims(editor, code);
	const Binding *binding = led || claimed ? keymap_find(&own, (Stroke){code, K_NONE}) : NULL;
	if (!binding && !led)
		binding = keymap_find(&keymap, (Stroke){code, K_NONE});
	int action = binding ? binding->action : ACT_VIM;
	if (action == ACT_VIM || action == ACT_QUIT || action == ACT_UNDO || action == ACT_REPEAT)
		return HOST_FAILED;

	store_changes(editor);
	int commits = editor->commits;
	editor->vim.message[0] = '\0';
	editor_act(editor, &(Input){.key.code = code, .action = action, .count = MAX(count, 1)},
		   count);
	grammar_take_cursor(editor);
	store_changes(editor);
	return !is_listening(editor)        ? HOST_FAILED
	       : editor->commits == commits ? HOST_DONE
					    : HOST_CHANGED;
}

static bool host_command(void *context, const char *line)
{
	Editor *editor = context;
	record(editor);
	editor->vim.message[0] = '\0';
	if (editor->kind->id)
		params_set(&editor->params, "id", editor->kind->id(editor->document));
	bool known = editor_run_own_command(editor, line);
	grammar_take_cursor(editor);
	return known && is_listening(editor);
}

static bool host_undo(void *context, int step, Places *places)
{
	Editor *editor = context;
	record(editor);
	editor->joining = editor->vim.changed = false;
	if (!editor_revert(editor, step, places)) {
		ui_say(&editor->app->ui, "Nothing to %s.", step < 0 ? "undo" : "redo");
		return false;
	}
	editor->undone = true;
	return true;
}

void grammar_open(Editor *editor)
{
	static const VimHost host = {claims, host_key, host_command, host_undo};
	App *app = editor->app;
	if (!app->vim_memory)
		app->vim_memory = NEW(VimMemory);
	vim_open(&editor->vim, &host, editor, app->vim_memory);
}

void grammar_configure(Editor *editor)
{
	const Strings *lines = editor->app->vim_lines;
	Vim *vim = &editor->vim;
	for (int i = 0; lines && !vim->memory->configured && i < lines->count; i++) {
		vim_start_clock(vim);
		if (!vim_command(vim, lines->items[i]) && *vim->message)
			ui_complain(&editor->app->ui, "In config.ini: %s", vim->message);
		vim->message[0] = '\0';
		mem_replace(&vim->listing, NULL);
	}
	vim->memory->configured = true;
}

void grammar_enter(Editor *editor)
{
	Vim *vim = &editor->vim;
	const Grid *grid = editor_grid(editor);
	if (editor->running++)
		return;
	grammar_take_cursor(editor);
	vim_start_clock(vim);
	vim->top = 0;
	vim->rows = vim->map.height;
	if (grid && grid->pane.height) {
		int step = grid->shape->zooms[grid->zoom].step.y;
		vim->top = (MAX(grid->scroll.y, 0) + step - 1) / step;
		vim->rows = MAX(grid->pane.height / step, 1);
	}
	editor->top = vim->top;
}

static void show_listing(Editor *editor, char *listing)
{
	Pager pager = {0};
	const char *title = strsep(&listing, "\n");
	if (!listing)
		pager_add(&pager, "ui.faint", "There are none.");
	for (char *line; (line = strsep(&listing, "\n"));) {
		const char *label = strsep(&line, "\t");
		pager_add_item(&pager, label, LISTING_INDENT, line);
	}
	pager_push(&editor->app->ui, title, pager);
}

/* The line goes to the grammar as keys, so that a macro being recorded gets it. */
static void answer_line(Screen *screen, const char *text)
{
	Editor *editor = (Editor *)screen;
	Vim *vim = &editor->vim;
	bool added = str_starts(text, vim->line);
	Keys keys = keys_parse(text + (added ? strlen(vim->line) : 0), false);
	grammar_enter(editor);
	if (!added)
		vim_key(vim, K_CTRL('u'));
	for (int i = 0; i < keys.count; i++)
		vim_key(vim, keys.codes[i]);
	vim_key(vim, K_ENTER);
	grammar_leave(editor);
	free(keys.codes);
}

static void drop_line(Screen *screen)
{
	Editor *editor = (Editor *)screen;
	grammar_enter(editor);
	vim_key(&editor->vim, K_ESCAPE);
	grammar_leave(editor);
}

static void ask_line(Editor *editor)
{
	const Vim *vim = &editor->vim;
	bool command = vim->order.key == ':';
	Question *question = question_ask(&editor->screen, (char[]){(char)vim->order.key, '\0'},
					  vim->line, answer_line);
	question->history = command ? &editor->history : &editor->searches;
	question->complete = command ? editor_complete : NULL;
	question->dropped = drop_line;
	question->verbatim = true;
}

void grammar_leave(Editor *editor)
{
	Vim *vim = &editor->vim;
	Ui *ui = &editor->app->ui;
	Grid *grid = editor_grid(editor);
	if (--editor->running)
		return;
	if (!editor->screen.closed)
		record(editor);
	if (editor->undone && !editor->screen.closed)
		editor_keep_draft(editor);
	if (*vim->message)
		(vim->complains ? ui_complain : ui_say)(ui, "%s", vim->message);
	editor->screen.typing = vim->awaiting == AWAIT_TILES;
	if (editor->joining && !ui->vim && !editor->screen.typing)
		editor_advise_undo(editor);
	if (!editor->screen.typing)
		editor->joining = vim->changed = false;
	editor->undone = false;
	vim->message[0] = '\0';

	if (grid && vim->top != editor->top)
		grid->scroll.y = vim->top * grid->shape->zooms[grid->zoom].step.y;
	if (vim->listing)
		show_listing(editor, vim->listing);
	mem_replace(&vim->listing, NULL);
	if (vim->awaiting == AWAIT_LINE && !ui->question.screen)
		ask_line(editor);
}

void editor_feed(Editor *editor, const char *keys)
{
	grammar_enter(editor);
	vim_feed(&editor->vim, keys);
	store_changes(editor);
	grammar_leave(editor);
}

void editor_run(Editor *editor, const char *line)
{
	grammar_enter(editor);
	grammar_take_cursor(editor);
	/* With the usual keys, :t is still short for :teams, and not vim's :t. */
	if (!editor->app->ui.vim && editor_has_command(editor, line))
		host_command(editor, line);
	else
		vim_command(&editor->vim, line);
	store_changes(editor);
	grammar_leave(editor);
}

void editor_take_back(Editor *editor, int steps)
{
	vim_undo(&editor->vim, -1, steps);
	give_cursor(editor);
	revisions_cut(&editor->revisions);
}
