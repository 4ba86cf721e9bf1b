#include "games/cubes/view/atlas.h"

#include "games/cubes/cubes.h"
#include "games/cubes/view/chart_panel.h"
#include "games/cubes/view/chart_view.h"
#include "games/cubes/view/viewer.h"
#include "ui/widgets.h"

enum { WIDE = 70, LEAST_PANEL = 28, MOST_PANEL = 56, NARROW_ROWS = 2, MATCH_ROWS = 7 };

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
	char *key;
	Chart chart;
	Plane view;
	int chosen; /* an index of the chart's matches */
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

static int chosen_site(const Atlas *atlas)
{
	return atlas->chart.match_count ? atlas->chart.matches[atlas->chosen] : NO_SITE;
}

/* Chooses that site if it matches, and otherwise the first that does. */
static void choose(Atlas *atlas, int site)
{
	const Chart *chart = &atlas->chart;
	atlas->chosen = 0;
	for (int i = 0; i < chart->match_count; i++)
		atlas->chosen = chart->matches[i] == site ? i : atlas->chosen;
	if (chart->match_count)
		plane_reveal(&atlas->view, chart->pins[chosen_site(atlas)].at);
}

/* An id typed in full goes straight to its place. */
static void refilter(Atlas *atlas)
{
	int named = table_get(&atlas->chart.collection.ids, atlas->search.text);
	int site = named == NO_SITE ? chosen_site(atlas) : named;
	chart_filter(&atlas->chart, atlas->search.text);
	atlas->view.steered = false;
	choose(atlas, site);
}

/* In a crowd, a step goes to the next cell rather than to the next place. */
static void choose_toward(Atlas *atlas, Point step)
{
	const Chart *chart = &atlas->chart;
	Spot from = chart->pins[chosen_site(atlas)].at;
	double stride = chart->spacing * atlas->view.scale < 1 && atlas->view.scale > 0
				? 0.99 / atlas->view.scale
				: 0;
	from = (Spot){2 * (from.x + step.x * stride), from.y + 2 * step.y * stride};
	double least = INFINITY;
	int best = chosen_site(atlas);
	for (int i = 0; i < chart->match_count; i++) {
		Spot to = chart->pins[chart->matches[i]].at;
		double remoteness = viewer_remoteness(from, (Spot){2 * to.x, to.y}, step);
		if (remoteness < least) {
			least = remoteness;
			best = chart->matches[i];
		}
	}
	choose(atlas, best);
}

static void open_chosen(Atlas *atlas, int action)
{
	App *app = atlas->app;
	const Collection *collection = &atlas->chart.collection;
	int site = chosen_site(atlas);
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
		Diags ignored = {0};
		Puzzle puzzle = collection_puzzle(collection, target);
		puzzle_set_up(&puzzle, &entry.params, &ignored);
		helper_open(app, puzzle);
		diags_free(&ignored);
	} else {
		game_try(app, atlas->game, &entry, atlas->edited ? game_edit : game_open);
	}
	entry_free(&entry);
}

static bool steer(Atlas *atlas, const Input *input)
{
	int action = input->action;
	int site = chosen_site(atlas);
	Point step = {(action == ACT_PAN_RIGHT) - (action == ACT_PAN_LEFT),
		      (action == ACT_PAN_DOWN) - (action == ACT_PAN_UP)};
	int zoom = input_zoom(input) - input_wheel(input);
	if (step.x || step.y)
		plane_pan(&atlas->view, step);
	else if (zoom)
		chart_view_zoom(&atlas->view, &atlas->chart, zoom,
				site == NO_SITE ? atlas->view.center : atlas->chart.pins[site].at);
	else if (action == ACT_FIT)
		atlas->view.steered = false;
	else
		return false;
	return true;
}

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
	refilter(atlas);
	return true;
}

