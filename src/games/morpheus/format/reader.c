#include "games/morpheus/format/reader.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

Place dream_place(const DreamReader *reader, const char *at)
{
	const DreamField *field = reader->field;
	if (!at)
		at = field->key ? field->key : field->value;
	return (Place){field->file, field->number, at ? utf8_column(field->line, at) : 1};
}

void dream_note_addition(DreamReader *reader, const char *at, const char *what)
{
	if (reader->strict)
		dream_warning(reader, at, "%s is an addition, which the original engine lacks",
			      what);
}

void dream_need_format_2(DreamReader *reader, const char *at, const char *what)
{
	if (reader->dream->extended)
		dream_note_addition(reader, at, what);
	else
		dream_error(reader, at, "%s " NEEDS_FORMAT, what);
}

void dream_past_limit(DreamReader *reader, int limit, const char *what)
{
	if (!reader->past_limit)
		dream_error(reader, NULL, "this is past the limit of %d %s; make do with fewer",
			    limit, what);
	reader->past_limit = true;
}

Deck *dream_deck_of(Dream *dream, Section section)
{
	return section == SECTION_EVENTS     ? &dream->events
	       : section == SECTION_ENEMIES  ? &dream->enemies
	       : section == SECTION_ENDINGS  ? &dream->endings
	       : section == SECTION_PICTURES ? &dream->pictures
	       : section == SECTION_TESTS    ? &dream->tests
					     : NULL;
}

bool dream_is_key(const char *written, const char *name)
{
	for (; *name; name++) {
		size_t gap = *name == '_' ? strspn(written, "_ \t") : 0;
		if (!gap && *written != *name && toupper((unsigned char)*written) != *name)
			return false;
		written += MAX(gap, 1);
	}
	return !*written;
}

const char *dream_keep_copy(Dream *dream, const char *text)
{
	PUSH(dream->copies.items, dream->copies.count, mem_string(text));
	return dream->copies.items[dream->copies.count - 1];
}

void dream_refuse_condition(DreamReader *reader)
{
	const DreamField *field = reader->field;
	if (field->condition)
		dream_error(reader, field->condition, "%s takes no condition; remove it",
			    field->key);
}

void dream_warn_of_key(DreamReader *reader, Nearest *nearest)
{
	dream_warning(reader, NULL, "[%s] has no key \"%s\", so this line is passed over; %s",
		      dream_sections[reader->field->section], reader->field->key,
		      nearest_advice(nearest, "parlor-dream(5) lists the keys"));
}

void dream_note_key(DreamReader *reader, const char *name, int *line)
{
	if (*line)
		dream_warning(reader, NULL,
			      "this %s replaces the one on line %d; remove one of them", name,
			      *line);
	*line = reader->field->number;
}

/* An id may be written with its @. A pool's name has none. */
const Card *dream_read_id(DreamReader *reader, CardKind kind, char *text)
{
	const Deck *deck = &reader->dream->decks[kind];
	bool pool = kind == CARD_POOL;
	Nearest nearest = {.word = *str_plain_spaces(text) == '@' && !pool ? str_trim(text + 1)
									   : text};
	const Card *card = dream_find_card(deck, nearest.word);
	if (card)
		return card;
	for (int i = pool; i < deck->count && reader->guesses++ < MOST_GUESSES; i++)
		nearest_offer(&nearest, deck->cards[i].id);
	dream_error(reader, text, "there is no %s \"%s\"; %s", dream_nouns[kind], nearest.word,
		    nearest_advice(&nearest, pool ? "give some events that POOL"
						  : "write one, or mend the id"));
	return NULL;
}

bool dream_read_number(DreamReader *reader, const char *text, double *number)
{
	return str_to_double(text, number) ||
	       dream_error(reader, text, "\"%s\" is not a finite number; write %s", text,
			   strchr(text, ',') ? "it with no comma, as in 1200 or 2.5"
					     : "one such as 12 or 2.5");
}

size_t dream_keyword_size(const char *text, const char *keyword)
{
	if (tolower((unsigned char)*text) != *keyword)
		return 0;
	size_t size = strlen(keyword);
	bool found = strncasecmp(text, keyword, size) == 0 && strchr(BLANKS, text[size]);
	return found ? size + strspn(text + size, BLANKS) : 0;
}

size_t dream_name_size(const char *text)
{
	const char *at = text;
	while (isalnum((unsigned char)*at) || *at == '_' || (unsigned char)*at >= 0x80)
		at++;
	return (size_t)(at - text);
}

/* Format 2 has more words of its own, and "d6" is a die. */
static bool is_reserved(const Dream *dream, const char *name)
{
	bool die = tolower((unsigned char)*name) == 'd' && name[1] &&
		   !name[1 + strspn(name + 1, "0123456789")];
	return str_among(name, "and or not") || dream_find_word(name) != NOTHING ||
	       (dream->extended && (die || str_among(name, "visits attack run ignore talk")));
}

int dream_use_variable(DreamReader *reader, const char *name, const char *at)
{
	Dream *dream = reader->dream;
	int variable = dream_find_variable(dream, name);
	if (variable != NOTHING)
		return variable;
	size_t size = dream_name_size(name);
	bool reserved = is_reserved(dream, name);
	if (reserved || name[size] || !size || size >= NAME_SIZE || isdigit((unsigned char)*name)) {
		dream_error(reader, at, "\"%s\" can't name a flag or a counter; %s", name,
			    reserved ? "the language uses that word"
				     : "use one word of up to 63 letters, digits and _");
		return NOTHING;
	}
	if (dream->variable_count - BUILT_IN_VALUES == DREAM_MOST_NAMES) {
		dream_past_limit(reader, DREAM_MOST_NAMES, "flags and counters");
		return NOTHING;
	}
	name = dream_keep_copy(dream, name);
	table_put(&dream->variable_index, name, dream->variable_count);
	PUSH(dream->variables, dream->variable_count, (Variable){.name = name});
	return dream->variable_count - 1;
}

int dream_read_variable(DreamReader *reader, const char *name, const char *at)
{
	int variable = dream_use_variable(reader, name, at);
	if (variable != NOTHING && !reader->dream->variables[variable].read.line)
		reader->dream->variables[variable].read = dream_place(reader, at);
	return variable;
}
