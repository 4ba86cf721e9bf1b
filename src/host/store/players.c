#include "host/store/store.h"

#include <string.h>
#include <strings.h>

#include "host/store/presence.h"

/* SQL: a code as it is stored, from one as it was typed. */
#define TYPED_CODE "upper(replace(replace(?, '-', ''), ' ', ''))"

/* The tables and columns that name a player. */
static const char *const mentions[][2] = {
	{"players", "name"},    {"keys", "player"},        {"results", "player"},
	{"messages", "sender"}, {"messages", "recipient"}, {"news", "player"},
	{"dailies", "player"},  {"ignores", "player"},     {"ignores", "ignored"},
	{"watchers", "player"}, {"plays", "player"},       {"graves", "player"},
	{"records", "player"},  {"works", "author"},       {"seats", "player"},
	{"seats", "invited"},   {"tables", "opener"},
};

char *players_by_key(Db *db, const char *fingerprint)
{
	return db_string(db, "SELECT player FROM keys WHERE fingerprint = ?", "s", fingerprint);
}

static void check_name(Db *db, const char *name)
{
	if (!home_is_player_name(name))
		db_refuse(db, "a name is " NAME_RULE, PLAYER_NAME_MAX);
	if (strncasecmp(name, GUEST_PREFIX, strlen(GUEST_PREFIX)) == 0 ||
	    str_among(name, "guest host root admin play parlor you"))
		db_refuse(db, "the name %s is taken", name);
	if (db_number(db, "SELECT 1 FROM players WHERE name = ? COLLATE NOCASE", "s", name))
		db_refuse(db, NAME_IS_TAKEN, name);
}

static void check_room(Db *db)
{
	if (db_number(db, "SELECT count(*) FROM players WHERE NOT guest", "") >= MOST_MEMBERS)
		db_refuse(db, "this host has room for %d players, and is full", MOST_MEMBERS);
}

void players_check_sign_up(Db *db, const char *address)
{
	const char *recent = "SELECT count(*) FROM players WHERE address = coalesce(?, address) AND"
			     " NOT guest AND joined > " NOW " - ?";
	if (db_is_set(db, SETTING_SIGN_UP))
		db_refuse(db, "sign-up is closed on this host");
	check_room(db);
	if (db_number(db, recent, "si", address, DAY) >= MOST_SIGN_UPS)
		db_refuse(db, "one address may sign up %d players in a day; try again tomorrow",
			  MOST_SIGN_UPS);
	if (db_number(db, recent, "si", NULL, HOUR) >= MOST_SIGN_UPS_OF_ALL)
		db_refuse(db, "this host takes %d sign-ups in an hour; try again later",
			  MOST_SIGN_UPS_OF_ALL);
}

static void add_key(Db *db, const char *name, const char *fingerprint)
{
	if (!db_run(db, "INSERT OR IGNORE INTO keys VALUES (?, ?)", "ss", fingerprint, name))
		db_refuse(db, "this key has a name already; connect again");
}

void players_sign_up(Db *db, const char *name, const char *fingerprint, const char *address,
		     const char *invitation)
{
	db_begin(db);
	if (db_run(db, "DELETE FROM invitations WHERE until > " NOW " AND code = " TYPED_CODE, "s",
		   invitation))
		check_room(db);
	else
		players_check_sign_up(db, address);
	check_name(db, name);
	db_run(db, "INSERT INTO players(name, address) VALUES (?, ?)", "ss", name, address);
	add_key(db, name, fingerprint);
	db_end(db);
}

void players_add_guest(Db *db, const char *address, char name[NAME_SIZE])
{
	const char *count =
		"SELECT count(*) FROM players WHERE guest AND address = coalesce(?, address)";
	/* Numbers are never used again, so a guest can't come into another's seats or files. */
	const char *next = "INSERT INTO settings VALUES ('last guest', 1)"
			   " ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value";
	db_begin(db);
	if (db_is_set(db, SETTING_GUESTS))
		db_refuse(db, "this host takes no guests just now");
	if (db_number(db, count, "s", NULL) >= MOST_GUESTS)
		db_refuse(db, "this host takes %d guests at once; try again later", MOST_GUESTS);
	if (db_number(db, count, "s", address) >= MOST_LOGINS)
		db_refuse(db, "one address may have %d guests on at once", MOST_LOGINS);
	snprintf(name, NAME_SIZE, GUEST_PREFIX "%lld", (long long)db_number(db, next, ""));
	db_run(db, "INSERT INTO players(name, address, guest) VALUES (?, ?, 1)", "ss", name,
	       address);
	db_end(db);
}

