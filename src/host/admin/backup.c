/* Copies a host folder that is in use: the database first, since a journal may be ahead of it. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/admin/admin.h"

/*
 * A file that goes meanwhile is skipped. A move that is copied in half is a torn line, which a
 * journal's reader leaves out.
 */
static void copy(const char *from, const char *into, Diags *diags)
{
	char *to = path_join(into, path_base(from));
	Strings inside = path_list(from);
	Source source = {0};
	int fd;
	if (path_is_folder(from))
		file_make_shared_folder(to);
	else if (path_exists(from) && source_read(&source, from, diags) &&
		 (fd = file_start(to, source.bytes, source.size, WRITE_SHARED, diags)) >= 0)
		close(fd);
	for (int i = 0; i < inside.count && !diags_errors(diags); i++)
		copy(inside.items[i], to, diags);
	source_free(&source);
	strings_free(&inside);
	free(to);
}

bool admin_back_up(Db *db, const char *folder, Diags *diags)
{
	if (path_exists(folder) || path_is_within(folder, db->folder))
		return diag_error(diags, (Place){.file = folder},
				  "a backup needs a new folder, outside the host folder");
	char *target = path_resolve(folder);
	char *partial = mem_format("%s.partial", target);
	char *database = path_join(partial, DB_FILE);
	if (mkdir(partial, FOLDER_PRIVATE) != 0 || chmod(partial, db->mode) != 0)
		db_refuse(db, "cannot make %s: %s", partial, strerror(errno));
	db_make_file(db, database);
	db_run(db, "VACUUM INTO ?", "s", database);
	db_check(db, diags);
	Strings inside = path_list(db->folder);
	for (int i = 0; i < inside.count && !diags_errors(diags); i++) {
		const char *name = path_base(inside.items[i]);
		if (!str_equal(name, "visits") && !str_starts(name, DB_FILE) &&
		    !str_starts(name, SPARE_FILE))
			copy(inside.items[i], partial, diags);
	}
	if (!diags_errors(diags) && rename(partial, target) != 0)
		diag_error(diags, (Place){.file = target}, "cannot make it: %s", strerror(errno));
	if (path_exists(partial))
		diag_note(diags, (Place){.file = partial}, "this is no whole backup; remove it");
	strings_free(&inside);
	free(database);
	free(partial);
	free(target);
	return !diags_errors(diags);
}
