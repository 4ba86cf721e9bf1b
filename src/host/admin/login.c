/* What an SSH connection meets first: it is given a name, by its key or as a guest. */
#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"
#include "host/admin/admin.h"
#include "host/limits.h"
#include "host/store/players.h"
#include "host/store/presence.h"

/* In a player's state folder: their keys, in case the database loses them. */
#define KEYS_FILE ".keys"

enum { MOST_TRIES = 5, PATIENCE_SECONDS = 300, LINE_SIZE = 256 };

/* Says why a name or a code was refused, and empties `diags`. */
static void explain(Diags *diags)
{
	fputs("Sorry: ", stdout);
	utf8_print(stdout, diags_worst(diags)->message);
	puts(".");
	diags_free(diags);
}

static bool is_spoken_for(const char *name, const char *root)
{
	Home home;
	home_open(&home, name);
	bool found = path_exists(home.state) || path_exists(home.data);
	home_close(&home);
	return found || admin_is_listed_by_hand(name, root);
}

static bool try_answer(Db *db, const char *answer, const char *fingerprint, const char *address,
		       const char *invitation, const char *root, Diags *diags)
{
	if (*answer == '+')
		return players_use_code(db, answer + 1, fingerprint, diags);
	if (home_is_player_name(answer) && is_spoken_for(answer, root))
		return diag_error(diags, (Place){0}, NAME_IS_TAKEN, answer);
	return players_sign_up(db, answer, fingerprint, address, invitation, diags);
}

static void sign_up(Db *db, const char *fingerprint, const char *address, const char *root)
{
	Diags diags = {0};
	fputs("Welcome to parlor. This key is new here: ", stdout);
	utf8_print(stdout, fingerprint);
	puts("\nIf you meant to use another key, your client offered this one first. Press "
	     "Ctrl-C,\n"
	     "and type: " SSH_WITH_ONE_KEY "\n");
	players_check_sign_up(db, address);
	bool open = db_check(db, &diags);
	if (open)
		puts("Choose the name that others will see, of letters and digits.");
	else
		explain(&diags);
	if (!open)
		puts("If the host has invited you, type + and the code.");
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
			puts("You are invited. Choose the name that others will see, of letters "
			     "and digits.");
		} else if (try_answer(db, answer, fingerprint, address, invitation, root, &diags)) {
			break;
		} else {
			explain(&diags);
		}
	}
	alarm(0);
}

/* Those whose process was killed before it could forget them. */
static void forget_lost_guests(Db *db)
{
	presence_sweep(db);
	Diags ignored = {0};
	for (bool more = true; more;) {
		char *name =
			db_string(db,
				  "SELECT name FROM players WHERE guest AND joined < " NOW " - ?"
				  " AND name NOT IN (SELECT player FROM visits) LIMIT 1",
				  "i", MINUTE);
		more = name && admin_forget(db, name, &ignored);
		free(name);
	}
	diags_free(&ignored);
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

/* After a backup is restored, those who joined since are known only to their own folders. */
static void restore_key(Db *db, const char *fingerprint)
{
	Home home;
	home_open(&home, NULL);
	char *path = path_join(home.state, PLAYERS_FOLDER);
	Strings folders = path_list(path);
	for (int i = 0; i < folders.count; i++) {
		mem_replace(&path, path_join(folders.items[i], KEYS_FILE));
		if (file_has_line(path, fingerprint))
			players_restore(db, path_base(folders.items[i]), fingerprint);
	}
	strings_free(&folders);
	free(path);
	home_close(&home);
}

static void remember_key(const char *name, const char *fingerprint)
{
	Home home;
	Diags ignored = {0};
	home_open(&home, name);
	char *path = path_join(home.state, KEYS_FILE);
	char *line = mem_format("%s\n", fingerprint);
	if (!file_has_line(path, fingerprint))
		file_append_line(path, "", line, &ignored);
	free(line);
	free(path);
	diags_free(&ignored);
	home_close(&home);
}

/* The player's own list goes first, or the key would come back from there. */
bool admin_revoke_key(Db *db, const char *fingerprint, Diags *diags)
{
	char *name = players_by_key(db, fingerprint);
	if (!name || !home_is_player_name(name)) {
		free(name);
		db_refuse(db, "nobody here has that key; parlor host keys lists them");
		return db_check(db, diags);
	}
	Home home;
	home_open(&home, name);
	char *path = path_join(home.state, KEYS_FILE);
	char *others =
		db_string(db,
			  "SELECT coalesce(group_concat(fingerprint || char(10), ''), '') FROM keys"
			  " WHERE player = ? AND fingerprint != ?",
			  "ss", name, fingerprint);
	bool done =
		!others || !path_exists(path) || file_write(path, others, strlen(others), diags);
	if (done) {
		db_run(db, "DELETE FROM keys WHERE fingerprint = ?", "s", fingerprint);
		db_run(db, "UPDATE players SET code = NULL WHERE name = ?", "s", name);
	}
	free(others);
	free(path);
	home_close(&home);
	free(name);
	return db_check(db, diags) && done;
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
		forget_lost_guests(db);
		return players_add_guest(db, address, name, diags);
	}

	char *known = players_by_key(db, fingerprint);
	if (!known) {
		restore_key(db, fingerprint);
		known = players_by_key(db, fingerprint);
	}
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
		remember_key(known, fingerprint);
	snprintf(name, NAME_SIZE, "%s", known ? known : "");
	free(known);
	return db_check(db, diags);
}