static void draw_code(char code[CODE_SIZE])
{
	static const char letters[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
	unsigned char bytes[CODE_SIZE];
	sqlite3_randomness(CODE_SIZE, bytes);
	for (int i = 0; i < CODE_SIZE - 1; i++)
		code[i] = letters[bytes[i] % (sizeof letters - 1)];
	code[CODE_SIZE / 2 - 1] = '-';
	code[CODE_SIZE - 1] = '\0';
}

bool players_invite(Db *db, char code[CODE_SIZE], Diags *diags)
{
	draw_code(code);
	db_run(db, "DELETE FROM invitations WHERE until <= " NOW, "");
	db_run(db, "INSERT INTO invitations VALUES (" TYPED_CODE ", " NOW " + ?)", "si", code,
	       INVITATION_SECONDS);
	return db_check(db, diags);
}

bool players_is_invitation(Db *db, const char *code)
{
	return db_number(db, "SELECT until > " NOW " FROM invitations WHERE code = " TYPED_CODE,
			 "s", code);
}

void players_make_code(Db *db, const char *name, int seconds, char code[CODE_SIZE])
{
	const char *sql = "UPDATE players SET code = " TYPED_CODE ", code_until = " NOW " + ?"
			  " WHERE name = ? AND NOT guest";
	draw_code(code);
	if (db_number(db, "SELECT count(*) FROM keys WHERE player = ?", "s", name) >= MOST_KEYS)
		db_refuse(db, "a player may have %d keys", MOST_KEYS);
	if (!db_run(db, sql, "sis", code, seconds, name))
		db_refuse(db, "a guest has no keys; connect with one to sign up");
}

void players_use_code(Db *db, const char *code, const char *fingerprint)
{
	const char *sql = "UPDATE players SET code = NULL WHERE code_until > " NOW " AND"
			  " code = " TYPED_CODE " RETURNING name";
	db_begin(db);
	char *name = db_string(db, sql, "s", code);
	if (!name)
		db_refuse(db, "that code is wrong, used or too old");
	add_key(db, name, fingerprint);
	free(name);
	db_end(db);
}

/* Tables and seats stay for the other players, so they lose the name before the rest is deleted. */
void players_forget(Db *db, const char *name)
{
	const char *named_after = "UPDATE tables SET name = 'table-' || id"
				  " WHERE name GLOB substr(?1, 1, 20) || '-[1-9]*'"
				  " AND id IN (SELECT table_id FROM seats WHERE player = ?1)";
	db_begin(db);
	if (!players_is_guest(db, name))
		db_run(db, named_after, "s", name);
	db_run(db, "UPDATE seats SET player = ?, kept = 0 WHERE player = ?", "ss", FORGOTTEN, name);
	db_run(db, "UPDATE seats SET invited = NULL WHERE invited = ?", "s", name);
	db_run(db, "UPDATE tables SET opener = NULL WHERE opener = ?", "s", name);
	news_forget(db, name);
	for (int i = 0; i < COUNT(mentions); i++) {
		char *sql =
			mem_format("DELETE FROM %s WHERE %s = ?", mentions[i][0], mentions[i][1]);
		db_run(db, sql, "s", name);
		free(sql);
	}
	db_end(db);
	wake_player(db, name, WAKE_BARRED);
	wake_lobby(db);
}

void players_rename(Db *db, const char *name, const char *new_name)
{
	if (db_number(db, "SELECT 1 FROM players WHERE name = ? COLLATE NOCASE AND name != ?", "ss",
		      new_name, name))
		db_refuse(db, "the name %s is taken", new_name);
	else if (strcasecmp(name, new_name) != 0)
		check_name(db, new_name);
	if (db_number(db, "SELECT count(*) FROM visits WHERE player = ?", "s", name))
		db_refuse(db, "%s is on just now; try again when they have left", name);
	db_run(db, "PRAGMA defer_foreign_keys = ON", "");
	for (int i = 0; i < COUNT(mentions); i++) {
		char *sql = mem_format("UPDATE %s SET %s = ? WHERE %s = ?", mentions[i][0],
				       mentions[i][1], mentions[i][1]);
		db_run(db, sql, "ss", new_name, name);
		free(sql);
	}
}

bool players_ignores(Db *db, const char *name, const char *other)
{
	return db_number(db, "SELECT ?2 IN " IGNORED_BY_READER, "ss", name, other);
}

void players_set_ignored(Db *db, const char *name, const char *other, bool ignored)
{
	if (str_equal(name, other))
		db_refuse(db, "you can't ignore yourself");
	if (!ignored)
		db_run(db, "DELETE FROM ignores WHERE player = ? AND ignored = ?", "ss", name,
		       other);
	else if (db_number(db, "SELECT count(*) FROM " IGNORED_BY_READER, "s", name) < MOST_IGNORED)
		db_run(db, "REPLACE INTO ignores VALUES (?, ?)", "ss", name, other);
	else
		db_refuse(db, "you may ignore %d players", MOST_IGNORED);
	wake_player(db, name, WAKE_LOBBY);
}

bool players_spell(Db *db, const char *typed, char name[NAME_SIZE])
{
	const char *sql = "SELECT coalesce((SELECT name FROM players WHERE name = ?1),"
			  " (SELECT name FROM players WHERE name = ?1 COLLATE NOCASE))";
	char *found = db_string(db, sql, "s", typed);
	snprintf(name, NAME_SIZE, "%s", found ? found : typed);
	bool known = found != NULL;
	free(found);
	return known;
}

void players_find(Db *db, const char *typed, char name[NAME_SIZE])
{
	if (!players_spell(db, typed, name))
		db_refuse(db, "nobody here is called %s", typed);
}

void players_restore(Db *db, const char *name, const char *fingerprint)
{
	db_run(db, "INSERT OR IGNORE INTO players(name) VALUES (?)", "s", name);
	if (fingerprint)
		db_run(db, "INSERT OR IGNORE INTO keys VALUES (?, ?)", "ss", fingerprint, name);
}

bool players_is_guest(Db *db, const char *name)
{
	return db_number(db, "SELECT guest FROM players WHERE name = ?", "s", name);
}

bool players_is_banned(Db *db, const char *name)
{
	return db_number(db, "SELECT banned FROM players WHERE name = ?", "s", name);
}

bool players_is_private(Db *db, const char *name)
{
	return db_number(db, "SELECT private FROM players WHERE name = ?", "s", name);
}

void players_set_private(Db *db, const char *name, bool private)
{
	db_run(db, "UPDATE players SET private = ? WHERE name = ?", "is", private, name);
	wake_player(db, name, WAKE_WATCHED);
	sqlite3_stmt *query =
		db_query(db, "SELECT table_id FROM seats WHERE player = ?", "s", name);
	for (int table; DB_NEXT(db, query, INTO(table));)
		wake_table(db, table, 0, WAKE_TABLE);
	wake_lobby(db);
}
