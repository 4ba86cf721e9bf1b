/* Motions, text objects and scrolling. A word is a run of like tiles. */
#include <string.h>

#include "engine/editor/vim/parts.h"

static int row_length(const Vim *vim)
{
	return tilemap_row_length(&vim->map, vim->cursor.y);
}

/* Moves to that row, in the column that j and k aim for. */
static void keep_column(Vim *vim, int row)
{
	int column = vim->column;
	vim_place(vim, (Point){column, row});
	vim->column = column;
}

static bool can_step(const Vim *vim, int rows)
{
	return !rows || vim->cursor.y != (rows < 0 ? 0 : vim->map.height - 1);
}

static Motion move_across(Vim *vim, const VimOrder *order)
{
	Point start = vim->cursor;
	int x = start.x + (order->key == 'l' ? 1 : -1) * order_times(order);
	int column = vim->column;
	vim_place(vim, (Point){x, start.y});
	if (order->verb)
		return x >= row_length(vim) ? INCLUSIVE : EXCLUSIVE;
	if (vim->cursor.x != start.x)
		return EXCLUSIVE;
	vim->column = column;
	return MOTION_FAILED;
}

static Motion move_down(Vim *vim, const VimOrder *order)
{
	int rows = key_among(order->key, "k-")   ? -order_times(order)
		   : key_among(order->key, "_$") ? order_times(order) - 1
						 : order_times(order);
	if (order->key == '$')
		vim->column = COLUMN_END;
	if (!can_step(vim, rows))
		return MOTION_FAILED;
	if (key_among(order->key, "jk$"))
		keep_column(vim, vim->cursor.y + rows);
	else
		vim_place_on_row(vim, vim->cursor.y + rows);
	return order->key == '$' ? INCLUSIVE : order->argument == 'g' ? EXCLUSIVE : BY_ROWS;
}

static Motion jump_to_row(Vim *vim, const VimOrder *order)
{
	int top = clamp(vim->top, 0, vim->map.height - 1);
	int bottom = clamp(vim->top + vim->rows - 1, top, vim->map.height - 1);
	int row = order->key == 'H'                    ? MIN(top + order_times(order) - 1, bottom)
		  : order->key == 'L'                  ? MAX(bottom - order_times(order) + 1, top)
		  : order->key == 'M'                  ? (top + bottom) / 2
		  : order->key == 'G' && !order->count ? vim->map.height - 1
						       : order_times(order) - 1;
	vim_note_jump(vim);
	vim_place_on_row(vim, row);
	return BY_ROWS;
}

static Motion jump_to_mark(Vim *vim, const VimOrder *order)
{
	Point at;
	if (!key_among(order->argument, "abcdefghijklmnopqrstuvwxyz`'.^<>"))
		return NO_MOTION;
	if (!vim_get_mark(vim, order->argument, &at))
		return MOTION_FAILED;
	vim_note_jump(vim);
	if (order->key == '`')
		vim_place(vim, at);
	else
		vim_place_on_row(vim, at.y);
	return order->key == '`' ? EXCLUSIVE : BY_ROWS;
}

/* f, t, F and T; and ; and , which do the last of those again. */
static Motion find_in_row(Vim *vim, const VimOrder *order)
{
	bool again = key_among(order->key, ";,");
	if (!again && !vim->repeating)
		vim->find = *order;
	const VimOrder *find = again ? &vim->find : order;
	int step = key_among(find->key, "ft") == (order->key != ',') ? 1 : -1;
	bool short_of = key_among(find->key, "tT");
	Point at = vim->cursor;
	if (again && short_of && order_times(order) == 1)
		at.x += step;
	for (int left = order_times(order); left;) {
		at.x += step;
		if (!find->key || !tilemap_contains(&vim->map, at))
			return MOTION_FAILED;
		left -= tilemap_symbol(&vim->map, at) == find->argument;
	}
	vim_place(vim, (Point){at.x - short_of * step, at.y});
	return step > 0 ? INCLUSIVE : EXCLUSIVE;
}

/* Whether a word ends here, on the left (-1) or the right (1). A big one ends only at a blank. */
static bool is_word_edge(const TileMap *map, Point at, int side, bool big)
{
	char symbol = tilemap_symbol(map, at);
	char beside = tilemap_symbol(map, (Point){at.x + side, at.y});
	return symbol != map->set->blank && (big ? beside == map->set->blank : beside != symbol);
}

static Motion move_by_words(Vim *vim, const VimOrder *order)
{
	const TileMap *map = &vim->map;
	int key = order->key == 'g' ? order->argument : order->key;
	bool big = key_among(key, "WBE");
	int step = order->key == 'g' || key_among(key, "bB") ? -1 : 1;
	int side = key_among(key, "eE") ? 1 : -1;
	int left = order_times(order);
	Point at = vim->cursor;
	/* cw changes only to the end of the word. */
	if (order->verb == 'c' && key_among(key, "wW") &&
	    tilemap_symbol(map, at) != map->set->blank) {
		side = 1;
		left -= is_word_edge(map, at, side, big);
	}
	Point last = at; /* where the last word started from */
	while (left && tilemap_advance(map, &at, step))
		if (is_word_edge(map, at, side, big) && --left)
			last = at;
	/* A verb stops at the end of the row that its last word is in. */
	bool overruns = order->verb && step > 0 && side < 0 && (left || at.y > last.y);
	if (overruns && left <= 1)
		at = (Point){COLUMN_END, last.y};
	bool stuck = left && point_equal(at, vim->cursor) && !(order->verb && step > 0);
	vim_place(vim, at);
	return stuck ? MOTION_FAILED : side > 0 || overruns ? INCLUSIVE : EXCLUSIVE;
}

