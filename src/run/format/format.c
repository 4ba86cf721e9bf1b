#include "run/format/format.h"

#include <string.h>

#include "base/str.h"
#include "run/format/sections.h"

static bool is_within(int number, int least, int most)
{
	return number >= least && number <= most;
}

/* How many items a list has, or -1 if it is no list or has too many. */
static int length_of(const json_t *list, int most)
{
	return json_is_array(list) && json_array_size(list) <= (size_t)most
		       ? (int)json_array_size(list)
		       : -1;
}

static json_t *item_of(const json_t *list, int index)
{
	return json_array_get(list, (size_t)index);
}

static bool read_offer(const Descent *descent, Offer *offer, const json_t *list)
{
	offer->count = length_of(list, MOST_OFFERED);
	for (int i = 0; i < offer->count; i++)
		if (json_unpack(item_of(list, i), "i", &offer->items[i]) ||
		    !is_within(offer->items[i], 0, descent->pack.item_count - 1))
			return false;
	return offer->count >= 0;
}

static bool read_challenge(const Pack *pack, Site *site, json_t *object)
{
	const char *game;
	json_int_t dice;
	json_t *options;
	site->par = -1;
	site->keeper = PACK_FIND(pack->keepers, pack->keeper_count,
				 json_string_value(json_object_get(object, "keeper")));
	if (json_unpack(object, "{s?i ss si si ss ss s?s s?s sI so}", "par", &site->par, "game",
			&game, "grade", &site->grade, "stake", &site->stake, "file", &site->file,
			"content", &site->content, "line", &site->line, "idea", &site->idea, "dice",
			&dice, "options", &options))
		return false;
	const char *name;
	json_t *value;
	json_object_foreach(options, name, value)
		params_set(&site->params, name, json_string_value(value));
	site->dice = (uint64_t)dice;
	site->encounter = encounter_of(game);
	return site->encounter && is_within(site->grade, 1, MOST_GRADE) &&
	       is_within(site->stake, 1, MOST_AMOUNT) && is_within(site->par, -1, MOST_AMOUNT);
}

/* A site with no kind takes all that it lacks from `like`, its twin on the depth's first floor. */
static bool read_site(const Descent *descent, const Floor *floor, Site *site, json_t *object,
		      json_t *like)
{
	const char *word;
	json_t *offer;
	if (json_unpack(object, "{s[ii]}", "at", &site->at.x, &site->at.y))
		return false;
	json_t *own_offer = json_object_get(object, "offer");
	object = json_object_get(object, "kind") ? object : like;
	if (json_unpack(object, "{ss ss ss so s?i}", "kind", &word, "name", &site->name, "text",
			&site->text, "offer", &offer, "fork", &site->fork) ||
	    !is_within(site->fork, 0, MOST_FORKS - 1))
		return false;
	int kind = str_index(word, SITE_KINDS);
	site->kind = (SiteKind)MAX(kind, 0);
	if (kind < 0 || !floor_is_open(floor, site->at) ||
	    !read_offer(descent, &site->offer, own_offer ? own_offer : offer))
		return false;
	if (kind == SITE_DOOR || kind == SITE_KEEPER)
		return read_challenge(&descent->pack, site, object);
	return kind == SITE_STAIRS || site->offer.count > 0;
}

static bool read_lair(const Descent *descent, const Floor *floor, Lair *lair, json_t *object)
{
	int asleep = 0;
	bool sound = !json_unpack(object, "{si s[ii] sb}", "breed", &lair->breed, "at", &lair->at.x,
				  &lair->at.y, "asleep", &asleep);
	lair->asleep = asleep;
	return sound && is_within(lair->breed, 0, descent->pack.breed_count - 1) &&
	       floor_is_open(floor, lair->at);
}

static bool read_room(PrizeRoom *room, json_t *object)
{
	Rect *area = &room->area;
	return !object ||
	       (!json_unpack(object, "{s[iiii] ss s[ii] ss}", "area", &area->x, &area->y,
			     &area->width, &area->height, "clue", &room->clue, "way-in",
			     &room->way_in.x, &room->way_in.y, "answer", &room->answer) &&
		floor_contains((Point){area->x, area->y}) &&
		floor_contains((Point){area->width, area->height}) && floor_contains(room->way_in));
}

