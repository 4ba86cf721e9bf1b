#include "run/format/format.h"

#include <string.h>

#include "base/str.h"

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

static bool read_effect(ItemEffect *effect, const char *text)
{
	char name[2 * TERM_SIZE];
	char word[TERM_SIZE];
	if (!text || !str_word(&text, name, sizeof name) || !str_word(&text, word, sizeof word) ||
	    !str_to_int(word, -MOST_AMOUNT, MOST_AMOUNT, &effect->amount))
		return false;
	char *game = "";
	char *term = name;
	if (strchr(name, '.'))
		str_split(name, '.', &game, &term);
	snprintf(effect->game, TERM_SIZE, "%.15s", game);
	snprintf(effect->term, TERM_SIZE, "%.15s", term);
	return !str_word(&text, word, sizeof word) ||
	       (str_equal(word, "per") && str_word(&text, effect->per, TERM_SIZE));
}

static bool read_item(Item *item, json_t *object)
{
	json_t *effects = NULL;
	int relic = 0;
	bool sound =
		!json_unpack(object, "{ss ss si sb so}", "name", &item->name, "text", &item->text,
			     "price", &item->price, "relic", &relic, "effects", &effects);
	item->relic = relic;
	item->effect_count = length_of(effects, MOST_EFFECTS);
	for (int i = 0; sound && i < item->effect_count; i++)
		sound = read_effect(&item->effects[i], json_string_value(item_of(effects, i)));
	return sound && item->effect_count >= 0 && is_within(item->price, 0, MOST_AMOUNT);
}

static bool read_breed(Breed *breed, json_t *object)
{
	return !json_unpack(object, "{ss ss ss ss si si si si si}", "name", &breed->name, "attack",
			    &breed->attack, "about", &breed->about, "role", &breed->role, "hp",
			    &breed->hp, "pace", &breed->pace, "bite", &breed->bite, "thirst",
			    &breed->thirst, "greed", &breed->greed) &&
	       is_within(breed->hp, 1, MOST_AMOUNT) && is_within(breed->pace, 1, FLOOR_WIDTH) &&
	       is_within(breed->bite, 0, MOST_AMOUNT) && is_within(breed->thirst, 0, MOST_AMOUNT) &&
	       is_within(breed->greed, 0, MOST_AMOUNT);
}

static bool read_offer(const Descent *descent, Offer *offer, const json_t *list)
{
	offer->count = length_of(list, MOST_OFFERED);
	for (int i = 0; i < offer->count; i++)
		if (json_unpack(item_of(list, i), "i", &offer->items[i]) ||
		    !is_within(offer->items[i], 0, descent->item_count - 1))
			return false;
	return offer->count >= 0;
}

static bool read_challenge(Site *site, json_t *object)
{
	const char *game;
	json_int_t dice;
	json_t *options;
	if (json_unpack(object, "{ss si si ss ss s?s sI so}", "game", &game, "grade", &site->grade,
			"stake", &site->stake, "file", &site->file, "content", &site->content,
			"line", &site->line, "dice", &dice, "options", &options))
		return false;
	const char *name;
	json_t *value;
	json_object_foreach(options, name, value)
		params_set(&site->params, name, json_string_value(value));
	site->dice = (uint64_t)dice;
	site->encounter = encounter_of(game);
	return site->encounter && is_within(site->grade, 1, MOST_GRADE) &&
	       is_within(site->stake, 1, MOST_AMOUNT);
}

static bool read_site(const Descent *descent, const Floor *floor, Site *site, json_t *object)
{
	const char *word;
	json_t *offer;
	if (json_unpack(object, "{ss s[ii] ss ss so}", "kind", &word, "at", &site->at.x,
			&site->at.y, "name", &site->name, "text", &site->text, "offer", &offer))
		return false;
	int kind = str_index(word, SITE_KINDS);
	site->kind = (SiteKind)MAX(kind, 0);
	if (kind < 0 || !floor_is_open(floor, site->at) ||
	    !read_offer(descent, &site->offer, offer))
		return false;
	if (kind == SITE_DOOR || kind == SITE_KEEPER)
		return read_challenge(site, object);
	return kind == SITE_STAIRS || site->offer.count > 0;
}

