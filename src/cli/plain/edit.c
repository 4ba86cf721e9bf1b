/* edit --plain: each line is typed into the editor as vim's keys, and the changes are read back. */
#include "cli/plain/plain.h"

#include <string.h>

#include "engine/editor/editor.h"
#include "ui/draw.h"

enum { WIDTH = 80, HEIGHT = 24, TALL = 2000 };

static const char advice[] = "Type vim's keys, as in 2Gr# or ia<Esc>, or a command, as in :w. An "
			     "empty line reads it all "
			     "back. :play tries it out, :help lists the commands, and :q leaves.";

/* Without its blank rows and its hints, which name keys that can't be pressed here. */
static void print_top(Console *console, int height)
{
	Ui *ui = &console->shell->app.ui;
	Screen *screen = ui_top(ui);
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

void plain_print_screens(Console *console, int kept)
{
	Ui *ui = &console->shell->app.ui;
	while (ui->count > kept && !editor_of(ui_top(ui))) {
		print_top(console, TALL);
		ui_close(ui_top(ui));
		ui_sweep(ui);
	}
}

/* The rows that differ from `before`, or all of them; and then where the cursor is. */
static void read_back(Console *console, const Editor *editor, const TileMap *before)
{
	const TileMap *map = &editor->vim.map;
	if (!editor->kind->grid) {
		print_top(console, HEIGHT);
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

/* The end of the line ends whatever it began: a command, a search, an answer or typing. */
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

static void try_out(Console *console, Editor *editor)
{
	Diags diags = {0};
	Entry entry = {0};
	if (editor->kind != editor->game->editor)
		console_say(console, "Save it with :w, leave, and play its folder.");
	else if (editor_trial_entry(editor, &entry))
		plain_play(console, editor->game, &entry, &diags);
	console_complain(console, &diags);
	entry_free(&entry);
}

static void obey(Console *console, Editor *editor, const char *line, int kept)
{
	App *app = &console->shell->app;
	Ui *ui = &app->ui;
	bool asked = ui->question.screen;
	TileMap before = tilemap_copy(&editor->vim.map);
	int depth = ui->count;
	if (!asked && str_among(line, ":play <F5>"))
		try_out(console, editor);
	else if (!asked && str_among(line, "help"))
		console_say(console, "%s", advice);
	else
		type_line(console, !asked && str_among(line, "quit q") ? ":q" : line);
	console_flush(console);
	plain_print_screens(console, kept);
	if (app->outside_file)
		console_say(console, "Open %s in your own editor.", app->outside_file);
	mem_replace(&app->outside_file, NULL);
	if (ui->count > kept && !ui->question.screen)
		read_back(console, editor_of(ui_top(ui)),
			  *line && ui->count == depth ? &before : NULL);
	tilemap_free(&before);
}

bool plain_edit(Console *console, const Game *game, const Entry *entry, Diags *diags)
{
	Ui *ui = &console->shell->app.ui;
	int kept = ui->count;
	if (!game->editor)
		return diag_error(
			diags, (Place){.file = entry->path},
			"a %s is text: write it in any editor, and test it with parlor check",
			game->noun);
	ui->vim = true;
	if (!game_edit(&console->shell->app, game, entry, diags))
		return false;
	mem_replace(&ui->message, mem_string(advice));
	console_flush(console);
	read_back(console, editor_of(ui_top(ui)), NULL);
	while (ui->count > kept) {
		char *prompt = ui->question.screen ? mem_format("%s ", ui->question.label)
						   : mem_string("edit> ");
		char *line = mem_string(console_ask(console, prompt));
		if (line)
			obey(console, editor_of(ui_top(ui)), line, kept);
		else
			ui_close(ui_top(ui));
		ui_sweep(ui);
		free(prompt);
		free(line);
	}
	return true;
}
