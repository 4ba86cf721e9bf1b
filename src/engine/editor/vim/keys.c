/* Gathers keys into orders: the queue, mappings, recording, counts and the typed line. */
#include <string.h>

#include "base/utf8.h"
#include "engine/editor/vim/parts.h"

static void forget_order(Vim *vim)
{
	vim->awaiting = AWAIT_KEY;
	vim->order = (VimOrder){0};
	vim->digits = 0;
	vim->shown[0] = '\0';
}

static bool finish_order(Vim *vim)
{
	VimOrder order = vim->order;
	memcpy(vim->given, vim->shown, sizeof vim->given);
	forget_order(vim);
	bool shifts = vim->zoomed && !order.verb && !vim->visual && key_among(order.key, "ia");
	vim->zoomed = key_among(order.key, "<>");
	bool opens_row = !order.verb && !vim->visual && key_among(order.key, "oO");
	bool done = shifts ? vim_refuse(vim, "< and > zoom, and take no text object.")
			   : vim_execute(vim, order);
	/* In vim, o never fails. So the next keys are text, and must not run as commands. */
	if (opens_row && !done)
		vim_refuse(vim, vim->message);
	if (vim->awaiting != AWAIT_ANSWER)
		vim_confirm_jump(vim);
	return done;
}

static bool takes_argument(const Vim *vim, int code)
{
	if (key_among(code, "fFtT`'g"))
		return true;
	if (key_among(code, "ia"))
		return vim->order.verb || vim->visual;
	return !vim->order.verb && (key_among(code, "\"rm@zZ\\") || code == K_CTRL('w') ||
				    (code == 'q' && !vim->recording));
}

/* Turns a key that only stands for another, such as an arrow, into that other. */
static int usual_key(const Vim *vim, int code)
{
	static const int names[][2] = {{K_LEFT, 'h'},
				       {K_RIGHT, 'l'},
				       {K_UP, 'k'},
				       {K_DOWN, 'j'},
				       {K_HOME, '0'},
				       {K_END, '$'},
				       {K_BACKSPACE, 'h'},
				       {K_CTRL('n'), 'j'},
				       {K_ENTER, '+'},
				       {K_DELETE, 'x'},
				       {K_PAGE_UP, K_CTRL('b')},
				       {K_PAGE_DOWN, K_CTRL('f')},
				       {K_CTRL('q'), K_CTRL('v')}};
	for (int i = 0; i < COUNT(names); i++)
		if (names[i][0] == code)
			return names[i][1];
	return code != ' ' ? code : vim->order.verb ? 'l' : LEADER;
}

static void start_line(Vim *vim)
{
	int count = vim->order.count;
	vim->awaiting = AWAIT_LINE;
	vim->line[0] = '\0';
	if (vim->order.key == ':' && vim->visual) {
		Point start = vim_selection_start(vim);
		vim_deselect(vim);
		vim_place(vim, start);
		snprintf(vim->line, sizeof vim->line, "'<,'>");
	} else if (vim->order.key == ':' && count) {
		snprintf(vim->line, sizeof vim->line, count > 1 ? ".,.+%d" : ".", count - 1);
	}
}

/* A key that is no part of a count. */
static bool take_command(Vim *vim, int code)
{
	VimOrder *order = &vim->order;
	order->key = code;
	vim->awaiting = AWAIT_KEY;
	if (key_among(code, "dyc") && !order->verb && !vim->visual)
		order->verb = code;
	else if (order->verb && vim_shape_of_key(code))
		order->shape = vim_shape_of_key(code);
	else if (takes_argument(vim, code))
		vim->awaiting = AWAIT_ARGUMENT;
	else if (key_among(code, order->verb ? "/?" : "/?:"))
		start_line(vim);
	else
		return finish_order(vim);
	return true;
}

static bool take_key(Vim *vim, int code)
{
	VimOrder *order = &vim->order;
	if (code >= '0' + !vim->digits && code <= '9') {
		vim->digits = MIN(vim->digits * 10 + code - '0', MOST_VIM_COUNT);
		return true;
	}
	if (vim->digits)
		order->count = (int)MIN((long)order_times(order) * vim->digits, MOST_VIM_COUNT);
	vim->digits = 0;
	if (!order->verb && vim->host->claims(vim->context, code)) {
		int count = order->count;
		forget_order(vim);
		return vim->host->key(vim->context, code, count, false) >= HOST_DONE;
	}
	return take_command(vim, usual_key(vim, code));
}

/* No row wraps, so gj, g0 and their like mean nearly the same as without the g. */
static bool take_after_g(Vim *vim, int code)
{
	VimOrder *order = &vim->order;
	bool sets_case = key_among(code, "uU~");
	if (sets_case && !order->verb && !vim->visual) {
		order->verb = code;
		vim->awaiting = AWAIT_KEY;
		vim_say(vim, "Now a motion, or %c for the whole row.", code);
		return true;
	}
	bool same = sets_case || key_among(code, "0^$jk*#`'rRIpP");
	order->argument = same ? 'g' : code;
	return same ? take_command(vim, code) : finish_order(vim);
}

static bool take_argument(Vim *vim, int code)
{
	if (code == K_ESCAPE) {
		forget_order(vim);
		return true;
	}
	if (vim->order.key == 'g')
		return take_after_g(vim, usual_key(vim, code));
	if (vim->order.key != '"') {
		vim->order.argument = code;
		return finish_order(vim);
	}
	vim->awaiting = AWAIT_KEY;
	vim->order.name = code;
	if (code == '_' || register_named(vim->memory, code))
		return true;
	forget_order(vim);
	return vim_refuse(vim, "The registers are a to z, 0 to 9, - and _.");
}

