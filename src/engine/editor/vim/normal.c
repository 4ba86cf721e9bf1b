/* Carrying out an order, with or without a selection; and repeating the last change. */
#include <ctype.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

#define STEP_KEYS ((char[]){K_CTRL('a'), K_CTRL('x'), '\0'})

static void remember(Vim *vim, VimOrder order, Region selection)
{
	vim->repeat.order = order;
	if (vim->repeating)
		return;
	vim->repeat.selection = selection;
	vim->repeat.typed.count = 0;
	mem_replace(&vim->repeat.line, key_among(order.key, "/?") ? mem_string(vim->line) : NULL);
}

bool vim_undo(Vim *vim, int step, int times)
{
	for (int i = 0; i < times; i++) {
		Places places = {.cursor = vim->cursor};
		memcpy(places.marks, vim->marks, sizeof places.marks);
		Point cursor = vim->cursor;
		if (!vim_may_go_on(vim) || !vim->host->undo(vim->context, step, &places))
			return false;
		vim_deselect(vim);
		vim->cursor = cursor;
		vim_note_jump(vim);
		vim_shift_marks(vim, places.row,
				clamp(step * places.rows_added, places.row - MOST_ROWS,
				      MOST_ROWS - places.row));
		for (int mark = 0; mark < MARKS; mark++)
			if (places.marks[mark].y != NO_ROW &&
			    (mark < NAMED_MARKS || mark >= MARK_ANCHOR))
				vim->marks[mark] = places.marks[mark];
		vim_place(vim, places.cursor);
		vim->change_listed = true;
		vim_note_change(vim, (Point){0, places.rows_added ? places.row : vim->cursor.y});
	}
	return true;
}

/* The tiles that a verb's motion or text object covers. False if that fails. */
static bool find_region(Vim *vim, const VimOrder *order, Region *region)
{
	Point start = vim->cursor;
	if (order->key == order->verb) {
		int last = MIN(start.y + order_times(order), vim->map.height) - 1;
		if (order_times(order) > 1 && last == start.y)
			return false;
		*region = region_between(REGION_ROWS, start,
					 (Point){order->verb == 'y' ? start.x : 0, last});
		return true;
	}
	if (key_among(order->key, "ia"))
		return vim_find_object(vim, order, region);
	if (order->key == 'g' && key_among(order->argument, "nN")) {
		bool found = vim_select_match(vim, order);
		*region = vim_selection(vim);
		vim_deselect(vim);
		return found;
	}
	Motion motion = vim_move(vim, order);
	if (motion < EXCLUSIVE)
		return motion == NO_MOTION && order->key != K_ESCAPE && vim_lacks(vim, order);
	RegionShape shape = order->shape        ? order->shape
			    : motion == BY_ROWS ? REGION_ROWS
						: REGION_TEXT;
	*region = region_between(shape, start, vim->cursor);
	/* A forced v takes the last tile in if the motion leaves it out, and the reverse. */
	if (shape != REGION_TEXT || (motion == EXCLUSIVE) == (order->shape == REGION_TEXT))
		return true;
	if (region->to.x > 0 || region->to.y == region->from.y) {
		region->to.x--;
		return true;
	}
	/* Vim's rule for a motion that ends at the start of a row: see :help exclusive-linewise. */
	region->to = (Point){COLUMN_END, region->to.y - 1};
	vim_place_on_row(vim, region->from.y);
	region->shape = region->from.x <= vim->cursor.x ? REGION_ROWS : REGION_TEXT;
	return true;
}

static bool execute_verb(Vim *vim, VimOrder order)
{
	Region region;
	if (!find_region(vim, &order, &region))
		return order.key == K_ESCAPE;
	if (order.verb != 'y')
		remember(vim, order, (Region){0});
	return vim_operate(vim, &order, region);
}

