/*
 * `parlor host setup`: the accounts, files and folder that make a machine a host; undoing it; and
 * checking it.
 */
#include <ctype.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/admin/admin.h"
#include "host/admin/plan.h"
#include "host/admin/sshd.h"
#include "host/mend.h"

#define CONFIGURATION "/etc/ssh/sshd_config.d/parlor.conf"
#define GUEST_SHELL "/usr/local/bin/parlor-guest"
#define PAM_FILE "/etc/pam.d/sshd"
#define USUAL_FOLDER "/var/games/parlor"
#define GUEST_IDLE "300"
/* In the comment of each account and the first lines of each file that setup makes. */
#define MARK "made by parlor host setup"
#define KEPT ".before-setup"
/* The guest's password stays locked, so no other service can let them in. */
#define PAM_RULE "auth sufficient pam_succeed_if.so quiet user = guest # " MARK "\n"

typedef struct {
	const Params *options;
	char *root;   /* "" for the machine itself */
	char *prefix; /* the option that keeps useradd and its kin within that */
	char *folder, *program;
	bool guests;
	Params player_rules, guest_rules;
	Plan plan;
} Setup;

typedef enum { FOUND_NONE, FOUND_OURS, FOUND_OTHER } Found;

/* The text of a file under the root, as a new string; or NULL. */
static char *read_file(const Setup *setup, const char *file)
{
	char *path = mem_format("%s%s", setup->root, file);
	Diags ignored = {0};
	Source source = {0};
	char *text = source_read(&source, path, &ignored) ? mem_string(source.bytes) : NULL;
	source_free(&source);
	diags_free(&ignored);
	free(path);
	return text;
}

/* FOUND_OURS if the file has that text in it. */
static Found find_text(const Setup *setup, const char *file, const char *part)
{
	char *text = read_file(setup, file);
	Found found = !text ? FOUND_NONE : strstr(text, part) ? FOUND_OURS : FOUND_OTHER;
	free(text);
	return found;
}

typedef enum {
	FIELD_NAME,
	FIELD_USER = 2,
	FIELD_COMMENT = 4,
	FIELD_SHELL = 6,
	FIELDS
} AccountField;

/* As a new string, part of an account's line in /etc/passwd; or NULL if there is no such line. */
static char *read_account(const Setup *setup, const char *name, AccountField field)
{
	char *accounts = read_file(setup, "/etc/passwd");
	char *found = NULL;
	for (char *rest = accounts, *line; (line = strsep(&rest, "\n"));) {
		char *fields[FIELDS];
		for (int i = 0; i < FIELDS; i++)
			fields[i] = strsep(&line, ":");
		if (str_equal(fields[FIELD_NAME], name))
			mem_replace(&found, mem_string(fields[field] ? fields[field] : ""));
	}
	free(accounts);
	return found;
}

static Found find_account(const Setup *setup, const char *name)
{
	char *comment = read_account(setup, name, FIELD_COMMENT);
	Found found = !comment ? FOUND_NONE : str_equal(comment, MARK) ? FOUND_OURS : FOUND_OTHER;
	free(comment);
	return found;
}

/* Whether there is such an account, and setup made it or the host gave it to parlor by hand. */
static bool is_parlors(const Setup *setup, const char *name)
{
	char *match = mem_format("Match User %s\n", name);
	Found found = find_account(setup, name);
	bool ours = found == FOUND_OURS ||
		    (found == FOUND_OTHER && find_text(setup, CONFIGURATION, match) == FOUND_OURS);
	free(match);
	return ours;
}

/* As a new string, the value that setup is given; or else the last that the file has; or NULL. */
static char *find_option(const Setup *setup, const char *name, const char *file)
{
	char *value = mem_string(params_get(setup->options, name));
	char *text = value ? NULL : read_file(setup, file);
	char *flag = mem_format("--%s", name);
	for (const char *at = text; at && (at = strstr(at, flag));) {
		at += strlen(flag);
		at += strspn(at, "= \t\\\n");
		mem_replace(&value, mem_copy(at, strcspn(at, " \t\n\"'")));
	}
	free(flag);
	free(text);
	return value;
}

/*
 * A new string. It keeps the limits that the command in `file` has, unless setup is given others.
 */
static char *login_command(const Setup *setup, const char *file, const char *usual_idle)
{
	char *quota = find_option(setup, "quota", file);
	char *given = find_option(setup, "idle", file);
	const char *idle = given ? given : usual_idle;
	char *command =
		mem_format("%s host login --board %s%s%s%s%s%s%s", setup->program, setup->folder,
			   *setup->root ? " --root " : "", setup->root, quota ? " --quota " : "",
			   quota ? quota : "", idle ? " --idle " : "", idle ? idle : "");
	free(given);
	free(quota);
	return command;
}

