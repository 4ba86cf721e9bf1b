/* parlor host: setting up a public host, looking after it, and letting its players in. */
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "engine/play/daily.h"
#include "host/admin/admin.h"
#include "host/limits.h"
#include "host/mend.h"
#include "host/store/presence.h"
#include "host/store/store.h"
#include "host/works.h"

/* A task needs only the database and its first argument, which may be NULL; or the whole call. */
typedef bool HostFn(Db *db, const char *argument, Diags *diags);
typedef bool HostCallFn(Db *db, const Call *call, Diags *diags);

static bool set_up_or_check(Db *db, const Call *call, Diags *diags)
{
	(void)db;
	return str_equal(call->arguments[0], "setup")
		       ? admin_setup(call->program, &call->options, diags)
		       : admin_check(&call->options, diags);
}

static bool mend(Db *db, const char *nothing, Diags *diags)
{
	(void)nothing;
	return mend_folder(db->folder, diags);
}

static bool list_players(Db *db, const Call *call, Diags *diags)
{
	return admin_list_players(db, params_get(&call->options, "json"), diags);
}

static bool ban(Db *db, const Call *call, Diags *diags)
{
	return admin_ban(db, call->arguments[1], str_equal(call->arguments[0], "ban"), diags);
}

static bool invite(Db *db, const char *nothing, Diags *diags)
{
	char code[CODE_SIZE];
	(void)nothing;
	if (!players_invite(db, code, diags))
		return false;
	printf("Within %d days, one person can connect with their key, and type +%s in place of a "
	       "name.\n",
	       INVITATION_SECONDS / DAY, code);
	return true;
}

static bool rename_player(Db *db, const Call *call, Diags *diags)
{
	return admin_rename(db, call->arguments[1], call->arguments[2],
			    params_get(&call->options, "root"), diags);
}

static bool remove_work(Db *db, const char *id, Diags *diags)
{
	return works_withdraw(db, NULL, id, diags);
}

static bool change_setting(Db *db, const char *name, const char *value, Diags *diags)
{
	db_set(db, name, value);
	wake_lobby(db);
	return db_check(db, diags);
}

static bool set_notice(Db *db, const char *text, Diags *diags)
{
	return change_setting(db, SETTING_NOTICE, text && *text ? text : NULL, diags);
}

static bool open_or_close(Db *db, const Call *call, Diags *diags)
{
	const char *what = call->arguments[1];
	if (!str_equal(what, SETTING_SIGN_UP) && !str_equal(what, SETTING_GUESTS))
		return diag_usage(diags, "what can be opened and closed is sign-up, or guests");
	return change_setting(db, what, str_equal(call->arguments[0], "close") ? "closed" : NULL,
			      diags);
}

/* The client's own command is never run. It may only say "plain", or one of PRINTING_WORDS. */
static bool log_in(Db *db, const Call *call, Diags *diags)
{
	const char *fingerprint = call->count > 1 ? call->arguments[1] : NULL;
	const char *asked = getenv("SSH_ORIGINAL_COMMAND");
	char word[TAG_SIZE];
	bool plain =
		params_get(&call->options, "plain") || (asked && str_among(asked, "plain --plain"));
	bool printing = asked && str_word(&(const char *){asked}, word, sizeof word) &&
			(str_among(word, PRINTING_WORDS) || (!plain && !isatty(STDOUT_FILENO)));
	char name[NAME_SIZE];
	if (!admin_log_in(db, fingerprint, params_get(&call->options, "root"), !printing, name,
			  diags))
		return false;
	daily_keep_secret(db->folder);
	Call kiosk = {.syntax = call->syntax,
		      .command = syntax_command(call->syntax, plain ? "lobby" : "play"),
		      .unicode = call->unicode};
	params_merge(&kiosk.options, &call->options);
	params_set(&kiosk.options, "board", db->folder);
	params_set(&kiosk.options, "player", name);
	params_set(&kiosk.options, "kiosk", "");
	params_set(&kiosk.options, "plain", plain ? "" : NULL);
	params_set(&kiosk.options, OPTION_GUEST, fingerprint ? NULL : "");
	bool played =
		printing ? cli_print_for_client(&kiosk, asked, diags) : cli_play(&kiosk, diags);
	params_free(&kiosk.options);
	return (fingerprint || admin_forget(db, name, diags)) && played;
}

