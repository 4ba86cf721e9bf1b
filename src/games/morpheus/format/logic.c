/* The small languages within a line: numbers, ids, conditions, consequences and checks. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "games/morpheus/format/reader.h"

#define BLANKS " \t"
#define DIGITS "0123456789"

enum { NAME_SIZE = 64 };

static Nearest nearest_variable(DreamReader *reader, const char *name)
{
	Nearest nearest = {.word = name};
	for (int i = 0; i < reader->dream->variable_count && dream_may_guess(reader); i++)
		nearest_offer(&nearest, reader->dream->variables[i].name);
	return nearest;
}

/* What follows `keyword` at the start of the text, or NULL if it doesn't start so. */
static char *after_keyword(char *text, const char *keyword)
{
	size_t size = strlen(keyword);
	bool found = strncasecmp(text, keyword, size) == 0 && strchr(BLANKS, text[size]);
	return found ? text + size + strspn(text + size, BLANKS) : NULL;
}

static bool is_name(const char *text)
{
	const char *at = text;
	while (isalnum((unsigned char)*at) || *at == '_' || (unsigned char)*at >= 0x80)
		at++;
	return !*at && at > text && !isdigit((unsigned char)*text) && at - text < NAME_SIZE;
}

int dream_add_variable(DreamReader *reader, const char *name)
{
	Dream *dream = reader->dream;
	if (!is_name(name) || str_among(name, "and or not") || dream_find_word(name) != NOTHING) {
		diag_error(reader->diags, dream_place(reader, name),
			   "\"%s\" can't name a flag or a counter; use one word of up to %d "
			   "letters, digits and _",
			   name, NAME_SIZE - 1);
		return NOTHING;
	}
	if (dream->variable_count - BUILT_IN_VALUES == DREAM_MOST_NAMES) {
		dream_past_limit(reader, DREAM_MOST_NAMES, "flags and counters");
		return NOTHING;
	}
	table_put(&dream->variable_index, name, dream->variable_count);
	PUSH(dream->variables, dream->variable_count, (Variable){.name = name});
	return dream->variable_count - 1;
}

/* A flag needs no declaring, so any name that is new is one. */
static int find_or_add(DreamReader *reader, const char *name)
{
	int variable = dream_find_variable(reader->dream, name);
	return variable != NOTHING ? variable : dream_add_variable(reader, name);
}

static int read_variable(DreamReader *reader, const char *name)
{
	int variable = find_or_add(reader, name);
	if (variable != NOTHING && !reader->dream->variables[variable].read.line)
		reader->dream->variables[variable].read = dream_place(reader, name);
	return variable;
}

static Operand read_operand(DreamReader *reader, const char *text)
{
	Operand operand = {.variable = NOTHING};
	if (is_name(text) && !str_among(text, "nan inf infinity"))
		operand.variable = read_variable(reader, text);
	else
		dream_read_number(reader, text, &operand.number);
	return operand;
}

/* Cuts the text at its comparison, and returns what follows; NULL if it has none. */
static char *cut_comparison(char *text, unsigned *holds_if)
{
	static const struct {
		const char *sign;
		unsigned holds_if;
	} comparisons[] = {
		{"<=", IS_LESS | IS_EQUAL},
		{">=", IS_MORE | IS_EQUAL},
		{"!=", IS_LESS | IS_MORE},
		{"==", IS_EQUAL},
		{"=", IS_EQUAL},
		{"<", IS_LESS},
		{">", IS_MORE},
	};
	char *sign = strpbrk(text, "<>=!");
	for (int i = 0; sign && i < COUNT(comparisons); i++) {
		if (str_starts(sign, comparisons[i].sign)) {
			*holds_if = comparisons[i].holds_if;
			*sign = '\0';
			str_trim_end(text);
			return str_trim(sign + strlen(comparisons[i].sign));
		}
	}
	return NULL;
}

