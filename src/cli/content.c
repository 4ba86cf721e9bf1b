/* From a command's argument to the content that it names. */
#include "cli/commands.h"

#include <string.h>

#include "base/nearest.h"
#include "engine/catalog.h"
#include "host/store/shelf.h"
#include "shell/games.h"

/* The ways to look a name up, quickest first. The first that finds it ends the search. */
typedef enum { BY_FILE, BY_ID, BY_TITLE, LOOKUPS } Lookup;

static void find_file(const App *app, const Game *game, const char *name, Entry *entry)
{
	Strings folders = strchr(name, '/') ? (Strings){0} : home_folders(&app->home, game->folder);
	for (int i = 0; i < folders.count && !entry->path; i++) {
		char *path = game_file_name(game, folders.items[i], name);
		if (path_exists(path))
			*entry = entry_for(&app->home, path, params_get(&app->options, "id"));
		free(path);
	}
	strings_free(&folders);
}

/* If the name is not found, adds the game's titles to `titles`, so that one can be suggested. */
static bool look_up(App *app, const Game *game, const char *name, Lookup lookup, Entry *entry,
		    Strings *titles)
{
	if (lookup == BY_FILE) {
		find_file(app, game, name, entry);
		return entry->path;
	}
	bool by_id = lookup == BY_ID;
	Catalog catalog = by_id ? catalog_open_for(app, game, name) : catalog_open(app, game);
	const Entry *found =
		catalog_find(&catalog, name, by_id || params_get(&app->options, "strict"));
	if (found)
		*entry = entry_copy(found);
	for (int i = 0; !found && !by_id && i < catalog.count; i++)
		PUSH(titles->items, titles->count, mem_string(catalog.entries[i].title));
	catalog_close(&catalog);
	return found;
}

/* A game's own command is for that game alone. */
static bool is_for_game(const Command *command, const Game *game)
{
	for (int i = 0; i < game_count; i++)
		if (game_command(games[i], command->name) == command)
			return games[i] == game;
	return true;
}

const Game *content_find(App *app, const Call *call, const Game *game, const char *name,
			 Entry *entry, Diags *diags)
{
	const Game *owner = NULL;
	Strings titles = {0};
	bool sole = true;
	for (Lookup lookup = BY_FILE; lookup < LOOKUPS && !owner; lookup++) {
		for (int i = 0; i < game_count && sole; i++) {
			Entry found = {0};
			if (!(game ? games[i] == game
				   : !call || is_for_game(call->command, games[i])) ||
			    !look_up(app, games[i], name, lookup, owner ? &found : entry, &titles))
				continue;
			if (owner)
				sole = diag_error(
					diags, (Place){.file = name},
					"both a %s and a %s have that name; give the path "
					"of one: %s or %s",
					owner->noun, games[i]->noun,
					entry->path ? entry->path : entry->title,
					found.path ? found.path : found.title);
			owner = games[i];
			entry_free(&found);
		}
	}
	Nearest nearest = {.word = name};
	for (int i = 0; !owner && i < titles.count; i++)
		nearest_offer(&nearest, titles.items[i]);
	if (!owner)
		diag_error(diags, (Place){.file = name},
			   "there is no such file, nor %s%s of that name; %s",
			   game ? "a " : "anything", game ? game->noun : "",
			   nearest_advice(&nearest, "the game's browser lists them"));
	strings_free(&titles);
	return sole ? owner : NULL;
}

bool content_may_be_name(const char *argument)
{
	return *argument && !strchr(argument, '/') && !path_exists(argument);
}

char *content_find_published(const Call *call, const char *id)
{
	if (!id || !strchr(id, '/') || path_exists(id))
		return NULL;
	char *folder = home_host_folder(params_get(&call->options, "board"));
	Db db = {0};
	Published work;
	bool found = db_exists(folder) && db_open(&db, folder, DB_PATIENT_MS, DIAGS_IGNORED) &&
		     shelf_find(&db, "", id, &work);
	char *path = found ? path_join(db.folder, work.key) : NULL;
	db_close(&db);
	free(folder);
	return path;
}

char *content_locate(Call *call, const char *argument, Diags *diags)
{
	Shell shell;
	Entry entry = {0};
	char *published = content_find_published(call, argument);
	if (published) {
		params_set(&call->options, "named", "");
		return published;
	}
	if (!content_may_be_name(argument))
		return mem_string(argument);
	if (!shell_open(&shell, &call->options, shell_guess_abilities(call->unicode), diags))
		return NULL;
	const Game *game = content_find(&shell.app, call, NULL, argument, &entry, diags);
	char *path = game ? mem_string(entry.path) : NULL;
	if (game && !path)
		diag_error(diags, (Place){.file = argument}, "that is in no file; try parlor %s %s",
			   game->name, argument);
	params_set(&call->options, "named", "");
	if (params_get(&entry.params, "id"))
		params_set(&call->options, "id", params_get(&entry.params, "id"));
	entry_free(&entry);
	shell_close(&shell);
	return path;
}

const Game *content_read(const char *path, Source *source, Diags *diags)
{
	*source = (Source){0};
	const Game *game = games_detect(&(Home){0}, path, diags);
	return game && game_read(game, &(Home){0}, path, source, diags) ? game : NULL;
}

bool content_takes(const Game *game, const char *option, Diags *diags)
{
	bool foreign = false;
	for (int i = 0; games[i] && !game_option(game, option); i++)
		foreign = foreign || game_option(games[i], option);
	if (foreign)
		diag_warning(diags, (Place){0}, "--%s is not an option of %s, and is ignored",
			     option, game->title);
	return !foreign;
}