typedef enum { NEEDS_NOTHING, NEEDS_FOLDER, NEEDS_DATABASE, MAKES_DATABASE } HostNeed;

static const struct HostTask {
	const char *name;
	const char *arguments; /* a word for each; a last one in brackets is optional */
	HostNeed need;
	HostFn *run;
	HostCallFn *run_call;
} tasks[] = {
	{"setup", "", NEEDS_NOTHING, .run_call = set_up_or_check},
	{"check", "", NEEDS_NOTHING, .run_call = set_up_or_check},
	{"players", "", NEEDS_DATABASE, .run_call = list_players},
	{"ban", "NAME", NEEDS_DATABASE, .run_call = ban},
	{"unban", "NAME", NEEDS_DATABASE, .run_call = ban},
	{"forget", "NAME", NEEDS_DATABASE, .run = admin_forget},
	{"code", "NAME", NEEDS_DATABASE, .run = admin_make_code},
	{"invite", "", NEEDS_DATABASE, .run = invite},
	{"keys", "[NAME]", NEEDS_DATABASE, .run = admin_list_keys},
	{"revoke", "FINGERPRINT", NEEDS_DATABASE, .run = admin_revoke_key},
	{"rename", "NAME NEW_NAME", NEEDS_DATABASE, .run_call = rename_player},
	{"remove", "AUTHOR/NAME", NEEDS_DATABASE, .run = remove_work},
	{"notice", "[TEXT]", NEEDS_DATABASE, .run = set_notice},
	{"open", "sign-up|guests", NEEDS_DATABASE, .run_call = open_or_close},
	{"close", "sign-up|guests", NEEDS_DATABASE, .run_call = open_or_close},
	{"backup", "FOLDER", NEEDS_DATABASE, .run = admin_back_up},
	{"mend", "", NEEDS_FOLDER, .run = mend},
	{"login", "[FINGERPRINT]", MAKES_DATABASE, .run_call = log_in},
};

static bool refuse_task(Diags *diags)
{
	char *names = mem_string(tasks[0].name);
	for (int i = 1; i < COUNT(tasks); i++)
		mem_append(&names, "%s%s", i + 1 < COUNT(tasks) ? ", " : " or ", tasks[i].name);
	diag_usage(diags, "parlor host takes %s", names);
	free(names);
	return false;
}

bool cli_host(const Call *call, Diags *diags)
{
	const struct HostTask *task = tasks;
	while (task < tasks + COUNT(tasks) && !str_equal(task->name, call->arguments[0]))
		task++;
	if (task == tasks + COUNT(tasks))
		return refuse_task(diags);
	const char *argument = call->count > 1 ? call->arguments[1] : NULL;
	int most = (*task->arguments != '\0') + (strchr(task->arguments, ' ') != NULL);
	if (call->count - 1 > most || call->count - 1 < most - (*task->arguments == '['))
		return diag_usage(diags, "the arguments are: parlor host %s %s", task->name,
				  task->arguments);
	const char *given = params_get(&call->options, "board");
	char *folder = NULL;
	if (!given && task->need != NEEDS_NOTHING &&
	    !admin_find_folder(&call->options, &folder, diags))
		return false;
	given = given ? given : folder;
	mem_replace(&folder, home_host_folder(given));
	bool found = task->need == NEEDS_NOTHING || db_exists(folder) ||
		     (given && (path_is_folder(folder) || task->need == MAKES_DATABASE)) ||
		     (task->need == NEEDS_FOLDER && path_is_folder(folder)) ||
		     diag_error(diags, (Place){.file = folder},
				"there is no host folder here; name one with --board");
	Db db = {.folder = task->need == NEEDS_FOLDER ? mem_string(folder) : NULL};
	bool done =
		found &&
		(task->need < NEEDS_DATABASE || mend_open(&db, folder, DB_PATIENT_MS, diags)) &&
		(task->run ? task->run(&db, argument, diags) : task->run_call(&db, call, diags));
	if (done && task->need == NEEDS_DATABASE)
		mend_keep_spare(&db);
	db_close(&db);
	free(folder);
	return done;
}
