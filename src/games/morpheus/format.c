/*
 * Sections come in any order, so the fields are walked more than once: first for all that can be
 * named, and then for all that names them.
 */
#include "games/morpheus/format.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "games/morpheus/format_reader.h"

enum {
	EVENTS = 1 << SECTION_EVENTS,
	ENEMIES = 1 << SECTION_ENEMIES,
	ENDINGS = 1 << SECTION_ENDINGS
};
enum { LONGEST_LABEL = 24 };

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

static Deck *deck_of(Dream *dream, Section section)
{
	return section == SECTION_EVENTS    ? &dream->events
	       : section == SECTION_ENEMIES ? &dream->enemies
	       : section == SECTION_ENDINGS ? &dream->endings
					    : NULL;
}

static const char *noun_of(Section section)
{
	return section == SECTION_EVENTS    ? "event"
	       : section == SECTION_ENEMIES ? "enemy"
					    : "ending";
}

/* In any letter case, and with a space for an underscore. */
static bool is_key(const char *written, const char *name)
{
	for (; *name; name++) {
		size_t gap = *name == '_' ? strspn(written, "_ \t") : 0;
		if (!gap && toupper((unsigned char)*written) != *name)
			return false;
		written += MAX(gap, 1);
	}
	return !*written;
}

/* A copy that outlasts the cutting up of the original. */
static const char *keep_whole(Dream *dream, const char *text)
{
	if (!text)
		return NULL;
	PUSH(dream->copies, dream->copy_count, mem_string(text));
	return dream->copies[dream->copy_count - 1];
}

static void refuse_condition(DreamReader *reader)
{
	const Field *field = reader->field;
	if (field->condition)
		diag_error(reader->diags, dream_place(reader, field->condition),
			   "%s takes no condition; remove it", field->key);
}

static void warn_of_key(DreamReader *reader, const Nearest *nearest)
{
	char advice[ADVICE_SIZE];
	diag_warning(reader->diags, dream_place(reader, NULL),
		     "[%s] has no key \"%s\", so this line is passed over; %s",
		     dream_sections[reader->field->section], reader->field->key,
		     dream_advise(nearest, "parlor-dream(5) lists the keys", advice));
}

static void declare_card(DreamReader *reader, Deck *deck)
{
	const Field *field = reader->field;
	Card card = {.id = str_trim(field->key + 1),
		     .line = field->number,
		     .name = "",
		     .enemy = NOTHING};
	int earlier = table_get(&deck->index, card.id);
	if (deck->count == DREAM_MOST_CARDS)
		dream_past_limit(reader, DREAM_MOST_CARDS, "events, enemies or endings");
	else if (!*card.id)
		diag_error(reader->diags, dream_place(reader, NULL),
			   "an id is missing; write it after the @");
	else if (earlier != NOTHING)
		diag_error(reader->diags, dream_place(reader, NULL),
			   "the id \"%s\" is already used, on line %d; rename one of them", card.id,
			   deck->cards[earlier].line);
	else
		table_put(&deck->index, card.id, deck->count);
	PUSH(deck->cards, deck->count, card);
}

/* "coins : 3", or "coins : 3 shown" */
static void declare_counter(DreamReader *reader)
{
	const Field *field = reader->field;
	if (dream_find_variable(reader->dream, field->key) != NOTHING) {
		diag_error(reader->diags, dream_place(reader, NULL),
			   "the name \"%s\" is already used; choose another", field->key);
		return;
	}
	int index = dream_add_variable(reader, field->key);
	if (index == NOTHING)
		return;
	Variable *counter = &reader->dream->variables[index];
	char *gap = field->value + strcspn(field->value, " \t");
	counter->counter = true;
	counter->shown = *gap && strcasecmp(str_trim(gap), "shown") == 0;
	if (counter->shown)
		*gap = '\0';
	refuse_condition(reader);
	dream_read_number(reader, field->value, &counter->start);
}

static void join_pool(Dream *dream, const char *name, int event)
{
	int index = table_get(&dream->pool_index, name);
	if (index == NOTHING) {
		table_put(&dream->pool_index, name, index = dream->pool_count);
		PUSH(dream->pools, dream->pool_count, (Pool){.name = name});
	}
	PUSH(dream->pools[index].events, dream->pools[index].count, event);
}

