#include "engine/play/ledger.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "engine/play/daily.h"

#define NOTE_SPENT "spent"
#define NOTE_TRY "try" /* this game is the player's one try at a daily */

/*
 * Notes in the journal that the game has come to its present result. Returns whether that is news,
 * so that undoing and ending the same way again counts only with a better score.
 */
static bool note_result(Match *match)
{
	Result result = match_result(match);
	if (result.status == STATUS_PLAYING)
		return false;
	char name[TAG_SIZE];
	snprintf(name, sizeof name, "result-%u-%08x", result.status,
		 (unsigned)table_hash(result.tag));
	const char *noted = params_get(&match->journal.notes, name);
	Result before = result;
	if (noted &&
	    (match->journal.policy.limited || (str_to_int(noted, 0, INT_MAX, &before.score) &&
					       result_compare(&result, &before) >= 0)))
		return false;
	journal_note(&match->journal, name, result.score);
	return true;
}

/* Older saves have no notes, so replay every move, undone or not, to see if one had ended. */
static void note_old_result(Match *match)
{
	int done = match->journal.done;
	if (!match->journal.notes.count)
		match_seek(match, match->journal.count);
	if (match->journal.done)
		note_result(match);
	match_seek(match, MIN(done, match->journal.count));
}

static void name_content(const Match *match, uint64_t hash, char name[CONTENT_ID_SIZE])
{
	const Journal *journal = &match->journal;
	const char *twists = params_get(&journal->params, OPTION_TWISTS);
	if (twists)
		hash = table_hash_more(hash, twists, strlen(twists));
	snprintf(name, CONTENT_ID_SIZE, "%016" PRIx64,
		 hash + (match->rules->chance ? journal->seed : 0));
}

/* Help counts until the content is next won; but on a daily or in a race, it always counts. */
static bool had_help(const Ledger *ledger, const Journal *journal)
{
	Help help = records_help(&ledger->app->records, ledger->content);
	return help.since_a_win || (journal->policy.fixed && help.times);
}

/* Content is known by its fingerprint, unless there is help on record under a hash of its bytes. */
static void identify(Ledger *ledger, const Match *match)
{
	const Journal *journal = &match->journal;
	const char *id = params_get(&journal->params, "id");
	uint64_t bytes = table_hash_more(table_hash(id ? id : ""), journal->source.bytes,
					 journal->source.size);
	name_content(match, bytes, ledger->content);
	if (ledger->game->fingerprint && !had_help(ledger, journal))
		name_content(match, ledger->game->fingerprint(match->content), ledger->content);
}

static int count_games(const Ledger *ledger, const Journal *journal)
{
	Record record = records_total(&ledger->app->records, journal->game, journal->key);
	return record_games(&record);
}

static void note_help(Journal *journal)
{
	if (!journal_is_assisted(journal))
		journal_note(journal, NOTE_HELPED, 1);
}

Ledger ledger_open(App *app, const Game *game, Match *match)
{
	Journal *journal = &match->journal;
	Ledger ledger = {app, game, .hints = journal_noted(journal, NOTE_HINTS)};
	if (journal->key)
		note_old_result(match);
	records_refresh(&app->records);
	identify(&ledger, match);
	ledger.helps = records_help(&app->records, ledger.content).times;
	ledger.games = count_games(&ledger, journal);
	if (had_help(&ledger, journal))
		note_help(journal);
	return ledger;
}

static void add_help(Ledger *ledger, const Match *match)
{
	const Journal *journal = &match->journal;
	records_add(&ledger->app->records,
		    (RecordLine){.game = ledger->game->name,
				 .key = journal->key ? journal->key : "",
				 .result.assisted = true,
				 .content = ledger->content},
		    DIAGS_IGNORED);
	daily_add_mark(&ledger->app->home, journal->key, DAILY_HELPED);
}

static void share_help(Ledger *ledger, Match *match)
{
	Records *records = &ledger->app->records;
	records_refresh(records);
	int hints = journal_noted(&match->journal, NOTE_HINTS);
	if (hints > ledger->hints && !records_help(records, ledger->content).since_a_win)
		add_help(ledger, match);
	ledger->hints = hints;
	if (records_help(records, ledger->content).times > ledger->helps ||
	    daily_has_mark(&ledger->app->home, match->journal.key, DAILY_HELPED))
		note_help(&match->journal);
}

static char *make_practice(Journal *journal, const char *why)
{
	journal->policy.uncounted = journal->revised = true;
	return mem_format("%s, so this game is practice.", why);
}

static bool has_one_try(const Journal *journal)
{
	return daily_day_of(journal->key) && journal->policy.limited && !journal->policy.uncounted;
}

/* As a new string, what the game keeps of itself in the records; or NULL. */
static char *finish(const Ledger *ledger, const Match *match, Diags *diags)
{
	json_t *details =
		ledger->game->finish ? ledger->game->finish(ledger->app, match, diags) : NULL;
	char *text = details ? json_dumps(details, JSON_COMPACT | JSON_ENSURE_ASCII) : NULL;
	json_decref(details);
	return text;
}

static char *record(Ledger *ledger, Match *match)
{
	App *app = ledger->app;
	Journal *journal = &match->journal;
	char *notice = has_one_try(journal) && daily_has_mark(&app->home, journal->key, DAILY_ENTRY)
			       ? make_practice(journal, "Your try had ended")
			       : NULL;
	Diags diags = {0};
	char *details = finish(ledger, match, &diags);
	if (!journal->policy.uncounted && !ledger_is_spent(match)) {
		Result result = match_result(match);
		records_add(&app->records,
			    (RecordLine){NULL, journal->game, journal->key, result, ledger->content,
					 details},
			    &diags);
		ledger->games = count_games(ledger, journal);
		daily_submit(&app->home, journal, result, &diags);
		if (app->observer.tell)
			app->observer.tell(app->observer.context, match, GAME_RECORDED);
	}
	if (diags.count) {
		const char *why = diags_worst(&diags)->message;
		mem_replace(&notice, mem_format("This result is not saved: %s", why));
		diag_warning(&app->losses, (Place){0}, "a result of %s is not saved: %s",
			     journal->title, why);
	}
	free(details);
	diags_free(&diags);
	return notice;
}

char *ledger_update(Ledger *ledger, Match *match)
{
	Journal *journal = &match->journal;
	char *notice = NULL;
	if (!ledger->app)
		return NULL;
	share_help(ledger, match);
	if (has_one_try(journal) && journal->count && !journal_noted(journal, NOTE_TRY)) {
		if (daily_add_mark(&ledger->app->home, journal->key, DAILY_TRY))
			journal_note(journal, NOTE_TRY, 1);
		else
			notice = make_practice(journal, "You have had your try");
	}
	char *ending = journal->key && note_result(match) ? record(ledger, match) : NULL;
	if (ending)
		mem_replace(&notice, ending);
	return notice;
}

char *ledger_note_lost_save(Ledger *ledger, Match *match)
{
	Journal *journal = &match->journal;
	if (!journal->key || !journal->count)
		return NULL;
	if (has_one_try(journal))
		return make_practice(journal, "The save of your try has gone");
	records_refresh(&ledger->app->records);
	if (count_games(ledger, journal) <= ledger->games)
		return NULL;
	journal_note(journal, NOTE_SPENT, 1);
	return mem_string("This game was finished in another window, so it won't count again.");
}

bool ledger_is_spent(const Match *match)
{
	return journal_noted(&match->journal, NOTE_SPENT);
}
