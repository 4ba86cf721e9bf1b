/*
 * A host folder, and the SQLite database in it.
 *
 * The first fault is remembered, and no statement runs after it. A refusal, such as a limit that is
 * reached, counts as a fault. So a caller does several things and asks once how they went, with
 * db_check. Unless it takes a Diags, every function of store/ reports failure in this way.
 */
#ifndef HOST_STORE_DB_H
#define HOST_STORE_DB_H

#include <sqlite3.h>
#include <sys/types.h>

#include "engine/store/journal.h"
#include "host/limits.h"

#define DB_FILE "board.db"
#define SPARE_FILE "spare.db"
/* A new database has this setting until mend.c has put back all that the host folder knows. */
#define SETTING_UNFILLED "unfilled"

/* SQL for the seconds since 1970. */
#define NOW "(strftime('%s', 'now') + 0)"
/* Ends a query, leaving out the latest rows. Its parameter says how many. */
#define BUT_LATEST " ORDER BY id DESC LIMIT -1 OFFSET ?"

enum { NAME_SIZE = PLAYER_NAME_MAX + 1 };

/* How long to wait for a lock: when the player has asked for something, and when they haven't. */
enum { DB_PATIENT_MS = 10000, DB_HURRIED_MS = 100 };

typedef struct {
	sqlite3 *sqlite; /* NULL until it is open */
	char *folder;
	mode_t mode; /* the folder's permissions; new files in it get the same */
	char *fault;
} Db;

/* Makes the folder and the database if need be, and brings an older database up to date. */
bool db_open(Db *db, const char *folder, int patience, Diags *diags);
void db_set_patience(Db *db, int patience);
void db_close(Db *db);
bool db_exists(const char *folder);
/* Whether its file has been removed or replaced since it was opened. */
bool db_has_moved(const Db *db);

/* `steps[N]` is the SQL that leads from version N to the next. All of them happen, or none. */
bool db_migrate(Db *db, const char *const *steps, int count, Diags *diags);
extern const char *const schema_steps[];
extern const int schema_version;

/*
 * Values are never written into SQL. `types` has a letter for each value that follows it:
 * s for a string or NULL, i for an int and l for an int64_t.
 */
sqlite3_stmt *db_query(Db *db, const char *sql, const char *types, ...);
/* Runs any number of statements that take no values. */
void db_execute(Db *db, const char *sql);
/* Returns how many rows it changed. */
int db_run(Db *db, const char *sql, const char *types, ...);
/* These give the first row's first column, or 0 or NULL. The string is the caller's. */
int64_t db_number(Db *db, const char *sql, const char *types, ...);
char *db_string(Db *db, const char *sql, const char *types, ...);
/* Gives the first column of every row, and then a 0. The caller frees the list. */
int *db_ids(Db *db, const char *sql, const char *types, ...);

/* The variable that a column is read into. An array gets text cut to fit, and a char * a copy. */
typedef struct {
	void *variable;
	size_t size;
	char type;
} DbColumn;

#define INTO(v) ((DbColumn){&(v), sizeof(v), TYPE_LETTER(v)})
#define TYPE_LETTER(v)                                                                             \
	_Generic(&(v), char(*)[sizeof(v)]: 'a', bool *: 'b', int *: 'i', unsigned *: 'i', int64_t *: 'l', double *: 'd', char **: 's')

/*
 * Reads the next row, as in DB_NEXT(db, query, INTO(name), INTO(score)). After the last row it
 * frees the query, so always go on until it is false.
 */
#define DB_NEXT(db, query, ...) db_next(db, query, (DbColumn[]){__VA_ARGS__, {0}})
bool db_next(Db *db, sqlite3_stmt *query, const DbColumn *columns);
/* Reads only the first row, and frees the query. With no row, the variables stay as they are. */
#define DB_FIRST(db, query, ...) db_first(db, query, (DbColumn[]){__VA_ARGS__, {0}})
void db_first(Db *db, sqlite3_stmt *query, const DbColumn *columns);

/* Starts a transaction that writes, waiting for any other to end. */
void db_begin(Db *db);
/* Commits the transaction; or undoes it, and is false, if there has been a fault. */
bool db_end(Db *db);
void db_refuse(Db *db, const char *format, ...) PRINTF_LIKE(2, 3);
/* False after a fault, which it forgets and, unless `diags` is NULL, reports. */
bool db_check(Db *db, Diags *diags);
/* db_end and then db_check. */
bool db_commit(Db *db, Diags *diags);

/* The host's settings. db_setting gives a new string, or NULL. Setting NULL removes one. */
char *db_setting(Db *db, const char *name);
bool db_is_set(Db *db, const char *name);
void db_set(Db *db, const char *name, const char *value);

/* Opens a file of the host folder. With O_CREAT it gets that folder's permissions. */
int db_open_file(const Db *db, const char *path, int flags);
/* Makes an empty file with those permissions, unless there is one. */
void db_make_file(Db *db, const char *path);
/* Each of these frees `path`. A journal that is stored `quickly` is not flushed to the disk. */
void db_store_journal(Db *db, char *path, const Journal *journal, bool quickly);
void db_remove_file(char *path);

#endif
