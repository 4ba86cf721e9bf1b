#include "support/editing.h"

#include "engine/editor/vim/memory.h"

const char editing_level[] = "8\n5\n########\n#P._.d.#\n#..##..#\n#l.#..T#\n########\n"
			     "Link: Plate#1 => Door#1\nLink: Lever#1 ~> Door#1\n";
const char editing_map[] = "4,3,2\n5:1,1,2,3\n4,0/2,0/5\n6,7,8,5:2\n";
const char editing_puzzle[] =
	"[{\"id\": \"a\", \"type\": \"SPIN\", \"count\": 3, \"direction\": [\"N\", \"E\", \"S\"],"
	" \"connection\": [[1], [2], [2]]}]";

void driver_feed(Driver *driver, const char *text)
{
	Keys keys = keys_parse(text, true);
	for (int i = 0; i < keys.count && driver_top(driver); i++) {
		driver_press(driver, (Key){.code = keys.codes[i]});
		driver_settle(driver);
	}
	free(keys.codes);
}

const char *edited(const char *options, const char *file, const char *text, const char *keys)
{
	write_text(file, text);
	Driver *driver = driver_start(keep(mem_format("edit %s %s", options, file)));
	driver_feed(driver, keep(mem_format("%s:wq<CR>", keys)));
	assert_null(driver_top(driver));
	driver_stop(driver);
	return read_text(file);
}

const char *level_after(const char *keys)
{
	return edited("--vim", "a.txt", editing_level, keep(mem_format("gg0%s", keys)));
}

const char *map_after(const char *keys)
{
	return edited("--vim", "a.csv", editing_map, keep(mem_format("gg0%s", keys)));
}

const char *shown(const char *options, const char *file, const char *text, const char *keys)
{
	write_text(file, text);
	Driver *driver = driver_start(keep(mem_format("edit %s %s", options, file)));
	driver_feed(driver, keys);
	const char *screen = keep(mem_string(driver_text(driver)));
	driver_feed(driver, "<Esc><Esc>:q!<CR>");
	driver_stop(driver);
	return screen;
}
