/* Typing symbols, after i, R, c, o and their like. Each one replaces the tile under the cursor. */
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
	typing->opens = false;
	typing->keys.count = 0;
}

bool vim_insert(Vim *vim, const VimOrder *order)
{
	bool opens = key_among(order->key, "oO");
	if (order->key == 'I')
		vim_place_on_row(vim, vim->cursor.y);
	Point at = {vim->cursor.x + (order->key == 'a'), vim->cursor.y};
	if (opens) {
		at = (Point){0, at.y + (order->key == 'o')};
		if (!vim_insert_rows(vim, at.y, 1))
			return false;
	} else if (order->key == 'A') {
		at.x = tilemap_row_length(&vim->map, at.y);
		while (at.x &&
		       tilemap_symbol(&vim->map, (Point){at.x - 1, at.y}) == vim->map.set->blank)
			at.x--;
	}
	vim_start_typing(vim, at, order_times(order), 1);
	vim->typing.opens = opens;
	return true;
}

static void next_row(Vim *vim)
{
	int row = vim->cursor.y + 1;
	if (!vim->typing.opens || vim_insert_rows(vim, row, 1))
		go_to(vim, (Point){vim->typing.start.x, row});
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
	} else if (!key_is_text(code) || !vim_check_symbol(vim, code)) {
		return false;
	} else if (tilemap_contains(&vim->map, at)) {
		vim_touch(vim);
		tilemap_at(&vim->map, at)->symbol = (char)code;
		vim_place(vim, (Point){at.x + 1, at.y});
	} else {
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
	for (int row = 1; row < typing->rows; row++) {
		go_to(vim, (Point){typing->start.x, typing->start.y + row});
		type_again(vim);
	}
	vim->awaiting = AWAIT_KEY;
	vim_place(vim, end);
	if (vim->repeating)
		return;
	free(vim->repeat.typed.codes);
	vim->repeat.typed = typing->keys;
	typing->keys = (Keys){0};
}

void vim_type(Vim *vim, int code)
{
	Point step = {(code == K_RIGHT) - (code == K_LEFT), (code == K_DOWN) - (code == K_UP)};
	if (code == K_ESCAPE) {
		stop_typing(vim);
	} else if (step.x || step.y) {
		/* As in vim, only what is typed after an arrow is repeated. */
		int margin = vim->typing.start.x;
		vim_start_typing(vim, (Point){vim->cursor.x + step.x, vim->cursor.y + step.y}, 1,
				 1);
		vim->typing.start.x = margin;
		vim->repeat.order = (VimOrder){.key = 'i'};
		vim->repeat.selection = (Region){0};
	} else if (type_key(vim, code)) {
		PUSH(vim->typing.keys.codes, vim->typing.keys.count, code);
	}
}

bool vim_insert_rows(Vim *vim, int row, int count)
{
	int most = vim->map.set->most_rows;
	if (count > most - vim->map.height)
		return vim_fail(vim, "There can be at most %d rows.", most);
	vim_touch(vim);
	tilemap_insert_rows(&vim->map, row, count);
	vim_shift_marks(vim, row, count);
	return true;
}
