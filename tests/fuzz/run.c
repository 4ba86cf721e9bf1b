#include "base/file.h"
#include "engine/store/save.h"
#include "run/format/scores.h"
#include "run/format/sections.h"
#include "run/rules/moves.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "support/driver.h"
#include "support/test.h"

FUZZ(run_descent)
{
	Diags diags = {0};
	Match match;
	if (match_start(&match, &run_rules, input, &(Params){0}, &diags)) {
		bot_play(&match, BOT_RANDOM, 1);
		match_close(&match);
	} else {
		assert_true(diags_errors(&diags));
	}
	diags_free(&diags);
}

/* Making the floors is slow, so the first input's save is kept, for the others to resume. */
FUZZ(run_keys)
{
	static Source save;
	Diags diags = {0};
	Home home;
	home_open(&home, NULL);
	char *path = stored_path(&home, "run/1", SAVE_EXTENSION);
	if (!save.bytes) {
		Driver *driver = driver_start("run --seed 1");
		driver_keys(driver, "Enter");
		driver_stop(driver);
		assert_true(source_read(&save, path, &diags));
	}
	assert_true(file_make_folders(path, FOLDER_PRIVATE, &diags) &&
		    file_write(path, save.bytes, save.size, &diags));
	driver_fuzz("run", input);
	free(path);
	home_close(&home);
}

FUZZ(run_scores)
{
	Home home;
	home_open(&home, NULL);
	char *path = path_join(home.state, "runs/scores");
	assert_true(file_make_folders(path, FOLDER_PRIVATE, &(Diags){0}) &&
		    file_write(path, input->bytes, input->size, &(Diags){0}));
	Records records;
	records_load(&records, &home);
	json_t *lines = scores_load(&home, "run/1");
	for (size_t i = 1; i < json_array_size(lines); i++)
		assert_true(scores_read(json_array_get(lines, i)).points <=
			    scores_read(json_array_get(lines, i - 1)).points);
	json_decref(lines);
	records_free(&records);
	remove_tree(home.state);
	free(path);
	home_close(&home);
}

/* The input is one more file of the usual pack. Whatever passes the check must be playable. */
FUZZ(run_pack)
{
	char *folder = path_join(getenv("HOME"), "pack");
	char *path = path_join(folder, "more.ini");
	if (!path_exists(folder))
		assert_int_equal(
			run_shell("cp -r \"$PARLOR_DATA/cartridges/run\" '%s'", folder).status, 0);
	assert_true(file_write(path, input->bytes, input->size, &(Diags){0}));
	Diags diags = {0};
	Source source;
	Match match;
	if (descent_make(folder, 1, 0, &source, &diags)) {
		assert_true(match_start(&match, &run_rules, &source, &(Params){0}, &diags));
		bot_play(&match, BOT_RANDOM, 1);
		match_close(&match);
	} else {
		assert_true(diags_errors(&diags));
	}
	source_free(&source);
	diags_free(&diags);
	free(path);
	free(folder);
}

/* Much quicker than run_pack, since it makes no floors. The same bytes are tried as a room. */
FUZZ(run_sections)
{
	Diags diags = {0};
	Pack *pack = NEW(Pack);
	Drawing room = {0};
	pack->lines = inifile_read(input, &diags);
	assert_true(sections_read(pack, &diags) || diags_errors(&diags));
	assert_true(folder_read_room(pack, input, &room, &diags) || diags_errors(&diags));
	pack_close(pack);
	diags_free(&diags);
}
