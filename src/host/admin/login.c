/* What an SSH connection meets first: it is given a name, by its key or as a guest. */
#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"
#include "host/admin/admin.h"
#include "host/store/presence.h"
#include "host/store/store.h"

/* In a player's state folder: their keys, in case the database loses them. */
#define KEYS_FILE ".keys"
#define CHOOSE_A_NAME "Choose the name that others will see, of letters and digits."

enum { MOST_TRIES = 5, PATIENCE_SECONDS = 300, LINE_SIZE = 256 };

/* If the database has refused something, says why and is false. */
static bool is_accepted(Db *db)
{
	if (db->fault)
		utf8_print_line(stdout, "Sorry: %s.", db->fault);
	return db_check(db, NULL);
}

/* The state folders of all who have played from this account. The database may have lost some. */
static Strings list_folders(void)
{
	Home home;
	home_open(&home, NULL);
	mem_append(&home.state, "/" PLAYERS_FOLDER);
	Strings folders = path_list(home.state);
	home_close(&home);
	return folders;
}

static bool is_taken_outside_database(const char *name, const char *root)
{
	Strings folders = list_folders();
	bool taken = admin_has_folders(name) || admin_is_listed_by_hand(name, root);
	for (int i = 0; i < folders.count; i++)
		taken = taken || strcasecmp(path_base(folders.items[i]), name) == 0;
	strings_free(&folders);
	return taken;
}

static void sign_up(Db *db, const char *fingerprint, const char *address, const char *root)
{
	utf8_print_line(stdout, "Welcome to parlor. This key is new here: %s", fingerprint);
	puts("If you meant to use another key, your client offered this one first. Press Ctrl-C,"
	     "\nand type: " SSH_WITH_ONE_KEY "\n");
	players_check_sign_up(db, address);
	bool open = is_accepted(db);
	puts(open ? CHOOSE_A_NAME : "If the host has invited you, type + and the code.");
	puts("To add this key to a name that you have, type + and a code from the lobby's a key.");

	/* What is typed after the answer is for the game, and so must stay unread. */
	setvbuf(stdin, NULL, _IONBF, 0);
	alarm(PATIENCE_SECONDS);
	char line[LINE_SIZE];
	char invitation[LINE_SIZE] = "";
	for (int i = 0; i < MOST_TRIES; i++) {
		fputs(open || *invitation ? "Name: " : "Code: ", stdout);
		fflush(stdout);
		if (!fgets(line, sizeof line, stdin))
			break;
		for (int c = strchr(line, '\n') ? '\n' : 0; c != '\n' && c != EOF;)
			c = getchar();
		line[strcspn(line, "\r\n")] = '\0';
		const char *answer = str_trim(line);
		if (*answer == '+' && players_is_invitation(db, answer + 1)) {
			snprintf(invitation, sizeof invitation, "%s", answer + 1);
			puts("You are invited. " CHOOSE_A_NAME);
			continue;
		}
		if (*answer == '+')
			players_use_code(db, answer + 1, fingerprint);
		else if (home_is_player_name(answer) && is_taken_outside_database(answer, root))
			db_refuse(db, NAME_IS_TAKEN, answer);
		else
			players_sign_up(db, answer, fingerprint, address, invitation);
		if (is_accepted(db))
			break;
	}
	alarm(0);
}

/* Forgets the guests whose process was killed before it could do that itself. */
static void forget_lost_guests(Db *db)
{
	const char *sql = "SELECT name FROM players WHERE guest AND joined < " NOW " - ?"
			  " AND name NOT IN (SELECT player FROM visits) LIMIT 1";
	char *name;
	presence_sweep(db);
	while ((name = db_string(db, sql, "i", MINUTE)) && admin_forget(db, name, DIAGS_IGNORED))
		free(name);
	free(name);
}

static bool file_has_line(const char *path, const char *line)
{
	Source source;
	if (!stored_read(&source, path))
		return false;
	bool found = str_index(line, source.bytes) >= 0 && strstr(source.bytes, line);
	source_free(&source);
	return found;
}

/*
 * Whose key it is, as a new string; or NULL. After a backup is restored, those who joined since are
 * known only to their own folders, so those are searched too.
 */
