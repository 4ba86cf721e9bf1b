/* Finished runs, as the player's records have them; and the files that are kept of each. */
#ifndef RUN_FORMAT_SCORES_H
#define RUN_FORMAT_SCORES_H

#include "engine/store/records.h"
#include "run/rules/state.h"

/* Writes the morgue file and the recording. Returns the run's figures, for the records. */
json_t *scores_keep(const Home *home, const Match *match, Diags *diags);

/* As a new string, where a run's morgue file is. */
char *scores_morgue_path(const Home *home, const RunState *state);

/* Another pack's runs are scored apart: their keys start with its folder, and then this. */
#define PACK_MARK "#"
/* As a new string, that folder; or NULL for a run of the usual pack, or one with no key. */
char *scores_pack_folder(const char *key);
bool scores_share_pack(const char *key, const char *other);

/* Whether the player sets the run up, as they don't a daily or a race. */
static inline bool scores_is_own_run(const Journal *journal)
{
	return journal->key && !journal->policy.fixed;
}

/* One finished run. Its strings point into its JSON. */
typedef struct {
	const char *character, *cause, *date, *morgue;
	int points, depth, tier;
	uint64_t seed;
	bool won, daily;
} Score;

/* A list of objects, best first, for the pack that has a run of that key. */
json_t *scores_load(const Home *home, const char *key);
Score scores_read(const json_t *line);
/* "seed 7, tier 2", or "daily". */
const char *scores_origin(Score score, char text[SENTENCE_SIZE]);

/* The points of the best of those, or NO_SCORE if none has ended. */
enum { NO_SCORE = -1 };
int scores_best(const Records *records, const char *key);

#endif
