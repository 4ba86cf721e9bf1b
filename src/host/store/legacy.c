#include "host/store/legacy.h"

#include <unistd.h>

#include "base/file.h"
#include "host/limits.h"
#include "host/store/players.h"

char *legacy_record_path(const Db *db, int id)
{
	return mem_format("%s/games/record-%d.save", db->folder, id);
}

static void drop_recordings(Db *db, sqlite3_stmt *ids)
{
	while (db_next(db, ids)) {
		char *path = legacy_record_path(db, sqlite3_column_int(ids, 0));
		unlink(path);
		free(path);
	}
}

void legacy_drop_records(Db *db, const char *player, const char *work)
{
	drop_recordings(
		db, db_query(db, "DELETE FROM records WHERE player = ? OR work = ? RETURNING id",
			     "ss", player, work));
}

/* A record lapses if a release changes its level, or if its holder is banned or turns private. */
RecordClaim legacy_claim_record(Db *db, const char *player, const char *work,
				const Journal *journal, int score)
{
	int64_t content =
		(int64_t)(table_hash_more(0, journal->source.bytes, journal->source.size) >> 1);
	db_begin(db);
	int version = (int)db_number(db, "SELECT version FROM works WHERE folder = ?", "s", work);
	bool barred =
		db_number(db, "SELECT guest OR private FROM players WHERE name = ?", "s", player);
	RecordClaim claim = barred || (work && !version) ? RECORD_MISSED : RECORD_SET;
	sqlite3_stmt *row = db_query(
		db,
		"SELECT score, player = ? FROM records JOIN players ON name = player"
		" WHERE key = ? AND version = ? AND content = ? AND NOT (banned OR private)",
		"ssil", player, journal->key, version, content);
	while (db_next(db, row))
		claim = !claim || score >= sqlite3_column_int(row, 0) ? RECORD_MISSED
			: sqlite3_column_int(row, 1)                  ? RECORD_SET
								      : RECORD_TAKEN;
	if (claim) {
		int id = (int)db_number(db,
					"INSERT INTO records VALUES (NULL, ?1, ?, ?, ?4, ?, ?, ?7, "
					"?8) ON CONFLICT DO"
					" UPDATE SET player = ?1, title = ?4, content = ?7, score "
					"= ?8 RETURNING id",
					"sssssili", player, journal->game, journal->key,
					journal->title, work, version, content, score);
		char *path = legacy_record_path(db, id);
		Journal kept = *journal;
		Diags ignored = {0};
		kept.count = kept.done;
		if (kept.done > MOST_RECORD_MOVES || !id ||
		    !journal_store(&kept, path, WRITE_SHARED | WRITE_QUICKLY, &ignored))
			db_refuse(db, "the record can't be kept");
		drop_recordings(
			db,
			db_query(db,
				 "DELETE FROM records WHERE work = ? AND version < ? RETURNING id",
				 "si", work, version - MOST_OLD_RECORDS));
		diags_free(&ignored);
		free(path);
	}
	return db_commit(db, NULL) ? claim : RECORD_MISSED;
}

int legacy_dig_grave(Db *db, const char *player, const char *game, int place)
{
	db_run(db,
	       "DELETE FROM graves WHERE at < " NOW " - ? OR id IN"
	       " (SELECT id FROM graves WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
	       "isi", NEWS_LIFE, player, MOST_GRAVES_EACH - 1);
	return (int)db_number(
		db,
		"INSERT INTO graves(player, game, place) SELECT name, ?, ? FROM players"
		" WHERE name = ? AND NOT guest RETURNING id",
		"sis", game, place, player);
}

void legacy_set_last_words(Db *db, int grave, const char *words)
{
	if (db_number(db, "SELECT length(?)", "s", words) > LAST_WORDS_MAX)
		db_refuse(db, "last words are %d characters at most", LAST_WORDS_MAX);
	if (!db_run(db, "UPDATE graves SET words = ? WHERE id = ?", "si", words, grave))
		db_refuse(db, "you have no fresh grave");
}

Graves legacy_graves(Db *db, const char *reader, const char *game, int place)
{
	Graves graves = {0};
	sqlite3_stmt *row =
		db_query(db,
			 "SELECT name, words, max(id) AS last FROM graves CROSS JOIN players ON "
			 "name = player"
			 " WHERE name != ?1 AND game = ?2 AND place = ?3 AND at > " NOW
			 " - ?4 AND " SHOWN_TO_READER " GROUP BY name ORDER BY last DESC LIMIT ?5",
			 "ssiii", reader, game, place, NEWS_LIFE, MOST_GRAVES);
	for (; db_next(db, row); graves.count++) {
		DB_COPY(row, 0, graves.items[graves.count].player);
		DB_COPY(row, 1, graves.items[graves.count].words);
	}
	return graves;
}
