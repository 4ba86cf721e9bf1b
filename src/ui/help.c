/* The help screen, made from a screen's rules and the keymap in force on it. */
#include "ui/draw.h"

#include <string.h>

#include "base/str.h"
#include "ui/pager.h"

enum { LABEL_WIDTH = 15 };

static void add_heading(Pager *pager, const char *text)
{
	if (pager->count && *pager->paragraphs[pager->count - 1].text)
		pager_add(pager, "ui.text", "");
	pager_add(pager, "ui.strong", text);
}

static void add_rules(Pager *pager, const Screen *screen)
{
	char *rules = ui_expand(screen, screen->rules ? screen->rules : "");
	for (char *rest = rules; rest && *rest;) {
		char *line = strsep(&rest, "\n");
		char *text = line;
		char *label = strsep(&text, "\t");
		if (text)
			pager_add_item(pager, label, LABEL_WIDTH, text);
		else if (str_starts(line, "# "))
			add_heading(pager, line + 2);
		else
			pager_add(pager, "ui.text", line);
	}
	free(rules);
}

/* An action whose keys have all been taken by another table is left out. */
static void add_keys(Pager *pager, const Keymap *keymap, const KeyTable *table)
{
	bool headed = false;
	for (int i = 0; i < table->count; i++) {
		char *keys = keymap_live_keys(keymap, table, &table->bindings[i]);
		if (*keys && !headed)
			add_heading(pager, table->title);
		if (*keys)
			pager_add_item(pager, keys, LABEL_WIDTH, table->bindings[i].help);
		headed = headed || *keys;
		free(keys);
	}
}

void help_open(Ui *ui)
{
	const Screen *screen = ui_top(ui);
	Keymap keymap = ui_keymap(screen);
	Pager pager = {0};
	add_rules(&pager, screen);
	for (int i = 0; i < MOST_KEY_TABLES && keymap.tables[i]; i++)
		add_keys(&pager, &keymap, keymap.tables[i]);
	pager_push(ui, "Rules and keys", pager)->is_help = true;
}
