/* What a screen's text can't show: colours, the cost of a frame, and every puzzle at every size. */
#include "engine/catalog.h"
#include "engine/play/play.h"
#include "games/cubes/format/format.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/view/board.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

static int cells_changed(Driver *driver, const char *keys)
{
	int count = driver->size.x * driver->size.y;
	Cell *before = CLONE(driver->surface.cells, count);
	driver_keys(driver, keys);
	int changed = 0;
	for (int i = 0; i < count; i++) {
		const Cell *now = &driver->surface.cells[i];
		changed += now->code != before[i].code || !style_equal(now->style, before[i].style);
	}
	free(before);
	return changed;
}

TEST(cubes_choosing_repaints_only_marks_and_labels)
{
	Driver *driver = driver_start("cubes breakwater");
	driver_keys(driver, "l");
	assert_in_range(cells_changed(driver, "l"), 10, 24);
	driver_stop(driver);
}

static bool overlap(Rect a, Rect b)
{
	for (int x = a.x; x < a.x + a.width; x++)
		if (rect_contains(b, (Point){x, a.y}))
			return true;
	return false;
}

static void assert_labels_clear(const Puzzle *puzzle, const Theme *theme, Point pane)
{
	Surface surface = {0};
	Canvas canvas = surface_begin(&surface, theme, pane.x, pane.y);
	PuzzleBoard board = {puzzle, &puzzle->start, .chosen = NO_CUBE};
	puzzle_board_fit(&board, canvas);
	puzzle_board_draw(&board);
	for (int i = 0; i < puzzle->count; i++) {
		Rect label = board.lens.figures[i].label;
		for (int j = 0; j < puzzle->count; j++)
			if (!label.width ||
			    (i != j && overlap(label, board.lens.figures[j].label)) ||
			    overlap(label, lens_cells(&board.lens, j, board.medium)))
				FAIL("%s at %dx%d: label %d covers cube %d", puzzle->id, pane.x,
				     pane.y, i, j);
	}
	surface_free(&surface);
}

TEST(cubes_no_label_covers_a_cube)
{
	static const char *const looks[] = {"", "--ascii"};
	static const Point panes[] = {{40, 8}, {80, 17}, {200, 54}};
	Source source;
	Collection ours;
	assert_true(source_read(&source, project_path("puzzles/archipelago.json"), &(Diags){0}));
	assert_true(collection_read(&ours, &source, &(Diags){0}));
	for (int look = 0; look < COUNT(looks); look++) {
		Driver *driver = driver_start(looks[look]);
		for (int i = 0; i < 2 * ours.count; i++) {
			Puzzle puzzle = i < ours.count
						? collection_puzzle(&ours, i)
						: puzzle_generate_rung(1, i - ours.count + 1);
			for (int pane = 0; pane < COUNT(panes); pane++)
				assert_labels_clear(&puzzle, &driver->shell.app.ui.theme,
						    panes[pane]);
			puzzle_free(&puzzle);
		}
		driver_stop(driver);
	}
	collection_free(&ours);
	source_free(&source);
}

TEST(cubes_any_key_skips_the_turning)
{
	Driver *driver = driver_start("cubes breakwater");
	driver->shell.abilities.slow = false;
	shell_adapt(&driver->shell);
	driver_press(driver, (Key){.code = K_ENTER});
	driver_wait(driver, 100);
	char *turning = keep(mem_string(driver_text(driver)));
	driver_press(driver, (Key){.code = 'z'});
	assert_string_not_equal(driver_text(driver), turning);
	assert_int_equal(ui_next_tick(&driver->shell.app.ui), 0);
	driver_stop(driver);
}

static void assert_labelled(Driver *driver, const char *id, int count)
{
	const char *screen = strchr(driver_text(driver), '\n');
	for (int cube = 0; cube < count; cube++) {
		bool found = false;
		char *number = keep(mem_format("%d", cube));
		for (const char *at = screen; !found && (at = strstr(at + 1, number));)
			found = strchr("])=^>v<*", at[strlen(number)]) != NULL;
		if (!found)
			FAIL("%s has no label for cube %d:\n%s", id, cube, screen);
	}
}

TEST(cubes_every_cube_of_ours_has_a_label_from_every_side)
{
	Diags diags = {0};
	Source source;
	Collection ours;
	assert_true(source_read(&source, project_path("puzzles/archipelago.json"), &diags));
	assert_true(collection_read(&ours, &source, &diags));
	for (const PuzzleSite *site = ours.sites; site < ours.sites + ours.count; site++) {
		Driver *driver = driver_start(keep(mem_format("--ascii cubes %s", site->id)));
		static const char *const views[] = {"z", "v", "vLLLLLL", "KK"};
		for (int i = 0; i < COUNT(views); i++) {
			driver_keys(driver, views[i]);
			assert_labelled(driver, site->id, site->count);
		}
		driver_keys(driver, "=");
		driver_resize(driver, (Point){40, 15});
		assert_labelled(driver, site->id, site->count);
		driver_stop(driver);
	}
	collection_free(&ours);
	source_free(&source);
}