static void plan_file(Setup *setup, const char *file, mode_t mode, char *text)
{
	const char *root = setup->root;
	if (find_text(setup, file, MARK) == FOUND_OTHER)
		plan_run(&setup->plan, "cp -p %s%s %s%s" KEPT, root, file, root, file);
	plan_write(&setup->plan, mem_format("%s%s", root, file), mode, text);
}

static void plan_guest_shell(Setup *setup)
{
	static const char *const kept[] = {"TERM",      "LANG",           "LC_ALL",
					   "LC_CTYPE",  "NO_COLOR",       "COLORTERM",
					   "COLORFGBG", "SSH_CONNECTION", "SSH_ORIGINAL_COMMAND"};
	char *login = login_command(setup, GUEST_SHELL, GUEST_IDLE);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out,
		"#!/bin/sh\n# The guests' login shell, " MARK ".\n"
		"exec /usr/bin/env -i HOME=%s/home/guest \\\n",
		setup->root);
	for (int i = 0; i < COUNT(kept); i++)
		fprintf(out, "    ${%s:+\"%s=$%s\"} \\\n", kept[i], kept[i], kept[i]);
	fprintf(out, "    %s\n", login);
	fclose(out);
	plan_file(setup, GUEST_SHELL, 0755, text);
	free(login);
}

/* Adds our rule to sshd's PAM file, ahead of those that would ask for a password; or removes it. */
static void plan_pam(Setup *setup, bool wanted)
{
	Found found = find_text(setup, PAM_FILE, PAM_RULE);
	if (wanted && found == FOUND_OTHER)
		plan_run(&setup->plan, "sed -i '1i %.*s' %s" PAM_FILE, (int)strlen(PAM_RULE) - 1,
			 PAM_RULE, setup->root);
	else if (!wanted && found == FOUND_OURS)
		plan_run(&setup->plan, "sed -i '/# " MARK "$/d' %s" PAM_FILE, setup->root);
}

static void plan_gift(Setup *setup, const char *account, const char *folder)
{
	plan_run(&setup->plan, "chown -R $(grep ^%s: %s/etc/passwd | cut -d: -f3,4) %s", account,
		 setup->root, folder);
}

/* A home that is there before its account was left by --undo, and is root's. */
static void plan_account(Setup *setup, const char *name, const char *shell, const char *groups)
{
	char *home = mem_format("%s/home/%s", setup->root, name);
	if (find_account(setup, name))
		plan_run(&setup->plan, "usermod%s --password '*' --expiredate '' --shell %s%s%s %s",
			 setup->prefix, shell, *groups ? " --append" : "", groups, name);
	else
		plan_run(&setup->plan,
			 "useradd%s --system --user-group --create-home --comment '" MARK
			 "' --password '*' --shell %s%s %s",
			 setup->prefix, shell, groups, name);
	if (!find_account(setup, name) && path_exists(home))
		plan_gift(setup, name, home);
	free(home);
}

/* A guest account from an earlier setup is locked and confined even if it is no longer wanted. */
static void plan_setup(Setup *setup)
{
	const char *folder = setup->folder;
	bool has_guest = setup->guests || is_parlors(setup, "guest");
	char *login = login_command(setup, CONFIGURATION, NULL);
	char *path = mem_format("%s" HAND_KEYS_FILE, setup->root);
	setup->player_rules = sshd_rules_for_players(login, path);
	mem_replace(&path, mem_format("%s/etc/passwd", setup->root));
	if (*setup->root && !path_exists(path))
		plan_run(&setup->plan, "cd %s && mkdir -p etc home && touch etc/passwd etc/group",
			 setup->root);
	plan_account(setup, "play", "/bin/sh", "");
	if (has_guest) {
		setup->guest_rules = sshd_rules_for_guests(setup->guests);
		mem_replace(&path, mem_format("%s" GUEST_SHELL, setup->root));
		plan_guest_shell(setup);
		plan_account(setup, "guest", path, " --groups play");
	}
	plan_run(&setup->plan, "mkdir -p %s", folder);
	plan_gift(setup, "play", folder);
	plan_run(&setup->plan, "chmod -R ug+rwX,o= %s", folder);
	plan_run(&setup->plan, "find %s -type d -exec chmod g+s {} +", folder);

	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fputs("# This file was " MARK ". See parlor-hosting(7).\n", out);
	sshd_write_block("play", &setup->player_rules, out);
	if (has_guest)
		sshd_write_block("guest", &setup->guest_rules, out);
	fclose(out);
	plan_file(setup, CONFIGURATION, 0644, text);
	plan_pam(setup, setup->guests);
	/* sshd -T needs this, and a server that starts on demand may not have made it yet. */
	if (!*setup->root && !path_exists("/run/sshd"))
		plan_run(&setup->plan, "mkdir -p /run/sshd");
	free(path);
	free(login);
}

