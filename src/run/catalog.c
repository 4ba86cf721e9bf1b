/* Which run to play: the one in progress, a new one, a seed's or another pack's. */
#include "run/run.h"

#include <inttypes.h>

#include "run/format/scores.h"
#include "run/format/sections.h"
#include "run/solver/generator.h"
#include "ui/theme_file.h"

char *run_pack_of(const char *path)
{
	bool part = str_among(path_extension(path), ".ini") && !path_is_folder(path);
	char *folder = part ? path_folder(path) : mem_string(path);
	char *sign = path_join(folder, PACK_FILE);
	if (!path_exists(sign) || !path_exists(path))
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

static void check_role(const Theme *theme, const char *role, Place place, Diags *diags)
{
	if (role && !theme_find_role(theme, role))
		diag_warning(diags, place, "themes have no role \"%s\"; parlor-theme(5) lists them",
			     role);
}

static void check_color(const Theme *theme, const char *color, Place place, Diags *diags)
{
	if (color && theme_color(theme, color, DEPTH_DIRECT) == COLOR_UNSET)
		diag_warning(diags, place, "\"%s\" is no colour; parlor-theme(5) describes them",
			     color);
}

static void check_looks(const Pack *pack, Diags *diags)
{
	Theme theme = theme_load(&(Home){0}, NULL, diags);
	for (const Breed *breed = pack->breeds; breed < pack->breeds + pack->breed_count; breed++) {
		check_role(&theme, breed->likeness.look, breed->label.place, diags);
		check_color(&theme, breed->likeness.color, breed->label.place, diags);
	}
	for (const Terrain *terrain = pack->terrains;
	     terrain < pack->terrains + pack->terrain_count; terrain++) {
		check_role(&theme, terrain->likeness.look, terrain->label.place, diags);
		check_color(&theme, terrain->likeness.color, terrain->label.place, diags);
		check_role(&theme, terrain->remembered, terrain->label.place, diags);
	}
	for (const FloorKind *kind = pack->kinds; kind < pack->kinds + pack->kind_count; kind++) {
		check_color(&theme, kind->wall_color, kind->item.label.place, diags);
		check_color(&theme, kind->floor_color, kind->item.label.place, diags);
		check_color(&theme, kind->light_color, kind->item.label.place, diags);
	}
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
	Strings inner = path_list(folder);
	for (int i = 0; i < inner.count; i++)
		check_content(pack, inner.items[i], diags);
	strings_free(&inner);
	pack_free(pack);
	free(pack);
	return !diags_errors(diags);
}

bool run_make(const char *pack, uint64_t seed, Source *source, Diags *diags)
{
	*source = (Source){0};
	return (!pack || check_files(pack, diags)) && descent_make(pack, seed, 0, source, diags);
}

void run_check_pack(const char *folder, const Params *params, Diags *diags)
{
	Source trial;
	(void)params;
	run_make(folder, 1, &trial, diags);
	source_free(&trial);
}

bool run_begin(const App *app, const Game *game, const Params *options, Entry *entry, Diags *diags)
{
	const char *pack = params_get(options, "pack");
	uint64_t seed = clock_seed();
	*entry = (Entry){0};
	if (!params_seed(options, &seed, diags) ||
	    (pack && !home_may_read(&app->home, pack, diags)))
		return false;
	entry->key = run_key_of(pack);
	if (params_get(options, "seed"))
		mem_replace(&entry->key, mem_format("%s/%" PRIu64, entry->key, seed));
	if (entry_resume(&app->home, game->rules, entry))
		return true;
	entry->policy.limited = true;
	if (!pack && !params_get(&app->options, "plain") && !params_get(options, "table") &&
	    !params_get(options, "challenge")) {
		entry->seed = seed;
		entry->open = run_open_new;
		return true;
	}
	return run_make(pack, seed, &entry->source, diags);
}
