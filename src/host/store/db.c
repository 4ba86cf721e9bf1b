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
	if (db->fault)
		return;
	db_refuse(db, "the database in %s can't be used: %s", db->folder,
		  sqlite3_errmsg(db->sqlite));
	if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
		mem_append(&db->fault,
			   ". The host can rebuild it with: parlor host mend --board %s",
			   db->folder);
}

void db_execute(Db *db, const char *sql)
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
					  SQLITE_TRANSIENT);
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

static void read_column(sqlite3_stmt *query, int index, DbColumn column)
{
	bool wants_text = column.type == 'a' || column.type == 's';
	const char *text = wants_text ? (const char *)sqlite3_column_text(query, index) : NULL;
	if (column.type == 'a')
		snprintf(column.variable, column.size, "%.*s",
			 text ? (int)utf8_cut(text, column.size - 1) : 0, text ? text : "");
	else if (column.type == 's')
		*(char **)column.variable = mem_string(text);
	else if (column.type == 'b')
		*(bool *)column.variable = sqlite3_column_int64(query, index);
	else if (column.type == 'i')
		*(int *)column.variable = sqlite3_column_int(query, index);
	else if (column.type == 'l')
		*(int64_t *)column.variable = sqlite3_column_int64(query, index);
	else
		*(double *)column.variable = sqlite3_column_double(query, index);
}

bool db_next(Db *db, sqlite3_stmt *query, const DbColumn *columns)
{
	int result = query ? sqlite3_step(query) : SQLITE_DONE;
	for (int i = 0; result == SQLITE_ROW && columns && columns[i].variable; i++)
		read_column(query, i, columns[i]);
	if (result == SQLITE_ROW)
		return true;
	if (result != SQLITE_DONE)
		note_fault(db);
	sqlite3_finalize(query);
	return false;
}

void db_first(Db *db, sqlite3_stmt *query, const DbColumn *columns)
{
	while (db_next(db, query, columns))
		columns = NULL;
}

int db_run(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	db_first(db, query, NULL);
	return db->fault ? 0 : sqlite3_changes(db->sqlite);
}

int64_t db_number(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	int64_t number = 0;
	DB_FIRST(db, query, INTO(number));
	return db->fault ? 0 : number;
}

char *db_string(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	char *text = NULL;
	DB_FIRST(db, query, INTO(text));
	return text;
}

int *db_ids(Db *db, const char *sql, const char *types, ...)
{
	PREPARE(query);
	int *ids = NULL;
	int count = 0;
	for (int id; DB_NEXT(db, query, INTO(id));)
		PUSH(ids, count, id);
	PUSH(ids, count, 0);
	return ids;
}

void db_begin(Db *db)
{
	db_execute(db, "BEGIN IMMEDIATE");
}

bool db_end(Db *db)
{
	db_execute(db, "COMMIT");
	if (!sqlite3_get_autocommit(db->sqlite))
		sqlite3_exec(db->sqlite, "ROLLBACK", NULL, NULL, NULL);
	return !db->fault;
}

bool db_commit(Db *db, Diags *diags)
{
	db_end(db);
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
 * With a write-ahead log, readers never wait. But it is unsafe on NFS, where a home folder may be,
 * so the usual host folder goes without. SQLite refuses the change while another process has the
 * database open in the old way, and the next to open it then tries again.
 */
static void choose_journal(Db *db)
{
	const char *wanted = home_is_usual_host_folder(db->folder) ? "delete" : "wal";
	char *mode = db_string(db, "PRAGMA journal_mode", "");
	if (mode && !str_equal(mode, wanted)) {
		/* SQLite doesn't wait its turn for this, so the folder is locked. */
		int lock = open(db->folder, O_RDONLY | O_CLOEXEC);
		flock(lock, LOCK_EX);
		mem_replace(&mode, mem_format("PRAGMA journal_mode = %s", wanted));
		sqlite3_exec(db->sqlite, mode, NULL, NULL, NULL);
		close(lock);
	}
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
	for (int64_t step = version; !db->fault && step < count; step++)
		db_execute(db, steps[step]);
	if (version == 0)
		db_set(db, SETTING_UNFILLED, "");
	char *mark = mem_format("PRAGMA user_version = %d", count);
	db_execute(db, mark);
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

void db_make_file(Db *db, const char *path)
{
	int made = db_open_file(db, path, O_WRONLY | O_CREAT | O_EXCL);
	if (made >= 0)
		close(made);
	else if (errno != EEXIST)
		db_refuse(db, "cannot make %s: %s", path, strerror(errno));
}

void db_store_journal(Db *db, char *path, const Journal *journal, bool quickly)
{
	Diags faults = {0};
	unsigned how = WRITE_SHARED | (quickly ? WRITE_QUICKLY : 0);
	if (!db->fault && !journal_store(journal, path, how, &faults))
		db_refuse(db, "the game can't be saved: %s", diags_worst(&faults)->message);
	diags_free(&faults);
	free(path);
}

void db_remove_file(char *path)
{
	file_remove_tree(path);
	free(path);
}

void db_set_patience(Db *db, int patience)
{
	if (db->sqlite)
		sqlite3_busy_timeout(db->sqlite, patience);
}

bool db_open(Db *db, const char *folder, int patience, Diags *diags)
{
	struct stat status;
	*db = (Db){.folder = path_resolve(folder)};
	if (!home_make_host_folder(db->folder, diags)) {
		db_close(db);
		return false;
	}
	db->mode = stat(db->folder, &status) == 0 ? status.st_mode & 02777 : FOLDER_PRIVATE;
	char *path = path_join(db->folder, "games");
	file_make_shared_folder(path);
	mem_replace(&path, path_join(db->folder, "visits"));
	file_make_shared_folder(path);

	mem_replace(&path, path_join(db->folder, DB_FILE));
	db_make_file(db, path);
	if (sqlite3_open_v2(path, &db->sqlite, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
		note_fault(db);
	free(path);
	db_set_patience(db, patience);
	db_execute(db, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
	bool opened = db_check(db, diags) && db_migrate(db, schema_steps, schema_version, diags);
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

bool db_has_moved(const Db *db)
{
	int moved = 0;
	sqlite3_file_control(db->sqlite, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
	return moved;
}

char *db_setting(Db *db, const char *name)
{
	return db_string(db, "SELECT value FROM settings WHERE name = ?", "s", name);
}

bool db_is_set(Db *db, const char *name)
{
	return db_number(db, "SELECT 1 FROM settings WHERE name = ?", "s", name);
}

void db_set(Db *db, const char *name, const char *value)
{
	if (value)
		db_run(db, "REPLACE INTO settings VALUES (?, ?)", "ss", name, value);
	else
		db_run(db, "DELETE FROM settings WHERE name = ?", "s", name);
}
