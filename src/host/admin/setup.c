/* `parlor host setup`: a plan of commands and files, which is shown, agreed to and carried out. */
#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host/admin/admin.h"

#define CONFIGURATION "/etc/ssh/sshd_config.d/parlor.conf"
#define GUEST_SHELL "/usr/local/bin/parlor-guest"
#define USUAL_BOARD "/var/games/parlor"
/* In the comment of each account and the first lines of each file that setup makes. */
#define MARK "made by parlor host setup"
#define KEPT ".before-setup"

#define CONFINEMENT                                                                                \
	"    DisableForwarding yes\n    PermitTunnel no\n    PermitUserRC no\n    PermitTTY yes\n" \
	"    MaxSessions 1\n    ClientAliveInterval 30\n    ClientAliveCountMax 3\n"

/* A command for sh; or, with `text`, a file to write. */
typedef struct {
	char *what;
	char *text;
	mode_t mode;
} Step;

typedef struct {
	char *root;   /* "" for the machine itself */
	char *prefix; /* the option that keeps useradd and its kin within that */
	char *board, *program;
	Step *steps;
	int count;
} Plan;

typedef enum { FOUND_NONE, FOUND_OURS, FOUND_OTHER } Found;

static void add_command(Plan *plan, char *command)
{
	PUSH(plan->steps, plan->count, (Step){.what = command});
}

static Found find_account(const Plan *plan, const char *name)
{
	enum { NAME, COMMENT = 4 };
	char *path = mem_format("%s/etc/passwd", plan->root);
	FILE *accounts = fopen(path, "r");
	Found found = FOUND_NONE;
	char *line = NULL;
	for (size_t room = 0; accounts && getline(&line, &room, accounts) > 0;) {
		char *rest = line;
		char *fields[COMMENT + 1];
		for (int i = 0; i <= COMMENT; i++)
			fields[i] = strsep(&rest, ":");
		if (str_equal(fields[NAME], name))
			found = str_equal(fields[COMMENT], MARK) ? FOUND_OURS : FOUND_OTHER;
	}
	if (accounts)
		fclose(accounts);
	free(line);
	free(path);
	return found;
}

/* FOUND_OURS if the file has that text in it. */
static Found find_text(const Plan *plan, const char *file, const char *text)
{
	char *path = mem_format("%s%s", plan->root, file);
	Diags ignored = {0};
	Source source;
	Found found = !source_read(&source, path, &ignored) ? FOUND_NONE
		      : strstr(source.bytes, text)          ? FOUND_OURS
							    : FOUND_OTHER;
	source_free(&source);
	diags_free(&ignored);
	free(path);
	return found;
}

static void add_file(Plan *plan, const char *file, mode_t mode, char *text)
{
	const char *root = plan->root;
	if (find_text(plan, file, MARK) == FOUND_OTHER)
		add_command(plan, mem_format("cp -p %s%s %s%s" KEPT, root, file, root, file));
	PUSH(plan->steps, plan->count, (Step){mem_format("%s%s", root, file), text, mode});
}

/* An account that is somebody's own must never be opened to strangers. */
static bool check_account(const Plan *plan, const char *name, Diags *diags)
{
	char *match = mem_format("Match User %s\n", name);
	bool free_to_use = find_account(plan, name) != FOUND_OTHER ||
			   find_text(plan, CONFIGURATION, match) == FOUND_OURS;
	free(match);
	return free_to_use ||
	       diag_error(diags, (Place){0},
			  "there is an account called %s already, which is not parlor's; rename it",
			  name);
}

