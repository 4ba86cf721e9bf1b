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

/* The list ends at one with no name. Those that act as the first does may take away, too. */
extern const TriggerAction run_actions[];

/* Has all that was raised act, and all that this raises in turn. Returns whether there was any. */
bool triggers_settle(RunState *state);

#endif
