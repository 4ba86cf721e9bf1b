/* Reads the small languages within a line: consequences, steps of the order, checks and {names}. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "games/morpheus/format/reader.h"

static Nearest nearest_variable(DreamReader *reader, const char *name)
{
	Nearest nearest = {.word = name};
	for (int i = 0; i < reader->dream->variable_count && reader->guesses++ < MOST_GUESSES; i++)
		nearest_offer(&nearest, reader->dream->variables[i].name);
	return nearest;
}

/* What follows `keyword` at the start of the text, or NULL if it doesn't start so. */
static char *after_keyword(char *text, const char *keyword)
{
	size_t size = dream_keyword_size(text, keyword);
	return size ? text + size : NULL;
}

/* Notes that a consequence changes the variable, or gives an error if none may. Returns it. */
static int to_be_changed(DreamReader *reader, int variable, const char *at)
{
	if (variable >= VALUE_PASSED && variable <= VALUE_ACTION)
		dream_error(reader, at, "only the rules change \"%s\"; choose another name",
			    reader->dream->variables[variable].name);
	else if (variable != NOTHING)
		reader->dream->variables[variable].set = true;
	return variable;
}

/* "set lamp", "set STR = 7", "set TRAIT = Brave", "clear lamp" */
static Effect read_setting(DreamReader *reader, char *text, bool clear)
{
	Effect effect = {.kind = EFFECT_SET, .amount = dream_add_number(reader->dream, !clear)};
	char *name = text;
	char *value = NULL;
	if (!clear)
		str_split(text, '=', &name, &value);
	dream_note_addition(reader, text, clear ? "clear" : "set");
	int word = dream_find_word(name);
	if (word != NOTHING && value)
		return (Effect){.kind = EFFECT_SET_WORD, .target = word, .word = value};
	effect.target = dream_use_variable(reader, name, name);
	if (!clear || effect.target < BUILT_IN_VALUES)
		to_be_changed(reader, effect.target, name);
	if (value)
		effect.amount = dream_read_amount(reader, value);
	return effect;
}

/* The length of the sign that starts the text. A word processor makes a dash of a minus. */
static size_t sign_size(const char *text)
{
	if (str_starts(text, "\u2212") || str_starts(text, "\u2013"))
		return strlen("\u2212");
	return *text == '+' || *text == '-';
}

/* Reads the amount of a change into *node, and returns the name that follows it; or NULL. */
static char *read_change_amount(DreamReader *reader, char *text, int *node)
{
	char *end;
	(void)strtod(text, &end);
	char *name = end + strspn(end, BLANKS);
	char *digits = mem_copy(text, (size_t)(end - text));
	double number;
	bool finite = !sign_size(text) && str_to_double(digits, &number);
	free(digits);
	if (finite && *name && !strpbrk(name, BLANKS)) {
		*node = dream_add_number(reader->dream, number);
		return name;
	}
	char *gap = text + strlen(text);
	while (gap > text && !strchr(BLANKS, *gap ? *gap : '.'))
		gap--;
	if (gap == text || !reader->dream->extended)
		return NULL;
	*gap = '\0';
	dream_note_addition(reader, text, "an amount that is worked out");
	*node = dream_read_amount(reader, text);
	return gap + 1;
}

/* "+ 10 hp", "-1 xp", "+2d6 coins", "-(STR * 2) enemy_hp" */
static Effect read_change(DreamReader *reader, char *text)
{
	Effect effect = {.kind = EFFECT_ADD, .target = NOTHING};
	char *amount = text + sign_size(text);
	char *name = read_change_amount(reader, amount + strspn(amount, BLANKS), &effect.amount);
	if (!name) {
		dream_error(reader, text,
			    "\"%s\" needs a finite number and what to change, as in +2.5 hp%s",
			    text,
			    !reader->dream->extended && strpbrk(text, "(d")
				    ? "; anything more " NEEDS_FORMAT
				    : "");
		return effect;
	}
	if (sign_size(text) && *text != '+')
		effect.amount = dream_add_negative(reader->dream, effect.amount);

	int variable = dream_find_variable(reader->dream, name);
	if (variable == NOTHING ||
	    (variable >= BUILT_IN_VALUES && !reader->dream->variables[variable].counter)) {
		Nearest nearest =
			variable == NOTHING ? nearest_variable(reader, name) : (Nearest){0};
		dream_error(reader, name,
			    "unknown consequence: \"%s\" is not hp, xp, a stat or a counter; %s",
			    name, nearest_advice(&nearest, "declare a counter in [COUNTERS]"));
		return effect;
	}
	if (variable > VALUE_XP)
		dream_note_addition(reader, text, "changing anything but hp and xp");
	effect.target = to_be_changed(reader, variable, name);
	return effect;
}

