/* Typing symbols, after i, R, c, o and their like. Each one replaces the tile under the cursor. */
#include <limits.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

static void go_to(Vim *vim, Point at)
{
	vim_place(vim, at);
	memcpy(vim->typing.under, tilemap_at(&vim->map, (Point){0, vim->cursor.y}),
	       (size_t)vim->map.width * sizeof(Tile));
}

void vim_start_typing(Vim *vim, Point at, int times, int rows)
{
	Typing *typing = &vim->typing;
	vim->awaiting = AWAIT_TILES;
	go_to(vim, at);
	typing->start = vim->cursor;
	typing->times = MIN(times, MOST_ROWS);
	typing->rows = rows;
	typing->opens = typing->moved = false;
	typing->paused = typing->paused && (vim->repeating || vim->depth > typing->depth);
	typing->keys.count = 0;
}

bool vim_insert(Vim *vim, const VimOrder *order)
{
	bool opens = key_among(order->key, "oO");
	if (order->key == 'I' && order->argument == 'g')
		vim->cursor.x = 0;
	else if (order->key == 'I')
		vim_place_on_row(vim, vim->cursor.y);
	Point at = {vim->cursor.x + (order->key == 'a'), vim->cursor.y};
	if (opens) {
		at = (Point){0, at.y + (order->key == 'o')};
		if (!vim_insert_rows(vim, at.y, 1))
			return false;
	} else if (order->key == 'A') {
		at.x = tilemap_row_end(&vim->map, at.y);
	}
	vim_start_typing(vim, at, order_times(order), 1);
	vim->typing.opens = opens;
	return true;
}

/* If no row can be added, the cursor goes where what is typed next can't overwrite anything. */
static void next_row(Vim *vim)
{
	int row = vim->cursor.y + 1;
	vim->typing.rows = 1;
	if ((!vim->typing.opens && row < vim->map.height) || vim_insert_rows(vim, row, 1))
		go_to(vim, (Point){vim->typing.start.x, row});
	else
		vim_place(vim, (Point){COLUMN_END, vim->cursor.y});
}

/* False for a key that is no part of what is typed. */
static bool type_key(Vim *vim, int code)
{
	Point at = vim->cursor;
	if (code == K_ENTER) {
		next_row(vim);
	} else if (code == K_BACKSPACE) {
		vim_place(vim, (Point){at.x - 1, at.y});
		if (at.x) {
			vim_touch(vim);
			tilemap_at(&vim->map, vim->cursor)->symbol =
				vim->typing.under[at.x - 1].symbol;
		}
	} else if (!vim_check_symbol(vim, code)) {
		return false;
	} else if (tilemap_contains(&vim->map, at)) {
		vim_touch(vim);
		tilemap_at(&vim->map, at)->symbol = (char)code;
		vim_place(vim, (Point){at.x + 1, at.y});
	} else {
		vim->typing.lost += code != vim->map.set->blank;
		vim_say(vim, "The row ends here. Enter goes on to the next.");
	}
	return true;
}

static void type_again(Vim *vim)
{
	for (int i = 0; i < vim->typing.keys.count && vim_may_go_on(vim); i++)
		type_key(vim, vim->typing.keys.codes[i]);
}

static void stop_typing(Vim *vim)
{
	Typing *typing = &vim->typing;
	for (int i = 1; i < typing->times; i++) {
		if (typing->opens)
			next_row(vim);
		type_again(vim);
	}
	Point end = {vim->cursor.x - 1, vim->cursor.y};
	vim->marks[MARK_TYPED] = vim->cursor;
	for (int row = 1; row < typing->rows; row++) {
		go_to(vim, (Point){typing->start.x, typing->start.y + row});
		type_again(vim);
	}
	vim->awaiting = AWAIT_KEY;
	vim_place(vim, end);
	vim_tell_lost(vim, typing->lost);
	typing->lost = 0;
	if (vim->repeating || typing->moved)
		return;
	free(vim->repeat.typed.codes);
	vim->repeat.typed = typing->keys;
	typing->keys = (Keys){0};
}

/* Goes on typing elsewhere. As in vim, what is typed from there on is a change of its own. */
static void type_from(Vim *vim, Point at)
{
	Typing *typing = &vim->typing;
	vim->awaiting = AWAIT_TILES;
	go_to(vim, at);
	typing->keys.count = 0;
	typing->times = typing->rows = 1;
	typing->moved = true;
}

