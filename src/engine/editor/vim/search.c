/* The motions that search: / ? n N * and #. */
#include "engine/editor/vim/parts.h"

bool vim_set_search(Vim *vim, const char *text, bool any_case)
{
	Pattern *search = &vim->memory->search;
	if (!*text && !search->text)
		return vim_fail(vim, "Nothing has been searched for yet.");
	const char *fault = pattern_set(search, *text ? text : search->text, any_case);
	vim->highlighting = vim->highlighting || !fault;
	return !fault || vim_fail(vim, "%s", fault);
}

enum { NO_MATCH = -1, GAVE_UP = -2 };

/* The column of the row's first match after `low`, or its last before `high`; or one of those. */
static int match_in_row(const Vim *vim, const Pattern *pattern, int row, int low, int high,
			bool backward)
{
	char text[MOST_COLUMNS + 1];
	int last = tilemap_row_length(&vim->map, row) - 1;
	int found = NO_MATCH;
	PatternMatch match = {0};
	tilemap_row_text(&vim->map, row, text);
	while (pattern_next(pattern, text, &match)) {
		int x = clamp(match.start, 0, last);
		if (x >= high || (found >= 0 && !backward))
			break;
		found = x > low ? x : found;
	}
	return match.gave_up ? GAVE_UP : found;
}

Search vim_locate(const Vim *vim, const Pattern *pattern, Point *at, bool backward)
{
	int height = vim->map.height;
	for (int i = 0; i <= height; i++) {
		int row = at->y + (backward ? -i : i);
		if ((row < 0 || row >= height) && vim->memory->no_wrap)
			break;
		int x = match_in_row(vim, pattern, modulo(row, height), i || backward ? -1 : at->x,
				     i || !backward ? COLUMN_END : at->x, backward);
		if (x == GAVE_UP)
			return SEARCH_TOO_SLOW;
		if (x >= 0) {
			*at = (Point){x, modulo(row, height)};
			return SEARCH_FOUND;
		}
	}
	return SEARCH_NOT_FOUND;
}

bool vim_find_match(Vim *vim, Point *at, bool backward)
{
	Point start = *at;
	Search search = vim_locate(vim, &vim->memory->search, at, backward);
	if (search == SEARCH_TOO_SLOW)
		return vim_fail(vim, PATTERN_TOO_SLOW);
	if (search == SEARCH_NOT_FOUND)
		return vim_fail(vim, "Not found: %.60s", vim->memory->search.text);
	if (backward ? !point_precedes(*at, start) : !point_precedes(start, *at))
		vim_say(vim, "The search went on from the %s.", backward ? "bottom" : "top");
	return true;
}

/* A new string: what the order searches for, which is empty for n and N. */
static char *wanted_by(const Vim *vim, const VimOrder *order)
{
	const char *line = vim->line;
	char symbol = tilemap_symbol(&vim->map, vim->cursor);
	if (key_among(order->key, "*#"))
		return mem_format("%s%c\\+", symbol == '.' ? "\\" : "", symbol);
	return key_among(order->key, "/?") ? pattern_read(&line, (char)order->key) : mem_string("");
}

Motion vim_search(Vim *vim, const VimOrder *order)
{
	VimMemory *memory = vim->memory;
	char *text = wanted_by(vim, order);
	bool found = vim_set_search(vim, text, memory->ignore_case);
	free(text);
	if (!key_among(order->key, "nN"))
		memory->backward = key_among(order->key, "?#");
	Point at = vim->cursor;
	for (int i = 0; found && i < order_times(order); i++)
		found = vim_may_go_on(vim) &&
			vim_find_match(vim, &at, memory->backward != (order->key == 'N'));
	vim->column = vim->cursor.x;
	if (!found)
		return MOTION_FAILED;
	vim_note_jump(vim);
	vim_place(vim, at);
	return EXCLUSIVE;
}
