#include "engine/editor/editor.h"

#include <stdlib.h>
#include <string.h>

Grid *editor_grid(const Editor *editor)
{
	return editor->kind->grid ? editor->kind->grid(editor->document) : NULL;
}

Rect editor_block(const Editor *editor)
{
	const Grid *grid = editor_grid(editor);
	if (!grid)
		return (Rect){0, 0, 1, 1};
	Point anchor = {clamp(editor->anchor.x, 0, grid->size.x - 1),
			clamp(editor->anchor.y, 0, grid->size.y - 1)};
	return rect_between(editor->visual ? anchor : grid->cursor, grid->cursor);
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
