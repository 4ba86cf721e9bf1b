#include "engine/play/session.h"

#include <sys/stat.h>

#include "base/file.h"

/* Bounds the memory, and the time that undo takes, in a game that computers play for ever. */
enum { KIOSK_MOVES = 100000 };

static bool choose_seed(const Session *session, Journal *journal, Diags *diags)
{
	journal->seed = clock_seed();
	return params_seed(&session->app->options, &journal->seed, diags) &&
	       params_seed(&journal->params, &journal->seed, diags);
}

/* A saved game takes the twists that were chosen last. If it names its own, they become those. */
static bool settle_twists(const Session *session, const Entry *entry, Journal *journal,
			  Diags *diags)
{
	const Twist *twists = session->game->rules->twists;
	Params *chosen = &session->app->options;
	unsigned on;
	if (!twists || !entry->key || entry->policy.fixed)
		return true;
	if (!twists_read(twists, &entry->params, &on, diags))
		return false;
	if (!on && !entry->exact)
		on = twists_named(twists, chosen);
	twists_write(twists, on, &journal->params);
	twists_write(twists, on, chosen);
	mem_replace(&journal->key, twists_key(twists, on, entry->key));
	return true;
}

static bool journal_for(const Session *session, const Entry *entry, Journal *journal, Diags *diags)
{
	*journal = (Journal){.game = mem_string(session->game->name),
			     .key = mem_string(entry->key),
			     .policy = entry->policy};
	params_merge(&journal->params, &entry->params);
	journal->policy.limited |= params_get(&entry->params, "no-undo") != NULL;
	if (!settle_twists(session, entry, journal, diags) ||
	    !game_read_entry(session->game, &session->app->home, entry, &journal->source, diags))
		return false;
	journal->title = entry->title ? mem_string(entry->title) : path_stem(journal->source.name);
	journal->seed = entry->seed;
	return entry->seed || choose_seed(session, journal, diags);
}

/* Takes the text over. NULL leaves any notice as it is. */
static void give_notice(Session *session, char *text)
{
	if (text)
		mem_replace(&session->notice, text);
}

bool session_take_up(Session *session, Journal journal, Diags *diags)
{
	const Rules *rules = session->game->rules;
	Match match;
	if (session->hosted)
		mem_replace(&journal.key, NULL);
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
	if (journal.key || session->hosted)
		session->ledger = ledger_open(session->app, session->game, &session->match);
	session->jumped = true;
	session->match.most_moves = session->app->home.kiosk ? KIOSK_MOVES : 0;
	save_reset(&session->save);
	return true;
}

const App *session_app(const Session *session)
{
	return session->app;
}

const Match *session_match(const Session *session)
{
	return &session->match;
}

Match *session_change(Session *session)
{
	session->jumped = true;
	return &session->match;
}

bool session_replace(Session *session, const Source *source, Diags *diags)
{
	Journal journal = journal_copy(&session->match.journal);
	journal.count = journal.done = 0;
	source_free(&journal.source);
	journal.source = source_copy(source);
	return session_take_up(session, journal, diags);
}

static bool asks_for_the_same(const Journal *asked, const Journal *saved)
{
	return params_within(&asked->params, &saved->params) &&
	       source_equal(&asked->source, &saved->source);
}

/* A later release wrote the save, so this session never touches it again. */
static void leave_to_later_release(Session *session)
{
	save_close(&session->save, false);
	session->outdated = true;
}

static Soundness load_save(Session *session, Journal *saved)
{
	Soundness soundness = save_load(&session->save, saved);
	if (soundness == STORED_NEWER)
		leave_to_later_release(session);
	return soundness;
}

static void keep_damaged_aside(Session *session)
{
	give_notice(session, save_keep_aside(&session->save, session->match.strayed));
}

/* Takes the journal over. False if it isn't taken up, which `outdated` may explain. */
static bool take_up_saved(Session *session, Journal saved)
{
	Diags diags = {0};
	bool taken = session_take_up(session, saved, &diags);
	if (diags.newer)
		leave_to_later_release(session);
	diags_free(&diags);
	return taken;
}

