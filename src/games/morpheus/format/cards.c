/* The keys of events, enemies, endings, pictures and tests. */
#include <ctype.h>

#include "games/morpheus/format/reader.h"

enum {
	EVENTS = 1 << SECTION_EVENTS,
	ENEMIES = 1 << SECTION_ENEMIES,
	ENDINGS = 1 << SECTION_ENDINGS,
	TESTS = 1 << SECTION_TESTS,
	PICTURES = 1 << SECTION_PICTURES,
	SCENES = EVENTS | ENEMIES,
};

/* What kind of value a key has. A fact is stored in the card itself, and the rest make clauses. */
typedef enum { IS_PROSE, IS_EFFECTS, IS_CHECK, IS_AMOUNT, IS_CONDITION, IS_LINE, IS_FACT } Holds;

#define SUFFIXED(stem, suffix, ...)                                                                \
	{                                                                                          \
		stem suffix, __VA_ARGS__                                                           \
	}
#define EACH_ACTION(...)                                                                           \
	SUFFIXED("ATTACK", __VA_ARGS__), SUFFIXED("RUN", __VA_ARGS__),                             \
		SUFFIXED("IGNORE", __VA_ARGS__), SUFFIXED("TALK", __VA_ARGS__)
#define EACH_RESULT(...)                                                                           \
	SUFFIXED("WON", __VA_ARGS__), SUFFIXED("FLED", __VA_ARGS__), SUFFIXED("TALKED", __VA_ARGS__)

static const struct {
	const char *name;
	Holds holds;
	/* Sets of sections: those that take it in the original, in format 1 and in format 2. */
	int original, first, second;
	int needed_by;
} keys[CARD_KEYS] = {
	EACH_ACTION("", IS_PROSE, EVENTS, EVENTS, SCENES, EVENTS),
	EACH_ACTION("_CONSEQUENCE", IS_EFFECTS, EVENTS, EVENTS, SCENES, 0),
	EACH_ACTION("_CHECK", IS_CHECK, 0, EVENTS, SCENES, 0),
	EACH_ACTION("_LABEL", IS_LINE, 0, 0, SCENES, 0),
	EACH_ACTION("_BLOCKED", IS_LINE, 0, 0, SCENES, 0),
	EACH_RESULT("", IS_PROSE, 0, 0, ENEMIES, 0),
	EACH_RESULT("_CONSEQUENCE", IS_EFFECTS, 0, 0, ENEMIES, 0),
	{"BEFORE", IS_EFFECTS, 0, 0, SCENES, 0},
	{"AFTER", IS_EFFECTS, 0, 0, SCENES, 0},
	{"TEXT", IS_PROSE, EVENTS | ENDINGS, EVENTS | ENDINGS, SCENES | ENDINGS, EVENTS | ENDINGS},
	{"ATTACK_PROMPT", IS_PROSE, ENEMIES, ENEMIES, ENEMIES, ENEMIES},
	{"DESCRIPTION", IS_PROSE, ENEMIES, ENEMIES, ENEMIES, ENEMIES},
	{"DAMAGE", IS_AMOUNT, ENEMIES, ENEMIES, ENEMIES, ENEMIES},
	{"NAME", IS_FACT, ENEMIES | ENDINGS | PICTURES, ENEMIES | ENDINGS,
	 ENEMIES | ENDINGS | PICTURES, ENEMIES | ENDINGS | PICTURES},
	{"ENEMY", IS_FACT, EVENTS, EVENTS, EVENTS, 0},
	{"POOL", IS_FACT, 0, EVENTS, EVENTS, 0},
	{"HEALTH", IS_FACT, ENEMIES, ENEMIES, ENEMIES, ENEMIES},
	{"XP_REWARD", IS_FACT, ENEMIES, ENEMIES, ENEMIES, ENEMIES},
	{"PICTURE", IS_FACT, 0, 0, SCENES | ENDINGS, 0},
	{"PIXELS", IS_FACT, PICTURES, 0, PICTURES, 0},
	{"DRAWING", IS_FACT, PICTURES, 0, PICTURES, 0},
	{"FROM", IS_LINE, TESTS, 0, TESTS, 0},
	{"SEED", IS_LINE, TESTS, 0, TESTS, 0},
	{"MOVES", IS_LINE, TESTS, 0, TESTS, 0},
	{"REACH", IS_LINE, TESTS, 0, TESTS, 0},
	{"EXPECT", IS_CONDITION, TESTS, 0, TESTS, 0},
	{"ALSO", IS_PROSE, 0, SCENES | ENDINGS, SCENES | ENDINGS, 0},
};

