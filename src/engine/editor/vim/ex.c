/* The : line: the table of commands, and those that work on whole rows. */
#include <ctype.h>
#include <string.h>

#include "base/str.h"
#include "engine/editor/vim/parts.h"

static int read_register(ExCall *call)
{
	ex_skip_spaces(&call->rest);
	return isalpha((unsigned char)*call->rest) || *call->rest == '_' ? *call->rest++ : 0;
}

/* Whether only the end of the line, or a | and another command, follows. */
static bool is_finished(Vim *vim, ExCall *call)
{
	ex_skip_spaces(&call->rest);
	return !*call->rest || *call->rest == '|' ||
	       vim_fail(vim, ":%s can't be followed by %.40s", call->name, call->rest);
}

static bool ex_delete(Vim *vim, ExCall *call)
{
	VimOrder order = {.name = read_register(call), .verb = *call->name};
	Point cursor = vim->cursor;
	ex_read_count(vim, call);
	if (!is_finished(vim, call))
		return false;
	if (order.verb == 'd') {
		vim_note_jump(vim);
		vim_place_on_row(vim, call->first);
	}
	int column = vim->column;
	bool done = vim_operate(vim, &order, region_of_rows(call->first, call->last));
	if (order.verb == 'y') {
		vim->cursor = cursor;
		vim->column = column;
	}
	return done;
}

static bool ex_put(Vim *vim, ExCall *call)
{
	VimOrder order = {.name = read_register(call),
			  .key = call->bang || call->above ? 'P' : 'p'};
	int height = vim->map.height;
	vim_place(vim, (Point){0, call->last});
	if (!is_finished(vim, call) || !vim_put(vim, &order))
		return false;
	vim_place_on_row(vim, vim->cursor.y + MAX(vim->map.height - height - 1, 0));
	return true;
}

static bool ex_read(Vim *vim, ExCall *call)
{
	TileMap tiles;
	const char *name = call->bang ? "!" : call->rest;
	call->rest = "";
	if (!vim->host->read(vim->context, name, &tiles))
		return false;
	Region rows = region_of_rows(0, tiles.height - 1);
	Clip clip = clip_take(&tiles, &rows);
	int width = 0;
	for (int row = 0; row < tiles.height; row++)
		width = MAX(width, tilemap_row_end(&tiles, row));
	bool done = width <= vim->map.width ? vim_put_rows(vim, &clip, call->last + !call->above, 1)
					    : vim_fail(vim,
						       "That file needs %d columns, and this one "
						       "has %d. Widen it first.",
						       width, vim->map.width);
	if (done)
		vim_say(vim, "Read %d row%s.", tiles.height, str_plural(tiles.height));
	clip_free(&clip);
	tilemap_free(&tiles);
	return done;
}

/* Reads the address of the row below which others are to go, and gives the row after it. */
static bool read_destination(Vim *vim, ExCall *call, int *row)
{
	if (!ex_read_address(vim, &call->rest, row) || !is_finished(vim, call))
		return false;
	return (++*row >= 0 && *row <= vim->map.height) ||
	       vim_fail(vim, "Say which row to go below, from 0 to %d.", vim->map.height);
}

static bool ex_copy(Vim *vim, ExCall *call)
{
	int row;
	if (!read_destination(vim, call, &row))
		return false;
	Region rows = region_of_rows(call->first, call->last);
	Clip clip = clip_take(&vim->map, &rows);
	bool done = vim_put_rows(vim, &clip, row, 1);
	if (done)
		vim_place_on_row(vim, row + call->last - call->first);
	clip_free(&clip);
	return done;
}

static bool ex_move(Vim *vim, ExCall *call)
{
	int row;
	int count = call->last - call->first + 1;
	if (!read_destination(vim, call, &row))
		return false;
	if (row > call->first && row <= call->last)
		return vim_fail(vim, "Rows can't be moved into themselves.");
	row -= row > call->last ? count : 0;
	if (row != call->first) {
		Region rows = region_of_rows(call->first, call->last);
		Clip clip = clip_take(&vim->map, &rows);
		vim_begin_change(vim);
		tilemap_remove_rows(&vim->map, call->first, count);
		tilemap_insert_rows(&vim->map, row, count);
		clip_put(&clip, &vim->map, (Point){0, row}, false);
		clip_free(&clip);
		/* Their marks wait below the map while the others shift. */
		vim_carry_marks(vim, call->first, 2 * MOST_ROWS, count);
		vim_shift_marks(vim, call->first, -count);
		vim_shift_marks(vim, row, count);
		vim_carry_marks(vim, 2 * MOST_ROWS, row, count);
		vim_touch_at(vim, (Point){0, MIN(row, call->first)});
	}
	vim_place_on_row(vim, row + count - 1);
	return true;
}

static bool ex_normal(Vim *vim, ExCall *call)
{
	Keys keys = keys_parse(call->rest, false);
	call->rest = "";
	for (int row = call->first;
	     row <= (call->ranged ? call->last : call->first) && !vim->exhausted; row++) {
		if (call->ranged)
			vim->cursor = (Point){0, MIN(row, vim->map.height - 1)};
		/* As in vim, j and k in the first row still aim for the column that they did. */
		if (row > call->first)
			vim->column = 0;
		vim->play(vim, &keys, !call->bang);
	}
	free(keys.codes);
	return !vim->exhausted;
}

typedef struct {
	VimCommandHelp help; /* one with no help is another name for the one before */
	size_t shortest;     /* that its name may be cut to */
	ExFn *run;
} ExCommand;

