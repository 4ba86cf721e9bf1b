#include "engine/session.h"

#include "base/str.h"
#include "engine/daily.h"
#include "engine/game.h"

static bool choose_seed(const Session *session, Journal *journal, Diags *diags)
{
	journal->seed = clock_seed();
	return params_seed(&session->app->options, &journal->seed, diags) &&
	       params_seed(&journal->params, &journal->seed, diags);
}

static bool journal_for(const Session *session, const Entry *entry, Journal *journal, Diags *diags)
{
	*journal =
		(Journal){.game = mem_string(session->game->name), .key = mem_string(entry->key)};
	params_merge(&journal->params, &entry->params);
	if (!entry_read(&session->app->home, entry, &journal->source, diags))
		return false;
	journal->title = entry->title ? mem_string(entry->title) : path_stem(journal->source.name);
	return choose_seed(session, journal, diags);
}

/* Puts another game in the session's place, if it loads. Takes the journal over. */
static bool take_up(Session *session, Journal journal, Diags *diags)
{
	const Rules *rules = session->game->rules;
	Match match;
	if (!match_open(&match, rules, journal, diags))
		return false;
	const char *title = rules->title ? rules->title(match.content) : NULL;
	if (title && *title)
		mem_replace(&match.journal.title, mem_string(title));
	/* "Continue" may be chosen from another folder. */
	if (path_exists(match.journal.source.name))
		mem_replace(&match.journal.source.name, path_resolve(match.journal.source.name));

	match_close(&session->match);
	session->match = match;
	session->match.strict = params_get(&session->app->options, "strict");
	session->recorded = match.journal.done ? match_outcome(&match) : (Outcome){0};
	save_reset(&session->save);
	return true;
}

static bool asks_for_the_same(const Journal *asked, const Journal *saved)
{
	for (int i = 0; i < asked->params.count; i++) {
		const Param *param = &asked->params.items[i];
		if (!str_equal(param->value, params_get(&saved->params, param->name)))
			return false;
	}
	return source_equal(&asked->source, &saved->source);
}

static void resume(Session *session, bool fresh)
{
	char *path = session->save.path;
	Journal saved;
	Soundness soundness = journal_load(&saved, path);
	if (soundness == STORED_NEWER) {
		session->notice = mem_string("A newer parlor saved this game. That save is left as "
					     "it is, and this game won't be saved.");
		mem_replace(&session->save.path, NULL);
		return;
	}
	if (soundness == STORED_MISSING || (fresh && soundness == STORED_SOUND)) {
		journal_free(&saved);
		return;
	}

	Journal asked = journal_copy(&session->match.journal);
	Diags ignored = {0};
	if (!fresh && str_equal(saved.game, asked.game))
		session->resumed = take_up(session, saved, &ignored);
	else
		journal_free(&saved);
	diags_free(&ignored);

	if (soundness == STORED_DAMAGED || !session->resumed || session->match.moves_dropped) {
		char *aside = stored_keep_aside(path);
		session->notice = mem_format("The save was damaged, so this is as far as it was "
					     "sound. It is kept as %s",
					     aside);
		free(aside);
	}
	if (asks_for_the_same(&asked, &session->match.journal))
		journal_free(&asked);
	session->newer = asked;
}

bool session_open(Session *session, App *app, const Game *game, const Entry *entry, Diags *diags)
{
	*session = (Session){.app = app, .game = game, .save = {.home = &app->home}};
	Journal journal;
	if (!journal_for(session, entry, &journal, diags)) {
		journal_free(&journal);
		return false;
	}
	if (!take_up(session, journal, diags))
		return false;
	if (entry->key) {
		session->save.path = stored_path(&app->home, entry->key, SAVE_EXTENSION);
		resume(session, entry->fresh);
	}
	if (session->newer.game && session->match.journal.count == 0)
		session->resumed = !session_restart(session);
	return true;
}