static Comparison read_term(DreamReader *reader, char *text)
{
	char *negated = after_keyword(text, "not");
	text = negated ? negated : text;
	Comparison comparison = {.other = {.variable = NOTHING}, .holds_if = IS_LESS | IS_MORE};
	char *other = cut_comparison(text, &comparison.holds_if);
	comparison.subject = dream_find_word(text);
	if (!*text) {
		diag_error(reader->diags, dream_place(reader, text),
			   "a condition is missing here; write a flag, or such as STR >= 6");
	} else if (comparison.subject == NOTHING) {
		comparison.subject = read_variable(reader, text);
		comparison.other = other ? read_operand(reader, other) : comparison.other;
	} else if (other && (comparison.holds_if == IS_EQUAL ||
			     comparison.holds_if == (IS_LESS | IS_MORE))) {
		comparison.word = other;
	} else {
		diag_error(reader->diags, dream_place(reader, text),
			   "%s is words, so compare it with = or !=, as in TRAIT = Stubborn", text);
	}
	if (negated)
		comparison.holds_if ^= IS_LESS | IS_EQUAL | IS_MORE;
	return comparison;
}

/* Cuts the text at its first "and" or "or", and returns what follows; NULL if it has neither. */
static char *cut_conjunction(char *text, bool *is_or)
{
	for (char *at = text; *(at += strcspn(at, BLANKS)); at++) {
		char *rest = after_keyword(at + 1, "or");
		*is_or = rest != NULL;
		if (rest || (rest = after_keyword(at + 1, "and"))) {
			*at = '\0';
			return rest;
		}
	}
	return NULL;
}

Range dream_read_condition(DreamReader *reader, char *text)
{
	Dream *dream = reader->dream;
	Range comparisons = {.first = dream->comparison_count};
	if (text)
		dream_addition(reader, text, "a condition");
	for (bool is_or = false; text && !reader->past_limit;) {
		bool after_or = is_or;
		char *rest = cut_conjunction(text, &is_or);
		Comparison comparison = read_term(reader, str_trim(text));
		comparison.after_or = after_or;
		PUSH(dream->comparisons, dream->comparison_count, comparison);
		if (++comparisons.count > DREAM_MOST_PARTS)
			dream_past_limit(reader, DREAM_MOST_PARTS, "parts to a condition");
		text = rest;
	}
	return comparisons;
}

static int to_be_changed(DreamReader *reader, int variable, const char *at)
{
	if (variable >= VALUE_PASSED && variable < BUILT_IN_VALUES)
		diag_error(reader->diags, dream_place(reader, at),
			   "only the rules change \"%s\"; choose another name",
			   reader->dream->variables[variable].name);
	else if (variable != NOTHING)
		reader->dream->variables[variable].set = true;
	return variable;
}

/* "set lamp", "set STR = 7", "set TRAIT = Brave", "clear lamp" */
static Effect read_setting(DreamReader *reader, char *text, bool clear)
{
	Effect effect = {.kind = EFFECT_SET, .amount = {NOTHING, !clear}};
	char *name = text;
	char *value = NULL;
	if (!clear)
		str_split(text, '=', &name, &value);
	dream_addition(reader, text, clear ? "clear" : "set");
	int word = dream_find_word(name);
	if (word != NOTHING && value)
		return (Effect){.kind = EFFECT_SET_WORD, .target = word, .word = value};
	effect.target = find_or_add(reader, name);
	if (!clear || effect.target < BUILT_IN_VALUES)
		to_be_changed(reader, effect.target, name);
	if (value)
		effect.amount = read_operand(reader, value);
	return effect;
}

/* The length of the sign that starts the text. A word processor makes a dash of a minus. */
static size_t sign_size(const char *text)
{
	if (str_starts(text, "\u2212") || str_starts(text, "\u2013"))
		return strlen("\u2212");
	return *text == '+' || *text == '-';
}

