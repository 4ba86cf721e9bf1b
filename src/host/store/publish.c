#include "host/store/publish.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"

/* A new name is on the disk only once its folder is. Not every system can flush one. */
static void flush_folder(const char *path)
{
	char *folder = path_folder(path);
	int fd = open(folder, O_RDONLY | O_CLOEXEC);
	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
	free(folder);
}

void publish_journal(Db *db, const char *path, const Journal *journal, Publishing how)
{
	if (db->fault)
		return;
	Journal keyed = *journal;
	keyed.key = keyed.key ? keyed.key : "table";
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	journal_write(&keyed, out);
	fclose(out);

	char *scratch = mem_format("%s.%ld", path, (long)getpid());
	unlink(scratch);
	int fd = db_open_file(db, scratch, O_WRONLY | O_CREAT | O_EXCL);
	if (fd < 0 || !file_put(fd, text, size) || (how == PUBLISH_DURABLY && fsync(fd) != 0) ||
	    rename(scratch, path) != 0) {
		db_refuse(db, "the game can't be saved on the board: %s", strerror(errno));
		unlink(scratch);
	} else if (how == PUBLISH_DURABLY) {
		flush_folder(path);
	}
	if (fd >= 0)
		close(fd);
	free(scratch);
	free(text);
}