void session_close(Session *session, bool left)
{
	const Match *match = &session->match;
	Status status = match_outcome(match).status;
	bool over = status == STATUS_WON || status == STATUS_DRAWN;
	save_close(&session->save, left && (over || match->journal.count == 0));
	match_close(&session->match);
	journal_free(&session->newer);
	free(session->notice);
}

static bool is_news(const Outcome *outcome, const Outcome *recorded)
{
	if (outcome->status == STATUS_PLAYING)
		return false;
	return outcome->status != recorded->status || outcome->score < recorded->score ||
	       !str_equal(outcome->tag, recorded->tag);
}

void session_sync(Session *session)
{
	Journal *journal = &session->match.journal;
	Outcome outcome = match_outcome(&session->match);
	Diags diags = {0};
	if (journal->key && is_news(&outcome, &session->recorded)) {
		session->recorded = outcome;
		records_add(&session->app->records, journal->game, journal->key, outcome, &diags);
		if (outcome.status == STATUS_WON)
			daily_submit(session->app, journal, outcome.score, &diags);
	}
	bool saved = save_sync(&session->save, journal, &diags);
	const Diag *fault = diags_worst(&diags);
	if (fault && !session->failing)
		mem_replace(&session->notice,
			    mem_format("Play goes on, but %s not saved: %s",
				       saved ? "this result is" : "it is", fault->message));
	session->failing = !saved;
	diags_free(&diags);
}

bool session_restart(Session *session)
{
	Match *match = &session->match;
	bool over = match_outcome(match).status != STATUS_PLAYING;
	bool chance = session->game->rules->uses_chance;
	if (!session->newer.game && !(over && chance))
		return match_restart(match);

	Diags ignored = {0};
	Journal journal = journal_copy(&match->journal);
	journal.count = journal.done = 0;
	if (session->newer.game) {
		source_free(&journal.source);
		journal.source = source_copy(&session->newer.source);
		params_merge(&journal.params, &session->newer.params);
	}
	choose_seed(session, &journal, &ignored);
	/* The old set-up may not suit the new file. */
	if (!take_up(session, journal, &ignored) && session->newer.game)
		take_up(session, journal_copy(&session->newer), &ignored);
	journal_free(&session->newer);
	diags_free(&ignored);
	return true;
}

bool session_reload(Session *session, Diags *diags)
{
	Source source;
	if (!home_read(&session->app->home, &source, session->match.journal.source.name, diags))
		return false;
	Journal journal = journal_copy(&session->match.journal);
	source_free(&journal.source);
	journal.source = source;
	journal_free(&session->newer);
	return take_up(session, journal, diags);
}

static char *mark_path(const Session *session, int slot)
{
	const char *key = session->match.journal.key;
	char extension[16];
	snprintf(extension, sizeof extension, ".mark%d", slot);
	return key ? stored_path(&session->app->home, key, extension) : NULL;
}

bool session_mark(Session *session, int slot, Diags *diags)
{
	Save mark = {.home = &session->app->home, .path = mark_path(session, slot)};
	if (!mark.path)
		return diag_error(diags, (Place){0}, "a trial keeps no bookmarks");
	Journal journal;
	bool newer = journal_load(&journal, mark.path) == STORED_NEWER;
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

bool session_recall(Session *session, int slot, Diags *diags)
{
	Journal journal;
	if (!load_mark(session, slot, &journal))
		return diag_error(diags, (Place){0}, "there is no bookmark %d", slot);
	return take_up(session, journal, diags);
}

bool session_describe_mark(const Session *session, int slot, char text[SENTENCE_SIZE])
{
	Journal journal;
	Match match;
	Diags ignored = {0};
	bool found = load_mark(session, slot, &journal) &&
		     match_open(&match, session->game->rules, journal, &ignored);
	if (found) {
		match.rules->describe(match.state, text);
		match_close(&match);
	}
	diags_free(&ignored);
	return found;
}
