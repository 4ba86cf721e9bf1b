#include "host/store/db.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"

void db_refuse(Db *db, const char *format, ...)
{
	if (db->fault)
		return;
	va_list values;
	va_start(values, format);
	db->fault = mem_vformat(format, values);
	va_end(values);
}

static void note_fault(Db *db)
{
	int code = sqlite3_errcode(db->sqlite);
	bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
	db_refuse(db, "the database in %s can't be used: %s%s%s", db->folder,
		  sqlite3_errmsg(db->sqlite),
		  damaged ? ". The host can rebuild it with: parlor host mend "
			    "--board "
			  : "",
		  damaged ? db->folder : "");
}

static void execute(Db *db, const char *sql)
{
	if (!db->fault && sqlite3_exec(db->sqlite, sql, NULL, NULL, NULL) != SQLITE_OK)
		note_fault(db);
}

static sqlite3_stmt *prepare(Db *db, const char *sql, const char *types, va_list values)
{
	sqlite3_stmt *query = NULL;
	if (!db->fault && sqlite3_prepare_v2(db->sqlite, sql, -1, &query, NULL) != SQLITE_OK)
		note_fault(db);
	for (int i = 0; query && types[i]; i++) {
		if (types[i] == 's')
			sqlite3_bind_text(query, i + 1, va_arg(values, const char *), -1,
					  SQLITE_TRANSIENT); /* NOLINT(performance-no-int-to-ptr) */
		else if (types[i] == 'i')
			sqlite3_bind_int(query, i + 1, va_arg(values, int));
		else
			sqlite3_bind_int64(query, i + 1, va_arg(values, int64_t));
	}
	return query;
}

/* Declares `query`, from the arguments of the function that it is in. */
#define PREPARE(query)                                                                             \
	va_list values;                                                                            \
	va_start(values, types);                                                                   \
	sqlite3_stmt *(query) = prepare(db, sql, types, values);                                   \
	va_end(values)

sqlite3_stmt *db_query(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	return query;
}

bool db_next(Db *db, sqlite3_stmt *query)
{
	int result = query ? sqlite3_step(query) : SQLITE_DONE;
	if (result == SQLITE_ROW)
		return true;
	if (result != SQLITE_DONE)
		note_fault(db);
	sqlite3_finalize(query);
	return false;
}

int db_run(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	while (db_next(db, query))
		continue;
	return db->fault ? 0 : sqlite3_changes(db->sqlite);
}

int64_t db_number(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	int64_t number = 0;
	for (int row = 0; db_next(db, query); row++)
		number = row ? number : sqlite3_column_int64(query, 0);
	return db->fault ? 0 : number;
}

char *db_string(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	char *text = NULL;
	while (db_next(db, query))
		text = text ? text : mem_string((const char *)sqlite3_column_text(query, 0));
	return text;
}

void db_copy(sqlite3_stmt *query, int column, char *text, size_t size)
{
	const char *found = (const char *)sqlite3_column_text(query, column);
	found = found ? found : "";
	snprintf(text, size, "%.*s", (int)utf8_cut(found, size - 1), found);
}

void db_begin(Db *db)
{
	execute(db, "BEGIN IMMEDIATE");
}

bool db_commit(Db *db, Diags *diags)
{
	execute(db, "COMMIT");
	if (!sqlite3_get_autocommit(db->sqlite))
		sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
	return db_check(db, diags);
}

bool db_check(Db *db, Diags *diags)
{
	bool sound = !db->fault;
	if (!sound && diags)
		diag_error(diags, (Place){0}, "%s", db->fault);
	mem_replace(&db->fault, NULL);
	return sound;
}

/*
 * With a write-ahead log nobody who reads has to wait. But that is unsafe on NFS, where a home
 * folder may be, so the usual host folder goes without.
 */
static const char *wanted_journal(const Db *db)
{
	return home_is_usual_host_folder(db->folder) ? "delete" : "wal";
}

