/*
 * A cartridge, once read: its events, enemies and endings, and the order that they come in.
 * parlor-dream(5) describes the language. A Dream owns all of this, and its strings point into
 * the file's text.
 */
#ifndef MORPHEUS_RULES_DREAM_H
#define MORPHEUS_RULES_DREAM_H

#include "base/picture.h"
#include "base/source.h"
#include "base/str.h"
#include "base/table.h"

enum {
	DREAM_MOST_CARDS = 100000, /* events; and as many enemies, and as many endings */
	DREAM_MOST_LINES = 2000000,
	DREAM_MOST_KEYS = 1000,   /* of one card */
	DREAM_MOST_NAMES = 10000, /* flags and counters together */
	DREAM_MOST_PARTS = 100,   /* of one condition, or one line of consequences */
	DREAM_MOST_INCLUDES = 100,
	DREAM_MOST_DICE = 10,
	DREAM_MOST_SIDES = 100,
	DREAM_MOST_WAITING = 1000,
	DREAM_MOST_UNASKED = 1000, /* events and rounds in a row that offer no choice */
};

enum { HP_PER_END = 10, XP_PER_LEVEL = 100 };
enum { NOTHING = TABLE_MISSING, NAME_SIZE = 64 };

typedef enum { ATTACK, RUN, IGNORE, TALK, ACTIONS } Action;

/* In the order of dream_rules.twists. */
typedef enum { SECOND_CHANCE, FEATHER_BED, HARD_LESSONS, FORESIGHT } DreamTwist;

/* How a hint values one of each, in tenths of a hit point. */
enum { HP_WORTH = 10, XP_WORTH = 4, STAT_WORTH = 50, COUNTER_WORTH = 40 };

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
	VALUE_PASSED, /* from here to VALUE_ACTION, only the rules set them */
	VALUE_FAILED,
	VALUE_WON,
	VALUE_FLED,
	VALUE_TALKED,
	VALUE_ROUND,
	VALUE_ACTION, /* from here on, only in format 2. The last Action taken, plus one */
	VALUE_ENEMY_HP,
	BUILT_IN_VALUES,
};

/* The entries of the party's sheet that hold words, and not numbers. */
enum { WORD_TYPE, WORD_SEX, WORD_TRAIT, WORDS };

typedef struct {
	const char *name;
	double start;
	const char *item; /* what the sheet calls an item; NULL for anything else */
	bool counter;     /* declared in [COUNTERS] or [ITEMS] */
	bool shown;       /* on the party's sheet */
	int worth;        /* how a hint values one; below 0 if less is better, 0 if unknown */
	bool set;         /* by some consequence */
	Place read;       /* the first condition that asks for it */
} Variable;

typedef enum {
	OP_NUMBER,
	OP_VALUE,  /* of the variable `left` */
	OP_WORD,   /* whether the WORD_ `left` lists `word` */
	OP_VISITS, /* to the event numbered `left`, or to the current one if that is NOTHING */
	OP_DICE,   /* `left` dice of `right` sides */
	OP_NOT,    /* from here on, `left` and `right` are nodes */
	OP_AND,
	OP_OR,
	OP_LESS,
	OP_AT_MOST,
	OP_EQUAL,
	OP_UNEQUAL,
	OP_AT_LEAST,
	OP_MORE,
	OP_ADD,
	OP_SUBTRACT,
	OP_MULTIPLY,
	OP_DIVIDE,
	OP_REMAINDER,
} Operator;

/* A condition or an amount is a tree of these, known by the index of its root. */
typedef struct {
	Operator op;
	int left, right;
	union {
		double number;
		const char *word;
	};
} Node;

/* Every dream's first node is the number 1: the condition of a line that has none. */
enum { ALWAYS = 0 };

typedef enum {
	EFFECT_ADD,      /* to a variable */
	EFFECT_SET,      /* a variable */
	EFFECT_SET_WORD, /* a WORD_ */
	EFFECT_USUAL,    /* the usual rule for the action taken in a fight */
	EFFECT_FIGHT,    /* ends the fight; the target is VALUE_WON, VALUE_FLED or VALUE_TALKED */
	EFFECT_CARD,     /* goes to `card`: it plays an event, fights an enemy, draws, or ends */
	EFFECT_COMBAT,   /* with the event's ENEMY. The reader turns it into EFFECT_CARD */
} EffectKind;

typedef struct Card Card;

/* One consequence. */
typedef struct {
	EffectKind kind;
	int target;
	int amount; /* a node */
	const char *word;
	const Card *card;
} Effect;

/* Passed when the dice, with the bonus, come to no more than the variable. */
typedef struct {
	int variable;
	int dice, sides, bonus;
} Check;

enum { RESULTS = 3 }; /* of a fight: won, fled and talked */

/* Add an Action to any of the first five keys, and a fight's result to either of the next two. */
typedef enum {
	KEY_ANSWER,
	KEY_CONSEQUENCE = KEY_ANSWER + ACTIONS,
	KEY_CHECK = KEY_CONSEQUENCE + ACTIONS,
	KEY_LABEL = KEY_CHECK + ACTIONS,
	KEY_BLOCKED = KEY_LABEL + ACTIONS,
	KEY_RESULT = KEY_BLOCKED + ACTIONS,
	KEY_RESULT_CONSEQUENCE = KEY_RESULT + RESULTS,
	KEY_BEFORE = KEY_RESULT_CONSEQUENCE + RESULTS,
	KEY_AFTER,
	KEY_TEXT,
	KEY_PROMPT,
	KEY_DESCRIPTION,
	KEY_DAMAGE,
	KEY_NAME, /* from here to KEY_EXPECT, keys take no condition */
	KEY_ENEMY,
	KEY_POOL,
	KEY_HEALTH,
	KEY_REWARD,
	KEY_PICTURE,
	KEY_PIXELS,
	KEY_DRAWING,
	KEY_FROM,
	KEY_SEED,
	KEY_MOVES,
	KEY_REACH,
	KEY_EXPECT,
	KEY_ALSO,
	CARD_KEYS,
} CardKey;

