#include "engine/save.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

/* Measuring a quota walks the player's folders, so it is done once in this many bytes. */
enum { QUOTA_STRIDE = 4096 };

static bool is_ours(const Save *save)
{
	struct stat status;
	return save->open && fstat(save->fd, &status) == 0 && status.st_nlink > 0;
}

void save_reset(Save *save)
{
	if (save->open)
		close(save->fd);
	save->open = false;
}

static bool put(Save *save, bool whole, const char *text, size_t size, Diags *diags)
{
	save->unchecked += size;
	if (whole || save->unchecked >= QUOTA_STRIDE) {
		if (!home_has_room(save->home, size, diags))
			return false;
		save->unchecked = 0;
	}
	if (!whole)
		return file_put(save->fd, text, size) ||
		       diag_error(diags, (Place){.file = save->path}, "cannot write it: %s",
				  strerror(errno));
	save_reset(save);
	save->fd = file_start(save->path, text, size, diags);
	save->open = save->fd >= 0;
	return save->open;
}

bool save_sync(Save *save, Journal *journal, Diags *diags)
{
	if (!save->path ||
	    (save->open && journal->settled == journal->count && journal->done == save->done))
		return true;

	bool whole = !is_ours(save);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (whole)
		journal_write(journal, out);
	else
		journal_write_changes(journal, save->done, out);
	fclose(out);

	bool saved = put(save, whole, text, size, diags);
	free(text);
	if (!saved)
		save_reset(save);
	journal->settled = journal->count;
	save->done = journal->done;
	return saved;
}

void save_close(Save *save, bool discard)
{
	if (discard && is_ours(save))
		unlink(save->path);
	save_reset(save);
	mem_replace(&save->path, NULL);
}

bool save_exists(const Home *home, const char *key)
{
	char *path = stored_path(home, key, SAVE_EXTENSION);
	bool exists = path_exists(path);
	free(path);
	return exists;
}
