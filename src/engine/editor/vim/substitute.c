/* :s and :g. */
#include <string.h>

#include "engine/editor/vim/parts.h"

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
			vim_ask(vim);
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
		vim_ask(vim);
	return done;
}
