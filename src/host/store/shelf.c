#include "host/store/shelf.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/limits.h"
#include "host/store/legacy.h"
#include "host/store/news.h"
#include "host/store/players.h"

#define WORK_PREFIX "work-"
#define KEY "'" SHELF_FOLDER "/' || folder || '/' || file"
#define COUNTED(what) "(SELECT count(*) FROM plays WHERE work = folder AND " what "), "
#define WORKS(condition)                                                                           \
	"SELECT author || '/' || name, author, game, title, folder, " KEY                          \
	", version, " COUNTED("played") COUNTED("won") COUNTED("liked") COUNTED(                   \
		"liked AND player = ?1") "(SELECT player || ', ' || score FROM records JOIN "      \
					 "players ON players.name = player"                        \
					 " WHERE key = " KEY                                       \
					 " AND version = works.version AND " SHOWN_TO_READER       \
					 ") FROM works"                                            \
					 " WHERE author NOT IN (SELECT name FROM players WHERE "   \
					 "banned) AND " condition

static Shelf gather(Db *db, sqlite3_stmt *row)
{
	Shelf shelf = {0};
	while (db_next(db, row)) {
		Published work = {.version = sqlite3_column_int(row, 6),
				  .plays = sqlite3_column_int(row, 7),
				  .wins = sqlite3_column_int(row, 8),
				  .likes = sqlite3_column_int(row, 9),
				  .liked = sqlite3_column_int(row, 10)};
		DB_COPY(row, 0, work.id);
		DB_COPY(row, 1, work.author);
		DB_COPY(row, 2, work.game);
		DB_COPY(row, 3, work.title);
		DB_COPY(row, 4, work.folder);
		DB_COPY(row, 5, work.key);
		DB_COPY(row, 11, work.record);
		PUSH(shelf.items, shelf.count, work);
	}
	return shelf;
}

Shelf shelf_list(Db *db, const char *reader, const char *game, const char *author, int most)
{
	return gather(db, db_query(db,
				   WORKS("author NOT IN " IGNORED_BY_READER
					 " AND game = coalesce(?2, game) AND"
					 " author = coalesce(?3, author) ORDER BY at DESC, rowid "
					 "DESC LIMIT ?4"),
				   "sssi", reader, game, author, most));
}

bool shelf_find(Db *db, const char *reader, const char *id, Published *work)
{
	Shelf found = gather(db, db_query(db, WORKS("author || '/' || name = ?2 COLLATE NOCASE"),
					  "ss", reader, id));
	if (found.count)
		*work = *found.items;
	else
		db_refuse(db, "the shelf has nothing called %s", id);
	free(found.items);
	return found.count;
}

bool shelf_folder_of(const char *key, char folder[TAG_SIZE])
{
	const char *found = key ? strstr(key, SHELF_FOLDER "/" WORK_PREFIX) : NULL;
	return found && sscanf(found, SHELF_FOLDER "/%63[^/]", folder) == 1;
}

