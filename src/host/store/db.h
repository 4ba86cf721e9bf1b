/*
 * A host folder, and the SQLite database in it. The first fault is remembered, and no statement
 * runs after it, so a caller runs several and asks once, with db_commit or db_check.
 */
#ifndef HOST_STORE_DB_H
#define HOST_STORE_DB_H

#include <sqlite3.h>
#include <sys/types.h>

#include "base/home.h"

#define DB_FILE "board.db"

/* SQL for the seconds since 1970. */
#define NOW "(strftime('%s', 'now') + 0)"

enum { NAME_SIZE = PLAYER_NAME_MAX + 1 };

/* How long to wait for a lock: when the player has asked for something, and when they haven't. */
enum { DB_PATIENT_MS = 10000, DB_HURRIED_MS = 100 };

typedef struct {
	sqlite3 *sqlite; /* NULL until it is open */
	char *folder;
	mode_t mode; /* the folder's permissions, which all that is made in it gets too */
	char *fault;
	bool fresh; /* this process has just made the database */
} Db;

/* Makes the folder and the database if need be, and brings an older database up to date. */
bool db_open(Db *db, const char *folder, int patience, Diags *diags);
void db_set_patience(Db *db, int patience);
void db_close(Db *db);
bool db_exists(const char *folder);

/* `steps[N]` is the SQL that leads from version N to the next. All of them happen, or none. */
bool db_migrate(Db *db, const char *const *steps, int count, Diags *diags);
/* Opens a file within the host folder. With O_CREAT it gets that folder's permissions. */
int db_open_file(const Db *db, const char *path, int flags);

/*
 * Values are never written into SQL. `types` has a letter for each value that follows it:
 * s for a string or NULL, i for an int and l for an int64_t.
 */
sqlite3_stmt *db_query(Db *db, const char *sql, const char *types, ...);
/* Steps to the next row. After the last it frees the query, so always go on until it is false. */
bool db_next(Db *db, sqlite3_stmt *query);
/* Returns how many rows it changed. */
int db_run(Db *db, const char *sql, const char *types, ...);
/* The first row's first column: 0 or NULL if there is none. The string is the caller's. */
int64_t db_number(Db *db, const char *sql, const char *types, ...);
char *db_string(Db *db, const char *sql, const char *types, ...);

/* Copies a column's text, cut to fit. NULL gives "". */
void db_copy(sqlite3_stmt *query, int column, char *text, size_t size);
#define DB_COPY(query, column, array) db_copy(query, column, array, sizeof(array))

/* Starts a transaction that writes, waiting for any other to end. */
void db_begin(Db *db);
/*
 * Refuses what is being done, for that reason. This counts as a fault, so a transaction is undone.
 */
void db_refuse(Db *db, const char *format, ...) PRINTF_LIKE(2, 3);
/* Each is false after a fault, which it forgets and, unless `diags` is NULL, reports. */
bool db_commit(Db *db, Diags *diags);
bool db_check(Db *db, Diags *diags);

/* One of the host's settings, as a new string, or NULL; and setting or removing it. */
char *db_setting(Db *db, const char *name);
void db_set(Db *db, const char *name, const char *value);

/* The database's tables. A released step never changes: a new version adds another. */
extern const char *const schema_steps[];
extern const int schema_version;

#endif
