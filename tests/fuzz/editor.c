/* The editors with vim's keys, and the campaign editor. */
#include "support/driver.h"
#include "support/test.h"

FUZZ(editor_vim_level)
{
	driver_fuzz("edit --vim new.txt", input);
}

FUZZ(editor_vim_map)
{
	driver_fuzz("influence -e example --vim", input);
}

FUZZ(editor_vim_puzzle)
{
	driver_fuzz("edit --vim new.json", input);
}

FUZZ(editor_campaign)
{
	driver_fuzz("edit story/outline.txt", input);
}
