/* The : commands that change no tile: options, mappings, and the lists of what is remembered. */
#include <string.h>

#include "base/str.h"
#include "engine/editor/vim/parts.h"

enum { MOST_MAPPINGS = 200, LISTED_ROWS = 4 };

/* Whether the word names one of the grammar's options, which it then sets. */
static bool set_option(Vim *vim, char *word)
{
	VimMemory *memory = vim->memory;
	const struct {
		const char *names;
		bool *value;
		bool inverted;
	} options[] = {{"ignorecase ic", &memory->ignore_case, false},
		       {"wrapscan ws", &memory->no_wrap, true},
		       {"hlsearch hls", &memory->no_highlight, true},
		       {"number nu", &memory->numbers, false},
		       {"relativenumber rnu", &memory->relative_numbers, false}};
	char *sign = word + strcspn(word, "!?");
	char ending = *sign;
	bool off = str_starts(word, "no");
	*sign = '\0';
	for (int i = 0; i < COUNT(options); i++) {
		if (!str_among(word + (off ? 2 : 0), options[i].names))
			continue;
		bool *value = options[i].value;
		*value = ending ? *value != (ending == '!') : off == options[i].inverted;
		vim_say(vim, "%.*s is %s.", (int)strcspn(options[i].names, " "), options[i].names,
			*value == options[i].inverted ? "off" : "on");
		return true;
	}
	return false;
}

bool ex_set(Vim *vim, ExCall *call)
{
	char word[32];
	const char *rest = call->rest;
	call->rest = "";
	for (const char *next = rest;
	     str_word(&next, word, sizeof word) && set_option(vim, word);) {
		rest = next + strspn(next, " ");
		if (!*rest)
			return true;
	}
	char *line = mem_format("set %s", rest);
	bool done = vim->host->command(vim->context, line);
	free(line);
	return done;
}

bool ex_nohlsearch(Vim *vim, ExCall *call)
{
	(void)call;
	vim->highlighting = false;
	return true;
}

static FILE *start_listing(Vim *vim, size_t *size, const char *title)
{
	mem_replace(&vim->listing, NULL);
	FILE *out = mem_stream(&vim->listing, size);
	fputs(title, out);
	return out;
}

static bool list_mappings(Vim *vim)
{
	size_t size;
	FILE *out = start_listing(vim, &size, "Mappings");
	for (int i = 0; i < vim->memory->mapping_count; i++) {
		const Mapping *mapping = &vim->memory->mappings[i];
		fputs(mapping->visual ? "\nv " : "\nn ", out);
		keys_print(&mapping->from, out);
		fputc('\t', out);
		keys_print(&mapping->to, out);
	}
	fclose(out);
	return true;
}

/* The command's first letters say whether it is for selections, for other times, or for both. */
static void set_mapping(Vim *vim, const char *command, const char *from, const char *to)
{
	bool visual = key_among(*command, "vx");
	bool both = str_among(command, "noremap map unmap");
	mapping_set(vim->memory, from, to, visual);
	if (both)
		mapping_set(vim->memory, from, to, true);
}

bool ex_map(Vim *vim, ExCall *call)
{
	char from[64];
	const char *to = call->rest;
	call->rest = "";
	if (!str_word(&to, from, sizeof from))
		return list_mappings(vim);
	if (str_among(from, "<silent>"))
		str_word(&to, from, sizeof from);
	to += strspn(to, " ");
	if (!*to)
		return vim_fail(vim, "Give a key and what it should type, as in :%s Q r#l",
				call->name);
	if (vim->memory->mapping_count >= MOST_MAPPINGS)
		return vim_fail(vim, "There can be at most %d mappings.", MOST_MAPPINGS);
	set_mapping(vim, call->name, from, str_among(to, "<Nop>") ? "" : to);
	return true;
}

bool ex_unmap(Vim *vim, ExCall *call)
{
	int count = vim->memory->mapping_count;
	set_mapping(vim, call->name, call->rest, NULL);
	call->rest = "";
	return vim->memory->mapping_count < count || vim_fail(vim, "There is no such mapping.");
}

static void print_clip(const Clip *clip, FILE *out)
{
	const TileMap *map = &clip->map;
	if (clip->shape == REGION_ROWS)
		fprintf(out, "%d row%s", map->height, str_plural(map->height));
	else
		fprintf(out, "%d×%d", map->width, map->height);
	for (Point at = {0, 0}; at.y < MIN(map->height, LISTED_ROWS); at.y++) {
		fputs("\n\t", out);
		for (at.x = 0; at.x < map->width; at.x++)
			fputc(MAX(tilemap_at(map, at)->symbol, ' '), out);
	}
}

bool ex_registers(Vim *vim, ExCall *call)
{
	size_t size;
	FILE *out = start_listing(vim, &size, "Registers");
	for (const char *name = "\"" REGISTER_NAMES; *name; name++) {
		const Register *held = register_named(vim->memory, *name);
		if ((!held->clip.shape && !held->keys.count) ||
		    (*call->rest && !strchr(call->rest, *name)))
			continue;
		fprintf(out, "\n\"%c\t", *name);
		if (held->clip.shape)
			print_clip(&held->clip, out);
		keys_print(&held->keys, out);
	}
	fclose(out);
	call->rest = "";
	return true;
}

bool ex_marks(Vim *vim, ExCall *call)
{
	size_t size;
	FILE *out = start_listing(vim, &size, "Marks");
	Point at;
	for (const char *name = "'abcdefghijklmnopqrstuvwxyz.<>"; *name; name++)
		if (vim_get_mark(vim, *name, &at))
			fprintf(out, "\n%c\trow %d, column %d", *name, at.y + 1,
				MIN(at.x + 1, vim->map.width));
	fclose(out);
	vim->message[0] = '\0';
	call->rest = "";
	return true;
}
