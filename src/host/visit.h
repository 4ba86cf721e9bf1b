/*
 * This process's stay on a host. It tells the others what its player is doing, and sleeps until one
 * of them wakes it. It never keeps a player waiting who is only playing alone.
 */
#ifndef HOST_VISIT_H
#define HOST_VISIT_H

#include "engine/app.h"
#include "host/audience.h"
#include "host/inbox.h"

/* Somewhere that the player is: the lobby, a table, somebody's game. */
typedef struct {
	void *context;
	void (*woken)(void *context, int reasons);
	Activity activity; /* its strings must last as long as the Stop does */
} Stop;

typedef struct Visit {
	Screen handle; /* on no stack: it is only what the Ui's watch belongs to */
	App *app;
	char name[NAME_SIZE];
	Db db;
	Presence presence;
	bool passing;  /* it only prints something, so the player's messages are left unread */
	bool expelled; /* the player may not stay, and app->losses says why */

	Stop *stops; /* the last is where the player is */
	int stop_count;
	Audience audience;
	Inbox inbox;
	int grave;         /* the one that the player's last death left, or 0 */
	Millis watched_at; /* when a game that they watch last moved, which is as good as a key */
} Visit;

/* Opens nothing yet. */
Visit *visit_new(App *app);
void visit_free(Visit *visit);

/* Joins the others, making the host folder if need be. False, with an error, if it can't. */
bool visit_begin(Visit *visit, Diags *diags);
/* The same, quietly, if there is a sign of company. Returns whether the player has joined. */
bool visit_arrive(Visit *visit);

/* The newest table of that name; or 0, with an error. */
int visit_find_table(Visit *visit, const char *name, Diags *diags);

/* Puts those words on the player's latest grave, and says how that went. */
void visit_say_last_words(Visit *visit, const char *words);

void visit_enter(Visit *visit, Stop stop);
void visit_leave(Visit *visit, const void *context);

/* Deals with whatever this process has been woken for. The Ui calls it when there is a screen. */
void visit_wake(Visit *visit);

#endif
