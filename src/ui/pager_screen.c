/* A pager as a whole screen, and two such screens: a list of faults, and the help. */
#include <string.h>

#include "ui/pager.h"

#include "ui/draw.h"
#include "ui/ui.h"
#include "ui/widgets.h"

enum { READING_WIDTH = 80, LABEL_WIDTH = 15 };

typedef struct {
	Screen screen;
	char *title;
	Pager pager;
} PagerScreen;

static void draw(Screen *screen, Canvas canvas)
{
	PagerScreen *self = (PagerScreen *)screen;
	Canvas body = widget_header(canvas_centered(canvas, READING_WIDTH, canvas.height),
				    self->title, NULL);
	widget_rule(canvas_inset(body, 1, 0), 0);
	canvas_caret(body, 1, 1, false);
	pager_draw(&self->pager, canvas_pane(body, 1, 1, body.width - 2, body.height - 1));
	screen->hints = self->pager.row_count > self->pager.height
				? "{back} back  {down}{up} scroll  {accept} next page"
				: "{back} back";
}

static bool take_input(Screen *screen, const Input *input)
{
	Pager *pager = &((PagerScreen *)screen)->pager;
	if (input->action == ACT_ACCEPT && pager_has_more(pager))
		return pager_input(pager, &(Input){.action = ACT_PAGE_DOWN});
	/* As in less(1), q leaves the page and not the game behind it. */
	if (input->action == ACT_ACCEPT || input->action == ACT_QUIT || input->action == ACT_HELP) {
		ui_close(screen);
		return true;
	}
	return pager_input(pager, input);
}

static void release(Screen *screen)
{
	PagerScreen *self = (PagerScreen *)screen;
	free(self->title);
	pager_free(&self->pager);
}

Screen *pager_push(Ui *ui, const char *title, Pager pager)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	PagerScreen *self = NEW(PagerScreen);
	*self = (PagerScreen){{.ops = &ops, .keys = {&keys_paging}}, mem_string(title), pager};
	ui_push(ui, &self->screen);
	return &self->screen;
}

Pager pager_of_diags(const Diags *diags)
{
	static const char *const roles[] = {"ui.faint", "ui.warn", "ui.bad"};
	Pager pager = {0};
	for (int i = 0; i < diags->count; i++)
		pager_add(&pager, roles[diags->items[i].severity], diags->items[i].text)->gap =
			i > 0;
	return pager;
}

void pager_push_diags(Ui *ui, const char *title, const Diags *diags)
{
	pager_push(ui, title, pager_of_diags(diags));
}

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
