/*
 * `parlor host setup`: the accounts, files and folder that make a machine a host; and undoing them.
 * All the changes are first made into a plan, which is shown, agreed to and then carried out.
 */
#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/admin/machine.h"

#define GUEST_IDLE "300"
/* Ends the name of the copy of a file that setup replaced. */
#define KEPT ".before-setup"

/* A command for sh; or, with `text`, the path of a file to write. */
typedef struct {
	const char *what, *text;
	mode_t mode;
} SetupStep;

typedef struct {
	Machine *machine;
	const char *prefix; /* the option that keeps useradd and its kin within the root */
	SetupStep *steps;
	int count;
} Plan;

/* Adds a command, which is formatted as by printf. */
#define RUN(plan, ...)                                                                             \
	PUSH((plan)->steps, (plan)->count,                                                         \
	     (SetupStep){.what = machine_format((plan)->machine, __VA_ARGS__)})

static void plan_file(Plan *plan, const char *file, mode_t mode, const char *text)
{
	const char *path = machine_path(plan->machine, file);
	if (path_exists(path) && !machine_file_has(plan->machine, file, MARK))
		RUN(plan, "cp -p %s %s" KEPT, path, path);
	PUSH(plan->steps, plan->count, (SetupStep){path, text, mode});
}

/* It passes on only the variables that parlor needs, and only those of them that are set. */
static void plan_guest_shell(Plan *plan)
{
	const char *variables = "TERM LANG LC_ALL LC_CTYPE NO_COLOR COLORTERM COLORFGBG"
				" SSH_CONNECTION SSH_ORIGINAL_COMMAND";
	Machine *machine = plan->machine;
	char *text = mem_string("#!/bin/sh\n# The guests' login shell, " MARK ".\n");
	mem_append(&text, "exec /usr/bin/env -i HOME=%s/home/guest \\\n", machine->root);
	for (char name[TAG_SIZE]; str_word(&variables, name, sizeof name);)
		mem_append(&text, "    ${%s:+\"%s=$%s\"} \\\n", name, name, name);
	mem_append(&text, "    %s\n", machine_login(machine, GUEST_SHELL, GUEST_IDLE));
	plan_file(plan, GUEST_SHELL, 0755, machine_format(machine, "%s", text));
	free(text);
}

/* Adds our rule to sshd's PAM file, ahead of those that would ask for a password; or removes it. */
static void plan_pam(Plan *plan, bool wanted)
{
	const char *path = machine_path(plan->machine, PAM_FILE);
	bool found = machine_file_has(plan->machine, PAM_FILE, PAM_RULE);
	if (wanted && !found && path_exists(path))
		RUN(plan, "sed -i '1i " PAM_RULE "' %s", path);
	else if (!wanted && found)
		RUN(plan, "sed -i '/# " MARK "$/d' %s", path);
}

static void plan_giving(Plan *plan, const char *account, const char *folder)
{
	RUN(plan, "chown -R $(grep ^%s: %s/etc/passwd | cut -d: -f3,4) %s", account,
	    plan->machine->root, folder);
}

/* A home that is there before its account was left by --undo, and belongs to root. */
static void plan_account(Plan *plan, const char *name, const char *shell, const char *groups)
{
	const char *home = machine_format(plan->machine, "%s/home/%s", plan->machine->root, name);
	bool exists = machine_account(plan->machine, name, ACCOUNT_ID);
	if (exists)
		RUN(plan, "usermod%s --password '*' --expiredate '' --shell %s%s%s %s",
		    plan->prefix, shell, *groups ? " --append" : "", groups, name);
	else
		RUN(plan,
		    "useradd%s --system --user-group --create-home --comment '" MARK
		    "' --password '*' --shell %s%s %s",
		    plan->prefix, shell, groups, name);
	if (!exists && path_exists(home))
		plan_giving(plan, name, home);
}

/* A guest account from an earlier setup is locked and confined even if it is no longer wanted. */
static void plan_setup(Plan *plan)
{
	Machine *machine = plan->machine;
	bool has_guest = machine->guests || machine_has_our_account(machine, "guest");
	if (*machine->root && !machine_read(machine, "/etc/passwd"))
		RUN(plan, "cd %s && mkdir -p etc home && touch etc/passwd etc/group etc/shadow",
		    machine->root);
	plan_account(plan, "play", "/bin/sh", "");
	if (has_guest) {
		plan_guest_shell(plan);
		plan_account(plan, "guest", machine_path(machine, GUEST_SHELL), " --groups play");
	}
	RUN(plan, "mkdir -p %s", machine->folder);
	plan_giving(plan, "play", machine->folder);
	RUN(plan, "chmod -R ug+rwX,o= %s", machine->folder);
	RUN(plan, "find %s -type d -exec chmod g+s {} +", machine->folder);
	plan_file(plan, CONFIGURATION, 0644,
		  machine_format(machine, "# This file was " MARK ". See parlor-hosting(7).\n%s%s",
				 sshd_block(machine, "play"),
				 has_guest ? sshd_block(machine, "guest") : ""));
	plan_pam(plan, machine->guests);
	/* sshd -T needs this, and a server that starts on demand may not have made it yet. */
	if (!*machine->root && !path_exists("/run/sshd"))
		RUN(plan, "mkdir -p /run/sshd");
}