static void plan_accounts(Plan *plan)
{
	if (!find_account(plan, "play"))
		add_command(
			plan,
			mem_format("useradd%s --system --user-group --create-home --comment '" MARK
				   "' --shell /bin/sh --password '*' play",
				   plan->prefix));
	if (!find_account(plan, "guest"))
		add_command(
			plan,
			mem_format("useradd%s --system --user-group --create-home --comment '" MARK
				   "' --shell %s" GUEST_SHELL " --password '' --groups play guest",
				   plan->prefix, plan->root));
	else if (find_account(plan, "guest") == FOUND_OTHER)
		add_command(plan, mem_format("usermod%s --shell %s" GUEST_SHELL
					     " --append --groups play guest",
					     plan->prefix, plan->root));

	char *owner =
		*plan->root ? mem_format("$(grep ^play: %s/etc/passwd | cut -d: -f3,4)", plan->root)
			    : mem_string("play:play");
	const char *board = plan->board;
	add_command(plan, mem_format("mkdir -p %s", board));
	add_command(plan, mem_format("chown -R %s %s", owner, board));
	add_command(plan, mem_format("chmod -R ug+rwX,o= %s", board));
	add_command(plan, mem_format("find %s -type d -exec chmod g+s {} +", board));
	free(owner);
}

/*
 * For a key that the hand-made file lacks, sshd runs echo, which hands the same key back with a
 * forced command. So every key is let in, and parlor learns its fingerprint from sshd alone.
 */
static void plan_setup(Plan *plan)
{
	const char *root = plan->root;
	char *login = mem_format("%s host login --board %s%s%s", plan->program, plan->board,
				 *root ? " --root " : "", root);
	add_file(
		plan, GUEST_SHELL, 0755,
		mem_format(
			"#!/bin/sh\n# The guests' login shell, " MARK ".\n"
			"exec /usr/bin/env -i HOME=%s/home/guest TERM=\"$TERM\" LANG=\"$LANG\" \\\n"
			"    SSH_CONNECTION=\"$SSH_CONNECTION\" "
			"SSH_ORIGINAL_COMMAND=\"$SSH_ORIGINAL_COMMAND\" \\\n    %s --idle 300\n",
			root, login));
	plan_accounts(plan);
	add_file(plan, CONFIGURATION, 0644,
		 mem_format("# This file was " MARK ". See parlor-hosting(7).\n"
			    "Match User play\n    AuthenticationMethods publickey\n"
			    "    AuthorizedKeysFile %s" HAND_KEYS_FILE "\n"
			    "    AuthorizedKeysCommand /bin/echo 'restrict,pty,command=\"exec %s "
			    "%%f\"' "
			    "%%t %%k\n    AuthorizedKeysCommandUser play\n" CONFINEMENT
			    "Match User guest\n    ForceCommand parlor\n"
			    "    PasswordAuthentication yes\n    PermitEmptyPasswords "
			    "yes\n" CONFINEMENT,
			    root, login));
	free(login);
}

static void plan_removal(Plan *plan, const char *file)
{
	char *path = mem_format("%s%s", plan->root, file);
	char *kept = mem_format("%s" KEPT, path);
	if (find_text(plan, file, MARK) == FOUND_OURS)
		add_command(plan, path_exists(kept) ? mem_format("mv %s %s", kept, path)
						    : mem_format("rm %s", path));
	free(kept);
	free(path);
}

/* The accounts go first: without the configuration, nothing would confine them. */
static void plan_undoing(Plan *plan)
{
	static const char *const names[] = {"guest", "play"};
	for (int i = 0; i < COUNT(names); i++)
		if (find_account(plan, names[i]) == FOUND_OURS)
			add_command(plan, mem_format("userdel%s %s", plan->prefix, names[i]));
	plan_removal(plan, CONFIGURATION);
	/* A guest account that was there before has this for its shell now. */
	char *kept = mem_format("%s" GUEST_SHELL KEPT, plan->root);
	if (find_account(plan, "guest") != FOUND_OTHER || path_exists(kept))
		plan_removal(plan, GUEST_SHELL);
	free(kept);
}

