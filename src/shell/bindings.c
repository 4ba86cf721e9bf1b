#include "shell/bindings.h"

#include <string.h>

#include "engine/editor/editor.h"
#include "engine/play/play.h"
#include "host/view/screens.h"
#include "shell/games.h"

static const Binding menu[] = {
	{ACT_CONTINUE, "continue", "c", "continue the last game, or unsaved edit"},
	{ACT_DAILY, "daily", "d", "today's games"},
	{ACT_EDIT, "edit", "e", "make or change the chosen game's content"},
	{ACT_LOBBY, "lobby", "t", "the lobby: tables, races and the other players"},
	{ACT_RECORDS, "records", "r", "your records"},
	{ACT_SETTINGS, "settings", "s", "theme, glyphs, animation, mouse and keys"},
};

const KeyTable keys_menu = KEY_TABLE("menu", "On the menu", menu);

static const Binding browser[] = {
	{ACT_FILTER, "filter", "/", "show only what matches the words that you type"},
	{ACT_EDIT, "edit", "e C-o", "edit the chosen one"},
	{ACT_NEW, "new", "n C-n", "make a new one"},
};

const KeyTable keys_browser = KEY_TABLE("browser", "In a browser", browser);
const KeyTable keys_text_browser =
	KEY_TABLE_LACKING("browser", "In a browser", browser, "edit new");

static const Binding twists[] = {
	{ACT_TWISTS, "twists", "t C-t", "choose twists, which change the rules"},
};

const KeyTable keys_twists = KEY_TABLE("twists", "For a game with twists", twists);

/* The tables that are in force together on one kind of screen. */
typedef struct {
	const KeyTable *tables[MOST_KEY_TABLES]; /* some may be NULL */
} KeyGroup;

static int list_groups(KeyGroup groups[MOST_TABLES])
{
	int count = 0;
	groups[count++] = (KeyGroup){{&keys_always, &keys_common, &keys_paging, &keys_menu}};
	groups[count++] =
		(KeyGroup){{&keys_always, &keys_common, &keys_paging, &keys_browser, &keys_twists}};
	for (int i = 0; games[i]; i++) {
		const View *view = games[i]->view;
		const EditorKind *editor = games[i]->editor;
		groups[count++] = (KeyGroup){{&keys_always, &keys_common, &keys_play, view->keys,
					      view->more_keys, &keys_table}};
		for (const KeyTable *const *own = games[i]->other_keys; own && *own; own++)
			groups[count++] = (KeyGroup){{&keys_always, &keys_common, *own}};
		if (editor)
			groups[count++] =
				(KeyGroup){{&keys_always, &keys_common, &keys_paging, &keys_editor,
					    editor->grid ? &keys_editor_grid : NULL,
					    editor->grid ? &keys_editor_tools : NULL, editor->keys,
					    editor->more_keys}};
	}
	groups[count++] = (KeyGroup){{&keys_always, &keys_common, &keys_paging, &keys_lobby}};
	groups[count++] = (KeyGroup){{&keys_always, &keys_common, &keys_watch}};
	groups[count++] = (KeyGroup){{&keys_always, &keys_common, &keys_paging, &keys_playback}};
	return count;
}

static bool is_among(const KeyTable *table, const KeyTable *const *tables, int count)
{
	for (int i = 0; i < count; i++)
		if (tables[i] == table)
			return true;
	return false;
}

int bindings_tables(const KeyTable *tables[MOST_TABLES])
{
	KeyGroup groups[MOST_TABLES];
	int group_count = list_groups(groups);
	int count = 0;
	for (int i = 0; i < group_count; i++) {
		for (int j = 0; j < MOST_KEY_TABLES; j++) {
			const KeyTable *table = groups[i].tables[j];
			if (table && !is_among(table, tables, count))
				tables[count++] = table;
		}
	}
	return count;
}

static const KeyTable *find_table(const char *name)
{
	const KeyTable *tables[MOST_TABLES];
	for (int i = bindings_tables(tables) - 1; i >= 0; i--)
		if (str_equal(tables[i]->name, name))
			return tables[i];
	return NULL;
}

