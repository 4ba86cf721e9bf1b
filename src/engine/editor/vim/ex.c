/* The : line: the table of commands, and those for whole rows, options, mappings and lists. */
#include <ctype.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

enum { MOST_MAPPINGS = 200, LISTED_ROWS = 4 };

/* Whether the word names one of the grammar's options, which it then sets. */
static bool set_option(Vim *vim, char *word)
{
	VimMemory *memory = vim->memory;
	const struct {
		const char *names;
		bool *value;
		bool inverted;
	} options[] = {{"ignorecase ic", &memory->ignore_case, false},
		       {"wrapscan ws", &memory->no_wrap, true},
		       {"hlsearch hls", &memory->no_highlight, true},
		       {"number nu", &memory->numbers, false},
		       {"relativenumber rnu", &memory->relative_numbers, false}};
	char *sign = word + strcspn(word, "!?");
	char ending = *sign;
	bool off = str_starts(word, "no");
	*sign = '\0';
	for (int i = 0; i < COUNT(options); i++) {
		if (!str_among(word + (off ? 2 : 0), options[i].names))
			continue;
		bool *value = options[i].value;
		*value = ending ? *value != (ending == '!') : off == options[i].inverted;
		vim_say(vim, "%.*s is %s.", (int)strcspn(options[i].names, " "), options[i].names,
			*value == options[i].inverted ? "off" : "on");
		return true;
	}
	return false;
}

static bool ex_set(Vim *vim, ExCall *call)
{
	char word[32];
	const char *rest = call->rest;
	call->rest = "";
	for (const char *next = rest;
	     str_word(&next, word, sizeof word) && set_option(vim, word);) {
		rest = next + strspn(next, " ");
		if (!*rest)
			return true;
	}
	char *line = mem_format("set %s", rest);
	bool done = vim->host->command(vim->context, line);
	free(line);
	return done;
}

static bool ex_nohlsearch(Vim *vim, ExCall *call)
{
	(void)call;
	vim->highlighting = false;
	return true;
}

static FILE *start_listing(Vim *vim, ExCall *call, const char *title)
{
	call->rest = "";
	free(vim->listing);
	FILE *out = mem_stream(&vim->listing, &vim->listing_size);
	fputs(title, out);
	return out;
}

static bool list_mappings(Vim *vim, ExCall *call)
{
	FILE *out = start_listing(vim, call, "Mappings");
	for (int i = 0; i < vim->memory->mapping_count; i++) {
		const Mapping *mapping = &vim->memory->mappings[i];
		fputs(mapping->visual ? "\nv " : "\nn ", out);
		keys_print(&mapping->from, out);
		fputc('\t', out);
		keys_print(&mapping->to, out);
	}
	fclose(out);
	return true;
}

/* The command's first letters say whether it is for selections, for other times, or for both. */
static void set_mapping(Vim *vim, const char *command, const char *from, const char *to)
{
	mapping_set(vim->memory, from, to, key_among(*command, "vx"));
	if (str_among(command, "noremap map unmap"))
		mapping_set(vim->memory, from, to, true);
}

static bool ex_map(Vim *vim, ExCall *call)
{
	char from[64];
	const char *to = call->rest;
	call->rest = "";
	if (!str_word(&to, from, sizeof from))
		return list_mappings(vim, call);
	if (str_among(from, "<silent>"))
		str_word(&to, from, sizeof from);
	to += strspn(to, " ");
	if (!*to)
		return vim_fail(vim, "Give a key and what it should type, as in :%s Q r#l",
				call->name);
	if (vim->memory->mapping_count >= MOST_MAPPINGS)
		return vim_fail(vim, "There can be at most %d mappings.", MOST_MAPPINGS);
	set_mapping(vim, call->name, from, str_among(to, "<Nop>") ? "" : to);
	return true;
}

static bool ex_unmap(Vim *vim, ExCall *call)
{
	int count = vim->memory->mapping_count;
	set_mapping(vim, call->name, call->rest, NULL);
	call->rest = "";
	return vim->memory->mapping_count < count || vim_fail(vim, "There is no such mapping.");
}

static void print_clip(const Clip *clip, FILE *out)
{
	const TileMap *map = &clip->map;
	if (clip->shape == REGION_ROWS)
		fprintf(out, "%d row%s", map->height, str_plural(map->height));
	else
		fprintf(out, "%d×%d", map->width, map->height);
	for (Point at = {0, 0}; at.y < MIN(map->height, LISTED_ROWS); at.y++) {
		fputs("\n\t", out);
		for (at.x = 0; at.x < map->width; at.x++)
			fputc(MAX(tilemap_at(map, at)->symbol, ' '), out);
	}
}

static bool ex_registers(Vim *vim, ExCall *call)
{
	const char *wanted = call->rest;
	FILE *out = start_listing(vim, call, "Registers");
	for (const char *name = "\"" REGISTER_NAMES; *name; name++) {
		const Register *held = register_named(vim->memory, *name);
		if ((!held->clip.shape && !held->keys.count) || (*wanted && !strchr(wanted, *name)))
			continue;
		fprintf(out, "\n\"%c\t", *name);
		if (held->clip.shape)
			print_clip(&held->clip, out);
		keys_print(&held->keys, out);
	}
	fclose(out);
	return true;
}

