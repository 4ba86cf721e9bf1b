#include "run/format/sections.h"

#include <ctype.h>

#include "base/nearest.h"
#include "run/format/keys.h"
#include "run/rules/effects.h"

/* The lines of one section, which follow one another. */
typedef struct {
	SectionKind kind;
	const char *id;
	IniEntry *first, *end;
} PackSection;

/* Returns -1 for a kind that there isn't. */
static int kind_of(const char *heading, const char **id)
{
	char word[TAG_SIZE] = "";
	str_word(&heading, word, sizeof word);
	*id = str_skip_blanks(heading);
	return str_index(word, SECTION_NAMES);
}

static void *next_of(void *things, size_t size, int *count, int most, const PackSection *section,
		     Diags *diags)
{
	const Label *other = pack_find(things, size, *count, section->id);
	if (other) {
		diag_error(diags, section->first->place, "[%s] has the same id as the one at %s:%d",
			   section->first->section, other->place.file, other->place.line);
		return NULL;
	}
	if (*count < most)
		return (char *)things + size * (size_t)(*count)++;
	diag_error(diags, section->first->place, "a pack may have %d of this kind at most", most);
	return NULL;
}

#define NEXT_OF(array, count)                                                                      \
	next_of(array, sizeof *(array), &(count), COUNT(array), section, diags)

/* The thing that the section describes; or NULL, with an error. */
static Label *find_room_for(Pack *pack, const PackSection *section, Diags *diags)
{
	int fixture = str_index(section->id, FIXTURES);
	switch (section->kind) {
	case SECTION_PACK:
		return &pack->story.label;
	case SECTION_RULES:
		return &pack->tuning.label;
	case SECTION_WANDERER:
		return NEXT_OF(pack->breeds, pack->breed_count);
	case SECTION_TERRAIN:
		return NEXT_OF(pack->terrains, pack->terrain_count);
	case SECTION_FLOOR:
		return NEXT_OF(pack->kinds, pack->kind_count);
	case SECTION_KEEPER:
		return NEXT_OF(pack->keepers, pack->keeper_count);
	case SECTION_TIER:
		return NEXT_OF(pack->tiers, pack->tier_count);
	case SECTION_DEPTH:
		return NEXT_OF(pack->floors, pack->floor_count);
	case SECTION_ROOM:
		return NEXT_OF(pack->rooms, pack->room_count);
	case SECTION_DOOR:
		if (encounter_of(section->id))
			return NEXT_OF(pack->doors, pack->door_count);
		diag_error(diags, section->first->place,
			   "there is no game called \"%s\" for a door to lead to", section->id);
		return NULL;
	case SECTION_PLACE:
		if (fixture >= 0 && fixture < COUNT(pack->places))
			return &pack->places[fixture];
		diag_error(diags, section->first->place,
			   "the places are stairs, hearth, shop and last-shop");
		return NULL;
	default:
		return NEXT_OF(pack->items, pack->item_count);
	}
}

/* Lists the section's keys, with the dials of a door's or a keeper's game. Returns how many. */
static int list_keys(const PackSection *section, PackKey **keys)
{
	int count = 0;
	for (const PackKey *key = pack_keys[section->kind]; key->name; key++)
		PUSH(*keys, count, *key);
	bool keeper = section->kind == SECTION_KEEPER;
	const Encounter *encounter =
		section->kind == SECTION_DOOR ? encounter_of(section->id) : NULL;
	for (const IniEntry *line = section->first; keeper && line < section->end; line++)
		if (str_equal(line->key, "game"))
			encounter = encounter_of(line->value);
	size_t offset = keeper ? offsetof(Keeper, dials) : offsetof(DoorPlan, dials);
	for (const Dial *dial = encounter ? encounter->dials : NULL; dial && dial->name;
	     dial++, offset += sizeof(int))
		PUSH(*keys, count,
		     (PackKey){dial->name, offset, VALUE_NUMBER, false, keeper ? -1 : dial->usual,
			       dial->least, dial->most, NULL});
	return count;
}

/* A line that goes on from an earlier one is joined to that, and is left with no value. */
static void read_key(const PackKey *key, const PackSection *section, Label *thing, Diags *diags)
{
	IniEntry *first = NULL;
	bool list = key->value >= VALUE_WORDS;
	for (IniEntry *line = section->first; line < section->end; line++) {
		if (!str_equal(line->key, key->name))
			continue;
		if (first && !list && key->value != VALUE_TEXT) {
			diag_error(diags, line->place, "[%s] has the key %s already, on line %d",
				   line->section, key->name, first->place.line);
			continue;
		}
		if (!first || list)
			value_read(key, line, section->kind, thing, diags);
		if (first) {
			mem_append(&first->value, "%s%s", list ? "," : " ", line->value);
			mem_replace(&line->value, NULL);
		}
		if (first && !list)
			value_read(key, first, section->kind, thing, diags);
		first = first ? first : line;
	}
	if (!first && key->needed)
		diag_error(diags, section->first->place, "[%s] needs a %s", section->first->section,
			   key->name);
}

static void check_key(const IniEntry *line, const PackKey *keys, int count, Diags *diags)
{
	for (int i = 0; i < count; i++)
		if (str_equal(keys[i].name, line->key))
			return;
	Nearest nearest = {.word = line->key};
	for (int i = 0; i < count; i++)
		nearest_offer(&nearest, keys[i].name);
	diags->newer = true;
	diag_error(diags, line->place, "[%s] has no key \"%s\"; %s", line->section, line->key,
		   nearest_advice(&nearest, "parlor-pack(5) lists them"));
}

