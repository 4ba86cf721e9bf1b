/* edit --plain: each line is typed into the editor as vim's keys, and the changes are read back. */
#include "cli/plain/plain.h"

#include <string.h>

#include "engine/editor/editor.h"

enum { WIDTH = 80, HEIGHT = 24 };

static const char advice[] =
	"Type vim's keys, as in 2Gr# or ia<Esc>, or a command, as in :w. An empty line reads it "
	"all back. :play tries it out, :help lists the commands, and :q leaves.";

void plain_print_screen(Console *console, Screen *screen, int height)
{
	Ui *ui = screen->ui;
	Surface surface = {0};
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	screen->ops->draw(screen, surface_begin(&surface, &ui->theme, WIDTH, height));
	surface_print(&surface, DEPTH_NONE, out);
	fclose(out);
	for (char *rest = text, *row; (row = strsep(&rest, "\n"));)
		if (*str_skip_blanks(row))
			console_say(console, "%s", row);
	surface_free(&surface);
	free(text);
}

/* The rows that differ from `before`, or all of them; and then where the cursor is. */
static void read_back(Console *console, Editor *editor, const TileMap *before)
{
	const TileMap *map = &editor->vim.map;
	if (!editor->kind->grid) {
		plain_print_screen(console, &editor->screen, HEIGHT);
		return;
	}
	for (int y = 0; y < map->height; y++) {
		char now[MOST_COLUMNS + 1];
		char was[MOST_COLUMNS + 1];
		tilemap_row_text(map, y, now);
		if (!before || before->height != map->height ||
		    !str_equal(now, tilemap_row_text(before, y, was)))
			console_say(console, "%2d %.*s", y + 1,
				    map->set->blank == ' ' ? tilemap_row_end(map, y) : map->width,
				    now);
	}
	Point at = editor->vim.cursor;
	console_say(console, "Row %d, column %d: %c", at.y + 1, at.x + 1, tilemap_symbol(map, at));
}

static void press(Ui *ui, int code)
{
	ui->now = clock_now();
	ui_key(ui, (Key){.code = code});
	ui_finish_work(ui);
	ui_sweep(ui);
}

/* The end of the line finishes what it began: a command, a search, an answer or typing. */
static void type_line(Console *console, const char *line)
{
	Ui *ui = &console->shell->app.ui;
	bool answering = ui->question.screen && !ui->question.choices;
	Keys keys = keys_parse(line, !answering && *line != ':');
	for (int i = 0; i < keys.count && editor_of(ui_top(ui)); i++) {
		console_flush(console);
		press(ui, keys.codes[i]);
	}
	free(keys.codes);
	Editor *editor = editor_of(ui_top(ui));
	if (editor && (answering || editor->vim.awaiting == AWAIT_LINE))
		press(ui, K_ENTER);
	else if (editor && (editor->vim.awaiting == AWAIT_TILES || *editor->vim.refusal))
		press(ui, K_ESCAPE);
}

void plain_use_editor(Console *console, Screen *screen, bool arrived)
{
	Ui *ui = screen->ui;
	Editor *editor = editor_of(screen);
	bool asked = ui->question.screen;
	*console->rest = '\0';
	if (arrived && !console->advised)
		console_say(console, "%s", advice);
	console->advised = true;
	if (arrived)
		read_back(console, editor, NULL);
	char *prompt = asked ? mem_format("%s ", ui->question.label) : mem_string("edit> ");
	char *line = mem_string(console_ask(console, prompt));
	TileMap before = tilemap_copy(&editor->vim.map);
	if (line && !asked && str_among(line, "help"))
		console_say(console, "%s", advice);
	else if (line)
		type_line(console, !asked && str_among(line, "quit q") ? ":q" : line);
	console_flush(console);
	if (line && ui_top(ui) == screen && !ui->question.screen)
		read_back(console, editor, *line ? &before : NULL);
	tilemap_free(&before);
	free(prompt);
	free(line);
}
