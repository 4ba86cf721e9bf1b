#include "host/admin/sshd.h"

#include <fnmatch.h>
#include <string.h>

#include "base/path.h"
#include "base/source.h"

#define SERVER_CONFIGURATION "/etc/ssh/sshd_config"

/* A Match block inherits all that it doesn't set, so this is everything that a kiosk relies on. */
static const char *const confinement[][2] = {
	{"TrustedUserCAKeys", "none"},
	{"AuthorizedPrincipalsFile", "none"},
	{"HostbasedAuthentication", "no"},
	{"KbdInteractiveAuthentication", "no"},
	{"AcceptEnv", "LANG LC_* NO_COLOR COLORTERM COLORFGBG"},
	{"ChrootDirectory", "none"},
	{"DisableForwarding", "yes"},
	{"AllowAgentForwarding", "no"},
	{"X11Forwarding", "no"},
	{"PermitTunnel", "no"},
	{"PermitUserRC", "no"},
	{"PermitTTY", "yes"},
	{"MaxSessions", "1"},
	{"ClientAliveInterval", "30"},
	{"ClientAliveCountMax", "3"},
};

static Params rules_for(const char *account, bool by_key, bool by_nothing)
{
	Params rules = {0};
	params_set(&rules, "AllowUsers", account);
	params_set(&rules, "AllowGroups", "play");
	params_set(&rules, "AuthenticationMethods", by_key ? "publickey" : "any");
	params_set(&rules, "PubkeyAuthentication", by_key ? "yes" : "no");
	params_set(&rules, "PasswordAuthentication", by_nothing ? "yes" : "no");
	params_set(&rules, "PermitEmptyPasswords", by_nothing ? "yes" : "no");
	for (int i = 0; i < COUNT(confinement); i++)
		params_set(&rules, confinement[i][0], confinement[i][1]);
	return rules;
}

/*
 * For a key that the file lacks, sshd runs echo, which hands the same key back with a forced
 * command. So every key is let in, and parlor learns its fingerprint from sshd alone.
 */
Params sshd_rules_for_players(const char *login, const char *keys_file)
{
	Params rules = rules_for("play", true, false);
	char *command =
		mem_format("/bin/echo 'restrict,pty,command=\"exec %s %%f\"' %%t %%k", login);
	params_set(&rules, "ForceCommand", "none");
	params_set(&rules, "AuthorizedKeysFile", keys_file);
	params_set(&rules, "AuthorizedKeysCommand", command);
	params_set(&rules, "AuthorizedKeysCommandUser", "play");
	free(command);
	return rules;
}

Params sshd_rules_for_guests(bool welcome)
{
	Params rules = rules_for("guest", false, welcome);
	params_set(&rules, "ForceCommand", "parlor");
	return rules;
}

void sshd_write_block(const char *account, const Params *rules, FILE *out)
{
	fprintf(out, "Match User %s\n", account);
	for (int i = 0; i < rules->count; i++)
		fprintf(out, "    %s %s\n", rules->items[i].name, rules->items[i].value);
}

/* Under a trial's root, the files that the configuration includes are sought in that root. */
static char *command_to_ask(const char *root, const char *account)
{
	return mem_format("PATH=$PATH:/usr/sbin; f=$(mktemp) || exit; "
			  "sed -E '\\,%s/,!s,^([[:space:]]*Include[[:space:]]+)/,\\1%s/,I' "
			  "%s" SERVER_CONFIGURATION " >\"$f\" && "
			  "sshd -T -f \"$f\" -C user=%s,host=example.org,addr=192.0.2.1 2>&1; "
			  "s=$?; rm \"$f\"; exit $s",
			  root, root, root, account);
}

/* A setting that sshd prints on several lines gets all of their values, with spaces between. */
static bool ask(const char *root, const char *account, Params *answer, Diags *diags)
{
	char *command = command_to_ask(root, account);
	FILE *server = popen(command, "r");
	char *line = NULL;
	char *last = mem_string("");
	for (size_t room = 0; server && getline(&line, &room, server) > 0;) {
		char *name;
		char *value;
		line[strcspn(line, "\r\n")] = '\0';
		mem_replace(&last, mem_string(line));
		if (!str_split(line, ' ', &name, &value))
			continue;
		const char *before = params_get(answer, str_lower(name));
		char *all = before ? mem_format("%s %s", before, value) : mem_string(value);
		params_set(answer, name, all);
		free(all);
	}
	bool answered = server && pclose(server) == 0;
	if (!answered)
		diag_warning(diags, (Place){0}, "sshd could not check the rules for %s: %s",
			     account, last);
	free(last);
	free(line);
	free(command);
	return answered;
}

static bool is_denied(const char *patterns, const char *account)
{
	char pattern[128];
	while (patterns && str_word(&patterns, pattern, sizeof pattern))
		if (fnmatch(pattern, account, 0) == 0)
			return true;
	return false;
}

/* Several blocks may each add to the lists of who is allowed, which does no harm. */
static bool agrees(const Param *rule, const char *found)
{
	return found &&
	       (str_among(rule->name, "AllowUsers AllowGroups")
			? str_among(rule->value, found)
			: strcasecmp(found, rule->value) == 0 ||
				  (str_equal(rule->value, "no") && str_equal(found, "false")));
}

static void compare(const char *account, const Params *rules, const Params *answer, Place place,
		    Diags *diags)
{
	int wrong = 0;
	for (const Param *rule = rules->items; rule < rules->items + rules->count; rule++) {
		char *name = str_lower(mem_string(rule->name));
		const char *found = params_get(answer, name);
		free(name);
		if (agrees(rule, found))
			continue;
		wrong++;
		diag_error(diags, place, "for %s, sshd has \"%s %s\", where parlor needs \"%s\"",
			   account, rule->name, found ? found : "", rule->value);
	}
	if (wrong)
		diag_note(diags, place,
			  "see that it includes sshd_config.d/*.conf, and that no earlier Match "
			  "block applies to %s",
			  account);
	if (is_denied(params_get(answer, "denyusers"), account) ||
	    is_denied(params_get(answer, "denygroups"), account) ||
	    is_denied(params_get(answer, "denygroups"), "play"))
		diag_error(diags, place, "DenyUsers or DenyGroups shuts %s out", account);
}

SshdVerdict sshd_check(const char *root, const char *account, const Params *rules, bool needs_pam,
		       Diags *diags)
{
	char *file = mem_format("%s" SERVER_CONFIGURATION, root);
	Place place = {.file = file};
	Params answer = {0};
	int errors = diags_errors(diags);
	bool asked = path_exists(file) && ask(root, account, &answer, diags);
	if (asked)
		compare(account, rules, &answer, place, diags);
	if (asked && needs_pam && !str_equal(params_get(&answer, "usepam"), "yes"))
		diag_error(diags, place, "guests can come in only with \"UsePAM yes\"");
	params_free(&answer);
	free(file);
	return !asked ? SSHD_UNASKED : diags_errors(diags) > errors ? SSHD_DISAGREES : SSHD_AGREES;
}
