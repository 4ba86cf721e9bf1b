/* A run in words, for the log, the screen and --plain. */
#ifndef RUN_RULES_WORDS_H
#define RUN_RULES_WORDS_H

#include <stdio.h>

#include "run/rules/state.h"

/* "easy" to "dire". */
const char *words_of_grade(int grade);
/* "a relic", or the name of the one thing that is won there. */
const char *words_of_reward(const RunState *state, const Site *site);
/* A line on a site: what it is, and for a door the difficulty, the stake and the reward. */
const char *words_of_site(const RunState *state, const Site *site, char text[SENTENCE_SIZE]);
/* "The Turnkey, with a lock. No undo.": a keeper's name and rule. Empty if the site has no rule. */
const char *words_of_rule(const Site *site, char text[SENTENCE_SIZE]);
/* What a wager at that door asks and pays, in two sentences. Empty if none is taken there. */
const char *words_of_wager(const RunState *state, const Site *site, char text[SENTENCE_SIZE]);
/* "+3 strikes, the most that counts here." Empty if it has no edge and is below its limit. */
const char *words_of_bonus(const RunState *state, const Site *site, char text[SENTENCE_SIZE]);
/* "Hourglass, Tea Cosy": the relics that bear on that game. May be empty. */
const char *words_of_relics(const RunState *state, const char *game, char text[SENTENCE_SIZE]);

/* The floor as the player knows it, in ASCII. */
void words_print_floor(const RunState *state, FILE *out);
/* "floor 3, 12 hp", "dead on floor 5". */
void words_of_progress(const RunState *state, char text[TAG_SIZE]);
/* "seed 7"; or "a secret seed", for one that nobody can ask for. */
const char *words_of_seed(uint64_t seed, char text[TAG_SIZE]);

/* The `describe` of its Rules. */
void words_describe(const void *data, char text[SENTENCE_SIZE]);

/* The run told line by line, for --plain. The `narrate` of its Rules. */
int run_narrate(const void *data, int seat, int told, FILE *out);

#endif
