#include "engine/play/bookmarks.h"

static char *mark_path(const Session *session, int slot)
{
	const char *key = session->match.journal.key;
	char extension[16];
	snprintf(extension, sizeof extension, ".mark%d", slot);
	return key ? stored_path(&session->app->home, key, extension) : NULL;
}

bool bookmark_set(Session *session, int slot, Diags *diags)
{
	Save mark = {.home = &session->app->home, .file.path = mark_path(session, slot)};
	if (!mark.file.path)
		return diag_error(diags, (Place){0}, "a trial keeps no bookmarks");
	Journal journal;
	bool newer = journal_load(&journal, mark.file.path) == STORED_NEWER;
	journal_free(&journal);
	journal = journal_copy(&session->match.journal);
	journal.count = journal.done;
	bool saved = newer ? diag_error(diags, (Place){0}, "a newer parlor made that bookmark")
			   : save_sync(&mark, &journal, diags);
	save_close(&mark, false);
	journal_free(&journal);
	return saved;
}

static bool load_mark(const Session *session, int slot, Journal *journal)
{
	char *path = mark_path(session, slot);
	*journal = (Journal){0};
	if (path)
		journal_load(journal, path);
	free(path);
	if (!str_equal(journal->game, session->game->name))
		journal_free(journal);
	return journal->game != NULL;
}

bool bookmark_recall(Session *session, int slot, Diags *diags)
{
	Journal journal;
	if (!load_mark(session, slot, &journal))
		return diag_error(diags, (Place){0}, "there is no bookmark %d", slot);
	return session_take_up(session, journal, diags);
}

bool bookmark_describe(const Session *session, int slot, char text[SENTENCE_SIZE])
{
	Journal journal;
	Match match;
	bool found = load_mark(session, slot, &journal) &&
		     match_open(&match, session->game->rules, journal, DIAGS_IGNORED);
	if (found) {
		match.rules->describe(match.state, text);
		match_close(&match);
	}
	return found;
}
