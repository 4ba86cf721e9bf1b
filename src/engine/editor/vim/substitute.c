/* :s and :g. A replacement is laid over its match, so nothing else in the row moves. */
#include <ctype.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

/* Reads a replacement and its delimiter into a new string, with the last one in place of each ~. */
static char *replacement_read(const VimMemory *memory, const char **text, char delimiter)
{
	char *read = mem_string("");
	const char *at = *text;
	for (int size; *at && *at != delimiter && strlen(read) < VIM_LINE_SIZE; at += size) {
		size = at[0] == '\\' && at[1] ? 2 : 1;
		if (*at == '~')
			mem_append(&read, "%s", memory->replacement ? memory->replacement : "");
		else if (size == 2 && at[1] == delimiter && delimiter == '=')
			mem_append(&read, "="); /* since \= would start an expression */
		else
			mem_append(&read, "%.*s", size, at);
	}
	*text = at + (*at != '\0');
	return read;
}

typedef enum { PIECE_SYMBOL, PIECE_GROUP, PIECE_CASE, PIECE_LACKED } ReplacementPiece;

/* Reads one piece of a replacement, and its character. For &, that is the group 0. */
static ReplacementPiece read_piece(const char **text, char *character)
{
	bool escaped = **text == '\\' && (*text)[1];
	*character = (*text)[escaped];
	*text += 1 + escaped;
	if (!escaped && *character == '&') {
		*character = '0';
		return PIECE_GROUP;
	}
	return !escaped                              ? PIECE_SYMBOL
	       : key_among(*character, "0123456789") ? PIECE_GROUP
	       : key_among(*character, "ulULeE")     ? PIECE_CASE
	       : key_among(*character, "rntb")       ? PIECE_LACKED
						     : PIECE_SYMBOL;
}

/* False, having said why, if the last replacement can't be used. */
static bool replacement_check(Vim *vim)
{
	const char *rest = vim->memory->replacement;
	char character;
	if (strncmp(rest, "\\=", 2) == 0)
		return vim_refuse(vim, "A replacement can't be an expression.");
	while (*rest) {
		ReplacementPiece piece = read_piece(&rest, &character);
		if (piece == PIECE_LACKED)
			return vim_refuse(vim,
					  "A replacement can't have \\r, \\n, \\t or \\b in it.");
		if (piece == PIECE_SYMBOL && !vim_check_symbol(vim, character))
			return false;
	}
	return true;
}

/* `letter` is that of \u, \l and their like. A symbol that has no other case stays as it is. */
static char in_case(const TileMap *map, char symbol, char letter)
{
	int changed = key_among(letter, "uU")   ? toupper(symbol)
		      : key_among(letter, "lL") ? tolower(symbol)
						: symbol;
	return (char)(key_among(changed, map->set->symbols) ? changed : symbol);
}

static Replacement replacement_for(const Vim *vim, const char *text, const PatternMatch *match)
{
	char symbols[MOST_COLUMNS + 1];
	int count = 0;
	int room = (int)strlen(text) - match->start;
	char character, next_case = 0, lasting_case = 0;
	for (const char *rest = vim->memory->replacement; *rest;) {
		ReplacementPiece piece = read_piece(&rest, &character);
		const char *from = &character;
		int size = piece == PIECE_SYMBOL;
		if (piece == PIECE_GROUP) {
			from = text + match->groups[character - '0'].start;
			size = (int)(text + match->groups[character - '0'].end - from);
		} else if (piece == PIECE_CASE) {
			*(key_among(character, "ul") ? &next_case : &lasting_case) = character;
		}
		for (int i = 0; i < size && count < room; i++, next_case = 0)
			symbols[count++] = in_case(&vim->map, from[i],
						   (char)(next_case ? next_case : lasting_case));
	}
	symbols[count] = '\0';
	return (Replacement){
		{match->start, match->row}, match->end, .symbols = mem_string(symbols)};
}

/* Of several that are laid at once, only the `first` goes in the change list. */
static void replacement_lay(Vim *vim, const Replacement *replacement, bool first)
{
	TileMap *map = &vim->map;
	Point at = replacement->at;
	vim_touch_at(vim, first ? (Point){0, at.y} : vim->marks[MARK_CHANGE]);
	for (const char *symbol = replacement->symbols; *symbol && tilemap_contains(map, at);
	     at.x++)
		tilemap_at(map, at)->symbol = *symbol++;
	for (; at.x < replacement->end && tilemap_contains(map, at); at.x++)
		*tilemap_at(map, at) = tilemap_blank(map);
}