/* A host's save must be of the very game that the host set. */
static bool belongs(const Session *session, Journal *saved)
{
	const Journal *own = &session->match.journal;
	if (!str_equal(saved->game, own->game))
		return false;
	if (session->game->rules->upgrade)
		session->game->rules->upgrade(saved);
	return !session->hosted ||
	       (saved->seed == own->seed && source_equal(&saved->source, &own->source));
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
	if (!fresh && belongs(session, &saved))
		session->resumed = take_up_saved(session, saved);
	else
		journal_free(&saved);
	if (!session->outdated && (soundness == STORED_DAMAGED || !session->resumed ||
				   match_is_cut_short(&session->match)))
		keep_damaged_aside(session);
	if (asks_for_the_same(&asked, &session->match.journal))
		journal_free(&asked);
	session->newer = asked;
}

/* Gives a new game the key of its set-up. An entry that resumes a journal has that already. */
static void add_key_suffix(Session *session, const Entry *entry)
{
	const Rules *rules = session->game->rules;
	Journal *journal = &session->match.journal;
	char *suffix = rules->key_suffix && entry->key && !entry->exact
			       ? rules->key_suffix(session->match.content)
			       : NULL;
	if (!suffix)
		return;
	char *key = twists_key(NULL, 0, journal->key);
	mem_append(&key, "%s", suffix);
	mem_replace(&journal->key,
		    twists_key(rules->twists, twists_named(rules->twists, &journal->params), key));
	session->ledger = ledger_open(session->app, session->game, &session->match);
	free(key);
	free(suffix);
}

bool session_open(Session *session, App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (entry->make) {
		Entry made = entry->make(app, game, entry);
		bool opened = session_open(session, app, game, &made, diags);
		entry_free(&made);
		return opened;
	}
	*session = (Session){.app = app, .game = game, .save = {.home = &app->home}};
	Journal journal;
	if (!journal_for(session, entry, &journal, diags)) {
		journal_free(&journal);
		return false;
	}
	if (!session_take_up(session, journal, diags))
		return false;
	add_key_suffix(session, entry);
	const Journal *own = &session->match.journal;
	session->follows = !game->editor && !own->policy.limited && !own->policy.fixed;
	if (session->follows)
		session->file_hash = table_hash_more(0, own->source.bytes, own->source.size);
	if (entry->key) {
		session->save.file.path =
			stored_path(&app->home, session->match.journal.key, SAVE_EXTENSION);
		resume(session, entry->fresh);
	}
	if (session->newer.game && session->match.journal.count == 0)
		session->resumed = !session_restart(session);
	return true;
}

bool session_open_hosted(Session *session, App *app, const Game *game, const Journal *start,
			 const char *path, Diags *diags)
{
	*session = (Session){.app = app, .game = game, .hosted = true};
	if (!session_take_up(session, journal_copy(start), diags))
		return false;
	session->save.file = (LogFile){mem_string(path), .shared = true};
	resume(session, false);
	return true;
}

bool session_open_unsaved(Session *session, App *app, const Game *game, Journal journal,
			  Diags *diags)
{
	*session = (Session){.app = app, .game = game, .resumed = journal.done > 0};
	mem_replace(&journal.key, NULL);
	return session_take_up(session, journal, diags);
}

const char *session_greeting(const Session *session)
{
	const Journal *journal = &session->match.journal;
	if (session->newer.game)
		return "Resumed as it was saved. The file or its options have changed since: "
		       "{restart} starts the new one.";
	if (!session->resumed || !journal->done)
		return NULL;
	return journal->policy.limited ? "Resumed where you left off."
				       : "Resumed where you left off. {restart} restarts.";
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
	Status status = match_result(match).status;
	bool over = status == STATUS_WON || status == STATUS_DRAWN;
	bool untouched = !match->journal.count && !journal_noted(&match->journal, NOTE_HINTS);
	if (session->failure && !over)
		app_note_loss(session->app, match->journal.title, session->failure);
	session->app->game_saved = session->save.file.path && !session->failure;
	tell_observer(session, GAME_CLOSED);
	free(session->failure);
	programs_close(&session->programs, match);
	save_close(&session->save, !session->hosted && (over || untouched));
	match_close(&session->match);
	journal_free(&session->newer);
	journal_free(&session->abandoned);
	free(session->notice);
}