static void plan_removal(Setup *setup, const char *file)
{
	char *path = mem_format("%s%s", setup->root, file);
	char *kept = mem_format("%s" KEPT, path);
	if (find_text(setup, file, MARK) == FOUND_OURS && path_exists(kept))
		plan_run(&setup->plan, "mv %s %s", kept, path);
	else if (find_text(setup, file, MARK) == FOUND_OURS)
		plan_run(&setup->plan, "rm %s", path);
	free(kept);
	free(path);
}

/* The next account to be made may get a number that is now free, so root takes what is kept. */
static void plan_taking_back(Setup *setup, const char *folder)
{
	if (!path_exists(folder))
		return;
	plan_run(&setup->plan, "chown -R --reference=%s/etc/passwd %s", setup->root, folder);
	plan_run(&setup->plan, "chmod go= %s", folder);
}

/* The accounts go before the configuration, without which nothing would confine them. */
static void plan_undoing(Setup *setup)
{
	static const char *const names[] = {"guest", "play"};
	plan_pam(setup, false);
	for (int i = 0; i < COUNT(names); i++) {
		if (find_account(setup, names[i]) != FOUND_OURS)
			continue;
		char *home = mem_format("%s/home/%s", setup->root, names[i]);
		plan_taking_back(setup, home);
		if (str_equal(names[i], "play"))
			plan_taking_back(setup, setup->folder);
		plan_run(&setup->plan, "userdel%s %s", setup->prefix, names[i]);
		free(home);
	}
	plan_removal(setup, CONFIGURATION);
	/* A guest account that was there before has this for its shell now. */
	char *kept = mem_format("%s" GUEST_SHELL KEPT, setup->root);
	if (find_account(setup, "guest") != FOUND_OTHER || path_exists(kept))
		plan_removal(setup, GUEST_SHELL);
	free(kept);
}

/* An account that sshd would not confine is shut until setup is run again. */
static SshdVerdict check_account(const Setup *setup, const char *name, const Params *rules,
				 bool needs_pam, Diags *diags)
{
	SshdVerdict verdict = sshd_check(setup->root, name, rules, needs_pam, diags);
	if (verdict != SSHD_DISAGREES)
		return verdict;
	Plan shutting = {0};
	printf("\nsshd would not treat %s as parlor needs, so that account is being shut. ", name);
	plan_run(&shutting, "usermod%s --expiredate 1 %s", setup->prefix, name);
	plan_carry_out(&shutting, true, diags);
	plan_free(&shutting);
	diag_note(diags, (Place){0}, "%s is shut until you mend that, and run setup again", name);
	return verdict;
}

static bool check_outcome(const Setup *setup, Diags *diags)
{
	SshdVerdict verdict = check_account(setup, "play", &setup->player_rules, false, diags);
	if (setup->guest_rules.count) {
		SshdVerdict guests =
			check_account(setup, "guest", &setup->guest_rules, setup->guests, diags);
		verdict = MAX(verdict, guests);
	}
	bool guests_wait = setup->guests && find_text(setup, PAM_FILE, PAM_RULE) != FOUND_OURS;
	if (verdict == SSHD_DISAGREES)
		return false;
	if (verdict == SSHD_UNASKED || guests_wait) {
		printf("\nNot finished: %s. Install the server, if you haven't:\n\n"
		       "    apt-get install openssh-server ncurses-term\n\n"
		       "Then run this setup again.\n",
		       guests_wait ? "guests need a rule in " PAM_FILE ", which is missing"
				   : "sshd has not checked these rules");
		return true;
	}
	printf("\nDone, and sshd has checked the rules. This program starts no service, so now "
	       "run:\n\n    systemctl try-reload-or-restart ssh\n\n"
	       "Then anyone with a key can `ssh play@HOST`%s.\n",
	       setup->guests ? ", and anyone else `ssh guest@HOST`"
			     : ". Guests are shut out, unless you add --guests");
	return true;
}

/* These paths go into commands and into sshd's configuration, with no quoting. */
static bool check_path(const char *path, Diags *diags)
{
	for (const char *at = path; *at; at++)
		if (!isalnum((unsigned char)*at) && !strchr("/._-+", *at))
			return diag_error(
				diags, (Place){.file = path},
				"setup needs a path of letters, digits and / . _ - + alone");
	return true;
}

