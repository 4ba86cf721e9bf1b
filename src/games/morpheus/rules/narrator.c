#include "games/morpheus/rules/narrator.h"

#include <string.h>

#include "base/str.h"
#include "base/table.h"
#include "base/utf8.h"
#include "games/morpheus/rules/conditions.h"

enum { LONGEST_BLANK = 64, LONGEST_FILLING = 200, DEEPEST_BRACES = 4 };

void narrator_say(DreamState *state, PassageKind kind, const char *format, ...)
{
	if (state->silent)
		return;
	va_list values;
	va_start(values, format);
	tale_add(&state->tale, kind, mem_vformat(format, values));
	va_end(values);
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

/* False if the name is that of no value. */
static bool put_value(const DreamState *state, const char *name, FILE *out)
{
	int word = dream_find_word(name);
	int variable = dream_find_variable(state->dream, name);
	const char *text =
		word != NOTHING ? state->words[word] : narrator_word_for(state, variable);
	if (state->visits && state->event != NOTHING && str_among(name, "visits"))
		return fprintf(out, "%d", state->visits[state->event]) > 0;
	if (text)
		fwrite(text, 1, utf8_cut(text, LONGEST_FILLING), out);
	else if (variable != NOTHING)
		fprintf(out, FIGURE, state->values[variable]);
	return word != NOTHING || variable != NOTHING;
}

/* The closing brace of a text that varies, if `at` opens one: "{a|b}". It may hold {names}. */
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

/* A text on its way to the reader. */
typedef struct {
	const DreamState *state;
	int shown; /* how often before */
	FILE *out;
} Filling;

static void put_text(const Filling *filling, const char *at, const char *end);

/* Each showing moves on from the one before by a random step, and so never repeats it. */
static int pick_at_random(const Filling *filling, const char *at, const char *end, int count)
{
	Rng rng = rng_stream(filling->state->variety, table_hash_more(0, at, (size_t)(end - at)));
	int chosen = rng_below(&rng, count);
	for (int i = 0; i < filling->shown; i++)
		chosen = (chosen + 1 + rng_below(&rng, count - 1)) % count;
	return chosen;
}

/* Of what lies between the braces: the next in turn, round again after &, or any after ~. */
static void put_variant(const Filling *filling, const char *at, const char *end, int count)
{
	int chosen = *at == '~'   ? pick_at_random(filling, at, end, count)
		     : *at == '&' ? filling->shown % count
				  : MIN(filling->shown, count - 1);
	at += *at == '~' || *at == '&';
	while (chosen--)
		at = end_of_variant(at, end) + 1;
	put_text(filling, at, end_of_variant(at, end));
}

static void put_text(const Filling *filling, const char *at, const char *end)
{
	for (; at < end; at++) {
		size_t length = *at == '{' ? strcspn(at + 1, "{}\n") : LONGEST_BLANK;
		char name[LONGEST_BLANK] = "";
		if (length < LONGEST_BLANK && at[length + 1] == '}')
			memcpy(name, at + 1, length);
		int count;
		const char *close = *at == '{' && filling->state->dream->extended
					    ? end_of_variants(at, end, &count)
					    : NULL;
		if (close) {
			put_variant(filling, at + 1, close, count);
			at = close;
		} else if (*name && put_value(filling->state, name, filling->out)) {
			at += length + 1;
		} else {
			fputc(*at, filling->out);
		}
	}
}

static char *fill_in(Filling filling, const char *text, size_t size)
{
	char *filled;
	size_t filled_size;
	if (!memchr(text, '{', size))
		return mem_copy(text, size);
	filling.out = mem_stream(&filled, &filled_size);
	put_text(&filling, text, text + size);
	fclose(filling.out);
	return filled;
}

static void tell_paragraphs(DreamState *state, PassageKind kind, const char *text, int shown)
{
	while (*text) {
		size_t size = strcspn(text, "\n");
		char *filled = fill_in((Filling){state, shown, NULL}, text, size);
		if (*filled || !state->dream->extended)
			tale_add(&state->tale, kind, filled);
		else
			free(filled);
		text += size + (text[size] == '\n');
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
	for (int i = 0; i < card->clauses.count; i++) {
		const Clause *clause = &state->dream->clauses[card->clauses.first + i];
		if (clause->also && clause->key == key && conditions_hold(state, clause->condition))
			tell_clause(state, clause);
	}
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
	int shown = state->foe ? (int)state->values[VALUE_ROUND] : state->visits[state->event];
	return fill_in((Filling){state, shown - 1, NULL}, clause->text,
		       strcspn(clause->text, "\n"));
}

static void tell_fact(DreamState *state, const char *label, const char *fact)
{
	if (*fact)
		narrator_say(state, PASSAGE_META, "%s: %s", label, fact);
}

static void tell_party(DreamState *state)
{
	const double *values = state->values;
	char age[LONGEST_BLANK] = "";
	if (values[VALUE_AGE] != 0)
		snprintf(age, sizeof age, FIGURE, values[VALUE_AGE]);
	narrator_say(state, PASSAGE_HEADING, "Party");
	tell_fact(state, "Type", state->words[WORD_TYPE]);
	tell_fact(state, "Sex", state->words[WORD_SEX]);
	const char *written = narrator_word_for(state, VALUE_AGE);
	tell_fact(state, "Age", written ? written : age);
	tell_fact(state, "Trait", state->words[WORD_TRAIT]);

	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	put_value(state, "LEVEL", out);
	fflush(out);
	narrator_say(state, PASSAGE_META, "Level %s, with " FIGURE " hp", text, values[VALUE_HP]);
	size_t level = size;
	for (int stat = VALUE_STR; stat <= VALUE_STA; stat++) {
		const char *name = state->dream->variables[stat].name;
		fprintf(out, "%s%s ", stat > VALUE_STR ? "  " : "", name);
		put_value(state, name, out);
	}
	fclose(out);
	narrator_say(state, PASSAGE_META, "%s", text + level);
	free(text);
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
	if (state->ending != NOTHING)
		return state->dream->endings.cards[state->ending].name;
	if (state->stuck)
		return "The dream goes round for ever";
	return state->fate == FATE_DEAD ? "You have died" : "You wake";
}
