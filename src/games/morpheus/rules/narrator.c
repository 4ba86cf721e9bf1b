#include "games/morpheus/rules/narrator.h"

#include <string.h>

#include "base/utf8.h"
#include "games/morpheus/rules/conditions.h"

enum { LONGEST_BLANK = 64, LONGEST_FILLING = 200 };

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
	if (text)
		fwrite(text, 1, utf8_cut(text, LONGEST_FILLING), out);
	else if (variable != NOTHING)
		fprintf(out, FIGURE, state->values[variable]);
	return word != NOTHING || variable != NOTHING;
}

static char *fill_in(const DreamState *state, const char *text, size_t size)
{
	char *filled;
	size_t filled_size;
	if (!memchr(text, '{', size))
		return mem_copy(text, size);
	FILE *out = mem_stream(&filled, &filled_size);
	for (const char *at = text; at < text + size; at++) {
		size_t length = *at == '{' ? strcspn(at + 1, "{}\n") : LONGEST_BLANK;
		char name[LONGEST_BLANK] = "";
		if (length < LONGEST_BLANK && at[length + 1] == '}')
			memcpy(name, at + 1, length);
		if (*name && put_value(state, name, out))
			at += length + 1;
		else
			fputc(*at, out);
	}
	fclose(out);
	return filled;
}

static void tell_paragraphs(DreamState *state, const char *text)
{
	while (*text) {
		size_t size = strcspn(text, "\n");
		tale_add(&state->tale, PASSAGE_PROSE, fill_in(state, text, size));
		text += size + (text[size] == '\n');
	}
}

void narrator_tell(DreamState *state, const Card *card, int key)
{
	if (state->silent)
		return;
	tell_paragraphs(state, conditions_choose(state, card, key)->text);
	for (int i = 0; i < card->clauses.count; i++) {
		const Clause *clause = &state->dream->clauses[card->clauses.first + i];
		if (clause->also && clause->key == key && conditions_hold(state, clause->condition))
			tell_paragraphs(state, clause->text);
	}
}

static void tell_fact(DreamState *state, const char *label, const char *fact)
{
	if (*fact)
		narrator_say(state, PASSAGE_META, "%s: %s", label, fact);
}

static void tell_party(DreamState *state)
{
	const double *values = state->values;
	char age[FORECAST_SIZE] = "";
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
	if (state->silent)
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
				tell_paragraphs(state, line->text);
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
	return state->fate == FATE_DEAD ? "You have died" : "You wake";
}

static void forecast_fight(const DreamState *state, Action action, bool brief, char *text)
{
	double blow = dream_state_blow(state);
	double half = state->foe->damage / 2;
	double chance = dream_state_fight_chance(state, action);
	if (action == ATTACK && blow >= state->foe_hp)
		snprintf(text, FORECAST_SIZE, brief ? "wins" : "deal " FIGURE " and win", blow);
	else if (action == ATTACK)
		snprintf(text, FORECAST_SIZE,
			 brief ? "deal " FIGURE : "deal " FIGURE ", take " FIGURE, blow,
			 state->foe->damage);
	else if (action == IGNORE && (brief || state->braced))
		snprintf(text, FORECAST_SIZE, brief ? SIGNED_FIGURE " hp" : "take " FIGURE,
			 brief ? -half : half);
	else if (action == IGNORE)
		snprintf(text, FORECAST_SIZE, "take " FIGURE ", next " SIGNED_FIGURE, half,
			 state->values[VALUE_STA]);
	else
		snprintf(text, FORECAST_SIZE, "%.0f%%%s", chance,
			 brief           ? ""
			 : action == RUN ? " to escape"
					 : " for peace");
}

void narrator_forecast(const DreamState *state, Action action, bool brief, char text[FORECAST_SIZE])
{
	const Dream *dream = state->dream;
	*text = '\0';
	if (state->fate != FATE_OPEN)
		return;
	if (state->foe) {
		forecast_fight(state, action, brief, text);
		return;
	}
	const Clause *clause = conditions_choose(state, &dream->events.cards[state->event],
						 KEY_CHECK + (int)action);
	if (clause)
		snprintf(text, FORECAST_SIZE, "%s%s %.0f%%",
			 dream->variables[clause->check.variable].name, brief ? "" : " check,",
			 conditions_chance(state, &clause->check));
}
