/* The map editor's own : commands. */
#include "games/influence/editor/editor.h"

#include <inttypes.h>

#include "base/str.h"
#include "games/influence/solver/generator.h"

static int count_teams_cells(const HexMap *map)
{
	int count = 0;
	for (int i = 0; i < map->count; i++)
		count += map->hexes[i].team != NEUTRAL;
	return count;
}

/* `before` is what count_teams_cells was. */
static void commit_new_shape(Editor *editor, int before)
{
	if (count_teams_cells(&edited_of(editor)->map) < before)
		ui_advise(&editor->screen, "Some team has lost cells. {undo} brings them back.");
	editor_commit(editor);
}

/* :width, :height and :teams each set one figure, and :resize sets the first two. */
static void run_resize(Editor *editor, const char *text)
{
	const HexMap *map = &edited_of(editor)->map;
	int before = count_teams_cells(map);
	int figures[] = {map->width, map->height, map->teams};
	int which = str_index(editor->command, "width height teams");
	int most = str_equal(editor->command, "teams") ? MOST_TEAMS : MOST_SIDE;
	if (!editor_numbers(editor, text, 1, most, which < 0 ? 2 : 1, &figures[MAX(which, 0)]))
		return;
	hexmap_edit_resize(edited_of(editor), (Point){figures[0], figures[1]}, figures[2]);
	commit_new_shape(editor, before);
}

static void run_shape(Editor *editor, const char *name)
{
	HexMap *map = &edited_of(editor)->map;
	int before = count_teams_cells(map);
	if (str_among(name, "hex hexagon")) {
		hexmap_edit_cut_hexagon(edited_of(editor));
	} else if (str_among(name, "rectangle")) {
		for (int i = 0; i < map->count; i++)
			if (!map->hexes[i].max)
				hexmap_set(map, hexmap_point(map, i), EMPTY_HEX);
	} else {
		ui_complain(&editor->app->ui, "The shapes are hex and rectangle.");
		return;
	}
	commit_new_shape(editor, before);
}

static void run_layer(Editor *editor, const char *name)
{
	HexMapDocument *document = editor->document;
	int layer = *name ? str_index(name, LAYER_NAMES) : !document->layer;
	if (layer < 0) {
		ui_complain(&editor->app->ui, "The layers are values and teams.");
		return;
	}
	document->layer = (HexLayer)layer;
	editor_reload(editor);
	ui_say(&editor->app->ui, "A cell's symbol is now its %s.",
	       layer == LAYER_TEAMS ? "team's letter, or - if it is neutral" : "value");
}

const char *hexmap_editor_symmetry_name(Symmetry symmetry)
{
	static const char *const names[] = {"off",      "across", "down",  "halves",
					    "quarters", "thirds", "sixths"};
	return names[symmetry];
}

static void run_symmetry(Editor *editor, const char *name)
{
	static const char *const effects[] = {
		"made only where you make it",
		"mirrored left to right",
		"mirrored top to bottom",
		"turned half way round too",
		"mirrored both ways",
		"turned in thirds about the middle",
		"turned in sixths about the middle",
	};
	EditedMap *edited = edited_of(editor);
	Ui *ui = &editor->app->ui;
	Symmetry symmetry = 0;
	while (symmetry < SYMMETRIES && !str_among(name, hexmap_editor_symmetry_name(symmetry)))
		symmetry++;
	if (symmetry == SYMMETRIES) {
		ui_complain(ui, "The symmetries are off, across, down, halves, quarters, thirds "
				"and sixths.");
		return;
	}
	int teams = edited->map.teams;
	char news[SENTENCE_SIZE] = "";
	hexmap_edit_set_symmetry(edited, symmetry);
	if (edited->map.teams != teams) {
		snprintf(news, sizeof news, "Now %d team%s. ", edited->map.teams,
			 str_plural(edited->map.teams));
		editor_commit(editor);
	}
	if (edited->twinless)
		ui_say(ui, "%sThe marked cells have no twin. %s.", news,
		       symmetry >= SYMMETRY_THIRDS ? ":shape hex cuts them" : "Use an odd height");
	else
		ui_say(ui, "%sEach edit is now %s.", news, effects[symmetry]);
}

static void run_dialect(Editor *editor, const char *name)
{
	HexMapDocument *document = editor->document;
	if (str_among(name, DIALECT_NAMES))
		document->dialect = (Dialect)str_index(name, DIALECT_NAMES);
	ui_say(&editor->app->ui, "CSV is written as %s.",
	       document->dialect == DIALECT_ORIGINAL
		       ? "original (height,width and team:value), not documented"
		       : "documented (width,height and value:team), not original");
}