/* Setup changes the owner of all that is in the folder, so that must be nothing else. */
static bool check_folder(const Setup *setup, Diags *diags)
{
	const char *folder = setup->folder;
	if (*setup->root && !path_is_within(folder, setup->root))
		return diag_error(diags, (Place){.file = folder}, "this lies outside --root");
	Strings inner = path_list(folder);
	bool ours = true;
	for (int i = 0; i < inner.count && !db_exists(folder); i++)
		ours = ours && path_is_folder(inner.items[i]) &&
		       (isdigit((unsigned char)*path_base(inner.items[i])) ||
			str_among(path_base(inner.items[i]), "games visits"));
	strings_free(&inner);
	return ours ||
	       diag_error(diags, (Place){.file = folder},
			  "this holds other things than parlor's; name a folder of its own");
}

/* An account that is somebody's own must never be opened to strangers. */
static bool check_name(const Setup *setup, const char *name, Diags *diags)
{
	return !find_account(setup, name) || is_parlors(setup, name) ||
	       diag_error(diags, (Place){0},
			  "there is an account called %s already, which is not parlor's; rename it",
			  name);
}

static bool check_setup(const Setup *setup, bool undoing, Diags *diags)
{
	if (!*setup->root && geteuid() != 0)
		return diag_error(diags, (Place){0}, "setup must be run as root");
	if (!check_path(setup->root, diags) || !check_path(setup->folder, diags) ||
	    !check_folder(setup, diags))
		return false;
	if (undoing)
		return true;
	if (!*setup->root &&
	    (str_starts(setup->program, "/root/") || str_starts(setup->program, "/home/")))
		return diag_error(
			diags, (Place){.file = setup->program},
			"players can't run this copy; run `make install`, and then that one");
	return check_path(setup->program, diags) && check_name(setup, "play", diags) &&
	       (!setup->guests || check_name(setup, "guest", diags));
}

/* As a new string. Under --root, a folder that is outside it stands for the same path within it. */
static char *find_folder(const Setup *setup)
{
	char *given = find_option(setup, "board", CONFIGURATION);
	char *folder = path_resolve(given ? given : USUAL_FOLDER);
	if (*setup->root && !path_is_within(folder, setup->root)) {
		mem_replace(&folder, mem_format("%s%s", setup->root, folder));
		mem_replace(&folder, path_resolve(folder));
	}
	free(given);
	return folder;
}

static bool open_setup(Setup *setup, const Params *options, Diags *diags)
{
	const char *root = params_get(options, "root");
	*setup = (Setup){options, .guests = params_get(options, "guests")};
	if (root && !path_is_folder(root)) {
		diag_usage(diags, "--root takes a folder, and \"%s\" is none", root);
		return false;
	}
	setup->root = path_resolve(root ? root : "/");
	if (str_equal(setup->root, "/"))
		*setup->root = '\0';
	setup->prefix = *setup->root ? mem_format(" --prefix %s", setup->root) : mem_string("");
	setup->folder = find_folder(setup);
	return true;
}

static void close_setup(Setup *setup)
{
	plan_free(&setup->plan);
	params_free(&setup->player_rules);
	params_free(&setup->guest_rules);
	free(setup->root);
	free(setup->prefix);
	free(setup->folder);
	free(setup->program);
}

bool admin_setup(const char *command, const Params *options, Diags *diags)
{
	bool undoing = params_get(options, "undo");
	Setup setup;
	if (!open_setup(&setup, options, diags))
		return false;
	setup.program = path_of_program(command);
	bool done = setup.program ? check_setup(&setup, undoing, diags)
				  : diag_usage(diags,
					       "run parlor by its full path, which sshd will need");
	if (done)
		(undoing ? plan_undoing : plan_setup)(&setup);
	if (done && !setup.plan.count)
		done = diag_error(diags, (Place){0}, "there is nothing of setup's to undo");
	done = done && plan_carry_out(&setup.plan, params_get(options, "yes"), diags);
	if (done && undoing)
		printf("\nDone. Now run: systemctl try-reload-or-restart ssh\n"
		       "%s and the players' files in /home are kept, for root alone.\n",
		       setup.folder);
	done = done && (undoing || check_outcome(&setup, diags));
	close_setup(&setup);
	return done;
}

/* The players' files are in the home of the folder's owner, so no other account can look after it.
 */
