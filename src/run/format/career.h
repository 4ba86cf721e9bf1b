/*
 * What a player's runs add up to: the things met, the characters earned and the tiers unlocked. It
 * is worked out from the records, in which each run lists what it was the first to bring.
 */
#ifndef RUN_FORMAT_CAREER_H
#define RUN_FORMAT_CAREER_H

#include "run/format/scores.h"

/* Its marks are keys such as "relic/Hourglass". Each is true if the run in hand brought it. */
typedef struct {
	json_t *marks;
} Career;

/*
 * The finished runs of the pack that has a run of that key, which may be NULL for the usual pack.
 * `ended` is the run in hand, or NULL. The caller frees it.
 */
Career career_load(const Home *home, const char *key, const RunState *ended);
/* Adds what has been met in that pack's runs that are still in progress. */
void career_add_saves(Career *career, const Home *home, const char *key);
/* Adds all that a run has brought. Returns a list of the marks that are new. */
json_t *career_add(Career *career, const RunState *state);
void career_free(Career *career);

/* Whether it has that mark; and whether the run in hand brought it. */
bool career_has(const Career *career, const char *kind, const char *name);
bool career_is_new(const Career *career, const char *kind, const char *name);
#define MARK_EARNED "earned" /* with a character's id */
#define MARK_TIER "tier"     /* with the id of a tier that is unlocked */

/* The highest that may be chosen. */
int career_tier(const Career *career, const Pack *pack);
/* Whether the character is still to be earned. Nothing is, in a daily or a race. */
bool career_locks(const Career *career, const Journal *journal, const Item *character);

/* Something of a pack that the codex lists. */
typedef struct {
	const char *kind;
	const Label *label;
} CodexEntry;

/* A new list, with those of a kind together, which ends at one with no kind. */
CodexEntry *codex_list(const Pack *pack);

#endif