static bool ex_marks(Vim *vim, ExCall *call)
{
	FILE *out = start_listing(vim, call, "Marks");
	Point at;
	for (const char *name = "'abcdefghijklmnopqrstuvwxyz.<>"; *name; name++)
		if (vim_get_mark(vim, *name, &at))
			fprintf(out, "\n%c\trow %d, column %d", *name, at.y + 1,
				MIN(at.x + 1, vim->map.width));
	fclose(out);
	vim->message[0] = '\0';
	return true;
}

static Clip clip_take_rows(const TileMap *map, int first, int last)
{
	return clip_take(map, &(Region){REGION_ROWS, {0, first}, {0, last}, NULL});
}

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
	Clip clip = clip_take_rows(&tiles, 0, tiles.height - 1);
	int width = 0;
	for (int row = 0; row < tiles.height; row++)
		width = MAX(width, tilemap_row_end(&tiles, row));
	if (width > vim->map.width)
		vim_fail(vim, "That file needs %d columns, and this one has %d. Widen it first.",
			 width, vim->map.width);
	bool done =
		width <= vim->map.width && vim_put_rows(vim, &clip, call->last + !call->above, 1);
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
	Clip clip = clip_take_rows(&vim->map, call->first, call->last);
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
		Clip clip = clip_take_rows(&vim->map, call->first, call->last);
		vim_begin_change(vim);
		tilemap_remove_rows(&vim->map, call->first, count);
		tilemap_insert_rows(&vim->map, row, count);
		clip_put(&clip, &vim->map, (Point){0, row}, false);
		clip_free(&clip);
		/* Park the moved rows' marks below the map, so that the shifts leave them alone. */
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

const ExCommand ex_commands[] = {
	{"line", 4, ex_line, "SYMBOL", "draw a line between the ends of the selection"},
	{"outline", 2, ex_outline, "SYMBOL", "draw the edge of the selection"},
	{"fill", 2, ex_fill, "SYMBOL", "fill the selection, or flood the like tiles at the cursor"},
	{"enclose", 2, ex_enclose, "", "build a wall round the selection"},
	{"flip", 2, ex_flip, "[across|down]", "mirror the selection"},
	{"turn", 2, ex_turn, "[right|left|half]", "turn the selection"},
	{"substitute", 1, ex_substitute, "/OLD/NEW/[gc]", "replace tiles, as in :%s/_/=/g"},
	{"&", 1, ex_substitute, "", NULL},
	{"global", 1, ex_global, "/PATTERN/COMMAND", "run a command on each row that matches"},
	{"vglobal", 1, ex_global, "/PATTERN/COMMAND", "or on each row that doesn't"},
	{"delete", 1, ex_delete, "", "remove rows, as in :3,5d"},
	{"yank", 1, ex_delete, "", "yank rows"},
	{"put", 2, ex_put, "", "put rows below this one"},
	{"read", 1, ex_read, "FILE", "put another file's rows below this one"},
	{"move", 1, ex_move, "ROW", "move rows to below that one"},
	{"copy", 2, ex_copy, "ROW", "copy rows to below that one; :t for short"},
	{"t", 1, ex_copy, "", NULL},
	{"normal", 4, ex_normal, "KEYS", "type vim's keys, on each row of a range"},
	{"nnoremap", 2, ex_map, "[KEY KEYS]", "make a key type others, or list the mappings"},
	{"nmap", 2, ex_map, "", NULL},
	{"vnoremap", 2, ex_map, "[KEY KEYS]", "the same, during a selection"},
	{"xnoremap", 2, ex_map, "", NULL},
	{"vmap", 2, ex_map, "", NULL},
	{"noremap", 2, ex_map, "", NULL},
	{"map", 3, ex_map, "", NULL},
	{"unmap", 3, ex_unmap, "KEY", "remove a mapping"},
	{"nunmap", 3, ex_unmap, "", NULL},
	{"vunmap", 2, ex_unmap, "", NULL},
	{"set", 2, ex_set, "[no]OPTION", "vim, number, ignorecase, wrapscan or hlsearch"},
	{"nohlsearch", 3, ex_nohlsearch, "", "stop showing the last search's matches"},
	{"registers", 3, ex_registers, "", "list the registers"},
	{"display", 3, ex_registers, "", NULL},
	{"marks", 5, ex_marks, "", "list the marks"},
	{0},
};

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
	int first = MIN(call->first, call->last), last = MAX(call->first, call->last);
	if (first < -1 || last >= vim->map.height)
		return vim_fail(vim, "The rows are 1 to %d.", vim->map.height);
	call->above = last < 0;
	call->first = MAX(first, 0);
	call->last = MAX(last, 0);
	if (call->ranged)
		vim->target = selected ? vim_last_selection(vim)
				       : region_of_rows(call->first, call->last);

	const char *line = call->rest;
	size_t size = *line == '&' ? 1 : strspn(line, "abcdefghijklmnopqrstuvwxyz");
	const ExCommand *command = ex_commands;
	while (command->name &&
	       (size < command->shortest || strncmp(line, command->name, size) != 0))
		command++;
	call->rest = command->name ? line + size : "";
	if (!command->name)
		return vim->host->command(vim->context, line);
	call->name = command->name;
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