/* Sets the value or the team, whichever is not -1, in each cell chosen. Returns how many. */
static int change_cells(Editor *editor, int value, int team)
{
	Vim *vim = &editor->vim;
	Region target = vim_target(vim);
	int count = 0;
	vim_touch(vim);
	for (Point at = REGION_START; region_next(&vim->map, &target, &at);) {
		Tile *tile = tilemap_at(&vim->map, at);
		/* A selection keeps its holes, but a single place gets a cell. */
		if (tile->symbol == ' ' && (vim->visual || vim->target.shape))
			continue;
		Hex hex = tile->symbol == ' ' ? (Hex){0} : hexmap_tile_hex(*tile);
		hex.value = (uint8_t)(value < 0 ? hex.value : value);
		hex.team = (uint8_t)(team < 0 ? hex.team : team);
		int id = tile->id;
		*tile = hexmap_tile(vim->map.set, hex);
		tile->id = id;
		count++;
	}
	editor_deselect(editor, true);
	return count;
}

static void run_value(Editor *editor, const char *text)
{
	int value;
	if (!editor_numbers(editor, text, 0, LARGE_MAX, 1, &value))
		return;
	int count = change_cells(editor, value, -1);
	ui_say(&editor->app->ui, "Set %d cell%s to %d.", count, str_plural(count), value);
}

static void run_owner(Editor *editor, const char *name)
{
	int teams = edited_of(editor)->map.teams;
	int team = str_among(name, "none neutral")
			   ? NEUTRAL
			   : str_index(name, "- a b c d e f g h i j k l m n o");
	if (team > teams || (team < 0 && !str_to_int(name, 0, teams, &team))) {
		ui_complain(&editor->app->ui, "Give a team from A to %c, or none.",
			    team_letter(teams));
		return;
	}
	int count = change_cells(editor, -1, team);
	if (team == NEUTRAL)
		ui_say(&editor->app->ui, "Made %d cell%s neutral.", count, str_plural(count));
	else
		ui_say(&editor->app->ui, "Gave %d cell%s to team %c.", count, str_plural(count),
		       team_letter(team));
}

typedef struct {
	MapRecipe recipe;
	uint64_t seed;
	HexMap map;
} MapJob;

static void make_map(void *data, Work *work)
{
	MapJob *job = data;
	job->map = hexmap_generate(job->recipe, job->seed, work);
}

static void take_map(Screen *screen, void *data, bool cancelled)
{
	MapJob *job = data;
	EditedMap *edited = edited_of((Editor *)screen);
	hexmap_free(cancelled ? &job->map : &edited->map);
	if (!cancelled) {
		edited->map = job->map;
		ui_say(screen->ui, "This is the map of seed %" PRIu64 ".", job->seed);
		editor_commit((Editor *)screen);
	}
	free(job);
}

static void run_generate(Editor *editor, const char *seed)
{
	const HexMap *map = &edited_of(editor)->map;
	MapJob job = {.recipe = hexmap_usual_recipe, .seed = clock_seed()};
	job.recipe.size = (Point){MAX(map->width, LEAST_SIDE), MAX(map->height, LEAST_SIDE)};
	job.recipe.teams = MAX(map->teams, 2);
	Params params = {0};
	Diags diags = {0};
	params_set(&params, "seed", *seed ? seed : NULL);
	if (!params_seed(&params, &job.seed, &diags))
		ui_complain(&editor->app->ui, "A seed is a whole number.");
	else if (!hexmap_recipe_fits(job.recipe))
		ui_complain(&editor->app->ui, "The map is too small for so many teams.");
	else
		ui_work(&editor->screen, "Trying out maps", make_map, take_map,
			mem_copy(&job, sizeof job));
	diags_free(&diags);
	params_free(&params);
}

const EditorCommand hexmap_editor_commands[] = {
	{"resize", "WIDTH HEIGHT", "change the size", run_resize, NULL},
	{"width", "N", "change only the width", run_resize, NULL},
	{"height", "N", "or the height", run_resize, NULL},
	{"teams", "N", "change the number of teams", run_resize, NULL},
	{"symmetry", "KIND", "off, across, down, halves, quarters, thirds or sixths", run_symmetry,
	 NULL},
	{"shape", "hex|rectangle", "cut the map to a hexagon, or fill its grid", run_shape,
	 "hex rectangle"},
	{"layer", "[values|teams]", "choose what r, / and :s work on", run_layer, LAYER_NAMES},
	{"arena", "[GAMES] [OPPONENT]", "have an opponent play itself, to test the balance",
	 hexmap_editor_arena, NULL},
	{"balance", "", "even out the seats, by changing values near them", hexmap_editor_balance,
	 NULL},
	{"value", "N", "set the value of the cell or the selection", run_value, NULL},
	{"owner", "TEAM", "give it to a team, by its letter, or to none", run_owner, NULL},
	{"generate", "[SEED]", "replace the map with a generated one", run_generate, NULL},
	{"dialect", "[DIALECT]", "write CSV as documented or original", run_dialect, NULL},
	{0},
};
