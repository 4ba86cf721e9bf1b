/*
 * This process's visit to a host. It tells the other processes what its player is doing, and is
 * woken by them. A busy database never holds up a game that is played alone.
 */
#ifndef HOST_VISIT_H
#define HOST_VISIT_H

#include "engine/app.h"
#include "engine/play/match.h"
#include "host/store/presence.h"
#include "host/store/tables.h"

/* With a player's name, the folder that holds their games while the database is busy. */
#define UNFILED_PREFIX "unfiled-"

/* Somewhere that the player is: the lobby, a table, somebody's game. */
typedef struct {
	void *context;
	void (*woken)(void *context, int reasons);
	Activity activity; /* its strings must last as long as the Stop does */
} Stop;

/* What waits for a player: their turns and challenges, and results that they missed. */
typedef struct {
	TableRows tables;           /* those under way where they have a seat or an invitation */
	bool read;                  /* at least once */
	int missed;                 /* results that came while they were elsewhere */
	char latest[SENTENCE_SIZE]; /* the text of the last of those */
} Inbox;

typedef struct Visit {
	Screen handle; /* never shown: the Ui needs a Screen to own a watch or a question */
	App *app;
	char name[NAME_SIZE];
	Db db;
	Presence presence;
	bool passing;  /* it only prints something, so the player's messages are left unread */
	bool expelled; /* the player may not stay, and app->losses says why */
	bool spare_is_behind; /* the visit has changed something that mend_keep_spare copies */

	Stop *stops; /* the last is where the player is */
	int stop_count;
	const Match *match; /* the game that they are playing alone, or NULL */
	int watchers;       /* of that game; 0 if the player is private */
	Inbox inbox;
	int grave;         /* the one that the player's last death left, or 0 */
	Millis watched_at; /* the last move that they watched; it resets the idle time */
} Visit;

/* Opens nothing yet. */
Visit *visit_new(App *app);
void visit_free(Visit *visit);

/* Joins the others, making the host folder if need be. False, with an error, if it can't. */
bool visit_begin(Visit *visit, Diags *diags);
/* The same, quietly, if a host folder exists or was asked for. Returns whether they have joined. */
bool visit_arrive(Visit *visit);
void visit_enter(Visit *visit, Stop stop);
void visit_leave(Visit *visit, const void *context);
/* Deals with whatever this process has been woken for. The Ui calls it when there is a screen. */
void visit_wake(Visit *visit);

/* db_check, with any fault put on the message line. */
bool visit_check(Visit *visit);
/* The newest table of that name; or 0, with an error. */
int visit_find_table(Visit *visit, const char *name, Diags *diags);
/* Puts those words on the player's latest grave, and says how that went. */
void visit_say_last_words(Visit *visit, const char *words);

/* Tells the player what is new, apart from what they can see at the table `here`. */
void inbox_read(Visit *visit, int here);
/* Reads an inbox as it stands, and changes nothing. The caller frees `tables.items`. */
Inbox inbox_peek(Db *db, const char *player);
/* As a new string such as "your move at pier"; or NULL. */
char *inbox_summary(const Inbox *inbox, const char *player);

/* Enters a game that was played alone, with its news, record and grave. False if it can't now. */
bool filing_enter(Visit *visit, const Match *match);
/* Keeps a game in a file while the database is busy. filing_catch_up enters those files later. */
void filing_put_off(const Home *home, const Journal *journal);
void filing_catch_up(Visit *visit);

#endif
