#include "ui/keymap.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"

static const Binding always[] = {
	{ACT_HELP, "help", "? F1", "show the keys and rules"},
	{ACT_REPAINT, "repaint", "C-l", "repaint the screen"},
	{ACT_SUSPEND, "suspend", "C-z", "suspend to the shell"},
	{ACT_EXIT, "exit", "C-c", "save and exit"},
};

static const Binding common[] = {
	{ACT_LEFT, "left", "Left h", "left"},
	{ACT_DOWN, "down", "Down j", "down"},
	{ACT_UP, "up", "Up k", "up"},
	{ACT_RIGHT, "right", "Right l", "right"},
	{ACT_ACCEPT, "accept", "Enter Space", "act, choose or go on"},
	{ACT_BACK, "back", "Esc", "go back one screen"},
	{ACT_QUIT, "quit", "q Q", "leave; a game is always saved"},
};

static const Binding paging[] = {
	{ACT_PAGE_UP, "page-up", "PgUp C-b", "up a page"},
	{ACT_PAGE_DOWN, "page-down", "PgDn C-f", "down a page"},
	{ACT_HALF_UP, "half-up", "C-u", "up half a page"},
	{ACT_HALF_DOWN, "half-down", "C-d", "down half a page"},
	{ACT_TOP, "top", "gg Home", "to the top"},
	{ACT_BOTTOM, "bottom", "G End", "to the bottom"},
};

const KeyTable keys_always = KEY_TABLE_LACKING("always", "Everywhere", always, "suspend");
const KeyTable keys_common = KEY_TABLE("common", "Getting about", common);
const KeyTable keys_paging = KEY_TABLE("paging", "Paging", paging);

bool stroke_parse(const char *word, Stroke *stroke)
{
	*stroke = (Stroke){key_parse(word), K_NONE};
	if (stroke->first)
		return true;
	if (strlen(word) != 2)
		return false;
	*stroke = (Stroke){word[0], word[1]};
	return key_is_text(stroke->first) && key_is_text(stroke->second);
}

static bool next_stroke(const char **keys, char word[KEY_NAME_SIZE], Stroke *stroke)
{
	while (str_word(keys, word, KEY_NAME_SIZE))
		if (stroke_parse(word, stroke))
			return true;
	return false;
}

const char *keymap_keys(const Keymap *keymap, const KeyTable *table, const Binding *binding)
{
	if (!keymap->rebound || !keymap->rebound->count)
		return binding->keys;
	char name[64];
	snprintf(name, sizeof name, "%s.%s", table->name, binding->name);
	const char *keys = params_get(keymap->rebound, name);
	return keys ? keys : binding->keys;
}

/* The table whose leader must be pressed to reach this one, or NULL. */
static const KeyTable *leader_of(const Keymap *keymap, const KeyTable *table)
{
	const KeyTable *first = keymap->tables[0];
	bool led =
		first->leader && table != first && table != &keys_common && table != &keys_always;
	return led ? first : NULL;
}

Keymap keymap_after_leader(const Keymap *keymap)
{
	Keymap led = {.rebound = keymap->rebound};
	for (int i = 0, count = 0; i < MOST_KEY_TABLES && keymap->tables[i]; i++)
		if (leader_of(keymap, keymap->tables[i]))
			led.tables[count++] = keymap->tables[i];
	return led;
}

/* The first binding with a stroke that starts as `wanted` does and, if `whole`, ends so too. */
static const Binding *search(const Keymap *keymap, Stroke wanted, bool whole, Stroke *found)
{
	if (keymap->typing && key_is_text(wanted.first) && wanted.first != keymap->untyped)
		return NULL;
	/* Every frame's hints come here, so most bindings are ruled out without being parsed. */
	bool spelt_as_itself = wanted.first > ' ' && wanted.first <= '~' && wanted.first != ';';
	char word[KEY_NAME_SIZE];
	for (int i = 0; i < MOST_KEY_TABLES && keymap->tables[i]; i++) {
		const KeyTable *table = keymap->tables[i];
		for (int j = 0; j < table->count && !leader_of(keymap, table); j++) {
			const char *keys = keymap_keys(keymap, table, &table->bindings[j]);
			if (spelt_as_itself && !strchr(keys, wanted.first))
				continue;
			while (next_stroke(&keys, word, found))
				if (found->first == wanted.first &&
				    (!whole || found->second == wanted.second))
					return &table->bindings[j];
		}
	}
	return NULL;
}

