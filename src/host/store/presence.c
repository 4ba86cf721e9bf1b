#include "host/store/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

char *presence_path(const Db *db, int visit, const char *file)
{
	return mem_format("%s/visits/%d%s", db->folder, visit, file);
}

static int open_fifo(const Db *db, int visit, int flags)
{
	char *path = presence_path(db, visit, VISIT_FIFO);
	int fd = db_open_file(db, path, flags);
	int cause = errno;
	free(path);
	errno = cause;
	return fd;
}

bool presence_is_alive(const Db *db, int visit)
{
	int fd = open_fifo(db, visit, O_WRONLY);
	if (fd >= 0)
		close(fd);
	return fd >= 0 || (errno != ENXIO && errno != ENOENT);
}

static void remove_files(const Db *db, int visit)
{
	db_remove_file(presence_path(db, visit, VISIT_FIFO));
	db_remove_file(presence_path(db, visit, VISIT_GAME));
	db_remove_file(presence_path(db, visit, VISIT_WORK));
}

static void remove_visit(Db *db, int visit)
{
	remove_files(db, visit);
	const char *sql = "DELETE FROM visits WHERE id = ? RETURNING watching";
	wake_visit(db, (int)db_number(db, sql, "i", visit), WAKE_WATCHED);
	wake_watchers(db, visit);
}

static void make_fifo(Db *db, Presence *presence)
{
	char *path = presence_path(db, presence->id, VISIT_FIFO);
	remove_files(db, presence->id);
	if (mkfifo(path, 0600) != 0 || (presence->fd = open_fifo(db, presence->id, O_RDONLY)) < 0)
		db_refuse(db, "cannot make %s: %s", path, strerror(errno));
	else
		fchmod(presence->fd, db->mode & 0666);
	presence->keeper = open_fifo(db, presence->id, O_WRONLY);
	free(path);
}

static void close_fifo(Presence *presence)
{
	if (presence->fd >= 0)
		close(presence->fd);
	if (presence->keeper >= 0)
		close(presence->keeper);
	*presence = (Presence){0};
}

bool presence_begin(Db *db, Presence *presence, const char *player, Diags *diags)
{
	const char *see = "INSERT INTO players(name, seen) VALUES (?, " NOW ")"
			  " ON CONFLICT DO UPDATE SET seen = " NOW;
	const char *expire = "UPDATE players SET address = NULL"
			     " WHERE address IS NOT NULL AND NOT guest AND joined < " NOW " - ?";
	const char *add =
		"INSERT INTO visits(player, terminal, since) VALUES (?, ?, " NOW ") RETURNING id";
	db_begin(db);
	db_run(db, see, "s", player);
	db_run(db, expire, "i", DAY);
	*presence =
		(Presence){(int)db_number(db, add, "ss", player, ttyname(STDIN_FILENO)), -1, -1};
	/* The FIFO comes before the commit, or the row could be taken for a dead process's. */
	if (presence->id)
		make_fifo(db, presence);
	if (!db_commit(db, diags))
		close_fifo(presence);
	return presence->id;
}

void presence_end(Db *db, Presence *presence)
{
	int visit = presence->id;
	if (!visit)
		return;
	close_fifo(presence);
	/* A rebuilt database may have given this number to another visit. */
	if (!db_has_moved(db))
		remove_visit(db, visit);
	wake_lobby(db);
	db_check(db, NULL);
}

void presence_set(Db *db, const Presence *presence, Activity activity)
{
	db_run(db,
	       "UPDATE visits SET doing = ?, game = ?, title = ?, table_id = nullif(?, 0),"
	       " watching = nullif(?, 0), since = " NOW " WHERE id = ?",
	       "issiii", activity.doing, activity.game, activity.title, activity.table,
	       activity.watching, presence->id);
	wake_lobby(db);
}

int presence_reasons(const Presence *presence)
{
	int reasons = 0;
	unsigned char bytes[256];
	for (ssize_t size; (size = read(presence->fd, bytes, sizeof bytes)) > 0;)
		while (size--)
			reasons |= bytes[size];
	return reasons;
}

