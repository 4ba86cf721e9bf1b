#include "host/store/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static char *fifo_path(const Db *db, int visit)
{
	return mem_format("%s/visits/%d", db->folder, visit);
}

char *presence_live_path(const Db *db, int visit)
{
	return mem_format("%s/visits/%d.save", db->folder, visit);
}

static int open_fifo(const Db *db, int visit, int flags)
{
	char *path = fifo_path(db, visit);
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
	char *paths[] = {fifo_path(db, visit), presence_live_path(db, visit)};
	for (int i = 0; i < COUNT(paths); i++) {
		unlink(paths[i]);
		free(paths[i]);
	}
}

static void remove_visit(Db *db, int visit)
{
	remove_files(db, visit);
	int64_t watched =
		db_number(db, "DELETE FROM visits WHERE id = ? RETURNING watching", "i", visit);
	if (watched)
		wake_visit(db, (int)watched, WAKE_WATCHED);
}

static void make_fifo(Db *db, Presence *presence)
{
	char *path = fifo_path(db, presence->id);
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
	*presence = (Presence){.fd = -1, .keeper = -1};
	db_begin(db);
	db_run(db,
	       "INSERT INTO players(name, seen) VALUES (?, " NOW ")"
	       " ON CONFLICT DO UPDATE SET seen = " NOW,
	       "s", player);
	db_run(db,
	       "UPDATE players SET address = NULL WHERE address IS NOT NULL AND NOT guest AND "
	       "joined < " NOW " - ?",
	       "i", DAY);
	presence->id = (int)db_number(
		db,
		"INSERT INTO visits(player, terminal, since) VALUES (?, ?, " NOW ") RETURNING id",
		"ss", player, ttyname(STDIN_FILENO));
	/* Before the row can be seen, so that nobody takes it for a dead process's. */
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
	remove_visit(db, visit);
	wake_watchers(db, visit);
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
	while (db_next(db, visits))
		wake_visit(db, sqlite3_column_int(visits, 0), reasons);
}

void wake_player(Db *db, const char *player, int reasons)
{
	wake_each(db, db_query(db, "SELECT id FROM visits WHERE player = ?", "s", player), reasons);
}

void wake_table(Db *db, int table, int except, int reasons)
{
	wake_each(db,
		  db_query(db, "SELECT id FROM visits WHERE table_id = ? AND id != ?", "ii", table,
			   except),
		  reasons);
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
	int *dead = NULL;
	int count = 0;
	for (sqlite3_stmt *row = db_query(db, "SELECT id FROM visits", ""); db_next(db, row);)
		if (!presence_is_alive(db, sqlite3_column_int(row, 0)))
			PUSH(dead, count, sqlite3_column_int(row, 0));
	for (int i = 0; i < count; i++) {
		remove_visit(db, dead[i]);
		wake_watchers(db, dead[i]);
	}
	free(dead);
	db_check(db, NULL);
}

int presence_count_others(Db *db, const char *player)
{
	int count = 0;
	char last[NAME_SIZE] = "";
	sqlite3_stmt *row = db_query(
		db, "SELECT id, player FROM visits WHERE player != ? ORDER BY player", "s", player);
	while (db_next(db, row)) {
		if (!str_equal(last, (const char *)sqlite3_column_text(row, 1)) &&
		    presence_is_alive(db, sqlite3_column_int(row, 0))) {
			DB_COPY(row, 1, last);
			count++;
		}
	}
	return count;
}

/* As who(1) finds it, from when the terminal was last read. That costs a key nothing. */
static int idle_seconds(const char *terminal, int64_t since)
{
	struct stat status;
	if (terminal && stat(terminal, &status) == 0)
		since = MAX(since, status.st_atime);
	return (int)MAX(time(NULL) - since, 0);
}

People presence_list(Db *db)
{
	People people = {0};
	presence_sweep(db);
	sqlite3_stmt *row = db_query(
		db,
		"SELECT v.id, player, doing, v.game, v.title, t.name, table_id, terminal, since,"
		" private FROM visits v JOIN players p ON p.name = player"
		" LEFT JOIN tables t ON t.id = table_id"
		" ORDER BY player COLLATE NOCASE, player, doing IN (?, ?) DESC, since DESC",
		"ii", DOING_GAME, DOING_TABLE);
	while (db_next(db, row)) {
		Person person = {.visit = sqlite3_column_int(row, 0),
				 .doing = (Doing)sqlite3_column_int(row, 2),
				 .table_id = sqlite3_column_int(row, 6),
				 .idle = idle_seconds((const char *)sqlite3_column_text(row, 7),
						      sqlite3_column_int64(row, 8)),
				 .private = sqlite3_column_int(row, 9)};
		DB_COPY(row, 1, person.player);
		DB_COPY(row, 3, person.game);
		DB_COPY(row, 4, person.title);
		DB_COPY(row, 5, person.table);
		if (!people.count ||
		    !str_equal(people.items[people.count - 1].player, person.player))
			PUSH(people.items, people.count, person);
	}
	return people;
}
