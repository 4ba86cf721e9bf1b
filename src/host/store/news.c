#include "host/store/news.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"
#include "host/limits.h"
#include "host/store/players.h"
#include "host/store/presence.h"

/* An item about a work says which. The key of one starts with "shelf/", and then its folder. */
#define ITEMS(condition)                                                                           \
	"SELECT id, player, kind, text || coalesce((SELECT ' (' || author || '/' || name || ')'"   \
	" FROM works WHERE folder = substr(key, 7, instr(substr(key, 7), '/') - 1)), ''),"         \
	" game, key, table_id, personal, unread, recorded, at"                                     \
	" FROM news CROSS JOIN players ON name = player WHERE +at > " NOW " - ?2 AND " condition   \
	" ORDER BY id DESC LIMIT 1000"
#define READABLE "(player = ?1 OR NOT personal) AND " SHOWN_TO_READER

/* A busy player must not push everyone else out of sight. Their own page has the rest. */
enum { MOST_IN_A_ROW = 3, MOST_SHOWN = 200 };

char *news_recording_path(const Db *db, int id)
{
	return mem_format("%s/games/news-%d.save", db->folder, id);
}

/* Runs a statement that returns the ids of items, and removes any recordings that they had. */
static void drop_recordings(Db *db, sqlite3_stmt *ids)
{
	while (db_next(db, ids)) {
		char *path = news_recording_path(db, sqlite3_column_int(ids, 0));
		unlink(path);
		free(path);
	}
}

static void drop_oldest(Db *db, const char *player)
{
	drop_recordings(
		db, db_query(db,
			     "DELETE FROM news WHERE at < " NOW " - ? OR id IN (SELECT id FROM news"
			     " WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?) RETURNING id",
			     "isi", NEWS_LIFE, player, MOST_NEWS));
	drop_recordings(
		db,
		db_query(
			db,
			"UPDATE news SET recorded = 0 WHERE id IN (SELECT id FROM news WHERE"
			" player = ? AND recorded ORDER BY id DESC LIMIT -1 OFFSET ?) RETURNING id",
			"si", player, MOST_RECORDINGS));
}

/* News is worth having without its recording, so a failure here is no fault. */
static void keep_recording(Db *db, int id, const Journal *recording)
{
	Diags ignored = {0};
	char *path = news_recording_path(db, id);
	if (journal_store(recording, path, WRITE_SHARED | WRITE_QUICKLY, &ignored) &&
	    path_size(path) <= MOST_TABLE_BYTES)
		db_run(db, "UPDATE news SET recorded = 1 WHERE id = ?", "i", id);
	else
		unlink(path);
	free(path);
	diags_free(&ignored);
}

NewsItem news_item(const char *player, const char *kind, const char *format, ...)
{
	NewsItem item = {0};
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	snprintf(item.player, sizeof item.player, "%s", player);
	snprintf(item.kind, sizeof item.kind, "%s", kind);
	memcpy(item.text, text, utf8_cut(text, sizeof item.text - 1));
	free(text);
	return item;
}

void news_add(Db *db, NewsItem item, const Journal *recording)
{
	if (*item.key && !recording)
		db_run(db,
		       "DELETE FROM news WHERE player = ? AND game = ? AND key = ? AND NOT "
		       "recorded",
		       "sss", item.player, item.game, item.key);
	int id = (int)db_number(
		db,
		"INSERT INTO news(player, kind, text, game, key, table_id, personal, unread)"
		" SELECT name, ?2, ?3, ?4, ?5, nullif(?6, 0), ?7,"
		" ?8 AND NOT EXISTS (SELECT 1 FROM visits WHERE player = ?1 AND table_id = ?6)"
		" FROM players WHERE name = ?1 AND NOT guest RETURNING id",
		"sssssiii", item.player, item.kind, item.text, item.game, item.key, item.table,
		item.personal, item.unread);
	if (id && recording)
		keep_recording(db, id, recording);
	drop_oldest(db, item.player);
}

static NewsItems gather(Db *db, sqlite3_stmt *row, int most_in_a_row)
{
	NewsItems news = {0};
	for (int in_a_row = 0; db_next(db, row);) {
		NewsItem item = {.id = sqlite3_column_int(row, 0),
				 .table = sqlite3_column_int(row, 6),
				 .personal = sqlite3_column_int(row, 7),
				 .unread = sqlite3_column_int(row, 8),
				 .recorded = sqlite3_column_int(row, 9),
				 .at = sqlite3_column_int64(row, 10)};
		DB_COPY(row, 1, item.player);
		DB_COPY(row, 2, item.kind);
		DB_COPY(row, 3, item.text);
		DB_COPY(row, 4, item.game);
		DB_COPY(row, 5, item.key);
		bool again =
			news.count && str_equal(news.items[news.count - 1].player, item.player);
		in_a_row = again ? in_a_row + 1 : 1;
		if (news.count < MOST_SHOWN && (in_a_row <= most_in_a_row || item.unread))
			PUSH(news.items, news.count, item);
	}
	return news;
}

NewsItems news_for(Db *db, const char *reader, const char *player)
{
	if (player)
		return gather(db,
			      db_query(db, ITEMS("player = ?3 AND " READABLE), "sis", reader,
				       NEWS_LIFE, player),
			      MOST_SHOWN);
	return gather(db, db_query(db, ITEMS(READABLE), "si", reader, NEWS_LIFE), MOST_IN_A_ROW);
}

NewsItems news_unread(Db *db, const char *player)
{
	return gather(db, db_query(db, ITEMS("player = ?1 AND unread"), "si", player, NEWS_LIFE),
		      MOST_SHOWN);
}

void news_mark_read(Db *db, const char *player)
{
	db_run(db, "UPDATE news SET unread = 0 WHERE player = ? AND unread", "s", player);
}

void news_forget(Db *db, const char *player)
{
	drop_recordings(
		db, db_query(db, "DELETE FROM news WHERE player = ? RETURNING id", "s", player));
}