bool admin_find_folder(const Params *options, char **folder, Diags *diags)
{
	Setup setup;
	struct stat status;
	if (!open_setup(&setup, options, diags))
		return false;
	bool hosting = find_text(&setup, CONFIGURATION, "--board") == FOUND_OURS &&
		       stat(setup.folder, &status) == 0;
	bool allowed = !hosting || status.st_uid == geteuid() ||
		       diag_error(diags, (Place){.file = setup.folder},
				  "this host belongs to another account; run the task as: runuser "
				  "-u play -- parlor host ...");
	*folder = hosting && allowed ? mem_string(setup.folder) : NULL;
	close_setup(&setup);
	return allowed;
}

/* As a new string, the program that the configuration starts; or NULL. */
static char *find_program(const Setup *setup)
{
	static const char before[] = "command=\"exec ";
	char *text = read_file(setup, CONFIGURATION);
	const char *at = text ? strstr(text, before) : NULL;
	char *program =
		at ? mem_copy(at + strlen(before), strcspn(at + strlen(before), " \n")) : NULL;
	free(text);
	return program;
}

static void inspect_folder(const Setup *setup, Diags *diags)
{
	Place place = {.file = setup->folder};
	char *owner = read_account(setup, "play", FIELD_USER);
	char *file = path_join(setup->folder, DB_FILE);
	struct stat status;
	if (!owner)
		diag_error(diags, (Place){0}, "there is no account called play");
	if (stat(setup->folder, &status) != 0 || !S_ISDIR(status.st_mode))
		diag_error(diags, place, "the host folder is missing");
	else if (owner && status.st_uid != strtoul(owner, NULL, 10))
		diag_error(diags, place, "the host folder does not belong to play");
	else if ((status.st_mode & 02777) != 02770)
		diag_error(diags, place, "the host folder's mode is %o, where parlor needs 2770",
			   status.st_mode & 02777);
	if (stat(file, &status) == 0 && (status.st_mode & 0660) != 0660)
		diag_error(diags, (Place){.file = file},
			   "the players' accounts can't write to this");
	if (path_exists(file) && mend_is_needed(file))
		diag_error(diags, (Place){.file = file},
			   "the database is damaged; parlor host mend rebuilds it");
	free(file);
	free(owner);
}

static void inspect_account(const Setup *setup, const char *name, const Params *rules,
			    bool needs_pam, Diags *diags)
{
	if (sshd_check(setup->root, name, rules, needs_pam, diags) == SSHD_UNASKED)
		diag_error(diags, (Place){0},
			   "sshd can't be asked about %s; install openssh-server, and run this as "
			   "root",
			   name);
}

static void inspect_guests(Setup *setup, Diags *diags)
{
	char *wanted = mem_format("%s" GUEST_SHELL, setup->root);
	char *shell = read_account(setup, "guest", FIELD_SHELL);
	bool welcome = find_text(setup, CONFIGURATION, "PermitEmptyPasswords yes") == FOUND_OURS;
	if (!str_equal(shell, wanted) || access(wanted, X_OK) != 0)
		diag_error(diags, (Place){.file = wanted},
			   "this must exist, and be the shell of guest");
	if (welcome && find_text(setup, PAM_FILE, PAM_RULE) != FOUND_OURS)
		diag_error(diags, (Place){.file = PAM_FILE},
			   "this lacks the rule that lets guests in");
	setup->guest_rules = sshd_rules_for_guests(welcome);
	inspect_account(setup, "guest", &setup->guest_rules, welcome, diags);
	free(shell);
	free(wanted);
}

bool admin_check(const Params *options, Diags *diags)
{
	Setup setup;
	if (!open_setup(&setup, options, diags))
		return false;
	char *file = mem_format("%s" CONFIGURATION, setup.root);
	if (!(setup.program = find_program(&setup))) {
		diag_error(diags, (Place){.file = file},
			   "this is missing, or is not as setup writes it");
	} else {
		char *login = login_command(&setup, CONFIGURATION, NULL);
		mem_replace(&file, mem_format("%s" HAND_KEYS_FILE, setup.root));
		setup.player_rules = sshd_rules_for_players(login, file);
		free(login);
		if (access(setup.program, X_OK) != 0)
			diag_error(diags, (Place){.file = setup.program},
				   "sshd starts this program, which can't be run");
		inspect_folder(&setup, diags);
		inspect_account(&setup, "play", &setup.player_rules, false, diags);
		if (is_parlors(&setup, "guest"))
			inspect_guests(&setup, diags);
	}
	bool sound = !diags_errors(diags);
	if (sound)
		printf("The host in %s is set up as it should be.\n", setup.folder);
	else
		diag_note(diags, (Place){0},
			  "parlor host setup puts right the accounts, rules and folder");
	free(file);
	close_setup(&setup);
	return sound;
}