/* One "key if condition : value". */
typedef struct {
	uint8_t key;
	bool also;     /* a further paragraph for that key, rather than another choice for it */
	int16_t next;  /* the card's next clause for that key, from 1; or 0 */
	int condition; /* a node */
	const char *text, *condition_text; /* as written; the second may be NULL */
	Effect *effects;
	int effect_count;
	union {
		int amount; /* of DAMAGE or EXPECT: a node */
		Check check;
	};
} Clause;

typedef enum {
	CARD_EVENT,
	CARD_ENEMY,
	CARD_ENDING,
	CARD_POOL,
	CARD_PICTURE,
	CARD_TEST,
	CARD_KINDS
} CardKind;

/* Anything that has an id. The cards and their `leads` make up the graph of the story. */
struct Card {
	const char *id;
	CardKind kind;
	int number; /* its index in the dream's `cards` */
	Place place;
	Clause *clauses;
	int clause_count;
	int16_t first[CARD_KEYS]; /* each key's first clause, from 1; or 0 */
	const Card **leads; /* every card that its consequences go to; or the events of a pool */
	int lead_count;
	int bag;                     /* of a pool: how many events the named pools before it hold */
	const char *name;            /* of an enemy, an ending or a picture */
	const Card *enemy, *picture; /* or NULL */
	double health, reward;       /* of an enemy */
	bool scripted;               /* an enemy that departs from the usual rules of a fight */
	Picture image;               /* of a picture */
};

/* The cards of one kind. */
typedef struct {
	Card *cards;
	int count;
	Table index;
} Deck;

/* A line of [ORDER]. */
typedef struct {
	double number;
	Place place;
	const char *condition_text;
	int condition;
	const Card *card;
} DreamStep;

typedef struct {
	int variable;
	double value;
} Preset;

/* Where a dream starts, and with what values changed. Owns its presets. */
typedef struct {
	const Card *event; /* or NULL, for the beginning */
	int step;          /* of the order, to go on with */
	Preset *presets;
	int preset_count;
} Start;

typedef enum { OPENING_META, OPENING_SETTING, OPENING_ORIGIN, OPENING_PARTS } OpeningPart;

typedef struct {
	OpeningPart part;
	const char *label; /* of a "key : value" in [META], or NULL */
	const char *text;
} OpeningLine;

/* An INCLUDE line. */
typedef struct {
	const char *name;
	Place place;
	bool gathered; /* its file's text follows the cartridge's own */
} Include;

typedef struct {
	char *file;
	char *text;
	Strings copies; /* of lines that had to be cut up, and are also wanted whole */
	Include *includes;
	int include_count;

	bool extended;     /* it asks for format 2 */
	const char *title; /* or NULL */
	OpeningLine *opening;
	int opening_count;
	const char *words[WORDS];
	const char *written[VALUE_AGE + 1]; /* a word that stands in place of a number, or NULL */

	/* The first pool has no name in the file. It is what a plain `random` draws from. */
	union {
		Deck decks[CARD_KINDS];
		struct {
			Deck events, enemies, endings, pools, pictures, tests;
		};
	};
	Card **cards; /* those of every deck in turn, so an event's number is its index in both */
	int card_count;
	int pooled;                /* how many events all the named pools hold */
	const Card *cover, *death; /* the picture and the ending with those ids, or NULL */
	DreamStep *steps;
	int step_count;
	Start start;
	unsigned twists; /* a bit for each DreamTwist that is on */
	int most_hp;     /* in a run, the counter that hp can't rise above; else NOTHING */

	Variable *variables;
	int variable_count;
	Table variable_index;
	Clause *clauses;
	Node *nodes;
	int clause_count, node_count;
} Dream;

static inline bool dream_has_twist(const Dream *dream, DreamTwist twist)
{
	return dream->twists >> twist & 1;
}

static inline bool dream_is_in_run(const Dream *dream)
{
	return dream->most_hp != NOTHING;
}

extern const char *const dream_actions[ACTIONS];
extern const char *const dream_words[WORDS];
extern const char *const dream_nouns[CARD_KINDS];

/* A dream with the default party, and nothing else. */
Dream *dream_new(const char *file);
void dream_free(Dream *dream);

/* NULL if the deck has no such card. */
Card *dream_find_card(const Deck *deck, const char *id);

/* These give NOTHING for an unknown name. Built-in names may have any letter case. */
int dream_find_variable(const Dream *dream, const char *name);
int dream_find_word(const char *name);

/* The action that a word or its first letter names, in any letter case; or NOTHING. */
int dream_find_action(const char *word);

/* How many endings there are to find, which leaves out death. */
int dream_ending_count(const Dream *dream);

/* What the records know an ending by: as many whole characters of its name as fit. */
void dream_tag(const Card *ending, char *tag, size_t size);

/* The card's last clause for that key with no condition, or NULL. */
const Clause *dream_plain_clause(const Card *card, int key);

/*
 * As a new array, for each card the first step of the order that can lead to it, or with
 * `backwards` the last. NOTHING where none can. Every condition is taken to hold.
 */
int *dream_reach(const Dream *dream, bool backwards);

#endif
