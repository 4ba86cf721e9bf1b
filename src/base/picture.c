#include "base/picture.h"

#include <string.h>

#include "base/utf8.h"

int picture_read(Picture *picture, char *rows, bool pixels)
{
	char *end = rows;
	for (const char *at = rows; *at; at++)
		if (!pixels || !strchr(" \t", *at))
			*end++ = *at;
	*end = '\0';
	*picture = (Picture){.rows = rows, .pixels = pixels};
	int faulty = 0;
	for (const char *at = rows; *at; at += *at == '\n') {
		size_t size = strcspn(at, "\n");
		char *row = mem_copy(at, size);
		picture->size = (Point){MAX(picture->size.x, utf8_width(row)), picture->size.y + 1};
		if (pixels && !faulty && strspn(row, PIXEL_LETTERS) < size)
			faulty = picture->size.y;
		free(row);
		at += size;
	}
	return faulty;
}
