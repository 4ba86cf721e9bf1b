/* What Influence offers in the browser and the menu. Each is the Game's function of that name. */
#include "games/influence/influence.h"

#include <stdlib.h>
#include <strings.h>

#include "base/inifile.h"
#include "engine/setup/setup.h"
#include "engine/store/save.h"
#include "games/influence/format/format.h"

/* Beside the maps of a folder: a line about each, by its name. */
#define ABOUT_FILE "about.ini"

static void read_about(const Home *home, Entry *entry)
{
	Source source;
	char *file = path_folder(entry->path);
	mem_replace(&file, path_join(file, ABOUT_FILE));
	if (home_read(home, &source, file, DIAGS_IGNORED)) {
		IniFile ini = inifile_read(&source, DIAGS_IGNORED);
		for (const IniEntry *line = ini.entries; line && line < ini.entries + ini.count;
		     line++)
			if (strcasecmp(line->key, entry->title) == 0)
				mem_replace(&entry->about, mem_string(line->value));
		inifile_free(&ini);
		source_free(&source);
	}
	free(file);
}

/* False if it can't be read. The browser's preview then says why. */
static bool read_quietly(const Home *home, const char *path, HexMap *map)
{
	Source source = {0};
	Dialect dialect = DIALECT_UNKNOWN;
	*map = (HexMap){0};
	bool read = home_read(home, &source, path, DIAGS_IGNORED) &&
		    hexmap_read(map, &source, &dialect, DIAGS_IGNORED);
	source_free(&source);
	return read;
}

/* Whether a .map is only what the CSV beside it converts to. */
static bool has_twin(const Home *home, const char *path, const HexMap *map)
{
	char *csv = path_with_extension(path, ".csv");
	HexMap twin = {0};
	bool same = str_among(path_extension(path), ".map") && read_quietly(home, csv, &twin) &&
		    hexmap_equal(map, &twin);
	hexmap_free(&twin);
	free(csv);
	return same;
}

bool hexmap_catalog_list(Catalog *catalog, const char *path)
{
	const Home *home = &catalog->app->home;
	HexMap map;
	if (path_is_folder(path) || !read_quietly(home, path, &map))
		return false;
	if (!has_twin(home, path, &map)) {
		Entry *entry = catalog_add(catalog, path, NULL);
		read_about(home, entry);
		entry->note = mem_format("%d×%d, %d team%s", map.width, map.height, map.teams,
					 str_plural(map.teams));
	}
	hexmap_free(&map);
	return true;
}

static bool open_generated(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	char *path = stored_path(&app->home, entry->key, SAVE_EXTENSION);
	Journal saved;
	journal_load(&saved, path);
	Entry resumed = entry_of_journal(&saved);
	bool opened = saved.game ? play_open(app, game, &resumed, diags)
				 : setup_open(app, game, entry, diags);
	entry_free(&resumed);
	journal_free(&saved);
	free(path);
	return opened;
}

void hexmap_catalog_list_extras(Catalog *catalog)
{
	*catalog_add(catalog, NULL, NULL) = (Entry){
		.key = setup_generated_key(catalog->game),
		.title = mem_string("A generated map"),
		.about = mem_string("A new map of any size, for 2 to 15 teams. Each starts in a "
				    "camp, and ridges lie between them."),
		.open = open_generated,
	};
}

/* A map named on the command line starts at once, as its options say. So does one in progress. */
bool hexmap_catalog_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (!hexmap_check_programs(&app->options, diags))
		return false;
	if (ui_top(&app->ui) && !entry->policy.fixed &&
	    !(entry->key && save_exists(&app->home, entry->key)))
		return setup_open(app, game, entry, diags);
	Entry asked = entry_copy(entry);
	if (params_get(&app->options, "strict") && !params_get(&asked.params, "agents"))
		params_set(&asked.params, "agents", "person,random");
	/* On the daily map, undo would show the dice that everybody shares. */
	if (entry->policy.fixed)
		params_set(&asked.params, "no-undo", "");
	bool opened = play_open(app, game, &asked, diags);
	entry_free(&asked);
	return opened;
}

void hexmap_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE])
{
	int wins = records_of_game(&app->records, game->name).wins;
	snprintf(text, SENTENCE_SIZE, "%d win%s", wins, str_plural(wins));
}