/* Asks about the next of the offers, or says what came of them if there are no more. */
static void ask_next(Vim *vim)
{
	const Offers *offers = &vim->offers;
	vim_deselect(vim);
	if (offers->at < offers->count) {
		vim->awaiting = AWAIT_ANSWER;
		vim_place(vim, offers->items[offers->at].at);
		vim_say(vim, "Replace with \"%.40s\"? (y/n/a/q/l)",
			offers->items[offers->at].symbols);
		return;
	}
	vim_say(vim, "Replaced %d of %d match%s.", offers->accepted, offers->count,
		offers->count == 1 ? "" : "es");
	vim_drop_offers(vim);
	vim_confirm_jump(vim);
}

/* As in vim, a, l, q and Esc answer for the rest of one :s. A :g then goes on to its next row. */
void vim_answer(Vim *vim, int code)
{
	Offers *offers = &vim->offers;
	int answer = code == K_ESCAPE ? 'q' : code;
	vim->top += (code == K_CTRL('e')) - (code == K_CTRL('y'));
	int first = offers->at;
	for (bool more = key_among(answer, "ynaql"); more;) {
		const Replacement *offer = &offers->items[offers->at++];
		if (key_among(answer, "yal")) {
			replacement_lay(vim, offer, offers->at == first + 1);
			offers->accepted++;
			vim_place(vim, (Point){0, offer->at.y});
		}
		if (answer == 'a')
			vim_place_on_row(vim, offer->at.y);
		more = !key_among(answer, "yn") && offers->at < offers->count && !offer[1].first;
		answer = answer == 'l' ? 'q' : answer;
	}
	ask_next(vim);
}

typedef struct {
	bool everywhere, asks, counts_only, quiet, any_case;
} Flags;

static bool is_delimiter(char character)
{
	return key_among(character, "/#!$%'()*+,-.:;<=>?@[]^_`{}~");
}

static Flags read_flags(const VimMemory *memory, const char **text)
{
	Flags flags = {.everywhere = **text == '&' && memory->everywhere,
		       .asks = **text == '&' && memory->asks,
		       .any_case = memory->ignore_case};
	for (; key_among(**text, "&gcneiI"); ++*text) {
		flags.asks = flags.asks != (**text == 'c');
		flags.everywhere = flags.everywhere != (**text == 'g');
		flags.counts_only = flags.counts_only || **text == 'n';
		flags.quiet = flags.quiet || **text == 'e';
		flags.any_case = **text == 'i' || (flags.any_case && **text != 'I');
	}
	flags.asks = flags.asks && !flags.counts_only;
	return flags;
}

/* Reads what follows :s into the memory. */
static bool read_substitution(Vim *vim, ExCall *call, Flags *flags)
{
	VimMemory *memory = vim->memory;
	char *pattern = NULL;
	if (*call->name == 's' && is_delimiter(*call->rest)) {
		char delimiter = *call->rest++;
		pattern = pattern_read(&call->rest, delimiter);
		mem_replace(&memory->replacement, replacement_read(memory, &call->rest, delimiter));
	} else if (!memory->replacement || !memory->substituted.text) {
		return vim_fail(vim, "There has been no :s to repeat.");
	}
	*flags = read_flags(memory, &call->rest);
	memory->everywhere = flags->everywhere;
	memory->asks = flags->asks;
	ex_read_count(vim, call);
	bool sound = !pattern || vim_set_search(vim, pattern, flags->any_case);
	if (sound)
		pattern_set(&memory->substituted,
			    pattern ? memory->search.text : memory->substituted.text,
			    flags->any_case);
	free(pattern);
	if (!sound)
		return false;
	call->rest += strspn(call->rest, " ");
	if (*call->rest && *call->rest != '|')
		return vim_refuse(vim, "The flags of :s are g, c, n, e, i and I.");
	/* The questions come once the whole line has run, so the rows must stay where they are. */
	if (flags->asks && (*call->rest || (call->chained && vim->global)))
		return vim_refuse(vim, "A :s that asks can't be joined to another command by |.");
	return flags->counts_only || replacement_check(vim);
}