/* The name starts `skip` bytes into the path. */
static bool add_to_bundle(Bundle *bundle, const char *path, size_t skip, Diags *diags)
{
	struct stat status;
	Place place = {.file = path};
	if (lstat(path, &status) != 0 || !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
		return diag_error(diags, place,
				  "a work holds only plain files and folders, and no links");
	bool folder = S_ISDIR(status.st_mode);
	bundle->bytes += MAX(folder ? 0 : (size_t)status.st_size, LEAST_FILE_BYTES);
	if (bundle->bytes > MOST_WORK_BYTES)
		return diag_error(diags, place,
				  "a work is %d KiB at most, and each file counts as at least %d",
				  MOST_WORK_BYTES >> 10, LEAST_FILE_BYTES >> 10);
	Source source = {0};
	bool read = folder || source_read_up_to(&source, path, MOST_WORK_BYTES, diags);
	mem_replace(&source.name, mem_string(path + skip));
	PUSH(bundle->items, bundle->count, source);
	Strings inside = folder ? path_list(path) : (Strings){0};
	for (int i = 0; read && i < inside.count; i++)
		read = add_to_bundle(bundle, inside.items[i], skip, diags);
	strings_free(&inside);
	return read;
}

bool bundle_read(Bundle *bundle, const char *path, Diags *diags)
{
	*bundle = (Bundle){0};
	return add_to_bundle(bundle, path, (size_t)(path_base(path) - path), diags);
}

void bundle_free(Bundle *bundle)
{
	for (int i = 0; i < bundle->count; i++)
		source_free(&bundle->items[i]);
	free(bundle->items);
}

void bundle_write(Db *db, const Bundle *bundle, const char *into)
{
	Diags faults = {0};
	file_make_shared_folder(into);
	for (const Source *file = bundle->items; file < bundle->items + bundle->count && !db->fault;
	     file++) {
		char *path = path_join(into, file->name);
		int fd = file->bytes ? file_start(path, file->bytes, file->size,
						  WRITE_SHARED | WRITE_QUICKLY, &faults)
				     : -1;
		if (fd >= 0)
			close(fd);
		else if (file->bytes)
			db_refuse(db, "the shelf can't take it: %s", diags_worst(&faults)->message);
		else
			file_make_shared_folder(path);
		free(path);
	}
	diags_free(&faults);
}

/* Commits, with the new files in the place of any old ones; or else leaves those as they were. */
static bool commit_with_files(Db *db, const char *folder, const Bundle *bundle, Diags *diags)
{
	char *shelf = path_join(db->folder, SHELF_FOLDER);
	char *path = path_join(shelf, folder);
	char *fresh = path_join(shelf, ".new");
	char *old = mem_format("%s/.old-%s", shelf, folder);
	bool moved = false;
	if (!db->fault) {
		file_make_shared_folder(shelf);
		file_remove_tree(fresh);
		bundle_write(db, bundle, fresh);
	}
	if (!db->fault) {
		rename(path, old);
		if (!(moved = rename(fresh, path) == 0))
			db_refuse(db, "the shelf can't take it: %s", strerror(errno));
	}
	bool done = db_commit(db, diags);
	if (!done && moved)
		file_remove_tree(path);
	if (done)
		file_remove_tree(old);
	else
		rename(old, path);
	free(old);
	free(fresh);
	free(path);
	free(shelf);
	return done;
}

static void check_room(Db *db, const char *author, const char *name, const Bundle *bundle)
{
	if (db_number(db, "SELECT guest FROM players WHERE name = ?", "s", author))
		db_refuse(db, "only members may publish");
	if (db_number(db, "SELECT file != ? FROM works WHERE author = ? AND name = ?", "sss",
		      bundle->items->name, author, name))
		db_refuse(
			db,
			"your %s/%s is a file of another name or kind; withdraw it, or rename this",
			author, name);
	if (db_number(db,
		      "SELECT count(*) >= ? OR total(bytes) + ? > ? FROM works WHERE author = ? "
		      "AND name != ?",
		      "iiiss", MOST_WORKS_EACH, (int)bundle->bytes, MOST_SHELF_BYTES, author, name))
		db_refuse(
			db,
			"you may have %d works on the shelf, of %d KiB in all; withdraw one first",
			MOST_WORKS_EACH, MOST_SHELF_BYTES >> 10);
	if (db_number(db, "SELECT count(*) FROM works WHERE author != ? OR name != ?", "ss", author,
		      name) >= MOST_WORKS)
		db_refuse(db, "the shelf has room for %d works, and is full", MOST_WORKS);
}

bool shelf_put(Db *db, const char *author, const char *name, const char *game, const char *kind,
	       const char *title, const Bundle *bundle, Diags *diags)
{
	char folder[TAG_SIZE];
	snprintf(folder, sizeof folder, WORK_PREFIX "%016" PRIx64, seed_secret());
	NewsItem item = {0};
	db_begin(db);
	check_room(db, author, name, bundle);
	sqlite3_stmt *row =
		db_query(db,
			 "INSERT INTO works VALUES (?, ?, ?, ?, ?5, ?6, 1, ?7, " NOW
			 ") ON CONFLICT DO UPDATE SET"
			 " game = ?5, title = ?6, version = version + 1, bytes = ?7, at = " NOW
			 " RETURNING folder, version",
			 "ssssssi", folder, author, name, bundle->items->name, game, title,
			 (int)bundle->bytes);
	while (db_next(db, row)) {
		DB_COPY(row, 0, folder);
		item = news_item(author, "work", "published %sthe %s %s",
				 sqlite3_column_int(row, 1) > 1 ? "a new version of " : "", kind,
				 title);
	}
	snprintf(item.game, sizeof item.game, "%s", game);
	snprintf(item.key, sizeof item.key, SHELF_FOLDER "/%s/%s", folder, bundle->items->name);
	news_add(db, item, NULL);
	return commit_with_files(db, folder, bundle, diags);
}

void shelf_remove(Db *db, const char *folder)
{
	char *path = mem_format("%s/" SHELF_FOLDER "/%s", db->folder, folder);
	legacy_drop_records(db, NULL, folder);
	db_run(db, "DELETE FROM news WHERE instr(key, ?) AND NOT recorded", "s", folder);
	if (db_run(db, "DELETE FROM works WHERE folder = ?", "s", folder) && !strpbrk(folder, "/."))
		file_remove_tree(path);
	free(path);
}

void shelf_note_play(Db *db, const char *folder, const char *player, bool won)
{
	db_run(db,
	       "INSERT INTO plays SELECT folder, ?, 1, ?2, 0 FROM works WHERE folder = ?"
	       " ON CONFLICT DO UPDATE SET played = 1, won = won OR ?2",
	       "sis", player, won, folder);
}

void shelf_set_liked(Db *db, const char *folder, const char *player, bool liked)
{
	db_run(db, "INSERT INTO plays VALUES (?, ?, 0, 0, ?3) ON CONFLICT DO UPDATE SET liked = ?3",
	       "ssi", folder, player, liked);
}
