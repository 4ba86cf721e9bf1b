#include "host/store/messages.h"

#include <string.h>

#include "base/utf8.h"
#include "host/store/players.h"
#include "host/store/presence.h"

/* For the player ?1. */
#define LATEST(condition)                                                                          \
	"SELECT * FROM (SELECT id, sender, text, aside, at FROM messages WHERE " condition         \
	" AND at > " NOW " - ?2 AND sender NOT IN " IGNORED_BY_READER                              \
	" AND NOT EXISTS (SELECT 1 FROM players WHERE name = sender AND banned)"                   \
	" ORDER BY id DESC LIMIT 100) ORDER BY id"

/* The recipient of what is written on the wall. Nobody can have this name. */
#define WALL "*"

static void check_limits(Db *db, const char *sender, const char *text)
{
	int length = 0;
	for (const char *at = text; *at; utf8_next(&at))
		length++;
	if (!length)
		db_refuse(db, "there is nothing to send");
	if (length > MOST_MESSAGE_CHARACTERS)
		db_refuse(db, "a message is %d characters at most, and that has %d",
			  MOST_MESSAGE_CHARACTERS, length);
	if (db_number(db, "SELECT count(*) FROM messages WHERE sender = ? AND at > " NOW " - ?",
		      "si", sender, MESSAGE_SECONDS) >= MOST_MESSAGES)
		db_refuse(db, "you may send %d messages in %d seconds; wait a moment",
			  MOST_MESSAGES, MESSAGE_SECONDS);
}

/* Within a transaction. */
static void add(Db *db, const char *sender, const char *recipient, int table, bool aside,
		const char *text)
{
	char *trimmed = str_trimmed(text);
	check_limits(db, sender, trimmed);
	db_run(db, "DELETE FROM messages WHERE at < " NOW " - ?", "i", MESSAGE_LIFE);
	db_run(db,
	       "INSERT INTO messages(sender, recipient, table_id, aside, text)"
	       " VALUES (?, ?, nullif(?, 0), ?, ?)",
	       "ssiis", sender, recipient, table, aside, trimmed);
	db_run(db,
	       "DELETE FROM messages WHERE id IN"
	       " (SELECT id FROM messages WHERE sender = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
	       "si", sender, MOST_KEPT_MESSAGES);
	free(trimmed);
}

bool message_send(Db *db, const char *sender, const char *recipient, const char *text, Diags *diags)
{
	db_begin(db);
	if (db_number(db,
		      "SELECT 1 FROM tables t CROSS JOIN seats s ON s.table_id = id"
		      " WHERE stage = 1 AND rated AND s.player = ?2 AND NOT s.finished AND"
		      " (?1 IN (SELECT player FROM watchers WHERE table_id = t.id) OR"
		      " ?1 IN (SELECT player FROM seats WHERE table_id = t.id AND finished))",
		      "ss", sender, recipient))
		db_refuse(
			db,
			"you have been watching %s in a rated game, so that must wait for its end",
			recipient);
	add(db, sender, recipient, 0, false, text);
	if (!db_commit(db, diags))
		return false;
	if (!players_ignores(db, recipient, sender))
		wake_player(db, recipient, WAKE_MAIL);
	return db_check(db, diags);
}

bool message_say(Db *db, const char *sender, int table, bool aside, const char *text, Diags *diags)
{
	db_begin(db);
	add(db, sender, NULL, table, aside, text);
	if (!db_commit(db, diags))
		return false;
	wake_table(db, table, 0, WAKE_TABLE);
	return db_check(db, diags);
}

bool message_post(Db *db, const char *sender, const char *text, Diags *diags)
{
	db_begin(db);
	if (db_number(db, "SELECT guest FROM players WHERE name = ?", "s", sender))
		db_refuse(db, "only members may write on the wall");
	add(db, sender, WALL, 0, false, text);
	if (!db_commit(db, diags))
		return false;
	wake_lobby(db);
	return db_check(db, diags);
}

void message_announce(Db *db, int table, const char *text)
{
	db_run(db, "INSERT INTO messages(sender, table_id, text) VALUES ('parlor', ?, ?)", "is",
	       table, text);
	wake_table(db, table, 0, WAKE_TABLE);
}

static Messages gather(Db *db, sqlite3_stmt *row)
{
	Messages messages = {0};
	while (db_next(db, row)) {
		Message message = {.id = sqlite3_column_int(row, 0),
				   .aside = sqlite3_column_int(row, 3),
				   .at = sqlite3_column_int64(row, 4)};
		DB_COPY(row, 1, message.sender);
		DB_COPY(row, 2, message.text);
		PUSH(messages.items, messages.count, message);
	}
	return messages;
}

Messages messages_at_table(Db *db, const char *reader, int table, bool with_asides)
{
	return gather(db, db_query(db, LATEST("table_id = ?3 AND aside <= ?4"), "siii", reader,
				   MESSAGE_LIFE, table, with_asides));
}

Messages messages_on_wall(Db *db, const char *reader)
{
	return gather(db,
		      db_query(db, LATEST("recipient = '" WALL "'"), "si", reader, MESSAGE_LIFE));
}

Messages messages_for(Db *db, const char *player)
{
	return gather(db, db_query(db, LATEST("recipient = ?1"), "si", player, MESSAGE_LIFE));
}

Messages messages_new(Db *db, const char *player)
{
	return gather(db, db_query(db,
				   LATEST("recipient = ?1 AND id > (SELECT read_to FROM players "
					  "WHERE name = ?1)"),
				   "si", player, MESSAGE_LIFE));
}

Messages messages_take_new(Db *db, const char *player)
{
	Messages messages = messages_new(db, player);
	if (messages.count)
		db_run(db, "UPDATE players SET read_to = ? WHERE name = ?", "is",
		       messages.items[messages.count - 1].id, player);
	return messages;
}
