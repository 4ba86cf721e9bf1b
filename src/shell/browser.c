/* One game's content, ours and the player's, to filter, preview, play and edit. */
#include "shell/screens.h"

#include <string.h>

#include "base/utf8.h"
#include "engine/catalog.h"
#include "engine/setup/setup.h"
#include "shell/bindings.h"
#include "ui/widgets.h"

enum { WIDE = 64, LEAST_LIST = 32, MOST_LIST = 48, MOST_ABOUT_ROWS = 7, NARROW_ROWS = 4 };

typedef struct {
	Chooser chooser;
	const Game *game;
	bool editing;
	char *only; /* the one file or folder that is listed, or NULL */
	Catalog catalog;
	int *shown; /* the entries that pass the filter */
	Prompt filter;
	bool filtering;
	char *made; /* the path of a new file that is being edited */
	Preview preview;
	const Entry *previewed;
	char hints[SENTENCE_SIZE];
} Browser;

static const Entry *shown_entry(const Browser *browser, int index)
{
	Entry *entry = &browser->catalog.entries[browser->shown[index]];
	if (entry->detail)
		entry->detail(browser->chooser.app, browser->game, entry);
	entry->detail = NULL;
	return entry;
}

static const Entry *chosen_entry(const Browser *browser)
{
	const List *list = &browser->chooser.list;
	return list->count ? shown_entry(browser, list->chosen) : NULL;
}

/* Whether letters type a name at once, with no key to start the filter. */
static bool takes_names(const Browser *browser)
{
	return browser->catalog.by_name && !browser->editing;
}

static bool is_strict(const Browser *browser)
{
	return params_get(&browser->chooser.app->options, "strict");
}

static bool has_twists(const Browser *browser)
{
	return browser->game->rules->twists && !browser->editing;
}

static bool passes(const Browser *browser, const Entry *entry)
{
	/* An entry that only leads to a screen can't be edited, nor lead to the list it is in. */
	if (entry->open && (browser->editing || (browser->only && !path_is_folder(browser->only))))
		return false;
	const char *fields[] = {entry->title,
				entry->note,
				entry->about,
				entry->own ? "yours" : NULL,
				params_get(&entry->params, "id"),
				entry->path ? path_base(entry->path) : NULL};
	return chooser_matches(fields, COUNT(fields), browser->filter.text);
}

/* Shows what passes the filter, and chooses `wanted` if it is among them. */
static void apply_filter(Browser *browser, const Entry *wanted)
{
	List *list = &browser->chooser.list;
	list->count = list->chosen = 0;
	for (int i = 0; i < browser->catalog.count; i++) {
		const Entry *entry = &browser->catalog.entries[i];
		if (entry == wanted)
			list->chosen = list->count;
		if (entry == wanted || passes(browser, entry))
			PUSH(browser->shown, list->count, i);
	}
}

static bool is_file(const Entry *entry)
{
	return entry && entry->path && !entry->open;
}

static void set_keys(Browser *browser)
{
	/* With --plain no row is chosen yet: the word edit names one. */
	bool edits = !browser->editing &&
		     (browser->chooser.app->open_in_lines || is_file(chosen_entry(browser)));
	bool typing = browser->chooser.screen.typing = browser->filtering || takes_names(browser);
	snprintf(browser->hints, sizeof browser->hints, "%s%s%s%s",
		 typing             ? "{accept} open  {back} back  {up}{down} choose"
		 : browser->editing ? "{accept} edit  {filter} filter"
				    : "{accept} play  {filter} filter",
		 has_twists(browser) ? "  {twists} twists" : "",
		 !game_is_editable(browser->chooser.app, browser->game) ? ""
		 : edits                                                ? "  {edit} edit  {new} new"
									: "  {new} new",
		 typing ? "" : "  {back} back");
}