void wake_visit(const Db *db, int visit, int reasons)
{
	/* With a reader of our own, a process that has just died can't cause a SIGPIPE. */
	int reader = open_fifo(db, visit, O_RDONLY);
	if (reader < 0)
		return;
	int writer = open_fifo(db, visit, O_WRONLY);
	struct stat status;
	if (writer >= 0 && fstat(writer, &status) == 0 && S_ISFIFO(status.st_mode))
		(void)!write(writer, &(unsigned char){(unsigned char)reasons}, 1);
	if (writer >= 0)
		close(writer);
	close(reader);
}

static void wake_each(Db *db, sqlite3_stmt *visits, int reasons)
{
	for (int visit; DB_NEXT(db, visits, INTO(visit));)
		wake_visit(db, visit, reasons);
}

void wake_player(Db *db, const char *player, int reasons)
{
	wake_each(db, db_query(db, "SELECT id FROM visits WHERE player = ?", "s", player), reasons);
}

void wake_table(Db *db, int table, int except, int reasons)
{
	const char *sql = "SELECT id FROM visits WHERE table_id = ? AND id != ?";
	wake_each(db, db_query(db, sql, "ii", table, except), reasons);
}

void wake_watchers(Db *db, int visit)
{
	wake_each(db, db_query(db, "SELECT id FROM visits WHERE watching = ?", "i", visit),
		  WAKE_GAME);
}

void wake_lobby(Db *db)
{
	wake_each(db, db_query(db, "SELECT id FROM visits WHERE doing = ?", "i", DOING_LOBBY),
		  WAKE_LOBBY);
}

void presence_sweep(Db *db)
{
	int *visits = db_ids(db, "SELECT id FROM visits", "");
	for (const int *visit = visits; *visit; visit++)
		if (!presence_is_alive(db, *visit))
			remove_visit(db, *visit);
	free(visits);
	db_check(db, NULL);
}

void presence_dismiss_all(const Db *db)
{
	char *folder = path_join(db->folder, "visits");
	Strings files = path_list(folder);
	for (int i = 0, visit; i < files.count; i++) {
		if (str_to_int(path_base(files.items[i]), 1, INT_MAX, &visit)) {
			wake_visit(db, visit, WAKE_BARRED);
			remove_files(db, visit);
		}
	}
	strings_free(&files);
	free(folder);
}

int presence_count_others(Db *db, const char *player)
{
	const char *sql = "SELECT id, dense_rank() OVER (ORDER BY player) FROM visits"
			  " WHERE player != ? ORDER BY 2";
	sqlite3_stmt *query = db_query(db, sql, "s", player);
	int count = 0;
	for (int visit, person, counted = 0; DB_NEXT(db, query, INTO(visit), INTO(person));) {
		if (person != counted && presence_is_alive(db, visit)) {
			counted = person;
			count++;
		}
	}
	return count;
}

People presence_list(Db *db)
{
	const char *sql =
		"SELECT v.id, player, doing, v.game, v.title, t.name, table_id, private, terminal,"
		" since FROM visits v JOIN players p ON p.name = player"
		" LEFT JOIN tables t ON t.id = table_id"
		" ORDER BY player COLLATE NOCASE, player, doing IN (?, ?) DESC, since DESC";
	presence_sweep(db);
	sqlite3_stmt *query = db_query(db, sql, "ii", DOING_GAME, DOING_TABLE);
	People people = {0};
	char terminal[TAG_SIZE];
	int64_t since;
	for (Person one;
	     DB_NEXT(db, query, INTO(one.visit), INTO(one.player), INTO(one.doing), INTO(one.game),
		     INTO(one.title), INTO(one.table), INTO(one.table_id), INTO(one.private),
		     INTO(terminal), INTO(since));) {
		/* As in who(1), the last key was when the terminal was last read. */
		struct stat status;
		if (stat(terminal, &status) == 0)
			since = MAX(since, status.st_atime);
		one.idle = (int)MAX(time(NULL) - since, 0);
		if (!people.count || !str_equal(people.items[people.count - 1].player, one.player))
			PUSH(people.items, people.count, one);
	}
	return people;
}
