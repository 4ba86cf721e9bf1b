#include "games/iteration/editor/edits.h"

#include <string.h>

enum { BLANK_WIDTH = 24, BLANK_HEIGHT = 13 };

/* The block's symbols follow its links. */
typedef struct {
	Point size;
	int link_count;
	LevelLink links[];
} Clip;

static void set(Level *level, Point at, char symbol)
{
	if (!level_contains(level, at))
		return;
	char *start = symbol == SYMBOL_START ? strchr(level->map, SYMBOL_START) : NULL;
	if (start)
		*start = SYMBOL_FLOOR;
	level->map[level_square(level, at)] = symbol;
}

Level *level_edit_blank(void)
{
	Level *level = level_new(BLANK_WIDTH, BLANK_HEIGHT);
	level->critical = level->limit;
	level_edit_room(level, (Rect){0, 0, 9, 5});
	set(level, (Point){2, 2}, SYMBOL_START);
	set(level, (Point){6, 2}, SYMBOL_TERMINAL);
	level_index(level);
	return level;
}

void level_edit_fill(Level *level, Rect block, char symbol)
{
	if (symbol == SYMBOL_START)
		block.width = block.height = 1;
	for (int y = block.y; y < block.y + block.height; y++)
		for (int x = block.x; x < block.x + block.width; x++)
			set(level, (Point){x, y}, symbol);
	level_index(level);
}

void level_edit_room(Level *level, Rect block)
{
	Rect inside = {block.x + 1, block.y + 1, block.width - 2, block.height - 2};
	for (Point at = {.y = block.y}; at.y < block.y + block.height; at.y++) {
		for (at.x = block.x; at.x < block.x + block.width; at.x++) {
			char symbol = level_symbol(level, at);
			if (symbol == SYMBOL_VOID || symbol == SYMBOL_WALL ||
			    symbol == SYMBOL_FLOOR)
				set(level, at,
				    rect_contains(inside, at) ? SYMBOL_FLOOR : SYMBOL_WALL);
		}
	}
}

LinkChange level_edit_link(Level *level, Point from, Point to, bool inverse)
{
	LinkChange wiring = LINK_ADDED;
	int kept = 0;
	for (int i = 0; i < level->link_count; i++) {
		LevelLink link = level->links[i];
		if (point_equal(link.from, from) && point_equal(link.to, to))
			wiring = link.inverse == inverse ? LINK_REMOVED : LINK_CHANGED;
		else
			level->links[kept++] = link;
	}
	level->link_count = kept;
	if (kept == LEVEL_MOST_LINKS)
		return LINK_FULL;
	if (wiring != LINK_REMOVED)
		PUSH(level->links, level->link_count,
		     (LevelLink){.from = from, .to = to, .inverse = inverse});
	level_index(level);
	return wiring;
}

int level_edit_unlink(Level *level, Rect block)
{
	int before = level->link_count;
	level->link_count = 0;
	for (int i = 0; i < before; i++)
		if (!rect_contains(block, level->links[i].from) &&
		    !rect_contains(block, level->links[i].to))
			level->links[level->link_count++] = level->links[i];
	return before - level->link_count;
}

static LevelLink moved(LevelLink link, int dx, int dy)
{
	return (LevelLink){.from = {link.from.x + dx, link.from.y + dy},
			   .to = {link.to.x + dx, link.to.y + dy},
			   .inverse = link.inverse};
}

void *level_edit_yank(const Level *level, Rect block)
{
	Clip *clip = mem_alloc(1, sizeof(Clip) + (size_t)level->link_count * sizeof(LevelLink) +
					  (size_t)(block.width * block.height));
	clip->size = (Point){block.width, block.height};
	for (int i = 0; i < level->link_count; i++)
		if (rect_contains(block, level->links[i].from) &&
		    rect_contains(block, level->links[i].to))
			clip->links[clip->link_count++] =
				moved(level->links[i], -block.x, -block.y);
	char *symbol = (char *)&clip->links[clip->link_count];
	for (int y = 0; y < block.height; y++)
		for (int x = 0; x < block.width; x++)
			*symbol++ = level_symbol(level, (Point){block.x + x, block.y + y});
	return clip;
}

void level_edit_put(Level *level, Point at, const void *yanked)
{
	const Clip *clip = yanked;
	const char *symbol = (const char *)&clip->links[clip->link_count];
	level_edit_unlink(level, (Rect){at.x, at.y, clip->size.x, clip->size.y});
	for (int y = 0; y < clip->size.y; y++)
		for (int x = 0; x < clip->size.x; x++)
			set(level, (Point){at.x + x, at.y + y}, *symbol++);
	for (int i = 0; i < clip->link_count && level->link_count < LEVEL_MOST_LINKS; i++)
		PUSH(level->links, level->link_count, moved(clip->links[i], at.x, at.y));
	level_index(level);
}
