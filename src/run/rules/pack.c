#include "run/rules/pack.h"

#include <string.h>

bool ids_contain(const char *ids, const char *id)
{
	for (size_t size; ids && *(ids += strspn(ids, ", ")); ids += size)
		if ((size = strcspn(ids, ", ")) == strlen(id) && strncmp(ids, id, size) == 0)
			return true;
	return false;
}

bool depths_contain(Depths depths, int depth, const FloorKind *kind)
{
	return depth >= depths.least && depth <= depths.most &&
	       (!depths.kinds || !kind || ids_contain(depths.kinds, kind->item.label.id));
}

int pack_items(const Pack *pack, int origin, int depth, int items[MOST_ITEMS])
{
	int count = 0;
	for (const Item *item = pack->items; item < pack->items + pack->item_count; item++)
		if (item->origin == origin &&
		    (!item->depths.least || depths_contain(item->depths, depth, NULL)))
			items[count++] = (int)(item - pack->items);
	return count;
}

bool terrain_is_notable(const Terrain *terrain)
{
	return !terrain->traits.of[TRAIT_WALL] && !strchr(" .+", terrain->likeness.letter);
}

bool breed_may_tread(const Breed *breed, const Terrain *terrain)
{
	return (!terrain->traits.of[TRAIT_SOLID] || breed->traits.of[TRAIT_GHOSTLY]) &&
	       !terrain->traits.of[TRAIT_WARDS] && !ids_contain(breed->shuns, terrain->label.id) &&
	       (!breed->haunts || ids_contain(breed->haunts, terrain->label.id));
}

bool triggers_await(const Triggers *triggers, Occasion moment)
{
	for (int i = 0; i < triggers->count; i++)
		if (triggers->items[i].moment == (int)moment)
			return true;
	return false;
}

const void *pack_find(const void *things, size_t size, int count, const char *id)
{
	for (const char *thing = things; count-- > 0; thing += size)
		if (str_equal(((const Label *)thing)->id, id))
			return thing;
	return NULL;
}

bool words_contain(const Words *words, int word)
{
	for (int i = 0; i < words->count; i++)
		if (words->items[i] == word)
			return true;
	return false;
}

bool drawing_has(const Drawing *drawing, int letter)
{
	for (int y = 0; y < drawing->height; y++)
		if (memchr(drawing->rows[y], letter, (size_t)drawing->width))
			return true;
	return false;
}

const Terrain *pack_terrain(const Pack *pack, int letter)
{
	for (int i = 0; i < pack->terrain_count; i++)
		if (pack->terrains[i].likeness.letter == letter)
			return &pack->terrains[i];
	return NULL;
}

const Breed *pack_breed(const Pack *pack, int letter)
{
	for (int i = 0; i < pack->breed_count; i++)
		if (pack->breeds[i].likeness.letter == letter)
			return &pack->breeds[i];
	return NULL;
}

const char *pack_letter_name(const Pack *pack, int letter)
{
	static const char *const finds[] = {"coins",  "oil",          "a parcel",
					    "a tool", "any wanderer", "relic door"};
	const Terrain *terrain = pack_terrain(pack, letter);
	const Breed *breed = pack_breed(pack, letter);
	for (int i = 0; i < COUNT(finds); i++)
		if (FIND_LETTERS[i] == letter)
			return finds[i];
	return terrain ? terrain->label.name : breed ? breed->label.name : NULL;
}