static void read_party(DreamReader *reader)
{
	const Field *field = reader->field;
	Dream *dream = reader->dream;
	int word = dream_find_word(field->key);
	int stat = dream_find_variable(dream, field->key);
	refuse_condition(reader);
	if (word != NOTHING) {
		dream->words[word] = field->value;
	} else if (stat == VALUE_AGE) {
		bool number = str_to_double(field->value, &dream->variables[stat].start);
		dream->age = number ? NULL : field->value;
	} else if (stat >= VALUE_LEVEL && stat < VALUE_AGE) {
		dream_read_number(reader, field->value, &dream->variables[stat].start);
	} else {
		Nearest nearest = {.word = field->key};
		for (int i = 0; i < WORDS; i++)
			nearest_offer(&nearest, dream_words[i]);
		for (int i = VALUE_LEVEL; i <= VALUE_AGE; i++)
			nearest_offer(&nearest, dream->variables[i].name);
		warn_of_key(reader, &nearest);
	}
}

static void read_opening(Dream *dream, const Field *field)
{
	OpeningLine line = {.part = (OpeningPart)field->section, .text = field->value};
	char *label;
	char *text;
	if (line.part == OPENING_META && strcspn(field->value, ":") <= LONGEST_LABEL &&
	    str_split(field->value, ':', &label, &text)) {
		line.label = label;
		line.text = text;
		if (!dream->title && *text && str_among(label, "title name")) {
			dream->title = text;
			return;
		}
	}
	PUSH(dream->opening, dream->opening_count, line);
}

static void declare(DreamReader *reader)
{
	const Field *field = reader->field;
	Deck *deck = deck_of(reader->dream, field->section);
	if (!field->key)
		read_opening(reader->dream, field);
	else if (!field->value && deck)
		declare_card(reader, deck);
	else if (!field->value)
		diag_warning(reader->diags, dream_place(reader, NULL),
			     "[%s] takes no ids, so this is passed over; is a heading such as "
			     "[EVENTS] missing above it?",
			     dream_sections[field->section]);
	else if (field->section == SECTION_PARTY)
		read_party(reader);
	else if (field->section == SECTION_COUNTERS)
		declare_counter(reader);
	else if (field->section == SECTION_EVENTS && deck->count && is_key(field->key, "POOL"))
		join_pool(reader->dream, field->value, deck->count - 1);
}

