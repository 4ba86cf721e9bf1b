/* How a game has gone for a player. Records, dailies, races and hosts all keep and rank this. */
#ifndef ENGINE_RESULT_H
#define ENGINE_RESULT_H

#include <stdbool.h>

enum { TAG_SIZE = 64, MOST_STARS = 3 };

/* The numbers of these two are stored. */
typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_DRAWN } Status;
typedef enum {
	RANK_BY_FEWEST, /* wins come first, and then the lowest score */
	RANK_BY_POINTS, /* the highest score comes first, won or not */
	RANK_BY_WIN,    /* there is no score */
} RankBy;

typedef struct {
	Status status;
	RankBy rank_by;
	int score;
	int par;                 /* or 0 */
	char tag[TAG_SIZE];      /* what records tell apart: the ending found, the opponent met */
	char progress[TAG_SIZE]; /* how far it has come, for others to read: "floor 3, 12 hp" */
	bool assisted; /* by a hint or a helper; the match sets this, and never the rules */
	int place;     /* where the player is, in a game that has graves: a depth; otherwise 0 */
} Result;

/* Whether a ranking lists it. */
static inline bool result_is_ranked(const Result *result)
{
	return result->status == STATUS_WON ||
	       (result->status != STATUS_PLAYING && result->rank_by == RANK_BY_POINTS);
}

/* Below 0 if `a` is the better, and 0 if they are equal. Help puts a result below any without. */
static inline int result_compare(const Result *a, const Result *b)
{
	if (result_is_ranked(a) != result_is_ranked(b))
		return result_is_ranked(b) - result_is_ranked(a);
	if (a->assisted != b->assisted)
		return a->assisted - b->assisted;
	int order = (a->score > b->score) - (a->score < b->score);
	return a->rank_by == RANK_BY_POINTS ? -order : order;
}

/* Three for par or better, two within half as much again, and one for any win. */
static inline int stars_for(int score, int par)
{
	return 1 + (score <= par + (par + 1) / 2) + (score <= par);
}

/* What a win with that result earns. An assisted one, or one with no par, earns one. */
static inline int result_stars(Result result)
{
	return result.assisted || !result.par ? 1 : stars_for(result.score, result.par);
}

#endif
