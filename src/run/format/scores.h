/* Finished runs, as the player's records have them; and the files that are kept of each. */
#ifndef RUN_FORMAT_SCORES_H
#define RUN_FORMAT_SCORES_H

#include "engine/store/records.h"
#include "run/rules/state.h"

/* Writes the morgue file and the recording. Returns what the records keep of the run. */
json_t *scores_keep(const Home *home, const Match *match, Diags *diags);

/* As a new string, where a run's morgue file is. */
char *scores_morgue_path(const Home *home, const RunState *state);

/* Another pack's runs are scored apart: their keys start with its folder, and then this. */
#define PACK_MARK "#"

/* One finished run. Its strings point into its JSON. */
typedef struct {
	const char *character, *cause, *date;
	int points, depth;
	uint64_t seed;
	bool won, daily;
} Score;

/* A list of objects, best first, for the pack that has a run of that key. */
json_t *scores_load(const Home *home, const char *key);
Score scores_read(const json_t *line);

/* The points of the best of those, or NO_SCORE if none has ended. */
enum { NO_SCORE = -1 };
int scores_best(const Records *records, const char *key);

#endif