static const ExCommand commands[] = {
	{{"line", "SYMBOL", "draw a line between the ends of the selection", true}, 4, ex_line},
	{{"outline", "SYMBOL", "draw the edge of the selection", true}, 2, ex_outline},
	{{"fill", "SYMBOL", "fill the selection, or flood the like tiles at the cursor", true},
	 2,
	 ex_fill},
	{{"enclose", "", "build a wall round the selection", true}, 2, ex_enclose},
	{{"flip", "[across|down]", "mirror the selection", true}, 2, ex_flip},
	{{"turn", "[right|left|half]", "turn the selection", true}, 2, ex_turn},
	{{"substitute", "/OLD/NEW/[gc]", "replace tiles, as in :%s/_/=/g", false},
	 1,
	 ex_substitute},
	{{"&", "", NULL, false}, 1, ex_substitute},
	{{"global", "/PATTERN/COMMAND", "run a command on each row that matches", false},
	 1,
	 ex_global},
	{{"vglobal", "/PATTERN/COMMAND", "or on each row that doesn't", false}, 1, ex_global},
	{{"delete", "", "remove rows, as in :3,5d", false}, 1, ex_delete},
	{{"yank", "", "yank rows", false}, 1, ex_delete},
	{{"put", "", "put rows below this one", false}, 2, ex_put},
	{{"read", "FILE", "put another file's rows below this one", true}, 1, ex_read},
	{{"move", "ROW", "move rows to below that one", false}, 1, ex_move},
	{{"copy", "ROW", "copy rows to below that one; :t for short", false}, 2, ex_copy},
	{{"t", "", NULL, false}, 1, ex_copy},
	{{"normal", "KEYS", "type vim's keys, on each row of a range", false}, 4, ex_normal},
	{{"nnoremap", "[KEY KEYS]", "make a key type others, or list the mappings", false},
	 2,
	 ex_map},
	{{"nmap", "", NULL, false}, 2, ex_map},
	{{"vnoremap", "[KEY KEYS]", "the same, during a selection", false}, 2, ex_map},
	{{"xnoremap", "", NULL, false}, 2, ex_map},
	{{"vmap", "", NULL, false}, 2, ex_map},
	{{"noremap", "", NULL, false}, 2, ex_map},
	{{"map", "", NULL, false}, 3, ex_map},
	{{"unmap", "KEY", "remove a mapping", false}, 3, ex_unmap},
	{{"nunmap", "", NULL, false}, 3, ex_unmap},
	{{"vunmap", "", NULL, false}, 2, ex_unmap},
	{{"set", "[no]OPTION", "vim, number, ignorecase, wrapscan or hlsearch", false}, 2, ex_set},
	{{"nohlsearch", "", "stop showing the last search's matches", false}, 3, ex_nohlsearch},
	{{"registers", "", "list the registers", false}, 3, ex_registers},
	{{"display", "", NULL, false}, 3, ex_registers},
	{{"marks", "", "list the marks", false}, 5, ex_marks},
};

VimCommandHelp vim_command_help(int index)
{
	for (int i = 0; i < COUNT(commands); i++)
		if (commands[i].help.help && index-- == 0)
			return commands[i].help;
	return (VimCommandHelp){0};
}

/* Moves past its name, if the text starts with one of the commands. */
static const ExCommand *read_command(const char **text)
{
	size_t size = **text == '&' ? 1 : strspn(*text, "abcdefghijklmnopqrstuvwxyz");
	for (int i = 0; i < COUNT(commands); i++) {
		if (size >= commands[i].shortest &&
		    strncmp(*text, commands[i].help.name, size) == 0) {
			*text += size;
			return &commands[i];
		}
	}
	return NULL;
}

static bool check_range(Vim *vim, ExCall *call)
{
	int first = MIN(call->first, call->last);
	int last = MAX(call->first, call->last);
	if (first < -1 || last >= vim->map.height)
		return vim_fail(vim, "The rows are 1 to %d.", vim->map.height);
	call->above = last < 0;
	call->first = MAX(first, 0);
	call->last = MAX(last, 0);
	return true;
}

/* Runs one command, and leaves `call->rest` at any that follows. */
static bool run_command(Vim *vim, ExCall *call)
{
	call->rest += strspn(call->rest, " :");
	bool selected = str_starts(call->rest, "'<,'>");
	if (!vim_may_go_on(vim) || !ex_read_range(vim, call))
		return false;
	ex_skip_spaces(&call->rest);
	if (!*call->rest || *call->rest == '|') {
		if (call->ranged)
			vim_place_on_row(vim, call->last);
		return true;
	}
	if (!check_range(vim, call))
		return false;
	if (call->ranged)
		vim->target = selected ? vim_last_selection(vim)
				       : region_of_rows(call->first, call->last);

	const char *line = call->rest;
	const ExCommand *command = read_command(&call->rest);
	if (!command) {
		call->rest = "";
		return vim->host->command(vim->context, line);
	}
	call->name = command->help.name;
	call->bang = *call->rest == '!' && command->run != ex_substitute;
	call->rest += call->bang;
	ex_skip_spaces(&call->rest);
	/* These run other commands, which must not take the range for theirs. */
	if (command->run == ex_normal || command->run == ex_global)
		vim->target = (Region){0};
	return command->run(vim, call);
}

bool ex_run(Vim *vim, const char *line)
{
	for (bool chained = false;; chained = true) {
		ExCall call = {.chained = chained, .rest = line, .run = ex_run};
		bool done = run_command(vim, &call);
		vim->target = (Region){0};
		if (!done || *call.rest != '|')
			return done;
		line = call.rest + 1;
	}
}

bool vim_command(Vim *vim, const char *line)
{
	bool done = ex_run(vim, line);
	if (vim->awaiting != AWAIT_TILES && vim->dirty)
		vim_deselect(vim);
	return done;
}
