/* What a trigger can do. Items, floors, wanderers and terrain all share these actions. */
#ifndef RUN_RULES_TRIGGERS_H
#define RUN_RULES_TRIGGERS_H

#include "run/rules/state.h"

typedef struct {
	const char *name;
	bool has_amount;
	int terrains; /* how many ids follow that */
	void (*act)(RunState *state, const Firing *firing);
} TriggerAction;

/* It ends at an entry with no name. Those that act as the first does may have an amount below 0. */
extern const TriggerAction run_actions[];

/* Carries out the waiting triggers, and any that they set off. Returns whether there were any. */
bool triggers_settle(RunState *state);

#endif