static char *find_owner(Db *db, const char *fingerprint)
{
	char *name = players_by_key(db, fingerprint);
	if (name)
		return name;
	Strings folders = list_folders();
	for (int i = 0; i < folders.count; i++) {
		char *path = path_join(folders.items[i], KEYS_FILE);
		if (file_has_line(path, fingerprint))
			players_restore(db, path_base(folders.items[i]), fingerprint);
		free(path);
	}
	strings_free(&folders);
	return players_by_key(db, fingerprint);
}

/* Adds the key to the player's own list, or removes it from there. */
static void note_key(Db *db, const char *name, const char *fingerprint, bool theirs)
{
	Home home;
	home_open(&home, name);
	char *path = path_join(home.state, KEYS_FILE);
	char *line = mem_format("%s\n", fingerprint);
	Source keys = {0};
	Diags faults = {0};
	if (theirs && !file_has_line(path, fingerprint)) {
		file_append_line(path, "", line, &faults);
	} else if (!theirs && stored_read(&keys, path)) {
		for (char *at; (at = strstr(keys.bytes, line));)
			memmove(at, at + strlen(line), strlen(at) - strlen(line) + 1);
		if (!file_write(path, keys.bytes, strlen(keys.bytes), &faults))
			db_refuse(db, "%s: %s", path, diags_worst(&faults)->message);
	}
	source_free(&keys);
	diags_free(&faults);
	free(line);
	free(path);
	home_close(&home);
}

/* The player's own list goes first, or the key would come back from there. */
bool admin_revoke_key(Db *db, const char *fingerprint, Diags *diags)
{
	char *name = find_owner(db, fingerprint);
	if (name && home_is_player_name(name))
		note_key(db, name, fingerprint, false);
	else
		db_refuse(db, "nobody here has that key; parlor host keys lists them");
	db_run(db, "DELETE FROM keys WHERE fingerprint = ?", "s", fingerprint);
	db_run(db, "UPDATE players SET code = NULL WHERE name = ?", "s", name);
	wake_player(db, name, WAKE_BARRED);
	free(name);
	return db_check(db, diags);
}

/* One IPv6 customer has a whole network of addresses, which share their first 64 bits. */
static void find_address(char address[TAG_SIZE])
{
	const char *connection = getenv("SSH_CONNECTION");
	struct in6_addr wide;
	if (!connection || !str_word(&connection, address, TAG_SIZE))
		snprintf(address, TAG_SIZE, "local");
	if (inet_pton(AF_INET6, address, &wide) == 1 && !IN6_IS_ADDR_V4MAPPED(&wide)) {
		memset(wide.s6_addr + sizeof wide.s6_addr / 2, 0, sizeof wide.s6_addr / 2);
		inet_ntop(AF_INET6, &wide, address, TAG_SIZE);
	}
}

bool admin_log_in(Db *db, const char *fingerprint, const char *root, bool may_ask,
		  char name[NAME_SIZE], Diags *diags)
{
	char address[TAG_SIZE];
	find_address(address);
	if (!fingerprint) {
		unsetenv(KEY_VARIABLE);
		forget_lost_guests(db);
		/* A rebuilt database may give the number of a guest who left files behind. */
		do
			players_add_guest(db, address, name);
		while (!db->fault && admin_has_folders(name) && admin_forget(db, name, diags));
		return db_check(db, diags) && !diags_errors(diags);
	}
	setenv(KEY_VARIABLE, fingerprint, true);
	char *known = find_owner(db, fingerprint);
	if (!known && !may_ask)
		db_refuse(db,
			  "this key has no name here; connect once with no command, to choose one");
	if (!known && !db->fault) {
		sign_up(db, fingerprint, address, root);
		known = players_by_key(db, fingerprint);
	}
	if (!known || !home_is_player_name(known))
		db_refuse(db, "this key has no name here");
	else if (players_is_banned(db, known))
		db_refuse(db, "%s is banned from this host", known);
	else
		note_key(db, known, fingerprint, true);
	snprintf(name, NAME_SIZE, "%s", known ? known : "");
	free(known);
	return db_check(db, diags);
}
