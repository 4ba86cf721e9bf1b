/*
 * Builds a dream from its fields. Sections come in any order, so the fields are walked more than
 * once: first to declare each id and name, and then to read what refers to them.
 */
#include "games/morpheus/format/reader.h"

#include <string.h>

enum { LONGEST_LABEL = 24 };

static void declare_card(DreamReader *reader, Deck *deck)
{
	const DreamField *field = reader->field;
	Card card = {.id = str_trim(field->key + 1),
		     .place = {field->file, field->number, 1},
		     .kind = (CardKind)(deck - reader->dream->decks),
		     .name = ""};
	const Card *earlier = dream_find_card(deck, card.id);
	bool elsewhere = earlier && earlier->place.file != field->file;
	if (deck->count == DREAM_MOST_CARDS)
		dream_past_limit(reader, DREAM_MOST_CARDS, "events, enemies or endings");
	else if (!*card.id)
		dream_error(reader, NULL, "an id is missing; write it after the @");
	else if (earlier)
		dream_error(reader, NULL,
			    "the id \"%s\" is already used, on line %d%s%s; rename one of them",
			    card.id, earlier->place.line, elsewhere ? " of " : "",
			    elsewhere ? path_base(earlier->place.file) : "");
	else
		table_put(&deck->index, card.id, deck->count);
	PUSH(deck->cards, deck->count, card);
}

/* Reads "shown", "good" and "bad" after a counter's first value. False if there is another word. */
static bool read_counter_words(DreamReader *reader, Variable *counter, const char *words)
{
	char word[NAME_SIZE];
	for (const char *rest = words; str_word(&rest, word, sizeof word);) {
		if (str_among(word, "shown")) {
			counter->shown = true;
		} else if (str_among(word, "good bad")) {
			dream_need_format_2(reader, words + 1, "calling a counter good or bad");
			counter->worth = str_among(word, "good") ? COUNTER_WORTH : -COUNTER_WORTH;
		} else {
			return false;
		}
	}
	if (counter->shown && !counter->worth && reader->dream->extended)
		counter->worth = COUNTER_WORTH;
	return true;
}

/* "coins : 3" or "coins : 3 shown"; or an item, "key : a brass key" */
static void declare_counter(DreamReader *reader)
{
	const DreamField *field = reader->field;
	if (dream_find_variable(reader->dream, field->key) != NOTHING) {
		dream_error(reader, NULL, "the name \"%s\" is already used; choose another",
			    field->key);
		return;
	}
	int index = dream_use_variable(reader, field->key, field->key);
	if (index == NOTHING)
		return;
	Variable *counter = &reader->dream->variables[index];
	counter->counter = true;
	dream_refuse_condition(reader);
	if (field->section == SECTION_ITEMS) {
		counter->item = *field->value ? field->value : counter->name;
		counter->worth = COUNTER_WORTH;
		return;
	}
	char *gap = field->value + strcspn(str_plain_spaces(field->value), BLANKS);
	if (*gap && read_counter_words(reader, counter, gap))
		*gap = '\0';
	dream_read_number(reader, field->value, &counter->start);
}

static void declare_pool(Deck *pools, const char *name)
{
	if (dream_find_card(pools, name))
		return;
	table_put(&pools->index, name, pools->count);
	PUSH(pools->cards, pools->count, (Card){.id = name, .kind = CARD_POOL});
}

static bool is_word(const char *text)
{
	return *text && !strchr("0123456789+-.", *text) && !str_among(text, "inf infinity nan");
}

static void read_party(DreamReader *reader)
{
	const DreamField *field = reader->field;
	Dream *dream = reader->dream;
	int word = dream_find_word(field->key);
	int stat = dream_find_variable(dream, field->key);
	if (word == NOTHING && (stat < VALUE_LEVEL || stat > VALUE_AGE)) {
		Nearest nearest = {.word = field->key};
		for (int i = 0; i < WORDS; i++)
			nearest_offer(&nearest, dream_words[i]);
		for (int i = VALUE_LEVEL; i <= VALUE_AGE; i++)
			nearest_offer(&nearest, dream->variables[i].name);
		dream_warn_of_key(reader, &nearest);
		return;
	}
	dream_refuse_condition(reader);
	dream_note_key(reader, field->key,
		       word != NOTHING ? &reader->word_lines[word] : &reader->stat_lines[stat]);
	if (word != NOTHING) {
		dream->words[word] = field->value;
		return;
	}
	/* The original uses only STR and END, so its cartridges may have words for the rest. */
	double *start = &dream->variables[stat].start;
	bool worded = stat == VALUE_AGE
			      ? !str_to_double(field->value, start)
			      : stat != VALUE_STR && stat != VALUE_END && is_word(field->value);
	dream->written[stat] = worded ? field->value : NULL;
	if (!worded)
		dream_read_number(reader, field->value, start);
	else if (stat != VALUE_AGE)
		dream_warning(reader, field->value, "\"%s\" is no number, so %s counts as %g",
			      field->value, field->key, *start);
}

