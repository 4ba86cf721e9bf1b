#include "unit/games/influence/fixture.h"

#include <string.h>

static HexMap from_source(Source source)
{
	Diags diags = {0};
	HexMap map;
	Dialect dialect = DIALECT_UNKNOWN;
	if (!hexmap_read(&map, &source, &dialect, &diags))
		FAIL("%s", diags_worst(&diags)->text);
	diags_free(&diags);
	source_free(&source);
	return map;
}

HexMap maps_from_text(const char *csv)
{
	return from_source(source_from("m.csv", csv, strlen(csv)));
}

HexMap maps_from_file(const char *path)
{
	Diags diags = {0};
	Source source;
	assert_true(source_read(&source, path, &diags));
	return from_source(source);
}

HexMap maps_at_random(Rng *rng, int most_side)
{
	int width = rng_between(rng, 1, most_side);
	int height = rng_percent(rng, 40) ? width : rng_between(rng, 1, most_side);
	int teams = rng_between(rng, 1, rng_percent(rng, 80) ? 4 : MOST_TEAMS);
	int density = rng_between(rng, 10, 100);
	HexMap map = hexmap_new(width, height, teams);
	for (int i = 0; i < map.count; i++) {
		Hex hex = {.max = rng_percent(rng, 20) ? LARGE_MAX : SMALL_MAX};
		hex.value = (uint8_t)rng_below(rng, rng_percent(rng, 50) ? 3 : hex.max + 1);
		hex.team = (uint8_t)(rng_percent(rng, 40) ? rng_between(rng, 1, teams) : NEUTRAL);
		hex.links = (uint8_t)(rng_percent(rng, 70) ? ALL_LINKS : rng_below(rng, ALL_LINKS));
		if (rng_percent(rng, density))
			hexmap_set(&map, hexmap_point(&map, i), hex);
	}
	return map;
}

char *maps_to_text(const HexMap *map, Dialect dialect)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	hexmap_write_csv(map, dialect, out);
	fclose(out);
	return keep(text);
}

void maps_assert_coherent(const HexMap *map)
{
	for (int i = 0; i < map->count; i++) {
		Hex hex = map->hexes[i];
		assert_true(hex.value <= hex.max && hex.team <= map->teams);
		assert_true(hex.max || (!hex.links && !hex.team));
		for (unsigned rest = hex.links; rest; rest &= rest - 1) {
			HexLink link = link_first(rest);
			Point there = hexmap_beside(hexmap_point(map, i), link);
			assert_int_equal(hexmap_index(map, there), i + map->step[link]);
			assert_true(hex_has_link(hexmap_get(map, there), link_opposite(link)));
		}
	}
}

bool maps_is_one_piece(const HexMap *map)
{
	int cells = 0;
	int last = 0;
	for (int i = 0; i < map->count; i++) {
		cells += map->hexes[i].max > 0;
		last = map->hexes[i].max ? i : last;
	}
	int *lengths = NEW_ARRAY(int, map->count);
	int reached = hexmap_flood(map, last, lengths);
	free(lengths);
	return reached == cells;
}
