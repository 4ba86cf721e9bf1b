#include "engine/game.h"

#include "base/str.h"
#include "ui/pager.h"

bool game_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	OpenFn *open = entry->open ? entry->open : game->open ? game->open : play_open;
	return open(app, game, entry, diags);
}

bool game_edit(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	if (!game->edit && !game->editor)
		return diag_error(diags, (Place){0}, "%s has no editor", game->title);
	return (game->edit ? game->edit : editor_open)(app, game, entry, diags);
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

void game_print_picture(const Game *game, const void *state, const Theme *theme, Point room,
			FILE *out)
{
	Surface surface = {0};
	Point size = game->view->measure(state, room);
	game->view->picture(state, surface_begin(&surface, theme, size.x, size.y));
	surface_print(&surface, theme->depth, out);
	surface_free(&surface);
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
