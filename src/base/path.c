#include "base/path.h"

#include <ctype.h>
#include <dirent.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"

enum { MOST_LINKS = 16 };

char *path_join(const char *folder, const char *name)
{
	size_t size = strlen(folder);
	return mem_format("%s%s%s", folder, size && folder[size - 1] != '/' ? "/" : "", name);
}

const char *path_base(const char *path)
{
	const char *slash = strrchr(path, '/');
	return slash ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
	const char *base = path_base(path);
	const char *dot = strrchr(base, '.');
	return dot && dot > base ? dot : base + strlen(base);
}

char *path_stem(const char *path)
{
	return path_with_extension(path_base(path), "");
}

char *path_folder(const char *path)
{
	const char *slash = strrchr(path, '/');
	return slash ? mem_copy(path, (size_t)MAX(slash - path, 1)) : mem_string(".");
}

char *path_with_extension(const char *path, const char *extension)
{
	return mem_format("%.*s%s", (int)(path_extension(path) - path), path, extension);
}

bool path_exists(const char *path)
{
	return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

size_t path_size(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

static char *resolve(const char *path, int links)
{
	char *resolved = realpath(path, NULL);
	if (resolved)
		return resolved;
	if (strcmp(path, ".") == 0 || strlen(path) >= PATH_MAX)
		return mem_string(path);

	char *parent = path_folder(path);
	char *folder = resolve(parent, links);
	const char *base = path_base(path);
	if (strcmp(base, "..") == 0)
		resolved = path_folder(folder);
	else if (!*base || strcmp(base, ".") == 0)
		resolved = mem_string(folder);
	else
		resolved = path_join(folder, base);

	/* What is left may still be a link, to something that doesn't exist yet. */
	char *target = mem_alloc(PATH_MAX, 1);
	if (links < MOST_LINKS && readlink(resolved, target, PATH_MAX - 1) > 0) {
		mem_replace(&parent, path_join(*target == '/' ? "" : folder, target));
		mem_replace(&resolved, resolve(parent, links + 1));
	}
	free(target);
	free(folder);
	free(parent);
	return resolved;
}

char *path_resolve(const char *path)
{
	return resolve(path, 0);
}

char *path_of_program(const char *name)
{
	if (strchr(name, '/'))
		return path_resolve(name);
	char *folders = mem_string(getenv("PATH"));
	char *found = NULL;
	for (char *rest = folders, *folder; !found && (folder = strsep(&rest, ":"));) {
		char *path = path_join(folder, name);
		if (access(path, X_OK) == 0 && !path_is_folder(path))
			found = path_resolve(path);
		free(path);
	}
	free(folders);
	return found;
}

bool path_is_within(const char *path, const char *folder)
{
	char *inner = path_resolve(path);
	char *outer = path_resolve(folder);
	size_t size = strlen(outer);
	bool within = str_starts(inner, outer) && (size == 1 || !inner[size] || inner[size] == '/');
	free(inner);
	free(outer);
	return within;
}

/* By bytes, except that numbers go by their value: level9 comes before level10. */
static int compare_names(const struct dirent **first, const struct dirent **second)
{
	const char *a = (*first)->d_name;
	const char *b = (*second)->d_name;
	for (; *a && *b; a++, b++) {
		size_t digits_a = strspn(a, "0123456789");
		size_t digits_b = strspn(b, "0123456789");
		bool starts = a == (*first)->d_name || !isdigit((unsigned char)a[-1]);
		if (starts && digits_a && digits_b && digits_a != digits_b && *a != '0' &&
		    *b != '0')
			return digits_a < digits_b ? -1 : 1;
		if (*a != *b)
			break;
	}
	return strcmp(a, b);
}

Strings path_list(const char *folder)
{
	Strings paths = {0};
	struct dirent **entries = NULL;
	int count = scandir(folder, &entries, NULL, compare_names);
	for (int i = 0; i < count; i++) {
		if (entries[i]->d_name[0] != '.')
			PUSH(paths.items, paths.count, path_join(folder, entries[i]->d_name));
		free(entries[i]);
	}
	free(entries);
	return paths;
}
