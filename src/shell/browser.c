/* One game's content, ours and the player's, to filter, preview, play and edit. */
#include "shell/screens.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
#include "engine/catalog.h"
#include "engine/setup/setup.h"
#include "shell/keys.h"
#include "shell/preview.h"
#include "shell/progress.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { WIDE = 64, LEAST_LIST = 32, MOST_LIST = 48, MOST_ABOUT_ROWS = 7, NARROW_ROWS = 4 };

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	bool editing;
	char *folder; /* the only one that is listed, or NULL */
	Catalog catalog;
	int *shown; /* the entries that pass the filter */
	List list;
	Prompt filter;
	bool filtering;
	char *made; /* the path of a new file that is being edited */
	Preview preview;
	const Entry *previewed;
	char progress[SENTENCE_SIZE];
} Browser;

static const Entry *shown_entry(const Browser *browser, int index)
{
	Entry *entry = &browser->catalog.entries[browser->shown[index]];
	if (entry->detail)
		entry->detail(browser->app, browser->game, entry);
	entry->detail = NULL;
	return entry;
}

static const Entry *chosen_entry(const Browser *browser)
{
	return browser->list.count ? shown_entry(browser, browser->list.chosen) : NULL;
}

static bool takes_names(const Browser *browser)
{
	return browser->catalog.by_name && !browser->editing;
}

static bool matches(const Entry *entry, const char *filter)
{
	const char *fields[] = {entry->title,
				entry->note,
				entry->about,
				entry->own ? "yours" : NULL,
				params_get(&entry->params, "id"),
				entry->path ? path_base(entry->path) : NULL};
	for (char word[PROMPT_SIZE]; str_word(&filter, word, sizeof word);) {
		bool found = false;
		for (int i = 0; i < COUNT(fields) && !found; i++)
			found = fields[i] && strcasestr(fields[i], word);
		if (!found)
			return false;
	}
	return true;
}

/* Shows what passes the filter, and chooses `wanted` if it is among them. */
static void apply_filter(Browser *browser, const Entry *wanted)
{
	List *list = &browser->list;
	list->count = list->chosen = 0;
	for (int i = 0; i < browser->catalog.count; i++) {
		const Entry *entry = &browser->catalog.entries[i];
		if (entry == wanted)
			list->chosen = list->count;
		if (entry == wanted ||
		    (matches(entry, browser->filter.text) && !(browser->editing && entry->open)))
			PUSH(browser->shown, list->count, i);
	}
	list->chosen = clamp(list->chosen, 0, list->count - 1);
}

static bool has_twists(const Browser *browser)
{
	return browser->game->rules->twists && !browser->editing;
}

/* With twists chosen, the header names them, and the stars and saves are theirs. */
static void show_twisted(Browser *browser)
{
	Catalog *catalog = &browser->catalog;
	const Params *options = &browser->app->options;
	if (!twists_named(browser->game->rules->twists, options))
		return;
	snprintf(browser->progress, SENTENCE_SIZE, "with %s", params_get(options, OPTION_TWISTS));
	for (Entry *entry = catalog->entries; entry < catalog->entries + catalog->count; entry++)
		mem_replace(&entry->key, game_chosen_key(browser->app, browser->game, entry->key));
}

static void refresh(Screen *screen)
{
	Browser *browser = (Browser *)screen;
	int chosen = browser->list.chosen;
	catalog_close(&browser->catalog);
	browser->catalog =
		browser->folder ? catalog_open_folder(browser->app, browser->game, browser->folder)
				: catalog_open(browser->app, browser->game);
	browser->previewed = NULL;
	*browser->progress = '\0';
	if (!browser->folder)
		progress_of_game(browser->app, browser->game, browser->progress);
	if (has_twists(browser))
		show_twisted(browser);
	apply_filter(browser, NULL);
	for (int i = browser->list.count - 1; browser->made && i >= 0; i--)
		if (str_equal(browser->catalog.entries[browser->shown[i]].path, browser->made))
			chosen = i;
	mem_replace(&browser->made, NULL);
	browser->list.chosen = clamp(chosen, 0, browser->list.count - 1);
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const Browser *browser = context;
	const Entry *entry = shown_entry(browser, index);
	int end = progress_draw(browser->app, browser->game, entry, row);
	Canvas words = canvas_pane(row, 0, 0, end - 1, 1);
	const char *role = chosen ? "ui.chosen" : entry->open ? "ui.accent" : "ui.text";
	int x = text_fit(words, 0, 0, role, entry->title);
	const char *note = entry->own ? "yours" : entry->progress ? NULL : entry->note;
	if (note && x + 2 + utf8_width(note) <= words.width)
		text_right(words, 0, "ui.faint", note);
}