static void read_clause(DreamReader *reader, OpenCard *open, int key)
{
	const Field *field = reader->field;
	Dream *dream = reader->dream;
	Clause clause = {.key = key == KEY_ALSO ? open->last_text : key,
			 .also = key == KEY_ALSO,
			 .text = field->value,
			 .condition_text = keep_whole(dream, field->condition),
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
		clause.text = keep_whole(dream, field->value);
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
	refuse_condition(reader);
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
		if (keys[key].taken_by & section && is_key(field->key, keys[key].name))
			return key;
	Nearest nearest = {.word = field->key};
	for (int key = 0; key < CARD_KEYS && reader->diags->found[DIAG_WARNING] < DIAGS_KEPT; key++)
		if (keys[key].taken_by & section)
			nearest_offer(&nearest, keys[key].name);
	warn_of_key(reader, &nearest);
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
	if (!field->condition && key != KEY_ALSO && key != KEY_POOL) {
		if (open->lines[key])
			diag_warning(reader->diags, dream_place(reader, NULL),
				     "this %s replaces the one on line %d; remove one of them",
				     keys[key].name, open->lines[key]);
		open->lines[key] = field->number;
	}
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

static void read_step(DreamReader *reader)
{
	const Field *field = reader->field;
	Dream *dream = reader->dream;
	Step step = {.line = field->number, .condition_text = keep_whole(dream, field->condition)};
	bool numbered = dream_read_number(reader, field->key, &step.number);
	step.condition = dream_read_condition(reader, field->condition);
	step.effect = dream_read_step(reader, field->value);
	if (numbered)
		PUSH(dream->steps, dream->step_count, step);
}

static void read_cards_and_steps(DreamReader *reader)
{
	Dream *dream = reader->dream;
	OpenCard open = {0};
	int opened[SECTIONS] = {0};
	for (int i = 0; i < reader->field_count && !reader->past_limit; i++) {
		const Field *field = reader->field = &reader->fields[i];
		Deck *deck = deck_of(dream, field->section);
		if (deck && !field->value) {
			close_card(reader, &open);
			open = (OpenCard){.card = &deck->cards[opened[field->section]++],
					  .id = field,
					  .last_text = NOTHING};
			open.card->clauses.first = dream->clause_count;
		} else if (deck) {
			read_key(reader, &open);
		} else if (field->section == SECTION_ORDER && field->value) {
			read_step(reader);
		}
	}
	close_card(reader, &open);
}

static int compare_steps(const void *a, const void *b)
{
	const Step *first = a;
	const Step *second = b;
	if (first->number != second->number)
		return first->number < second->number ? -1 : 1;
	return first->line - second->line;
}

static void finish(DreamReader *reader)
{
	Dream *dream = reader->dream;
	Step *steps = dream->steps;
	if (steps)
		qsort(steps, (size_t)dream->step_count, sizeof *steps, compare_steps);
	for (int i = 1; i < dream->step_count; i++)
		if (steps[i].number == steps[i - 1].number)
			diag_error(reader->diags, (Place){dream->file, steps[i].line, 1},
				   "the ORDER number %.15g is already used, on line %d; renumber "
				   "one of them",
				   steps[i].number, steps[i - 1].line);
	const int *lines = reader->section_lines;
	if (!dream->events.count)
		diag_error(reader->diags, (Place){dream->file, MAX(lines[SECTION_EVENTS], 1), 1},
			   "there are no events; write one under [EVENTS], opening with @id");
	if (!dream->step_count)
		diag_error(reader->diags, (Place){dream->file, MAX(lines[SECTION_ORDER], 1), 1},
			   "nothing says which event comes first; write \"1 : id\" under [ORDER]");

	for (int i = 0; i < reader->field_count; i++) {
		reader->field = &reader->fields[i];
		if (reader->field->value)
			dream_read_blanks(reader, reader->field->value);
	}
	for (int i = 0; i < dream->pool_count; i++) {
		dream->pools[i].offset = dream->pooled;
		dream->pooled += dream->pools[i].count;
	}
	dream->death = table_get(&dream->endings.index, "death");
}

Dream *dream_read_faulty(const Source *source, bool strict, Diags *diags)
{
	DreamReader reader = {.dream = dream_new(source->name), .diags = diags, .strict = strict};
	bool is_text = dream_cut_fields(&reader, source);
	for (int i = 0; i < reader.field_count && !reader.past_limit; i++) {
		reader.field = &reader.fields[i];
		declare(&reader);
	}
	read_cards_and_steps(&reader);
	bool whole = is_text && !reader.past_limit;
	if (whole)
		finish(&reader);
	else
		dream_free(reader.dream);
	free(reader.fields);
	return whole ? reader.dream : NULL;
}

Dream *dream_read(const Source *source, bool strict, Diags *diags)
{
	int errors = diags_errors(diags);
	Dream *dream = dream_read_faulty(source, strict, diags);
	if (!dream || diags_errors(diags) == errors)
		return dream;
	dream_free(dream);
	return NULL;
}

bool dream_start_from(Dream *dream, const char *id, Diags *diags)
{
	dream->from = table_get(&dream->events.index, id);
	if (dream->from == NOTHING) {
		Nearest nearest = {.word = id};
		for (int i = 0; i < dream->events.count; i++)
			nearest_offer(&nearest, dream->events.cards[i].id);
		char advice[ADVICE_SIZE];
		return diag_usage(diags, "there is no event \"%s\" to start from; %s", id,
				  dream_advise(&nearest, "parlor show lists them", advice));
	}
	int *steps = dream_reach(dream, false);
	int step = steps[dream->from];
	dream->from_step = step == NOTHING ? dream->step_count : step + 1;
	free(steps);
	return true;
}

bool dream_recognize(const char *text)
{
	for (const char *line = text; line; line = strchr(line, '\n')) {
		line += strspn(line, " \t\n");
		if (dream_find_section(line) == SECTION_EVENTS)
			return true;
	}
	return false;
}