/* SQLite refuses while an earlier release has the database open, and it is then tried later. */
static void choose_journal(Db *db)
{
	char *mode = db_string(db, "PRAGMA journal_mode", "");
	char *change = mem_format("PRAGMA journal_mode = %s", wanted_journal(db));
	if (mode && !str_equal(mode, wanted_journal(db))) {
		/* SQLite doesn't wait its turn for this, so the folder is locked. */
		int lock = open(db->folder, O_RDONLY | O_CLOEXEC);
		flock(lock, LOCK_EX);
		sqlite3_exec(db->sqlite, change, NULL, NULL, NULL);
		close(lock);
	}
	free(change);
	free(mode);
}

bool db_migrate(Db *db, const char *const *steps, int count, Diags *diags)
{
	choose_journal(db);
	if (db_number(db, "PRAGMA user_version", "") == count)
		return true;
	db_begin(db);
	int64_t version = db_number(db, "PRAGMA user_version", "");
	if (version > count || version < 0)
		db_refuse(db, "a newer parlor made the database in %s; it is left as it is",
			  db->folder);
	db->fresh = version == 0;
	for (; !db->fault && version < count; version++)
		execute(db, steps[version]);
	char *mark = mem_format("PRAGMA user_version = %d", count);
	execute(db, mark);
	free(mark);
	return db_commit(db, diags);
}

int db_open_file(const Db *db, const char *path, int flags)
{
	int fd = open(path, flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
	if (fd >= 0 && flags & O_CREAT)
		fchmod(fd, db->mode & 0666);
	return fd;
}

static bool make_folders(Db *db, Diags *diags)
{
	static const char *const inner[] = {"games", "visits"};
	struct stat status;
	if (!home_make_host_folder(db->folder, diags))
		return false;
	db->mode = stat(db->folder, &status) == 0 ? status.st_mode & 02777 : FOLDER_PRIVATE;
	for (int i = 0; i < COUNT(inner); i++) {
		char *path = path_join(db->folder, inner[i]);
		file_make_shared_folder(path);
		free(path);
	}
	return true;
}

void db_set_patience(Db *db, int patience)
{
	if (db->sqlite)
		sqlite3_busy_timeout(db->sqlite, patience);
}

static bool connect_to(Db *db, const char *file, int patience, Diags *diags)
{
	int made = db_open_file(db, file, O_WRONLY | O_CREAT | O_EXCL);
	if (made >= 0)
		close(made);
	else if (errno != EEXIST)
		return diag_error(diags, (Place){.file = file}, "cannot make it: %s",
				  strerror(errno));
	if (sqlite3_open_v2(file, &db->sqlite, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
		note_fault(db);
	db_set_patience(db, patience);
	execute(db, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
	return db_check(db, diags);
}

bool db_open(Db *db, const char *folder, int patience, Diags *diags)
{
	*db = (Db){.folder = path_resolve(folder)};
	char *file = path_join(db->folder, DB_FILE);
	bool opened = make_folders(db, diags) && connect_to(db, file, patience, diags) &&
		      db_migrate(db, schema_steps, schema_version, diags);
	free(file);
	if (!opened)
		db_close(db);
	return opened;
}

void db_close(Db *db)
{
	sqlite3_close(db->sqlite);
	free(db->folder);
	free(db->fault);
	*db = (Db){0};
}

bool db_exists(const char *folder)
{
	char *file = path_join(folder, DB_FILE);
	bool exists = path_exists(file);
	free(file);
	return exists;
}

char *db_setting(Db *db, const char *name)
{
	return db_string(db, "SELECT value FROM settings WHERE name = ?", "s", name);
}

void db_set(Db *db, const char *name, const char *value)
{
	if (value)
		db_run(db, "REPLACE INTO settings VALUES (?, ?)", "ss", name, value);
	else
		db_run(db, "DELETE FROM settings WHERE name = ?", "s", name);
}