static void refresh(Screen *screen)
{
	Browser *browser = (Browser *)screen;
	App *app = browser->chooser.app;
	const Game *game = browser->game;
	Catalog *catalog = &browser->catalog;
	List *list = &browser->chooser.list;
	char *status = browser->chooser.status;
	int chosen = list->chosen;
	catalog_close(catalog);
	*catalog = browser->only ? catalog_open_folder(app, game, browser->only)
				 : catalog_open(app, game);
	browser->previewed = NULL;
	*status = '\0';
	/* With twists chosen, the header names them, and the stars and saves are theirs. */
	bool twisted = has_twists(browser) && twists_named(game->rules->twists, &app->options);
	if (twisted)
		snprintf(status, SENTENCE_SIZE, "with %s",
			 params_get(&app->options, OPTION_TWISTS));
	else if (!browser->only)
		progress_of_game(app, game, status);
	for (Entry *entry = catalog->entries; twisted && entry < catalog->entries + catalog->count;
	     entry++)
		mem_replace(&entry->key, game_chosen_key(app, game, entry->key));
	apply_filter(browser, NULL);
	for (int i = list->count - 1; browser->made && i >= 0; i--)
		if (str_equal(catalog->entries[browser->shown[i]].path, browser->made))
			chosen = i;
	mem_replace(&browser->made, NULL);
	list->chosen = clamp(chosen, 0, list->count - 1);
	set_keys(browser);
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const Browser *browser = (Browser *)chooser;
	const Entry *entry = shown_entry(browser, index);
	const char *id = params_get(&entry->params, "id");
	return (ChooserRow){id && !str_equal(id, entry->title)
				    ? mem_format("%s (%s)", entry->title, id)
				    : mem_string(entry->title),
			    progress_tell(chooser->app, browser->game, entry),
			    .about = mem_string(entry->about)};
}

static int find(Chooser *chooser, const char *name)
{
	const Browser *browser = (Browser *)chooser;
	const Entry *entry = catalog_find(&browser->catalog, name, is_strict(browser));
	int row = chooser->list.count - 1;
	while (row >= 0 && &browser->catalog.entries[browser->shown[row]] != entry)
		row--;
	return row;
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	const Browser *browser = context;
	const Entry *entry = shown_entry(browser, index);
	int end = progress_draw(browser->chooser.app, browser->game, entry, row);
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
	Record record =
		records_total(&browser->chooser.app->records, browser->game->name, entry->key);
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
		preview_entry(&browser->preview, browser->chooser.app, browser->game, entry);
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
	bool typing = browser->chooser.screen.typing;
	if (!typing && !*browser->filter.text)
		return;
	int x = canvas_text(row, 0, 0, "ui.accent", takes_names(browser) ? "Name: " : "/");
	if (typing)
		prompt_draw(&browser->filter, canvas_pane(row, x, 0, row.width - x, 1));
	else
		text_fit(row, x, 0, "ui.text", browser->filter.text);
}

static void draw(Screen *screen, Canvas canvas)
{
	Browser *browser = (Browser *)screen;
	Chooser *chooser = &browser->chooser;
	const Entry *entry = chosen_entry(browser);
	Canvas body = canvas_inset(widget_header(canvas, chooser->title, chooser->status), 1, 0);
	bool wide = body.width >= WIDE;
	int width = wide ? clamp(body.width * 2 / 5 + 3, LEAST_LIST, MOST_LIST) : body.width;
	int below = wide ? 0 : NARROW_ROWS;
	Canvas rows = canvas_pane(body, 0, 1, width, body.height - 1 - below);
	draw_filter(browser, canvas_pane(body, 0, 0, width, 1));
	list_draw(&chooser->list, rows, draw_row, browser);
	if (!entry)
		text_wrap(canvas_inset(rows, 2, 0), "ui.faint",
			  *browser->filter.text ? "Nothing matches."
						: "There is nothing here yet.");
	else if (wide)
		draw_chosen(browser, entry,
			    canvas_pane(body, width + 1, 0, body.width - width - 1, body.height));
	else
		draw_about(browser, entry, canvas_pane(body, 0, body.height - below, width, below));
}