static void read_opening(Dream *dream, const DreamField *field)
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
	const DreamField *field = reader->field;
	Deck *deck = dream_deck_of(reader->dream, field->section);
	if (!field->key)
		read_opening(reader->dream, field);
	else if (!field->value && deck)
		declare_card(reader, deck);
	else if (!field->value)
		dream_warning(reader, NULL,
			      "[%s] takes no ids, so this is passed over; is a heading such as "
			      "[EVENTS] missing above it?",
			      dream_sections[field->section]);
	else if (field->section == SECTION_PARTY)
		read_party(reader);
	else if (field->section == SECTION_COUNTERS || field->section == SECTION_ITEMS)
		declare_counter(reader);
	else if (field->section == SECTION_EVENTS && dream_is_key(field->key, "POOL"))
		declare_pool(&reader->dream->pools, str_plain_spaces(field->value));
}

static void read_step(DreamReader *reader)
{
	const DreamField *field = reader->field;
	if (field->section != SECTION_ORDER || !field->value)
		return;
	DreamStep step = {.place = {field->file, field->number, 1},
			  .condition_text = field->condition};
	bool numbered = dream_read_number(reader, field->key, &step.number);
	step.condition = dream_read_condition(reader, field->condition);
	step.card = dream_read_step(reader, str_plain_spaces(field->value));
	if (numbered)
		PUSH(reader->dream->steps, reader->dream->step_count, step);
}

static void check_braces(DreamReader *reader)
{
	if (reader->field->value && reader->field->section != SECTION_PICTURES)
		dream_check_braces(reader, reader->field->value);
}

static void read_each_field(DreamReader *reader, void (*read)(DreamReader *reader))
{
	for (int i = 0; i < reader->field_count && !reader->past_limit; i++) {
		reader->field = &reader->fields[i];
		read(reader);
	}
}

/* No card is added after this, so pointers to them hold. */
static void number_cards(Dream *dream)
{
	for (const Deck *deck = dream->decks; deck < dream->decks + CARD_KINDS; deck++) {
		for (int i = 0; i < deck->count; i++) {
			deck->cards[i].number = dream->card_count;
			PUSH(dream->cards, dream->card_count, &deck->cards[i]);
		}
	}
	dream->death = dream_find_card(&dream->endings, "death");
	dream->cover = dream_find_card(&dream->pictures, "cover");
}

static int compare_steps(const void *a, const void *b)
{
	const DreamStep *first = a;
	const DreamStep *second = b;
	if (first->number != second->number)
		return first->number < second->number ? -1 : 1;
	return first->place.line - second->place.line;
}

static void finish(DreamReader *reader)
{
	Dream *dream = reader->dream;
	DreamStep *steps = dream->steps;
	if (dream->step_count)
		qsort(steps, (size_t)dream->step_count, sizeof *steps, compare_steps);
	for (int i = 1; i < dream->step_count; i++)
		if (steps[i].number == steps[i - 1].number)
			diag_error(reader->diags, steps[i].place,
				   "the ORDER number %.15g is already used, on line %d; renumber "
				   "one of them",
				   steps[i].number, steps[i - 1].place.line);
	for (int i = 0; i < dream->include_count; i++)
		if (!dream->includes[i].gathered)
			diag_error(reader->diags, dream->includes[i].place,
				   "this was not read; an INCLUDE belongs in the [META] at the top "
				   "of the main file");
	const int *lines = reader->section_lines;
	if (!dream->events.count)
		diag_error(reader->diags, (Place){dream->file, MAX(lines[SECTION_EVENTS], 1), 1},
			   "there are no events; write one under [EVENTS], opening with @id");
	if (!dream->step_count)
		diag_error(reader->diags, (Place){dream->file, MAX(lines[SECTION_ORDER], 1), 1},
			   "nothing says which event comes first; write \"1 : id\" under [ORDER]");

	read_each_field(reader, check_braces);
	for (int i = 1; i < dream->pools.count; i++) {
		dream->pools.cards[i].bag = dream->pooled;
		dream->pooled += dream->pools.cards[i].lead_count;
	}
}

Dream *dream_read_faulty(const Source *source, bool strict, Diags *diags)
{
	DreamReader reader = {.dream = dream_new(source->name), .diags = diags, .strict = strict};
	bool is_text = dream_cut_fields(&reader, source);
	read_each_field(&reader, declare);
	number_cards(reader.dream);
	dream_read_cards(&reader);
	read_each_field(&reader, read_step);
	bool whole = is_text && !reader.past_limit;
	if (whole)
		finish(&reader);
	else
		dream_free(reader.dream);
	free(reader.fields);
	return whole ? reader.dream : NULL;
}

Dream *dream_read(const Source *source, Diags *diags)
{
	int errors = diags_errors(diags);
	Dream *dream = dream_read_faulty(source, false, diags);
	if (!dream || diags_errors(diags) == errors)
		return dream;
	dream_free(dream);
	return NULL;
}

bool dream_recognize(const Source *source, const char *text)
{
	(void)source;
	for (const char *line = text; line; line = strchr(line, '\n')) {
		line += strspn(line, " \t\n");
		if (dream_find_section(line) == SECTION_EVENTS)
			return true;
	}
	return false;
}
