/* edit --plain: each line is typed into the editor as vim's keys, and the changes are read back. */
#include "cli/plain/plain.h"

#include <string.h>

#include "engine/editor/editor.h"

enum { WIDTH = 80, HEIGHT = 24 };

static const char advice[] =
	"Type vim's keys, as in 2Gr# or ia<Esc>, or a command, as in :w. An empty line reads it "
	"all back, and \\ lists more keys. :play tries it out, :help lists the commands, and :q "
	"leaves.";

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

/* A place and all about its tile, as a new string. */
static char *tell_place(const Editor *editor, Point at)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, editor->kind->grid ? "Row %d, column %d: " : "Row %d: ", at.y + 1, at.x + 1);
	if (editor->kind->tell_tile)
		editor->kind->tell_tile(editor->document, at, out);
	else
		fputc(tilemap_symbol(&editor->vim.map, at), out);
	fclose(out);
	return text;
}

/* The document in words, as a new string in which each line has a newline on both sides. */
static char *tell_document(Editor *editor)
{
	const TileMap *map = &editor->vim.map;
	char *text, symbols[MOST_COLUMNS + 1];
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fputc('\n', out);
	for (int y = 0; y < map->height; y++) {
		int end = map->set->blank == ' ' ? tilemap_row_end(map, y) : map->width;
		char *row = editor->kind->grid ? mem_format("%2d %.*s", y + 1, end,
							    tilemap_row_text(map, y, symbols))
					       : tell_place(editor, (Point){0, y});
		fprintf(out, "%s\n", row);
		free(row);
	}
	if (editor->kind->tell_rest)
		editor->kind->tell_rest(editor, out);
	fclose(out);
	return text;
}

/* The lines that were not in `before`, and then the cursor's. */
static void read_back(Console *console, Editor *editor, const char *before)
{
	char *now = tell_document(editor);
	char *cursor = tell_place(editor, editor->vim.cursor);
	for (char *rest = now, *line; (line = strsep(&rest, "\n"));) {
		char *whole = mem_format("\n%s\n", line);
		if (*line && !(*before && (strstr(before, whole) || str_equal(line, cursor))))
			console_say(console, "%s", line);
		free(whole);
	}
	if (*before || editor->kind->grid)
		console_say(console, "%s", cursor);
	else
		console_say(console, "You are on row %d.", editor->vim.cursor.y + 1);
	if (editor->kind->mode && editor->kind->mode(editor))
		console_say(console, "The mode is %s, until <Esc>.", editor->kind->mode(editor));
	free(cursor);
	free(now);
}

static void list_led_keys(Console *console, const Editor *editor)
{
	Params keys = editor_led_keys(editor, true);
	for (int i = 0; i < keys.count; i++)
		console_say(console, "%s: %s.", keys.items[i].value, keys.items[i].name);
	params_free(&keys);
}

static void press(Editor *editor, int code)
{
	Ui *ui = editor->screen.ui;
	/* In a list, some keys go by where things are in the picture, which drawing works out. */
	Surface surface = {0};
	if (!editor->kind->grid)
		editor->screen.ops->draw(&editor->screen,
					 surface_begin(&surface, &ui->theme, WIDTH, HEIGHT));
	surface_free(&surface);
	ui->now = clock_now();
	ui_key(ui, (Key){.code = code == K_CTRL('[') ? K_ESCAPE : code});
	ui_finish_work(ui);
}

/* The end of the line finishes a command, a search or typing, and cancels what is half typed. */
static void type_line(Console *console, const char *line)
{
	Ui *ui = &console->shell->app.ui;
	Editor *editor = editor_of(ui_top(ui));
	Keys keys = keys_parse(line, *line != ':');
	for (int i = 0; i < keys.count && editor; i++, editor = editor_of(ui_top(ui))) {
		/* A refusal is told once, and not for each key that it ignores. */
		if (!*editor->vim.refusal || keys.codes[i] == K_ESCAPE)
			console_flush(console);
		press(editor, keys.codes[i]);
	}
	free(keys.codes);
	if (editor && editor->vim.awaiting == AWAIT_LINE)
		press(editor, K_ENTER);
	console_flush(console);
	if (!(editor = editor_of(ui_top(ui))) || ui->question.screen)
		return;
	const Vim *vim = &editor->vim;
	if (vim->awaiting == AWAIT_ARGUMENT && vim->order.key == LEADER)
		list_led_keys(console, editor);
	else if (*vim->shown)
		console_say(console, "%s is only the start of a command.", vim->shown);
	if (vim->awaiting == AWAIT_TILES || *vim->shown || *vim->refusal)
		press(editor, K_ESCAPE);
}

/* An answer replaces any text that the question began with, and an empty one accepts that. */
static void answer(Console *console, Editor *editor, char *line)
{
	Question *question = &editor->screen.ui->question;
	char *escape = strchr(line, K_CTRL('['));
	char *rest = escape ? escape : strcasestr(line, "<Esc>");
	char *after = mem_string(rest ? rest + (escape ? 1 : strlen("<Esc>")) : "");
	if (str_among(line, ":w :q :q! :wq :x"))
		mem_replace(&after, mem_string(rest = line));
	else if (str_among(line, ". Esc back quit"))
		rest = line;
	if (rest)
		*rest = '\0';
	if (*line && !question->choices)
		prompt_set(&question->prompt, line);
	if (rest != line)
		press(editor, question->choices ? (unsigned char)*line : K_ENTER);
	console_flush(console);
	if (rest && question->screen)
		press(editor, K_ESCAPE);
	if (*after)
		type_line(console, after);
	free(after);
}

void plain_use_editor(Console *console, Screen *screen, bool arrived)
{
	const Question *question = &screen->ui->question;
	Editor *editor = editor_of(screen);
	bool asked = question->screen;
	*console->rest = '\0';
	if (arrived && !console->advised)
		console_say(console, "%s", advice);
	console->advised = true;
	if (arrived)
		read_back(console, editor, "");
	if (asked && *question->prompt.text)
		console_say(console, "An empty line keeps this: %s", question->prompt.text);
	char *prompt = asked ? mem_format("%s%s", question->label, question->choices ? " " : "")
			     : mem_string("edit> ");
	char *line = mem_string(console_ask(console, prompt));
	bool all = !line || (!asked && (!*line || str_among(line, "look")));
	char *before = all ? mem_string("") : tell_document(editor);
	Ui *ui = screen->ui;
	if (line && asked)
		answer(console, editor, line);
	else if (line && str_among(line, "help"))
		console_say(console, "%s", advice);
	else if (!all)
		type_line(console, str_among(line, "quit q back") ? ":q" : line);
	console_flush(console);
	if (line && ui_top(ui) == screen && !question->screen)
		read_back(console, editor, before);
	free(before);
	free(prompt);
	free(line);
}
