#include "host/store/shelf.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/store/store.h"

#define WORK_PREFIX "work-"
#define KEY "'" SHELF_FOLDER "/' || folder || '/' || file"
#define PLAYERS_WHO " (SELECT count(*) FROM plays WHERE work = folder AND "
#define WORKS                                                                                      \
	"SELECT author || '/' || name, author, game, title, folder, " KEY ", version," PLAYERS_WHO \
	"played)," PLAYERS_WHO "won)," PLAYERS_WHO "liked)," PLAYERS_WHO "liked AND player = ?1)," \
	" (SELECT player || ', ' || score FROM records WHERE key = " KEY " AND"                    \
	" version = works.version AND " PLAYER_IS_SHOWN ") FROM works"                             \
	" WHERE author NOT IN (SELECT name FROM players WHERE banned) AND "

static Shelf gather(Db *db, sqlite3_stmt *query)
{
	Shelf shelf = {0};
	for (Published work;
	     DB_NEXT(db, query, INTO(work.id), INTO(work.author), INTO(work.game), INTO(work.title),
		     INTO(work.folder), INTO(work.key), INTO(work.version), INTO(work.plays),
		     INTO(work.wins), INTO(work.likes), INTO(work.liked), INTO(work.record));)
		PUSH(shelf.items, shelf.count, work);
	return shelf;
}

Shelf shelf_list(Db *db, const char *reader, const char *game, const char *author, int most)
{
	const char *sql =
		WORKS "author NOT IN " IGNORED_BY_READER " AND game = coalesce(?2, game)"
		      " AND author = coalesce(?3, author) ORDER BY at DESC, rowid DESC LIMIT ?4";
	return gather(db, db_query(db, sql, "sssi", reader, game, author, most));
}

bool shelf_find(Db *db, const char *reader, const char *id, Published *work)
{
	const char *sql = WORKS "author || '/' || name = ?2 COLLATE NOCASE";
	Shelf found = gather(db, db_query(db, sql, "ss", reader, id));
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

/* A file's name in the bundle is its path without the first `skip` bytes. */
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
	for (int i = 0; i < bundle->count && !db->fault; i++) {
		const Source *file = &bundle->items[i];
		char *path = path_join(into, file->name);
		int fd;
		if (!file->bytes)
			file_make_shared_folder(path);
		else if ((fd = file_start(path, file->bytes, file->size, WRITE_SHARED, &faults)) >=
			 0)
			close(fd);
		else
			db_refuse(db, "the shelf can't take it: %s", diags_worst(&faults)->message);
		free(path);
	}
	diags_free(&faults);
}

/* Commits, with the staged files in place of any old ones; or else leaves those as they were. */
static void commit_with_files(Db *db, const char *folder, const char *staged)
{
	char *path = path_join(db->folder, SHELF_FOLDER);
	char *old = mem_format("%s/.old-%s", db->folder, folder);
	file_make_shared_folder(path);
	mem_append(&path, "/%s", folder);
	bool replacing = !db->fault && file_remove_tree(old) && rename(path, old) == 0;
	bool moved = !db->fault && rename(staged, path) == 0;
	if (!moved)
		db_refuse(db, "the shelf can't take it: %s", strerror(errno));
	if (!db_end(db) && moved)
		file_remove_tree(path);
	if (replacing && db->fault)
		rename(old, path);
	else if (replacing)
		file_remove_tree(old);
	free(old);
	free(path);
}

static void check_room(Db *db, const char *author, const char *name, const Bundle *bundle)
{
	const char *other_file = "SELECT file != ? FROM works WHERE author = ? AND name = ?";
	const char *own = "SELECT count(*) >= ? OR total(bytes) + ? > ? FROM works"
			  " WHERE author = ? AND name != ?";
	const char *others = "SELECT count(*) FROM works WHERE author != ? OR name != ?";
	if (!db_number(db, "SELECT NOT (guest OR banned) FROM players WHERE name = ?", "s", author))
		db_refuse(db, "only members may publish");
	if (db_number(db, other_file, "sss", bundle->items->name, author, name))
		db_refuse(db, "your %s/%s has another file name; withdraw it, or rename this",
			  author, name);
	if (db_number(db, own, "iiiss", MOST_WORKS_EACH, (int)bundle->bytes, MOST_SHELF_BYTES,
		      author, name))
		db_refuse(db, "you may publish %d works, of %d KiB in all; withdraw one first",
			  MOST_WORKS_EACH, MOST_SHELF_BYTES >> 10);
	if (db_number(db, others, "ss", author, name) >= MOST_WORKS)
		db_refuse(db, "the shelf has room for %d works, and is full", MOST_WORKS);
}

int shelf_put(Db *db, const Edition *edition)
{
	const char *sql =
		"INSERT INTO works VALUES (?, ?, ?, ?, ?5, ?6, 1, ?7, " NOW ") ON CONFLICT DO"
		" UPDATE SET game = ?5, title = ?6, version = version + 1, bytes = ?7, at = " NOW
		" RETURNING folder, version";
	const Bundle *bundle = &edition->bundle;
	char folder[TAG_SIZE];
	int version = 0;
	snprintf(folder, sizeof folder, WORK_PREFIX "%016" PRIx64, seed_secret());
	db_begin(db);
	check_room(db, edition->author, edition->name, bundle);
	sqlite3_stmt *query =
		db_query(db, sql, "ssssssi", folder, edition->author, edition->name,
			 bundle->items->name, edition->game, edition->title, (int)bundle->bytes);
	DB_FIRST(db, query, INTO(folder), INTO(version));
	NewsItem item =
		news_item(edition->author, "work", "published %sthe %s %s",
			  version > 1 ? "a new version of " : "", edition->kind, edition->title);
	snprintf(item.game, sizeof item.game, "%s", edition->game);
	snprintf(item.key, sizeof item.key, SHELF_FOLDER "/%s/%s", folder, bundle->items->name);
	news_add(db, item, NULL);
	commit_with_files(db, folder, edition->staged);
	return version;
}

void shelf_remove(Db *db, const char *folder)
{
	solo_drop_records(db, NULL, folder, INT_MAX);
	db_run(db, "DELETE FROM news WHERE instr(key, ?) AND NOT recorded", "s", folder);
	if (db_run(db, "DELETE FROM works WHERE folder = ?", "s", folder) && !strpbrk(folder, "/."))
		db_remove_file(mem_format("%s/" SHELF_FOLDER "/%s", db->folder, folder));
}

void shelf_note_play(Db *db, const char *folder, const char *player, bool won)
{
	const char *sql = "INSERT INTO plays SELECT folder, ?, 1, ?2, 0 FROM works WHERE folder = ?"
			  " ON CONFLICT DO UPDATE SET played = 1, won = won OR ?2";
	db_run(db, sql, "sis", player, won, folder);
}

void shelf_set_liked(Db *db, const char *folder, const char *player, bool liked)
{
	db_run(db, "INSERT INTO plays VALUES (?, ?, 0, 0, ?3) ON CONFLICT DO UPDATE SET liked = ?3",
	       "ssi", folder, player, liked);
}
