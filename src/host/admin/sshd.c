/* What sshd must do for one of parlor's accounts: as a Match block, and checked with sshd -T. */
#include <fnmatch.h>
#include <string.h>

#include "host/admin/machine.h"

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

/*
 * The account "play" takes any key. For one that its file of keys lacks, sshd runs echo, which
 * hands the same key back with a forced command. So parlor learns the fingerprint from sshd alone.
 */
static Params rules_for(Machine *machine, const char *account)
{
	bool by_key = str_equal(account, "play");
	bool by_nothing = !by_key && machine->guests;
	Params rules = {0};
	params_set(&rules, "AllowUsers", account);
	params_set(&rules, "AllowGroups", "play");
	params_set(&rules, "AuthenticationMethods", by_key ? "publickey" : "any");
	params_set(&rules, "PubkeyAuthentication", by_key ? "yes" : "no");
	params_set(&rules, "PasswordAuthentication", by_nothing ? "yes" : "no");
	params_set(&rules, "PermitEmptyPasswords", by_nothing ? "yes" : "no");
	for (int i = 0; i < COUNT(confinement); i++)
		params_set(&rules, confinement[i][0], confinement[i][1]);
	params_set(&rules, "ForceCommand", by_key ? "none" : "parlor");
	if (by_key) {
		const char *echo = machine_format(
			machine, "/bin/echo 'restrict,pty,command=\"exec %s %%f\"' %%t %%k",
			machine_login(machine, CONFIGURATION, ""));
		params_set(&rules, "AuthorizedKeysFile", machine_path(machine, HAND_KEYS_FILE));
		params_set(&rules, "AuthorizedKeysCommand", echo);
		params_set(&rules, "AuthorizedKeysCommandUser", "play");
	}
	return rules;
}

const char *sshd_block(Machine *machine, const char *account)
{
	Params rules = rules_for(machine, account);
	const char *block = machine_format(machine, "Match User %s\n", account);
	for (const Param *rule = rules.items; rule && rule < rules.items + rules.count; rule++)
		block = machine_format(machine, "%s    %s %s\n", block, rule->name, rule->value);
	params_free(&rules);
	return block;
}

/*
 * Under --root, the files that the configuration includes are sought in that root. A setting that
 * sshd prints on several lines gets all of their values, with spaces between.
 */
static bool ask(Machine *machine, const char *account, Params *answer, Diags *diags)
{
	const char *script =
		"PATH=$PATH:/usr/sbin; f=$(mktemp) || exit; r=$PARLOR_ROOT; "
		"sed -E \"\\\\,$r/,!s,^([[:space:]]*Include[[:space:]]+)/,\\\\1$r/,I\" "
		"\"$r\"" SERVER_CONFIGURATION " >\"$f\" && "
		"sshd -T -f \"$f\" -C user=$user,host=example.org,addr=192.0.2.1 2>&1; "
		"s=$?; rm \"$f\"; exit $s";
	setenv("PARLOR_ROOT", machine->root, true);
	FILE *server = popen(machine_format(machine, "user=%s; %s", account, script), "r");
	char *line = NULL;
	const char *last = "";
	for (size_t room = 0; server && getline(&line, &room, server) > 0;) {
		char *name;
		char *value;
		line[strcspn(line, "\r\n")] = '\0';
		last = machine_format(machine, "%s", line);
		if (!str_split(line, ' ', &name, &value))
			continue;
		const char *before = params_get(answer, str_lower(name));
		params_set(answer, name,
			   before ? machine_format(machine, "%s %s", before, value) : value);
	}
	free(line);
	bool answered = server && pclose(server) == 0;
	if (!answered)
		diag_warning(diags, (Place){0}, "sshd could not check the rules for %s: %s",
			     account, last);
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
	if (str_among(rule->name, "AllowUsers AllowGroups"))
		return str_among(rule->value, found);
	return strcasecmp(str_equal(found, "false") ? "no" : found, rule->value) == 0;
}

SshdVerdict sshd_check(Machine *machine, const char *account, Diags *diags)
{
	Place place = {.file = machine_path(machine, SERVER_CONFIGURATION)};
	Params answer = {0};
	if (!path_exists(place.file) || !ask(machine, account, &answer, diags)) {
		params_free(&answer);
		return SSHD_UNASKED;
	}
	int errors = diags_errors(diags);
	Params rules = rules_for(machine, account);
	for (const Param *rule = rules.items; rule && rule < rules.items + rules.count; rule++) {
		const char *found =
			params_get(&answer, str_lower(machine_format(machine, "%s", rule->name)));
		if (!found || !agrees(rule, found))
			diag_error(diags, place,
				   "for %s, sshd has \"%s %s\", where parlor needs \"%s\"", account,
				   rule->name, found ? found : "", rule->value);
	}
	if (diags_errors(diags) > errors)
		diag_note(diags, place,
			  "see that it includes sshd_config.d/*.conf, and that no earlier Match "
			  "block applies to %s",
			  account);
	if (is_denied(params_get(&answer, "denyusers"), account) ||
	    is_denied(params_get(&answer, "denygroups"), account) ||
	    is_denied(params_get(&answer, "denygroups"), "play"))
		diag_error(diags, place, "DenyUsers or DenyGroups shuts %s out", account);
	if (machine->guests && str_equal(account, "guest") &&
	    !str_equal(params_get(&answer, "usepam"), "yes"))
		diag_error(diags, place, "guests can come in only with \"UsePAM yes\"");
	params_free(&rules);
	params_free(&answer);
	return diags_errors(diags) > errors ? SSHD_DISAGREES : SSHD_AGREES;
}
