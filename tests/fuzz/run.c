#include "base/file.h"
#include "engine/store/save.h"
#include "run/format/scores.h"
#include "run/rules/rules.h"
#include "run/solver/bot.h"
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
	json_t *lines = scores_load(&home);
	for (size_t i = 0; i < json_array_size(lines); i++)
		assert_true(scores_read(json_array_get(lines, i)).points <= scores_best(&home));
	json_decref(lines);
	free(path);
	home_close(&home);
}