/* r, ~, Ctrl-A and Ctrl-X with no selection. */
static bool change_in_row(Vim *vim, VimOrder order)
{
	Point from = vim->cursor;
	Point to = {from.x + (key_among(order.key, "r~") ? order_times(&order) - 1 : 0), from.y};
	VimOrder change = order;
	change.verb = order.key;
	if ((order.key == 'r' && !tilemap_contains(&vim->map, to)) ||
	    !vim_operate(vim, &change, region_between(REGION_TEXT, from, to)))
		return false;
	remember(vim, order, (Region){0});
	vim_place(vim, (Point){to.x + (order.key == '~'), to.y});
	return true;
}

static bool ask_host(Vim *vim, VimOrder order)
{
	bool led = order.key == LEADER;
	Region selection = vim->visual ? vim_selection(vim) : (Region){0};
	HostOutcome outcome =
		vim->host->key(vim->context, led ? order.argument : order.key, order.count, led);
	/* < and > zoom. As in vim, they end the selection, and . then repeats them. */
	bool zooms = outcome == HOST_DONE && key_among(order.key, "<>");
	if (zooms)
		vim_deselect(vim);
	if (outcome == HOST_CHANGED || zooms)
		remember(vim, order, selection);
	return outcome == HOST_UNKNOWN ? vim_lacks(vim, &order) : outcome != HOST_FAILED;
}

/* A selection of the same size as the last change's, from the cursor. */
static void select_again(Vim *vim, Region old)
{
	Point end = {vim->cursor.x + old.to.x - old.from.x, vim->cursor.y + old.to.y - old.from.y};
	if (old.shape == REGION_TEXT && old.to.y > old.from.y)
		end.x = old.to.x;
	vim->visual = old.shape;
	vim->anchor = vim->cursor;
	vim->cursor = (Point){MIN(end.x, vim->map.width), MIN(end.y, vim->map.height - 1)};
	if (old.shape == REGION_ROWS)
		vim->cursor.x = vim->anchor.x;
	vim->column = vim->cursor.x;
}

static bool repeat(Vim *vim, int count)
{
	Repeat *last = &vim->repeat;
	VimOrder order = last->order;
	if (!order.key || vim->repeating)
		return false;
	if (count && !last->selection.shape)
		order.count = count;
	if (order.name >= '1' && order.name < '9')
		order.name++;
	if (last->line)
		snprintf(vim->line, sizeof vim->line, "%s", last->line);
	Point ends[] = {vim->marks[MARK_ANCHOR], vim->marks[MARK_END]};
	RegionShape shape = vim->last_visual;
	int column = vim->last_column;
	if (last->selection.shape)
		select_again(vim, last->selection);

	vim->repeating = true;
	bool done = vim_execute(vim, order);
	for (int i = 0; i < last->typed.count && vim->awaiting == AWAIT_TILES; i++)
		vim_type(vim, last->typed.codes[i]);
	if (vim->awaiting == AWAIT_TILES)
		vim_type(vim, K_ESCAPE);
	vim->repeating = false;
	if (last->selection.shape) {
		/* gv still means the selection that was made by hand. */
		vim_deselect(vim);
		memcpy(&vim->marks[MARK_ANCHOR], ends, sizeof ends);
		vim->last_visual = shape;
		vim->last_column = column;
	}
	return done;
}

static bool record(Vim *vim, int name)
{
	if (vim->recording) {
		vim->recorded.count = MAX(vim->recorded.count - 1, 0); /* less this q */
		register_record(vim->memory, vim->recording, vim->recorded);
		vim->recorded = (Keys){0};
		vim->recording = 0;
		return true;
	}
	if (key_among(name, ":/?"))
		return vim_refuse(vim, "There is no window of earlier lines. :q leaves.");
	if (name >= 0x7f || !isalnum(name))
		return vim_fail(vim, "q and a letter record a macro; :q leaves.");
	vim->recording = name;
	return true;
}

