/* What the editor frame draws: the header, the hints of vim's keys, and the leader's pop-up. */
#include "engine/editor/parts.h"

#include <string.h>

#include "ui/widgets.h"

enum { POPUP_COLUMN = 19, NARROW_POPUP_COLUMN = 12 };

static bool is_typing_search(const Editor *editor)
{
	return editor->vim.awaiting == AWAIT_LINE && editor->vim.order.key != ':';
}

/* While a search is typed its matches are lit, and the cursor shows where it would land. */
static void preview_search(Editor *editor, Grid *grid)
{
	const Vim *vim = &editor->vim;
	const char *typed = editor->app->ui.question.prompt.text;
	char *text = pattern_read(&typed, (char)vim->order.key);
	if (!*text || pattern_set(&editor->preview, text, vim->memory->ignore_case))
		pattern_free(&editor->preview);
	free(text);
	Seek seek = {vim->cursor, .backward = vim->order.key == '?'};
	if (editor->preview.text)
		vim_locate(vim, &editor->preview, &seek);
	grid->cursor = seek.at;
	grid_move(grid, (Point){0, 0});
	editor->cursor = grid->cursor;
}

void editor_draw_marks(const Editor *editor, Canvas pane, MarkFn *mark, const char *selected,
		       const char *matched)
{
	const Vim *vim = &editor->vim;
	const Grid *grid = editor_grid(editor);
	const Pattern *pattern = is_typing_search(editor) ? &editor->preview : NULL;
	if (!pattern && vim->highlighting && !vim->memory->no_highlight)
		pattern = &vim->memory->search;
	bool colour = pane.theme->depth != DEPTH_NONE;
	Rect sight = grid_in_sight(grid);
	Region selection = vim->visual ? vim_target(vim) : (Region){0};
	if (vim->awaiting == AWAIT_ANSWER) {
		const Replacement *offer = &vim->offers.items[vim->offers.at];
		selection = (Region){REGION_TEXT, offer->at, {offer->end - 1, offer->at.y}, NULL};
	}
	char text[MOST_COLUMNS + 1];
	for (Point at = {0, sight.y}; at.y < MIN(sight.y + sight.height, vim->map.height); at.y++) {
		bool lit[MOST_COLUMNS] = {0};
		PatternMatch match = vim_start_match(vim, at.y, text);
		while (pattern && pattern->text && pattern_next(pattern, text, &match))
			memset(lit + match.start, true, (size_t)(match.end - match.start));
		pattern = match.gave_up ? NULL : pattern;
		for (at.x = sight.x; at.x < sight.x + sight.width; at.x++) {
			const char *role = lit[at.x] ? matched : NULL;
			if (selection.shape && region_contains(&vim->map, &selection, at))
				role = selected;
			if (!role && editor->kind->mark)
				role = editor->kind->mark(editor->document, at, colour);
			if (role && !point_equal(at, grid->cursor))
				mark(grid, pane, at, role);
		}
	}
}

static char *describe_status(const Editor *editor)
{
	static const char *const shapes[] = {"", "VISUAL", "V-LINE", "V-BLOCK"};
	const Vim *vim = &editor->vim;
	const Grid *grid = editor_grid(editor);
	const char *mode = editor->kind->mode ? editor->kind->mode(editor) : NULL;
	bool vims = editor->app->ui.vim;
	Rect block = editor_block(editor);
	char *status;
	size_t size;
	FILE *out = mem_stream(&status, &size);
	if (editor->counting)
		fprintf(out, "count %.0d  ", editor->count);
	if (*vim->shown && vim->awaiting <= AWAIT_ARGUMENT)
		fprintf(out, "%s  ", vim->shown);
	if (vim->recording)
		fprintf(out, "recording @%c  ", vim->recording);
	if (editor->kind->status)
		editor->kind->status(editor->document, out);
	if (mode || vim->awaiting == AWAIT_TILES || vim->typing.paused)
		fprintf(out, "%s  ", mode ? mode : vim->typing.paused ? "(TYPE)" : "TYPE");
	if (vim->visual && grid)
		fprintf(out, "%s %d×%d  ", shapes[vims ? vim->visual : REGION_TEXT], block.width,
			block.height);
	else if (vim->visual)
		fprintf(out, "VISUAL rows %d-%d  ", block.y + 1, block.y + block.height);
	/* With the usual keys, a map's cell has the name that moves and faults give it. */
	if (grid && (vims || !vim->map.set->hexagons))
		fprintf(out, "row %-3d col %-3d", grid->cursor.y + 1, grid->cursor.x + 1);
	else if (grid)
		fprintf(out, "%3d,%-3d", grid->cursor.x, grid->cursor.y);
	else if (vims)
		fprintf(out, "row %-3d", vim->cursor.y + 1);
	fclose(out);
	if (!grid && !vims)
		str_trim_end(status);
	return status;
}