static const Card *read_ending(DreamReader *reader, char *id)
{
	dream_note_addition(reader, id, "a named ending");
	return dream_read_id(reader, CARD_ENDING, id);
}

/* The first pool, of all events, is filled only once something draws from it. */
static const Card *read_pool(DreamReader *reader, char *name)
{
	if (*name) {
		dream_note_addition(reader, name, "drawing from a pool");
		return dream_read_id(reader, CARD_POOL, name);
	}
	Card *all = reader->dream->pools.cards;
	while (all->lead_count < reader->dream->events.count)
		PUSH(all->leads, all->lead_count, &reader->dream->events.cards[all->lead_count]);
	return all;
}

/* An event whose id starts with "random" wins over a draw. */
static const Card *read_runevent(DreamReader *reader, char *text)
{
	char *pool = after_keyword(text, "random");
	if (!pool || dream_find_card(&reader->dream->events, text))
		return dream_read_id(reader, CARD_EVENT, text);
	dream_need_format_2(reader, text, "runevent random");
	return read_pool(reader, pool);
}

static Effect read_combat(DreamReader *reader, char *id)
{
	if (!*id)
		return (Effect){.kind = EFFECT_COMBAT};
	dream_need_format_2(reader, id, "naming the enemy after combat");
	return (Effect){EFFECT_CARD, .card = dream_read_id(reader, CARD_ENEMY, id)};
}

static Effect read_result(DreamReader *reader, const char *text)
{
	int result = str_index(text, "won fled talked");
	dream_note_addition(reader, text, "ending a fight");
	if (result < 0)
		dream_error(reader, text, "write fight won, fight fled or fight talked");
	return (Effect){.kind = EFFECT_FIGHT, .target = VALUE_WON + result};
}

static Effect read_effect(DreamReader *reader, char *text)
{
	static const char *const keywords[] = {"combat", "runevent", "set", "clear", "end"};
	char *rest;
	bool extended = reader->dream->extended;
	if ((rest = after_keyword(text, "combat")))
		return read_combat(reader, rest);
	if ((rest = after_keyword(text, "runevent")))
		return (Effect){EFFECT_CARD, .card = read_runevent(reader, rest)};
	if (extended && (rest = after_keyword(text, "fight")))
		return read_result(reader, rest);
	if (extended && str_among(text, "usual"))
		return (Effect){.kind = EFFECT_USUAL};
	if ((rest = after_keyword(text, "end")))
		return (Effect){EFFECT_CARD, .card = read_ending(reader, rest)};
	if ((rest = after_keyword(text, "set")))
		return read_setting(reader, rest, false);
	if ((rest = after_keyword(text, "clear")))
		return read_setting(reader, rest, true);
	if (sign_size(text) || strchr("0123456789.", *text))
		return read_change(reader, text);

	char word[NAME_SIZE];
	str_word(&(const char *){text}, word, sizeof word);
	Nearest nearest = {.word = word};
	for (int i = 0; i < COUNT(keywords); i++)
		nearest_offer(&nearest, keywords[i]);
	dream_error(reader, text, "unknown consequence \"%s\"; %s", text,
		    nearest_advice(&nearest, "write such as +10 hp, -1 xp, combat or runevent id"));
	return (Effect){.kind = EFFECT_ADD, .target = NOTHING};
}

/* A slash joins two consequences only if one follows it, since an id or a word may have one too. */
static bool is_joining_slash(const Dream *dream, const char *slash)
{
	const char *next = slash + 1 + strspn(slash + 1, " \t");
	char word[NAME_SIZE];
	str_word(&(const char *){next}, word, sizeof word);
	word[strcspn(word, ",/")] = '\0';
	return sign_size(next) ||
	       (next > slash + 1 && (isdigit((unsigned char)*next) ||
				     str_among(word, "combat runevent set clear end none") ||
				     (dream->extended && str_among(word, "fight usual"))));
}

