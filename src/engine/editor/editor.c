#include "engine/editor/editor.h"

#include <stdlib.h>
#include <string.h>

Grid *editor_grid(const Editor *editor)
{
	return editor->kind->grid ? editor->kind->grid(editor->document) : NULL;
}

Rect editor_block(const Editor *editor)
{
	Region target = vim_target(&editor->vim);
	return region_bounds(&editor->vim.map, &target);
}

void editor_yank(Editor *editor, Rect block)
{
	Region region =
		region_between(REGION_BLOCK, (Point){block.x, block.y},
			       (Point){block.x + block.width - 1, block.y + block.height - 1});
	register_fill(editor->vim.memory, 0, clip_take(&editor->vim.map, &region), false);
}

bool editor_numbers(Editor *editor, const char *arguments, int low, int high, int count,
		    int *numbers)
{
	char *words = mem_string(arguments);
	int found = 0;
	bool sound = true;
	for (char *rest = words, *word; sound && (word = strsep(&rest, " ,xX×"));)
		sound = !*word || (found < count && str_to_int(word, low, high, &numbers[found++]));
	free(words);
	if (sound && found == count)
		return true;
	ui_complain(&editor->app->ui, "That takes %s from %d to %d.",
		    count == 1 ? "a number" : "two numbers", low, high);
	return false;
}