static const char *vim_hints(Editor *editor)
{
	const Vim *vim = &editor->vim;
	if (vim->awaiting == AWAIT_ARGUMENT)
		return "Esc cancel";
	if (!editor->kind->grid)
		return "\\ more keys  jk choose  dd remove  p put  u undo  :w save  :q leave  F5 "
		       "try";
	if (vim->visual)
		return "r replace  d clear  y yank  \\ more  o other end  : command  Esc cancel";
	const char *first =
		editor->kind->vim_hints ? editor->kind->vim_hints(editor->document) : NULL;
	snprintf(editor->hints, sizeof editor->hints,
		 "%s  \\ more  F5 try  :w save  :q leave  u undo",
		 first ? first : "r replace  i type  x clear");
	return editor->hints;
}

Params editor_led_keys(const Editor *editor, bool help)
{
	Keymap keymap = ui_keymap(&editor->screen);
	Keymap led = keymap_after_leader(&keymap);
	Params list = {0};
	for (const KeyTable *const *table = led.tables; *table; table++) {
		for (int i = 0; i < (*table)->count; i++) {
			const Binding *binding = &(*table)->bindings[i];
			char *keys = keymap_live_keys(&keymap, *table, binding);
			if (*keys)
				params_set(&list, help ? binding->help : binding->name, keys);
			free(keys);
		}
	}
	return list;
}

static void draw_popup(const Editor *editor, Canvas canvas)
{
	Params keys = editor_led_keys(editor, false);
	int room = canvas.width - 3;
	int columns = MAX(room / POPUP_COLUMN, 1);
	if (keys.count > columns * (canvas.height - 2))
		columns = MAX(room / NARROW_POPUP_COLUMN, 1);
	int width = MIN(room / columns, POPUP_COLUMN);
	int rows = (keys.count + columns - 1) / columns;
	int height = MIN(rows + 2, canvas.height);
	Canvas box = canvas_pane(canvas, 0, canvas.height - height, canvas.width, height);
	box = widget_box(box, "ui.line", "After \\");
	for (int i = 0; i < keys.count; i++) {
		Canvas cell = canvas_pane(box, 1 + i / rows * width, i % rows, width - 1, 1);
		char *name = keys.items[i].name, *key = keys.items[i].value;
		key += *key == LEADER;
		key[strcspn(key, " ")] = '\0';
		for (char *hyphen = name; (hyphen = strchr(hyphen, '-'));)
			*hyphen = ' ';
		text_fit(cell, canvas_text(cell, 0, 0, "ui.key", key) + 1, 0, "ui.text", name);
		ui_button(&editor->app->ui, cell, key);
	}
	params_free(&keys);
}

/* Draws the row numbers just left of the board, wherever the editor has put that. */
static void draw_numbers(const Editor *editor, Canvas canvas, int width)
{
	const VimMemory *memory = editor->vim.memory;
	const Grid *grid = editor_grid(editor);
	Rect sight = grid_in_sight(grid);
	Canvas gutter =
		canvas_pane(canvas, grid->pane.x - canvas.left + MAX(-grid->scroll.x, 0) - width,
			    grid->pane.y - canvas.top, width, grid->pane.height);
	for (int row = sight.y; row < sight.y + sight.height; row++) {
		int away = abs(row - grid->cursor.y);
		bool relative = memory->relative_numbers && (away || !memory->numbers);
		canvas_printf(gutter, 0, grid_middle(grid, (Point){0, row}).y,
			      away ? "ui.faint" : "ui.accent", "%*d", width - 1,
			      relative ? away : row + 1);
	}
}

void editor_draw(Screen *screen, Canvas canvas)
{
	Editor *editor = (Editor *)screen;
	const Vim *vim = &editor->vim;
	const EditorKind *kind = editor->kind;
	if (kind->grid && is_typing_search(editor))
		preview_search(editor, editor_grid(editor));
	char *status = describe_status(editor);
	char *title = mem_format("%s%s", path_base(editor->path),
				 editor_is_modified(editor) ? " [+]" : "");
	Canvas body = widget_header(canvas, title, status);
	bool numbered = kind->grid && (vim->memory->numbers || vim->memory->relative_numbers);
	int gutter = numbered ? snprintf(NULL, 0, " %d", vim->map.height) : 0;
	kind->draw(editor, canvas_pane(body, gutter, 0, body.width - gutter, body.height));
	if (gutter)
		draw_numbers(editor, body, gutter);
	free(title);
	free(status);
	if (*vim->refusal)
		screen->hints = "Esc go on; until then, keys are ignored";
	else if (vim->awaiting == AWAIT_ANSWER)
		screen->hints = "y yes  n no  a all  q stop  l yes, then stop";
	else if (screen->typing)
		screen->hints = "{back} done  Enter next row";
	else if (screen->ui->vim && !(kind->mode && kind->mode(editor)))
		screen->hints = vim_hints(editor);
	if (vim->awaiting == AWAIT_ARGUMENT && vim->order.key == LEADER)
		draw_popup(editor, canvas);
}
