/* parlor, parlor PATH, parlor GAME and parlor edit: what opens screens. */
#include <string.h>

#include "cli/commands.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "run/run.h"
#include "shell/games.h"

static bool is_editing(const Call *call)
{
	return str_equal(call->command->name, "edit");
}

static bool names_entry(const Call *call)
{
	return call->count ||
	       (call->game && (call->game->begin || params_get(&call->options, "daily")));
}

static bool find_daily(const App *app, const Call *call, Entry *entry, Diags *diags)
{
	const Option *option;
	bool set_up = call->count || params_get(&call->options, "seed");
	for (int i = 0; (option = game_option_at(call->game, i)); i++)
		set_up = set_up || params_get(&call->options, option->name);
	if (set_up)
		return diag_usage(
			diags,
			"a daily is the same for everybody, so it takes no file, --seed or set-up");
	return daily_find(app, call->game, entry, diags);
}

/* False, with an error, for a file that this game can't load but another can. */
static bool is_for(const App *app, const Game *game, const char *path, Diags *diags)
{
	const Game *owner = games_detect(&app->home, path, DIAGS_IGNORED);
	if (!owner || owner == game || game_has_extension(game, path))
		return true;
	void *content = catalog_peek(app, game, path);
	void *theirs = content ? NULL : catalog_peek(app, owner, path);
	if (content)
		game->rules->unload(content);
	if (theirs)
		owner->rules->unload(theirs);
	return !theirs || diag_error(diags, (Place){.file = path},
				     "this is a %s of %s; play it with parlor %s", owner->noun,
				     owner->title, owner->name);
}

/* The game and the entry that the call's argument names. NULL, with an error, if it names none. */
static const Game *find_entry(Shell *shell, const Call *call, Entry *entry, Diags *diags)
{
	App *app = &shell->app;
	Diags *faults = &shell->faults;
	if (params_get(&call->options, "daily"))
		return find_daily(app, call, entry, diags) ? call->game : NULL;
	if (!call->count)
		return call->game->begin(app, call->game, &call->options, entry, diags) ? call->game
											: NULL;
	const char *path = call->arguments[0];
	const Game *game = call->game;
	/* Editing creates a missing file, so a word with an extension is then a path. */
	bool named =
		!game && content_may_be_name(path) && !(is_editing(call) && *path_extension(path));
	if (!game)
		game = named ? content_find(app, call, NULL, path, entry, diags)
			     : games_detect(&app->home, path, diags);
	bool is_file =
		path_exists(path) && (!path_is_folder(path) || (game && game_opens_folders(game)));
	bool is_new = is_editing(call) && game && game_has_extension(game, path);
	if (!game || (is_file && !home_may_read(&app->home, path, diags)))
		return NULL;
	if (game->begin && is_editing(call)) {
		entry->path = mem_string(path);
		return game;
	}
	if (call->game && is_file && !is_for(app, game, path, diags))
		return NULL;
	if (game->begin) {
		char *pack = run_pack_of(path);
		params_set(&app->options, "pack", pack ? pack : path);
		free(pack);
		return game->begin(app, game, &app->options, entry, diags) ? game : NULL;
	}
	for (int i = 0; i < call->options.count; i++)
		if (!content_takes(game, call->options.items[i].name, faults))
			params_set(&app->options, call->options.items[i].name, NULL);
	if (!named && (!call->game || is_file || is_new))
		*entry = entry_for(&app->home, path, params_get(&app->options, "id"));
	else if (!named && !content_find(app, call, game, path, entry, diags))
		return NULL;

	for (int i = 0; i < app->options.count; i++) {
		const Param *given = &app->options.items[i];
		const Option *own = game_option(game, given->name);
		if (own || str_equal(given->name, "seed"))
			params_set(&entry->params, given->name, given->value);
		if (own && str_among("trial", own->commands))
			mem_replace(&entry->key, NULL);
	}

	return game;
}

static bool meet(Shell *shell, const Call *call, Console *console, Diags *diags)
{
	Entry entry = {0};
	bool named = (str_equal(call->command->name, "play") && call->count) ||
		     (call->game && call->game->begin && params_get(&call->options, "pack"));
	const Game *game = named ? find_entry(shell, call, &entry, diags) : call->game;
	bool met = (game || !named) && together_start(shell, call, console, game, &entry, diags);
	entry_free(&entry);
	return met;
}

/* Whether an entry is all of a folder, or of a file with several puzzles, which have a list. */
static bool has_list(App *app, const Game *game, const Entry *entry)
{
	if (!entry->path || path_is_folder(entry->path))
		return entry->path;
	if (!app->open_in_lines || params_get(&entry->params, "id") || !game_option(game, "id"))
		return false;
	Catalog catalog = catalog_open_folder(app, game, entry->path);
	bool several = catalog.count > 1;
	catalog_close(&catalog);
	return several;
}

bool cli_open_screens(Shell *shell, const Call *call, Diags *diags)
{
	App *app = &shell->app;
	if (together_is_asked(call))
		return meet(shell, call, NULL, diags);
	if (!names_entry(call)) {
		if (call->game)
			browser_open(app, call->game, NULL, false);
		else
			menu_open(shell);
		return true;
	}
	Entry entry = {0};
	const Game *game = find_entry(shell, call, &entry, diags);
	bool editing = is_editing(call);
	/* Going back from the game then leads to that list. */
	if (game && !editing && has_list(app, game, &entry))
		browser_open(app, game, entry.path, false);
	bool opened = game && (editing ? game_edit : game_open)(app, game, &entry, diags);
	entry_free(&entry);
	return opened;
}

static bool play_plain(Console *console, const Call *call, Diags *diags)
{
	Shell *shell = console->shell;
	shell->app.open_in_lines = plain_open_entry;
	shell_adapt(shell);
	if (together_is_asked(call))
		return meet(shell, call, console, diags);
	bool played = cli_open_screens(shell, call, diags);
	diags_print(&shell->faults, DIAG_WARNING, stderr);
	diags_free(&shell->faults);
	visit_arrive(shell->visit);
	played = played && plain_run(console, 0, diags);
	while (shell->wants_lobby) {
		Diags faults = {0};
		shell->wants_lobby = false;
		plain_lobby(console, &faults);
		console_complain(console, &faults);
		plain_run(console, 0, diags);
	}
	return played;
}

bool cli_play(const Call *call, Diags *diags)
{
	if (run_needs_no_terminal(call))
		return run_replay_command(call, diags);
	if (params_get(&call->options, "daily") && !call->game)
		return diag_usage(diags, "--daily needs a game, as in: parlor cubes --daily");
	Shell shell;
	if (!shell_open(&shell, &call->options, shell_guess_abilities(call->unicode), diags))
		return false;
	bool played;
	if (params_get(&call->options, "plain")) {
		Console console = {.shell = &shell, .syntax = call->syntax};
		played = play_plain(&console, call, diags);
		shell_leave(&shell, console.idle, diags);
	} else if ((played = cli_open_screens(&shell, call, diags)) && ui_top(&shell.app.ui)) {
		/* Warnings are left to `check`, or they would be printed on every exit. */
		diags_free(diags);
		played = loop_run(&shell, diags);
	}
	shell_close(&shell);
	return played;
}
