#include "host/store/store.h"

#include "base/utf8.h"
#include "host/store/presence.h"

/* SQL for the latest messages that meet the condition, and that the player ?1 may see. */
#define LATEST(condition)                                                                          \
	"SELECT * FROM (SELECT id, sender, text, aside, at FROM messages WHERE " condition         \
	" AND at > " NOW " - ?2 AND sender NOT IN " IGNORED_BY_READER                              \
	" AND NOT EXISTS (SELECT 1 FROM players WHERE name = sender AND banned)"                   \
	" ORDER BY id DESC LIMIT 100) ORDER BY id"

/* The recipient of what is written on the wall. Nobody can have this name. */
#define WALL "*"

static void add(Db *db, const char *sender, const char *recipient, int table, bool aside,
		const char *typed)
{
	const char *trim = "DELETE FROM messages WHERE at < " NOW " - ? OR id IN"
			   " (SELECT id FROM messages WHERE sender = ?" BUT_LATEST ")";
	const char *sql = "INSERT INTO messages(sender, recipient, table_id, aside, text)"
			  " VALUES (?, ?, nullif(?, 0), ?, ?)";
	char *text = str_trimmed(typed);
	int length = 0;
	for (const char *at = text; *at; utf8_next(&at))
		length++;
	if (!length)
		db_refuse(db, "there is nothing to send");
	if (length > MOST_MESSAGE_CHARACTERS)
		db_refuse(db, "a message is %d characters at most, and that has %d",
			  MOST_MESSAGE_CHARACTERS, length);
	db_begin(db);
	if (db_number(db, "SELECT count(*) FROM messages WHERE sender = ? AND at > " NOW " - ?",
		      "si", sender, MESSAGE_SECONDS) >= MOST_MESSAGES)
		db_refuse(db, "you may send %d messages in %d seconds; wait a moment",
			  MOST_MESSAGES, MESSAGE_SECONDS);
	db_run(db, sql, "ssiis", sender, recipient, table, aside, text);
	db_run(db, trim, "isi", MESSAGE_LIFE, sender, MOST_KEPT_MESSAGES);
	db_end(db);
	free(text);
}

void message_send(Db *db, const char *sender, const char *recipient, const char *text)
{
	const char *has_watched =
		"SELECT 1 FROM tables t CROSS JOIN seats s ON s.table_id = id"
		" WHERE stage = 1 AND rated AND s.player = ?2 AND NOT s.finished AND"
		" coalesce((SELECT finished FROM seats WHERE table_id = t.id AND player = ?1),"
		" ?1 IN (SELECT player FROM watchers WHERE table_id = t.id))";
	if (db_number(db, has_watched, "ss", sender, recipient))
		db_refuse(db, "you have watched %s in a rated game, so that must wait for its end",
			  recipient);
	add(db, sender, recipient, 0, false, text);
	if (!players_ignores(db, recipient, sender))
		wake_player(db, recipient, WAKE_MAIL);
}

void message_say(Db *db, const char *sender, int table, bool aside, const char *text)
{
	add(db, sender, NULL, table, aside, text);
	wake_table(db, table, 0, WAKE_TABLE);
}

void message_post(Db *db, const char *sender, const char *text)
{
	if (players_is_guest(db, sender))
		db_refuse(db, "only members may write on the wall");
	add(db, sender, WALL, 0, false, text);
	wake_lobby(db);
}

void message_announce(Db *db, int table, const char *text)
{
	db_run(db, "INSERT INTO messages(sender, table_id, text) VALUES ('parlor', ?, ?)", "is",
	       table, text);
	wake_table(db, table, 0, WAKE_TABLE);
}

static Messages gather(Db *db, sqlite3_stmt *query)
{
	Messages messages = {0};
	for (Message one; DB_NEXT(db, query, INTO(one.id), INTO(one.sender), INTO(one.text),
				  INTO(one.aside), INTO(one.at));)
		PUSH(messages.items, messages.count, one);
	return messages;
}

Messages messages_at_table(Db *db, const char *reader, int table, bool with_asides)
{
	const char *sql = LATEST("table_id = ?3 AND aside <= ?4");
	return gather(db, db_query(db, sql, "siii", reader, MESSAGE_LIFE, table, with_asides));
}

Messages messages_on_wall(Db *db, const char *reader)
{
	return gather(db,
		      db_query(db, LATEST("recipient = ?3"), "sis", reader, MESSAGE_LIFE, WALL));
}

Messages messages_for(Db *db, const char *player)
{
	return gather(db, db_query(db, LATEST("recipient = ?1"), "si", player, MESSAGE_LIFE));
}

Messages messages_new(Db *db, const char *player)
{
	const char *sql =
		LATEST("recipient = ?1 AND id > (SELECT read_to FROM players WHERE name = ?1)");
	return gather(db, db_query(db, sql, "si", player, MESSAGE_LIFE));
}
