/* The range before a : command, and the count after it. */
#include <ctype.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

void ex_skip_spaces(const char **text)
{
	*text += strspn(*text, " ");
}

static int read_number(const char **text)
{
	int number = 0;
	for (; isdigit((unsigned char)**text); ++*text)
		number = MIN(number * 10 + **text - '0', MOST_VIM_COUNT);
	return number;
}

static bool read_search(Vim *vim, const char **text, int *row)
{
	bool backward = **text == '?';
	char delimiter = *(*text)++;
	char *pattern = pattern_read(text, delimiter);
	Seek seek = {{backward ? 0 : COLUMN_END, *row}, .backward = backward};
	bool found = vim_set_search(vim, pattern, vim->memory->ignore_case) &&
		     vim_find_match(vim, &seek);
	vim->memory->backward = backward;
	free(pattern);
	*row = seek.at.y;
	return found;
}

/* Gives NO_ADDRESS if the text doesn't start with one. */
bool ex_read_address(Vim *vim, const char **text, int *row)
{
	ex_skip_spaces(text);
	const char *start = *text;
	Point mark;
	*row = vim->cursor.y;
	if (isdigit((unsigned char)*start)) {
		*row = read_number(text) - 1;
	} else if (key_among(*start, ".$")) {
		*row = *(*text)++ == '$' ? vim->map.height - 1 : *row;
	} else if (*start == '\'') {
		if (!vim_get_mark(vim, start[1], &mark))
			return false;
		*row = mark.y;
		*text += 2;
	} else if (key_among(*start, "/?") && !read_search(vim, text, row)) {
		return false;
	}
	for (ex_skip_spaces(text); key_among(**text, "+-"); ex_skip_spaces(text)) {
		int sign = *(*text)++ == '+' ? 1 : -1;
		*row += sign * (isdigit((unsigned char)**text) ? read_number(text) : 1);
		*row = clamp(*row, -MOST_VIM_COUNT, MOST_VIM_COUNT);
	}
	*row = *text == start ? NO_ADDRESS : *row;
	return true;
}

bool ex_read_range(Vim *vim, ExCall *call)
{
	Region selection = vim_target(vim);
	call->first = selection.from.y;
	call->last = selection.to.y;
	if (*call->rest == '%') {
		call->first = 0;
		call->last = vim->map.height - 1;
		call->ranged = true;
		call->rest++;
		return true;
	}
	for (bool more = true; more; call->rest += more) {
		int row;
		if (!ex_read_address(vim, &call->rest, &row))
			return false;
		more = key_among(*call->rest, ",;");
		if (row == NO_ADDRESS && !more && !call->ranged)
			break;
		row = row == NO_ADDRESS ? vim->cursor.y : row;
		call->first = call->ranged ? call->last : row;
		call->last = row;
		call->ranged = true;
		if (*call->rest == ';')
			vim_place(vim, (Point){vim->cursor.x, row});
	}
	return true;
}

void ex_read_count(const Vim *vim, ExCall *call)
{
	ex_skip_spaces(&call->rest);
	int count = read_number(&call->rest);
	if (count) {
		call->first = call->last;
		call->last = MIN(call->last + count, vim->map.height) - 1;
	}
}
