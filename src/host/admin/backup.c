/*
 * A copy of a host folder that is in use. The database goes first, since a journal may be ahead of
 * it.
 */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "engine/play/daily.h"
#include "engine/store/save.h"
#include "host/admin/admin.h"

/* A move that is copied in half is a torn line, which a journal's reader leaves out. */
static bool copy_file(const Db *db, const char *from, const char *to, Diags *diags)
{
	if (!path_exists(from))
		return true;
	Source source;
	bool read = source_read(&source, from, diags);
	int fd = read ? db_open_file(db, to, O_WRONLY | O_CREAT | O_EXCL) : -1;
	bool copied =
		read &&
		((fd >= 0 && file_put(fd, source.bytes, source.size) && fsync(fd) == 0) ||
		 diag_error(diags, (Place){.file = to}, "cannot write it: %s", strerror(errno)));
	if (fd >= 0)
		close(fd);
	source_free(&source);
	return copied;
}

static bool make_folder(const Db *db, const char *path, Diags *diags)
{
	return (mkdir(path, FOLDER_PRIVATE) == 0 && chmod(path, db->mode) == 0) ||
	       diag_error(diags, (Place){.file = path}, "cannot make it: %s", strerror(errno));
}

/* Unless it is to be `whole`, only the journals and a daily's marks are copied. */
static bool copy_folder(const Db *db, const char *from, const char *into, bool whole, Diags *diags)
{
	char *folder = path_join(into, path_base(from));
	Strings files = path_list(from);
	bool copied = make_folder(db, folder, diags);
	for (int i = 0; copied && i < files.count; i++) {
		char *to = path_join(folder, path_base(files.items[i]));
		if (whole && path_is_folder(files.items[i]))
			copied = copy_folder(db, files.items[i], folder, whole, diags);
		else if (whole || str_among(path_extension(to), SAVE_EXTENSION
					    " " DAILY_ENTRY " " DAILY_TRY " " DAILY_HELPED))
			copied = copy_file(db, files.items[i], to, diags);
		free(to);
	}
	strings_free(&files);
	free(folder);
	return copied;
}

static bool copy_database(Db *db, const char *into, Diags *diags)
{
	char *path = path_join(into, DB_FILE);
	db_run(db, "VACUUM INTO ?", "s", path);
	chmod(path, db->mode & 0666);
	free(path);
	return db_check(db, diags);
}

bool admin_back_up(Db *db, const char *folder, Diags *diags)
{
	if (path_exists(folder) || path_is_within(folder, db->folder))
		return diag_error(diags, (Place){.file = folder},
				  "a backup needs a new folder, outside the host folder");
	char *target = path_resolve(folder);
	char *partial = mem_format("%s.partial", target);
	bool copied = make_folder(db, partial, diags) && copy_database(db, partial, diags);
	Strings inner = path_list(db->folder);
	for (int i = 0; copied && i < inner.count; i++)
		if (path_is_folder(inner.items[i]) &&
		    !str_equal(path_base(inner.items[i]), "visits"))
			copied = copy_folder(db, inner.items[i], partial,
					     str_equal(path_base(inner.items[i]), SHELF_FOLDER),
					     diags);
	if (copied && rename(partial, target) != 0)
		copied = diag_error(diags, (Place){.file = target}, "cannot make it: %s",
				    strerror(errno));
	if (!copied && path_exists(partial))
		diag_note(diags, (Place){.file = partial}, "this is no whole backup; remove it");
	strings_free(&inner);
	free(partial);
	free(target);
	return copied;
}
