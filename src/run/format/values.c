/* Reading the value of one of a pack's keys. */
#include "run/format/keys.h"

#include <ctype.h>
#include <string.h>

#include "base/nearest.h"
#include "run/rules/effects.h"
#include "run/rules/traits.h"
#include "run/rules/triggers.h"

#define EVERY "every "

void value_set_usual(const PackKey *key, void *thing)
{
	void *value = (char *)thing + key->offset;
	if (key->value == VALUE_NUMBER)
		*(int *)value = key->usual;
	else if (key->value == VALUE_TEXT)
		*(const char **)value = "";
	else if (key->value == VALUE_DEPTHS)
		*(Depths *)value = (Depths){1, MOST_FLOORS, NULL};
}

/* "3", "1-3" or "5-". */
static bool read_depths(char *text, Depths *depths)
{
	char *least = text;
	char *most = text;
	str_split(text, '-', &least, &most);
	return str_to_int(least, 1, MOST_FLOORS, &depths->least) &&
	       (!*most || str_to_int(most, depths->least, MOST_FLOORS, &depths->most));
}

static bool read_word(const PackKey *key, const char *word, int *index, Place place, Diags *diags)
{
	*index = MAX(str_index(word, key->words), 0);
	return str_among(word, key->words) ||
	       diag_error(diags, place, "%s takes: %s; not \"%s\"", key->name, key->words, word);
}

/* In a save, an unknown name means that a later release made the pack. */
static bool refuse_name(const char *kind, Nearest *nearest, Place place, Diags *diags)
{
	diags->newer = true;
	return diag_error(diags, place, "there is no %s \"%s\"; %s", kind, nearest->word,
			  nearest_advice(nearest, "parlor-pack(5) lists them"));
}

static bool read_trait(const char *text, TraitOwner owner, Traits *traits, Place place,
		       Diags *diags)
{
	char name[TAG_SIZE];
	str_word(&text, name, sizeof name);
	text = str_skip_blanks(text);
	for (int i = 0; i < TRAITS; i++) {
		const Trait *trait = &run_traits[i];
		if (!(trait->owner & owner) || !str_among(name, trait->name))
			continue;
		traits->of[i] = 1;
		if (!strchr(trait->description, '#'))
			return !*text ||
			       diag_error(diags, place,
					  "%s takes no amount; put a comma before the next trait",
					  name);
		return str_to_int(text, 1, MOST_AMOUNT, &traits->of[i]) ||
		       diag_error(diags, place, "%s takes an amount from 1 to %d, as in: %s 2",
				  name, MOST_AMOUNT, name);
	}
	Nearest nearest = {.word = name};
	for (int i = 0; i < TRAITS; i++)
		if (run_traits[i].owner & owner)
			nearest_offer(&nearest, run_traits[i].name);
	return refuse_name(owner == OF_WANDERER ? "wanderer's trait" : "terrain's trait", &nearest,
			   place, diags);
}

/* Gives the term as its game or its row spells it, whatever the case that it was typed in. */
static bool find_effect(ItemEffect *effect, Place place, Diags *diags)
{
	const Encounter *encounter = encounter_of(effect->game);
	Nearest nearest = {.word = effect->term};
	if (*effect->game && !encounter && !str_equal(effect->game, "any"))
		return refuse_name("game", &(Nearest){.word = effect->game}, place, diags);
	for (const EncounterTerm *term = encounter ? encounter->terms : NULL; term && term->name;
	     term++) {
		nearest_offer(&nearest, term->name);
		if (str_among(effect->term, term->name))
			snprintf(effect->term, TERM_SIZE, "%s", term->name);
	}
	if (effect_description(effect))
		return true;
	for (int i = 0; i < run_effect_count; i++)
		if ((run_effects[i].time == EFFECT_AT_DOORS) == (*effect->game != '\0'))
			nearest_offer(&nearest, run_effects[i].name);
	return refuse_name(*effect->game ? "door's effect" : "effect", &nearest, place, diags);
}

static bool read_effect(char *text, ItemEffect *effect, Place place, Diags *diags)
{
	char name[2 * TERM_SIZE];
	char word[TERM_SIZE];
	const char *rest = str_lower(text);
	str_word(&rest, name, sizeof name);
	char *game = "";
	char *term = name;
	if (strchr(name, '.'))
		str_split(name, '.', &game, &term);
	snprintf(effect->game, TERM_SIZE, "%.15s", game);
	snprintf(effect->term, TERM_SIZE, "%.15s", term);
	if (!find_effect(effect, place, diags))
		return false;
	if (!str_word(&rest, word, sizeof word) ||
	    !str_to_int(word, -MOST_AMOUNT, MOST_AMOUNT, &effect->amount))
		return diag_error(diags, place, "%s takes an amount from -%d to %d", term,
				  MOST_AMOUNT, MOST_AMOUNT);
	if (!str_word(&rest, word, sizeof word))
		return true;
	if (effect_kind(effect) && effect_kind(effect)->time == EFFECT_AT_ONCE &&
	    str_equal(word, "per"))
		return diag_error(diags, place, "%s acts at once, so it can't depend on a margin",
				  term);
	return (str_equal(word, "per") && str_word(&rest, effect->per, TERM_SIZE) &&
		(encounter_of(effect->per) || effect_gauge(effect->per)) &&
		!*str_skip_blanks(rest)) ||
	       diag_error(diags, place,
			  "after an amount comes a comma; or \"per\" and a game, purse, wound, "
			  "tool or dark");
}