static bool run_macro(Vim *vim, const VimOrder *order)
{
	VimMemory *memory = vim->memory;
	int name = order->argument == '@' ? memory->last_macro : order->argument;
	const Register *held = name ? register_named(memory, name) : NULL;
	if (name == ':' && memory->last_command) {
		char *line = mem_string(memory->last_command);
		bool done = true;
		memory->last_macro = name;
		vim->depth++;
		for (int i = 0; done && i < order_times(order); i++)
			done = ex_run(vim, line);
		vim->depth--;
		free(line);
		return done;
	}
	if (!held || held->clip.shape)
		return vim_fail(vim, "That register holds no macro.");
	memory->last_macro = name;
	for (int i = 0; i < order_times(order); i++)
		vim_enqueue(vim, &held->keys, true);
	return true;
}

static bool run_line(Vim *vim)
{
	char *line = mem_string(vim->line);
	if (*line && !vim->depth && !vim->queued)
		mem_replace(&vim->memory->last_command, mem_string(line));
	bool done = ex_run(vim, line);
	free(line);
	return done;
}

static bool select_shape(Vim *vim, RegionShape shape)
{
	if (vim->visual == shape) {
		vim_deselect(vim);
		return true;
	}
	if (!vim->visual)
		vim->anchor = vim->cursor;
	vim->visual = shape;
	vim->masked = false;
	return true;
}

static bool reselect(Vim *vim)
{
	Point anchor = vim->marks[MARK_ANCHOR];
	Point end = vim->marks[MARK_END];
	RegionShape shape = vim->last_visual;
	int column = vim->last_column;
	bool masked = vim->last_masked;
	if (!shape || anchor.y >= vim->map.height)
		return false;
	vim_deselect(vim);
	vim->visual = shape;
	vim_place(vim, anchor);
	vim->anchor = vim->cursor;
	vim_place(vim, end);
	vim->column = column;
	vim->masked = masked;
	return true;
}

static bool execute_after_g(Vim *vim, const VimOrder *order)
{
	int key = order->argument;
	if (key_among(key, "nN"))
		return vim_select_match(vim, order);
	if (key_among(key, ";,"))
		return vim_follow_changes(vim, (key == ',' ? 1 : -1) * order_times(order));
	if (key == 'i' && !vim->visual) {
		VimOrder insert = {.count = order->count, .key = 'i'};
		Point typed = vim->marks[MARK_TYPED];
		remember(vim, insert, (Region){0});
		vim_start_typing(vim, typed.y == NO_ROW ? vim->cursor : typed, order_times(order),
				 1);
		return true;
	}
	return key == 'v'   ? reselect(vim)
	       : key == '&' ? ex_run(vim, "%s//~/&")
			    : vim_lacks(vim, order);
}

/* The orders that mean the same with a selection as without. */
static bool execute_any(Vim *vim, VimOrder order)
{
	switch (order.key) {
	case 'v':
	case 'V':
	case K_CTRL('v'):
		return select_shape(vim, vim_shape_of_key(order.key));
	case 'g':
		return execute_after_g(vim, &order);
	case 'm':
		return vim_set_mark(vim, order.argument, vim->cursor);
	case 'q':
		return record(vim, order.argument);
	case '@':
		return run_macro(vim, &order);
	case ':':
		return run_line(vim);
	case 'Z':
		if (!key_among(order.argument, "ZQ"))
			return vim_lacks(vim, &order);
		return vim->host->command(vim->context, order.argument == 'Z' ? "x" : "q!");
	case K_CTRL('o'):
	case K_TAB:
		return vim_follow_jumps(vim, (order.key == K_TAB ? 1 : -1) * order_times(&order));
	case 'z':
	case K_CTRL('d'):
	case K_CTRL('u'):
	case K_CTRL('f'):
	case K_CTRL('b'):
	case K_CTRL('e'):
	case K_CTRL('y'):
		return vim_scroll(vim, &order);
	default:
		return ask_host(vim, order);
	}
}