/* Under the picture: the entry's note and record on one row, and then its paragraph. */
static void draw_about(const Browser *browser, const Entry *entry, Canvas canvas)
{
	Record record = records_total(&browser->app->records, browser->game->name, entry->key);
	record.par = entry->par ? entry->par : record.par;
	char words[SENTENCE_SIZE];
	progress_of_record(record, words);
	int end = text_right(canvas, 0, "ui.status", words);
	text_fit(canvas_pane(canvas, 0, 0, end - 1, 1), 0, 0, "ui.faint",
		 entry->note ? entry->note : "");
	if (entry->about)
		text_wrap(canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1), "ui.text",
			  entry->about);
}

static void draw_chosen(Browser *browser, const Entry *entry, Canvas canvas)
{
	if (browser->previewed != entry)
		preview_entry(&browser->preview, browser->app, browser->game, entry);
	browser->previewed = entry;
	Canvas inside = canvas_inset(widget_box(canvas, "ui.line", entry->title), 1, 0);
	int rows = 1 +
		   (entry->about ? MIN(text_rows(entry->about, inside.width), MOST_ABOUT_ROWS) : 0);
	rows = MIN(rows, inside.height / 2);
	preview_draw(&browser->preview,
		     canvas_pane(inside, 0, 0, inside.width, inside.height - rows));
	draw_about(browser, entry,
		   canvas_pane(inside, 0, inside.height - rows, inside.width, rows));
}

static void draw_filter(const Browser *browser, Canvas row)
{
	if (!browser->screen.typing && !*browser->filter.text)
		return;
	int x = canvas_text(row, 0, 0, "ui.accent", takes_names(browser) ? "Name: " : "/");
	if (browser->screen.typing)
		prompt_draw(&browser->filter, canvas_pane(row, x, 0, row.width - x, 1));
	else
		text_fit(row, x, 0, "ui.text", browser->filter.text);
}

static const char *hints_for(const Browser *browser)
{
	if (!game_is_editable(browser->app, browser->game))
		return browser->screen.typing ? "{accept} open  {back} back  {up}{down} choose"
					      : "{accept} play  {filter} filter  {back} back";
	if (has_twists(browser))
		return browser->screen.typing ? "{accept} open  {back} back  {up}{down} choose  "
						"{twists} twists  {edit} edit  {new} new"
					      : "{accept} play  {filter} filter  {twists} twists  "
						"{edit} edit  {new} new  {back} back";
	if (browser->screen.typing)
		return "{accept} open  {back} back  {up}{down} choose  {edit} edit  {new} new";
	if (browser->editing)
		return "{accept} edit  {new} new  {filter} filter  {back} back";
	return "{accept} play  {filter} filter  {edit} edit  {new} new  {back} back";
}

static void draw(Screen *screen, Canvas canvas)
{
	Browser *browser = (Browser *)screen;
	const Entry *entry = chosen_entry(browser);
	char *title = mem_format("%s%s", browser->game->title, browser->editing ? ": edit" : "");
	Canvas body = canvas_inset(widget_header(canvas, title, browser->progress), 1, 0);
	free(title);

	bool wide = body.width >= WIDE;
	int width = wide ? clamp(body.width * 2 / 5 + 3, LEAST_LIST, MOST_LIST) : body.width;
	int below = wide ? 0 : NARROW_ROWS;
	Canvas rows = canvas_pane(body, 0, 1, width, body.height - 1 - below);
	draw_filter(browser, canvas_pane(body, 0, 0, width, 1));
	list_draw(&browser->list, rows, draw_row, browser);
	if (!entry)
		text_wrap(canvas_inset(rows, 2, 0), "ui.faint",
			  *browser->filter.text ? "Nothing matches."
						: "There is nothing here yet.");
	else if (wide)
		draw_chosen(browser, entry,
			    canvas_pane(body, width + 1, 0, body.width - width - 1, body.height));
	else
		draw_about(browser, entry, canvas_pane(body, 0, body.height - below, width, below));
	screen->hints = hints_for(browser);
}