static void read_section(Pack *pack, const PackSection *section, Diags *diags)
{
	Label *thing = find_room_for(pack, section, diags);
	if (!thing)
		return;
	PackKey *keys = NULL;
	int count = list_keys(section, &keys);
	for (int i = 0; i < count && !thing->id; i++)
		value_set_usual(&keys[i], thing);
	thing->id = section->id;
	thing->place = section->first->place;
	thing->name = thing->name ? thing->name : section->id;
	for (int i = 0; i < count; i++)
		read_key(&keys[i], section, thing, diags);
	for (const IniEntry *line = section->first; line < section->end; line++)
		check_key(line, keys, count, diags);
	free(keys);
	if (section->kind == SECTION_CHARACTER || section->kind == SECTION_RELIC)
		((Item *)thing)->origin =
			section->kind == SECTION_RELIC ? FOUND_RELIC : FOUND_CHARACTER;
	else if (section->kind == SECTION_TOOL)
		((Item *)thing)->origin = FOUND_TOOL;
	else if (section->kind == SECTION_DOOR)
		((DoorPlan *)thing)->encounter = encounter_of(section->id);
}

/* What a thing has when it says nothing depends on the rest of it, or of the pack. */
static void fill_gaps(Pack *pack)
{
	for (Item *item = pack->items; item < pack->items + pack->item_count; item++) {
		item->price = item->price < 0 ? pack->tuning.relic_price : item->price;
		if (*item->label.text)
			continue;
		PUSH(pack->strings.items, pack->strings.count, effects_describe(&item->effects));
		item->label.text = pack->strings.items[pack->strings.count - 1];
	}
	for (Breed *breed = pack->breeds; breed < pack->breeds + pack->breed_count; breed++) {
		int initial = (unsigned char)*breed->label.name;
		if (!breed->likeness.letter)
			breed->likeness.letter =
				initial < 0x80 && isalpha(initial) ? tolower(initial) : 'x';
		breed->attack = breed->attack ? breed->attack : "attacks you";
	}
	for (FloorPlan *plan = pack->floors; plan < pack->floors + pack->floor_count; plan++) {
		plan->relic_grade = plan->relic_grade ? plan->relic_grade : plan->grade;
		plan->keeper_grade = plan->keeper_grade ? plan->keeper_grade : plan->grade;
	}
}

bool sections_read(Pack *pack, Diags *diags)
{
	int errors = diags_errors(diags);
	for (const PackKey *key = pack_keys[SECTION_RULES]; key->name; key++)
		value_set_usual(key, &pack->tuning);
	pack->story = (Story){{.name = "", .text = ""}, "", ""};
	IniEntry *end = pack->lines.count ? pack->lines.entries + pack->lines.count : NULL;
	for (PackSection section = {.end = pack->lines.entries};
	     (section.first = section.end) != end;) {
		const IniEntry *first = section.first;
		while (section.end < end && str_equal(section.end->section, first->section) &&
		       section.end->place.file == first->place.file)
			section.end++;
		int kind = kind_of(first->section, &section.id);
		section.kind = (SectionKind)MAX(kind, 0);
		if (kind < 0)
			diags->newer = !diag_error(diags, first->place,
						   "there is no kind of section like [%s]; the "
						   "kinds are: " SECTION_NAMES,
						   first->section);
		else if (!*section.id != (kind <= SECTION_RULES))
			diag_error(diags, first->place,
				   *section.id
					   ? "[%s] must be one word"
					   : "[%s] needs an id of your choosing after that word",
				   first->section);
		else
			read_section(pack, &section, diags);
	}
	fill_gaps(pack);
	return diags_errors(diags) == errors;
}

json_t *sections_to_json(const Pack *pack)
{
	json_t *sections = json_object();
	for (const IniEntry *line = pack->lines.entries;
	     line && line < pack->lines.entries + pack->lines.count; line++) {
		const char *id;
		if (!line->value || kind_of(line->section, &id) >= SECTION_DEPTH)
			continue;
		if (!json_object_get(sections, line->section))
			json_object_set_new(sections, line->section, json_object());
		json_object_set_new(json_object_get(sections, line->section), line->key,
				    json_string(line->value));
	}
	return sections;
}

bool sections_from_json(Pack *pack, json_t *sections, const char *file, Diags *diags)
{
	for (void *section = json_object_iter(sections); section;
	     section = json_object_iter_next(sections, section)) {
		json_t *keys = json_object_iter_value(section);
		for (void *key = json_object_iter(keys); key;
		     key = json_object_iter_next(keys, key)) {
			const char *value = json_string_value(json_object_iter_value(key));
			PUSH(pack->lines.entries, pack->lines.count,
			     (IniEntry){mem_string(json_object_iter_key(section)),
					mem_string(json_object_iter_key(key)),
					mem_string(value ? value : ""), .place.file = file});
		}
	}
	return sections_read(pack, diags);
}

void pack_free(Pack *pack)
{
	inifile_free(&pack->lines);
	strings_free(&pack->strings);
}

void pack_close(Pack *pack)
{
	if (pack)
		pack_free(pack);
	free(pack);
}
