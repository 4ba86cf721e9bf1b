#include "host/admin/machine.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define USUAL_FOLDER "/var/games/parlor"

static char *keep(Machine *machine, char *text)
{
	PUSH(machine->strings.items, machine->strings.count, text);
	return text;
}

char *machine_format(Machine *machine, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	return keep(machine, text);
}

char *machine_path(Machine *machine, const char *file)
{
	return machine_format(machine, "%s%s", machine->root, file);
}

char *machine_read(Machine *machine, const char *file)
{
	Source source;
	if (!stored_read(&source, machine_path(machine, file)))
		return NULL;
	free(source.name);
	return keep(machine, source.bytes);
}

bool machine_file_has(Machine *machine, const char *file, const char *text)
{
	const char *whole = machine_read(machine, file);
	return whole && strstr(whole, text);
}

const char *machine_account(Machine *machine, const char *name, int field)
{
	for (char *rest = machine_read(machine, "/etc/passwd"), *line;
	     (line = strsep(&rest, "\n"));) {
		const char *value = strsep(&line, ":");
		if (!str_equal(value, name))
			continue;
		for (int i = 0; i < field; i++)
			value = strsep(&line, ":");
		return value ? value : "";
	}
	return NULL;
}

bool machine_has_our_account(Machine *machine, const char *name)
{
	const char *comment = machine_account(machine, name, ACCOUNT_COMMENT);
	const char *match = machine_format(machine, "Match User %s\n", name);
	return comment &&
	       (str_equal(comment, MARK) || machine_file_has(machine, CONFIGURATION, match));
}

/* The option's value on the command line; or else the last that the file gives it; or `usual`. */
static const char *find_option(Machine *machine, const char *name, const char *file,
			       const char *usual)
{
	const char *value = usual;
	const char *flag = machine_format(machine, "--%s", name);
	for (const char *at = machine_read(machine, file); at && (at = strstr(at, flag));) {
		at += strlen(flag);
		at += strspn(at, "= \t\\\n");
		value = keep(machine, mem_copy(at, strcspn(at, " \t\n\"'")));
	}
	return params_get(machine->options, name) ? params_get(machine->options, name) : value;
}

const char *machine_login(Machine *machine, const char *file, const char *usual_idle)
{
	const char *quota = find_option(machine, "quota", file, "");
	const char *idle = find_option(machine, "idle", file, usual_idle);
	return machine_format(machine, "%s host login --board %s%s%s%s%s%s%s", machine->program,
			      machine->folder, *machine->root ? " --root " : "", machine->root,
			      *quota ? " --quota " : "", quota, *idle ? " --idle " : "", idle);
}

/* Under --root, a host folder that is outside it stands for the same path within it. */
bool machine_open(Machine *machine, const Params *options, Diags *diags)
{
	const char *given = params_get(options, "root");
	*machine = (Machine){options, "", "", "", .guests = params_get(options, "guests")};
	if (given && !path_is_folder(given))
		return diag_usage(diags, "--root takes a folder, and \"%s\" is none", given);
	const char *root = keep(machine, path_resolve(given ? given : "/"));
	machine->root = str_equal(root, "/") ? "" : root;
	const char *folder = find_option(machine, "board", CONFIGURATION, USUAL_FOLDER);
	machine->folder = keep(machine, path_resolve(folder));
	if (*machine->root && !path_is_within(machine->folder, root))
		machine->folder =
			keep(machine, path_resolve(machine_path(machine, machine->folder)));
	return true;
}

/* The players' files are in the home of the folder's owner, so no other account will do. */
bool admin_find_folder(const Params *options, char **folder, Diags *diags)
{
	Machine machine;
	struct stat status;
	if (!machine_open(&machine, options, diags))
		return false;
	bool hosting = machine_file_has(&machine, CONFIGURATION, "--board") &&
		       stat(machine.folder, &status) == 0;
	bool allowed = !hosting || status.st_uid == geteuid() ||
		       diag_error(diags, (Place){.file = machine.folder},
				  "this host belongs to another account; run the task as: runuser "
				  "-u play -- parlor host ...");
	*folder = hosting && allowed ? mem_string(machine.folder) : NULL;
	strings_free(&machine.strings);
	return allowed;
}
