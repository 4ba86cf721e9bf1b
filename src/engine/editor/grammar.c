/*
 * Joins vim's grammar to an editor: it keeps the grammar's map and cursor in step with the
 * document, makes steps of undo, and gives the grammar the editor's own keys and commands.
 */
#include "engine/editor/parts.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/pager.h"

enum { LISTING_INDENT = 12 };

void grammar_store_changes(Editor *editor)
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
	editor_give_cursor(editor);
}

/* With vim's keys, as in vim, even r# on a # is a step of undo. */
void grammar_record(Editor *editor)
{
	grammar_store_changes(editor);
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

/* editor_commit passes a tile with no symbol, which has all of the tiles loaded again. */
void editor_commit_tile(Editor *editor, Point at, Tile tile)
{
	Vim *vim = &editor->vim;
	grammar_enter(editor);
	editor_take_cursor(editor);
	editor_deselect(editor, true);
	vim_begin_change(vim);
	vim_note_change(vim, vim->cursor);
	editor->unrecorded = true;
	editor->commits++;
	Point cursor = editor->cursor;
	if (tile.symbol && !vim->dirty && tilemap_contains(&vim->map, at)) {
		tile.id = tilemap_at(&vim->map, at)->id;
		*tilemap_at(&vim->map, at) = tile;
	} else {
		editor_reload(editor);
	}
	vim_place(vim, cursor);
	grammar_leave(editor);
}

void editor_commit(Editor *editor)
{
	editor_commit_tile(editor, (Point){0}, (Tile){0});
}

bool grammar_is_listening(const Editor *editor)
{
	const Ui *ui = &editor->app->ui;
	return ui_top(ui) == &editor->screen && !ui->question.screen && !ui->task.job;
}

bool grammar_run_command(void *context, const char *line)
{
	Editor *editor = context;
	grammar_record(editor);
	editor->vim.message[0] = '\0';
	if (editor->kind->id)
		params_set(&editor->params, "id", editor->kind->id(editor->document));
	bool known = editor_run_command(editor, line);
	editor_take_cursor(editor);
	return known && grammar_is_listening(editor);
}

void grammar_enter(Editor *editor)
{
	Vim *vim = &editor->vim;
	const Grid *grid = editor_grid(editor);
	if (editor->running++)
		return;
	editor_take_cursor(editor);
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
	text += added ? strlen(vim->line) : 0;
	grammar_enter(editor);
	if (!added)
		vim_key(vim, K_CTRL('u'));
	while (*text)
		vim_key(vim, (int)utf8_next(&text));
	vim_key(vim, K_ENTER);
	grammar_leave(editor);
}

static void drop_line(Screen *screen, const char *text)
{
	Editor *editor = (Editor *)screen;
	(void)text;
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
		grammar_record(editor);
	if (editor->undone && !editor->screen.closed)
		editor_keep_draft(editor);
	if (*vim->message)
		(vim->complains ? ui_complain : ui_say)(ui, "%s", vim->message);
	editor->screen.typing = vim->awaiting >= AWAIT_TILES;
	if (!ui->vim && !editor->screen.typing)
		vim->refusal[0] = '\0';
	if (editor->joining && !ui->vim && !editor->screen.typing && ui->message &&
	    str_equal(ui->message_role, "ui.message")) {
		char *advice = ui_expand(&editor->screen, "{undo} undoes.");
		ui_say(ui, "%s %s", ui->message, advice);
		free(advice);
	}
	if (!vim_change_goes_on(vim))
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
	grammar_store_changes(editor);
	grammar_leave(editor);
}

void editor_run(Editor *editor, const char *line)
{
	grammar_enter(editor);
	editor_take_cursor(editor);
	/* With the usual keys, :t is still short for :teams, and not vim's :t. */
	if (!editor->app->ui.vim && editor_has_command(editor, line))
		grammar_run_command(editor, line);
	else
		vim_command(&editor->vim, line);
	grammar_store_changes(editor);
	grammar_leave(editor);
}

void editor_take_back(Editor *editor, int steps)
{
	vim_undo(&editor->vim, -1, steps);
	editor_give_cursor(editor);
	revisions_cut(&editor->revisions);
}

static void answer_command(Screen *screen, const char *line)
{
	editor_run((Editor *)screen, line);
}

void editor_prompt(Editor *editor, const char *text)
{
	if (editor->app->ui.vim) {
		editor_feed(editor, ":");
		size_t size = strlen(editor->vim.line);
		snprintf(editor->vim.line + size, VIM_LINE_SIZE - size, "%s", text);
		return;
	}
	Question *question = question_ask(&editor->screen, ":", text, answer_command);
	question->history = &editor->history;
	question->complete = editor_complete;
}
