#include "base/home.h"

#include <ctype.h>
#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "datadir.h" /* which the Makefile writes */

static char *xdg_folder(const char *variable, const char *usual, const char *player)
{
	const char *base = getenv(variable);
	char *folder;
	if (base && *base == '/') {
		folder = path_join(base, "parlor");
	} else {
		const char *home = getenv("HOME");
		const struct passwd *user = home && *home ? NULL : getpwuid(getuid());
		folder = mem_format("%s/%s/parlor", user ? user->pw_dir : home ? home : "", usual);
	}
	if (player)
		mem_append(&folder, "/" PLAYERS_FOLDER "/%s", player);
	return folder;
}

/* The content is beside the program in a checkout, and in ../share/parlor once installed. */
void home_locate(const char *command)
{
	static const char *const places[] = {".", "../share/parlor"};
	char *program = path_of_program(command);
	char *beside = program ? path_folder(program) : NULL;
	const char *chosen = getenv("PARLOR_DATA");
	char *found = chosen && *chosen ? mem_string(chosen) : NULL;
	for (int i = 0; i < COUNT(places) && beside && !found; i++) {
		char *theme = mem_format("%s/%s/themes/default.ini", beside, places[i]);
		found = path_exists(theme) ? path_join(beside, places[i]) : NULL;
		free(theme);
	}
	if (found) {
		mem_replace(&found, path_resolve(found));
		setenv("PARLOR_DATA", found, true);
	}
	free(found);
	free(beside);
	free(program);
}

char *home_host_folder(const char *given)
{
	if (given)
		return path_resolve(given);
	char *folder = xdg_folder("XDG_STATE_HOME", ".local/state", NULL);
	mem_replace(&folder, path_join(folder, USUAL_HOST_FOLDER));
	return folder;
}

bool home_is_usual_host_folder(const char *folder)
{
	char *usual = home_host_folder(NULL);
	bool same = path_is_within(folder, usual) && path_is_within(usual, folder);
	free(usual);
	return same;
}

bool home_make_host_folder(const char *folder, Diags *diags)
{
	if (path_is_folder(folder))
		return true;
	char *inside = path_join(folder, "any");
	mode_t mode = home_is_usual_host_folder(folder) ? FOLDER_PRIVATE : FOLDER_SHARED;
	bool made = file_make_folders(inside, mode, diags);
	free(inside);
	return made;
}

void home_open(Home *home, const char *player)
{
	const char *installed = getenv("PARLOR_DATA");
	*home = (Home){
		.config = xdg_folder("XDG_CONFIG_HOME", ".config", player),
		.data = xdg_folder("XDG_DATA_HOME", ".local/share", player),
		.state = xdg_folder("XDG_STATE_HOME", ".local/state", player),
		.installed = path_resolve(installed && *installed ? installed : PARLOR_DATADIR),
		.host = home_host_folder(NULL),
		.player = mem_string(player),
	};
}

void home_close(Home *home)
{
	free(home->config);
	free(home->data);
	free(home->state);
	free(home->installed);
	free(home->host);
	free(home->player);
	*home = (Home){0};
}

bool home_is_player_name(const char *name)
{
	static const char allowed[] =
		"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
	return isalnum((unsigned char)*name) && strlen(name) <= PLAYER_NAME_MAX &&
	       !name[strspn(name, allowed)];
}

const char *home_player_name(const Home *home)
{
	const struct passwd *user = home->player ? NULL : getpwuid(getuid());
	return user && home_is_player_name(user->pw_name) ? user->pw_name : home->player;
}

bool home_confine(Home *home, size_t quota, Diags *diags)
{
	home->kiosk = true;
	home->quota = quota;
	file_make_folders(home->data, FOLDER_PRIVATE, DIAGS_IGNORED);
	mkdir(home->data, FOLDER_PRIVATE);
	/* With a read-only home there is nothing to store, but still everything to play. */
	return chdir(home->data) == 0 || chdir(home->installed) == 0 ||
	       diag_error(diags, (Place){.file = home->data}, "cannot enter it: %s",
			  strerror(errno));
}

Strings home_folders(const Home *home, const char *kind)
{
	const char *roots[] = {".", home->data, home->installed};
	Strings folders = {0};
	for (int i = 0; i < COUNT(roots); i++) {
		char *folder = path_join(roots[i], kind);
		char *real = path_is_folder(folder) ? path_resolve(folder) : NULL;
		for (int j = 0; real && j < folders.count; j++)
			if (strcmp(real, folders.items[j]) == 0)
				mem_replace(&real, NULL);
		if (real)
			PUSH(folders.items, folders.count, real);
		free(folder);
	}
	return folders;
}

bool home_is_on_shelf(const Home *home, const char *path)
{
	char *key = home_key(home, path);
	bool found = str_starts(key, SHELF_FOLDER "/");
	free(key);
	return found;
}

char *home_key(const Home *home, const char *path)
{
	char *key = path_resolve(path);
	char *host =
		home->host && strstr(key, "/" SHELF_FOLDER "/") ? path_resolve(home->host) : NULL;
	if (host && str_starts(key, host) && str_starts(key + strlen(host), "/" SHELF_FOLDER "/"))
		mem_replace(&key, mem_string(key + strlen(host) + 1));
	free(host);
	size_t size = strlen(home->installed);
	if (str_starts(key, home->installed) && key[size] == '/')
		mem_replace(&key, mem_string(key + size + 1));
	return key;
}

/* Named players' folders lie inside those of the player with no name, but are not theirs. */
bool home_owns(const Home *home, const char *path)
{
	char *others = path_join(home->data, PLAYERS_FOLDER);
	bool own = path_is_within(path, home->data) && !path_is_within(path, others);
	free(others);
	return own;
}

bool home_may_read(const Home *home, const char *path, Diags *diags)
{
	if (!home->kiosk || home_owns(home, path))
		return true;
	/* Only installed and published files have relative keys. A checkout has hidden ones too. */
	char *key = home_key(home, path);
	bool allowed = str_starts(key, SHELF_FOLDER "/") ||
		       (*key != '/' && *key != '.' && path_is_within(path, home->installed));
	free(key);
	return allowed ||
	       diag_error(diags, (Place){.file = path},
			  "on this host you may open only the games' files and your own");
}

bool home_read(const Home *home, Source *source, const char *path, Diags *diags)
{
	*source = (Source){0};
	return home_may_read(home, path, diags) && source_read(source, path, diags);
}