static bool read_lair(const Descent *descent, const Floor *floor, Lair *lair, json_t *object)
{
	int asleep = 0;
	bool sound = !json_unpack(object, "{si s[ii] sb}", "breed", &lair->breed, "at", &lair->at.x,
				  &lair->at.y, "asleep", &asleep);
	lair->asleep = asleep;
	return sound && is_within(lair->breed, 0, descent->breed_count - 1) &&
	       floor_is_open(floor, lair->at);
}

static bool read_floor(const Descent *descent, Floor *floor, json_t *object)
{
	json_t *rows;
	json_t *sites;
	json_t *lairs;
	if (json_unpack(object, "{ss ss so s[ii] si si so so}", "name", &floor->name, "text",
			&floor->text, "rows", &rows, "start", &floor->start.x, &floor->start.y,
			"seals", &floor->seals, "toll", &floor->toll, "sites", &sites, "lairs",
			&lairs))
		return false;
	for (int y = 0; y < FLOOR_HEIGHT; y++) {
		const char *row = floor->rows[y] = json_string_value(item_of(rows, y));
		if (!row || strspn(row, " #.+") != FLOOR_WIDTH)
			return false;
	}
	floor->site_count = length_of(sites, MOST_SITES);
	floor->lair_count = length_of(lairs, MOST_WANDERERS);
	bool sound = floor->site_count >= 0 && floor->lair_count >= 0 &&
		     floor_is_open(floor, floor->start) && is_within(floor->seals, 0, MOST_SITES) &&
		     is_within(floor->toll, 0, MOST_AMOUNT);
	for (int i = 0; sound && i < floor->site_count; i++)
		sound = read_site(descent, floor, &floor->sites[i], item_of(sites, i));
	for (int i = 0; sound && i < floor->lair_count; i++)
		sound = read_lair(descent, floor, &floor->lairs[i], item_of(lairs, i));
	return sound;
}

static bool read_parts(Descent *descent)
{
	int version;
	json_int_t seed;
	json_t *items;
	json_t *breeds;
	json_t *characters;
	json_t *floors;
	if (json_unpack(descent->json, "{si sI so so so so}", "run", &version, "seed", &seed,
			"items", &items, "breeds", &breeds, "characters", &characters, "floors",
			&floors))
		return false;
	descent->seed = (uint64_t)seed;
	descent->item_count = length_of(items, MOST_ITEMS);
	descent->breed_count = length_of(breeds, MOST_BREEDS);
	descent->floor_count = length_of(floors, MOST_FLOORS);
	bool sound = version == DESCENT_VERSION && descent->floor_count > 0 &&
		     read_offer(descent, &descent->characters, characters) &&
		     descent->characters.count;
	for (int i = 0; sound && i < descent->item_count; i++)
		sound = read_item(&descent->items[i], item_of(items, i));
	for (int i = 0; sound && i < descent->breed_count; i++)
		sound = read_breed(&descent->breeds[i], item_of(breeds, i));
	for (int i = 0; sound && i < descent->floor_count; i++)
		sound = read_floor(descent, &descent->floors[i], item_of(floors, i));
	return sound;
}

Descent *descent_read(const Source *source, Diags *diags)
{
	json_error_t error;
	Descent *descent = NEW(Descent);
	descent->json = json_loadb(source->bytes, source->size, 0, &error);
	if (descent->json && read_parts(descent))
		return descent;
	diag_error(diags, (Place){source->name, descent->json ? 0 : MAX(error.line, 0), 0},
		   "the run's floors are damaged, or were made by a newer parlor");
	descent_free(descent);
	return NULL;
}

void descent_free(Descent *descent)
{
	for (int i = 0; i < descent->floor_count; i++)
		for (int j = 0; j < descent->floors[i].site_count; j++)
			params_free(&descent->floors[i].sites[j].params);
	json_decref(descent->json);
	free(descent);
}
