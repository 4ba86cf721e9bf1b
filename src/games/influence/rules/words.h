/* A game put into words, for --plain and for the screen. They tell only what a seat may know. */
#ifndef INFLUENCE_RULES_WORDS_H
#define INFLUENCE_RULES_WORDS_H

#include "games/influence/rules/state.h"

typedef enum { WORDS_SHORT, WORDS_FULL, WORDS_WITH_PLACES } Wording;

/* "up-right", and so on. */
const char *words_for_link(HexLink link);

/* "Your 5 attacks B's 4: 75% to take it.", or in short "5 on 4: 75% to take it." */
void words_for_aim(Hex from, Hex to, Wording wording, char text[SENTENCE_SIZE]);

/*
 * "B's 5 took your 2", told to `seat` as `witness` saw it. False, with no words, for what was not
 * seen and for the mere end of a phase.
 */
bool words_for_event(const HexMapState *state, const Event *event, int seat, int witness,
		     Wording wording, char text[SENTENCE_SIZE]);

/* As Rules has it. The mark is a count of events, from 1. */
int hexmap_narrate(const void *data, int seat, int told, FILE *out);

#endif
