/* The motions that search: / ? n N * and #; and gn, which selects a match. */
#include <string.h>

#include "engine/editor/vim/parts.h"

bool vim_set_search(Vim *vim, const char *text, bool any_case)
{
	Pattern *search = &vim->memory->search;
	if (!*text && !search->text)
		return vim_fail(vim, "Nothing has been searched for yet.");
	const char *fault = pattern_set(search, *text ? text : search->text, any_case);
	vim->highlighting = vim->highlighting || !fault;
	if (str_equal(fault, PATTERN_LACKED))
		return vim_refuse(vim, fault);
	return !fault || vim_fail(vim, "%s", fault);
}

/* The place after a row's last tile is selected too, if the selection runs on beyond it. */
static bool is_selected(const Vim *vim, Point at)
{
	Region region = vim->visual ? vim_selection(vim) : vim_last_selection(vim);
	if (region.shape == REGION_ROWS || (region.shape == REGION_TEXT && at.y < region.to.y))
		at.x = MIN(at.x, tilemap_row_length(&vim->map, at.y) - 1);
	return region.shape && region_contains(&vim->map, &region, at);
}

static bool is_at(const void *context, const char *item, Point at)
{
	const Vim *vim = context;
	Point last = {tilemap_row_length(&vim->map, at.y), vim->map.height - 1};
	int side = (*item == '>') - (*item == '<');
	item += side != 0;
	if (*item == 'V')
		return is_selected(vim, at);
	Point place = *item == '\''  ? vim->marks[item[1] - 'a']
		      : *item == '^' ? (Point){0, 0}
		      : *item == '$' ? last
				     : vim->cursor;
	if (!key_among(*item, "'^$#")) {
		bool by_row = strchr(item, 'l');
		int number = (int)MIN(strtol(item, NULL, 10), COLUMN_END) - 1;
		place = *item == '.' ? place : (Point){number, number};
		place = by_row ? (Point){at.x, place.y} : (Point){place.x, at.y};
	} else if (place.y == NO_ROW) {
		return false;
	}
	return side == point_precedes(place, at) - point_precedes(at, place);
}

PatternMatch vim_start_match(const Vim *vim, int row, char text[MOST_COLUMNS + 1])
{
	tilemap_row_text(&vim->map, row, text);
	return (PatternMatch){.is_at = is_at, .context = vim, .row = row};
}

/* Finds the row's first match after that column; or backward, its last one before it. */
static Search match_in_row(const Vim *vim, const Pattern *pattern, Point from, Seek *seek)
{
	char text[MOST_COLUMNS + 1];
	int last = tilemap_row_length(&vim->map, from.y) - 1;
	Search search = SEARCH_NOT_FOUND;
	PatternMatch match = vim_start_match(vim, from.y, text);
	while ((seek->backward || !search) && pattern_next(pattern, text, &match)) {
		int ends[] = {clamp(match.start, 0, last),
			      clamp(MAX(match.end - 1, match.start), 0, last)};
		int x = ends[seek->by_end];
		if (seek->backward ? x < from.x : x > from.x) {
			seek->at = (Point){x, from.y};
			seek->other_end = ends[!seek->by_end];
			search = SEARCH_FOUND;
		}
	}
	return match.gave_up ? SEARCH_TOO_SLOW : search;
}

Search vim_locate(const Vim *vim, const Pattern *pattern, Seek *seek)
{
	int height = vim->map.height;
	Point from = seek->at;
	Search search = SEARCH_NOT_FOUND;
	for (int i = 0; i <= height && !search; i++) {
		search = match_in_row(vim, pattern, (Point){from.x, modulo(from.y, height)}, seek);
		from = seek->backward ? (Point){COLUMN_END, from.y - 1} : (Point){-1, from.y + 1};
		if ((from.y < 0 || from.y >= height) && vim->memory->no_wrap)
			break;
	}
	return search;
}

bool vim_find_match(Vim *vim, Seek *seek)
{
	Point start = seek->at;
	Search search = vim_locate(vim, &vim->memory->search, seek);
	if (search == SEARCH_TOO_SLOW)
		return vim_fail(vim, PATTERN_TOO_SLOW);
	if (search == SEARCH_NOT_FOUND)
		return vim_fail(vim, "Not found: %.60s", vim->memory->search.text);
	if (seek->backward ? !point_precedes(seek->at, start) : !point_precedes(start, seek->at))
		vim_say(vim, "The search went on from the %s.", seek->backward ? "bottom" : "top");
	return true;
}

