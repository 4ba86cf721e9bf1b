#include "run/catalog.h"

#include <inttypes.h>

#include "engine/play/daily.h"
#include "engine/play/match.h"
#include "engine/store/save.h"
#include "run/solver/generator.h"
#include "ui/pager.h"

/* If the save under the entry's key is a run in progress, changes the entry to resume it. */
static bool resume(const App *app, const Game *game, Entry *entry)
{
	char *path = stored_path(&app->home, entry->key, SAVE_EXTENSION);
	Diags ignored = {0};
	Journal journal;
	Match match = {0};
	bool sound = journal_load(&journal, path) == STORED_SOUND;
	bool opened = journal.game && match_open(&match, game->rules, journal, &ignored);
	bool going = opened && match_outcome(&match).status == STATUS_PLAYING;
	if (going) {
		entry_free(entry);
		*entry = entry_of_journal(&match.journal);
	}
	entry->fresh = opened && sound && !going;
	match_close(&match);
	diags_free(&ignored);
	free(path);
	return going;
}

bool run_catalog_entry(const App *app, const Game *game, const Params *options, Entry *entry,
		       Diags *diags)
{
	uint64_t seed = clock_seed();
	bool daily = params_get(options, "daily");
	*entry = (Entry){0};
	if (!params_seed(options, &seed, diags))
		return false;
	if (daily && params_get(options, "seed"))
		return diag_usage(diags, "the daily run has its own seed, so it takes no --seed");
	entry->key = daily                         ? daily_key(game, clock_today())
		     : params_get(options, "seed") ? mem_format("run/%" PRIu64, seed)
						   : mem_string("run");
	if (resume(app, game, entry))
		return true;

	char date[DATE_SIZE];
	Record record = records_total(&app->records, game->name, entry->key);
	bool practice = daily && record.wins + record.losses > 0;
	if (daily)
		seed = daily_seed(clock_today());
	entry->title = daily ? mem_format("Daily run, %s%s", clock_date(clock_today(), date),
					  practice ? " (practice)" : "")
			     : mem_string(game->title);
	entry->policy = (Policy){.limited = true, .fixed = daily, .uncounted = practice};
	return descent_make(seed, &entry->source, diags);
}

bool run_catalog_start(App *app, const Game *game, const Params *options)
{
	Diags diags = {0};
	Entry entry;
	bool opened = run_catalog_entry(app, game, options, &entry, &diags) &&
		      game_open(app, game, &entry, &diags);
	if (!opened)
		pager_push_diags(&app->ui, "The run can't begin", &diags);
	entry_free(&entry);
	diags_free(&diags);
	return opened;
}

bool run_catalog_start_daily(App *app, const Game *game)
{
	Params options = {0};
	params_set(&options, "daily", "");
	bool opened = run_catalog_start(app, game, &options);
	params_free(&options);
	return opened;
}
