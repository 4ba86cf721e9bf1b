/* What a game that is played alone leaves on a host for others to meet: a record, or a grave. */
#include <limits.h>

#include "host/store/store.h"

char *solo_record_path(const Db *db, int id)
{
	return mem_format("%s/games/record-%d.save", db->folder, id);
}

void solo_drop_records(Db *db, const char *player, const char *work, int below_version)
{
	const char *sql =
		"DELETE FROM records WHERE player = ? OR work = ? AND version < ? RETURNING id";
	sqlite3_stmt *query = db_query(db, sql, "ssi", player, work, below_version);
	for (int id; DB_NEXT(db, query, INTO(id));)
		db_remove_file(solo_record_path(db, id));
}

/* A record lapses if a release changes its level, or if its holder is banned or turns private. */
RecordClaim solo_claim_record(Db *db, const char *player, const char *work, const Journal *journal,
			      int score)
{
	const char *holder =
		"SELECT score, player FROM records JOIN players ON name = player"
		" WHERE key = ? AND version = ? AND content = ? AND NOT (banned OR private)";
	const char *insert =
		"INSERT INTO records VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO"
		" UPDATE SET player = ?1, title = ?4, content = ?7, score = ?8 RETURNING id";
	Journal kept = *journal;
	kept.count = kept.done;
	int64_t content = (int64_t)(table_hash_more(0, kept.source.bytes, kept.source.size) >> 1);
	db_begin(db);
	int version = (int)db_number(db, "SELECT version FROM works WHERE folder = ?", "s", work);
	int best = INT_MAX;
	char before[NAME_SIZE] = "";
	DB_FIRST(db, db_query(db, holder, "sil", kept.key, version, content), INTO(best),
		 INTO(before));
	if (score >= best || (work && !version) || kept.done > MOST_RECORD_MOVES ||
	    db_number(db, "SELECT guest OR private FROM players WHERE name = ?", "s", player))
		db_refuse(db, "that is no record");
	int id = (int)db_number(db, insert, "sssssili", player, kept.game, kept.key, kept.title,
				work, version, content, score);
	db_store_journal(db, solo_record_path(db, id), &kept, true);
	solo_drop_records(db, NULL, work, version - MOST_OLD_RECORDS);
	if (!db_commit(db, NULL))
		return RECORD_MISSED;
	return *before && !str_equal(before, player) ? RECORD_TAKEN : RECORD_SET;
}

int solo_dig_grave(Db *db, const char *player, const char *game, int place)
{
	const char *trim = "DELETE FROM graves WHERE at < " NOW " - ? OR id IN"
			   " (SELECT id FROM graves WHERE player = ?" BUT_LATEST ")";
	const char *insert =
		"INSERT INTO graves(player, game, place) SELECT name, ?, ? FROM players"
		" WHERE name = ? AND NOT guest RETURNING id";
	db_run(db, trim, "isi", NEWS_LIFE, player, MOST_GRAVES_EACH - 1);
	return (int)db_number(db, insert, "sis", game, place, player);
}

void solo_set_last_words(Db *db, int grave, const char *words)
{
	if (db_number(db, "SELECT length(?)", "s", words) > LAST_WORDS_MAX)
		db_refuse(db, "last words are %d characters at most", LAST_WORDS_MAX);
	db_run(db, "UPDATE graves SET words = ? WHERE id = ?", "si", words, grave);
}

Graves solo_graves(Db *db, const char *reader, const char *game, int place)
{
	const char *sql = "SELECT name, words, max(id) AS last FROM graves CROSS JOIN players"
			  " ON name = player WHERE name != ?1 AND game = ?2 AND place = ?3 AND"
			  " at > " NOW " - ?4 AND " SHOWN_TO_READER
			  " GROUP BY name ORDER BY last DESC LIMIT ?5";
	sqlite3_stmt *query =
		db_query(db, sql, "ssiii", reader, game, place, NEWS_LIFE, MOST_GRAVES);
	Graves graves = {0};
	for (Grave grave; DB_NEXT(db, query, INTO(grave.player), INTO(grave.words));)
		graves.items[graves.count++] = grave;
	return graves;
}
