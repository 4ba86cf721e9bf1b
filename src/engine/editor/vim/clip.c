/* Tiles lifted from a map, with the ties among them, to be put down on that map or another. */
#include "engine/editor/vim/tilemap.h"

Clip clip_take(const TileMap *map, const Region *region)
{
	Rect bounds = region_bounds(map, region);
	Clip clip = {region->shape, tilemap_new(map->set, bounds.width, bounds.height),
		     region->shape == REGION_TEXT ? MAX(region->from.x - bounds.x, 0) : 0,
		     bounds.y};
	clip.map.edition = map->edition;
	for (Point at = {0, 0}; at.y < bounds.height; at.y++) {
		for (at.x = 0; at.x < bounds.width; at.x++) {
			Point from = {bounds.x + at.x, bounds.y + at.y};
			bool taken =
				region->shape == REGION_ROWS || region_contains(map, region, from);
			Tile tile = taken ? *tilemap_at(map, from) : (Tile){0};
			*tilemap_at(&clip.map, at) = tile;
			clip.map.last_id = tile.id ? map->last_id : clip.map.last_id;
		}
	}
	Point *places = tilemap_locate(&clip.map);
	for (int i = 0; clip.map.last_id && i < map->tie_count; i++)
		if (places[map->ties[i].from].y >= 0 && places[map->ties[i].to].y >= 0)
			PUSH(clip.map.ties, clip.map.tie_count, map->ties[i]);
	free(places);
	return clip;
}

Clip clip_copy(const Clip *clip)
{
	Clip copy = *clip;
	if (clip->shape)
		copy.map = tilemap_copy(&clip->map);
	return copy;
}

void clip_free(Clip *clip)
{
	tilemap_free(&clip->map);
	*clip = (Clip){0};
}

bool clip_suits(const Clip *clip, const TileMap *map)
{
	const TileSet *set = clip->map.set;
	return set == map->set || (set && set->adopt && set->adopt == map->set->adopt);
}

bool clip_append(Clip *clip, const Clip *more)
{
	int row = clip->map.height;
	if (clip->shape != REGION_ROWS || more->shape != REGION_ROWS ||
	    !clip_suits(more, &clip->map) || row + more->map.height > MOST_ROWS)
		return false;
	tilemap_insert_rows(&clip->map, row, more->map.height);
	/* Its tiles may now come from two maps, so it counts as cut from neither. */
	clip->map.edition = -1;
	clip_put(more, &clip->map, (Point){0, row}, false);
	return true;
}

/* Whether the clip's tiles were cut from this map, and have not been put back yet. */
static bool is_cut_from(const TileMap *part, const TileMap *map)
{
	if (part->edition != map->edition || part->edition < 0)
		return false;
	Point *places = tilemap_locate(map);
	bool cut = true;
	for (int i = 0; cut && i < part->width * part->height; i++)
		cut = places[part->tiles[i].id].y < 0;
	free(places);
	return cut;
}

/* Adds the clip's ties to the map. Returns a new array from the clip's ids to the map's. */
static int *adopt_ids(const TileMap *part, TileMap *map)
{
	int *ids = NEW_ARRAY(int, part->last_id + 1);
	bool cut = part->last_id && is_cut_from(part, map);
	for (int id = 0; cut && id <= part->last_id; id++)
		ids[id] = id;
	for (int i = 0; !cut && i < part->tie_count && map->tie_count < MOST_TIES; i++) {
		Tie tie = part->ties[i];
		if (!ids[tie.from])
			ids[tie.from] = ++map->last_id;
		if (!ids[tie.to])
			ids[tie.to] = ++map->last_id;
		PUSH(map->ties, map->tie_count, (Tie){ids[tie.from], ids[tie.to], tie.kind});
	}
	return ids;
}

int clip_put(const Clip *clip, TileMap *map, Point at, bool rigid)
{
	int lost = 0;
	int *ids = adopt_ids(&clip->map, map);
	int slant = rigid && map->set->hexagons ? (at.y & 1) - (clip->row & 1) : 0;
	for (Point from = {0, 0}; from.y < clip->map.height; from.y++) {
		for (from.x = 0; from.x < clip->map.width; from.x++) {
			Tile tile = *tilemap_at(&clip->map, from);
			Point to = {at.x + from.x - clip->indent + (from.y & 1) * slant,
				    at.y + from.y};
			bool hidden = clip->shape == REGION_ROWS && to.x == map->width - 1 &&
				      to.y < map->height;
			tile.id = ids[tile.id];
			if (tile.symbol && (hidden || tilemap_contains(map, to)))
				*tilemap_at(map, to) =
					map->set->adopt ? map->set->adopt(map->set, tile) : tile;
			else
				lost += tile.symbol && tile.symbol != map->set->blank;
		}
	}
	free(ids);
	return lost;
}