/* Stops, but with no count or block to fill, and with the cursor left where it is. */
static void break_off(Vim *vim)
{
	Point at = vim->cursor;
	vim->typing.times = vim->typing.rows = 1;
	stop_typing(vim);
	vim_place(vim, at);
}

void vim_move_typing(Vim *vim, Point at)
{
	break_off(vim);
	type_from(vim, at);
}

static void pause_typing(Vim *vim)
{
	Typing *typing = &vim->typing;
	typing->full_row = tilemap_contains(&vim->map, vim->cursor) ? NO_ROW : vim->cursor.y;
	break_off(vim);
	typing->paused = true;
	typing->depth = vim->depth;
	typing->queued = INT_MAX;
}

void vim_resume_typing(Vim *vim, int queued)
{
	Typing *typing = &vim->typing;
	if (!typing->paused || typing->depth != vim->depth)
		return;
	/* A macro counts as one command. */
	if (vim->queued > queued)
		typing->queued = MIN(typing->queued, queued);
	if (vim->awaiting != AWAIT_KEY || *vim->shown || vim->visual ||
	    vim->queued > typing->queued)
		return;
	Point at = vim->cursor;
	bool last = at.x == tilemap_row_length(&vim->map, at.y) - 1;
	at.x += last && (at.y == typing->full_row || vim->column > at.x);
	typing->paused = false;
	type_from(vim, at);
}

static void type_and_keep(Vim *vim, int code)
{
	Typing *typing = &vim->typing;
	if (!type_key(vim, code))
		return;
	PUSH(typing->keys.codes, typing->keys.count, code);
	if (typing->moved) {
		vim->repeat.order = (VimOrder){.key = 'i'};
		vim->repeat.selection = (Region){0};
	}
	typing->moved = false;
}

/* Ctrl-U takes back all that was typed in this row, and Ctrl-W its last run of like tiles. */
static void take_back(Vim *vim, bool all)
{
	Point at = {vim->cursor.x - 1, vim->cursor.y};
	char symbol = tilemap_symbol(&vim->map, at);
	for (; at.x >= vim->typing.start.x && (all || tilemap_symbol(&vim->map, at) == symbol);
	     at.x--)
		type_and_keep(vim, K_BACKSPACE);
}

void vim_type(Vim *vim, int code)
{
	char name[KEY_NAME_SIZE];
	Point at = vim->cursor;
	Point step = {(code == K_RIGHT) - (code == K_LEFT) +
			      COLUMN_END * ((code == K_END) - (code == K_HOME)),
		      (code == K_DOWN) - (code == K_UP)};
	if (code == K_ESCAPE) {
		stop_typing(vim);
	} else if (step.x || step.y) {
		vim_move_typing(vim, (Point){at.x + step.x, at.y + step.y});
	} else if (code == K_CTRL('o')) {
		pause_typing(vim);
	} else if (code == K_CTRL('u') || code == K_CTRL('w')) {
		take_back(vim, code == K_CTRL('u'));
	} else if (code == K_CTRL('e') || code == K_CTRL('y')) {
		at.y += code == K_CTRL('e') ? 1 : -1;
		if (tilemap_contains(&vim->map, at))
			type_and_keep(vim, tilemap_symbol(&vim->map, at));
	} else if (key_is_text(code) || code == K_ENTER || code == K_BACKSPACE) {
		type_and_keep(vim, code);
	} else {
		vim_fail(vim, "%s does nothing while typing.", key_name(code, name));
		/* In vim, these take further keys. */
		if (code < ' ' && key_among(code + '@', "GKQRVX\\"))
			memcpy(vim->refusal, vim->message, sizeof vim->refusal);
	}
}

bool vim_insert_rows(Vim *vim, int row, int count)
{
	int most = vim->map.set->most_rows;
	if (count > most - vim->map.height)
		return vim_fail(vim, "There can be at most %d rows.", most);
	vim_begin_change(vim);
	tilemap_insert_rows(&vim->map, row, count);
	vim_shift_marks(vim, row, count);
	vim_touch_at(vim, (Point){0, row});
	return true;
}
