/* Which run to play: the one in progress, a new one, a seed's or another pack's. */
#include "run/run.h"

#include <inttypes.h>

#include "run/format/career.h"
#include "run/format/format.h"
#include "run/format/sections.h"
#include "run/solver/generator.h"
#include "run/view/parts.h"
#include "ui/theme_file.h"

char *run_pack_of(const char *path)
{
	bool part = str_among(path_extension(path), ".ini") && !path_is_folder(path);
	bool room = str_among(path_extension(path), ROOM_EXTENSION) && !path_is_folder(path);
	char *folder = part || room ? path_folder(path) : mem_string(path);
	if (room) {
		mem_replace(&folder, path_resolve(folder));
		mem_replace(&folder,
			    str_equal(path_base(folder), "rooms") ? path_folder(folder) : NULL);
	}
	if (!folder)
		return NULL;
	char *sign = path_join(folder, PACK_FILE);
	if (!path_exists(sign) || !(room || path_exists(path)))
		mem_replace(&folder, NULL);
	free(sign);
	return folder;
}

char *run_key_of(const char *pack)
{
	char *usual = folder_of_usual_pack();
	char *folder = path_resolve(pack ? pack : usual);
	mem_replace(&usual, path_resolve(usual));
	mem_replace(&folder, str_equal(folder, usual) ? mem_string("run")
						      : mem_format("%s" PACK_MARK "run", folder));
	free(usual);
	return folder;
}

static void check_looks(const Pack *pack, Diags *diags)
{
	Theme theme = theme_load(&(Home){0}, NULL, diags);
	for (const IniEntry *line = pack->lines.entries;
	     line && line < pack->lines.entries + pack->lines.count; line++)
		if (str_among(line->key, "look remembered") &&
		    !theme_find_role(&theme, line->value))
			diag_warning(diags, line->place,
				     "themes have no role \"%s\"; parlor-theme(5) lists them",
				     line->value);
		else if (str_among(line->key, "color wall-color floor-color light-color") &&
			 theme_color(&theme, line->value, DEPTH_DIRECT) == COLOR_UNSET)
			diag_warning(diags, line->place,
				     "\"%s\" is no colour; parlor-theme(5) describes them",
				     line->value);
	theme_free(&theme);
}

/* The files in the pack's folders that are for one of its doors, such as its dreams. */
static void check_content(const Pack *pack, const char *folder, Diags *diags)
{
	Strings files = path_list(folder);
	for (int i = 0; i < files.count * pack->door_count; i++) {
		const Game *game = game_find(pack->doors[i % pack->door_count].encounter->game);
		const char *path = files.items[i / pack->door_count];
		Source source = {0};
		void *content = game_has_extension(game, path) && source_read(&source, path, diags)
					? game->rules->load(&source, &(Params){0}, diags)
					: NULL;
		if (content)
			game->rules->unload(content);
		source_free(&source);
	}
	strings_free(&files);
}

static bool check_files(const char *folder, Diags *diags)
{
	Pack *pack = folder_read_pack(folder, diags);
	if (!pack)
		return false;
	check_looks(pack, diags);
	free(run_ending_picture(folder, true, diags));
	free(run_ending_picture(folder, false, diags));
	Strings inner = path_list(folder);
	for (int i = 0; i < inner.count; i++)
		check_content(pack, inner.items[i], diags);
	strings_free(&inner);
	pack_close(pack);
	return !diags_errors(diags);
}

bool run_make(const char *pack, uint64_t seed, int tier, Source *source, Diags *diags)
{
	*source = (Source){0};
	return (!pack || check_files(pack, diags)) && descent_make(pack, seed, tier, source, diags);
}

void run_check_pack(const char *folder, const Params *params, Diags *diags)
{
	Source trial;
	(void)params;
	run_make(folder, 1, 0, &trial, diags);
	source_free(&trial);
}

/* The pack is read only to learn which tiers it has. */
static bool check_unlocked(const App *app, const char *folder, const char *key, int tier,
			   Diags *diags)
{
	Pack *pack = folder_read_sections(folder, diags);
	if (!pack)
		return false;
	Career career = career_load(&app->home, key, NULL);
	int highest = career_tier(&career, pack);
	bool open = tier <= highest || tier > pack->tier_count;
	career_free(&career);
	pack_close(pack);
	return open || diag_error(diags, (Place){0}, TIER_IS_LOCKED, tier, highest);
}

static bool check_resumed_tier(const Entry *entry, int tier, Diags *diags)
{
	Descent *descent = descent_read(&entry->source, diags);
	if (!descent)
		return false;
	int begun = descent->tier;
	descent_free(descent);
	return begun == tier || diag_error(diags, (Place){0},
					   "you are in the middle of a run at tier %d; leave out "
					   "--tier to go on with it, or to give it up",
					   begun);
}

/* From the ending, "last-tier" is that of the run before, which a run in progress overrides. */
bool run_begin(const App *app, const Game *game, const Params *options, Entry *entry, Diags *diags)
{
	const char *pack = params_get(options, "pack");
	uint64_t seed = clock_seed();
	int tier = encounter_term(options, "last-tier");
	*entry = (Entry){0};
	if (!params_seed(options, &seed, diags) ||
	    !params_int(options, "tier", 0, MOST_TIERS, &tier, diags) ||
	    (pack && !home_may_read(&app->home, pack, diags)))
		return false;
	entry->key = run_key_of(pack);
	if (params_get(options, "seed"))
		mem_replace(&entry->key, mem_format("%s/%" PRIu64, entry->key, seed));
	bool together = params_get(options, "table") || params_get(options, "challenge");
	if (entry_resume(&app->home, game->rules, entry))
		return !params_get(options, "tier") || check_resumed_tier(entry, tier, diags);
	if (tier && !check_unlocked(app, pack, entry->key, tier, diags))
		return false;
	entry->policy.limited = true;
	if (pack || together || params_get(&app->options, "plain"))
		return run_make(pack, seed, tier, &entry->source, diags);
	entry->seed = seed;
	params_set_int(&entry->params, "tier", tier);
	entry->open = run_open_new;
	return true;
}
