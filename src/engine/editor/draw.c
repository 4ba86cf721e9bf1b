/* What the editor frame draws: the header, the hints of vim's keys, and the leader's pop-up. */
#include "engine/editor/parts.h"

#include <string.h>

#include "ui/widgets.h"

enum { POPUP_COLUMN = 19, NARROW_POPUP_COLUMN = 12, MOST_POPUP_KEYS = 64 };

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
	grid->cursor = vim->cursor;
	if (editor->preview.text)
		vim_locate(vim, &editor->preview, &grid->cursor, vim->order.key == '?');
	grid_move(grid, (Point){0, 0});
	editor->cursor = grid->cursor;
}

void editor_draw_marks(const Editor *editor, Canvas pane, MarkFn *mark, const char *selected,
		       const char *matched)
{
	const Vim *vim = &editor->vim;
	const Grid *grid = editor_grid(editor);
	const Pattern *pattern = is_typing_search(editor) ? &editor->preview
				 : vim->highlighting && !vim->memory->no_highlight
					 ? &vim->memory->search
					 : NULL;
	Rect sight = grid_in_sight(grid);
	Region selection = vim_target(vim);
	char text[MOST_COLUMNS + 1];
	for (Point at = {0, sight.y}; at.y < MIN(sight.y + sight.height, vim->map.height); at.y++) {
		bool lit[MOST_COLUMNS] = {0};
		tilemap_row_text(&vim->map, at.y, text);
		PatternMatch match = {0};
		while (pattern && pattern->text && pattern_next(pattern, text, &match))
			memset(lit + match.start, true, (size_t)(match.end - match.start));
		pattern = match.gave_up ? NULL : pattern;
		for (at.x = sight.x; at.x < sight.x + sight.width; at.x++) {
			bool chosen = vim->visual && region_contains(&vim->map, &selection, at);
			if ((chosen || lit[at.x]) && !point_equal(at, grid->cursor))
				mark(grid, pane, at, chosen ? selected : matched);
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
	if (mode || vim->awaiting == AWAIT_TILES)
		fprintf(out, "%s  ", mode ? mode : "TYPE");
	if (vim->visual && grid)
		fprintf(out, "%s %d×%d  ", shapes[vims ? vim->visual : REGION_TEXT], block.width,
			block.height);
	else if (vim->visual)
		fprintf(out, "VISUAL rows %d-%d  ", block.y + 1, block.y + block.height);
	if (grid && vims)
		fprintf(out, "row %-3d col %-3d", grid->cursor.y + 1, grid->cursor.x + 1);
	else if (grid)
		fprintf(out, "%3d,%-3d", grid->cursor.x, grid->cursor.y);
	else if (vims)
		fprintf(out, "row %-3d", vim->cursor.y + 1);
	fclose(out);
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
	const char *first = editor->kind->vim_hints;
	snprintf(editor->hints, sizeof editor->hints,
		 "%s  \\ more  F5 try  :w save  :q leave  u undo",
		 first ? first : "r replace  i type  x clear");
	return editor->hints;
}

typedef struct {
	char key[KEY_NAME_SIZE];
	const char *name;
} PopupItem;

static int list_led_keys(const Editor *editor, PopupItem items[MOST_POPUP_KEYS])
{
	Keymap keymap = ui_keymap(&editor->screen);
	Keymap led = keymap_after_leader(&keymap);
	int count = 0;
	for (const KeyTable *const *table = led.tables; *table; table++) {
		for (int i = 0; i < (*table)->count && count < MOST_POPUP_KEYS; i++) {
			char *keys = keymap_live_keys(&keymap, *table, &(*table)->bindings[i]);
			const char *rest = keys + (*keys == LEADER);
			items[count].name = (*table)->bindings[i].name;
			count += str_word(&rest, items[count].key, KEY_NAME_SIZE);
			free(keys);
		}
	}
	return count;
}

static void draw_popup(const Editor *editor, Canvas canvas)
{
	PopupItem items[MOST_POPUP_KEYS];
	int count = list_led_keys(editor, items);
	int room = canvas.width - 3;
	int columns = MAX(room / POPUP_COLUMN, 1);
	if (count > columns * (canvas.height - 2))
		columns = MAX(room / NARROW_POPUP_COLUMN, 1);
	int width = MIN(room / columns, POPUP_COLUMN);
	int rows = (count + columns - 1) / columns;
	int height = MIN(rows + 2, canvas.height);
	Canvas box =
		widget_box(canvas_pane(canvas, 0, canvas.height - height, canvas.width, height),
			   "ui.line", "After \\");
	for (int i = 0; i < count; i++) {
		Canvas cell = canvas_pane(box, 1 + i / rows * width, i % rows, width - 1, 1);
		char *name = mem_string(items[i].name);
		for (char *hyphen = name; (hyphen = strchr(hyphen, '-'));)
			*hyphen = ' ';
		text_fit(cell, canvas_text(cell, 0, 0, "ui.key", items[i].key) + 1, 0, "ui.text",
			 name);
		ui_button(&editor->app->ui, cell, items[i].key);
		free(name);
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
	kind->draw(editor, widget_header(canvas, title, status));
	free(title);
	free(status);
	if (screen->typing)
		screen->hints = "{back} done  Enter next row";
	else if (screen->ui->vim && !(kind->mode && kind->mode(editor)))
		screen->hints = vim_hints(editor);
	if (vim->awaiting == AWAIT_ARGUMENT && vim->order.key == LEADER)
		draw_popup(editor, canvas);
}