bool keymap_is_prefix(const Keymap *keymap, int code)
{
	Stroke found;
	return search(keymap, (Stroke){code, K_NONE}, false, &found) && found.second;
}

const Binding *keymap_find(const Keymap *keymap, Stroke stroke)
{
	Stroke found;
	const Binding *first = search(keymap, stroke, false, &found);
	if (!first || !found.second != !stroke.second)
		return NULL;
	return stroke.second ? search(keymap, stroke, true, &found) : first;
}

static const Binding *binding_named(const KeyTable *table, const char *name)
{
	for (int i = 0; i < table->count; i++)
		if (str_equal(table->bindings[i].name, name))
			return &table->bindings[i];
	return NULL;
}

bool keymap_offers(const Keymap *keymap, const KeyTable *table, const Binding *binding)
{
	return !keymap->kiosk || !table->kiosk_lacks ||
	       !str_among(binding->name, table->kiosk_lacks);
}

char *keymap_live_keys(const Keymap *keymap, const KeyTable *table, const Binding *binding)
{
	const KeyTable *leader = leader_of(keymap, table);
	if (!keymap_offers(keymap, table, binding) ||
	    (leader && binding_named(leader, binding->name)))
		return mem_string("");
	Keymap reached = leader ? keymap_after_leader(keymap) : *keymap;
	char *text = mem_string("");
	char word[KEY_NAME_SIZE], first[KEY_NAME_SIZE];
	key_name(leader ? leader->leader : K_NONE, first);
	Stroke stroke;
	for (const char *keys = keymap_keys(keymap, table, binding);
	     next_stroke(&keys, word, &stroke);)
		if (keymap_find(&reached, stroke) == binding)
			mem_append(&text, "%s%s%s", *text ? " " : "", first, word);
	return text;
}

/* The first key that reaches the action of that name. Without `arrows`, "h" is used for "Left". */
static void find_label(const Keymap *keymap, const char *name, bool arrows,
		       char label[KEY_NAME_SIZE])
{
	static const char *const drawn[] = {"↑", "↓", "←", "→"};
	*label = '\0';
	for (int i = 0; i < MOST_KEY_TABLES && keymap->tables[i] && !*label; i++) {
		const Binding *binding = binding_named(keymap->tables[i], name);
		char *keys = binding ? keymap_live_keys(keymap, keymap->tables[i], binding) : NULL;
		const char *rest = keys ? keys : "";
		int code = str_word(&rest, label, KEY_NAME_SIZE) ? key_parse(label) : K_NONE;
		if (code >= K_UP && code <= K_RIGHT && arrows)
			snprintf(label, KEY_NAME_SIZE, "%s", drawn[code - K_UP]);
		else if (code >= K_UP && code <= K_RIGHT && *rest)
			str_word(&rest, label, KEY_NAME_SIZE);
		free(keys);
	}
	if (!*label)
		snprintf(label, KEY_NAME_SIZE, "(no key)");
}

void keymap_expand(const Keymap *keymap, const Theme *theme, const char *text, FILE *out)
{
	int before =
		0; /* the width of a key that was just written; long ones get a slash between */
	for (size_t size; *text; text += size) {
		size = 1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz-.:0123456789");
		bool braced = *text == '{' && size > 1 && text[size] == '}';
		char *name = braced ? mem_copy(text + 1, size - 1) : NULL;
		char *frame = braced ? strchr(name, ':') : NULL;
		char label[KEY_NAME_SIZE] = "";
		size = braced ? size + 1 : 1 + strcspn(text + 1, "{");
		if (frame)
			*frame++ = '\0';
		if (!braced || (frame && !theme_find_role(theme, name))) {
			fwrite(text, 1, size, out);
		} else if (frame) {
			fputs(theme_glyph(theme, name, *frame - '0'), out);
		} else if (str_equal(name, "move")) {
			keymap_expand(keymap, theme, "{left}{down}{up}{right}", out);
		} else {
			find_label(keymap, name, !theme->ascii, label);
			fprintf(out, "%s%s",
				before && MAX(before, utf8_width(label)) > 1 ? "/" : "", label);
		}
		before = utf8_width(label);
		free(name);
	}
}