static bool read_floor(const Descent *descent, Floor *floor, json_t *object, const json_t *first)
{
	json_t *rows;
	json_t *sites;
	json_t *lairs;
	if (json_unpack(object, "{ss ss so s[ii] si si so so}", "name", &floor->name, "text",
			&floor->text, "rows", &rows, "start", &floor->start.x, &floor->start.y,
			"seals", &floor->seals, "toll", &floor->toll, "sites", &sites, "lairs",
			&lairs))
		return false;
	floor->kind = PACK_FIND(descent->pack.kinds, descent->pack.kind_count,
				json_string_value(json_object_get(object, "kind")));
	for (int y = 0; y < FLOOR_HEIGHT; y++) {
		const char *row = json_string_value(item_of(rows, y));
		if (!row || strlen(row) != FLOOR_WIDTH)
			return false;
		for (int x = 0; x < FLOOR_WIDTH; x++)
			if (!(floor->ground[y][x] = pack_terrain(&descent->pack, row[x])))
				return false;
	}
	floor->site_count = length_of(sites, MOST_SITES);
	floor->lair_count = length_of(lairs, MOST_WANDERERS);
	bool sound = floor->site_count >= 0 && floor->lair_count >= 0 &&
		     read_room(&floor->room, json_object_get(object, "room")) &&
		     floor_is_open(floor, floor->start) && is_within(floor->seals, 0, MOST_SITES) &&
		     is_within(floor->toll, 0, MOST_AMOUNT);
	for (int i = 0; sound && i < floor->site_count; i++)
		sound = read_site(descent, floor, &floor->sites[i], item_of(sites, i),
				  item_of(json_object_get(first, "sites"), i));
	for (int i = 0; sound && i < floor->lair_count; i++)
		sound = read_lair(descent, floor, &floor->lairs[i], item_of(lairs, i));
	return sound;
}

/* The first floor of a depth holds the others. Stairs must lead to a floor that there is. */
static bool read_depth(Descent *descent, int index, json_t *first)
{
	json_t *forks = json_object_get(first, "forks");
	descent->fork_counts[index] = forks ? 1 + length_of(forks, MOST_FORKS - 1) : 1;
	bool sound = descent->fork_counts[index];
	for (int i = 0; sound && i < descent->fork_counts[index]; i++) {
		Floor *floor = &descent->floors[index][i];
		sound = read_floor(descent, floor, i ? item_of(forks, i - 1) : first, first);
		for (int j = 0; j < floor->site_count; j++)
			sound = sound &&
				floor->sites[j].fork < MAX(1, descent->fork_counts[index + 1]);
	}
	return sound;
}

static bool read_parts(Descent *descent, Diags *faults)
{
	int version = 0;
	json_int_t seed;
	json_t *pack;
	json_t *characters;
	json_t *floors;
	faults->newer =
		!json_unpack(descent->json, "{si}", "run", &version) && version > DESCENT_VERSION;
	if (version != DESCENT_VERSION ||
	    json_unpack(descent->json, "{sI s?i so so so}", "seed", &seed, "tier", &descent->tier,
			"pack", &pack, "characters", &characters, "floors", &floors) ||
	    !sections_from_json(&descent->pack, pack, "the pack", faults))
		return false;
	descent->seed = (uint64_t)seed;
	descent->floor_count = length_of(floors, MOST_FLOORS);
	bool sound =
		descent->floor_count > 0 && is_within(descent->tier, 0, descent->pack.tier_count) &&
		read_offer(descent, &descent->characters, characters) && descent->characters.count;
	for (int i = descent->floor_count - 1; sound && i >= 0; i--)
		sound = read_depth(descent, i, item_of(floors, i));
	return sound;
}

Descent *descent_read(const Source *source, Diags *diags)
{
	Diags faults = {0};
	Descent *descent = NEW(Descent);
	descent->json = json_loadb(source->bytes, source->size, 0, NULL);
	bool sound = descent->json && read_parts(descent, &faults);
	if (!sound) {
		diags->newer = faults.newer;
		diag_error(diags, (Place){.file = source->name}, "%s",
			   faults.newer ? "a newer parlor made this run"
					: "the run's floors are damaged");
		descent_free(descent);
	}
	diags_free(&faults);
	return sound ? descent : NULL;
}

void descent_free(Descent *descent)
{
	for (int i = 0; i < descent->floor_count * MOST_FORKS; i++) {
		Floor *floor = &descent->floors[i / MOST_FORKS][i % MOST_FORKS];
		for (int j = 0; j < floor->site_count; j++)
			params_free(&floor->sites[j].params);
	}
	pack_free(&descent->pack);
	json_decref(descent->json);
	free(descent);
}

void descent_write(const json_t *json, FILE *out)
{
	json_dumpf(json, out, JSON_COMPACT | JSON_ENSURE_ASCII);
	fputc('\n', out);
}

Source descent_at_tier(const Descent *descent, int tier)
{
	json_t *copy = json_copy(descent->json);
	json_object_set_new(copy, "tier", json_integer(tier));
	Source source = {.name = mem_string("run")};
	FILE *out = mem_stream(&source.bytes, &source.size);
	descent_write(copy, out);
	fclose(out);
	json_decref(copy);
	return source;
}
