/*
 * The database's tables. A released step never changes: a new version adds another. Add a column
 * only at the end of its table, since mend.c copies the columns of an older file by position.
 */
#include "host/store/db.h"

/* Times are seconds since 1970, and days are days since then. */
static const char first[] =
	"CREATE TABLE settings(name TEXT PRIMARY KEY, value TEXT NOT NULL);"

	"CREATE TABLE players(name TEXT PRIMARY KEY, joined INTEGER DEFAULT (unixepoch()),"
	" seen INTEGER, address TEXT, guest INTEGER DEFAULT 0, banned INTEGER DEFAULT 0,"
	" private INTEGER DEFAULT 0, code TEXT, code_until INTEGER, rating REAL DEFAULT 1500,"
	" games INTEGER DEFAULT 0, wins INTEGER DEFAULT 0, best_run INTEGER, best_run_note TEXT,"
	" read_to INTEGER DEFAULT 0);"

	"CREATE TABLE keys(fingerprint TEXT PRIMARY KEY,"
	" player TEXT NOT NULL REFERENCES players ON DELETE CASCADE);"

	"CREATE TABLE visits(id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL,"
	" terminal TEXT, since INTEGER, doing INTEGER DEFAULT 0, game TEXT, title TEXT,"
	" table_id INTEGER, watching INTEGER);"
	"CREATE INDEX visits_by_player ON visits(player);"
	"CREATE INDEX visits_by_table ON visits(table_id);"

	"CREATE TABLE tables(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, opener TEXT,"
	" opened INTEGER DEFAULT (unixepoch()), game TEXT, title TEXT, race INTEGER, clock INTEGER,"
	" stage INTEGER DEFAULT 0, turn INTEGER DEFAULT 0, turn_move INTEGER DEFAULT 0,"
	" turn_at INTEGER DEFAULT (unixepoch()), rematch INTEGER);"
	"CREATE INDEX tables_by_name ON tables(name);"
	"CREATE INDEX tables_by_stage ON tables(stage, turn_at);"
	"CREATE INDEX tables_by_opener ON tables(opener, opened);"

	"CREATE TABLE seats(table_id INTEGER REFERENCES tables ON DELETE CASCADE, seat INTEGER,"
	" player TEXT, invited TEXT, status INTEGER DEFAULT 0, progress TEXT,"
	" points INTEGER DEFAULT 0, assisted INTEGER DEFAULT 0, finished INTEGER DEFAULT 0,"
	" PRIMARY KEY(table_id, seat)) WITHOUT ROWID;"

	"CREATE TABLE results(id INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT, title TEXT,"
	" table_id INTEGER, status INTEGER, points INTEGER, at INTEGER DEFAULT (unixepoch()));"
	"CREATE INDEX results_by_player ON results(player);"

	"CREATE TABLE messages(id INTEGER PRIMARY KEY AUTOINCREMENT, sender TEXT, recipient TEXT,"
	" table_id INTEGER, text TEXT, at INTEGER DEFAULT (unixepoch()));"
	"CREATE INDEX messages_by_sender ON messages(sender, at);"
	"CREATE INDEX messages_by_recipient ON messages(recipient);"
	"CREATE INDEX messages_by_table ON messages(table_id);"
	"CREATE INDEX messages_by_age ON messages(at);";

/* SQLite before 3.38 has no unixepoch(), and a default can only be changed in the schema's text. */
static const char second[] =
	"PRAGMA writable_schema = ON;"
	"UPDATE sqlite_master SET sql = replace(sql, 'unixepoch()', 'strftime(''%s'', ''now'')');"
	"PRAGMA writable_schema = RESET;"
	"ALTER TABLE players RENAME best_run TO best_score;"
	"ALTER TABLE players RENAME best_run_note TO best_progress;"
	"ALTER TABLE tables ADD rated INTEGER DEFAULT 1;"
	"ALTER TABLE tables ADD bytes INTEGER DEFAULT 0;"
	"ALTER TABLE seats RENAME points TO score;"
	"ALTER TABLE seats ADD rank_by INTEGER DEFAULT 0;"
	"ALTER TABLE seats ADD arrived INTEGER DEFAULT 0;"
	"ALTER TABLE seats ADD moved INTEGER DEFAULT 0;"
	"ALTER TABLE seats ADD kept INTEGER DEFAULT 1;"
	"UPDATE seats SET rank_by = score > 0, kept = player IS NOT '(gone)', (arrived, moved) ="
	" (SELECT stage > 0, stage > 0 AND iif(race, progress IS NOT NULL, turn_move > 0)"
	" FROM tables WHERE id = table_id);"
	"CREATE INDEX seats_by_player ON seats(player);"
	"ALTER TABLE results RENAME points TO score;"
	"ALTER TABLE results ADD rank_by INTEGER DEFAULT 0;"
	"UPDATE results SET rank_by = game = 'run';"
	"ALTER TABLE messages ADD aside INTEGER DEFAULT 0;"
	"ALTER TABLE tables ADD relay INTEGER DEFAULT 0;"
	"ALTER TABLE tables ADD undo_to INTEGER DEFAULT 0;"
	"ALTER TABLE tables ADD undecided INTEGER DEFAULT 0;"

	"CREATE TABLE news(id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL, kind TEXT,"
	" text TEXT, game TEXT, key TEXT, table_id INTEGER, personal INTEGER DEFAULT 0,"
	" unread INTEGER DEFAULT 0, recorded INTEGER DEFAULT 0,"
	" at INTEGER DEFAULT (strftime('%s', 'now')));"
	"CREATE INDEX news_by_player ON news(player);"
	"CREATE INDEX news_by_table ON news(table_id);"
	"CREATE INDEX news_by_age ON news(at);"
	"CREATE INDEX news_unread ON news(player) WHERE unread;"

	"CREATE TABLE dailies(day INTEGER, game TEXT, player TEXT, merit INTEGER, place INTEGER,"
	" PRIMARY KEY(day, game, player)) WITHOUT ROWID;"

	"CREATE TABLE ignores(player TEXT, ignored TEXT, PRIMARY KEY(player, ignored))"
	" WITHOUT ROWID;"
	"CREATE TABLE invitations(code TEXT PRIMARY KEY, until INTEGER);"
	"CREATE TABLE watchers(table_id INTEGER REFERENCES tables ON DELETE CASCADE, player TEXT,"
	" PRIMARY KEY(table_id, player)) WITHOUT ROWID;"

	"CREATE TABLE works(folder TEXT UNIQUE, author TEXT, name TEXT COLLATE NOCASE, file TEXT,"
	" game TEXT, title TEXT, version INTEGER, bytes INTEGER, at INTEGER, UNIQUE(author, name));"
	"CREATE INDEX works_by_age ON works(at);"
	"CREATE TABLE plays(work TEXT REFERENCES works(folder) ON DELETE CASCADE, player TEXT,"
	" played INTEGER DEFAULT 0, won INTEGER DEFAULT 0, liked INTEGER DEFAULT 0,"
	" PRIMARY KEY(work, player)) WITHOUT ROWID;"

	"CREATE TABLE records(id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT, game TEXT,"
	" key TEXT, title TEXT, work TEXT, version INTEGER, content INTEGER, score INTEGER,"
	" UNIQUE(key, version));"
	"CREATE INDEX records_by_work ON records(work);"
	"CREATE TABLE graves(id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT, game TEXT,"
	" place INTEGER, words TEXT, at INTEGER DEFAULT (strftime('%s', 'now')));"
	"CREATE INDEX graves_by_place ON graves(game, place);";

const char *const schema_steps[] = {first, second};
const int schema_version = COUNT(schema_steps);