static bool ask(const Plan *plan, bool agreed, Diags *diags)
{
	puts("This will:");
	for (const Step *step = plan->steps; step < plan->steps + plan->count; step++) {
		printf("\n  %s %s\n", step->text ? "write" : "run", step->what);
		for (const char *line = step->text; line && *line; line = strchr(line, '\n') + 1)
			printf("    | %.*s\n", (int)strcspn(line, "\n"), line);
	}
	if (agreed)
		return true;
	char answer[TAG_SIZE] = "";
	fputs("\nGo ahead? [y/N] ", stdout);
	fflush(stdout);
	if (fgets(answer, sizeof answer, stdin))
		answer[strcspn(answer, "\r\n")] = '\0';
	return str_among(str_trim(answer), "y yes") ||
	       diag_error(diags, (Place){0}, "nothing was changed");
}

static bool carry_out(const Step *step, Diags *diags)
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

static void tell_the_rest(const Plan *plan, bool undone)
{
	char *server = mem_format("%s/usr/sbin/sshd", plan->root);
	puts("\nDone. This program starts no service, so now run:\n");
	puts(path_exists(server) || undone ? "    sshd -t && systemctl reload ssh"
					   : "    apt-get install openssh-server ncurses-term");
	if (undone)
		printf("\nThe board in %s, and the players' files in /home, are kept.\n",
		       plan->board);
	else
		puts("\nThen anyone with a key can `ssh play@HOST`, and anyone else `ssh "
		     "guest@HOST`.");
	free(server);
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

/* Setup gives the board's folder to the players' account, so it must hold nothing else. */
static bool check_board(const char *board, Diags *diags)
{
	Strings inner = path_list(board);
	bool ours = true;
	for (int i = 0; i < inner.count && !db_exists(board); i++)
		ours = ours && isdigit((unsigned char)*path_base(inner.items[i])) &&
		       path_is_folder(inner.items[i]);
	strings_free(&inner);
	return ours || diag_error(diags, (Place){.file = board},
				  "this holds other things than a board; name a folder of its own");
}

static bool check_plan(const Plan *plan, bool undoing, Diags *diags)
{
	if (!*plan->root && geteuid() != 0)
		return diag_error(diags, (Place){0}, "setup must be run as root");
	if (!check_path(plan->root, diags) || !check_path(plan->board, diags))
		return false;
	if (undoing)
		return true;
	if (!*plan->root &&
	    (str_starts(plan->program, "/root/") || str_starts(plan->program, "/home/")))
		return diag_error(
			diags, (Place){.file = plan->program},
			"players can't run this copy; run `make install`, and then that one");
	return check_path(plan->program, diags) && check_board(plan->board, diags) &&
	       check_account(plan, "play", diags) && check_account(plan, "guest", diags);
}

bool admin_setup(const char *command, const Params *options, Diags *diags)
{
	const char *root = params_get(options, "root");
	const char *board = params_get(options, "board");
	bool undoing = params_get(options, "undo");
	if (root && !path_is_folder(root))
		return diag_usage(diags, "--root takes a folder, and \"%s\" is none", root);
	Plan plan = {.program = path_of_program(command)};
	if (!plan.program)
		return diag_usage(diags, "run parlor by its full path, which sshd will need");
	plan.root = root ? path_resolve(root) : mem_string("");
	if (str_equal(plan.root, "/"))
		*plan.root = '\0';
	plan.prefix = *plan.root ? mem_format(" --prefix %s", plan.root) : mem_string("");
	plan.board = board ? path_resolve(board) : mem_format("%s" USUAL_BOARD, plan.root);

	bool done = check_plan(&plan, undoing, diags);
	if (done)
		(undoing ? plan_undoing : plan_setup)(&plan);
	if (done && !plan.count)
		done = diag_error(diags, (Place){0}, "there is nothing of setup's to undo");
	done = done && ask(&plan, params_get(options, "yes"), diags);
	umask(022);
	for (int i = 0; i < plan.count; i++) {
		done = done && carry_out(&plan.steps[i], diags);
		free(plan.steps[i].what);
		free(plan.steps[i].text);
	}
	if (done)
		tell_the_rest(&plan, undoing);
	free(plan.steps);
	free(plan.root);
	free(plan.prefix);
	free(plan.board);
	free(plan.program);
	return done;
}
