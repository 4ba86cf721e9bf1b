/* Sprites: reading their rows, and finding one in a sheet. */
#include <string.h>

#include "base/mem.h"
#include "ui/theme.h"

static int side_at(const char *row)
{
	return (int)strcspn(row, " ");
}

static const char *next_sprite(const char *row)
{
	row += side_at(row);
	return row + (*row == ' ');
}

const char *sprite_add_row(Strings *rows, const char *text)
{
	char *row = mem_alloc(strlen(text) + 1, 1);
	PUSH(rows->items, rows->count, row);
	for (char *end = row; *(text += strspn(text, " \t")) && *text != '#';) {
		size_t size = strcspn(text, " \t");
		if (end > row)
			*end++ = ' ';
		end = (char *)memcpy(end, text, size) + size;
		text += size;
	}
	if (!*row || row[strspn(str_lower(row), ". " SPRITE_SHADES SPRITE_COLORS)])
		return "a pixel is a dot, a digit from 1 to 9, or one of the "
		       "letters " SPRITE_COLORS;
	for (const char *at = row; *at; at = next_sprite(at))
		if (side_at(at) > LARGEST_SPRITE || side_at(next_sprite(at)) > side_at(at))
			return "sprites are 16 pixels wide at most, and the largest come first";
	/* The row must go on with each sprite of the first row that reaches down to it. */
	const char *first = *rows->items;
	const char *at = row;
	for (; side_at(first) >= rows->count && side_at(first) == side_at(at); at = next_sprite(at))
		first = next_sprite(first);
	bool fits = !*at && side_at(first) < rows->count;
	return fits ? NULL : "sprites are square, so this row doesn't fit the first";
}

Sprite sprite_find(SpriteSheet sheet, int side, int look)
{
	if (!sheet.count)
		return (Sprite){0};
	const char *first = *sheet.rows;
	while (side_at(first) > side)
		first = next_sprite(first);
	side = side_at(first);
	int looks = 0;
	for (const char *at = first; *at && side_at(at) == side; at = next_sprite(at))
		looks++;
	return (Sprite){sheet.rows, (int)(first - *sheet.rows) + modulo(look, looks) * (side + 1),
			side};
}