static bool read_action(const char *text, Trigger *trigger, Place place, Diags *diags)
{
	char word[TAG_SIZE] = "";
	str_word(&text, word, sizeof word);
	Nearest nearest = {.word = word};
	const TriggerAction *action = run_actions;
	while (action->name && !str_among(word, action->name))
		action++;
	for (const TriggerAction *other = run_actions; !action->name && other->name; other++)
		nearest_offer(&nearest, other->name);
	if (!action->name)
		return refuse_name("action", &nearest, place, diags);
	trigger->action = (int)(action - run_actions);
	bool sound = !action->has_amount ||
		     (str_word(&text, word, sizeof word) &&
		      str_to_int(word, action->act == run_actions->act ? -MOST_AMOUNT : 0,
				 MOST_AMOUNT, &trigger->amount));
	for (int i = 0; i < action->terrains; i++)
		sound = sound && str_word(&text, trigger->terrains[i], TERM_SIZE);
	return (sound && !*str_skip_blanks(text)) ||
	       diag_error(diags, place, "%s takes %s and %d terrain%s, and then a comma",
			  action->name, action->has_amount ? "an amount" : "no amount",
			  action->terrains, str_plural(action->terrains));
}

/* An action with no moment before it shares that of the last. */
static bool read_trigger(char *text, Triggers *triggers, Place place, Diags *diags)
{
	char *moment;
	if (triggers->count == MOST_TRIGGERS)
		return diag_error(diags, place, "when takes %d actions at most", MOST_TRIGGERS);
	Trigger trigger = {.moment = -1};
	if (str_split(text, ':', &moment, &text)) {
		char word[TAG_SIZE] = "";
		const char *rest = moment;
		str_word(&rest, word, sizeof word);
		trigger.moment = str_index(word, MOMENTS);
		bool every = str_starts(rest = str_skip_blanks(rest), EVERY);
		if (*rest && !str_to_int(every ? str_skip_blanks(rest + strlen(EVERY)) : rest, 1,
					 MOST_AMOUNT, every ? &trigger.every : &trigger.measure))
			trigger.moment = -1;
	} else if (triggers->count) {
		trigger.moment = triggers->items[triggers->count - 1].moment;
		trigger.measure = triggers->items[triggers->count - 1].measure;
		trigger.every = triggers->items[triggers->count - 1].every;
	}
	if (trigger.moment < 0) {
		diags->newer = true;
		return diag_error(diags, place,
				  "when takes a moment, a colon and an action, as in \"struck: "
				  "noise 5\"; the moments are: " MOMENTS);
	}
	bool read = read_action(text, &trigger, place, diags);
	if (read)
		triggers->items[triggers->count++] = trigger;
	return read;
}

static bool read_part(const PackKey *key, char *part, SectionKind section, void *value, Place place,
		      Diags *diags)
{
	if (key->value == VALUE_TRAITS)
		return read_trait(part, section == SECTION_WANDERER ? OF_WANDERER : OF_TERRAIN,
				  value, place, diags);
	if (key->value == VALUE_TRIGGERS)
		return read_trigger(part, value, place, diags);
	Words *words = value;
	ItemEffects *effects = value;
	int most = key->value == VALUE_WORDS ? MOST_FINDS : MOST_EFFECTS;
	if ((key->value == VALUE_WORDS ? words->count : effects->count) == most)
		return diag_error(diags, place, "%s takes %d at most", key->name, most);
	if (key->value == VALUE_WORDS)
		return read_word(key, part, &words->items[words->count++], place, diags);
	ItemEffect effect = {0};
	bool read = read_effect(part, &effect, place, diags);
	if (read)
		effects->items[effects->count++] = effect;
	return read;
}

static bool read_copy(const PackKey *key, char *text, SectionKind section, void *value, Place place,
		      Diags *diags)
{
	switch (key->value) {
	case VALUE_NUMBER:
		return str_to_int(text, key->least, key->most, value) ||
		       diag_error(diags, place, "%s takes a whole number from %d to %d, not \"%s\"",
				  key->name, key->least, key->most, text);
	case VALUE_LETTER:
		*(int *)value = (unsigned char)*text;
		return (strlen(text) == 1 && (*text == ' ' || isgraph((unsigned char)*text))) ||
		       diag_error(diags, place,
				  "%s takes one ASCII character; put a space or a ; in quotes",
				  key->name);
	case VALUE_DEPTHS:
		return read_depths(text, value) ||
		       diag_error(diags, place,
				  "%s takes a depth from 1 to %d, or a range such as 1-3 or 5-",
				  key->name, MOST_FLOORS);
	case VALUE_WORD:
		return read_word(key, text, value, place, diags);
	default:
		break;
	}
	bool sound = true;
	for (char *part; (part = strsep(&text, ","));)
		if (*(part = str_trim(part)))
			sound = read_part(key, part, section, value, place, diags) && sound;
	return sound;
}

bool value_read(const PackKey *key, const IniEntry *line, SectionKind section, void *thing,
		Diags *diags)
{
	void *value = (char *)thing + key->offset;
	if (key->value <= VALUE_TEXT) {
		*(const char **)value = line->value;
		return *line->value || !key->needed ||
		       diag_error(diags, line->place, "%s can't be empty", key->name);
	}
	char *copy = mem_string(line->value);
	bool read = read_copy(key, copy, section, value, line->place, diags);
	free(copy);
	return read;
}