/* Puts back the file that setup replaced. With none, it removes ours, unless that is `needed`. */
static void plan_removal(Plan *plan, const char *file, bool needed)
{
	const char *path = machine_path(plan->machine, file);
	if (!machine_file_has(plan->machine, file, MARK))
		return;
	if (path_exists(machine_format(plan->machine, "%s" KEPT, path)))
		RUN(plan, "mv %s" KEPT " %s", path, path);
	else if (!needed)
		RUN(plan, "rm %s", path);
}

/* The next account to be made may get a number that is now free, so root takes what is kept. */
static void plan_taking_back(Plan *plan, const char *folder)
{
	if (!path_exists(folder))
		return;
	RUN(plan, "chown -R --reference=%s/etc/passwd %s", plan->machine->root, folder);
	RUN(plan, "chmod go= %s", folder);
}

/* The accounts go before the configuration, without which nothing would confine them. */
static void plan_undoing(Plan *plan)
{
	static const char *const names[] = {"guest", "play"};
	Machine *machine = plan->machine;
	plan_pam(plan, false);
	for (int i = 0; i < COUNT(names); i++) {
		if (!str_equal(machine_account(machine, names[i], ACCOUNT_COMMENT), MARK))
			continue;
		plan_taking_back(plan,
				 machine_format(machine, "%s/home/%s", machine->root, names[i]));
		if (str_equal(names[i], "play"))
			plan_taking_back(plan, machine->folder);
		RUN(plan, "userdel%s %s", plan->prefix, names[i]);
	}
	plan_removal(plan, CONFIGURATION, false);
	/* A guest account that setup did not make stays, and has this file for its shell. */
	const char *comment = machine_account(machine, "guest", ACCOUNT_COMMENT);
	plan_removal(plan, GUEST_SHELL, comment && !str_equal(comment, MARK));
}

static bool take_step(const SetupStep *step, Diags *diags)
{
	fflush(stdout);
	if (!step->text)
		return system(step->what) == 0 ||
		       diag_error(diags, (Place){0},
				  "this failed: %s. Mend the cause, and run the same again",
				  step->what);
	return file_make_folders(step->what, 0755, diags) &&
	       file_write(step->what, step->text, strlen(step->text), diags) &&
	       (chmod(step->what, step->mode) == 0 ||
		diag_error(diags, (Place){.file = step->what}, "%s", strerror(errno)));
}

/* Shows the plan, asks unless it is `agreed`, and carries it out up to the first failure. */
static bool carry_out(Plan *plan, bool agreed, Diags *diags)
{
	puts("This will:");
	for (const SetupStep *step = plan->steps; step && step < plan->steps + plan->count;
	     step++) {
		printf("\n  %s %s\n", step->text ? "write" : "run", step->what);
		for (const char *line = step->text; line && *line; line = strchr(line, '\n') + 1)
			printf("    | %.*s\n", (int)strcspn(line, "\n"), line);
	}
	char answer[TAG_SIZE] = "";
	if (!agreed) {
		fputs("\nGo ahead? [y/N] ", stdout);
		fflush(stdout);
		if (fgets(answer, sizeof answer, stdin))
			answer[strcspn(answer, "\r\n")] = '\0';
	}
	bool done = agreed || str_among(str_trim(answer), "y yes") ||
		    diag_error(diags, (Place){0}, "nothing was changed");
	umask(022);
	for (int i = 0; done && i < plan->count; i++)
		done = take_step(&plan->steps[i], diags);
	plan->count = 0;
	return done;
}

/* An account that sshd would not confine is shut until setup is run again. */
static SshdVerdict confirm_account(Plan *plan, const char *name, Diags *diags)
{
	SshdVerdict verdict = sshd_check(plan->machine, name, diags);
	if (verdict != SSHD_DISAGREES)
		return verdict;
	printf("\nsshd would not treat %s as parlor needs, so that account is being shut. ", name);
	RUN(plan, "usermod%s --expiredate 1 %s", plan->prefix, name);
	carry_out(plan, true, diags);
	diag_note(diags, (Place){0}, "%s is shut until you mend that, and run setup again", name);
	return verdict;
}

