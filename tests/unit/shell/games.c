/* What every game's table must hold, and what the frames do for each game that fills it in. */
#include "shell/games.h"
#include "engine/editor/editor.h"
#include "engine/play/play.h"
#include "shell/settings.h"
#include "support/driver.h"
#include "support/test.h"

TEST(games_fill_in_all_that_is_not_optional)
{
	for (int i = 0; i < game_count; i++) {
		const Game *game = games[i];
		assert_true(game->name && game->title && game->tagline && game->noun);
		assert_true(game->folder && game->extensions && game->rules && game->view);

		const Rules *rules = game->rules;
		assert_true(rules->load && rules->unload && rules->start && rules->copy);
		assert_true(rules->release && rules->apply && rules->result);
		assert_true(rules->describe && rules->report);
		assert_true(rules->to_move && rules->moves && !rules->occupant == !rules->choose &&
			    game->open);

		const View *view = game->view;
		assert_true(view->input && view->draw && view->measure && view->picture);

		const EditorKind *kind = game->editor;
		assert_true(!kind || (kind->rules && kind->open && kind->close && kind->write));
		assert_true(!kind || (kind->pack && kind->unpack && kind->input && kind->draw));
	}
}

TEST(games_shared_keys_count_when_a_rebinding_clashes)
{
	Settings settings = {0};
	Diags diags = {0};
	Source source = text_source("config.ini", "[keys.cubes]\nhelper = H\n");
	settings_read(&settings, &source, &diags);
	assert_diag(&diags, "clashes with \"orbit-left\" in [keys.cubes-view]");
	diags_free(&diags);
	settings_free(&settings);
}

TEST(games_editor_names_no_mode_that_an_undo_has_ended)
{
	Driver *driver = driver_start("edit new.txt");
	driver_keys(driver, "l d c");
	assert_contains(driver_text(driver), "LINK");
	driver_keys(driver, "u");
	assert_lacks(driver_text(driver), "LINK");
	driver_stop(driver);
}
