/* A game put into words, for --plain and for the screen. They tell only what a seat may know. */
#ifndef INFLUENCE_RULES_WORDS_H
#define INFLUENCE_RULES_WORDS_H

#include "games/influence/rules/state.h"

/* "up-right", and so on. */
const char *words_for_link(HexLink link);

/* What an attack would do: "takes it, and has 4 there", "75% to take it". */
void words_for_forecast(Hex from, Hex to, char text[SENTENCE_SIZE]);

/*
 * "B's 5 took your 2", with the cells' places if `places`. False, with no words, for what the
 * seat did not see and for the mere end of a phase.
 */
bool words_for_event(const HexMapState *state, const Event *event, int seat, bool places,
		     char text[SENTENCE_SIZE]);

/* As Rules has it. The mark is a count of events, from 1. */
int hexmap_narrate(const void *data, int seat, int told, FILE *out);

#endif
