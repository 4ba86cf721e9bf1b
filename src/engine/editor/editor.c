/* The document of an editor: its cursor, its tiles and its revisions. */
#include "engine/editor/editor.h"

#include <string.h>

#include "engine/editor/parts.h"

Grid *editor_grid(const Editor *editor)
{
	return editor->kind->grid ? editor->kind->grid(editor->document) : NULL;
}

Rect editor_block(const Editor *editor)
{
	Region target = vim_target(&editor->vim);
	return region_bounds(&editor->vim.map, &target);
}

void editor_yank(Editor *editor, Rect block)
{
	Region region =
		region_between(REGION_BLOCK, (Point){block.x, block.y},
			       (Point){block.x + block.width - 1, block.y + block.height - 1});
	register_fill(editor->vim.memory, 0, clip_take(&editor->vim.map, &region), false);
}

bool editor_numbers(Editor *editor, const char *arguments, int low, int high, int count,
		    int *numbers)
{
	char *words = mem_string(arguments);
	int found = 0;
	bool sound = true;
	for (char *rest = words, *word; sound && (word = strsep(&rest, " ,xX×"));)
		sound = !*word || (found < count && str_to_int(word, low, high, &numbers[found++]));
	free(words);
	if (sound && found == count)
		return true;
	ui_complain(&editor->app->ui, "That takes %s from %d to %d.",
		    count == 1 ? "a number" : "two numbers", low, high);
	return false;
}

static Point document_cursor(const Editor *editor)
{
	const Grid *grid = editor_grid(editor);
	return grid ? grid->cursor : (Point){0, *editor->kind->chosen(editor->document)};
}

void editor_take_cursor(Editor *editor)
{
	if (point_equal(document_cursor(editor), editor->cursor))
		return;
	editor->cursor = document_cursor(editor);
	editor->vim.masked = false;
	vim_place(&editor->vim, editor->cursor);
}

void editor_give_cursor(Editor *editor)
{
	Grid *grid = editor_grid(editor);
	if (grid) {
		grid->cursor = editor->vim.cursor;
		grid_move(grid, (Point){0, 0});
	} else {
		*editor->kind->chosen(editor->document) = editor->vim.cursor.y;
	}
	editor->cursor = document_cursor(editor);
}

void editor_reload(Editor *editor)
{
	Grid *grid = editor_grid(editor);
	bool followed = point_equal(document_cursor(editor), editor->cursor);
	vim_load(&editor->vim, editor->kind->load(editor->document));
	if (grid) {
		grid->size = (Point){editor->vim.map.width, editor->vim.map.height};
		grid_move(grid, (Point){0, 0});
	}
	if (followed)
		editor->cursor = document_cursor(editor);
}

void editor_deselect(Editor *editor, bool home)
{
	Rect block = editor_block(editor);
	if (!editor->vim.visual)
		return;
	vim_deselect(&editor->vim);
	if (home)
		vim_place(&editor->vim, (Point){block.x, block.y});
	editor_give_cursor(editor);
}

Source editor_packed(const Editor *editor)
{
	return (Source){editor->path, editor->revisions.bytes, editor->revisions.size};
}

bool editor_snapshot(Editor *editor, bool always)
{
	const EditorKind *kind = editor->kind;
	char *bytes;
	size_t size;
	FILE *out = mem_stream(&bytes, &size);
	kind->pack(editor->document, out);
	fclose(out);
	if (kind->inspect)
		kind->inspect(editor->document);
	return revisions_commit(&editor->revisions, bytes, size, &editor->vim.before, always);
}

bool editor_revert(Editor *editor, int step, Places *places)
{
	if (!revisions_step(&editor->revisions, step, places))
		return false;
	Source now = editor_packed(editor);
	editor->kind->unpack(editor->document, &now, DIAGS_IGNORED);
	editor_reload(editor);
	return true;
}

bool editor_is_modified(const Editor *editor)
{
	Source now = editor_packed(editor);
	return !source_equal(&now, &editor->saved);
}

bool editor_is_saved(const Editor *editor)
{
	return !editor_is_modified(editor) && path_exists(editor->path);
}
