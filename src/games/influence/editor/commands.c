/* The map editor's own : commands. */
#include "games/influence/editor/editor.h"

#include <inttypes.h>

#include "base/str.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/generator.h"
#include "games/influence/view/board.h"
#include "ui/pager.h"

enum { USUAL_GAMES = 400, MOST_GAMES = 1000000, ARENA_ROUNDS = 200, ROW_INDENT = 10 };

static EditedMap *edited_of(const Editor *editor)
{
	return &((HexMapDocument *)editor->document)->edited;
}

static int count_teams_cells(const HexMap *map)
{
	int count = 0;
	for (int i = 0; i < map->count; i++)
		count += map->hexes[i].team != NEUTRAL;
	return count;
}

static void resize(Editor *editor, Point size, int teams)
{
	EditedMap *edited = edited_of(editor);
	int before = count_teams_cells(&edited->map);
	hexmap_edit_resize(edited, size, teams);
	if (count_teams_cells(&edited->map) < before)
		ui_advise(&editor->screen, "Some team has lost cells. {undo} brings them back.");
	hexmap_editor_commit(editor);
}

static void run_width(Editor *editor, const char *text)
{
	const HexMap *map = &edited_of(editor)->map;
	int width;
	if (editor_numbers(editor, text, 1, MOST_SIDE, 1, &width))
		resize(editor, (Point){width, map->height}, map->teams);
}

static void run_height(Editor *editor, const char *text)
{
	const HexMap *map = &edited_of(editor)->map;
	int height;
	if (editor_numbers(editor, text, 1, MOST_SIDE, 1, &height))
		resize(editor, (Point){map->width, height}, map->teams);
}

static void run_teams(Editor *editor, const char *text)
{
	const HexMap *map = &edited_of(editor)->map;
	int teams;
	if (editor_numbers(editor, text, 1, MOST_TEAMS, 1, &teams))
		resize(editor, (Point){map->width, map->height}, teams);
}

static void run_resize(Editor *editor, const char *text)
{
	int size[2];
	if (editor_numbers(editor, text, 1, MOST_SIDE, 2, size))
		resize(editor, (Point){size[0], size[1]}, edited_of(editor)->map.teams);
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
		"mirrored both ways, for four teams",
		"turned in thirds about the middle",
		"turned in sixths about the middle",
	};
	for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
		if (str_among(name, hexmap_editor_symmetry_name(symmetry))) {
			edited_of(editor)->symmetry = symmetry;
			ui_say(&editor->app->ui, "Each edit is now %s.", effects[symmetry]);
			return;
		}
	}
	ui_complain(&editor->app->ui,
		    "The symmetries are off, across, down, halves, quarters, thirds and sixths.");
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

/* A key cancels the work before it can edit, so the job may borrow the map. */
static void play_arena(void *arena, Work *work)
{
	arena_run(arena, work);
}

static void show_arena(Screen *screen, void *data, bool cancelled)
{
	Arena *arena = data;
	Pager pager = {0};
	if (!cancelled && !arena->played)
		ui_complain(screen->ui, "No game ended in the time that this host allows.");
	if (cancelled || !arena->played) {
		free(arena);
		return;
	}
	char *text = mem_format(
		"%s played itself %d time%s, for %.0f rounds on average, and drew %d.\n",
		lineup_agent_name(arena->agents[0]), arena->played, str_plural(arena->played),
		(double)arena->rounds / arena->played, arena->draws);
	pager_add(&pager, "ui.text", text);
	for (int team = 1; team <= arena->map->teams; team++) {
		Interval interval = arena_interval(arena->team_wins[team], arena->played);
		double share = 1.0 / arena->map->teams;
		char label[] = {'T', 'e', 'a', 'm', ' ', team_letter(team), '\0'};
		mem_replace(&text, mem_format("%3.0f%%  (%.0f%% to %.0f%%)%s",
					      100.0 * arena->team_wins[team] / arena->played,
					      100 * interval.low, 100 * interval.high,
					      interval.low > share    ? "  strong"
					      : interval.high < share ? "  weak"
								      : ""));
		pager_add_item(&pager, label, ROW_INDENT, text)->label_role =
			hexmap_board_role(team);
	}
	pager_push(screen->ui, "Wins in the arena", pager);
	free(text);
	free(arena);
}

static void run_arena(Editor *editor, const char *words)
{
	int games = USUAL_GAMES;
	Agent agent = AGENT_NORMAL;
	for (char word[16]; str_word(&words, word, sizeof word);) {
		if (!str_to_int(word, 1, MOST_GAMES, &games))
			agent = lineup_agent_named(word);
		if (agent == AGENT_PERSON || agent == AGENTS) {
			ui_complain(&editor->app->ui,
				    "Give a number of games, or random, easy, normal or hard.");
			return;
		}
	}
	Arena arena = arena_among(&edited_of(editor)->map, agent, games, ARENA_ROUNDS);
	ui_work(&editor->screen, "Playing", play_arena, show_arena, mem_copy(&arena, sizeof arena));
}

static void take_map(Screen *screen, void *data, bool cancelled)
{
	MapJob *job = data;
	EditedMap *edited = edited_of((Editor *)screen);
	hexmap_free(cancelled ? &job->map : &edited->map);
	if (!cancelled) {
		edited->map = job->map;
		ui_say(screen->ui, "This is the map of seed %" PRIu64 ".", job->seed);
		hexmap_editor_commit((Editor *)screen);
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
		ui_work(&editor->screen, "Trying out maps", hexmap_run_job, take_map,
			mem_copy(&job, sizeof job));
	diags_free(&diags);
	params_free(&params);
}

const EditorCommand hexmap_editor_commands[] = {
	{"resize", "WIDTH HEIGHT", "change the size", run_resize, NULL},
	{"width", "N", "change only the width", run_width, NULL},
	{"height", "N", "or the height", run_height, NULL},
	{"teams", "N", "change the number of teams", run_teams, NULL},
	{"symmetry", "KIND", "off, across, down, halves, quarters, thirds or sixths", run_symmetry,
	 NULL},
	{"arena", "[GAMES] [OPPONENT]", "have an opponent play itself, to test the balance",
	 run_arena, NULL},
	{"generate", "[SEED]", "replace the map with a generated one", run_generate, NULL},
	{"dialect", "[DIALECT]", "write CSV as documented or original", run_dialect, NULL},
	{0},
};
