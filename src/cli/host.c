/* parlor host: setting up a public host, looking after its board, and letting its players in. */
#include <sys/stat.h>

#include "cli/cli.h"
#include "host/admin/admin.h"
#include "host/store/players.h"
#include "host/store/presence.h"
#include "host/visit.h"

typedef enum { SETUP, PLAYERS, BAN, UNBAN, FORGET, NOTICE, OPEN, CLOSE, BACKUP, LOGIN } HostJob;

static const struct {
	const char *name, *argument;
	bool optional;
} jobs[] = {
	[SETUP] = {"setup", NULL, true},
	[PLAYERS] = {"players", NULL, true},
	[BAN] = {"ban", "NAME", false},
	[UNBAN] = {"unban", "NAME", false},
	[FORGET] = {"forget", "NAME", false},
	[NOTICE] = {"notice", "[TEXT]", true},
	[OPEN] = {"open", "sign-up|guests", false},
	[CLOSE] = {"close", "sign-up|guests", false},
	[BACKUP] = {"backup", "FOLDER", false},
	[LOGIN] = {"login", "[FINGERPRINT]", true},
};

/* The client's own command is never run. The one word that it may say is "plain". */
static bool log_in(Db *db, const Call *call, const char *fingerprint, Diags *diags)
{
	char name[NAME_SIZE];
	umask(002); /* the two accounts share the board by their group */
	if (!admin_log_in(db, fingerprint, params_get(&call->options, "root"), name, diags))
		return false;
	const char *asked = getenv("SSH_ORIGINAL_COMMAND");
	bool plain =
		params_get(&call->options, "plain") || (asked && str_among(asked, "plain --plain"));
	Syntax syntax = syntax_gather();
	Call kiosk = {.command = syntax_command(&syntax, plain ? "lobby" : "play"),
		      .unicode = call->unicode};
	params_merge(&kiosk.options, &call->options);
	params_set(&kiosk.options, "board", db->folder);
	params_set(&kiosk.options, "player", name);
	params_set(&kiosk.options, "kiosk", "");
	params_set(&kiosk.options, "plain", plain ? "" : NULL);
	bool played = cli_play(&kiosk, diags);
	params_free(&kiosk.options);
	return (fingerprint || admin_forget(db, name, diags)) && played;
}

static bool change_setting(Db *db, const char *name, const char *value, Diags *diags)
{
	db_set(db, name, value);
	wake_lobby(db);
	return db_check(db, diags);
}

static bool do_job(Db *db, const Call *call, HostJob job, const char *argument, Diags *diags)
{
	switch (job) {
	case PLAYERS:
		return admin_list_players(db, params_get(&call->options, "json"), diags);
	case BAN:
	case UNBAN:
		return admin_ban(db, argument, job == BAN, diags);
	case FORGET:
		return admin_forget(db, argument, diags);
	case NOTICE:
		return change_setting(db, SETTING_NOTICE, argument && *argument ? argument : NULL,
				      diags);
	case OPEN:
	case CLOSE:
		if (!str_equal(argument, SETTING_SIGN_UP) && !str_equal(argument, SETTING_GUESTS))
			return diag_usage(diags,
					  "what can be opened and closed is sign-up, or guests");
		return change_setting(db, argument, job == CLOSE ? "closed" : NULL, diags);
	case BACKUP:
		return admin_back_up(db, argument, diags);
	default:
		return log_in(db, call, argument, diags);
	}
}

bool cli_host(const Call *call, Diags *diags)
{
	HostJob job = SETUP;
	while ((int)job < COUNT(jobs) && !str_equal(jobs[job].name, call->arguments[0]))
		job++;
	if (job == COUNT(jobs))
		return diag_usage(diags,
				  "parlor host takes setup, players, ban, unban, forget, notice, "
				  "open, close, backup or login");
	const char *argument = call->count > 1 ? call->arguments[1] : NULL;
	if (argument ? !jobs[job].argument : !jobs[job].optional)
		return diag_usage(diags, "the arguments are: parlor host %s %s", jobs[job].name,
				  jobs[job].argument ? jobs[job].argument : "");
	if (job == SETUP)
		return admin_setup(call->program, &call->options, diags);

	char *folder = visit_folder(&call->options);
	Db db = {0};
	bool named =
		params_get(&call->options, "board") && (path_is_folder(folder) || job == LOGIN);
	bool done = (named || db_exists(folder) ||
		     diag_error(diags, (Place){.file = folder},
				"there is no board here; name one with --board")) &&
		    db_open(&db, folder, diags) && do_job(&db, call, job, argument, diags);
	db_close(&db);
	free(folder);
	return done;
}
