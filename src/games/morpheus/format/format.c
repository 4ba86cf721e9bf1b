/*
 * Sections come in any order, so the fields are walked more than once: first for all that can be
 * named, and then for all that names them.
 */
#include "games/morpheus/format/format.h"

#include <string.h>
#include <strings.h>

#include "base/path.h"
#include "games/morpheus/format/reader.h"

enum { LONGEST_LABEL = 24 };

static void declare_card(DreamReader *reader, Deck *deck)
{
	const DreamField *field = reader->field;
	Card card = {.id = str_trim(field->key + 1),
		     .place = {field->file, field->number, 1},
		     .name = "",
		     .enemy = NOTHING};
	int earlier = table_get(&deck->index, card.id);
	Place first = earlier == NOTHING ? card.place : deck->cards[earlier].place;
	if (deck->count == DREAM_MOST_CARDS)
		dream_past_limit(reader, DREAM_MOST_CARDS, "events, enemies or endings");
	else if (!*card.id)
		diag_error(reader->diags, dream_place(reader, NULL),
			   "an id is missing; write it after the @");
	else if (earlier != NOTHING)
		diag_error(reader->diags, dream_place(reader, NULL),
			   "the id \"%s\" is already used, on line %d%s%s; rename one of them",
			   card.id, first.line, first.file == field->file ? "" : " of ",
			   first.file == field->file ? "" : path_base(first.file));
	else
		table_put(&deck->index, card.id, deck->count);
	PUSH(deck->cards, deck->count, card);
}

/* The words after a counter's first value. False if they are not all such words. */
static bool read_manner(DreamReader *reader, Variable *counter, const char *words)
{
	char word[NAME_SIZE];
	for (const char *rest = words; str_word(&rest, word, sizeof word);) {
		if (str_among(word, "shown")) {
			counter->shown = true;
		} else if (str_among(word, "good bad")) {
			dream_extension(reader, words + 1, "calling a counter good or bad");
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
		diag_error(reader->diags, dream_place(reader, NULL),
			   "the name \"%s\" is already used; choose another", field->key);
		return;
	}
	int index = dream_add_variable(reader, field->key, field->key);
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
	if (*gap && read_manner(reader, counter, gap))
		*gap = '\0';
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
	if (word != NOTHING || (stat >= VALUE_LEVEL && stat <= VALUE_AGE)) {
		int *line = word != NOTHING ? &reader->word_lines[word] : &reader->stat_lines[stat];
		dream_refuse_condition(reader);
		dream_note_key(reader, field->key, line);
	}
	if (word != NOTHING) {
		dream->words[word] = field->value;
	} else if (stat == VALUE_AGE) {
		bool number = str_to_double(field->value, &dream->variables[stat].start);
		dream->written[stat] = number ? NULL : field->value;
	} else if (stat >= VALUE_LEVEL && stat < VALUE_AGE && stat != VALUE_STR &&
		   stat != VALUE_END && is_word(field->value)) {
		dream->written[stat] = field->value;
		diag_warning(reader->diags, dream_place(reader, field->value),
			     "\"%s\" is no number, so %s counts as %g", field->value, field->key,
			     dream->variables[stat].start);
	} else if (stat >= VALUE_LEVEL && stat < VALUE_AGE) {
		dream->written[stat] = NULL;
		dream_read_number(reader, field->value, &dream->variables[stat].start);
	} else {
		Nearest nearest = {.word = field->key};
		for (int i = 0; i < WORDS; i++)
			nearest_offer(&nearest, dream_words[i]);
		for (int i = VALUE_LEVEL; i <= VALUE_AGE; i++)
			nearest_offer(&nearest, dream->variables[i].name);
		dream_warn_of_key(reader, &nearest);
	}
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
		diag_warning(reader->diags, dream_place(reader, NULL),
			     "[%s] takes no ids, so this is passed over; is a heading such as "
			     "[EVENTS] missing above it?",
			     dream_sections[field->section]);
	else if (field->section == SECTION_PARTY)
		read_party(reader);
	else if (field->section == SECTION_COUNTERS || field->section == SECTION_ITEMS)
		declare_counter(reader);
	else if (field->section == SECTION_EVENTS && deck->count &&
		 dream_is_key(field->key, "POOL"))
		join_pool(reader->dream, str_plain_spaces(field->value), deck->count - 1);
}

static void read_step(DreamReader *reader)
{
	const DreamField *field = reader->field;
	Dream *dream = reader->dream;
	DreamStep step = {.place = {field->file, field->number, 1},
			  .condition_text = field->condition};
	bool numbered = dream_read_number(reader, field->key, &step.number);
	step.condition = dream_read_condition(reader, field->condition);
	step.effect = dream_read_step(reader, str_plain_spaces(field->value));
	if (numbered)
		PUSH(dream->steps, dream->step_count, step);
}

static void read_steps(DreamReader *reader)
{
	for (int i = 0; i < reader->field_count && !reader->past_limit; i++) {
		reader->field = &reader->fields[i];
		if (reader->field->section == SECTION_ORDER && reader->field->value)
			read_step(reader);
	}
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
				   "this was not read; an INCLUDE belongs in the [META] at "
				   "the top of the main file");
	const int *lines = reader->section_lines;
	if (!dream->events.count)
		diag_error(reader->diags, (Place){dream->file, MAX(lines[SECTION_EVENTS], 1), 1},
			   "there are no events; write one under [EVENTS], opening with @id");
	if (!dream->step_count)
		diag_error(reader->diags, (Place){dream->file, MAX(lines[SECTION_ORDER], 1), 1},
			   "nothing says which event comes first; write \"1 : id\" under [ORDER]");

	for (int i = 0; i < reader->field_count; i++) {
		reader->field = &reader->fields[i];
		if (reader->field->value && reader->field->section != SECTION_PICTURES)
			dream_read_blanks(reader, reader->field->value);
	}
	for (int i = 0; i < dream->pool_count; i++) {
		dream->pools[i].offset = dream->pooled;
		dream->pooled += dream->pools[i].count;
	}
	dream->death = table_get(&dream->endings.index, "death");
	int cover = table_get(&dream->pictures.index, "cover");
	dream->cover = cover == NOTHING ? NULL : &dream->pictures.cards[cover];
}

Dream *dream_read_faulty(const Source *source, bool strict, Diags *diags)
{
	DreamReader reader = {.dream = dream_new(source->name), .diags = diags, .strict = strict};
	bool is_text = dream_cut_fields(&reader, source);
	for (int i = 0; i < reader.field_count && !reader.past_limit; i++) {
		reader.field = &reader.fields[i];
		declare(&reader);
	}
	dream_read_cards(&reader);
	read_steps(&reader);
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

bool dream_recognize(const char *text)
{
	for (const char *line = text; line; line = strchr(line, '\n')) {
		line += strspn(line, " \t\n");
		if (dream_find_section(line) == SECTION_EVENTS)
			return true;
	}
	return false;
}
