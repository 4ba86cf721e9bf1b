#include "games/morpheus/rules/narrator.h"

#include <string.h>

#include "base/utf8.h"

enum { LONGEST_FILLING = 200, DEEPEST_BRACES = 4 };

void narrator_say(DreamState *state, PassageKind kind, const char *format, ...)
{
	if (state->silent)
		return;
	va_list values;
	va_start(values, format);
	tale_add(&state->tale, kind, mem_vformat(format, values));
	va_end(values);
}

void narrator_tell_change(DreamState *state, int index, double change)
{
	const Variable *variable = &state->dream->variables[index];
	PassageKind kind = change > 0 ? PASSAGE_GAIN : PASSAGE_LOSS;
	double value = state->values[index];
	if (variable->item && value == 1 && change == 1)
		narrator_say(state, kind, "You have %s", variable->item);
	else if (variable->item && value == 0 && change == -1)
		narrator_say(state, kind, "You no longer have %s", variable->item);
	else if (index == state->dream->most_hp)
		narrator_say(state, kind, SIGNED_FIGURE " maximum hp, now " FIGURE, change, value);
	else if (index < BUILT_IN_VALUES || variable->shown || variable->item)
		narrator_say(state, kind, SIGNED_FIGURE " %s, now " FIGURE, change,
			     variable->item ? variable->item : variable->name, value);
}

const char *narrator_word_for(const DreamState *state, int variable)
{
	const Dream *dream = state->dream;
	if (variable < 0 || variable > VALUE_AGE)
		return NULL;
	bool unchanged = variable == VALUE_AGE ||
			 state->values[variable] == dream->variables[variable].start;
	return unchanged ? dream->written[variable] : NULL;
}

/* Prints what {name} stands for. False if it names nothing. */
static bool put_value(const DreamState *state, const char *name, FILE *out)
{
	int word = dream_find_word(name);
	int variable = dream_find_variable(state->dream, name);
	const char *text =
		word != NOTHING ? state->words[word] : narrator_word_for(state, variable);
	if (state->dream->extended && state->event && str_among(name, "visits"))
		return fprintf(out, "%d", state->visits[state->event->number]) > 0;
	if (text)
		fwrite(text, 1, utf8_cut(text, LONGEST_FILLING), out);
	else if (variable != NOTHING)
		fprintf(out, FIGURE, state->values[variable]);
	return word != NOTHING || variable != NOTHING;
}

/* If `at` opens a text that varies, as in "{a|b}", counts its parts and returns its last brace. */
static const char *end_of_variants(const char *at, const char *end, int *count)
{
	*count = 1;
	for (int depth = 0; at < end && depth <= DEEPEST_BRACES; at++) {
		depth += (*at == '{') - (*at == '}');
		*count += depth == 1 && *at == '|';
		if (!depth)
			return *count > 1 ? at : NULL;
	}
	return NULL;
}

/* Where the variant that starts at `at` stops. */
static const char *end_of_variant(const char *at, const char *end)
{
	for (int depth = 0; at < end && (depth || *at != '|'); at++)
		depth += (*at == '{') - (*at == '}');
	return at;
}

/*
 * The variant to show, of those from `at` to `end`, once they have been shown that many times.
 * After a ~, each showing moves on from the one before by a random step, and so never repeats it.
 */
static const char *choose_variant(uint64_t seed, int shown, const char *at, const char *end,
				  int count)
{
	int chosen = *at == '&' ? shown % count : MIN(shown, count - 1);
	if (*at == '~') {
		Rng rng = rng_stream(seed, table_hash_more(0, at, (size_t)(end - at)));
		for (chosen = rng_below(&rng, count); shown > 0; shown--)
			chosen = (chosen + 1 + rng_below(&rng, count - 1)) % count;
	}
	for (at += *at == '~' || *at == '&'; chosen > 0; chosen--)
		at = end_of_variant(at, end) + 1;
	return at;
}

static void put_text(const DreamState *state, int shown, const char *at, const char *end, FILE *out)
{
	for (; at < end; at++) {
		size_t length = *at == '{' ? strcspn(at + 1, "{}\n") : NAME_SIZE;
		char name[NAME_SIZE] = "";
		if (length < NAME_SIZE && at[length + 1] == '}')
			memcpy(name, at + 1, length);
		int count;
		const char *close = *at == '{' && state->dream->extended
					    ? end_of_variants(at, end, &count)
					    : NULL;
		if (close) {
			at = choose_variant(state->variety, shown, at + 1, close, count);
			put_text(state, shown, at, end_of_variant(at, close), out);
			at = close;
		} else if (*name && put_value(state, name, out)) {
			at += length + 1;
		} else {
			fputc(*at, out);
		}
	}
}