const char *dream_key_name(int key)
{
	return keys[key].name;
}

/* The card whose keys are being read. */
typedef struct {
	Card *card;
	const DreamField *id;
	int lines[CARD_KEYS];     /* where each key was given with no condition, or 0 */
	int last_text;            /* the key that an ALSO would add to, or NOTHING */
	const DreamField *combat; /* the first that starts a fight with the event's ENEMY */
} OpenCard;

/* Returns a node. Anything but a plain number makes the enemy a scripted one. */
static int read_damage(DreamReader *reader, Card *enemy)
{
	const DreamField *field = reader->field;
	double number = 0;
	if (!reader->dream->extended) {
		dream_refuse_condition(reader);
		dream_read_number(reader, field->value, &number);
	} else if (field->condition || !str_to_double(field->value, &number)) {
		dream_note_addition(reader, field->value, "DAMAGE that varies");
		enemy->scripted = true;
		return dream_read_amount(reader, str_plain_spaces(field->value));
	}
	return dream_add_number(reader->dream, number);
}

/* Refuses the consequences that need a fight where there is none, and notes a plain "combat". */
static void check_effects(DreamReader *reader, OpenCard *open, const Clause *clause)
{
	const DreamField *field = reader->field;
	bool in_fight = field->section == SECTION_ENEMIES &&
			(clause->key < KEY_RESULT || clause->key >= KEY_BEFORE);
	for (int i = 0; i < clause->effect_count; i++) {
		const Effect *effect = &clause->effects[i];
		if (effect->kind == EFFECT_COMBAT && !open->combat)
			open->combat = field;
		if (effect->kind == EFFECT_USUAL && (!in_fight || clause->key >= KEY_RESULT))
			dream_error(reader, field->value,
				    "\"usual\" belongs in an enemy's consequence for an action");
		else if (!in_fight &&
			 (effect->kind == EFFECT_FIGHT ||
			  (effect->kind <= EFFECT_SET && effect->target == VALUE_ENEMY_HP)))
			dream_error(reader, field->value,
				    "no fight is going on here; move this to one of an enemy's "
				    "actions, or to its BEFORE or AFTER");
	}
}

static void read_clause(DreamReader *reader, OpenCard *open, int key)
{
	const DreamField *field = reader->field;
	Dream *dream = reader->dream;
	if (key == KEY_ALSO && open->last_text == NOTHING) {
		dream_error(reader, NULL,
			    "ALSO adds a paragraph to the text above it; put it right after one");
		return;
	}
	Clause clause = {.key = (uint8_t)(key == KEY_ALSO ? open->last_text : key),
			 .also = key == KEY_ALSO,
			 .text = field->value,
			 .condition_text = field->condition,
			 .condition = dream_read_condition(reader, field->condition)};
	Holds holds = keys[key].holds;
	open->last_text = holds == IS_PROSE ? clause.key : NOTHING;
	if (holds == IS_CHECK || holds == IS_EFFECTS)
		clause.text = dream_keep_copy(dream, str_plain_spaces(field->value));
	if (holds == IS_CHECK)
		clause.check = dream_read_check(reader, field->value);
	else if (holds == IS_EFFECTS)
		dream_read_effects(reader, field->value, &clause);
	else if (holds == IS_AMOUNT)
		clause.amount = read_damage(reader, open->card);
	else if (holds == IS_CONDITION)
		clause.amount = dream_read_condition(reader, str_plain_spaces(field->value));
	else if (field->section == SECTION_TESTS)
		str_plain_spaces(field->value);
	if (field->section == SECTION_TESTS)
		dream_refuse_condition(reader);
	check_effects(reader, open, &clause);
	dream->clauses[dream->clause_count++] = clause;
	open->card->scripted |= field->section == SECTION_ENEMIES && !(keys[key].first & ENEMIES);
	/* The limit is on texts and consequences, so it leaves out the plain DAMAGE. */
	if (++open->card->clause_count > DREAM_MOST_KEYS + (open->lines[KEY_DAMAGE] != 0))
		dream_past_limit(reader, DREAM_MOST_KEYS, "keys to an id");
}

