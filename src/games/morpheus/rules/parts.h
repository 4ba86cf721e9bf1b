/* What actions.c, which moves a dream on, needs from the files below it. */
#ifndef MORPHEUS_RULES_PARTS_H
#define MORPHEUS_RULES_PARTS_H

#include "games/morpheus/rules/narrator.h"

/* progress.c */
void progress_end(DreamState *state, DreamFate fate, const Card *ending);
/* Sets a value. This also brings the level that xp earns, and death when hp runs out. */
void progress_store(DreamState *state, int variable, double value);
void progress_set_hp(DreamState *state, double hp);
void progress_queue(DreamState *state, PendingKind kind, const Effect *effects, int count);
/* Has the card's consequences for that key run next. False if no line of them applies. */
bool progress_queue_effects(DreamState *state, const Card *card, int key);
/* Sets `open` from the current event or enemy. False if that leaves nothing to choose. */
bool progress_offer_actions(DreamState *state);
/* Counts an event or a round. False, having ended the dream, if it is past a limit. */
bool progress_may_go_on(DreamState *state);

/* fights.c */
/* If a fight is going on, the new enemy takes the place of the old. */
void fight_open(DreamState *state, const Card *foe);
/* `result` is VALUE_WON, VALUE_FLED or VALUE_TALKED. */
void fight_end(DreamState *state, int result);
void fight_set_health(DreamState *state, double health);
/* The usual rule for the action just taken. */
void fight_as_usual(DreamState *state);
/* Plays the next stage of the round. Returns whether it now waits for an action. */
bool fight_advance(DreamState *state);

#endif
