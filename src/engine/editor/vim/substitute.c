/* :s and :g. A replacement is laid over the match, so nothing else in the row moves. */
#include <string.h>

#include "engine/editor/vim/parts.h"

typedef struct {
	bool everywhere, counts_only, quiet, any_case;
} Flags;

static bool is_delimiter(char character)
{
	return key_among(character, "/#!$%'()*+,-.:;<=>?@[]^_`{}~");
}

/* As a new string, with the last replacement in place of each ~. */
static char *read_replacement(const VimMemory *memory, const char **text, char delimiter)
{
	char *read;
	size_t size;
	FILE *out = mem_stream(&read, &size);
	for (; **text && **text != delimiter && ftell(out) < VIM_LINE_SIZE; ++*text) {
		if (**text == '\\' && (*text)[1]) {
			fputc(*(*text)++, out);
			fputc(**text, out);
		} else if (**text == '~') {
			fputs(memory->replacement ? memory->replacement : "", out);
		} else {
			fputc(**text, out);
		}
	}
	*text += **text != '\0';
	fclose(out);
	return read;
}

/* Reads one item of a replacement: the number of a group, or else -1 and a symbol. */
static int read_item(const char **replacement, char *symbol)
{
	bool escaped = **replacement == '\\' && (*replacement)[1];
	*symbol = (*replacement)[escaped];
	*replacement += 1 + escaped;
	if (escaped && key_among(*symbol, "0123456789"))
		return *symbol - '0';
	return !escaped && *symbol == '&' ? 0 : -1;
}

static void replace(Vim *vim, int row, const char *text, const PatternMatch *match)
{
	TileMap *map = &vim->map;
	Tile *tiles = tilemap_at(map, (Point){0, row});
	int length = tilemap_row_length(map, row);
	int x = match->start;
	char symbol;
	for (const char *rest = vim->memory->replacement; *rest && x < length;) {
		int group = read_item(&rest, &symbol);
		if (group < 0) {
			tiles[x++].symbol = symbol;
			continue;
		}
		for (int i = match->groups[group].start; i < match->groups[group].end && x < length;
		     i++)
			tiles[x++].symbol = text[i];
	}
	while (x < match->end)
		tiles[x++] = tilemap_blank(map);
}

static Flags read_flags(const VimMemory *memory, const char **text)
{
	Flags flags = {.everywhere = **text == '&' && memory->everywhere,
		       .any_case = memory->ignore_case};
	for (; key_among(**text, "&gneiI"); ++*text) {
		flags.everywhere = flags.everywhere != (**text == 'g');
		flags.counts_only = flags.counts_only || **text == 'n';
		flags.quiet = flags.quiet || **text == 'e';
		flags.any_case = **text == 'i' || (flags.any_case && **text != 'I');
	}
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
		mem_replace(&memory->replacement, read_replacement(memory, &call->rest, delimiter));
	} else if (!memory->replacement || !memory->substituted.text) {
		return vim_fail(vim, "There has been no :s to repeat.");
	}
	*flags = read_flags(memory, &call->rest);
	memory->everywhere = flags->everywhere;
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
		return vim_fail(vim, "The flags of :s are g, n, e, i and I.");
	char symbol;
	for (const char *rest = memory->replacement; *rest && !flags->counts_only;)
		if (read_item(&rest, &symbol) < 0 && !vim_check_symbol(vim, symbol))
			return false;
	return true;
}

bool ex_substitute(Vim *vim, ExCall *call)
{
	Flags flags = {0};
	bool at_end = vim->column == COLUMN_END && !is_delimiter(*call->rest);
	if (!read_substitution(vim, call, &flags))
		return false;
	int matches = 0;
	char text[MOST_COLUMNS + 1];
	for (int row = call->first; row <= call->last && vim_may_go_on(vim); row++) {
		tilemap_row_text(&vim->map, row, text);
		PatternMatch match = {0};
		while ((flags.everywhere || !match.begun) &&
		       pattern_next(&vim->memory->substituted, text, &match)) {
			if (matches++ == 0)
				vim_note_jump(vim);
			if (flags.counts_only)
				continue;
			vim->cursor = (Point){0, row};
			vim_touch(vim);
			replace(vim, row, text, &match);
		}
		if (match.gave_up)
			return vim_fail(vim, PATTERN_TOO_SLOW);
	}
	if (vim->exhausted)
		return false;
	if (!matches)
		return flags.quiet || vim->global ||
		       vim_fail(vim, "Not found: %.60s", vim->memory->substituted.text);
	if (!flags.counts_only)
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
		PatternMatch match = {0};
		tilemap_row_text(&vim->map, row, text);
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
	return done;
}