static void answer_new(Screen *screen, const char *name)
{
	Browser *browser = (Browser *)screen;
	if (!*name)
		return;
	char *folder = path_join(browser->app->home.data, browser->game->folder);
	Entry entry = {
		.path = game_file_name(browser->game, strchr(name, '/') ? "" : folder, name)};
	mem_replace(&browser->made, mem_string(entry.path));
	game_try(browser->app, browser->game, &entry, game_edit);
	entry_free(&entry);
	free(folder);
}

static void ask_new(Browser *browser)
{
	char *label = mem_format("Name of the new %s: ", browser->game->noun);
	question_ask(&browser->screen, label, "", answer_new);
	free(label);
}

static void open_chosen(Browser *browser, bool editing)
{
	const Entry *entry = chosen_entry(browser);
	const char *name = browser->filter.text;
	bool strict = params_get(&browser->app->options, "strict");
	if (strict && takes_names(browser) && *name)
		entry = catalog_find(&browser->catalog, name, true);
	if (!entry)
		ui_say(&browser->app->ui, "There is no %s of that name.", browser->game->noun);
	else if (editing && (!entry->path || entry->open))
		ui_advise(&browser->screen, "That is no file to edit. {new} makes a new one.");
	else
		game_try(browser->app, browser->game, entry, editing ? game_edit : game_open);
	browser->filtering = false;
}

static bool take_input(Screen *screen, const Input *input)
{
	Browser *browser = (Browser *)screen;

	bool used = true;
	if ((input->action == ACT_EDIT || input->action == ACT_NEW) &&
	    !game_is_editable(browser->app, browser->game)) {
		ui_say(screen->ui, "This host has no text editor to write one in.");
	} else if (input->action == ACT_EDIT) {
		open_chosen(browser, true);
	} else if (input->action == ACT_NEW) {
		ask_new(browser);
	} else if (input->action == ACT_TWISTS) {
		setup_choose_twists(browser->app, browser->game);
	} else if (input->action == ACT_FILTER ||
		   (input->key.code == '/' && !*browser->filter.text)) {
		browser->filtering = true;
	} else if (input->action == ACT_BACK && (browser->filtering || *browser->filter.text)) {
		browser->filtering = false;
		prompt_set(&browser->filter, "");
		apply_filter(browser, chosen_entry(browser));
	} else if (screen->typing && prompt_key(&browser->filter, input->key.code)) {
		bool strict = params_get(&browser->app->options, "strict");
		apply_filter(browser,
			     catalog_find(&browser->catalog, browser->filter.text, strict));
	} else if (list_input(&browser->list, input) == LIST_ACCEPTED) {
		open_chosen(browser, browser->editing);
	} else {
		used = false;
	}
	screen->typing = browser->filtering || takes_names(browser);
	return used;
}

static void release(Screen *screen)
{
	Browser *browser = (Browser *)screen;
	preview_free(&browser->preview);
	catalog_close(&browser->catalog);
	free(browser->shown);
	free(browser->made);
	free(browser->folder);
}

void browser_open(App *app, const Game *game, const char *folder, bool editing)
{
	static const ScreenOps ops = {
		.draw = draw, .input = take_input, .resume = refresh, .release = release};
	Browser *browser = NEW(Browser);
	*browser = (Browser){
		.app = app, .game = game, .editing = editing, .folder = mem_string(folder)};
	browser->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_browser, &keys_paging, has_twists(browser) ? &keys_twists : NULL},
		.rules = "What came with parlor is listed first, and then your own. A star is for "
			 "a win. Where there is a par, three are for a win within it, and two for "
			 "one within half as much again. A mark before the stars shows a game in "
			 "progress, which goes on where you left it.",

		.untyped = '?',
	};
	ui_push(&app->ui, &browser->screen);
	refresh(&browser->screen);
	browser->screen.typing = takes_names(browser);
}
