/* A puzzle's cubes as vim's grammar sees them: a list, in which a connection is a tie. */
#include <string.h>

#include "games/cubes/editor/editor.h"

/* A tile's traits hold two flags, the cube's target, and its number when loaded, plus one. */
enum { IS_LOCKED = 1, IS_FIXED = 2, TARGET_SHIFT = 2, TARGET_BITS = 3, NUMBER_SHIFT = 4 };

TileMap puzzle_editor_load(void *data)
{
	static const TileSet spin = {"NESW", 0, "", "NESW", .most_rows = MOST_CUBES};
	static const TileSet light = {"123", 0, "", "123", .most_rows = MOST_CUBES};
	PuzzleDocument *document = data;
	const Puzzle *puzzle = &document->puzzle;
	TileMap tiles =
		tilemap_new(puzzle->type == TYPE_LIGHT ? &light : &spin, 1, MAX(puzzle->count, 1));
	for (int i = 0; i < puzzle->count; i++) {
		const Cube *cube = &puzzle->cubes[i];
		document->positions[i] = cube->position;
		tiles.tiles[i].symbol =
			tiles.set->symbols[puzzle->start.of[i] % puzzle_steps(puzzle)];
		tiles.tiles[i].traits =
			(uint16_t)((i + 1) << NUMBER_SHIFT | puzzle->target.of[i] << TARGET_SHIFT |
				   (cube->link_count ? 0 : IS_FIXED) | cube->locked);
		for (int j = 0; j < cube->link_count; j++)
			tilemap_tie(&tiles, (Point){0, i}, (Point){0, cube->links[j]}, 0);
	}
	return tiles;
}

/* Makes the cubes afresh. New ones and copies go on the right. Returns whether there are any. */
static bool remake_cubes(PuzzleDocument *document, const TileMap *tiles)
{
	Puzzle *puzzle = &document->puzzle;
	bool placed[MOST_CUBES + 1] = {true};
	bool added = false;
	double right = -INFINITY;
	for (; puzzle->count; puzzle->count--) {
		right = fmax(right, puzzle->cubes[puzzle->count - 1].position.x);
		free(puzzle->cubes[puzzle->count - 1].links);
	}
	for (int i = 0; i < tiles->height; i++) {
		Tile tile = tiles->tiles[i];
		int number = tile.traits >> NUMBER_SHIFT;
		Vec position = document->positions[MAX(number - 1, 0)];
		if (placed[number])
			position.x = right += CUBE_SPACING;
		added = added || placed[number];
		placed[number] = true;
		wiring_add_cube(puzzle, position);
		puzzle->cubes[i].locked = (tile.traits & IS_LOCKED) != 0;
		puzzle->start.of[i] =
			(uint8_t)(strchr(tiles->set->symbols, tile.symbol) - tiles->set->symbols);
		puzzle->target.of[i] = tile.traits >> TARGET_SHIFT & TARGET_BITS;
		if (tile.traits & IS_FIXED)
			puzzle->cubes[i].link_count = 0;
	}
	return added;
}

bool puzzle_editor_store(Editor *editor, TileMap *tiles)
{
	PuzzleDocument *document = editor->document;
	Puzzle *puzzle = &document->puzzle;
	Puzzle old = *puzzle;
	if (!old.count)
		return false;
	bool added = remake_cubes(document, tiles);
	Point *places = tilemap_locate(tiles);
	for (const Tie *tie = tiles->ties; tie && tie < tiles->ties + tiles->tie_count; tie++)
		if (places[tie->from].y >= 0 && places[tie->to].y >= 0)
			wiring_link(puzzle, places[tie->from].y, places[tie->to].y);
	free(places);
	puzzle->placed = old.placed || puzzle->count != old.count;
	puzzle->connected = old.connected || added;
	bool sound = puzzle_edit_write_back(document);
	app_complain(editor->app, &document->refusal);
	return sound && !added;
}