/* "+ 10 hp", "-1 xp", "+2 coins" */
static Effect read_change(DreamReader *reader, char *text)
{
	Effect effect = {.kind = EFFECT_ADD, .target = NOTHING, .amount = {.variable = NOTHING}};
	char *digits = text + sign_size(text);
	digits += strspn(digits, BLANKS);
	char *end;
	(void)strtod(digits, &end);
	char *name = end + strspn(end, BLANKS);
	char *number = mem_copy(digits, (size_t)(end - digits));
	bool finite = !sign_size(digits) && str_to_double(number, &effect.amount.number);
	free(number);
	if (!finite || !*name) {
		diag_error(reader->diags, dream_place(reader, text),
			   "\"%s\" needs a finite number and what to change, as in +2.5 hp", text);
		return effect;
	}
	if (sign_size(text) && *text != '+')
		effect.amount.number = -effect.amount.number;

	int variable = dream_find_variable(reader->dream, name);
	if (variable == NOTHING ||
	    (variable >= BUILT_IN_VALUES && !reader->dream->variables[variable].counter)) {
		Nearest nearest =
			variable == NOTHING ? nearest_variable(reader, name) : (Nearest){0};
		diag_error(reader->diags, dream_place(reader, name),
			   "unknown consequence: \"%s\" is not hp, xp, a stat or a counter; %s",
			   name, nearest_advice(&nearest, "declare a counter in [COUNTERS]"));
		return effect;
	}
	if (variable > VALUE_XP)
		dream_addition(reader, text, "changing anything but hp and xp");
	effect.target = to_be_changed(reader, variable, name);
	return effect;
}

static Effect read_ending(DreamReader *reader, char *id)
{
	dream_addition(reader, id, "a named ending");
	return (Effect){.kind = EFFECT_END,
			.target = dream_read_id(reader, &reader->dream->endings, "ending", id)};
}

static Effect read_event(DreamReader *reader, char *id)
{
	return (Effect){.kind = EFFECT_EVENT,
			.target = dream_read_id(reader, &reader->dream->events, "event", id)};
}

static Effect read_effect(DreamReader *reader, char *text)
{
	static const char *const keywords[] = {"combat", "runevent", "set", "clear", "end"};
	char *rest;
	if (strcasecmp(text, "combat") == 0)
		return (Effect){.kind = EFFECT_COMBAT};
	if ((rest = after_keyword(text, "runevent")))
		return read_event(reader, rest);
	if ((rest = after_keyword(text, "end")))
		return read_ending(reader, rest);
	if ((rest = after_keyword(text, "set")))
		return read_setting(reader, rest, false);
	if ((rest = after_keyword(text, "clear")))
		return read_setting(reader, rest, true);
	if (sign_size(text) || strchr(DIGITS ".", *text))
		return read_change(reader, text);

	char word[NAME_SIZE];
	str_word(&(const char *){text}, word, sizeof word);
	Nearest nearest = {.word = word};
	for (int i = 0; i < COUNT(keywords) && strcasecmp(word, "combat") != 0; i++)
		nearest_offer(&nearest, keywords[i]);
	diag_error(reader->diags, dream_place(reader, text), "unknown consequence \"%s\"; %s", text,
		   nearest_advice(&nearest, "write such as +10 hp, -1 xp, combat or runevent id"));
	return (Effect){.kind = EFFECT_ADD, .target = NOTHING};
}

/* A slash joins two consequences only if one follows it, since an id or a word may have one too. */
static bool is_joining_slash(const char *slash)
{
	const char *next = slash + 1 + strspn(slash + 1, " \t");
	char word[NAME_SIZE];
	str_word(&(const char *){next}, word, sizeof word);
	word[strcspn(word, ",/")] = '\0';
	return sign_size(next) ||
	       (next > slash + 1 && (isdigit((unsigned char)*next) ||
				     str_among(word, "combat runevent set clear end none")));
}

/* Cuts off the next consequence, and leaves *text NULL after the last. */
static char *cut_effect(char **text, char *joint)
{
	char *start = *text;
	char *end = start + strcspn(start, ",\n/");
	while (*end == '/' && !is_joining_slash(end))
		end += 1 + strcspn(end + 1, ",\n/");
	*joint = *end;
	*text = *end ? end + 1 : NULL;
	*end = '\0';
	return str_trim(start);
}