static void read_picture(DreamReader *reader, Picture *image, char *rows, bool pixels)
{
	int faulty = picture_read(image, rows, pixels);
	if (faulty)
		dream_error(reader, NULL,
			    "row %d has a pixel of no colour; use only " PIXEL_LETTERS
			    ", or call this a DRAWING",
			    faulty);
	if (MAX(image->size.x, image->size.y) > LARGEST_PICTURE)
		dream_past_limit(reader, LARGEST_PICTURE, "rows or columns to a picture");
}

static void read_fact(DreamReader *reader, OpenCard *open, int key)
{
	char *value = reader->field->value;
	Card *card = open->card;
	open->last_text = NOTHING;
	dream_refuse_condition(reader);
	if (key == KEY_NAME) {
		card->name = value;
	} else if (key == KEY_PICTURE) {
		/* A story can do without a picture, so a wrong id is only a warning. */
		card->picture = dream_find_card(&reader->dream->pictures,
						dream_bare_id(str_plain_spaces(value)));
		if (!card->picture)
			dream_warning(reader, value,
				      "there is no picture \"%s\"; draw one under [PICTURES], or "
				      "mend the id",
				      value);
	} else if (key == KEY_PIXELS || key == KEY_DRAWING) {
		read_picture(reader, &card->image, value, key == KEY_PIXELS);
	} else if (key == KEY_POOL) {
		Card *pool = dream_find_card(&reader->dream->pools, value);
		PUSH(pool->leads, pool->lead_count, card);
	} else if (key == KEY_ENEMY && *value) {
		card->enemy = dream_read_id(reader, CARD_ENEMY, value);
	} else if (key == KEY_ENEMY) {
		open->lines[key] = 0;
	} else {
		dream_read_number(reader, value, key == KEY_HEALTH ? &card->health : &card->reward);
	}
}

/* The CardKey of the field being read; or NOTHING, with a warning. */
static int find_key(DreamReader *reader)
{
	const DreamField *field = reader->field;
	int section = 1 << field->section;
	bool extended = reader->dream->extended;
	int initial = toupper((unsigned char)*field->key);
	for (int key = 0; key < CARD_KEYS; key++) {
		if (*keys[key].name != initial || !(keys[key].second & section) ||
		    !dream_is_key(field->key, keys[key].name))
			continue;
		if (extended || keys[key].first & section)
			return key;
		dream_warning(reader, NULL, "this line is passed over; %s in [%s] " NEEDS_FORMAT,
			      keys[key].name, dream_sections[field->section]);
		return NOTHING;
	}
	Nearest nearest = {.word = field->key};
	for (int key = 0; key < CARD_KEYS && reader->diags->found[DIAG_WARNING] < DIAGS_KEPT; key++)
		if ((extended ? keys[key].second : keys[key].first) & section)
			nearest_offer(&nearest, keys[key].name);
	dream_warn_of_key(reader, &nearest);
	return NOTHING;
}