/* Whether the text is like "set TRAIT = kind / 5 feet tall", where a slash is part of the value. */
static bool is_word_setting(const char *text)
{
	char word[NAME_SIZE];
	if (!str_word(&text, word, sizeof word) || strcasecmp(word, "set") != 0)
		return false;
	str_word(&text, word, sizeof word);
	word[strcspn(word, "=")] = '\0';
	return dream_find_word(word) != NOTHING;
}

/*
 * Cuts off the next consequence, and leaves *text NULL after the last. In format 2, a slash within
 * parentheses divides.
 */
static char *cut_effect(const Dream *dream, char **text, char *joint)
{
	char *start = *text;
	char *end = start;
	bool sets_word = is_word_setting(start);
	for (int depth = 0; *end && *end != ',' && *end != '\n'; end++) {
		depth += dream->extended * ((*end == '(') - (*end == ')'));
		if (*end == '/' && depth <= 0 && !sets_word && is_joining_slash(dream, end))
			break;
	}
	*joint = *end;
	*text = *end ? end + 1 : NULL;
	*end = '\0';
	return str_trim(start);
}

void dream_read_effects(DreamReader *reader, char *text, Clause *clause)
{
	for (char joint = '\0'; text && !reader->past_limit;) {
		bool slashed = joint == '/';
		char *part = cut_effect(reader->dream, &text, &joint);
		if (!*part || str_among(part, "none"))
			continue;
		if (clause->effect_count == 1 && !slashed)
			dream_note_addition(reader, part, "joining consequences with commas");
		PUSH(clause->effects, clause->effect_count, read_effect(reader, part));
		if (clause->effect_count > DREAM_MOST_PARTS)
			dream_past_limit(reader, DREAM_MOST_PARTS, "consequences to a key");
	}
}

/* An event's id wins over "end id" and "random pool", but not over a plain "random". */
const Card *dream_read_step(DreamReader *reader, char *text)
{
	const Card *event = dream_find_card(&reader->dream->events, text);
	if (event && !str_equal(text, "random"))
		return event;
	char *rest = after_keyword(text, "random");
	if (rest)
		return read_pool(reader, rest);
	rest = after_keyword(text, "end");
	return rest && *rest ? read_ending(reader, rest) : dream_read_id(reader, CARD_EVENT, text);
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
		dream_error(reader, text,
			    "write a check as STR vs 2d6 or LUC vs d10+1, with at most 10 dice of "
			    "100 sides");
		return check;
	}
	*end = '\0';
	check.variable = dream_read_variable(reader, text, text);
	return check;
}

/* Braces round anything else are plain text. One that looks like a misspelt name gets a warning. */
void dream_check_braces(DreamReader *reader, const char *text)
{
	bool filled = false;
	bool doubted = false;
	for (const char *at = text; (at = strchr(at, '{'));) {
		size_t size = strcspn(++at, "{}");
		char name[NAME_SIZE];
		if (reader->dream->extended && memchr(at, '|', size)) {
			dream_note_addition(reader, text, "a {text|that varies}");
			continue;
		}
		if (at[size] != '}' || size >= NAME_SIZE)
			continue;
		snprintf(name, sizeof name, "%.*s", (int)size, at);
		if (dream_find_variable(reader->dream, name) != NOTHING ||
		    dream_find_word(name) != NOTHING ||
		    (reader->dream->extended && str_among(name, "visits"))) {
			filled = true;
		} else if (!doubted) {
			Nearest nearest = nearest_variable(reader, name);
			for (int i = 0; i < WORDS; i++)
				nearest_offer(&nearest, dream_words[i]);
			if ((doubted = nearest.best != NULL))
				dream_warning(reader, text,
					      "{%s} names nothing, so it is shown as it stands; "
					      "did you mean {%s}?",
					      name, nearest.best);
		}
	}
	if (filled)
		dream_note_addition(reader, text, "filling in a {value}");
}
