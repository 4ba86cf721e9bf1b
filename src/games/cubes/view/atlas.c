/* The atlas: a map of a puzzle file, to search, to filter and to choose from. */
#include "games/cubes/cubes.h"
#include "games/cubes/view/chart.h"
#include "games/cubes/view/viewer.h"
#include "ui/widgets.h"

enum { WIDE = 70, LEAST_PANEL = 28, MOST_PANEL = 56, NARROW_ROWS = 2 };
enum { DEEPEST_ZOOM = 400 }; /* in columns between usual neighbours */

enum {
	ACT_NEXT = ACT_OWN,
	ACT_PREVIOUS,
	ACT_PAN_LEFT,
	ACT_PAN_DOWN,
	ACT_PAN_UP,
	ACT_PAN_RIGHT,
	ACT_FIT,
	ACT_SEARCH,
	ACT_ISLAND,
	ACT_TYPE,
	ACT_HELPER,
	ACT_EDIT,
};

static const Binding bindings[] = {
	{ACT_NEXT, "next", "Tab n", "choose the next place in the file"},
	{ACT_PREVIOUS, "previous", "S-Tab N", "choose the place before"},
	{ACT_PAN_LEFT, "pan-left", "H", "pan west"},
	{ACT_PAN_DOWN, "pan-down", "J", "pan south"},
	{ACT_PAN_UP, "pan-up", "K", "pan north"},
	{ACT_PAN_RIGHT, "pan-right", "L", "pan east"},
	{ACT_ZOOM_IN, "zoom-in", "+ >", "zoom in on the chosen place"},
	{ACT_ZOOM_OUT, "zoom-out", "- <", "zoom out"},
	{ACT_FIT, "fit", "=", "show it all"},
	{ACT_SEARCH, "search", "/", "search ids, titles, islands and descriptions"},
	{ACT_ISLAND, "island", "i", "show one island, then the next, then all"},
	{ACT_TYPE, "type", "t", "show SPIN puzzles, then LIGHT, then all"},
	{ACT_HELPER, "helper", "a", "open the helper on this puzzle"},
	{ACT_EDIT, "edit", "e", "edit it"},
};

const KeyTable keys_atlas = KEY_TABLE("cubes-atlas", "In the atlas", bindings);

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	Entry entry; /* the file, and the set-up for its puzzles */
	Chart chart;
	Prompt search;
	bool edited; /* the editor is above, so the file may change */
} Atlas;

Entry atlas_entry(const Home *home, const char *path, const Collection *collection, int site)
{
	const PuzzleSite *listed = &collection->sites[site];
	Entry entry = entry_for(home, path, collection->count > 1 ? listed->id : NULL);
	bool has_name = listed->named || listed->title || collection->count > 1;
	entry.source = collection_excerpt(collection, site);
	entry.title = has_name ? mem_string(site_name(listed)) : path_stem(path);
	entry.note = listed->island ? mem_string(chart_island_name(listed->island)) : NULL;
	entry.about = mem_format("%d %s cube%s. %s", listed->count, puzzle_type_name(listed->type),
				 str_plural(listed->count),
				 listed->description ? listed->description : "");
	entry.par = listed->par;
	return entry;
}

/* Chooses that site if it matches, and otherwise the first that does. */
static void choose(Chart *chart, int site)
{
	chart->chosen = 0;
	for (int i = 0; i < chart->match_count; i++)
		chart->chosen = chart->matches[i] == site ? i : chart->chosen;
	if (chart->match_count)
		plane_reveal(&chart->view, chart->pins[chart_chosen_site(chart)].at);
}

/* In a crowd, a step goes to the next cell rather than to the next place. */
static void choose_toward(Chart *chart, Point step)
{
	int best = chart_chosen_site(chart);
	Spot from = chart->pins[best].at;
	double scale = chart->view.scale;
	double stride = chart->spacing * scale < 1 && scale > 0 ? 0.99 / scale : 0;
	from = (Spot){2 * (from.x + step.x * stride), from.y + 2 * step.y * stride};
	double least = INFINITY;
	for (int i = 0; i < chart->match_count; i++) {
		Spot to = chart->pins[chart->matches[i]].at;
		double remoteness = viewer_remoteness(from, (Spot){2 * to.x, to.y}, step);
		best = remoteness < least ? chart->matches[i] : best;
		least = MIN(least, remoteness);
	}
	choose(chart, best);
}

