#include "host/works.h"

#include <string.h>

#include "base/file.h"
#include "base/quota.h"
#include "host/mend.h"

/* Returns the copy's path, or NULL. It leaves no part of a copy behind. */
static char *write_copy(const Home *home, const Game *game, const Bundle *bundle, Diags *diags)
{
	const char *name = bundle->items->name;
	char *stem = path_stem(name);
	char *top = mem_format("%s/%s/%s", home->data, game->folder, name);
	for (int i = 2; path_exists(top); i++)
		mem_replace(&top, mem_format("%s/%s/%s-%d%s", home->data, game->folder, stem, i,
					     path_extension(name)));
	bool written = true;
	for (const Source *file = bundle->items; written && file < bundle->items + bundle->count;
	     file++) {
		char *path = mem_format("%s%s", top, file->name + strlen(name));
		written = !file->bytes || quota_write(home, path, file->bytes, file->size, diags);
		free(path);
	}
	if (!written) {
		file_remove_tree(top);
		mem_replace(&top, NULL);
	}
	free(stem);
	return top;
}

char *works_copy(Visit *visit, const char *path, Diags *diags)
{
	Db *db = &visit->db;
	const Home *home = &visit->app->home;
	char folder[TAG_SIZE] = "";
	shelf_folder_of(path, folder);
	char *game = db_string(db, "SELECT game FROM works WHERE folder = ?", "s", folder);
	char *top = db_string(db, "SELECT " WORK_PATH " FROM works WHERE folder = ?", "ss",
			      db->folder, folder);
	char *real = path_resolve(path);
	Bundle bundle = {0};
	if (!game_find(game) || !top || !str_starts(real, top))
		db_refuse(db, "that is no longer on the shelf");
	char *copy = db_check(db, diags) && top && bundle_read(&bundle, top, diags)
			     ? write_copy(home, game_find(game), &bundle, diags)
			     : NULL;
	if (copy) {
		ui_say(&visit->app->ui, "Your own copy is %s.",
		       copy + (home->kiosk ? strlen(home->data) + 1 : 0));
		mem_append(&copy, "%s", real + strlen(top));
	}
	bundle_free(&bundle);
	free(real);
	free(top);
	free(game);
	return copy;
}

bool works_withdraw(Db *db, const char *author, const char *id, Diags *diags)
{
	const char *sql = "SELECT folder FROM works WHERE author || '/' || name = ? COLLATE NOCASE"
			  " AND author = coalesce(?, author)";
	char *folder = db_string(db, sql, "ss", id, author);
	if (folder)
		shelf_remove(db, folder);
	else
		db_refuse(db, "the shelf has nothing%s called %s", author ? " of yours" : "", id);
	free(folder);
	wake_lobby(db);
	if (!db_check(db, diags))
		return false;
	mend_keep_spare(db);
	return true;
}

char *works_describe(const Published *work)
{
	return mem_format("%d played, %d won, %d like%s%s%s", work->plays, work->wins, work->likes,
			  str_plural(work->likes), *work->record ? "; record: " : "", work->record);
}
