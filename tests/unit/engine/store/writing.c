#include "engine/store/records.h"
#include "engine/store/save.h"
#include "support/test.h"

/* A game of two moves, which has been saved. */
static Journal start_saved(Save *save)
{
	Journal journal = {mem_string("cubes"), .title = mem_string("t"),
			   .source = source_from("f", "", 0)};
	journal_add(&journal, "1", true);
	journal_add(&journal, "2", true);
	*save = (Save){.file.path = mem_string("a.save")};
	assert_true(save_sync(save, &journal, DIAGS_IGNORED));
	return journal;
}

static const char *finish(Save *save, Journal *journal)
{
	assert_true(save_sync(save, journal, DIAGS_IGNORED));
	save_close(save, false);
	journal_free(journal);
	return read_text("a.save");
}

TEST(stored_save_gains_an_undo_and_a_new_move_in_one_write)
{
	Save save;
	Journal journal = start_saved(&save);
	journal.done = 1;
	journal_add(&journal, "3", true);
	assert_string_equal(strstr(finish(&save, &journal), "begin"),
			    "begin\nmove 1\nmove 2\nat 1\nmove 3\n");
}

TEST(stored_save_is_written_again_when_a_note_changes)
{
	Save save;
	Journal journal = start_saved(&save);
	journal_note(&journal, "hints", 2);
	assert_string_equal(strstr(finish(&save, &journal), "seed"),
			    "seed 0\noption note.hints 2\nbegin\nmove 1\nmove 2\n");
}

/* 2.0 gave each run a line in both files. The second time round is as after an interruption. */
TEST(stored_scores_join_the_records_with_no_run_counted_twice)
{
	write_text("records", "parlor records 1\n"
			      "2026-12-24\trun\trun\tlost\t90\t0\t\n"
			      "2026-12-25\trun\trun\tlost\t150\t0\t\n");
	for (int i = 0; i < 2; i++) {
		write_text("runs/scores",
			   read_text(project_path("tests/samples/stored/run-scores-1")));
		Records records;
		records_load(&records, &(Home){.state = "."});
		Record sum = records_total(&records, "run", "run");
		assert_int_equal(sum.losses, 2);
		assert_int_equal(sum.points, 350);
		assert_int_equal(records_total(&records, "run", "daily/2026-12-25-run").wins, 1);
		assert_false(path_exists("runs/scores"));
		records_free(&records);
	}
}
