/* The grammar's state: the map, the cursor, the selection and what it has to say. */
#include <string.h>

#include "engine/editor/vim/parts.h"

enum { NEAR_CHANGE = 79 /* columns, within which two changes in a row are listed as one */ };

void vim_drop_offers(Vim *vim)
{
	for (int i = 0; i < vim->offers.count; i++)
		free(vim->offers.items[i].symbols);
	free(vim->offers.items);
	vim->offers = (Offers){0};
	if (vim->awaiting == AWAIT_ANSWER)
		vim->awaiting = AWAIT_KEY;
}

void vim_close(Vim *vim)
{
	tilemap_free(&vim->map);
	vim_drop_offers(vim);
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
	vim->jumps = vim->changes = (PlaceList){0};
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
	for (int end = tilemap_row_end(&vim->map, at.y);
	     at.x < end && tilemap_symbol(&vim->map, at) == vim->map.set->blank;)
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
	if (vim->changed)
		return;
	vim->changed = true;
	vim->change_listed = false;
	vim->before = (Places){.cursor = vim->cursor};
	memcpy(vim->before.marks, vim->marks, sizeof vim->before.marks);
}

void place_list_add(PlaceList *list, Point at)
{
	if (list->count == MOST_JUMPS)
		memmove(list->items, list->items + 1, (size_t)--list->count * sizeof(Point));
	list->items[list->count++] = at;
	list->at = list->count;
}

void vim_note_change(Vim *vim, Point at)
{
	PlaceList *list = &vim->changes;
	Point last = list->items[MAX(list->count - 1, 0)];
	if (list->count &&
	    (vim->change_listed || (last.y == at.y && abs(last.x - at.x) <= NEAR_CHANGE)))
		list->count--;
	place_list_add(list, at);
	vim->change_listed = true;
	vim->marks[MARK_CHANGE] = at;
}

void vim_touch_at(Vim *vim, Point at)
{
	vim_begin_change(vim);
	vim_note_change(vim, at);
	vim->dirty = true;
}

void vim_touch(Vim *vim)
{
	vim_touch_at(vim, vim->cursor);
}

/* As in vim, a :s that asks makes one step for each row. */
bool vim_change_goes_on(const Vim *vim)
{
	const Offers *offers = &vim->offers;
	if (vim->awaiting == AWAIT_ANSWER)
		return offers->at &&
		       offers->items[offers->at].at.y == offers->items[offers->at - 1].at.y;
	return vim->awaiting == AWAIT_TILES && !vim->typing.moved;
}

void vim_say(Vim *vim, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	vsnprintf(vim->message, sizeof vim->message, format, values);
	va_end(values);
	vim->complains = false;
}

bool vim_fail(Vim *vim, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	vsnprintf(vim->message, sizeof vim->message, format, values);
	va_end(values);
	vim->complains = true;
	return false;
}

bool vim_refuse(Vim *vim, const char *why)
{
	snprintf(vim->refusal, sizeof vim->refusal, "%s", why);
	return vim_fail(vim, "%s", vim->refusal);
}

/* Whether vim would take no further key for it, and leave the cursor and the mode as they were. */
static bool stands_alone(const VimOrder *order)
{
	if (order->key == 'g')
		return key_among(order->argument, "Ja");
	if (order->key == 'z' || order->key == K_CTRL('w'))
		return !key_among(order->argument, "fgu0123456789");
	return key_among(order->key, "JKUZ\\") || order->key >= 0x7f ||
	       (order->key < ' ' && order->key != K_CTRL('\\'));
}

bool vim_lacks(Vim *vim, const VimOrder *order)
{
	char why[VIM_MESSAGE_SIZE];
	snprintf(why, sizeof why, "There is no command %s here.", vim->given);
	return !order->verb && !vim->visual && stands_alone(order) ? vim_fail(vim, "%s", why)
								   : vim_refuse(vim, why);
}

void vim_tell_lost(Vim *vim, int count)
{
	if (count)
		vim_fail(vim, "%d tile%s fell off the edge.", count, str_plural(count));
}

bool vim_check_symbol(Vim *vim, int code)
{
	const char *symbols = vim->map.set->symbols;
	bool space = *symbols == ' ';
	return key_among(code, symbols) ||
	       vim_fail(vim, "The symbols are %s%s", space ? "a space and " : "", symbols + space);
}

void vim_start_clock(Vim *vim)
{
	vim->steps = 0;
	vim->started = clock_now();
	vim->exhausted = false;
}

bool vim_may_go_on(Vim *vim)
{
	if (++vim->steps > MOST_STEPS || vim->queued > MOST_STEPS || vim->depth > DEEPEST_PLAY ||
	    clock_now() - vim->started > MOST_MILLIS)
		vim->exhausted = true;
	return !vim->exhausted || vim_fail(vim, "Stopped, since that might never have ended.");
}

void vim_enqueue(Vim *vim, const Keys *keys, bool mappable)
{
	for (int i = keys->count - 1; i >= 0 && vim->queued <= MOST_STEPS; i--)
		PUSH(vim->queue, vim->queued, (QueuedKey){keys->codes[i], mappable});
}
