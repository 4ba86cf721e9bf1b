/* Watching games: live, played back, and as ghosts. */
#ifndef HOST_WATCHING_H
#define HOST_WATCHING_H

#include "engine/play/session.h"
#include "host/visit.h"

/* What an onlooker may be shown of a game, so that watching gives nothing away. */

/* A lone player's game is shown as they see it. Any other is shown whole, for NO_SEAT. */
int sight_seat(const Match *match);

/* Why this player may not see the match, as a sentence that may be kept in `text`; or NULL. */
const char *sight_veil(const App *app, const Match *match, char text[SENTENCE_SIZE]);

/* Following the games that one player plays alone, as they are played. */

/* Must stay at one address while it follows. */
typedef struct {
	Visit *visit;
	void *context;
	Person person;
	const Game *game;
	Match match;      /* has no state while there is nothing to see */
	const char *veil; /* why not, as a sentence */
	char words[SENTENCE_SIZE];
} Follower;

/* Finds the player of that name among those who are on. */
bool follow_find(Visit *visit, const char *player, Person *person);

/* The stop's activity is filled in here. False, with an error, if they can't be watched. */
bool follow_begin(Follower *follower, Visit *visit, const Person *person, Stop stop, Diags *diags);
void follow_end(Follower *follower);
/* Reads their game as it is now. Returns whether it only goes on from what it was. */
bool follow_refresh(Follower *follower);

/* A game to play back: a save, a finished table or somebody's best run. */

/* Owns the journal, all of whose moves are done. */
typedef struct {
	const Game *game;
	Journal journal;
	int seat; /* whose view is shown */
} Recording;

/* Each is false, with an error, if there is none or this player may not see it. */
bool recording_of_file(Recording *recording, const App *app, const char *path, Diags *diags);
/* Of a race, it is the game of the racer who came first. */
bool recording_of_table(Recording *recording, Visit *visit, int table, Diags *diags);
/* A game of that player's that the host keeps at `path`. */
bool recording_of_player(Recording *recording, Visit *visit, const char *player, const char *path,
			 Diags *diags);

/* What a name stands for, to somebody who wants to watch it. */
typedef struct {
	bool live; /* it is `table`, or if that is 0 `person`; and otherwise `recording` */
	int table;
	Person person;
	Recording recording;
} Spectacle;

/* A table under way comes first, then a player who is on, then a finished table, then a file. */
bool recording_or_live(Visit *visit, const char *name, Spectacle *found, Diags *diags);

/* A recording that keeps pace with a player's own game of the same thing. */
typedef struct {
	char holder[NAME_SIZE];
	Match match;
	int score; /* at its end */
} Ghost;

/* Opens the player's own game too, which is saved and recorded as any other is. */
bool ghost_open(Ghost *ghost, Session *session, App *app, const char *holder,
		const Recording *record, Diags *diags);
/* Gives it as many moves as the player has made. As a new string, how the race then stands. */
char *ghost_keep_pace(Ghost *ghost, int done, Result own);

/* How long to show the board before that move, at the usual speed. */
Millis recording_pause(const Move *move);

/* Writes an asciicast of 80x24, in the player's theme. A `path` of "-" is the standard output. */
bool cast_write(App *app, const Recording *recording, const char *path, Diags *diags);

#endif
