/* What is kept of finished runs: a line each in one table, a morgue file, and the recording. */
#ifndef RUN_FORMAT_SCORES_H
#define RUN_FORMAT_SCORES_H

#include "base/home.h"
#include "run/rules/state.h"

/* Stores a run that has just ended. False, with errors, if any of it can't be. */
bool scores_add(const Home *home, const Match *match, Diags *diags);

/* A list of objects, best first. A line that can't be read is passed over. */
json_t *scores_load(const Home *home);
/* One of them, in words. Returns `text`. */
const char *scores_describe(const json_t *score, char text[SENTENCE_SIZE]);
int scores_points(const json_t *score);

/* As a new string, where a run's morgue file is. */
char *scores_morgue_path(const Home *home, const RunState *state);

#endif
