#include "base/quota.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

/* What a file or a folder costs however small it is, so that a quota limits their number too. */
enum { BLOCK_SIZE = 4096 };

static bool is_draft(const char *path)
{
	return str_equal(path_extension(path), DRAFT_EXTENSION);
}

/* Adds a file, or a folder and all in it. The player's three `top` folders are free themselves. */
static void measure(Usage *usage, const char *path, bool content, bool top)
{
	struct stat status;
	if (lstat(path, &status) != 0)
		return;
	bool folder = S_ISDIR(status.st_mode);
	size_t size = folder ? 0 : (size_t)status.st_size;
	*(content || is_draft(path) ? &usage->content : &usage->progress) +=
		top ? 0 : MAX(size, BLOCK_SIZE);

	Strings inside = folder ? path_list(path) : (Strings){0};
	if (!folder || (content && !top && !inside.count))
		PUSH(usage->files, usage->count, (OwnFile){mem_string(path), size});
	for (int i = 0; i < inside.count; i++)
		if (!top ||
		    !str_among(path_base(inside.items[i]),
			       content ? PLAYERS_FOLDER : PLAYERS_FOLDER " " USUAL_HOST_FOLDER))
			measure(usage, inside.items[i], content, false);
	strings_free(&inside);
}

Usage quota_measure(const Home *home)
{
	Usage usage = {0};
	const char *roots[] = {home->data, home->state, home->config};
	for (int i = 0; i < COUNT(roots); i++) {
		char *root = path_resolve(roots[i]);
		measure(&usage, root, i == 0, true);
		free(root);
	}
	return usage;
}

void usage_free(Usage *usage)
{
	for (int i = 0; i < usage->count; i++)
		free(usage->files[i].path);
	free(usage->files);
	*usage = (Usage){0};
}

/* What the new folders on the way to a file of content would cost. */
static size_t cost_of_folders(const char *path)
{
	char *folder = path_folder(path);
	size_t cost = 0;
	for (; !path_exists(folder) && strlen(folder) > 1; cost += BLOCK_SIZE)
		mem_replace(&folder, path_folder(folder));
	free(folder);
	return cost;
}

bool quota_allows(const Home *home, const char *path, size_t size, Diags *diags)
{
	if (!home->kiosk)
		return true;
	struct stat status;
	size_t before = stat(path, &status) == 0 ? MAX((size_t)status.st_size, BLOCK_SIZE) : 0;
	bool own = home_owns(home, path);
	size_t after = MAX(size, BLOCK_SIZE) + (own ? cost_of_folders(path) : 0);
	if (after <= before)
		return true;

	Usage usage = quota_measure(home);
	size_t more = after - before;
	size_t reserve = home->quota / 4;
	bool fits = usage.content + usage.progress + more <= home->quota;
	fits = own || is_draft(path) ? fits && usage.content + more <= home->quota - reserve
				     : fits || usage.progress + more <= reserve;
	usage_free(&usage);
	return fits || diag_error(diags, (Place){0},
				  "your quota of %zu KiB on this host is used up; delete something "
				  "under Settings, Files",
				  home->quota >> 10);
}

bool quota_write(const Home *home, const char *path, const void *bytes, size_t size, Diags *diags)
{
	char *real = path_resolve(path);
	bool own = home_owns(home, real);
	/* A hidden file would escape the quota. */
	char *data = path_resolve(home->data);
	bool allowed = !home->kiosk || (own && !strstr(real + strlen(data), "/."));
	free(data);
	if (!allowed)
		diag_error(
			diags, (Place){.file = path},
			"on this host you may write only plainly named files in your own folder");
	allowed = allowed && quota_allows(home, real, size, diags) &&
		  (!own || file_make_folders(real, FOLDER_PRIVATE, diags));
	free(real);
	return allowed && file_write(path, bytes, size, diags);
}

bool quota_remove(const Home *home, const char *path, Diags *diags)
{
	if (remove(path) != 0)
		return diag_error(diags, (Place){.file = path}, "cannot delete it: %s",
				  strerror(errno));
	char *data = path_resolve(home->data);
	char *folder = path_folder(path);
	while (home_owns(home, folder) && !str_equal(folder, data) && rmdir(folder) == 0)
		mem_replace(&folder, path_folder(folder));
	free(folder);
	free(data);
	return true;
}
