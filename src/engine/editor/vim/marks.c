/* Marks, the jump list and the change list, which stay with their rows as others come and go. */
#include <string.h>

#include "engine/editor/vim/parts.h"

bool vim_set_mark(Vim *vim, int name, Point at)
{
	if (name >= 'a' && name <= 'z') {
		vim->marks[name - 'a'] = at;
	} else if (key_among(name, "`'")) {
		vim_note_jump(vim);
		vim->marks[MARK_EARLIER_JUMP] = at;
	} else {
		return vim_fail(vim, "The marks are a to z.");
	}
	return true;
}

bool vim_get_mark(Vim *vim, int name, Point *at)
{
	*at = (Point){0, NO_ROW};
	if (name >= 'a' && name <= 'z') {
		*at = vim->marks[name - 'a'];
	} else if (key_among(name, "`'.^")) {
		*at = vim->marks[name == '.' ? MARK_CHANGE : name == '^' ? MARK_TYPED : MARK_JUMP];
	} else if (key_among(name, "<>") && vim->last_visual) {
		Region ends =
			region_between(REGION_TEXT, vim->marks[MARK_ANCHOR], vim->marks[MARK_END]);
		*at = name == '<' ? ends.from : ends.to;
		if (vim->last_visual == REGION_ROWS)
			at->x = name == '<' ? 0 : COLUMN_END;
	}
	return (at->y != NO_ROW && at->y < vim->map.height) ||
	       vim_fail(vim, "That mark is not set.");
}

void vim_note_jump(Vim *vim)
{
	if (vim->global)
		return;
	vim->marks[MARK_EARLIER_JUMP] = vim->marks[MARK_JUMP];
	vim->marks[MARK_JUMP] = vim->cursor;
	place_list_add(&vim->jumps, vim->cursor);
}

void vim_confirm_jump(Vim *vim)
{
	Point *mark = &vim->marks[MARK_JUMP];
	Point *earlier = &vim->marks[MARK_EARLIER_JUMP];
	if (earlier->y != NO_ROW && (mark->y == NO_ROW || point_equal(*mark, vim->cursor)))
		*mark = *earlier;
	earlier->y = NO_ROW;
}

/* Keeps only the latest jump from each row. */
static void thin_jumps(Vim *vim)
{
	int kept = 0;
	int at = vim->jumps.at;
	for (int i = 0; i < vim->jumps.count; i++) {
		int later = i + 1;
		while (later < vim->jumps.count &&
		       vim->jumps.items[later].y != vim->jumps.items[i].y)
			later++;
		if (later == vim->jumps.count)
			vim->jumps.items[kept++] = vim->jumps.items[i];
		else
			vim->jumps.at -= i < at;
	}
	vim->jumps.count = kept;
}

bool vim_follow_jumps(Vim *vim, int steps)
{
	thin_jumps(vim);
	if (vim->jumps.at + steps < 0 || vim->jumps.at + steps >= vim->jumps.count)
		return false;
	/* So that going forward again comes back here. */
	if (vim->jumps.at == vim->jumps.count) {
		vim_note_jump(vim);
		vim->jumps.at--;
	}
	if (vim->jumps.at + steps < 0)
		return false;
	vim->jumps.at += steps;
	vim->masked = false;
	vim_place(vim, vim->jumps.items[vim->jumps.at]);
	return true;
}

bool vim_follow_changes(Vim *vim, int steps)
{
	PlaceList *list = &vim->changes;
	if (!list->count)
		return vim_fail(vim, "Nothing has been changed yet.");
	int at = clamp(list->at + steps, 0, list->count - 1);
	if (at == list->at)
		return vim_fail(vim, "This is the %s change.", steps < 0 ? "oldest" : "newest");
	list->at = at;
	vim->masked = false;
	vim_place(vim, list->items[at]);
	return true;
}

/* A place in a row that is removed goes to `fallback`. */
static void shift(Point *place, int row, int count, int fallback)
{
	if (place->y >= row)
		place->y = place->y < row - count ? fallback : place->y + count;
}

void vim_shift_marks(Vim *vim, int row, int count)
{
	vim->before.row = vim->before.rows_added ? MIN(vim->before.row, row) : row;
	vim->before.rows_added += count;
	for (int i = 0; i < MARKS; i++)
		shift(&vim->marks[i], row, count, i < MARK_CHANGE ? NO_ROW : row);
	for (int i = 0; i < vim->jumps.count; i++)
		shift(&vim->jumps.items[i], row, count, row);
	for (int i = 0; i < vim->changes.count; i++)
		shift(&vim->changes.items[i], row, count, row);

	bool *flags = vim->flagged + row;
	size_t rows = (size_t)abs(count);
	size_t others = (size_t)(MOST_ROWS - row) - rows;
	memmove(count > 0 ? flags + rows : flags, count > 0 ? flags : flags + rows, others);
	memset(count > 0 ? flags : flags + others, 0, rows);
}

static void carry(Point *places, int count, Rect rows, int to)
{
	for (Point *place = places; place < places + count; place++)
		if (place->y >= rows.y && place->y < rows.y + rows.height)
			place->y += to - rows.y;
}

void vim_carry_marks(Vim *vim, int from, int to, int count)
{
	Rect rows = {.y = from, .height = count};
	carry(vim->marks, MARKS, rows, to);
	carry(vim->jumps.items, vim->jumps.count, rows, to);
	carry(vim->changes.items, vim->changes.count, rows, to);
}
