#include "engine/play/session.h"

#include "base/str.h"
#include "engine/play/daily.h"

/* Bounds the memory, and the time that undo takes, in a game that computers play for ever. */
enum { KIOSK_MOVES = 100000 };

static bool choose_seed(const Session *session, Journal *journal, Diags *diags)
{
	journal->seed = clock_seed();
	return params_seed(&session->app->options, &journal->seed, diags) &&
	       params_seed(&journal->params, &journal->seed, diags);
}

static bool journal_for(const Session *session, const Entry *entry, Journal *journal, Diags *diags)
{
	*journal = (Journal){.game = mem_string(session->game->name),
			     .key = mem_string(entry->key),
			     .policy = entry->policy};
	params_merge(&journal->params, &entry->params);
	journal->policy.limited |= params_get(&entry->params, "no-undo") != NULL;
	if (!game_read_entry(session->game, &session->app->home, entry, &journal->source, diags))
		return false;
	journal->title = entry->title ? mem_string(entry->title) : path_stem(journal->source.name);
	return choose_seed(session, journal, diags);
}

/*
 * Notes in the journal that the game has come to its present result. Returns whether that is news,
 * so that undoing and ending the same way again counts only with a better score.
 */
static bool note_result(Match *match)
{
	Outcome outcome = match_outcome(match);
	if (outcome.status == STATUS_PLAYING)
		return false;
	char name[TAG_SIZE];
	snprintf(name, sizeof name, "result-%u-%08x", outcome.status,
		 (unsigned)table_hash(outcome.tag));
	const char *noted = params_get(&match->journal.notes, name);
	int best;
	if (noted && str_to_int(noted, 0, outcome.score, &best))
		return false;
	journal_note(&match->journal, name, outcome.score);
	return true;
}

bool session_take_up(Session *session, Journal journal, Diags *diags)
{
	const Rules *rules = session->game->rules;
	Match match;
	if (!match_open(&match, rules, journal, diags))
		return false;
	const char *title = rules->title ? rules->title(match.content) : NULL;
	if (title && *title && !journal.policy.fixed)
		mem_replace(&match.journal.title, mem_string(title));
	/* "Continue" may be chosen from another folder. */
	if (journal.key && path_exists(match.journal.source.name))
		mem_replace(&match.journal.source.name, path_resolve(match.journal.source.name));

	journal_free(&session->abandoned);
	match_close(&session->match);
	session->match = match;
	session->match.strict = params_get(&session->app->options, "strict");
	/* A save with no notes may have ended already, at its last move or the last that was
	 * undone. */
	Match *taken = &session->match;
	if (!taken->journal.notes.count && taken->journal.key)
		match_seek(taken, taken->journal.count);
	if (taken->journal.done)
		note_result(taken);
	match_seek(taken, MIN(match.journal.done, taken->journal.count));

	if (daily_was_assisted(&session->app->records, &taken->journal))
		journal_note(&taken->journal, NOTE_HELPED, 1);
	taken->most_moves = session->app->home.kiosk ? KIOSK_MOVES : 0;
	save_reset(&session->save);
	return true;
}

static bool asks_for_the_same(const Journal *asked, const Journal *saved)
{
	return params_within(&asked->params, &saved->params) &&
	       source_equal(&asked->source, &saved->source);
}

/* A save that a later release wrote is let go of for good. */
static Soundness load_save(Session *session, Journal *saved)
{
	logfile_see(&session->save.file);
	Soundness soundness = journal_load(saved, session->save.file.path);
	if (soundness == STORED_NEWER) {
		save_close(&session->save, false);
		session->outdated = true;
	}
	return soundness;
}

static void keep_damaged_aside(Session *session)
{
	char *aside = stored_keep_aside(session->save.file.path);
	mem_replace(&session->notice, mem_format("The save was damaged, so this is as far as it "
						 "was sound. It is kept as %s",
						 aside));
	free(aside);
}

static void resume(Session *session, bool fresh)
{
	Journal saved;
	Soundness soundness = load_save(session, &saved);
	if (soundness == STORED_MISSING || soundness == STORED_NEWER ||
	    (fresh && soundness == STORED_SOUND)) {
		journal_free(&saved);
		return;
	}

	Journal asked = journal_copy(&session->match.journal);
	Diags ignored = {0};
	if (!fresh && str_equal(saved.game, asked.game))
		session->resumed = session_take_up(session, saved, &ignored);
	else
		journal_free(&saved);
	diags_free(&ignored);

	if (soundness == STORED_DAMAGED || !session->resumed || session->match.moves_dropped)
		keep_damaged_aside(session);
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
	if (!session_take_up(session, journal, diags))
		return false;
	if (entry->key) {
		session->save.file.path = stored_path(&app->home, entry->key, SAVE_EXTENSION);
		resume(session, entry->fresh);
	}
	if (session->newer.game && session->match.journal.count == 0)
		session->resumed = !session_restart(session);
	return true;
}

static void tell_observer(const Session *session, GameEvent event)
{
	const Observer *observer = &session->app->observer;
	if (observer->tell && session->match.journal.key)
		observer->tell(observer->context, &session->match, event);
}

