/* What items are made of. Each effect is one row here, or a term of one game's encounters. */
#ifndef RUN_RULES_EFFECTS_H
#define RUN_RULES_EFFECTS_H

#include "run/rules/state.h"

typedef enum {
	EFFECT_AT_ONCE, /* when the item is taken */
	EFFECT_LASTING, /* on the floors, for as long as it is held */
	EFFECT_AT_DOORS /* in the encounters of one game, or of any */
} EffectTime;

typedef struct {
	const char *name;
	EffectTime time;
	const char *description; /* with a # for its amount */
	size_t holding;          /* for EFFECT_AT_ONCE: where in a RunState the amount goes */
} ItemEffectKind;

extern const ItemEffectKind run_effects[];
extern const int run_effect_count;

/* What may follow "per", besides a game. */
typedef struct {
	const char *name;
	const char *description;
	int (*read)(const RunState *state);
} Gauge;

/* NULL if there is none of that name. */
const Gauge *effect_gauge(const char *name);

/* The row for that effect; or NULL if it is a game's own term, or nothing at all. */
const ItemEffectKind *effect_kind(const ItemEffect *effect);
/* The description in the row or in the game's term; or NULL if there is no such effect. */
const char *effect_description(const ItemEffect *effect);

/* As a new string: the description, with the amount in place of its #. "1 ticks" loses its s. */
char *describe_amount(const char *description, const char *amount);
/* As a new string: "+4 ticks in a vault; +3 hp." */
char *effects_describe(const ItemEffects *effects);

#endif
