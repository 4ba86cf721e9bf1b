/* A table's journal, as one of the processes that share it reads and writes it. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "host/table/parts.h"

void shared_open(SharedMatch *shared, Db *db, int table, const Rules *rules)
{
	char *path = tables_lock_path(db, table);
	*shared = (SharedMatch){rules, .lock = db_open_file(db, path, O_RDWR | O_CREAT)};
	if (shared->lock < 0)
		db_refuse(db, "cannot open %s: %s", path, strerror(errno));
	else
		shared->save.file =
			(LogFile){tables_journal_path(db, table, NO_SEAT), .shared = true};
	free(path);
}

void shared_close(SharedMatch *shared)
{
	if (shared->save.file.path)
		close(shared->lock);
	save_close(&shared->save, false);
	match_close(&shared->match);
}

void shared_lock(const SharedMatch *shared, bool locked)
{
	while (flock(shared->lock, locked ? LOCK_EX : LOCK_UN) != 0 && errno == EINTR)
		continue;
}

void shared_note_turn(SharedMatch *shared, int before)
{
	if (match_turn(&shared->match) != before)
		shared->turn_move = shared->match.journal.done;
}

/* Takes the journal over, and plays its new moves one at a time, to see where turns begin. */
static void follow(SharedMatch *shared, Journal journal, Diags *diags)
{
	Match *match = &shared->match;
	int target = journal.done;
	if (shared->rules->upgrade)
		shared->rules->upgrade(&journal);
	if (!match->state || !journal_continues(&match->journal, &journal)) {
		match_close(match);
		shared->turn_move = 0;
	}
	journal.done = match->journal.done;
	match_follow(match, shared->rules, journal, diags);
	while (match->state && match->journal.done < MIN(target, match->journal.count)) {
		int before = match_turn(match);
		match_seek(match, match->journal.done + 1);
		shared_note_turn(shared, before);
	}
	match->most_moves = MOST_TABLE_MOVES;
}

Soundness shared_read(SharedMatch *shared, char **notice, Diags *diags)
{
	Match *match = &shared->match;
	if (match->state && logfile_is_ours(&shared->save.file))
		return STORED_SOUND;
	Journal journal;
	Soundness soundness = save_load(&shared->save, &journal);
	/* If nothing of the file can be read, what this process has is written in its place. */
	if (journal.game)
		follow(shared, journal, diags);
	if (diags->newer || soundness == STORED_NEWER)
		soundness = STORED_NEWER;
	else if (soundness == STORED_SOUND && (!match->state || match_is_cut_short(match)))
		soundness = STORED_DAMAGED;
	if (soundness == STORED_DAMAGED)
		*notice = save_keep_aside(&shared->save, match->strayed);
	else if (soundness == STORED_SOUND)
		save_adopt(&shared->save, &match->journal);
	match->strayed = false;
	match->moves_dropped = 0;
	if (!match->state || soundness == STORED_NEWER)
		diag_error(diags, (Place){.file = shared->save.file.path}, "%s",
			   soundness == STORED_NEWER ? "a newer parlor opened this table"
			   : *notice ? "this table's journal is damaged, so the table is called "
				       "off. It is kept beside this, as .damaged"
				     : "this table's journal is missing");
	return soundness;
}

bool shared_write(SharedMatch *shared, Diags *diags)
{
	if (save_sync(&shared->save, &shared->match.journal, diags))
		return true;
	/* Forget every move, so that the next read takes only those that reached the file. */
	match_seek(&shared->match, 0);
	shared->match.journal.count = shared->turn_move = 0;
	return false;
}
