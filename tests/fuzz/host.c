/* The lobby's and a table's keys, the end of a table's journal, and a stranger's published work. */
#include "base/file.h"
#include "host/mend.h"
#include "host/table/referee.h"
#include "host/works.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

FUZZ(host_lobby_keys)
{
	driver_fuzz("--player ann lobby", input);
}

FUZZ(host_table_keys)
{
	driver_fuzz("--player ann influence example --table t", input);
}

/* A table that ann and bob have just filled. It is opened once, and put back for each input. */
static struct {
	Db db;
	Source journal;
} filled;

static void clear_table(void)
{
	remove_tree(filled.db.folder);
	db_close(&filled.db);
	source_free(&filled.journal);
}

/* Most inputs have the journal rewritten and flushed, so it is kept in memory where it can be. */
static void fill_table(void)
{
	char in_memory[] = "/dev/shm/parlor-XXXXXX";
	const char *host = mkdtemp(in_memory) ? in_memory : keep(path_join(getenv("HOME"), "host"));
	driver_stop(driver_start(
		keep(mem_format("--player ann --board %s influence example --table t", host))));
	driver_stop(driver_start(keep(mem_format("--player bob --board %s join t", host))));
	assert_true(db_open(&filled.db, host, DB_PATIENT_MS, DIAGS_IGNORED));
	scratch_defer(clear_table);
	db_execute(&filled.db, "PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;"
			       "CREATE TEMP TABLE first_table AS SELECT * FROM tables;"
			       "CREATE TEMP TABLE first_seats AS SELECT * FROM seats");
	assert_true(source_read(&filled.journal, keep(tables_journal_path(&filled.db, 1, NO_SEAT)),
				DIAGS_IGNORED));
}

/* With the input at the end of its journal. */
static void put_back(const Source *input)
{
	db_execute(&filled.db,
		   "DELETE FROM tables; DELETE FROM results; DELETE FROM messages;"
		   "DELETE FROM news; DELETE FROM players WHERE name NOT IN ('ann', 'bob');"
		   "INSERT INTO tables SELECT * FROM first_table;"
		   "INSERT INTO seats SELECT * FROM first_seats");
	char *path = tables_journal_path(&filled.db, 1, NO_SEAT);
	db_remove_file(mem_format("%s.damaged", path));
	remove(path);
	FILE *journal = fopen(path, "w");
	assert_non_null(journal);
	fwrite(filled.journal.bytes, 1, filled.journal.size, journal);
	fwrite(input->bytes, 1, input->size, journal);
	fclose(journal);
	free(path);
}

FUZZ(host_journal)
{
	Db *db = &filled.db;
	if (!db->sqlite)
		fill_table();
	put_back(input);

	Referee referee;
	assert_true(referee_open(&referee, db, 1, DIAGS_IGNORED));
	assert_true(referee_sync(&referee, DIAGS_IGNORED));
	assert_true(referee.row.stage >= STAGE_OVER || referee.row.seats[referee.row.turn].exists);
	referee_close(&referee);

	/* As after the database is lost, the table is rebuilt from its journal. */
	db_execute(db, "DELETE FROM tables; UPDATE players SET rating = 1500, games = 0, wins = 0");
	assert_int_equal(mend_restore(db, DIAGS_IGNORED), 1);
}

FUZZ(host_playback_keys)
{
	char *line =
		mem_format("watch %s/tests/samples/stored/influence-1.save", getenv("PARLOR_DATA"));
	driver_fuzz(line, input);
	free(line);
}

/* The solvers have targets of their own, and would take seconds here. */
static bool always_solved(const Source *source, const Params *params, Work *work, FILE *out,
			  Diags *diags)
{
	(void)source, (void)params, (void)work, (void)out, (void)diags;
	return true;
}

/* A form feed starts each file, whose first line is its path. Returns the work's own path. */
static char *unpack(const Source *input, const char *into)
{
	char *work = NULL;
	const char *end = input->bytes + input->size;
	for (const char *at = input->bytes, *next; at < end; at = next + 1) {
		next = memchr(at, '\f', (size_t)(end - at));
		next = next ? next : end;
		int size = (int)strspn(at, "abcdefghijklmnopqrstuvwxyz./-");
		char *path = mem_format("%s/%.*s", into, size, at);
		if (size && at[size] == '\n' && !strstr(path, "..") &&
		    file_make_folders(path, 0700, DIAGS_IGNORED) &&
		    file_write(path, at + size + 1, (size_t)(next - at - size - 1),
			       DIAGS_IGNORED) &&
		    !work)
			work = mem_format("%s/%.*s", into, (int)strcspn(at, "/\n"), at);
		free(path);
	}
	return work;
}

/* Whatever is published is on the shelf, and can be copied if the quota allows. */
FUZZ(host_published_work)
{
	char *local = path_join(getenv("HOME"), ".local");
	Driver *driver = driver_start("--kiosk --player ann lobby");
	App *app = &driver->shell.app;
	Visit *visit = driver->shell.visit;
	char *path = unpack(input, app->home.data);
	const Game *found = path ? games_detect(&app->home, path, DIAGS_IGNORED) : NULL;
	Game game = found ? *found : (Game){0};
	game.solve = always_solved;
	Diags diags = {0};
	if (found)
		works_publish(visit, &game, path, &diags);
	ui_finish_work(&app->ui);
	Shelf shelf = shelf_list(&visit->db, "ann", NULL, NULL, 1);
	assert_int_equal(shelf.count, app->ui.message && str_starts(app->ui.message, "Published"));
	if (shelf.count) {
		mem_replace(&path, path_join(visit->db.folder, shelf.items->key));
		mem_replace(&path, works_copy(visit, path, &diags));
		assert_true(path || strstr(diags_worst(&diags)->message, "KiB"));
	}
	driver_stop(driver);
	remove_tree(local);
	diags_free(&diags);
	free(shelf.items);
	free(path);
	free(local);
}