static bool take_line(Vim *vim, int code)
{
	size_t size = strlen(vim->line);
	if (code == K_ENTER)
		return finish_order(vim);
	if (code == K_ESCAPE || (code == K_BACKSPACE && !size)) {
		forget_order(vim);
	} else if (code == K_BACKSPACE || code == K_CTRL('u')) {
		vim->line[code == K_BACKSPACE ? utf8_cut(vim->line, size - 1) : 0] = '\0';
	} else if (key_is_text(code) && size + UTF8_SIZE <= sizeof vim->line) {
		utf8_bytes((uint32_t)code, vim->line + size);
	}
	return true;
}

/* After a refused command, keys are ignored until Esc; or :, / or ?, if that is no tile here. */
static bool is_ignored(Vim *vim, int code)
{
	if (code == K_ESCAPE || (vim->awaiting == AWAIT_KEY && key_among(code, ":/?") &&
				 !key_among(code, vim->map.set->symbols)))
		vim->refusal[0] = '\0';
	return *vim->refusal && !vim_fail(vim, "%s", vim->refusal);
}

static bool step(Vim *vim, int code)
{
	char name[KEY_NAME_SIZE];
	size_t shown = strlen(vim->shown);
	code = code == K_CTRL('c') ? K_ESCAPE : code;
	if (is_ignored(vim, code))
		return false;
	if (vim->awaiting <= AWAIT_ARGUMENT &&
	    shown + strlen(key_name(code, name)) + 2 < sizeof name)
		snprintf(vim->shown + shown, sizeof vim->shown - shown,
			 key_is_text(code) && code != ' ' ? "%s" : "<%s>", name);
	if (vim->awaiting == AWAIT_LINE)
		return take_line(vim, code);
	if (vim->awaiting <= AWAIT_ARGUMENT)
		return (vim->awaiting == AWAIT_KEY ? take_key : take_argument)(vim, code);
	(vim->awaiting == AWAIT_TILES ? vim_type : vim_answer)(vim, code);
	return true;
}

/* Replaces the next keys if they are mapped. False if they begin a mapping, and so must wait. */
static bool apply_mapping(Vim *vim, int floor)
{
	bool begun = false;
	if (vim->awaiting != AWAIT_KEY || vim->order.verb)
		return true;
	for (int i = 0; i < vim->memory->mapping_count; i++) {
		const Mapping *mapping = &vim->memory->mappings[i];
		if (mapping->visual != (vim->visual != REGION_NONE))
			continue;
		int same = 0;
		int left = vim->queued;
		while (same < mapping->from.count && left > floor &&
		       vim->queue[left - 1].mappable &&
		       vim->queue[left - 1].code == mapping->from.codes[same]) {
			same++;
			left--;
		}
		if (same == mapping->from.count) {
			vim->queued = left;
			vim_enqueue(vim, &mapping->to, false);
			return true;
		}
		begun = begun || left == floor;
	}
	return !begun || vim->depth;
}

/* Takes keys until only `floor` are left. A failure drops the rest, and so ends any refusal. */
static void drain(Vim *vim, int floor)
{
	while (vim->queued > floor && apply_mapping(vim, floor)) {
		int behind = vim->queued - 1;
		bool typing = vim->awaiting == AWAIT_TILES;
		if (behind >= floor &&
		    (!vim_may_go_on(vim) || !step(vim, vim->queue[--vim->queued].code))) {
			if (vim->queued > floor)
				vim->refusal[0] = '\0';
			vim->queued = floor;
		}
		if (!typing)
			vim_resume_typing(vim, behind);
	}
}

static void play(Vim *vim, const Keys *keys, bool mappable)
{
	int floor = vim->queued;
	vim->depth++;
	vim_enqueue(vim, keys, mappable);
	drain(vim, floor);
	vim->depth--;
}

static void play_whole(Vim *vim, const Keys *keys, bool mappable)
{
	play(vim, keys, mappable);
	if (vim->awaiting == AWAIT_TILES)
		vim_type(vim, K_ESCAPE);
	vim->typing.paused = vim->typing.paused && vim->typing.depth <= vim->depth;
	vim->refusal[0] = '\0';
	vim_drop_offers(vim);
	forget_order(vim);
}

void vim_feed(Vim *vim, const char *keys)
{
	Keys parsed = keys_parse(keys, true);
	play(vim, &parsed, false);
	free(parsed.codes);
}

void vim_key(Vim *vim, int code)
{
	if (vim->recording && vim->recorded.count < MOST_STEPS)
		PUSH(vim->recorded.codes, vim->recorded.count, code);
	/* It goes behind any keys that are the start of a mapping. */
	PUSH(vim->queue, vim->queued, (QueuedKey){0});
	memmove(vim->queue + 1, vim->queue, (size_t)(vim->queued - 1) * sizeof *vim->queue);
	vim->queue[0] = (QueuedKey){code, true};
	vim_start_clock(vim);
	drain(vim, 0);
}

void vim_open(Vim *vim, const VimHost *host, void *context, VimMemory *memory)
{
	*vim = (Vim){.host = host,
		     .context = context,
		     .memory = memory,
		     .mask = NEW(Mask),
		     .play = play_whole};
	vim_forget_places(vim);
}