/* g_, to the last tile that isn't blank; and gM, to the middle of the row or that far along it. */
static Motion move_along_row(Vim *vim, const VimOrder *order)
{
	enum { HALF = 50, WHOLE = 100 };
	if (order->argument == 'M') {
		int percent = order->count && order->count <= WHOLE ? order->count : HALF;
		vim_place(vim, (Point){row_length(vim) * percent / WHOLE, vim->cursor.y});
		return EXCLUSIVE;
	}
	if (move_down(vim, &(VimOrder){.count = order->count, .key = '$'}) == MOTION_FAILED)
		return MOTION_FAILED;
	vim_place(vim, (Point){tilemap_row_end(&vim->map, vim->cursor.y) - 1, vim->cursor.y});
	return INCLUSIVE;
}

Motion vim_move(Vim *vim, const VimOrder *order)
{
	int key = order->key;
	if (key_among(key, "hl"))
		return move_across(vim, order);
	if (key_among(key, "jk+-_$"))
		return move_down(vim, order);
	if (key_among(key, "GHML") || (key == 'g' && order->argument == 'g'))
		return jump_to_row(vim, order);
	if (key_among(key, "`'"))
		return jump_to_mark(vim, order);
	if (key_among(key, "fFtT;,"))
		return find_in_row(vim, order);
	if (key_among(key, "wbeWBE") || (key == 'g' && key_among(order->argument, "eE")))
		return move_by_words(vim, order);
	if (key == 'g' && key_among(order->argument, "_M"))
		return move_along_row(vim, order);
	if (key_among(key, "/?nN*#"))
		return vim_search(vim, order);
	if (key == '^') {
		vim_place_on_row(vim, vim->cursor.y);
	} else if (key_among(key, "0|")) {
		vim->column = key == '|' ? order_times(order) - 1 : 0;
		keep_column(vim, vim->cursor.y);
	} else {
		return NO_MOTION;
	}
	return EXCLUSIVE;
}

/* Goes along the row in that direction for as long as the tiles have that symbol. */
static Point run_end(const TileMap *map, Point at, int step, char symbol)
{
	while (tilemap_contains(map, (Point){at.x + step, at.y}) &&
	       tilemap_symbol(map, (Point){at.x + step, at.y}) == symbol)
		at.x += step;
	return at;
}

bool vim_find_object(Vim *vim, const VimOrder *order, Region *region)
{
	const TileMap *map = &vim->map;
	Point at = {MIN(vim->cursor.x, row_length(vim) - 1), vim->cursor.y};
	bool around = order->key == 'a';
	if (!tilemap_contains(map, at))
		return false;
	char symbol = tilemap_symbol(map, at);
	if (order->argument == 'w') {
		Point end = run_end(map, at, 1, symbol);
		*region = region_between(REGION_TEXT, run_end(map, at, -1, symbol),
					 around ? run_end(map, end, 1, map->set->blank) : end);
		return true;
	}
	if (!key_among(order->argument, "rc"))
		return vim_refuse(vim, "The objects are w for a run, r for a room and c for a "
				       "connected region.");
	if (order->argument == 'r' && strchr(map->set->walls, symbol))
		return vim_fail(vim, "The cursor is not inside a room.");
	vim->last_masked = false;
	*region = region_spread(map, at, order->argument == 'r', around, vim->mask);
	return true;
}

bool vim_scroll(Vim *vim, const VimOrder *order)
{
	int key = order->key;
	int rows = MAX(vim->rows, 1);
	if (key == 'z') {
		int where = order->argument == K_ENTER ? '+' : order->argument;
		if (!key_among(where, "zt.b-") && order->argument != K_ENTER)
			return vim_lacks(vim, order);
		if (order->count)
			keep_column(vim, order->count - 1);
		if (key_among(where, "+.-"))
			vim_place_on_row(vim, vim->cursor.y);
		int above = key_among(where, "t+")   ? 0
			    : key_among(where, "b-") ? rows - 1
						     : rows / 2;
		vim->top = vim->cursor.y - above;
		return true;
	}
	bool by_row = key == K_CTRL('e') || key == K_CTRL('y');
	bool by_page = key == K_CTRL('f') || key == K_CTRL('b');
	int distance = by_page                  ? order_times(order) * MAX(rows - 2, 1)
		       : by_row || order->count ? order_times(order)
						: MAX(rows / 2, 1);
	if (key == K_CTRL('u') || key == K_CTRL('b') || key == K_CTRL('y'))
		distance = -distance;
	if (!can_step(vim, distance))
		return false;
	vim->top += distance;
	vim->masked = false;
	if (by_row)
		keep_column(vim, vim->cursor.y + distance);
	else
		vim_place_on_row(vim, vim->cursor.y + distance);
	return true;
}
