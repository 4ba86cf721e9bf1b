#include "games/morpheus/format/reader.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

/* Guessing at a misspelt name looks at every other, so a file full of them gets only so many. */
enum { MOST_GUESSES = 1000000 };

bool dream_may_guess(DreamReader *reader)
{
	return reader->guesses++ < MOST_GUESSES;
}

Place dream_place(const DreamReader *reader, const char *at)
{
	const DreamField *field = reader->field;
	if (!at)
		at = field->key ? field->key : field->value;
	return (Place){field->file, field->number, at ? utf8_column(field->line, at) : 1};
}

void dream_addition(DreamReader *reader, const char *at, const char *what)
{
	if (reader->strict)
		diag_warning(reader->diags, dream_place(reader, at),
			     "%s is an addition, which the original engine lacks", what);
}

void dream_extension(DreamReader *reader, const char *at, const char *what)
{
	if (reader->dream->extended)
		dream_addition(reader, at, what);
	else
		diag_error(reader->diags, dream_place(reader, at), "%s " NEEDS_FORMAT, what);
}

void dream_past_limit(DreamReader *reader, int limit, const char *what)
{
	if (!reader->past_limit)
		diag_error(reader->diags, dream_place(reader, NULL),
			   "this is past the limit of %d %s; make do with fewer", limit, what);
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

const char *dream_keep_whole(Dream *dream, const char *text)
{
	if (!text)
		return NULL;
	PUSH(dream->copies, dream->copy_count, mem_string(text));
	return dream->copies[dream->copy_count - 1];
}

void dream_refuse_condition(DreamReader *reader)
{
	const DreamField *field = reader->field;
	if (field->condition)
		diag_error(reader->diags, dream_place(reader, field->condition),
			   "%s takes no condition; remove it", field->key);
}

void dream_warn_of_key(DreamReader *reader, Nearest *nearest)
{
	diag_warning(reader->diags, dream_place(reader, NULL),
		     "[%s] has no key \"%s\", so this line is passed over; %s",
		     dream_sections[reader->field->section], reader->field->key,
		     nearest_advice(nearest, "parlor-dream(5) lists the keys"));
}

void dream_note_key(DreamReader *reader, const char *name, int *line)
{
	if (*line)
		diag_warning(reader->diags, dream_place(reader, NULL),
			     "this %s replaces the one on line %d; remove one of them", name,
			     *line);
	*line = reader->field->number;
}

int dream_read_id(DreamReader *reader, const Deck *deck, const char *noun, char *text)
{
	str_plain_spaces(text);
	const char *id = *text == '@' ? str_trim(text + 1) : text;
	int card = table_get(&deck->index, id);
	if (card != NOTHING)
		return card;
	Nearest nearest = {.word = id};
	for (int i = 0; i < deck->count && dream_may_guess(reader); i++)
		nearest_offer(&nearest, deck->cards[i].id);
	diag_error(reader->diags, dream_place(reader, text), "there is no %s \"%s\"; %s", noun, id,
		   nearest_advice(&nearest, "write one, or mend the id"));
	return NOTHING;
}

bool dream_read_number(DreamReader *reader, const char *text, double *number)
{
	if (str_to_double(text, number))
		return true;
	return diag_error(reader->diags, dream_place(reader, text),
			  "\"%s\" is not a finite number; write %s", text,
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

int dream_add_variable(DreamReader *reader, const char *name, const char *at)
{
	Dream *dream = reader->dream;
	size_t size = dream_name_size(name);
	if (is_reserved(dream, name)) {
		diag_error(reader->diags, dream_place(reader, at),
			   "\"%s\" can't name a flag or a counter; the language uses that word",
			   name);
		return NOTHING;
	}
	if (name[size] || !size || size >= NAME_SIZE || isdigit((unsigned char)*name)) {
		diag_error(reader->diags, dream_place(reader, at),
			   "\"%s\" can't name a flag or a counter; use one word of up to %d "
			   "letters, digits and _",
			   name, NAME_SIZE - 1);
		return NOTHING;
	}
	if (dream->variable_count - BUILT_IN_VALUES == DREAM_MOST_NAMES) {
		dream_past_limit(reader, DREAM_MOST_NAMES, "flags and counters");
		return NOTHING;
	}
	name = dream_keep_whole(dream, name);
	table_put(&dream->variable_index, name, dream->variable_count);
	PUSH(dream->variables, dream->variable_count, (Variable){.name = name});
	return dream->variable_count - 1;
}

int dream_use_variable(DreamReader *reader, const char *name, const char *at)
{
	int variable = dream_find_variable(reader->dream, name);
	return variable != NOTHING ? variable : dream_add_variable(reader, name, at);
}

int dream_read_variable(DreamReader *reader, const char *name, const char *at)
{
	int variable = dream_use_variable(reader, name, at);
	if (variable != NOTHING && !reader->dream->variables[variable].read.line)
		reader->dream->variables[variable].read = dream_place(reader, at);
	return variable;
}