static void answer_new(Screen *screen, const char *name)
{
	Browser *browser = (Browser *)screen;
	App *app = browser->chooser.app;
	if (!*name)
		return;
	char *folder = path_join(app->home.data, browser->game->folder);
	mem_replace(&browser->made,
		    game_file_name(browser->game, strchr(name, '/') ? "" : folder, name));
	game_try(app, browser->game, &(Entry){.path = browser->made}, game_edit);
	free(folder);
}

static void open_chosen(Browser *browser, bool editing)
{
	App *app = browser->chooser.app;
	const Entry *entry = chosen_entry(browser);
	if (is_strict(browser) && takes_names(browser) && *browser->filter.text)
		entry = catalog_find(&browser->catalog, browser->filter.text, true);
	if (!entry)
		ui_say(&app->ui, "There is no %s of that name.", browser->game->noun);
	else if (editing && !is_file(entry))
		ui_say(&app->ui, "That is not a file, so it can't be edited.");
	else
		game_try(app, browser->game, entry, editing ? game_edit : game_open);
	browser->filtering = false;
}

static bool take_input(Screen *screen, const Input *input)
{
	Browser *browser = (Browser *)screen;
	int action = input->action;
	bool used = true;
	if ((action == ACT_EDIT || action == ACT_NEW) &&
	    !game_is_editable(browser->chooser.app, browser->game)) {
		ui_say(screen->ui, "This host has no text editor to write one in.");
	} else if (action == ACT_EDIT) {
		open_chosen(browser, true);
	} else if (action == ACT_NEW) {
		char *label = mem_format("Name of the new %s: ", browser->game->noun);
		question_ask(screen, label, "", answer_new);
		free(label);
	} else if (action == ACT_TWISTS) {
		setup_choose_twists(browser->chooser.app, browser->game);
	} else if (action == ACT_FILTER || (input->key.code == '/' && !*browser->filter.text)) {
		browser->filtering = true;
	} else if (action == ACT_BACK && (browser->filtering || *browser->filter.text)) {
		browser->filtering = false;
		prompt_set(&browser->filter, "");
		apply_filter(browser, chosen_entry(browser));
	} else if (screen->typing && prompt_key(&browser->filter, input->key.code)) {
		apply_filter(browser, catalog_find(&browser->catalog, browser->filter.text,
						   is_strict(browser)));
	} else if (list_input(&browser->chooser.list, input) == LIST_ACCEPTED) {
		open_chosen(browser, browser->editing);
	} else {
		used = false;
	}
	set_keys(browser);
	return used;
}

static void release(Screen *screen)
{
	Browser *browser = (Browser *)screen;
	preview_free(&browser->preview);
	catalog_close(&browser->catalog);
	free(browser->shown);
	free(browser->made);
	free(browser->only);
}

void browser_open(App *app, const Game *game, const char *only, bool editing)
{
	static const ChooserKind kind = {
		{draw, take_input, NULL, refresh, release}, describe, .find = find};
	Browser *browser = NEW(Browser);
	*browser = (Browser){.game = game, .editing = editing, .only = mem_string(only)};
	browser->chooser.screen = (Screen){
		.keys = {game->editor ? &keys_browser : &keys_text_browser,
			 [2] = has_twists(browser) ? &keys_twists : NULL},
		.hints = browser->hints,
		.rules = "What came with parlor is listed first, and then your own. A star is for "
			 "a win. Where there is a par, three are for a win within it, and two for "
			 "one within half as much again. A mark before the stars shows a game in "
			 "progress, which goes on where you left it.",
		.untyped = '?',
	};
	char *title = mem_format("%s%s", game->title, editing ? ": edit" : "");
	chooser_push(app, &browser->chooser, &kind, title);
	free(title);
	refresh(&browser->chooser.screen);
}
