/* The keys of events, enemies and endings. */
#include "games/morpheus/format/reader.h"

enum {
	EVENTS = 1 << SECTION_EVENTS,
	ENEMIES = 1 << SECTION_ENEMIES,
	ENDINGS = 1 << SECTION_ENDINGS
};

static const struct {
	const char *name;
	int taken_by, needed_by; /* sets of sections */
	bool ours;
} keys[CARD_KEYS] = {
	{"ATTACK", EVENTS, EVENTS, false},
	{"RUN", EVENTS, EVENTS, false},
	{"IGNORE", EVENTS, EVENTS, false},
	{"TALK", EVENTS, EVENTS, false},
	{"ATTACK_CONSEQUENCE", EVENTS, 0, false},
	{"RUN_CONSEQUENCE", EVENTS, 0, false},
	{"IGNORE_CONSEQUENCE", EVENTS, 0, false},
	{"TALK_CONSEQUENCE", EVENTS, 0, false},
	{"ATTACK_CHECK", EVENTS, 0, true},
	{"RUN_CHECK", EVENTS, 0, true},
	{"IGNORE_CHECK", EVENTS, 0, true},
	{"TALK_CHECK", EVENTS, 0, true},
	{"TEXT", EVENTS | ENDINGS, EVENTS | ENDINGS, false},
	{"ATTACK_PROMPT", ENEMIES, ENEMIES, false},
	{"DESCRIPTION", ENEMIES, ENEMIES, false},
	{"NAME", ENEMIES | ENDINGS, ENEMIES | ENDINGS, false},
	{"ENEMY", EVENTS, 0, false},
	{"POOL", EVENTS, 0, true},
	{"HEALTH", ENEMIES, ENEMIES, false},
	{"DAMAGE", ENEMIES, ENEMIES, false},
	{"XP_REWARD", ENEMIES, ENEMIES, false},
	{"ALSO", EVENTS | ENEMIES | ENDINGS, 0, true},
};

/* The card whose keys are being read. */
typedef struct {
	Card *card;
	const Field *id;
	int lines[CARD_KEYS]; /* where each key was given with no condition, or 0 */
	int last_text;        /* the key that an ALSO would add to, or NOTHING */
	const Field *combat;  /* the first that calls for one */
} OpenCard;

static const char *noun_of(Section section)
{
	return section == SECTION_EVENTS    ? "event"
	       : section == SECTION_ENEMIES ? "enemy"
					    : "ending";
}

static void read_clause(DreamReader *reader, OpenCard *open, int key)
{
	const Field *field = reader->field;
	Dream *dream = reader->dream;
	Clause clause = {.key = key == KEY_ALSO ? open->last_text : key,
			 .also = key == KEY_ALSO,
			 .text = field->value,
			 .condition_text = dream_keep_whole(dream, field->condition),
			 .effects = {.first = dream->effect_count}};
	clause.condition = dream_read_condition(reader, field->condition);
	if (clause.key == NOTHING) {
		diag_error(reader->diags, dream_place(reader, NULL),
			   "ALSO adds a paragraph to the text above it; put it right after one");
		return;
	}
	bool is_text = clause.key < KEY_CONSEQUENCE || clause.key >= KEY_TEXT;
	open->last_text = is_text ? clause.key : NOTHING;
	if (!is_text)
		clause.text = dream_keep_whole(dream, dream_plain_spaces(field->value));
	if (!is_text && key >= KEY_CHECK)
		clause.check = dream_read_check(reader, field->value);
	else if (!is_text)
		clause.effects = dream_read_effects(reader, field->value);
	for (int i = 0; i < clause.effects.count && !open->combat; i++)
		if (dream->effects[clause.effects.first + i].kind == EFFECT_COMBAT)
			open->combat = field;
	PUSH(dream->clauses, dream->clause_count, clause);
	if (++open->card->clauses.count > DREAM_MOST_KEYS)
		dream_past_limit(reader, DREAM_MOST_KEYS, "keys to an id");
}

static void read_fact(DreamReader *reader, OpenCard *open, int key)
{
	char *value = reader->field->value;
	Card *card = open->card;
	open->last_text = NOTHING;
	dream_refuse_condition(reader);
	if (key == KEY_NAME)
		card->name = value;
	else if (key == KEY_ENEMY && *value)
		card->enemy = dream_read_id(reader, &reader->dream->enemies, "enemy", value);
	else if (key == KEY_ENEMY)
		open->lines[key] = 0;
	else if (key != KEY_POOL)
		dream_read_number(reader, value,
				  key == KEY_HEALTH   ? &card->health
				  : key == KEY_DAMAGE ? &card->damage
						      : &card->reward);
}

static int find_key(DreamReader *reader)
{
	const Field *field = reader->field;
	int section = 1 << field->section;
	for (int key = 0; key < CARD_KEYS; key++)
		if (keys[key].taken_by & section && dream_is_key(field->key, keys[key].name))
			return key;
	Nearest nearest = {.word = field->key};
	for (int key = 0; key < CARD_KEYS && reader->diags->found[DIAG_WARNING] < DIAGS_KEPT; key++)
		if (keys[key].taken_by & section)
			nearest_offer(&nearest, keys[key].name);
	dream_warn_of_key(reader, &nearest);
	return NOTHING;
}

static void read_key(DreamReader *reader, OpenCard *open)
{
	const Field *field = reader->field;
	if (!open->card || open->id->section != field->section) {
		diag_error(reader->diags, dream_place(reader, NULL),
			   "this line belongs to no %s; open one above it with @id",
			   noun_of(field->section));
		return;
	}
	int key = find_key(reader);
	if (key == NOTHING)
		return;
	if (keys[key].ours)
		dream_addition(reader, NULL, keys[key].name);
	if (!field->condition && key != KEY_ALSO && key != KEY_POOL)
		dream_note_key(reader, keys[key].name, &open->lines[key]);
	if (key < KEY_NAME || key == KEY_ALSO)
		read_clause(reader, open, key);
	else
		read_fact(reader, open, key);
}

static void close_card(DreamReader *reader, const OpenCard *open)
{
	if (!open->card || reader->past_limit)
		return;
	Section section = open->id->section;
	reader->field = open->id;
	for (int key = 0; key < CARD_KEYS; key++)
		if (keys[key].needed_by & 1 << section && !open->lines[key])
			diag_error(reader->diags, dream_place(reader, NULL),
				   "the %s \"%s\" has no %s; add a line \"%s : ...\"",
				   noun_of(section), open->card->id, keys[key].name,
				   keys[key].name);
	if (open->combat && !open->lines[KEY_ENEMY]) {
		reader->field = open->combat;
		diag_error(reader->diags, dream_place(reader, open->combat->value),
			   "combat needs an enemy; give the event \"%s\" a line \"ENEMY : id\"",
			   open->card->id);
	}
}

void dream_read_cards(DreamReader *reader)
{
	Dream *dream = reader->dream;
	OpenCard open = {0};
	int opened[SECTIONS] = {0};
	for (int i = 0; i < reader->field_count && !reader->past_limit; i++) {
		const Field *field = reader->field = &reader->fields[i];
		Deck *deck = dream_deck_of(dream, field->section);
		if (deck && !field->value) {
			close_card(reader, &open);
			open = (OpenCard){.card = &deck->cards[opened[field->section]++],
					  .id = field,
					  .last_text = NOTHING};
			open.card->clauses.first = dream->clause_count;
		} else if (deck) {
			read_key(reader, &open);
		}
	}
	close_card(reader, &open);
}
