#include "engine/store/save.h"

#include "base/quota.h"

/* Measuring a quota walks the player's folders, so it is done once in this many bytes. */
enum { QUOTA_STRIDE = 4096 };

void save_reset(Save *save)
{
	logfile_close(&save->file, false);
}

Soundness save_load(Save *save, Journal *journal)
{
	save_reset(save);
	logfile_see(&save->file);
	return journal_load(journal, save->file.path);
}

void save_adopt(Save *save, Journal *journal)
{
	logfile_adopt(&save->file);
	journal->settled = journal->count;
	save->done = journal->done;
}

char *save_keep_aside(Save *save, bool strayed)
{
	char *aside = stored_keep_aside(save->file.path);
	save_reset(save);
	logfile_see(&save->file);
	mem_replace(&aside,
		    mem_format("The save %s. It is kept as %s",
			       strayed ? "no longer replays as it was played, so it stops here"
				       : "was damaged, so this is as far as it was sound",
			       aside));
	return aside;
}

static bool write_changes(Save *save, const Journal *journal, Diags *diags)
{
	LogFile *file = &save->file;
	bool whole = journal->revised || !logfile_is_ours(file);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	if (whole)
		journal_write(journal, out);
	else
		journal_write_moves(journal, journal->settled, save->done, out);
	fclose(out);

	bool measuring = save->home && (whole || save->unchecked + size >= QUOTA_STRIDE);
	size_t room = whole ? size : (size_t)file->seen.st_size + QUOTA_STRIDE;
	bool saved = (!measuring || quota_allows(save->home, file->path, room, diags)) &&
		     (whole ? logfile_replace : logfile_append)(file, text, size, diags);
	save->unchecked = measuring ? 0 : save->unchecked + size;
	free(text);
	if (!saved)
		save_reset(save);
	return saved;
}

bool save_is_behind(const Save *save, const Journal *journal)
{
	return journal->revised || journal->settled != journal->count ||
	       journal->done != save->done;
}

bool save_sync(Save *save, Journal *journal, Diags *diags)
{
	bool saved = !save->file.path || (save->file.open && !save_is_behind(save, journal)) ||
		     write_changes(save, journal, diags);
	journal->settled = journal->count;
	journal->revised = false;
	save->done = journal->done;
	return saved;
}

void save_close(Save *save, bool discard)
{
	logfile_close(&save->file, discard && save->file.path);
	mem_replace(&save->file.path, NULL);
}

bool save_exists(const Home *home, const char *key)
{
	char *path = stored_path(home, key, SAVE_EXTENSION);
	bool exists = path_exists(path);
	free(path);
	return exists;
}