static bool find_matches(Vim *vim, Seek *seek, int times)
{
	while (times && vim_may_go_on(vim) && vim_find_match(vim, seek))
		times--;
	return !times;
}

bool vim_select_match(Vim *vim, const VimOrder *order)
{
	bool backward = order->argument == 'N';
	bool shrinks = vim->visual && !backward && point_precedes(vim->cursor, vim->anchor);
	Seek seek = {vim->cursor, backward, .by_end = !backward && !shrinks};
	/* A match under the cursor counts, unless a selection already ends there. */
	if (vim->visual)
		tilemap_advance(&vim->map, &seek.at, backward ? -1 : 1);
	seek.at.x += backward ? 1 : shrinks ? 0 : -1;
	if (!vim_set_search(vim, "", vim->memory->ignore_case) ||
	    !find_matches(vim, &seek, order_times(order)))
		return false;
	if (!vim->visual)
		vim->anchor = (Point){seek.other_end, seek.at.y};
	if (seek.by_end && point_precedes(seek.at, vim->anchor))
		seek.at.x = seek.other_end;
	vim->visual = REGION_TEXT;
	vim->masked = false;
	vim_place(vim, seek.at);
	return true;
}

/* What may follow a pattern: "e", "s+2" or "b-1" count tiles, and "+2" or "-" count rows. */
static bool read_offset(Vim *vim, const char *text)
{
	VimMemory *memory = vim->memory;
	char from = (char)(*text == 'e' ? 'e' : key_among(*text, "sb") ? 's' : *text ? '+' : 0);
	text += key_among(*text, "esb");
	int sign = *text == '-' ? -1 : 1;
	int offset = key_among(*text, "+-");
	text += offset;
	if (*text && !str_to_int(text, 0, MOST_VIM_COUNT, &offset))
		return vim_refuse(vim, "Only an offset can follow a pattern, as in /W/e+1");
	memory->offset_from = from;
	memory->offset = sign * offset;
	return true;
}

/* Makes the order's pattern, offset and direction the last ones. n and N have none of their own. */
static bool read_search(Vim *vim, const VimOrder *order)
{
	const char *rest = key_among(order->key, "/?") ? vim->line : "";
	bool offset_stays = !*rest && !key_among(order->key, "*#");
	char symbol = tilemap_symbol(&vim->map, vim->cursor);
	char *text =
		key_among(order->key, "*#")
			? mem_format("%s%c\\+", key_among(symbol, ".^$*[~\\") ? "\\" : "", symbol)
			: pattern_read(&rest, (char)order->key);
	bool sound = vim_set_search(vim, text, vim->memory->ignore_case);
	free(text);
	if (!key_among(order->key, "nN"))
		vim->memory->backward = key_among(order->key, "?#");
	return sound && (offset_stays || read_offset(vim, rest));
}

/* False if the map ends first. */
static bool move_tiles(const TileMap *map, Point *at, int count)
{
	while (count && tilemap_advance(map, at, count < 0 ? -1 : 1))
		count += count < 0 ? 1 : -1;
	return !count;
}

Motion vim_search(Vim *vim, const VimOrder *order)
{
	const VimMemory *memory = vim->memory;
	bool sound = read_search(vim, order);
	int tiles = memory->offset_from == '+' ? 0 : memory->offset;
	Seek seek = {vim->cursor, memory->backward != (order->key == 'N'),
		     .by_end = memory->offset_from == 'e'};
	/* First undo the offset, or else n would find the same match again. */
	if (!move_tiles(&vim->map, &seek.at, -tiles))
		seek.at.x = tiles > 0 ? -1 : COLUMN_END;
	vim->column = vim->cursor.x;
	if (!sound || !find_matches(vim, &seek, order_times(order)))
		return MOTION_FAILED;
	move_tiles(&vim->map, &seek.at, tiles);
	vim_note_jump(vim);
	vim_place(vim,
		  memory->offset_from == '+' ? (Point){0, seek.at.y + memory->offset} : seek.at);
	return memory->offset_from == '+' ? BY_ROWS : seek.by_end ? INCLUSIVE : EXCLUSIVE;
}
