#include "host/store/messages.h"

#include <string.h>

#include "base/utf8.h"
#include "host/store/players.h"
#include "host/store/presence.h"

#define LATEST(condition)                                                                          \
	"SELECT * FROM (SELECT id, sender, text FROM messages WHERE " condition                    \
	" ORDER BY id DESC LIMIT 100) ORDER BY id"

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
	if (db_number(db, "SELECT count(*) FROM messages WHERE sender = ? AND at > unixepoch() - ?",
		      "si", sender, MESSAGE_SECONDS) >= MOST_MESSAGES)
		db_refuse(db, "you may send %d messages in %d seconds; wait a moment",
			  MOST_MESSAGES, MESSAGE_SECONDS);
}

bool message_send(Db *db, const char *sender, const char *recipient, int table, const char *text,
		  Diags *diags)
{
	char *trimmed = str_trimmed(text);
	db_begin(db);
	check_limits(db, sender, trimmed);
	if (recipient)
		players_check_known(db, recipient);
	db_run(db, "DELETE FROM messages WHERE at < unixepoch() - ?", "i", MESSAGE_LIFE);
	db_run(db,
	       "INSERT INTO messages(sender, recipient, table_id, text)"
	       " VALUES (?, ?, nullif(?, 0), ?)",
	       "ssis", sender, recipient, table, trimmed);
	free(trimmed);
	if (!db_commit(db, diags))
		return false;
	if (recipient)
		wake_player(db, recipient, WAKE_MAIL);
	else
		wake_table(db, table, 0, WAKE_TABLE);
	return db_check(db, diags);
}

static Messages gather(Db *db, sqlite3_stmt *row)
{
	Messages messages = {0};
	while (db_next(db, row)) {
		Message message = {.id = sqlite3_column_int(row, 0)};
		DB_COPY(row, 1, message.sender);
		DB_COPY(row, 2, message.text);
		PUSH(messages.items, messages.count, message);
	}
	return messages;
}

Messages messages_at_table(Db *db, int table)
{
	return gather(db, db_query(db, LATEST("table_id = ?"), "i", table));
}

Messages messages_for(Db *db, const char *player)
{
	return gather(db, db_query(db, LATEST("recipient = ?"), "s", player));
}

Messages messages_take_new(Db *db, const char *player)
{
	Messages messages =
		gather(db, db_query(db,
				    LATEST("recipient = ?1 AND id >"
					   " (SELECT read_to FROM players WHERE name = ?1)"),
				    "s", player));
	if (messages.count)
		db_run(db, "UPDATE players SET read_to = ? WHERE name = ?", "is",
		       messages.items[messages.count - 1].id, player);
	return messages;
}