static void read_key(DreamReader *reader, OpenCard *open)
{
	const DreamField *field = reader->field;
	if (!open->card || open->id->section != field->section) {
		dream_error(reader, NULL, "this line belongs to no %s; open one above it with @id",
			    dream_nouns[dream_deck_of(reader->dream, field->section) -
					reader->dream->decks]);
		return;
	}
	int key = find_key(reader);
	if (key == NOTHING)
		return;
	if (!(keys[key].original & 1 << field->section))
		dream_note_addition(reader, NULL, keys[key].name);
	if (!field->condition && key != KEY_ALSO && key != KEY_POOL)
		dream_note_key(reader, keys[key].name, &open->lines[key]);
	if (keys[key].holds != IS_FACT)
		read_clause(reader, open, key);
	else
		read_fact(reader, open, key);
}

/* In format 2 an event may have no action at all, and one that is always blocked needs no text. */
static bool is_excused(DreamReader *reader, const OpenCard *open, int key)
{
	if (key >= KEY_CONSEQUENCE || !reader->dream->extended)
		return false;
	bool has_choice = false;
	for (int i = 0; i < KEY_RESULT; i++)
		has_choice = has_choice || open->card->first[i];
	if (!has_choice && key == KEY_ANSWER)
		dream_note_addition(reader, NULL, "an event with no choice");
	return !has_choice || open->lines[KEY_BLOCKED + key];
}

/* Chains the choices for each key, and lists the cards that the consequences go to. */
static void link_clauses(Card *card)
{
	for (int i = card->clause_count - 1; i >= 0; i--) {
		Clause *clause = &card->clauses[i];
		if (!clause->also) {
			clause->next = card->first[clause->key];
			card->first[clause->key] = (int16_t)(i + 1);
		}
	}
	for (Clause *clause = card->clauses; clause && clause < card->clauses + card->clause_count;
	     clause++) {
		for (int i = 0; i < clause->effect_count; i++) {
			if (clause->effects[i].kind == EFFECT_COMBAT)
				clause->effects[i] = (Effect){EFFECT_CARD, .card = card->enemy};
			if (clause->effects[i].card)
				PUSH(card->leads, card->lead_count, clause->effects[i].card);
		}
	}
}

static void close_card(DreamReader *reader, const OpenCard *open)
{
	Card *card = open->card;
	if (!card || reader->past_limit)
		return;
	link_clauses(card);
	reader->field = open->id;
	for (int key = 0; key < CARD_KEYS; key++)
		if (keys[key].needed_by & 1 << open->id->section && !open->lines[key] &&
		    !is_excused(reader, open, key))
			dream_error(
				reader, NULL, "the %s \"%s\" has no %s; add a line \"%s : ...\"",
				dream_nouns[card->kind], card->id, keys[key].name, keys[key].name);
	if (card->kind == CARD_PICTURE && !card->image.size.x)
		dream_error(reader, NULL,
			    "the picture \"%s\" is empty; give it PIXELS or a DRAWING", card->id);
	if (!open->combat)
		return;
	reader->field = open->combat;
	if (card->kind == CARD_ENEMY)
		dream_error(reader, open->combat->value,
			    "combat needs an enemy here; write its id after the word");
	else if (!open->lines[KEY_ENEMY])
		dream_error(reader, open->combat->value,
			    "combat needs an enemy; give the event \"%s\" a line \"ENEMY : id\"",
			    card->id);
}

void dream_read_cards(DreamReader *reader)
{
	Dream *dream = reader->dream;
	OpenCard open = {0};
	int opened[SECTIONS] = {0};
	/* Cards point into this array, so it has room for every field and never moves. */
	dream->clauses = NEW_ARRAY(Clause, reader->field_count);
	for (int i = 0; i < reader->field_count && !reader->past_limit; i++) {
		const DreamField *field = reader->field = &reader->fields[i];
		Deck *deck = dream_deck_of(dream, field->section);
		if (deck && !field->value) {
			close_card(reader, &open);
			open = (OpenCard){.card = &deck->cards[opened[field->section]++],
					  .id = field,
					  .last_text = NOTHING};
			open.card->clauses = dream->clauses + dream->clause_count;
		} else if (deck) {
			read_key(reader, &open);
		}
	}
	close_card(reader, &open);
}
