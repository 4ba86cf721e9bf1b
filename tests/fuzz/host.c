/* The lobby's and a table's keys, and whatever may be found at the end of a table's journal. */
#include "base/file.h"
#include "host/table/referee.h"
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

FUZZ(host_journal)
{
	char *host = path_join(getenv("HOME"), "host");
	char *line = mem_format("--player ann --board %s influence example --table t", host);
	driver_stop(driver_start(line));
	mem_replace(&line, mem_format("--player bob --board %s join t", host));
	driver_stop(driver_start(line));
	mem_replace(&line, mem_format("%s/games/1.save", host));
	FILE *journal = fopen(line, "a");
	assert_non_null(journal);
	fwrite(input->bytes, 1, input->size, journal);
	fclose(journal);

	Db db;
	Referee referee;
	assert_true(db_open(&db, host, DB_PATIENT_MS, &(Diags){0}));
	assert_true(referee_open(&referee, &db, 1, &(Diags){0}));
	assert_true(referee_sync(&referee, &(Diags){0}));
	assert_true(referee.row.stage >= STAGE_OVER || referee.row.seats[referee.row.turn].exists);
	referee_close(&referee);
	db_close(&db);
	remove_tree(host);
	free(line);
	free(host);
}

FUZZ(host_playback_keys)
{
	char *line =
		mem_format("watch %s/tests/samples/stored/influence-1.save", getenv("PARLOR_DATA"));
	driver_fuzz(line, input);
	free(line);
}
