#include "host/sight.h"

static int count_people(const Match *match)
{
	int people = 0;
	for (int i = 1; i <= MOST_SEATS; i++)
		people += match->seats[i] == SEAT_HERE;
	return people;
}

int sight_seat(const Match *match)
{
	return count_people(match) == 1 ? match->seat : NO_SEAT;
}

/* Whether several people play it in fog, and have not finished. */
static bool is_fogged(const Match *match)
{
	return params_get(&match->journal.params, "fog") && count_people(match) > 1 &&
	       match_outcome(match).status == STATUS_PLAYING;
}

const char *sight_veil(const App *app, const Match *match)
{
	const Journal *journal = &match->journal;
	if (is_fogged(match))
		return "This game is played in fog. Its board can be seen when it is over.";
	if (journal->key && str_starts(journal->key, DAILY_PREFIX) &&
	    !records_find(&app->records, journal->game, journal->key))
		return "This is a daily board. Finish it yourself, and then you can watch.";
	return NULL;
}