static bool take_input(Screen *screen, const Input *input)
{
	Atlas *atlas = (Atlas *)screen;
	const Chart *chart = &atlas->chart;
	int action = input->action;
	Point step = input_direction(input);
	int along = (action == ACT_NEXT) - (action == ACT_PREVIOUS) + (screen->typing ? step.y : 0);
	if (filter(atlas, input) || steer(atlas, input))
		return true;
	if (screen->typing && action == ACT_ACCEPT) {
		screen->typing = false;
		return true;
	}
	if (!chart->match_count)
		return false;
	if (along) {
		choose(atlas, chart->matches[modulo(atlas->chosen + along, chart->match_count)]);
	} else if (step.x || step.y) {
		choose_toward(atlas, step);
	} else if (input->key.code == K_CLICK) {
		int site = chart_view_hit(&atlas->view, chart, input->key.at);
		if (site == chosen_site(atlas))
			open_chosen(atlas, ACT_ACCEPT);
		else if (site != NO_SITE)
			choose(atlas, site);
	} else if (action == ACT_ACCEPT || action == ACT_HELPER || action == ACT_EDIT) {
		open_chosen(atlas, action);
	} else {
		return false;
	}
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
	char *status = mem_format("%d/%d solved", solved, puzzles);
	canvas = widget_header(canvas, title, status);
	free(title);
	free(status);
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

/* Returns what is left of it for the chosen place. */
static Canvas draw_list(const Atlas *atlas, Canvas panel, bool searching)
{
	const Chart *chart = &atlas->chart;
	int rows = MIN(searching ? MATCH_ROWS : chart->island_count, panel.height * 2 / 5);
	Canvas list = canvas_pane(panel, 0, 1, panel.width, rows);
	if (searching)
		chart_panel_matches(chart, atlas->chosen, list);
	else
		chart_panel_islands(chart, list);
	widget_rule(panel, rows + 1);
	return canvas_pane(panel, 0, rows + 2, panel.width, panel.height - rows - 2);
}

static void draw(Screen *screen, Canvas canvas)
{
	Atlas *atlas = (Atlas *)screen;
	Canvas body = draw_header(atlas, canvas);
	bool searching = screen->typing || *atlas->search.text;
	bool wide = body.width >= WIDE;
	int side = wide ? clamp(body.width / 3, LEAST_PANEL, MOST_PANEL) : 0;
	int height = body.height - 1 - (wide ? 0 : NARROW_ROWS);
	chart_view_draw(&atlas->view, &atlas->chart, chosen_site(atlas),
			canvas_pane(body, 0, 0, body.width - side - 2 * wide, height));
	Canvas foot = canvas_pane(body, 0, body.height - 1, body.width, 1);
	if (searching)
		draw_search(atlas, foot);
	else
		chart_panel_key(&atlas->chart, foot);

	Canvas details = canvas_pane(body, 0, height, body.width, NARROW_ROWS);
	if (wide)
		details = draw_list(atlas, canvas_pane(body, body.width - side, 0, side, height),
				    searching);
	if (atlas->chart.match_count)
		chart_panel_site(&atlas->chart, chosen_site(atlas), details);
	else
		text_fit(details, 0, 0, "ui.faint", "Nothing matches.");
	screen->hints =
		screen->typing ? "{accept} done  {up}{down} choose  {back} clear"
		: !atlas->chart.match_count
			? "{back} clear  {search} search  {island} island  {type} type"
			: "{accept} play  {helper} helper  {search} search  {zoom-in}{zoom-out} "
			  "zoom  {island} island  {type} type  {move} choose  {edit} edit";
}

static void reload(Atlas *atlas)
{
	Diags ignored = {0};
	Source source = {0};
	Collection collection = {0};
	if (home_read(&atlas->app->home, &source, atlas->entry.path, &ignored) &&
	    collection_read(&collection, &source, &ignored) && collection.count) {
		int site = chosen_site(atlas);
		chart_free(&atlas->chart);
		atlas->chart = chart_new(collection);
		prompt_set(&atlas->search, "");
		choose(atlas, site);
	} else {
		collection_free(&collection);
	}
	source_free(&source);
	diags_free(&ignored);
}

/* The chosen place if it is unsolved, or else the next that is. */
static void choose_unsolved(Atlas *atlas)
{
	const Chart *chart = &atlas->chart;
	for (int i = 0; i < chart->match_count; i++) {
		int site = chart->matches[(atlas->chosen + i) % chart->match_count];
		if (chart->pins[site].kind == PIN_UNSOLVED) {
			choose(atlas, site);
			return;
		}
	}
}

/* A first win moves on, so that one key plays the next puzzle. */
static void resume(Screen *screen)
{
	Atlas *atlas = (Atlas *)screen;
	int site = chosen_site(atlas);
	bool tried =
		!atlas->edited && site != NO_SITE && atlas->chart.pins[site].kind == PIN_UNSOLVED;
	if (atlas->edited)
		reload(atlas);
	atlas->edited = false;
	chart_tally(&atlas->chart, &atlas->app->records, atlas->key);
	if (tried)
		choose_unsolved(atlas);
}

static void release(Screen *screen)
{
	Atlas *atlas = (Atlas *)screen;
	chart_free(&atlas->chart);
	entry_free(&atlas->entry);
	free(atlas->key);
}

static const ScreenOps ops = {
	.draw = draw, .input = take_input, .resume = resume, .release = release};

void atlas_open(App *app, const Game *game, const Entry *entry, Collection collection)
{
	Atlas *atlas = NEW(Atlas);
	*atlas = (Atlas){.app = app,
			 .game = game,
			 .entry = entry_copy(entry),
			 .key = home_key(&app->home, entry->path),
			 .chart = chart_new(collection)};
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
	chart_tally(&atlas->chart, &app->records, atlas->key);
	choose_unsolved(atlas);
}

bool atlas_is_open(const Ui *ui)
{
	for (int i = 0; i < ui->count; i++)
		if (ui->screens[i]->ops == &ops)
			return true;
	return false;
}
