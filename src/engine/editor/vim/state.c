/* The grammar's state: the map, the cursor, the selection and what it has to say. */
#include <string.h>

#include "engine/editor/vim/parts.h"
#include "time.h"

void vim_close(Vim *vim)
{
	tilemap_free(&vim->map);
	free(vim->listing);
	free(vim->typing.keys.codes);
	free(vim->queue);
	free(vim->recorded.codes);
	free(vim->repeat.line);
	free(vim->repeat.typed.codes);
	free(vim->mask);
}

void vim_forget_places(Vim *vim)
{
	for (int i = 0; i < MARKS; i++)
		vim->marks[i] = (Point){0, i == MARK_JUMP ? 0 : NO_ROW};
	vim->jump_count = vim->jump_at = 0;
	vim->visual = vim->last_visual = REGION_NONE;
	vim->masked = vim->last_masked = false;
}

static Point nearest_place(const Vim *vim, Point at)
{
	bool beyond = vim->visual || vim->awaiting == AWAIT_TILES;
	at.y = clamp(at.y, 0, vim->map.height - 1);
	at.x = clamp(at.x, 0, tilemap_row_length(&vim->map, at.y) - !beyond);
	return at;
}

void vim_load(Vim *vim, TileMap map)
{
	tilemap_free(&vim->map);
	vim->map = map;
	vim->map.edition = ++vim->memory->editions;
	vim->dirty = false;
	vim->cursor = nearest_place(vim, vim->cursor);
	vim->anchor = nearest_place(vim, vim->anchor);
}

void vim_place(Vim *vim, Point at)
{
	vim->cursor = nearest_place(vim, at);
	vim->column = vim->cursor.x;
}

void vim_place_on_row(Vim *vim, int row)
{
	Point at = {0, clamp(row, 0, vim->map.height - 1)};
	while (at.x < tilemap_row_length(&vim->map, at.y) - 1 &&
	       tilemap_symbol(&vim->map, at) == vim->map.set->blank)
		at.x++;
	vim_place(vim, at);
}

static Region select_between(RegionShape shape, Point anchor, Point end, int column,
			     const Mask *mask)
{
	Region region = region_between(shape, anchor, end);
	if (shape == REGION_BLOCK && column == COLUMN_END)
		region.to.x = COLUMN_END;
	region.mask = mask;
	return region;
}

Region vim_selection(const Vim *vim)
{
	return select_between(vim->visual, vim->anchor, vim->cursor, vim->column,
			      vim->masked ? vim->mask : NULL);
}

Point vim_selection_start(const Vim *vim)
{
	/* Whole rows start in the first column, unless the cursor is in a row above the anchor. */
	if (vim->visual == REGION_ROWS && vim->cursor.y >= vim->anchor.y)
		return (Point){0, vim->anchor.y};
	return vim_selection(vim).from;
}

Region vim_last_selection(const Vim *vim)
{
	return select_between(vim->last_visual, vim->marks[MARK_ANCHOR], vim->marks[MARK_END],
			      vim->last_column, vim->last_masked ? vim->mask : NULL);
}

Region vim_target(const Vim *vim)
{
	if (vim->target.shape)
		return vim->target;
	return vim->visual ? vim_selection(vim)
			   : region_between(REGION_BLOCK, vim->cursor, vim->cursor);
}

void vim_deselect(Vim *vim)
{
	if (!vim->visual)
		return;
	vim->marks[MARK_ANCHOR] = vim->anchor;
	vim->marks[MARK_END] = vim->cursor;
	vim->last_visual = vim->visual;
	vim->last_column = vim->column;
	vim->last_masked = vim->masked;
	vim->visual = REGION_NONE;
	vim->masked = false;
	vim->cursor = nearest_place(vim, vim->cursor);
}

void vim_begin_change(Vim *vim)
{
	vim->marks[MARK_CHANGE] = vim->cursor;
	if (vim->changed)
		return;
	vim->changed = true;
	vim->before = (Places){.cursor = vim->cursor};
	memcpy(vim->before.marks, vim->marks, sizeof vim->before.marks);
}

void vim_touch(Vim *vim)
{
	vim_begin_change(vim);
	vim->dirty = true;
}

static void set_message(Vim *vim, bool complains, const char *format, va_list values)
{
	char *text = mem_vformat(format, values);
	snprintf(vim->message, sizeof vim->message, "%s", text);
	vim->complains = complains;
	free(text);
}

void vim_say(Vim *vim, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	set_message(vim, false, format, values);
	va_end(values);
}

bool vim_fail(Vim *vim, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	set_message(vim, true, format, values);
	va_end(values);
	return false;
}

bool vim_check_symbol(Vim *vim, int code)
{
	const char *symbols = vim->map.set->symbols;
	bool space = *symbols == ' ';
	return tilemap_allows(&vim->map, code) ||
	       vim_fail(vim, "The symbols are %s%s", space ? "a space and " : "", symbols + space);
}

bool key_among(int code, const char *keys)
{
	return code > 0 && code < 0x7f && strchr(keys, code);
}

void vim_start_clock(Vim *vim)
{
	vim->steps = 0;
	vim->started = clock();
	vim->exhausted = false;
}

bool vim_may_go_on(Vim *vim)
{
	if (++vim->steps > MOST_STEPS || vim->queued > MOST_STEPS || vim->depth > DEEPEST_PLAY ||
	    clock() - vim->started > MOST_SECONDS * CLOCKS_PER_SEC)
		vim->exhausted = true;
	return !vim->exhausted || vim_fail(vim, "Stopped, since that might never have ended.");
}

void vim_enqueue(Vim *vim, const Keys *keys, bool mappable)
{
	for (int i = keys->count - 1; i >= 0 && vim->queued <= MOST_STEPS; i--)
		PUSH(vim->queue, vim->queued, (QueuedKey){keys->codes[i], mappable});
}