static bool select_object(Vim *vim, const VimOrder *order)
{
	Region region;
	if (!vim_find_object(vim, order, &region))
		return false;
	vim->visual = region.shape;
	vim->masked = region.mask != NULL;
	vim->anchor = region.from;
	vim_place(vim, region.to);
	return true;
}

static bool swap_ends(Vim *vim, bool sideways)
{
	Point anchor = vim->anchor;
	Point cursor = vim->cursor;
	vim->anchor = (Point){cursor.x, sideways ? anchor.y : cursor.y};
	vim_place(vim, (Point){anchor.x, sideways ? cursor.y : anchor.y});
	return true;
}

static bool change_selection(Vim *vim, VimOrder order)
{
	static const char keys[] = "xXDsSRCYP";
	static const char verbs[] = "dddccccyp";
	Region selection = vim_selection(vim);
	Region region = selection;
	/* After $, a repeat goes to the end of its row too. */
	if (vim->column == COLUMN_END)
		selection.to.x = COLUMN_END;
	if (region.shape == REGION_BLOCK && key_among(order.key, "DC"))
		region.to.x = COLUMN_END;
	else if (key_among(order.key, region.shape == REGION_BLOCK ? "SR" : "XDSRCY"))
		region = (Region){REGION_ROWS, region.from, region.to, NULL};
	region.from = vim_selection_start(vim);
	VimOrder change = order;
	change.verb =
		key_among(order.key, keys) ? verbs[strchr(keys, order.key) - keys] : order.key;
	vim_deselect(vim);
	if (change.verb != 'y' && change.verb != 'p')
		remember(vim, order, selection);
	return vim_operate(vim, &change, region);
}

static bool execute_visual(Vim *vim, VimOrder order)
{
	if (order.key == K_ESCAPE) {
		vim_deselect(vim);
		vim_place(vim, vim->cursor);
		return true;
	}
	if (key_among(order.key, "oO"))
		return swap_ends(vim, order.key == 'O' && vim->visual == REGION_BLOCK);
	if (key_among(order.key, "ia"))
		return select_object(vim, &order);
	if (key_among(order.key, "dxXDcsSRCyYpPr~uUIA") || key_among(order.key, STEP_KEYS))
		return change_selection(vim, order);
	return execute_any(vim, order);
}

static bool execute_normal(Vim *vim, VimOrder order)
{
	static const char *const short_forms[] = {"xdl", "Xdh", "Dd$", "Cc$", "scl", "Scc", "Yyy"};
	for (int i = 0; i < COUNT(short_forms); i++)
		if (order.key == short_forms[i][0])
			return execute_verb(vim,
					    (VimOrder){order.name, order.count, short_forms[i][1],
						       .key = short_forms[i][2]});
	if (key_among(order.key, "r~") || key_among(order.key, STEP_KEYS))
		return change_in_row(vim, order);
	if (key_among(order.key, "pPiaIARoO")) {
		remember(vim, order, (Region){0});
		return key_among(order.key, "pP") ? vim_put(vim, &order) : vim_insert(vim, &order);
	}
	if (order.key == 'u' || order.key == K_CTRL('r'))
		return vim_undo(vim, order.key == 'u' ? -1 : 1, order_times(&order));
	if (order.key == '.')
		return repeat(vim, order.count);
	if (order.key == '&')
		return ex_run(vim, "s");
	return order.key == K_ESCAPE || execute_any(vim, order);
}

bool vim_execute(Vim *vim, VimOrder order)
{
	/* After these, vim would take a control key such as C-k to start a digraph. */
	if (key_among(order.key, "rfFtT") && order.argument < ' ')
		return vim_lacks(vim, &order);
	if (order.verb)
		return execute_verb(vim, order);
	Motion motion = vim_move(vim, &order);
	if (motion == NO_MOTION)
		return vim->visual ? execute_visual(vim, order) : execute_normal(vim, order);
	vim->masked = vim->masked && motion == MOTION_FAILED;
	return motion != MOTION_FAILED;
}
