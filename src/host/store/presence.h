/*
 * Who is on just now. Each running parlor has a row, and holds a FIFO open. A byte in
 * that FIFO wakes it; and a FIFO that nobody holds shows that the process has gone.
 */
#ifndef HOST_STORE_PRESENCE_H
#define HOST_STORE_PRESENCE_H

#include "host/store/db.h"

/* These numbers are stored. */
typedef enum { DOING_NOTHING, DOING_LOBBY, DOING_GAME, DOING_TABLE, DOING_WATCH } Doing;

/* Why a process is woken: bits of the byte that it is sent. */
enum {
	WAKE_GAME = 1,     /* there are new moves in what it plays or watches */
	WAKE_TABLE = 2,    /* its table's seats or chat have changed */
	WAKE_MAIL = 4,     /* there is a message, or a turn, for its player */
	WAKE_LOBBY = 8,    /* the lobby has changed */
	WAKE_WATCHED = 16, /* a watcher has come or gone */
	WAKE_BARRED = 32,  /* it may have to leave: after a ban, a revoked key or a rebuild */
};

typedef struct {
	Doing doing;
	const char *game, *title; /* or NULL */
	int table;                /* that it plays at or watches, or 0 */
	int watching;             /* the visit whose game it watches, or 0 */
} Activity;

typedef struct {
	int id;     /* 0 if it is not on */
	int fd;     /* the FIFO, open to read */
	int keeper; /* the FIFO, held open to write so that reading never meets its end */
} Presence;

bool presence_begin(Db *db, Presence *presence, const char *player, Diags *diags);
void presence_end(Db *db, Presence *presence);
void presence_set(Db *db, const Presence *presence, Activity activity);
/* All the reasons for which it has been woken since the last call. */
int presence_reasons(const Presence *presence);

/* Each wakes the processes that it names. wake_table leaves out the visit `except`. */
void wake_visit(const Db *db, int visit, int reasons);
void wake_player(Db *db, const char *player, int reasons);
void wake_table(Db *db, int table, int except, int reasons);
void wake_watchers(Db *db, int visit);
void wake_lobby(Db *db);

/*
 * A visit's files, which are removed when it ends: its FIFO, a copy of its game while that is
 * watched, and a work that it is publishing. The path of one is a new string.
 */
#define VISIT_FIFO ""
#define VISIT_GAME ".save"
#define VISIT_WORK ".work"
char *presence_path(const Db *db, int visit, const char *file);

typedef struct {
	int visit;
	char player[NAME_SIZE];
	Doing doing;
	char game[TAG_SIZE], title[TAG_SIZE], table[NAME_SIZE];
	int table_id;
	int idle; /* seconds */
	bool private;
} Person;

/* The caller frees `items`. */
typedef struct {
	Person *items;
	int count;
} People;

/* Removes the rows of processes that were killed. Not for use within a transaction. */
void presence_sweep(Db *db);
/* For a new database: tells every process that still uses the old one to leave. */
void presence_dismiss_all(const Db *db);
/* In order of name. A player who is on twice is listed once, by their busier visit. */
People presence_list(Db *db);
/* How many players are on, other than that one. It changes nothing, and wakes nobody. */
int presence_count_others(Db *db, const char *player);
bool presence_is_alive(const Db *db, int visit);

#endif
