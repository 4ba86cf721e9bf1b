/* Marks and the jump list, which stay with their rows as others come and go. */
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
	} else if (key_among(name, "`'.")) {
		*at = vim->marks[name == '.' ? MARK_CHANGE : MARK_JUMP];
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
	if (vim->jump_count == MOST_JUMPS)
		memmove(vim->jumps, vim->jumps + 1, (size_t)--vim->jump_count * sizeof(Point));
	vim->jumps[vim->jump_count++] = vim->cursor;
	vim->jump_at = vim->jump_count;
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
	int at = vim->jump_at;
	for (int i = 0; i < vim->jump_count; i++) {
		int later = i + 1;
		while (later < vim->jump_count && vim->jumps[later].y != vim->jumps[i].y)
			later++;
		if (later == vim->jump_count)
			vim->jumps[kept++] = vim->jumps[i];
		else
			vim->jump_at -= i < at;
	}
	vim->jump_count = kept;
}

bool vim_follow_jumps(Vim *vim, int steps)
{
	thin_jumps(vim);
	if (vim->jump_at + steps < 0 || vim->jump_at + steps >= vim->jump_count)
		return false;
	/* So that going forward again comes back here. */
	if (vim->jump_at == vim->jump_count) {
		vim_note_jump(vim);
		vim->jump_at--;
	}
	if (vim->jump_at + steps < 0)
		return false;
	vim->jump_at += steps;
	vim->masked = false;
	vim_place(vim, vim->jumps[vim->jump_at]);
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
	for (int i = 0; i < vim->jump_count; i++)
		shift(&vim->jumps[i], row, count, row);

	bool *flags = vim->flagged + row;
	size_t rows = (size_t)abs(count);
	size_t others = (size_t)(MOST_ROWS - row) - rows;
	memmove(count > 0 ? flags + rows : flags, count > 0 ? flags : flags + rows, others);
	memset(count > 0 ? flags : flags + others, 0, rows);
}

void vim_carry_marks(Vim *vim, int from, int to, int count)
{
	for (int i = 0; i < MARKS + vim->jump_count; i++) {
		Point *place = i < MARKS ? &vim->marks[i] : &vim->jumps[i - MARKS];
		if (place->y >= from && place->y < from + count)
			place->y += to - from;
	}
}
