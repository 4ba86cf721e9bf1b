/* What the verbs do to a region, and putting. Within a row nothing shifts, but whole rows do. */
#include <ctype.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

/* A map always keeps one row. */
static void remove_rows(Vim *vim, int row, int count)
{
	vim_begin_change(vim);
	if (count == vim->map.height)
		tilemap_insert_rows(&vim->map, count, 1);
	tilemap_remove_rows(&vim->map, row, count);
	vim_shift_marks(vim, row, -count);
	vim_touch_at(vim, (Point){0, row});
	vim_place_on_row(vim, row);
}

static bool yank(Vim *vim, int name, const Region *region, bool deleted)
{
	return register_fill(vim->memory, name, clip_take(&vim->map, region), deleted) ||
	       vim_fail(vim, "Only whole rows can be added to a register.");
}

static Tile changed_tile(const TileMap *map, const VimOrder *order, Tile tile)
{
	int verb = order->verb, symbol = (unsigned char)tile.symbol;
	const char *scale = map->set->scale;
	if (verb == 'd' || verb == 'p')
		return tilemap_blank(map);
	if (verb == 'c' || verb == 'r') {
		symbol = verb == 'c' ? map->set->blank : order->argument;
	} else if (key_among(verb, "~uU")) {
		symbol = verb == 'u' || (verb == '~' && isupper(symbol)) ? tolower(symbol)
									 : toupper(symbol);
	} else if (scale && key_among(symbol, scale)) {
		int place = (int)(strchr(scale, symbol) - scale) +
			    (verb == K_CTRL('a') ? 1 : -1) * order_times(order);
		symbol = (unsigned char)scale[clamp(place, 0, (int)strlen(scale) - 1)];
	}
	if (key_among(symbol, map->set->symbols))
		tile.symbol = (char)symbol;
	return tile;
}

static void change_tiles(Vim *vim, const VimOrder *order, const Region *region)
{
	int count = 0;
	vim_touch(vim);
	for (Point at = REGION_START; region_next(&vim->map, region, &at);) {
		Tile *tile = tilemap_at(&vim->map, at);
		Tile changed = changed_tile(&vim->map, order, *tile);
		count += changed.symbol != tile->symbol;
		*tile = changed;
	}
	if (key_among(order->verb, "~uU"))
		vim_say(vim, "Changed the case of %d tile%s.", count, str_plural(count));
}

static const Clip *clip_to_put(Vim *vim, int name)
{
	const Register *held = register_named(vim->memory, name);
	if (!held || !held->clip.shape)
		vim_fail(vim, "There are no tiles in that register.");
	else if (!clip_suits(&held->clip, &vim->map))
		vim_fail(vim, "That register holds tiles of another kind.");
	else
		return &held->clip;
	return NULL;
}

bool vim_put_rows(Vim *vim, const Clip *clip, int row, int times)
{
	int height = clip->map.height;
	if (!vim_insert_rows(vim, row, height * times))
		return false;
	for (int i = 0; i < times; i++)
		vim_tell_lost(vim, times * clip_put(clip, &vim->map, (Point){0, row + i * height},
						    false));
	vim_place_on_row(vim, row);
	return true;
}

static void put_over(Vim *vim, const Clip *clip, Point at, int times)
{
	int width = clip->map.width;
	vim_touch_at(vim, at);
	for (int i = 0; i < times && at.x + i * width <= vim->map.width; i++)
		vim_tell_lost(vim,
			      clip_put(clip, &vim->map, (Point){at.x + i * width, at.y}, false));
	if (clip->shape == REGION_TEXT && clip->map.height == 1)
		at.x += times * width - 1;
	vim_place(vim, at);
}

bool vim_put(Vim *vim, const VimOrder *order)
{
	const Clip *clip = clip_to_put(vim, order->name);
	bool after = order->key == 'p';
	if (!clip)
		return false;
	if (clip->shape != REGION_ROWS)
		put_over(vim, clip, (Point){vim->cursor.x + after, vim->cursor.y},
			 order_times(order));
	else if (!vim_put_rows(vim, clip, vim->cursor.y + after, order_times(order)))
		return false;
	/* gp and gP leave the cursor just after what they put. */
	Point at = vim->cursor;
	if (order->argument == 'g' && clip->shape == REGION_ROWS)
		vim_place(vim, (Point){0, at.y + clip->map.height * order_times(order)});
	else if (order->argument == 'g' && clip->shape == REGION_TEXT && clip->map.height == 1)
		vim_place(vim, (Point){at.x + 1, at.y});
	else if (order->argument == 'g')
		vim_place(vim, (Point){at.x + clip->map.width, at.y + clip->map.height - 1});
	return true;
}

static bool replace_with_register(Vim *vim, const VimOrder *order, const Region *region)
{
	const Clip *held = clip_to_put(vim, order->name);
	if (!held)
		return false;
	Clip clip = clip_copy(held);
	Rect bounds = region_bounds(&vim->map, region);
	bool done = true;
	if (order->key == 'p')
		yank(vim, 0, region, true);
	if (clip.shape == REGION_ROWS && region->shape == REGION_ROWS) {
		bool all = bounds.height == vim->map.height;
		remove_rows(vim, bounds.y, bounds.height);
		done = vim_put_rows(vim, &clip, bounds.y, order_times(order));
		if (done && all)
			tilemap_remove_rows(&vim->map, vim->map.height - 1, 1);
		/* gv then selects what was put. */
		vim->marks[MARK_ANCHOR] = (Point){0, bounds.y};
		vim->marks[MARK_END] = (Point){vim->map.width - 1,
					       bounds.y + clip.map.height * order_times(order) - 1};
	} else {
		change_tiles(vim, order, region);
		put_over(vim, &clip,
			 region->shape == REGION_TEXT ? region->from : (Point){bounds.x, bounds.y},
			 order_times(order));
	}
	clip_free(&clip);
	return done;
}

bool vim_operate(Vim *vim, const VimOrder *order, Region region)
{
	int verb = order->verb;
	Point first = REGION_START;
	if (verb == 'd' && !vim->map.set->blank)
		region = region_of_rows(region.from.y, region.to.y);
	if (verb == 'r' && !vim_check_symbol(vim, order->argument))
		return false;
	bool empty = !region_next(&vim->map, &region, &first) && region.shape != REGION_ROWS;
	Rect bounds = region_bounds(&vim->map, &region);
	vim_place(vim, region.mask && !empty ? first : region.from);
	if (verb == 'p')
		return replace_with_register(vim, order, &region);
	if (!empty && key_among(verb, "ydc") && !yank(vim, order->name, &region, verb != 'y'))
		return false;

	if (verb == 'y') {
		if (empty)
			register_fill(vim->memory, order->name, (Clip){0}, false);
		else if (bounds.width * bounds.height > 1)
			vim_say(vim, "Yanked %d×%d.", bounds.width, bounds.height);
	} else if (verb == 'd' && region.shape == REGION_ROWS) {
		remove_rows(vim, bounds.y, bounds.height);
	} else if (!empty && !key_among(verb, "IA")) {
		change_tiles(vim, order, &region);
	}
	if (region.shape == REGION_ROWS && !key_among(verb, "yduU~"))
		vim_place(vim, (Point){0, bounds.y});
	if (key_among(verb, "cIA"))
		vim_start_typing(
			vim, verb == 'A' ? (Point){bounds.x + bounds.width, bounds.y} : vim->cursor,
			1, region.shape == REGION_BLOCK && !region.mask ? bounds.height : 1);
	return true;
}