/* As a new string, the text's first paragraph with its braces filled in. */
static char *fill_in(const DreamState *state, int shown, const char *text)
{
	size_t size = strcspn(text, "\n");
	if (!memchr(text, '{', size))
		return mem_copy(text, size);
	char *filled;
	size_t filled_size;
	FILE *out = mem_stream(&filled, &filled_size);
	put_text(state, shown, text, text + size, out);
	fclose(out);
	return filled;
}

static void tell_paragraphs(DreamState *state, PassageKind kind, const char *text, int shown)
{
	for (; *text; text += *text == '\n') {
		char *filled = fill_in(state, shown, text);
		if (*filled || !state->dream->extended)
			tale_add(&state->tale, kind, filled);
		else
			free(filled);
		text += strcspn(text, "\n");
	}
}

static void tell_clause(DreamState *state, const Clause *clause)
{
	int shown = state->shown ? state->shown[clause - state->dream->clauses]++ : 0;
	bool warning = state->foe && clause->key == KEY_TEXT;
	tell_paragraphs(state, warning ? PASSAGE_WARNING : PASSAGE_PROSE, clause->text, shown);
}

void narrator_tell(DreamState *state, const Card *card, int key)
{
	if (state->silent)
		return;
	const Clause *chosen = conditions_choose(state, card, key);
	if (chosen)
		tell_clause(state, chosen);
	for (const Clause *clause = card->clauses;
	     clause && clause < card->clauses + card->clause_count; clause++)
		if (clause->also && clause->key == key && conditions_hold(state, clause->condition))
			tell_clause(state, clause);
}

char *narrator_label(const DreamState *state, Action action)
{
	if (state->fate != FATE_OPEN)
		return NULL;
	const Card *card = dream_state_card(state);
	const Clause *clause = conditions_choose(state, card, KEY_BLOCKED + (int)action);
	if (!clause || !*clause->text)
		clause = conditions_choose(state, card, KEY_LABEL + (int)action);
	if (!clause || !*clause->text)
		return NULL;
	int shown = state->foe ? (int)state->values[VALUE_ROUND] : state->visits[card->number];
	return fill_in(state, shown - 1, clause->text);
}

static void tell_party(DreamState *state)
{
	char *age = fill_in(state, 0, "{AGE}");
	const char *facts[][2] = {{"Type", state->words[WORD_TYPE]},
				  {"Sex", state->words[WORD_SEX]},
				  {"Age", str_equal(age, "0") ? "" : age},
				  {"Trait", state->words[WORD_TRAIT]}};
	narrator_say(state, PASSAGE_HEADING, "Party");
	for (int i = 0; i < COUNT(facts); i++)
		if (*facts[i][1])
			narrator_say(state, PASSAGE_META, "%s: %s", facts[i][0], facts[i][1]);
	free(age);
	tell_paragraphs(state, PASSAGE_META,
			"Level {LEVEL}, with {hp} hp\nSTR {STR}  END {END}  LUC {LUC}  INT {INT}  "
			"STA {STA}",
			0);
}

void narrator_open(DreamState *state)
{
	static const char *const headings[OPENING_PARTS] = {NULL, "Setting", "Origin"};
	const Dream *dream = state->dream;
	if (state->silent || dream_is_in_run(dream))
		return;
	if (dream->title)
		narrator_say(state, PASSAGE_TITLE, "%s", dream->title);
	for (OpeningPart part = 0; part < OPENING_PARTS; part++) {
		const char *heading = headings[part];
		for (int i = 0; i < dream->opening_count; i++) {
			const OpeningLine *line = &dream->opening[i];
			if (line->part != part)
				continue;
			if (heading)
				narrator_say(state, PASSAGE_HEADING, "%s", heading);
			heading = NULL;
			if (part != OPENING_META)
				tell_paragraphs(state, PASSAGE_PROSE, line->text, 0);
			else if (line->label)
				narrator_say(state, PASSAGE_META, "%s: %s", line->label,
					     line->text);
			else
				narrator_say(state, PASSAGE_META, "%s", line->text);
		}
	}
	tell_party(state);
}

const char *narrator_ending(const DreamState *state)
{
	if (state->ending)
		return state->ending->name;
	if (state->stuck)
		return "The dream goes round for ever";
	return state->fate == FATE_DEAD ? "You have died" : "You wake";
}