static void open_chosen(Atlas *atlas, int action)
{
	App *app = atlas->app;
	const Collection *collection = &atlas->chart.collection;
	int site = chart_chosen_site(&atlas->chart);
	int target = action == ACT_EDIT ? site : collection->sites[site].target;
	if (action != ACT_EDIT &&
	    (!collection->sites[target].count || collection->sites[target].link)) {
		ui_advise(&atlas->screen, "Nobody has described a puzzle here. {edit} does.");
		return;
	}
	Entry entry = atlas_entry(&app->home, atlas->entry.path, collection, target);
	params_merge(&entry.params, &atlas->entry.params);
	atlas->edited = action == ACT_EDIT;
	if (action == ACT_HELPER) {
		Puzzle puzzle = collection_puzzle(collection, target);
		puzzle_set_up(&puzzle, &entry.params, DIAGS_IGNORED);
		helper_open(app, puzzle);
	} else {
		game_try(app, atlas->game, &entry, atlas->edited ? game_edit : game_open);
	}
	entry_free(&entry);
}

/* Returns whether the input was for the search or a filter. */
static bool filter(Atlas *atlas, const Input *input)
{
	Chart *chart = &atlas->chart;
	Screen *screen = &atlas->screen;
	bool filtered = *atlas->search.text || chart->type || chart->island != ANY_ISLAND;
	if (input->action == ACT_SEARCH && !screen->typing) {
		screen->typing = true;
	} else if (input->action == ACT_BACK && (screen->typing || filtered)) {
		screen->typing = false;
		prompt_set(&atlas->search, "");
		chart->type = TYPE_NONE;
		chart->island = ANY_ISLAND;
	} else if (input->action == ACT_ISLAND) {
		chart->island =
			chart->island + 1 < chart->island_count ? chart->island + 1 : ANY_ISLAND;
	} else if (input->action == ACT_TYPE) {
		chart->type = chart->type == TYPE_LIGHT ? TYPE_NONE : chart->type + 1;
	} else if (!screen->typing || !prompt_key(&atlas->search, input->key.code)) {
		return false;
	}
	/* An id typed in full goes straight to its place. */
	int named = table_get(&chart->collection.ids, atlas->search.text);
	int site = named == NO_SITE ? chart_chosen_site(chart) : named;
	chart_filter(chart, atlas->search.text);
	chart->view.steered = false;
	choose(chart, site);
	return true;
}

static bool take_input(Screen *screen, const Input *input)
{
	Atlas *atlas = (Atlas *)screen;
	Chart *chart = &atlas->chart;
	int action = input->action;
	int site = chart_chosen_site(chart);
	Point step = input_direction(input);
	Point pan = input_step(input, ACT_PAN_LEFT);
	int zoom = input_zoom(input) - input_wheel(input);
	int along = (action == ACT_NEXT) - (action == ACT_PREVIOUS) + (screen->typing ? step.y : 0);
	int clicked = input->key.code == K_CLICK ? chart_view_hit(chart, input->key.at) : NO_SITE;
	bool opens = action == ACT_ACCEPT || action == ACT_HELPER || action == ACT_EDIT;
	if (filter(atlas, input))
		return true;
	if (pan.x || pan.y)
		plane_pan(&chart->view, pan);
	else if (zoom)
		plane_zoom(&chart->view, zoom,
			   site == NO_SITE ? chart->view.center : chart->pins[site].at,
			   DEEPEST_ZOOM / chart->spacing);
	else if (action == ACT_FIT)
		chart->view.steered = false;
	else if (screen->typing && action == ACT_ACCEPT)
		screen->typing = false;
	else if (site != NO_SITE && along)
		choose(chart, chart->matches[modulo(chart->chosen + along, chart->match_count)]);
	else if (site != NO_SITE && (step.x || step.y))
		choose_toward(chart, step);
	else if (site != NO_SITE && (opens || clicked == site))
		open_chosen(atlas, action);
	else if (clicked != NO_SITE)
		choose(chart, clicked);
	else
		return false;
	return true;
}

static Canvas draw_header(const Atlas *atlas, Canvas canvas)
{
	const Chart *chart = &atlas->chart;
	int solved = 0;
	int puzzles = 0;
	for (int i = 0; i < chart->island_count; i++) {
		bool counts = chart->island == ANY_ISLAND || chart->island == i;
		solved += counts * chart->islands[i].solved;
		puzzles += counts * chart->islands[i].puzzles;
	}
	char *title = chart->island == ANY_ISLAND ? path_stem(atlas->entry.path)
						  : mem_string(chart->islands[chart->island].name);
	mem_replace(&title, mem_format("Atlas: %s%s%s", *title ? title : "no island",
				       chart->type ? ", " : "", puzzle_type_name(chart->type)));
	char status[TAG_SIZE];
	snprintf(status, sizeof status, "%d/%d solved", solved, puzzles);
	canvas = widget_header(canvas, title, status);
	free(title);
	return canvas_inset(canvas, 1, 0);
}

