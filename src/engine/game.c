#include "engine/game.h"

#include "base/rng.h"
#include "ui/pager.h"

static const Option twists_option = {OPTION_TWISTS, "LIST", NULL,
				     "play replay show solve arena playtest",
				     "turn on those twists, with commas between"};

bool game_read(const Game *game, const Home *home, const char *path, Source *source, Diags *diags)
{
	if (!home_read(home, source, path, diags))
		return false;
	bool whole = !game->gather || game->gather(home, source, diags);
	if (!whole)
		source_free(source);
	return whole;
}

bool game_read_entry(const Game *game, const Home *home, const Entry *entry, Source *source,
		     Diags *diags)
{
	if (!entry->source.bytes && !entry->path) {
		*source = (Source){0};
		return diag_error(diags, (Place){0},
				  "that is no %s, and opens only from the browser", game->noun);
	}
	return entry->source.bytes ? entry_read(home, entry, source, diags)
				   : game_read(game, home, entry->path, source, diags);
}

const Game *game_find(const char *name)
{
	const Game *const *game = games;
	while (*game && !str_equal((*game)->name, name) && !str_equal((*game)->noun, name))
		game++;
	return *game;
}

bool game_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	OpenFn *open = entry->open ? entry->open : game->open;
	return game_check_twists(game, &entry->params, diags) &&
	       (app->open_in_lines ? app->open_in_lines : open)(app, game, entry, diags);
}

bool game_is_editable(const App *app, const Game *game)
{
	return game->edit && (game->editor || !app->home.kiosk);
}

bool game_edit(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (!game->edit)
		return diag_error(diags, (Place){0}, "%s has no editor", game->title);
	if (entry->open && !entry->path)
		return diag_error(diags, (Place){0}, "that is in no file, so it can't be edited");
	if (!entry->path || !app->observer.copy || !home_is_on_shelf(&app->home, entry->path))
		return game->edit(app, game, entry, diags);
	Entry own = {.path = app->observer.copy(app->observer.context, entry->path, diags)};
	params_merge(&own.params, &entry->params);
	bool opened = own.path && game->edit(app, game, &own, diags);
	entry_free(&own);
	return opened;
}

bool game_entry_for(const App *app, const Game *game, const char *path, Entry *entry, Diags *diags)
{
	if (!game->begin) {
		*entry = entry_for(&app->home, path, NULL);
		return true;
	}
	Params options = {0};
	params_set(&options, "pack", path);
	bool begun = game->begin(app, game, &options, entry, diags);
	params_free(&options);
	return begun;
}

bool game_try(App *app, const Game *game, const Entry *entry, OpenFn *open)
{
	Diags diags = {0};
	bool opened = open(app, game, entry, &diags);
	if (!opened)
		pager_push_diags(&app->ui, "That can't be opened", &diags);
	diags_free(&diags);
	return opened;
}

bool game_begin(App *app, const Game *game, const Params *options)
{
	Diags diags = {0};
	Entry entry = {0};
	bool opened = game->begin(app, game, options, &entry, &diags) &&
		      game_open(app, game, &entry, &diags);
	if (!opened)
		pager_push_diags(&app->ui, "That can't begin", &diags);
	entry_free(&entry);
	diags_free(&diags);
	return opened;
}

bool game_generate(const Game *game, uint64_t seed, const Params *params, Work *work,
		   Source *source, Diags *diags)
{
	*source = (Source){.name = game_file_name(game, "", game->noun)};
	FILE *out = mem_stream(&source->bytes, &source->size);
	bool made = game->generate(seed, params, work, out, diags);
	fclose(out);
	return made;
}

int game_deal_idea(uint64_t run_seed, int serial, int count)
{
	enum { FIRST_CHOICE = 5 };
	Rng rng = rng_stream(run_seed, (uint64_t)count);
	uint64_t left = ~UINT64_C(0);
	int idea = 0;
	for (int dealt = 0; dealt <= serial % count; dealt++) {
		uint64_t rest = left;
		for (int skip = rng_below(&rng, MIN(FIRST_CHOICE + dealt, count - dealt)); skip;
		     skip--)
			rest &= rest - 1;
		idea = __builtin_ctzll(rest);
		left &= ~(UINT64_C(1) << idea);
	}
	return idea;
}

const SetupField *game_field(const Game *game, SetupKind kind)
{
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		if (field->kind == kind)
			return field;
	return NULL;
}

const Option *game_option_at(const Game *game, int index)
{
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		if (field->option.help && index-- == 0)
			return &field->option;
	for (const Option *option = game->options; option && option->name; option++)
		if (index-- == 0)
			return option;
	return game->rules->twists && index == 0 ? &twists_option : NULL;
}

bool game_check_twists(const Game *game, const Params *params, Diags *diags)
{
	return !game->rules->twists ||
	       twists_read(game->rules->twists, params, &(unsigned){0}, diags);
}

char *game_chosen_key(const App *app, const Game *game, const char *key)
{
	const Twist *twists = game->rules->twists;
	return twists_key(twists, twists_named(twists, &app->options), key);
}

const Option *game_option(const Game *game, const char *name)
{
	const Option *option;
	for (int i = 0; (option = game_option_at(game, i)) && !str_equal(option->name, name); i++)
		continue;
	return option;
}

const Command *game_command(const Game *game, const char *name)
{
	for (const Command *command = game->commands; command && command->name; command++)
		if (str_equal(command->name, name))
			return command;
	return NULL;
}

bool game_opens_folders(const Game *game)
{
	return str_among("/", game->extensions);
}

bool game_has_extension(const Game *game, const char *path)
{
	return str_among(path_extension(path), game->extensions);
}

char *game_file_name(const Game *game, const char *folder, const char *name)
{
	char extension[16] = "";
	const char *extensions = game->extensions;
	if (!game_has_extension(game, name))
		str_word(&extensions, extension, sizeof extension);
	char *file = mem_format("%s%s", name, extension);
	mem_replace(&file, path_join(folder, file));
	return file;
}