static const Binding *find_binding(const KeyTable *table, const char *action)
{
	for (int i = 0; table && i < table->count; i++)
		if (str_equal(table->bindings[i].name, action))
			return &table->bindings[i];
	return NULL;
}

bool bindings_set(Params *rebound, const char *table, const char *action, const char *keys,
		  Place place, Diags *diags)
{
	if (!find_binding(find_table(table), action))
		return diag_error(
			diags, place,
			"[keys.%s] has no action \"%s\"; the settings screen lists them all", table,
			action);
	char word[KEY_NAME_SIZE];
	Stroke stroke;
	for (const char *rest = keys; rest && str_word(&rest, word, sizeof word);)
		if (!stroke_parse(word, &stroke))
			return diag_error(
				diags, place,
				"\"%s\" is no key; write a character or two, or a name such "
				"as Enter, Space, PgUp, F2 or C-x",
				word);
	char *name = mem_format("%s.%s", table, action);
	params_set(rebound, name, keys);
	free(name);
	return true;
}

void bindings_for_keyboard(Params *rebound, const char *keyboard)
{
	static const char *const rows[] = {"qwertyasdfghzxcvbn", "azertyqsdfghwxcvbn",
					   "qwertzasdfghyxcvbn"};
	int layout = str_index(keyboard, KEYBOARDS);
	const KeyTable *tables[MOST_TABLES];
	for (int i = layout > 0 ? bindings_tables(tables) : 0; i-- > 0;) {
		for (int j = 0; j < tables[i]->placed; j++) {
			const Binding *binding = &tables[i]->bindings[j];
			char *keys = mem_string(binding->keys);
			*keys = rows[layout][strchr(rows[0], *keys) - rows[0]];
			bindings_set(rebound, tables[i]->name, binding->name, keys, (Place){0},
				     DIAGS_IGNORED);
			free(keys);
		}
	}
}

/* A single key also collides with any stroke of two that it starts. */
static bool collides(const char *keys, Stroke stroke)
{
	char word[KEY_NAME_SIZE];
	for (Stroke other; str_word(&keys, word, sizeof word);)
		if (stroke_parse(word, &other) && other.first == stroke.first &&
		    (other.second == stroke.second || !other.second || !stroke.second))
			return true;
	return false;
}

static bool warn_of_clash(const Keymap *keymap, const KeyGroup *group, const Binding *binding,
			  const char *key, Place place, Diags *diags)
{
	Stroke stroke;
	if (!stroke_parse(key, &stroke) || collides(binding->keys, stroke))
		return false;
	for (int i = 0; i < MOST_KEY_TABLES; i++) {
		const KeyTable *table = group->tables[i];
		for (int j = 0; table && j < table->count; j++) {
			const Binding *other = &table->bindings[j];
			if (str_equal(other->name, binding->name) ||
			    !collides(keymap_keys(keymap, table, other), stroke))
				continue;
			diag_warning(diags, place,
				     "%s for \"%s\" clashes with \"%s\" in [keys.%s]; rebind one "
				     "of them",
				     key, binding->name, other->name, table->name);
			return true;
		}
	}
	return false;
}

void bindings_check(const Params *rebound, const char *table, const char *action, Place place,
		    Diags *diags)
{
	const KeyTable *own = find_table(table);
	const Binding *binding = find_binding(own, action);
	if (!binding)
		return;
	KeyGroup groups[MOST_TABLES];
	int count = list_groups(groups);
	Keymap keymap = {.rebound = rebound};
	char key[KEY_NAME_SIZE];
	for (const char *keys = keymap_keys(&keymap, own, binding);
	     str_word(&keys, key, sizeof key);)
		for (int i = 0; i < count; i++)
			if (is_among(own, groups[i].tables, MOST_KEY_TABLES) &&
			    warn_of_clash(&keymap, &groups[i], binding, key, place, diags))
				break;
}
