/* The changes that can be made to a level, and its conversion to and from tiles. */
#include "games/iteration/editor/editor.h"

#include <string.h>

enum { BLANK_WIDTH = 24, BLANK_HEIGHT = 13 };

Level *level_edit_blank(void)
{
	Level *level = level_new(BLANK_WIDTH, BLANK_HEIGHT);
	level->critical = level->limit;
	level_edit_room(level, (Rect){0, 0, 9, 5});
	level_edit_fill(level, (Rect){6, 2, 1, 1}, SYMBOL_TERMINAL);
	level_edit_fill(level, (Rect){2, 2, 1, 1}, SYMBOL_START);
	return level;
}

static bool is_indexed(char symbol)
{
	return symbol == SYMBOL_START || level_kind_of(symbol) != DEVICE_KINDS;
}

void level_edit_fill(Level *level, Rect block, char symbol)
{
	if (symbol == SYMBOL_START) {
		block.width = block.height = 1;
		char *old = strchr(level->map, SYMBOL_START);
		if (old)
			*old = SYMBOL_FLOOR;
	}
	bool indexed = is_indexed(symbol);
	for (Point at = {.y = block.y}; at.y < MIN(block.y + block.height, level->height); at.y++) {
		for (at.x = block.x; at.x < MIN(block.x + block.width, level->width); at.x++) {
			indexed = indexed || is_indexed(level_symbol(level, at));
			level->map[level_square(level, at)] = symbol;
		}
	}
	if (indexed)
		level_index(level);
}

void level_edit_room(Level *level, Rect block)
{
	Rect inside = {block.x + 1, block.y + 1, block.width - 2, block.height - 2};
	for (int square = 0; square < level_area(level); square++) {
		Point at = level_point(level, square);
		if (rect_contains(block, at) && strchr(" #.", level->map[square]))
			level->map[square] = rect_contains(inside, at) ? SYMBOL_FLOOR : SYMBOL_WALL;
	}
}

LinkChange level_edit_link(Level *level, Point from, Point to, bool inverse)
{
	LinkChange change = LINK_ADDED;
	int kept = 0;
	for (int i = 0; i < level->link_count; i++) {
		LevelLink link = level->links[i];
		if (point_equal(link.from, from) && point_equal(link.to, to))
			change = link.inverse == inverse ? LINK_REMOVED : LINK_CHANGED;
		else
			level->links[kept++] = link;
	}
	level->link_count = kept;
	if (kept == LEVEL_MOST_LINKS)
		return LINK_FULL;
	if (change != LINK_REMOVED)
		PUSH(level->links, level->link_count,
		     (LevelLink){.from = from, .to = to, .inverse = inverse});
	level_index(level);
	return change;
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

TileMap level_edit_tiles(const Level *level)
{
	static const TileSet set = {LEVEL_SYMBOLS, SYMBOL_VOID, "#W dD",
				    .most_rows = LEVEL_MOST_SIDE};
	TileMap tiles = tilemap_new(&set, level->width, level->height);
	const char *symbols = level->map;
	for (int i = 0, area = level_area(level); i < area; i++)
		tiles.tiles[i].symbol = symbols[i];
	if (level->start != NOWHERE)
		tiles.tiles[level->start].traits = true;
	for (int i = 0; i < level->link_count; i++)
		tilemap_tie(&tiles, level->links[i].from, level->links[i].to,
			    level->links[i].inverse);
	return tiles;
}

/* A new start replaces the old one, whose tile is marked by its `traits`. */
static void keep_one_start(TileMap *tiles)
{
	Tile *tile = tiles->tiles;
	int area = tiles->width * tiles->height;
	int start = NOWHERE;
	for (int i = 0; i < area; i++)
		if (tile[i].symbol == SYMBOL_START &&
		    (start == NOWHERE || tile[start].traits > tile[i].traits))
			start = i;
	for (int i = 0; i < area; i++) {
		tile[i].traits = i == start;
		if (tile[i].symbol == SYMBOL_START && i != start)
			tile[i].symbol = SYMBOL_FLOOR;
	}
}

void level_edit_take_tiles(Level *level, TileMap *tiles)
{
	keep_one_start(tiles);
	level->link_count = 0;
	if (level->height != tiles->height)
		level_reframe(level, (Rect){0, 0, tiles->width, tiles->height});
	for (int i = 0; i < level_area(level); i++) {
		Tile *tile = &tiles->tiles[i];
		level->map[i] = tile->symbol;
		if (tile->id && level_kind_of(tile->symbol) == DEVICE_KINDS)
			tile->id = 0;
	}
	Point *places = tilemap_locate(tiles);
	for (int i = 0; i < tiles->tie_count && level->link_count < LEVEL_MOST_LINKS; i++) {
		Tie tie = tiles->ties[i];
		LevelLink link = {places[tie.from], places[tie.to], .inverse = tie.kind};
		if (link.from.y >= 0 && link.to.y >= 0)
			PUSH(level->links, level->link_count, link);
	}
	free(places);
	level_index(level);
}