static bool confirm(Plan *plan, Diags *diags)
{
	Machine *machine = plan->machine;
	bool has_guest = machine->guests || machine_has_our_account(machine, "guest");
	SshdVerdict players = confirm_account(plan, "play", diags);
	SshdVerdict guests = has_guest ? confirm_account(plan, "guest", diags) : SSHD_AGREES;
	bool guests_wait = machine->guests && !machine_file_has(machine, PAM_FILE, PAM_RULE);
	if (players == SSHD_DISAGREES || guests == SSHD_DISAGREES)
		return false;
	if (players == SSHD_UNASKED || guests == SSHD_UNASKED || guests_wait)
		printf("\nNot finished: %s. Install the server, if you haven't:\n\n"
		       "    apt-get install openssh-server ncurses-term\n\n"
		       "Then run this setup again.\n",
		       guests_wait ? "guests need a rule in " PAM_FILE ", which is missing"
				   : "sshd has not checked these rules");
	else
		printf("\nDone, and sshd has checked the rules. Setup starts no service, so run:"
		       "\n\n    systemctl try-reload-or-restart ssh\n\n"
		       "Then anyone with a key can `ssh play@HOST`%s.\n",
		       machine->guests ? ", and anyone else `ssh guest@HOST`"
				       : ". Guests are shut out, unless you add --guests");
	return true;
}

/* These paths go into commands and into sshd's configuration, with no quoting. */
static bool is_safe_path(const char *path, Diags *diags)
{
	const char *at = path;
	while (*at && (isalnum((unsigned char)*at) || strchr("/._-+", *at)))
		at++;
	return !*at || diag_error(diags, (Place){.file = path},
				  "setup needs a path of letters, digits and / . _ - + alone");
}

/* Setup changes the owner of all that is in the folder, so it must hold nothing else. */
static bool may_take_folder(const Machine *machine, Diags *diags)
{
	Place place = {.file = machine->folder};
	if (*machine->root && !path_is_within(machine->folder, machine->root))
		return diag_error(diags, place, "this lies outside --root");
	Strings inner = path_list(machine->folder);
	bool ours = true;
	for (int i = 0; i < inner.count && !db_exists(machine->folder); i++) {
		const char *name = path_base(inner.items[i]);
		ours = ours && path_is_folder(inner.items[i]) &&
		       (isdigit((unsigned char)*name) || str_among(name, "games visits"));
	}
	strings_free(&inner);
	return ours ||
	       diag_error(diags, place, "this holds other things than parlor's; name a new folder");
}

/* An account that is somebody's own must never be opened to strangers. */
static bool may_take_account(Machine *machine, const char *name, Diags *diags)
{
	return !machine_account(machine, name, ACCOUNT_ID) ||
	       machine_has_our_account(machine, name) ||
	       diag_error(diags, (Place){0},
			  "there is an account called %s already, which is not parlor's; rename it",
			  name);
}

static bool may_go_ahead(Machine *machine, bool undoing, Diags *diags)
{
	const char *program = machine->program;
	if (!program)
		return diag_usage(diags, "run parlor by its full path, which sshd will need");
	if (!*machine->root && geteuid() != 0)
		return diag_error(diags, (Place){0}, "setup must be run as root");
	if (!is_safe_path(machine->root, diags) || !is_safe_path(machine->folder, diags) ||
	    !may_take_folder(machine, diags))
		return false;
	if (undoing)
		return true;
	if (!*machine->root && (str_starts(program, "/root/") || str_starts(program, "/home/")))
		return diag_error(diags, (Place){.file = program},
				  "players can't run this copy; use one from `make install`");
	if (machine_read(machine, "/etc/passwd") &&
	    !path_exists(machine_path(machine, "/etc/shadow")))
		return diag_error(diags, (Place){.file = machine_path(machine, "/etc/shadow")},
				  "this is missing, and setup needs it to shut an account; turn on "
				  "shadow passwords with pwconv(8)");
	return is_safe_path(program, diags) && may_take_account(machine, "play", diags) &&
	       (!machine->guests || may_take_account(machine, "guest", diags));
}

bool admin_setup(const char *command, const Params *options, Diags *diags)
{
	bool undoing = params_get(options, "undo");
	Machine machine;
	if (!machine_open(&machine, options, diags))
		return false;
	char *program = path_of_program(command);
	machine.program = program;
	Plan plan = {&machine, .prefix = ""};
	if (*machine.root)
		plan.prefix = machine_format(&machine, " --prefix %s", machine.root);
	bool done = may_go_ahead(&machine, undoing, diags);
	if (done)
		(undoing ? plan_undoing : plan_setup)(&plan);
	if (done && !plan.count)
		done = diag_error(diags, (Place){0}, "there is nothing of setup's to undo");
	done = done && carry_out(&plan, params_get(options, "yes"), diags);
	if (done && undoing)
		printf("\nDone. Now run: systemctl try-reload-or-restart ssh\n"
		       "%s and the players' files in /home are kept, for root alone.\n",
		       machine.folder);
	done = done && (undoing || confirm(&plan, diags));
	free(plan.steps);
	free(program);
	strings_free(&machine.strings);
	return done;
}