/* Replaces, offers or only counts the row's matches. False if that takes too long. */
static bool substitute_in_row(Vim *vim, int row, Flags flags, int *matches)
{
	char text[MOST_COLUMNS + 1];
	PatternMatch match = vim_start_match(vim, row, text);
	while ((flags.everywhere || !match.begun) &&
	       pattern_next(&vim->memory->substituted, text, &match)) {
		if ((*matches)++ == 0)
			vim_note_jump(vim);
		if (flags.counts_only)
			continue;
		Replacement replacement = replacement_for(vim, text, &match);
		replacement.first = *matches == 1;
		if (flags.asks) {
			PUSH(vim->offers.items, vim->offers.count, replacement);
			continue;
		}
		vim->cursor = (Point){0, row};
		replacement_lay(vim, &replacement, replacement.first);
		free(replacement.symbols);
	}
	return match.gave_up ? vim_fail(vim, PATTERN_TOO_SLOW) : vim_may_go_on(vim);
}

bool ex_substitute(Vim *vim, ExCall *call)
{
	Flags flags = {0};
	bool at_end = vim->column == COLUMN_END && !is_delimiter(*call->rest);
	if (!read_substitution(vim, call, &flags))
		return false;
	int matches = 0;
	for (int row = call->first; row <= call->last; row++) {
		if (!substitute_in_row(vim, row, flags, &matches)) {
			vim_drop_offers(vim);
			return false;
		}
	}
	if (!matches)
		return flags.quiet || vim->global ||
		       vim_fail(vim, "Not found: %.60s", vim->memory->substituted.text);
	if (flags.asks) {
		if (!vim->global)
			ask_next(vim);
		return true;
	}
	vim_place_on_row(vim, vim->cursor.y);
	if (at_end) {
		vim_place(vim, (Point){COLUMN_END, vim->cursor.y});
		vim->column = COLUMN_END;
	}
	if (!vim->global)
		vim_say(vim, "%s %d match%s.", flags.counts_only ? "Found" : "Replaced", matches,
			matches == 1 ? "" : "es");
	return true;
}

/* Flags the rows that match, or those that don't, and counts them. */
static bool flag_rows(Vim *vim, const ExCall *call, bool wanted, int *count)
{
	char text[MOST_COLUMNS + 1];
	memset(vim->flagged, 0, sizeof vim->flagged);
	for (int row = call->first; row <= call->last && vim_may_go_on(vim); row++) {
		PatternMatch match = vim_start_match(vim, row, text);
		vim->flagged[row] = pattern_next(&vim->memory->search, text, &match) == wanted;
		*count += vim->flagged[row];
		if (match.gave_up)
			return vim_fail(vim, PATTERN_TOO_SLOW);
	}
	return !vim->exhausted;
}

bool ex_global(Vim *vim, ExCall *call)
{
	VimMemory *memory = vim->memory;
	if (vim->global || !is_delimiter(*call->rest))
		return vim_fail(vim, "That takes a pattern and one other command, as in :g/W/d");
	char delimiter = *call->rest++;
	char *pattern = pattern_read(&call->rest, delimiter);
	bool done = vim_set_search(vim, pattern, memory->ignore_case);
	free(pattern);
	if (!done)
		return false;
	pattern_set(&memory->substituted, memory->search.text, memory->ignore_case);
	if (!call->ranged) {
		call->first = 0;
		call->last = vim->map.height - 1;
	}
	const char *command = call->rest;
	call->rest = "";
	int count = 0;
	if (!flag_rows(vim, call, *call->name == 'g' && !call->bang, &count))
		return false;
	vim_say(vim, "That picked out %d row%s.", count, count == 1 ? "" : "s");
	if (count)
		vim_note_jump(vim);
	vim->global = true;
	for (bool *flag; done && (flag = memchr(vim->flagged, true, (size_t)vim->map.height));) {
		*flag = false;
		vim->cursor = (Point){0, (int)(flag - vim->flagged)};
		done = call->run(vim, command) && !vim->complains;
	}
	vim->global = false;
	if (vim->offers.count)
		ask_next(vim);
	return done;
}
