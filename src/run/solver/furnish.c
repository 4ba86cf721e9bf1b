#include "run/solver/furnish.h"

enum { TRIES_TO_A_TILE = 20 };

int furnished_free_places(const Furnished *floor, Rect room)
{
	int count = 0;
	for (int i = 0; i < room.width * room.height; i++)
		count += furnished_is_free(
			floor, (Point){room.x + i % room.width, room.y + i / room.width});
	return count;
}

/* In the middle of the room. False, with the floor half drawn, if that would spoil it. */
static bool draw_room(Furnished *floor, const Pack *pack, const Drawing *drawing, int index)
{
	Rect room = floor->layout.rooms[index];
	for (int i = 0; i < drawing->width * drawing->height; i++) {
		char letter = drawing->rows[i / drawing->width][i % drawing->width];
		Point at = {room.x + (room.width - drawing->width) / 2 + i % drawing->width,
			    room.y + (room.height - drawing->height) / 2 + i / drawing->width};
		if (pack_terrain(pack, letter)) {
			floor->layout.rows[at.y][at.x] = letter;
			continue;
		}
		if (!index || floor->furniture_count == COUNT(floor->furniture))
			return false;
		floor->furniture[floor->furniture_count++] = (Furniture){at, letter};
		floor->taken[at.y][at.x] = true;
	}
	return furnished_free_places(floor, room) && layout_is_joined(&floor->layout, pack);
}

void furnish_rooms(Furnished *floor, const Pack *pack, int depth, Rng *rng)
{
	int used[MOST_ROOMS] = {0};
	for (int index = 0; index < floor->layout.room_count; index++) {
		Rect room = floor->layout.rooms[index];
		for (int i = 0; i < pack->room_count; i++) {
			const Drawing *drawing = &pack->rooms[i];
			if (drawing->width > room.width || drawing->height > room.height ||
			    used[i] == drawing->most || !depths_contain(drawing->depths, depth) ||
			    !rng_percent(rng, drawing->chance))
				continue;
			Furnished trial = *floor;
			if (!draw_room(&trial, pack, drawing, index))
				continue;
			*floor = trial;
			used[i]++;
			break;
		}
	}
}

static void scatter(Furnished *floor, const Pack *pack, const Terrain *terrain, Rng *rng)
{
	for (int tries = terrain->scatter * TRIES_TO_A_TILE, left = terrain->scatter; left && tries;
	     tries--) {
		Point at = {rng_below(rng, FLOOR_WIDTH), 0};
		at.y = rng_below(rng, FLOOR_HEIGHT);
		if (!furnished_is_free(floor, at) || rect_contains(floor->layout.rooms[0], at))
			continue;
		floor->layout.rows[at.y][at.x] = (char)terrain->likeness.letter;
		if (terrain->traits.of[TRAIT_SOLID] && !layout_is_joined(&floor->layout, pack))
			floor->layout.rows[at.y][at.x] = GROUND_FLOOR;
		else
			left--;
	}
}

void furnish_ground(Furnished *floor, const Pack *pack, int depth, Rng *rng)
{
	for (const Terrain *terrain = pack->terrains;
	     terrain < pack->terrains + pack->terrain_count; terrain++)
		if (depths_contain(terrain->depths, depth))
			scatter(floor, pack, terrain, rng);
}
