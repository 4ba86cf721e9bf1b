/* A player's or a watcher's place at a table: what the screen and --plain both show and do. */
#ifndef HOST_TABLE_SITTING_H
#define HOST_TABLE_SITTING_H

#include "engine/play/session.h"
#include "host/store/store.h"
#include "host/table/referee.h"
#include "host/visit.h"

/* Must stay at one address while it is open. */
typedef struct {
	Visit *visit;
	Referee referee;
	int seat;  /* NO_SEAT for a watcher */
	int shown; /* in a race, whose game is on show */
	void *context;

	Messages chat;
	int present; /* a bit for each seat whose player is at the table now */
	int watchers;
	bool shut_out; /* this is a watcher, and one of the players doesn't want to be watched */
	char words[SENTENCE_SIZE]; /* holds what sitting_veil returns */
	bool behind;               /* the last refresh failed, so another is due soon */
} Sitting;

/* Takes a seat if `sit`. The stop's activity is filled in here. False, with an error, if not. */
bool sitting_open(Sitting *sitting, Visit *visit, int table, bool sit, Stop stop, Diags *diags);
void sitting_close(Sitting *sitting);

/* Catches up with whatever those reasons for waking stand for, and tells the player of a fault. */
void sitting_refresh(Sitting *sitting, int reasons);
/* In how many milliseconds to refresh even if nobody wakes this process; or 0 for never. */
Millis sitting_patience(const Sitting *sitting);

/* Whether this player is in a race that has begun, and has not finished. */
bool sitting_is_racing(const Sitting *sitting);
/* Whether this player is in a relay that is under way, and has not left it. */
bool sitting_is_relaying(const Sitting *sitting);
/* Whose side of the game this player is shown. */
int sitting_side(const Sitting *sitting);
/* Why the board is not shown, as a sentence; or NULL. */
const char *sitting_veil(Sitting *sitting);
/* Opens this player's own game in a race, which is kept like any save. */
bool sitting_open_race(const Sitting *sitting, Session *session, Diags *diags);
/* The game on show: the table's, or in a race one racer's. A copy. */
Journal sitting_journal(const Sitting *sitting);
void sitting_show_next_racer(Sitting *sitting);

/* A word or two, or none: "away", "won", "1st". */
void sitting_describe_seat(const Sitting *sitting, int seat, char text[TAG_SIZE]);

/* Each tells the player if it is refused. */
void sitting_say(Sitting *sitting, const char *text);
bool sitting_resign(Sitting *sitting);
void sitting_relay(Sitting *sitting, RelayRequest relay);
void sitting_note_race(Sitting *sitting, const Match *match);

static inline const Match *sitting_match(const Sitting *sitting)
{
	return &sitting->referee.shared.match;
}

#endif