void session_close(Session *session)
{
	const Match *match = &session->match;
	Status status = match_outcome(match).status;
	bool over = status == STATUS_WON || status == STATUS_DRAWN;
	bool untouched = !match->journal.count && !journal_noted(&match->journal, NOTE_HINTS);
	if (session->failure && !over)
		app_note_loss(session->app, match->journal.title, session->failure);
	session->app->game_saved = session->save.file.path && !session->failure;
	tell_observer(session, GAME_CLOSED);
	free(session->failure);
	programs_close(&session->programs, match);
	save_close(&session->save, over || untouched);
	match_close(&session->match);
	journal_free(&session->newer);
	journal_free(&session->abandoned);
	free(session->notice);
}

static void record(Session *session)
{
	const Journal *journal = &session->match.journal;
	Outcome outcome = match_outcome(&session->match);
	Diags diags = {0};
	if (session->game->finish)
		session->game->finish(session->app, &session->match, &diags);
	if (!journal->policy.uncounted) {
		records_add(&session->app->records, journal->game, journal->key, outcome, &diags);
		if (outcome.status == STATUS_WON)
			daily_submit(session->app, journal, outcome, &diags);
		tell_observer(session, GAME_RECORDED);
	}
	if (diags.count) {
		const char *why = diags_worst(&diags)->message;
		mem_replace(&session->notice, mem_format("This result is not saved: %s", why));
		diag_warning(&session->app->losses, (Place){0}, "a result of %s is not saved: %s",
			     journal->title, why);
	}
	diags_free(&diags);
}

bool session_sync(Session *session)
{
	const Journal *journal = &session->match.journal;
	if (journal->key && note_result(&session->match))
		record(session);
	bool changed = save_is_behind(&session->save, journal);
	Diags diags = {0};
	bool saved = save_sync(&session->save, &session->match.journal, &diags);
	if (session->outdated)
		saved = diag_error(
			&diags, (Place){0},
			"a newer parlor saved this game, and that save is left as it is");
	mem_replace(&session->failure, saved ? NULL : mem_string(diags_worst(&diags)->message));
	diags_free(&diags);
	tell_observer(session, changed ? GAME_CHANGED : GAME_SHOWN);
	return changed;
}

bool session_catch_up(Session *session)
{
	LogFile *file = &session->save.file;
	if (!file->path || !logfile_has_changed(file))
		return false;
	save_reset(&session->save);
	Journal saved;
	Soundness soundness = load_save(session, &saved);
	Journal *own = &session->match.journal;
	/* What is left of a damaged save may be less than this window has. */
	bool shorter = soundness == STORED_DAMAGED && saved.count <= own->count;
	bool taken = false;
	if (!str_equal(saved.game, own->game) || journal_equal(&saved, own) || shorter) {
		params_merge(&own->notes, &saved.notes);
		journal_free(&saved);
	} else {
		Diags ignored = {0};
		taken = session_take_up(session, saved, &ignored);
		diags_free(&ignored);
	}

	if (soundness == STORED_DAMAGED || (taken && session->match.moves_dropped))
		keep_damaged_aside(session);
	else if (taken)
		mem_replace(&session->notice, mem_string("This game went on in another window. "
							 "This is where it stands now."));
	return taken;
}

bool session_others_move(Session *session, bool wait)
{
	Programs *programs = &session->programs;
	programs->options = session->app->home.kiosk ? NULL : &session->app->options;
	programs->muted = !wait;
	bool moved = match_computer_move(&session->match) ||
		     programs_move(programs, &session->match, wait);
	if (programs->notice)
		mem_replace(&session->notice, programs->notice);
	programs->notice = NULL;
	return moved;
}

bool session_restart(Session *session)
{
	Match *match = &session->match;
	if (match_refusal(match, AID_RESTART))
		return false;
	Outcome outcome = match_outcome(match);
	bool anew = (outcome.status != STATUS_PLAYING && session->game->rules->uses_chance) ||
		    (outcome.status == STATUS_WON && outcome.assisted);
	bool seeded = params_get(&session->app->options, "seed") ||
		      params_get(&match->journal.params, "seed");
	bool deals = session->game->rules->restart_deals_anew && !anew && !seeded;
	if (!session->newer.game && !anew && !deals)
		return match_restart(match);

	Diags ignored = {0};
	Journal abandoned =
		deals && match->journal.done ? journal_copy(&match->journal) : (Journal){0};
	Journal journal = journal_copy(&match->journal);
	journal.count = journal.done = 0;
	params_free(&journal.notes);
	if (session->newer.game) {
		source_free(&journal.source);
		journal.source = source_copy(&session->newer.source);
		params_merge(&journal.params, &session->newer.params);
	}
	choose_seed(session, &journal, &ignored);
	/* The old set-up may not suit the new file. */
	if (!session_take_up(session, journal, &ignored) && session->newer.game)
		session_take_up(session, journal_copy(&session->newer), &ignored);
	journal_free(&session->newer);
	journal_free(&session->abandoned);
	session->abandoned = abandoned;
	diags_free(&ignored);
	return true;
}

bool session_undo_restart(Session *session)
{
	if (!session->abandoned.game || session->match.journal.count)
		return false;
	Diags ignored = {0};
	bool undone = session_take_up(session, journal_copy(&session->abandoned), &ignored);
	diags_free(&ignored);
	return undone;
}

bool session_reload(Session *session, Diags *diags)
{
	Source source;
	if (!game_read(session->game, &session->app->home, session->match.journal.source.name,
		       &source, diags))
		return false;
	Journal journal = journal_copy(&session->match.journal);
	source_free(&journal.source);
	journal.source = source;
	journal_free(&session->newer);
	return session_take_up(session, journal, diags);
}
