#include "host/store/store.h"

#include <string.h>

#include "base/file.h"
#include "base/utf8.h"
#include "host/store/shelf.h"

/* The key of a work starts with "shelf/", and then the work's folder. */
#define ITEMS(condition)                                                                           \
	"SELECT id, player, kind, text || " NEWS_CREDIT ", author || '/' || w.name, n.game, key,"  \
	" table_id, personal, unread, recorded, n.at FROM news n"                                  \
	" LEFT JOIN works w ON folder = substr(key, 7, instr(substr(key, 7), '/') - 1)"            \
	" WHERE +n.at > " NOW " - ?2 AND " condition " ORDER BY id DESC LIMIT 1000"
#define READABLE "(player = ?1 OR NOT personal) AND " PLAYER_IS_SHOWN

/* A busy player must not push everyone else out of sight. Their own page has the rest. */
enum { MOST_IN_A_ROW = 3, MOST_SHOWN = 200 };

char *news_recording_path(const Db *db, int id)
{
	return mem_format("%s/games/news-%d.save", db->folder, id);
}

/* Runs a statement that returns the ids of items, and removes any recordings that they had. */
static void drop_recordings(Db *db, sqlite3_stmt *query)
{
	for (int id; DB_NEXT(db, query, INTO(id));)
		db_remove_file(news_recording_path(db, id));
}

static void drop_oldest(Db *db, const char *player)
{
	const char *items = "DELETE FROM news WHERE at < " NOW " - ? OR id IN"
			    " (SELECT id FROM news WHERE player = ?" BUT_LATEST ") RETURNING id";
	const char *recordings = "UPDATE news SET recorded = 0 WHERE id IN (SELECT id FROM news"
				 " WHERE player = ? AND recorded" BUT_LATEST ") RETURNING id";
	drop_recordings(db, db_query(db, items, "isi", NEWS_LIFE, player, MOST_NEWS));
	drop_recordings(db, db_query(db, recordings, "si", player, MOST_RECORDINGS));
}

/* News is worth having without its recording, so a failure here is no fault. */
static void keep_recording(Db *db, int id, const Journal *recording)
{
	char *path = news_recording_path(db, id);
	if (journal_store(recording, path, WRITE_SHARED | WRITE_QUICKLY, DIAGS_IGNORED) &&
	    path_size(path) <= MOST_TABLE_BYTES)
		db_run(db, "UPDATE news SET recorded = 1 WHERE id = ?", "i", id);
	else
		remove(path);
	free(path);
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
	const char *replace = "DELETE FROM news WHERE player = ? AND game = ? AND key = ?"
			      " AND (kind = 'work') = (? = 'work') AND NOT recorded";
	const char *insert =
		"INSERT INTO news(player, kind, text, game, key, table_id, personal, unread)"
		" SELECT name, ?2, ?3, ?4, ?5, nullif(?6, 0), ?7,"
		" ?8 AND NOT EXISTS (SELECT 1 FROM visits WHERE player = ?1 AND table_id = ?6)"
		" FROM players WHERE name = ?1 AND NOT guest RETURNING id";
	if (*item.key && !recording)
		db_run(db, replace, "ssss", item.player, item.game, item.key, item.kind);
	int id = (int)db_number(db, insert, "sssssiii", item.player, item.kind, item.text,
				item.game, item.key, item.table, item.personal, item.unread);
	if (id && recording)
		keep_recording(db, id, recording);
	drop_oldest(db, item.player);
}

void news_notify(Db *db, NewsItem item)
{
	item.personal = item.unread = true;
	news_add(db, item, NULL);
}

static NewsItems gather(Db *db, sqlite3_stmt *query, int most_in_a_row)
{
	NewsItems news = {0};
	NewsItem item;
	int in_a_row = 0;
	while (DB_NEXT(db, query, INTO(item.id), INTO(item.player), INTO(item.kind),
		       INTO(item.text), INTO(item.work), INTO(item.game), INTO(item.key),
		       INTO(item.table), INTO(item.personal), INTO(item.unread),
		       INTO(item.recorded), INTO(item.at))) {
		if (news.count && !str_equal(news.items[news.count - 1].player, item.player))
			in_a_row = 0;
		if ((++in_a_row <= most_in_a_row || item.unread) && news.count < MOST_SHOWN)
			PUSH(news.items, news.count, item);
	}
	return news;
}

NewsItems news_for(Db *db, const char *reader, const char *player)
{
	if (!player)
		return gather(db, db_query(db, ITEMS(READABLE), "si", reader, NEWS_LIFE),
			      MOST_IN_A_ROW);
	const char *sql = ITEMS("player = ?3 AND " READABLE);
	return gather(db, db_query(db, sql, "sis", reader, NEWS_LIFE, player), MOST_SHOWN);
}

NewsItems news_unread(Db *db, const char *player)
{
	const char *sql = ITEMS("player = ?1 AND unread");
	return gather(db, db_query(db, sql, "si", player, NEWS_LIFE), MOST_SHOWN);
}

void news_forget(Db *db, const char *player)
{
	const char *sql = "DELETE FROM news WHERE player = ? RETURNING id";
	drop_recordings(db, db_query(db, sql, "s", player));
}
