/*
 * This process's stay on a board. It tells the others what its player is doing, lets them watch,
 * and passes on messages and turns. It sleeps until another process wakes it.
 */
#ifndef HOST_VISIT_H
#define HOST_VISIT_H

#include "engine/app.h"
#include "host/store/presence.h"
#include "host/store/tables.h"

/* Somewhere on the board that the player is: the lobby, a table, somebody's game. */
typedef struct {
	void *context;
	void (*woken)(void *context, int reasons);
	Activity activity; /* its strings must last as long as the Stop does */
} Stop;

typedef struct Visit {
	Screen handle; /* on no stack: it is only what the Ui's watch belongs to */
	App *app;
	char *name;
	Db db;
	Presence presence;
	bool expelled; /* the player may not stay, and app->losses says why */

	Stop *stops; /* the last is where the player is */
	int stop_count;
	const Match *match; /* the game that they play alone, or NULL */
	int watchers;       /* of that game; 0 if the player has opted out */
	TableRows tables;   /* those under way where they have a seat or an invitation */
} Visit;

/* Opens nothing yet. */
Visit *visit_new(App *app);
void visit_free(Visit *visit);

/* Goes on the board, making it if need be. False, with an error, if it can't or may not. */
bool visit_begin(Visit *visit, Diags *diags);
/* The same for a player who hasn't asked: only if there is a sign of company, and quietly.
 * Returns whether they are on the board. */
bool visit_arrive(Visit *visit);

void visit_enter(Visit *visit, Stop stop);
void visit_leave(Visit *visit, const void *context);
/* Deals with whatever this process has been woken for. The Ui calls it when there is a screen. */
void visit_wake(Visit *visit);

/* What waits for the player, as a new string such as "your move at pier"; or NULL. */
char *visit_summary(const Visit *visit);

/* The folder that --board names, or else the one in the user's state folder. A new string. */
char *visit_folder(const Params *options);

#endif
