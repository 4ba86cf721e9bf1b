/* `parlor host check`: says what is wrong with a host that setup made, and changes nothing. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/admin/machine.h"
#include "host/mend.h"

#define BEFORE_PROGRAM "command=\"exec "

static void check_folder(Machine *machine, Diags *diags)
{
	Place place = {.file = machine->folder};
	const char *owner = machine_account(machine, "play", ACCOUNT_ID);
	struct stat status;
	if (!owner)
		diag_error(diags, (Place){0}, "there is no account called play");
	if (stat(machine->folder, &status) != 0 || !S_ISDIR(status.st_mode))
		diag_error(diags, place, "the host folder is missing");
	else if (owner && status.st_uid != strtoul(owner, NULL, 10))
		diag_error(diags, place, "the host folder does not belong to play");
	else if ((status.st_mode & 02777) != 02770)
		diag_error(diags, place, "the host folder's mode is %o, where parlor needs 2770",
			   status.st_mode & 02777);
	place.file = machine_format(machine, "%s/" DB_FILE, machine->folder);
	if (stat(place.file, &status) == 0 && (status.st_mode & 0660) != 0660)
		diag_error(diags, place, "the players' accounts can't write to this");
	if (mend_is_needed(place.file))
		diag_error(diags, place, "the database is damaged; parlor host mend rebuilds it");
}

static void check_rules(Machine *machine, const char *account, Diags *diags)
{
	if (sshd_check(machine, account, diags) == SSHD_UNASKED)
		diag_error(diags, (Place){0},
			   "sshd can't be asked about %s; install it, and run this as root",
			   account);
}

static void check_guests(Machine *machine, Diags *diags)
{
	const char *shell = machine_path(machine, GUEST_SHELL);
	machine->guests = machine_file_has(machine, CONFIGURATION, "PermitEmptyPasswords yes");
	if (!str_equal(machine_account(machine, "guest", ACCOUNT_SHELL), shell) ||
	    access(shell, X_OK) != 0)
		diag_error(diags, (Place){.file = shell},
			   "this must exist, and be the shell of guest");
	if (machine->guests && !machine_file_has(machine, PAM_FILE, PAM_RULE))
		diag_error(diags, (Place){.file = PAM_FILE},
			   "this lacks the rule that lets guests in");
	check_rules(machine, "guest", diags);
}

bool admin_check(const Params *options, Diags *diags)
{
	Machine machine;
	if (!machine_open(&machine, options, diags))
		return false;
	char *text = machine_read(&machine, CONFIGURATION);
	char *command = text ? strstr(text, BEFORE_PROGRAM) : NULL;
	if (!command) {
		diag_error(diags, (Place){.file = machine_path(&machine, CONFIGURATION)},
			   "this is missing, or is not as setup writes it");
	} else {
		command += strlen(BEFORE_PROGRAM);
		machine.program = strsep(&command, " \n");
		if (access(machine.program, X_OK) != 0)
			diag_error(diags, (Place){.file = machine.program},
				   "sshd starts this program, which can't be run");
		check_folder(&machine, diags);
		check_rules(&machine, "play", diags);
		if (machine_has_our_account(&machine, "guest"))
			check_guests(&machine, diags);
	}
	if (diags_errors(diags))
		diag_note(diags, (Place){0},
			  "parlor host setup puts right the accounts, rules and folder");
	else
		printf("The host in %s is set up as it should be.\n", machine.folder);
	strings_free(&machine.strings);
	return !diags_errors(diags);
}
