/*
 * Vim's grammar alone, which is far quicker than through a screen. The first byte picks the tiles.
 */
#include <assert.h>

#include "engine/editor/vim/vim.h"
#include "support/registry.h"

enum { MOST_KEYS = 300, SIDE = 7 };

static bool claims(void *context, int code)
{
	(void)context;
	(void)code;
	return false;
}

static HostOutcome host_key(void *context, int code, int count, bool led)
{
	(void)context;
	(void)count;
	return !led ? HOST_FAILED : code & 1 ? HOST_DONE : HOST_CHANGED;
}

static bool host_command(void *context, const char *line)
{
	(void)context;
	return *line & 1;
}

static TileMap sample_map(const TileSet *set, int width)
{
	TileMap map = tilemap_new(set, width, SIDE);
	for (int i = 0; i < width * SIDE; i++)
		map.tiles[i].symbol = set->symbols[i * i / 3 % 4];
	tilemap_tie(&map, (Point){0, 0}, (Point){0, 1}, 0);
	tilemap_tie(&map, (Point){0, 2}, (Point){width - 1, 2}, 1);
	return map;
}

/* Like a real undo, it may bring back a map of another size. */
static bool host_undo(void *context, int step, Places *places)
{
	Vim *vim = context;
	vim_load(vim, sample_map(vim->map.set, vim->map.set->blank ? SIDE + 3 * step : 1));
	*places = vim->before;
	return true;
}

static bool host_read(void *context, const char *name, TileMap *tiles)
{
	const TileSet *set = ((Vim *)context)->map.set;
	if (set->blank && *name)
		*tiles = sample_map(set, *name & 1 ? SIDE + 1 : 2);
	return set->blank && *name;
}

static void check(const Vim *vim)
{
	const TileMap *map = &vim->map;
	assert(map->height >= 1 && map->height <= map->set->most_rows);
	assert(rect_contains((Rect){0, 0, map->width + 1, map->height}, vim->cursor));
	for (int i = 0; i < map->width * map->height; i++)
		assert(key_among(map->tiles[i].symbol, map->set->symbols) &&
		       map->tiles[i].id <= map->last_id);
}

FUZZ(editor_grammar)
{
	static const VimHost host = {claims, host_key, host_command, host_undo, host_read};
	static const TileSet sets[] = {{" #.d", ' ', "# d", NULL, 40, false, NULL},
				       {" 012", ' ', " ", "012", 40, true, NULL},
				       {"NESW", 0, "", "NESW", MOST_ROWS, false, NULL}};
	const unsigned char *bytes = (const unsigned char *)input->bytes;
	const TileSet *set = &sets[(input->size ? *bytes : 0) % COUNT(sets)];
	Vim *vim = NEW(Vim);
	vim_open(vim, &host, vim, NEW(VimMemory));
	vim_load(vim, sample_map(set, !set->blank || (input->size && *bytes & 0x80) ? 1 : SIDE));
	vim->rows = SIDE / 2;
	for (size_t i = 1; i < MIN(input->size, MOST_KEYS); i++) {
		int byte = bytes[i];
		vim->changed = false;
		vim->top = 0;
		vim_key(vim, byte == '\n'     ? K_ENTER
			     : byte == '\033' ? K_ESCAPE
			     : byte >= 0x80   ? K_UP + byte % (K_ESCAPE - K_UP)
					      : MAX(byte, 1));
		check(vim);
	}
	vim_close(vim);
	vim_memory_free(vim->memory);
	free(vim);
}
