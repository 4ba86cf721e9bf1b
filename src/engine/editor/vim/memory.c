#include "engine/editor/vim/memory.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/key.h"
#include "base/utf8.h"

enum { LAST_NUMBERED = 9 };

static void register_free(Register *held)
{
	clip_free(&held->clip);
	free(held->keys.codes);
	*held = (Register){0};
}

static void mapping_free(Mapping *mapping)
{
	free(mapping->from.codes);
	free(mapping->to.codes);
}

void vim_memory_free(VimMemory *memory)
{
	if (!memory)
		return;
	for (int i = 0; i < REGISTERS; i++)
		register_free(&memory->registers[i]);
	for (int i = 0; i < memory->mapping_count; i++)
		mapping_free(&memory->mappings[i]);
	free(memory->mappings);
	pattern_free(&memory->search);
	pattern_free(&memory->substituted);
	free(memory->replacement);
	free(memory->last_command);
	free(memory);
}

Register *register_named(VimMemory *memory, int name)
{
	static const char names[] = REGISTER_NAMES;
	if (!name || name == '"')
		return &memory->registers[memory->unnamed];
	const char *found = name < 0x7f ? strchr(names, tolower(name)) : NULL;
	return found ? &memory->registers[found - names] : NULL;
}

static bool fill(VimMemory *memory, int name, const Clip *clip)
{
	Register *held = register_named(memory, name);
	memory->unnamed = (int)(held - memory->registers);
	if (isupper(name) && held->clip.shape)
		return clip_append(&held->clip, clip);
	register_free(held);
	held->clip = clip_copy(clip);
	return true;
}

bool register_fill(VimMemory *memory, int name, Clip clip, bool deleted)
{
	bool named = name && name != '"';
	bool large = clip.shape == REGION_ROWS || clip.map.height > 1;
	bool filled = name == '_' || !named || fill(memory, name, &clip);
	int appended = memory->unnamed;
	if (name != '_' && filled && deleted && large) {
		Register *first = &memory->registers[1];
		register_free(&memory->registers[LAST_NUMBERED]);
		memmove(first + 1, first, (LAST_NUMBERED - 1) * sizeof *first);
		*first = (Register){0};
		fill(memory, '1', &clip);
		memory->unnamed = isupper(name) ? appended : memory->unnamed;
	} else if (!named) {
		fill(memory, deleted ? '-' : '0', &clip);
	}
	clip_free(&clip);
	return filled;
}

void register_record(VimMemory *memory, int name, Keys keys)
{
	Register *held = register_named(memory, name);
	if (!isupper(name) || held->clip.shape) {
		register_free(held);
		held->keys = keys;
		return;
	}
	for (int i = 0; i < keys.count; i++)
		PUSH(held->keys.codes, held->keys.count, keys.codes[i]);
	free(keys.codes);
}

void mapping_set(VimMemory *memory, const char *from, const char *to, bool visual)
{
	Mapping mapping = {keys_parse(from, true), keys_parse(to ? to : "", true), visual};
	for (int i = 0; mapping.from.count && i < memory->mapping_count; i++) {
		Mapping *old = &memory->mappings[i];
		if (old->visual != visual || old->from.count != mapping.from.count ||
		    memcmp(old->from.codes, mapping.from.codes,
			   (size_t)old->from.count * sizeof(int)) != 0)
			continue;
		mapping_free(old);
		*old = memory->mappings[--memory->mapping_count];
		break;
	}
	if (to && mapping.from.count)
		PUSH(memory->mappings, memory->mapping_count, mapping);
	else
		mapping_free(&mapping);
}

/* The key that a name such as the CR of <CR> stands for, or K_NONE. */
static int key_named(const char *name)
{
	static const struct {
		const char *name;
		int code;
	} names[] = {{"CR", K_ENTER},   {"Return", K_ENTER},   {"BS", K_BACKSPACE},
		     {"Del", K_DELETE}, {"Leader", LEADER},    {"Bslash", '\\'},
		     {"Bar", '|'},      {"lt", '<'},           {"C-i", K_TAB},
		     {"C-m", K_ENTER},  {"PageUp", K_PAGE_UP}, {"PageDown", K_PAGE_DOWN}};
	for (int i = 0; i < COUNT(names); i++)
		if (strcasecmp(name, names[i].name) == 0)
			return names[i].code;
	return strlen(name) > 1 ? key_parse(name) : K_NONE;
}

Keys keys_parse(const char *text, bool named)
{
	Keys keys = {0};
	while (*text) {
		const char *end = named && *text == '<' ? strchr(text, '>') : NULL;
		char *name = end ? mem_copy(text + 1, (size_t)(end - text - 1)) : NULL;
		int code = name ? key_named(name) : K_NONE;
		if (code)
			text = end + 1;
		else
			code = (int)utf8_next(&text);
		PUSH(keys.codes, keys.count, code);
		free(name);
	}
	return keys;
}

void keys_print(const Keys *keys, FILE *out)
{
	char name[KEY_NAME_SIZE];
	for (int i = 0; i < keys->count; i++) {
		int code = keys->codes[i];
		fprintf(out, key_is_text(code) && code != ' ' ? "%s" : "<%s>",
			code == ';' ? ";" : key_name(code, name));
	}
}
