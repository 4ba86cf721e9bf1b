/* What is kept of finished runs: a line each in one table, a morgue file, and the recording. */
#ifndef RUN_FORMAT_SCORES_H
#define RUN_FORMAT_SCORES_H

#include "base/home.h"
#include "run/rules/state.h"

/* Stores a run that has just ended. False, with errors, if any of it can't be. */
bool scores_add(const Home *home, const Match *match, Diags *diags);

/* One line of the table. Its strings point into that line's object. */
typedef struct {
	const char *character, *cause, *date;
	int points, depth;
	uint64_t seed;
	bool won, daily;
} Score;

/* A list of objects, best first. A line that can't be read is left out. */
json_t *scores_load(const Home *home);
Score scores_read(const json_t *line);

/* The points of the best run, or NO_SCORE if none has ended. */
enum { NO_SCORE = -1 };
int scores_best(const Home *home);

/* As a new string, where a run's morgue file is. */
char *scores_morgue_path(const Home *home, const RunState *state);

#endif
