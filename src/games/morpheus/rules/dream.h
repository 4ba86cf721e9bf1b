/*
 * A cartridge, once read: its events, enemies and endings, and the order that they come in.
 * parlor-dream(5) describes the language. A Dream owns all of this, and its strings point into
 * the file's text.
 */
#ifndef MORPHEUS_RULES_DREAM_H
#define MORPHEUS_RULES_DREAM_H

#include "base/source.h"
#include "base/table.h"

enum {
	DREAM_MOST_CARDS = 100000, /* events; and as many enemies, and as many endings */
	DREAM_MOST_LINES = 2000000,
	DREAM_MOST_KEYS = 1000,   /* of one card */
	DREAM_MOST_NAMES = 10000, /* flags and counters together */
	DREAM_MOST_PARTS = 100,   /* of one condition, or one line of consequences */
	DREAM_MOST_DICE = 10,
	DREAM_MOST_SIDES = 100,
	DREAM_MOST_WAITING = 1000,
};

enum { NOTHING = TABLE_MISSING };

typedef enum { ATTACK, RUN, IGNORE, TALK, ACTIONS } Action;

/* Every number that a dream can ask about has an index. Its flags and counters follow these. */
enum {
	VALUE_HP,
	VALUE_XP,
	VALUE_LEVEL,
	VALUE_STR,
	VALUE_END,
	VALUE_LUC,
	VALUE_INT,
	VALUE_STA,
	VALUE_AGE,
	VALUE_PASSED, /* from here on, only the rules set them */
	VALUE_FAILED,
	VALUE_WON,
	VALUE_FLED,
	VALUE_TALKED,
	VALUE_ROUND,
	BUILT_IN_VALUES,
};

/* The part of the party's sheet that is words. */
enum { WORD_TYPE, WORD_SEX, WORD_TRAIT, WORDS };

typedef struct {
	const char *name;
	double start;
	bool counter; /* declared in [COUNTERS] */
	bool shown;   /* on the party's sheet */
	bool set;     /* by some consequence */
	Place read;   /* the first condition that asks for it */
} Variable;

/* Part of one of a Dream's arrays. */
typedef struct {
	int first, count;
} Range;

/* A variable's value, or `number` where the variable is NOTHING. */
typedef struct {
	int variable;
	double number;
} Operand;

enum { IS_LESS = 1, IS_EQUAL = 2, IS_MORE = 4 };

/* One comparison. A condition is a range of them. */
typedef struct {
	int subject; /* a variable; or, if there is a `word`, a WORD_ */
	const char *word;
	Operand other;
	unsigned holds_if; /* a set of IS_ */
	bool after_or;
} Comparison;

typedef enum {
	EFFECT_ADD,      /* to a variable */
	EFFECT_SET,      /* a variable */
	EFFECT_SET_WORD, /* a WORD_ */
	EFFECT_COMBAT,
	EFFECT_EVENT,
	EFFECT_RANDOM, /* from a pool, or from all events if the target is NOTHING */
	EFFECT_END,
} EffectKind;

typedef struct {
	EffectKind kind;
	int target;
	Operand amount;
	const char *word;
} Effect;

/* Passed when the dice, with the bonus, come to no more than the variable. */
typedef struct {
	int variable;
	int dice, sides, bonus;
} Check;

/* The first three are each followed by one for every further action. */
typedef enum {
	KEY_ANSWER,
	KEY_CONSEQUENCE = KEY_ANSWER + ACTIONS,
	KEY_CHECK = KEY_CONSEQUENCE + ACTIONS,
	KEY_TEXT = KEY_CHECK + ACTIONS,
	KEY_PROMPT,
	KEY_DESCRIPTION,
	KEY_NAME, /* from here on, keys take no condition */
	KEY_ENEMY,
	KEY_POOL,
	KEY_HEALTH,
	KEY_DAMAGE,
	KEY_REWARD,
	KEY_ALSO,
	CARD_KEYS,
} CardKey;

/* One "key if condition : value". */
typedef struct {
	int key;
	bool also; /* a further paragraph for that key, rather than another choice for it */
	const char *text, *condition_text; /* as written; the second may be NULL */
	Range condition;
	Range effects;
	Check check;
} Clause;

/* What an @id opens: an event, an enemy or an ending. */
typedef struct {
	const char *id;
	int line;
	Range clauses;
	const char *name;              /* of an enemy or an ending */
	int enemy;                     /* of an event, or NOTHING */
	double health, damage, reward; /* of an enemy */
} Card;

typedef struct {
	Card *cards;
	int count;
	Table index;
} Deck;

typedef struct {
	const char *name;
	int *events;
	int count;
	int offset; /* how many events the pools before it hold */
} Pool;

/* A line of [ORDER]. */
typedef struct {
	double number;
	int line;
	const char *condition_text;
	Range condition;
	Effect effect;
} Step;

typedef enum { OPENING_META, OPENING_SETTING, OPENING_ORIGIN, OPENING_PARTS } OpeningPart;

typedef struct {
	OpeningPart part;
	const char *label; /* of a "key : value" in [META], or NULL */
	const char *text;
} OpeningLine;

typedef struct {
	char *file;
	char *text;
	char **copies; /* of lines that had to be cut up, and are also wanted whole */
	int copy_count;

	const char *title; /* or NULL */
	OpeningLine *opening;
	int opening_count;
	const char *words[WORDS];
	const char *written[VALUE_AGE + 1]; /* a word that stands in place of a number, or NULL */

	Deck events, enemies, endings;
	Step *steps;
	int step_count;
	int death;           /* the ending that tells of dying, or NOTHING */
	int from, from_step; /* the event to start at, or NOTHING; and the step that follows it */

	Variable *variables;
	int variable_count;
	Table variable_index;
	Pool *pools;
	int pool_count, pooled;
	Table pool_index;
	Clause *clauses;
	Comparison *comparisons;
	Effect *effects;
	int clause_count, comparison_count, effect_count;
} Dream;

extern const char *const dream_actions[ACTIONS];
extern const char *const dream_words[WORDS];

/* With the default party, and nothing else. */
Dream *dream_new(const char *file);
void dream_free(Dream *dream);

/* These give NOTHING for a name that is none. The built-in ones take any letter case. */
int dream_find_variable(const Dream *dream, const char *name);
int dream_find_word(const char *name);

/* The action that a word or its first letter names, in any letter case; or NOTHING. */
int dream_find_action(const char *word);

/* How many endings there are to find, which leaves out death. */
int dream_ending_count(const Dream *dream);

/* What the records know an ending by: as many whole characters of its name as fit. */
void dream_tag(const Card *ending, char *tag, size_t size);

/* The effects of all of a card's consequences, which lie side by side. */
Range dream_effects_of(const Dream *dream, const Card *card);

/*
 * As a new array, for each event the first step of the order that can lead to it, or with
 * `backwards` the last. NOTHING where none can.
 */
int *dream_reach(const Dream *dream, bool backwards);

#endif
