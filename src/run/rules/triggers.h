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

/* The list ends at one with no name. Those that share the first one's `act` may have a negative
 * amount. */
extern const TriggerAction run_actions[];

/* Carries out the waiting triggers, and any that they set off. Returns whether there were any. */
bool triggers_settle(RunState *state);

#endif