Range dream_read_effects(DreamReader *reader, char *text)
{
	Dream *dream = reader->dream;
	Range effects = {.first = dream->effect_count};
	for (char joint = '\0'; text && !reader->past_limit;) {
		bool slashed = joint == '/';
		char *part = cut_effect(&text, &joint);
		if (!*part || str_among(part, "none"))
			continue;
		if (effects.count == 1 && !slashed)
			dream_addition(reader, part, "joining consequences with commas");
		Effect effect = read_effect(reader, part);
		PUSH(dream->effects, dream->effect_count, effect);
		if (++effects.count > DREAM_MOST_PARTS)
			dream_past_limit(reader, DREAM_MOST_PARTS, "consequences to a key");
	}
	return effects;
}

Effect dream_read_step(DreamReader *reader, char *text)
{
	const Dream *dream = reader->dream;
	bool is_event =
		!str_equal(text, "random") && table_get(&dream->events.index, text) != NOTHING;
	char *ending = is_event ? NULL : after_keyword(text, "end");
	char *pool = is_event ? NULL : after_keyword(text, "random");
	if (!pool)
		return ending && *ending ? read_ending(reader, ending) : read_event(reader, text);
	if (!*pool)
		return (Effect){.kind = EFFECT_RANDOM, .target = NOTHING};

	dream_addition(reader, pool, "drawing from a pool");
	int target = table_get(&dream->pool_index, pool);
	if (target != NOTHING)
		return (Effect){.kind = EFFECT_RANDOM, .target = target};
	Nearest nearest = {.word = pool};
	for (int i = 0; i < dream->pool_count && dream_may_guess(reader); i++)
		nearest_offer(&nearest, dream->pools[i].name);
	diag_error(reader->diags, dream_place(reader, pool), "no event is in a pool \"%s\"; %s",
		   pool, nearest_advice(&nearest, "give some of them that POOL"));
	return (Effect){.kind = EFFECT_EVENT, .target = NOTHING};
}

/* "2d6", "d20", "3d4 + 1" */
static bool read_dice(char *text, Check *check)
{
	char *bonus = strpbrk(text, "+-");
	if (bonus) {
		if (!str_to_int(bonus + 1, 0, DREAM_MOST_DICE * DREAM_MOST_SIDES, &check->bonus))
			return false;
		check->bonus *= *bonus == '-' ? -1 : 1;
		*bonus = '\0';
	}
	char *dice;
	char *sides;
	check->dice = 1;
	return str_split(str_lower(text), 'd', &dice, &sides) &&
	       (!*dice || str_to_int(dice, 1, DREAM_MOST_DICE, &check->dice)) &&
	       str_to_int(sides, 2, DREAM_MOST_SIDES, &check->sides);
}

Check dream_read_check(DreamReader *reader, char *text)
{
	Check check = {.variable = NOTHING};
	char *end = text + strcspn(text, BLANKS);
	char *dice = after_keyword(end + strspn(end, BLANKS), "vs");
	if (!dice || !read_dice(dice, &check)) {
		diag_error(reader->diags, dream_place(reader, text),
			   "write a check as STR vs 2d6 or LUC vs d10+1, with at most %d dice of "
			   "%d sides",
			   DREAM_MOST_DICE, DREAM_MOST_SIDES);
		return check;
	}
	*end = '\0';
	check.variable = read_variable(reader, text);
	return check;
}

/* Braces round anything else are the writer's own, unless they look like a slip. */
void dream_read_blanks(DreamReader *reader, const char *text)
{
	bool filled = false;
	bool doubted = false;
	for (const char *at = text; (at = strchr(at, '{'));) {
		size_t size = strcspn(++at, "{}");
		char name[NAME_SIZE];
		if (at[size] != '}' || size >= NAME_SIZE)
			continue;
		snprintf(name, sizeof name, "%.*s", (int)size, at);
		if (dream_find_variable(reader->dream, name) != NOTHING ||
		    dream_find_word(name) != NOTHING) {
			filled = true;
		} else if (!doubted) {
			Nearest nearest = nearest_variable(reader, name);
			for (int i = 0; i < WORDS; i++)
				nearest_offer(&nearest, dream_words[i]);
			if ((doubted = nearest.best != NULL))
				diag_warning(reader->diags, dream_place(reader, text),
					     "{%s} names nothing, so it is shown as it stands; did "
					     "you mean {%s}?",
					     name, nearest.best);
		}
	}
	if (filled)
		dream_addition(reader, text, "filling in a {value}");
}