TEST(cubes_odd_cameras_and_positions_give_a_usable_picture)
{
	static const char *const oddities[] = {
		"\"camera\": [0, 0, 0], \"ortho\": 0",
		"\"camera\": [0, 5, 0], \"ortho\": 1e-5",
		"\"camera\": [0, -5, 0], \"ortho\": 1e9",
		"\"camera\": [2, 0, 0]",
		"\"camera\": [1e9, 1e9, -1e9]",
		"\"position\": [[1, 1, 1], [1, 1, 1], [1, 1, 1]]",
		"\"position\": [[0, 3, 5], [0, 6, 10], [0, 0, 0]]",
	};
	for (int i = 0; i < 2 * COUNT(oddities); i++) {
		write_text("p.json",
			   keep(mem_format("{\"type\": %s, \"connection\": [[1], [2], [0]], %s}",
					   i % 2 ? "\"SPIN\", \"direction\": [\"N\", \"E\", \"S\"]"
						 : "\"LIGHT\", \"direction\": [1, 2, 3]",
					   oddities[i / 2])));
		Driver *driver = driver_start("--ascii p.json");
		assert_labelled(driver, oddities[i / 2], 3);
		/* Cubes that hide each other are shown only by their labels. */
		if (!strstr(oddities[i / 2], "position") && !strstr(oddities[i / 2], "[2, 0, 0]"))
			assert_contains(driver_text(driver), "+-");
		driver_stop(driver);
	}
}

TEST(cubes_perspective_shrinks_with_distance_and_ortho_does_not)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 2);
	puzzle.cubes[1].position.z = -6;
	for (; puzzle.type <= TYPE_LIGHT; puzzle.type++) {
		Lens lens = lens_fit(&puzzle, (Orbit){0}, (Point){80, 24});
		Figure near = lens.figures[0];
		Figure far = lens.figures[1];
		double ratio = (far.box.right - far.box.left) / (near.box.right - near.box.left);
		assert_true(near.center.x < far.center.x && near.depth < far.depth);
		assert_true(puzzle.type == TYPE_SPIN
				    ? ratio < 0.6 && far.center.y < near.center.y
				    : fabs(ratio - 1) < 1e-9 && far.center.y == near.center.y);
	}
	puzzle_free(&puzzle);
}

TEST(cubes_the_menu_counts_our_puzzles_as_the_atlas_does)
{
	Driver *driver = driver_start("cubes");
	driver_keys(driver, "Enter Enter 1 Enter Enter");
	assert_contains(driver_text(driver), "1/54 solved");
	driver_keys(driver, "Esc");
	assert_contains(driver_text(driver), " 1/54\n");
	driver_stop(driver);
}

TEST(cubes_ours_found_by_id_are_those_that_the_browser_lists)
{
	Driver *driver = driver_start("");
	Catalog all = catalog_open(&driver->shell.app, game_find("cubes"));
	int compared = 0;
	for (const Entry *entry = all.entries; entry < all.entries + all.count; entry++) {
		const char *id = params_get(&entry->params, "id");
		if (!id)
			continue;
		Catalog one = catalog_open_for(all.app, all.game, id);
		assert_int_equal(one.count, 1);
		assert_string_equal(one.entries->key, entry->key);
		assert_true(source_equal(&one.entries->source, &entry->source));
		catalog_close(&one);
		compared++;
	}
	assert_int_equal(compared, 54);
	catalog_close(&all);
	driver_stop(driver);
}

TEST(cubes_a_win_by_id_leads_to_the_files_atlas)
{
	const char *fields =
		"\"type\":\"SPIN\",\"connection\":[[0],[1]],\"direction\":[\"N\",\"E\"]";
	write_text("two.json",
		   keep(mem_format("[{\"id\":\"a\",%s},{\"id\":\"b\",%s}]", fields, fields)));
	Driver *driver = driver_start("two.json --id a");
	driver_keys(driver, "Enter Enter");
	assert_non_null(driver_top(driver));
	assert_contains(driver_text(driver), "Atlas");
	driver_stop(driver);
}

TEST(cubes_a_limited_game_has_no_helper)
{
	Driver *driver = driver_start("");
	Entry entry = {.source = text_source("p.json", read_text(project_path(
							       "tests/samples/cubes/hard-7.json"))),
		       .policy = {.limited = true, .hints = 1}};
	assert_true(play_open(&driver->shell.app, game_find("cubes"), &entry, &(Diags){0}));
	driver_keys(driver, "a");
	assert_contains(driver_text(driver), "There is no helper in this game.");
	driver_stop(driver);
}
