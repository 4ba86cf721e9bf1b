#include "host/sight.h"

#include "engine/play/daily.h"

int sight_seat(const Match *match)
{
	return match_people(match) == 1 ? match->seat : NO_SEAT;
}

const char *sight_veil(const App *app, const Match *match, char text[SENTENCE_SIZE])
{
	const char *secrecy = match->rules->secrecy ? match->rules->secrecy(match->content) : NULL;
	if (secrecy && match_people(match) > 1 && match_result(match).status == STATUS_PLAYING) {
		snprintf(text, SENTENCE_SIZE,
			 "This game is played %s. Its board can be seen when it is over.", secrecy);
		return text;
	}
	return daily_would_spoil(&app->home, match->journal.key)
		       ? "This is a daily. You can watch it once you have won it, or the day is "
			 "over."
		       : NULL;
}
