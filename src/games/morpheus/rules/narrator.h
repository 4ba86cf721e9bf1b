/* Puts what happens to a dreamer into words. Nothing is added to a silent dreamer's tale. */
#ifndef MORPHEUS_RULES_NARRATOR_H
#define MORPHEUS_RULES_NARRATOR_H

#include "games/morpheus/rules/state.h"

/* How every number of a dream is printed. */
#define FIGURE "%.10g"
#define SIGNED_FIGURE "%+.10g"

void narrator_say(DreamState *state, PassageKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* The card's text for that key, with each ALSO that applies and the values filled in. */
void narrator_tell(DreamState *state, const Card *card, int key);

/* Tells that a value has just changed by that much, if it is one that the reader sees. */
void narrator_tell_change(DreamState *state, int index, double change);

/* Tells the opening: META, SETTING, ORIGIN and the party. */
void narrator_open(DreamState *state);

/* The word that the cartridge gave in place of a stat, until the stat changes; else NULL. */
const char *narrator_word_for(const DreamState *state, int variable);

/* What the dream's end is called. */
const char *narrator_ending(const DreamState *state);

/* As a new string, why an action is blocked, or else its label; NULL if the writer gave none. */
char *narrator_label(const DreamState *state, Action action);

enum { FORECAST_SIZE = 64 };

/* What an action would do, in a few words: "55% to escape". Empty where the rules can't say. */
void forecast_describe(const DreamState *state, Action action, bool brief,
		       char text[FORECAST_SIZE]);

#endif