static void draw_search(const Atlas *atlas, Canvas row)
{
	char *found = mem_format("%d found", atlas->chart.match_count);
	Canvas field = canvas_pane(row, 1, 0, text_right(row, 0, "ui.faint", found) - 2, 1);
	canvas_text(row, 0, 0, "ui.accent", "/");
	if (atlas->screen.typing)
		prompt_draw(&atlas->search, field);
	else
		text_fit(field, 0, 0, "ui.text", atlas->search.text);
	free(found);
}

static void draw(Screen *screen, Canvas canvas)
{
	Atlas *atlas = (Atlas *)screen;
	Canvas body = draw_header(atlas, canvas);
	bool searching = screen->typing || *atlas->search.text;
	bool wide = body.width >= WIDE;
	int side = wide ? clamp(body.width / 3, LEAST_PANEL, MOST_PANEL) : 0;
	int height = body.height - 1 - (wide ? 0 : NARROW_ROWS);
	chart_view_draw(&atlas->chart,
			canvas_pane(body, 0, 0, body.width - side - 2 * wide, height));
	Canvas foot = canvas_pane(body, 0, body.height - 1, body.width, 1);
	if (searching)
		draw_search(atlas, foot);
	else
		chart_panel_key(&atlas->chart, foot);

	if (wide)
		chart_panel_draw(&atlas->chart, searching,
				 canvas_pane(body, body.width - side, 0, side, height));
	else
		chart_panel_site(&atlas->chart,
				 canvas_pane(body, 0, height, body.width, NARROW_ROWS));
	screen->hints =
		screen->typing ? "{accept} done  {up}{down} choose  {back} clear"
		: !atlas->chart.match_count
			? "{back} clear  {search} search  {island} island  {type} type"
			: "{accept} play  {helper} helper  {search} search  {zoom-in}{zoom-out} "
			  "zoom  {island} island  {type} type  {move} choose  {edit} edit";
}

/* Marks what has been won. With `move_on`, a chosen place that is won gives way to the next. */
static void tally(Atlas *atlas, bool move_on)
{
	Chart *chart = &atlas->chart;
	char *key = home_key(&atlas->app->home, atlas->entry.path);
	chart_tally(chart, &atlas->app->records, key);
	free(key);
	for (int i = 0; move_on && i < chart->match_count; i++) {
		int site = chart->matches[(chart->chosen + i) % chart->match_count];
		move_on = chart->pins[site].kind != PIN_UNSOLVED;
		if (!move_on)
			choose(chart, site);
	}
}

/* After an edit, the file is read again. After a first win, one key plays the next puzzle. */
static void resume(Screen *screen)
{
	Atlas *atlas = (Atlas *)screen;
	Chart *chart = &atlas->chart;
	int site = chart_chosen_site(chart);
	Collection collection;
	if (atlas->edited && collection_peek(&collection, &atlas->app->home, atlas->entry.path)) {
		Plane view = chart->view;
		chart_free(chart);
		*chart = chart_new(collection);
		chart->view = view;
		prompt_set(&atlas->search, "");
		choose(chart, site);
	}
	tally(atlas, !atlas->edited && site != NO_SITE && chart->pins[site].kind == PIN_UNSOLVED);
	atlas->edited = false;
}

static void release(Screen *screen)
{
	Atlas *atlas = (Atlas *)screen;
	chart_free(&atlas->chart);
	entry_free(&atlas->entry);
}

static const ScreenOps ops = {
	.draw = draw, .input = take_input, .resume = resume, .release = release};

void atlas_open(App *app, const Game *game, const Entry *entry, Collection collection)
{
	Atlas *atlas = NEW(Atlas);
	*atlas = (Atlas){.app = app, game, entry_copy(entry), chart_new(collection)};
	atlas->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_atlas},
		.rules =
			"Each mark is an entry of the file, with north at the top. Choose one with "
			"{move} or a click. {accept} plays it, and {helper} helps you to solve it "
			"where it stands in another game. A link leads to its puzzle.\n"
			"A search and the filters by island and type work together, and {back} "
			"clears them. Where places crowd into one mark, zoom in or use {next}.",
	};
	ui_push(&app->ui, &atlas->screen);
	tally(atlas, true);
}

bool atlas_is_open(const Ui *ui)
{
	for (int i = 0; i < ui->count; i++)
		if (ui->screens[i]->ops == &ops)
			return true;
	return false;
}
