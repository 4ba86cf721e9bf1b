/* The editor of a pack's rooms. */
#include "run/format/format.h"
#include "run/format/sections.h"
#include "run/solver/generator.h"
#include "support/driver.h"
#include "support/test.h"

static Driver *edit_in_own_pack(const char *options)
{
	run_shell("cp -r '%s' mine && printf '[room loft]\\nchance = 100\\n' >mine/loft.ini",
		  project_path("cartridges/run"));
	return driver_start(keep(mem_format("edit mine/rooms/loft.room %s", options)));
}

TEST(room_editor_makes_the_drawing_that_a_pack_lacks)
{
	Driver *driver = edit_in_own_pack("");
	assert_contains(driver_text(driver), "$ coins");
	driver_keys(driver, "j l i $! Esc j # :size Space 8 Space 5 Enter :w Enter");
	assert_string_equal(read_text("mine/rooms/loft.room"),
			    "#######.\n#$!...#.\n#..#..#.\n#.....#.\n###+###.\n");
	assert_int_equal(run_shell("parlor check mine").status, 0);
	driver_stop(driver);
}

TEST(room_editor_refuses_a_letter_that_the_pack_lacks)
{
	Driver *driver = edit_in_own_pack("--vim");
	driver_keys(driver, "jlr$ lr@");
	assert_contains(driver_text(driver), "Nothing in the pack has the letter @");
	driver_keys(driver, "yyp :w Enter");
	assert_string_equal(read_text("mine/rooms/loft.room"),
			    "#######\n#$....#\n#$....#\n#.....#\n#.....#\n###+###\n");
	driver_stop(driver);
}

TEST(room_editor_starts_a_trial_beside_each_of_our_rooms)
{
	char *folder = keep(folder_of_usual_pack());
	Diags diags = {0};
	Pack *pack = folder_read_pack(folder, &diags);
	pack->floor_count = 1;
	pack->floors[0].doors = pack->floors[0].seals = 0;
	for (const Drawing *room = pack->rooms; room < pack->rooms + pack->room_count; room++) {
		Source source = {.name = mem_string("trial")};
		FILE *out = mem_stream(&source.bytes, &source.size);
		if (!descent_try_room(pack, folder, room, 1, out, &diags))
			FAIL("%s: %s", room->label.id, diags.items->text);
		fclose(out);
		Descent *descent = descent_read(&source, &diags);
		assert_non_null(descent);
		assert_true(
			!room->depths.kinds ||
			ids_contain(room->depths.kinds, descent->floors[0][0].kind->item.label.id));
		descent_free(descent);
		source_free(&source);
	}
	pack_close(pack);
}

TEST(room_whose_door_is_walled_in_or_doubled_is_refused)
{
	driver_stop(edit_in_own_pack(""));
	write_text("mine/rooms/loft.room", "#####\n#.<.#\n#####\n");
	assert_contains(run_shell("parlor check mine").err,
			"loft.room:1:1: error: its < is walled in");
	write_text("mine/rooms/loft.room", "#####\n#<.<#\n##+##\n");
	assert_contains(run_shell("parlor check mine").err, "only one <");
	write_text("mine/rooms/loft.room", "#####\n#<B.#\n###+#\n");
	assert_int_equal(run_shell("parlor check mine").status, 0);
	assert_contains(run_shell("parlor show mine/rooms/loft.room").err, "parlor edit shows it");
}