bool session_sync(Session *session)
{
	const Journal *journal = &session->match.journal;
	give_notice(session, ledger_update(&session->ledger, &session->match));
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
	if (file->path && file->seen.st_ino && !path_exists(file->path)) {
		logfile_see(file);
		give_notice(session, ledger_note_lost_save(&session->ledger, &session->match));
	}
	if (!file->path || !logfile_has_changed(file))
		return false;
	Journal saved;
	Soundness soundness = load_save(session, &saved);
	Journal *own = &session->match.journal;
	/* What is left of a damaged save may be less than this window has. */
	bool shorter = soundness == STORED_DAMAGED && saved.count <= own->count;
	bool taken = false;
	if (!belongs(session, &saved) || journal_equal(&saved, own) || shorter) {
		params_merge(&own->notes, &saved.notes);
		own->policy = saved.game && !shorter ? saved.policy : own->policy;
		journal_free(&saved);
	} else {
		taken = take_up_saved(session, saved);
	}
	if (soundness == STORED_DAMAGED || (taken && match_is_cut_short(&session->match)))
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
	bool moved = match_ask_computer(&session->match, wait) ||
		     programs_move(programs, &session->match, wait);
	give_notice(session, programs->notice);
	programs->notice = NULL;
	return moved;
}

bool session_restart(Session *session)
{
	Match *match = &session->match;
	if (match_refusal(match, AID_RESTART))
		return false;
	Result result = match_result(match);
	Chance chance = session->game->rules->chance;
	bool anew = (result.status != STATUS_PLAYING && chance) || ledger_is_spent(match) ||
		    (result.status == STATUS_WON && result.assisted);
	bool seeded = params_get(&session->app->options, "seed") ||
		      params_get(&match->journal.params, "seed");
	bool deals = chance == CHANCE_EACH_START && !anew && !seeded;
	if (!session->newer.game && !anew && !deals)
		return match_restart(match);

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
	if (!journal.policy.fixed)
		choose_seed(session, &journal, DIAGS_IGNORED);
	/* The old set-up may not suit the new file. */
	if (!session_take_up(session, journal, DIAGS_IGNORED) && session->newer.game)
		session_take_up(session, journal_copy(&session->newer), DIAGS_IGNORED);
	journal_free(&session->newer);
	journal_free(&session->abandoned);
	session->abandoned = abandoned;
	return true;
}

/* Goes back to the abandoned game, if there is one and no move has been made since. */
static bool undo_restart(Session *session)
{
	return session->abandoned.game && !session->match.journal.count &&
	       session_take_up(session, journal_copy(&session->abandoned), DIAGS_IGNORED);
}

bool session_jump(Session *session, int action)
{
	bool jumped = action == ACT_RESTART ? session_restart(session)
		      : action == ACT_REDO  ? match_redo(&session->match)
					    : undo_restart(session) || match_undo(&session->match);
	if (!jumped)
		ui_say(&session->app->ui, "Nothing to %s.",
		       action == ACT_RESTART ? "restart"
		       : action == ACT_REDO  ? "redo"
					     : "undo");
	return jumped;
}

void session_check_file(Session *session)
{
	const Source *own = &session->match.journal.source;
	struct stat status;
	if (!session->follows || stat(own->name, &status) != 0 || !S_ISREG(status.st_mode))
		return;
	/* With another size it may include other files, whose changes show only on reading them. */
	if (file_changed_at(&status) == session->file_time && (size_t)status.st_size == own->size)
		return;
	session->file_time = file_changed_at(&status);
	Source source;
	if (!game_read(session->game, &session->app->home, own->name, &source, DIAGS_IGNORED))
		return;
	uint64_t hash = table_hash_more(0, source.bytes, source.size);
	if (hash != session->file_hash && !source_equal(&source, own))
		give_notice(
			session,
			mem_string("The file has changed. Type reload to play the new version."));
	session->file_hash = hash;
	source_free(&source);
}

bool session_reload(Session *session, Diags *diags)
{
	const Journal *own = &session->match.journal;
	Source source;
	if (!game_read(session->game, &session->app->home, own->source.name, &source, diags))
		return false;
	int moves = own->done;
	Journal journal = journal_copy(own);
	source_free(&journal.source);
	journal.source = source;
	journal_free(&session->newer);
	if (!session_take_up(session, journal, diags))
		return false;
	ui_say(&session->app->ui,
	       own->done == moves ? "Reloaded." : "Reloaded. Only %d of your %d moves still apply.",
	       own->done, moves);
	return true;
}
