#include "games/influence/view/setup.h"

#include <inttypes.h>

#include "base/str.h"
#include "engine/catalog.h"
#include "engine/game.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/generator.h"
#include "games/influence/view/board.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { WIDE = 64, FORM_WIDTH = 32, DENSITY_STEP = 10 };

typedef enum {
	ROW_MAP,
	ROW_SEED, /* from here to ROW_SHAPE, only for a generated map */
	ROW_SIZE,
	ROW_TEAMS,
	ROW_DENSITY,
	ROW_SHAPE,
	ROW_AGENT, /* one for each team */
	ROW_FOG,
	ROW_UNDO,
	ROW_ROUNDS,
	ROW_ALLY, /* one for each team but the first */
} RowKind;

typedef struct {
	RowKind kind;
	int team;
} Row;

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	Play *replaced; /* or NULL */
	Catalog maps;
	int chosen;
	HexMap map; /* empty while it is being generated, or if it is faulty */
	char *fault;
	MapRecipe recipe;
	uint64_t seed;
	Lineup lineup;
	bool starting; /* as soon as the map is generated */
	Row rows[ROW_ALLY + 2 * MOST_TEAMS];
	List list;
} SetupScreen;

static const Point sizes[] = {{7, 5}, {9, 7}, {9, 9}, {13, 11}, {15, 15}, {23, 17}, {39, 27}};
static const int round_limits[] = {0, 10, 20, 30, 50, 100, 200, 500};

static const Entry *chosen_entry(const SetupScreen *self)
{
	return &self->maps.entries[self->chosen];
}

static bool is_generated(const SetupScreen *self)
{
	return chosen_entry(self)->open != NULL;
}

static void list_rows(SetupScreen *self)
{
	int teams = is_generated(self) ? self->recipe.teams : self->map.teams;
	int count = 0;
	self->lineup.teams = teams;
	for (RowKind kind = ROW_MAP; kind <= ROW_ALLY; kind++) {
		if (kind == ROW_AGENT || kind == ROW_ALLY) {
			for (int team = 1; team <= teams; team++)
				if (kind == ROW_AGENT || (team > 1 && teams > 2))
					self->rows[count++] = (Row){kind, team};
		} else if (kind == ROW_MAP || kind > ROW_SHAPE || is_generated(self)) {
			self->rows[count++] = (Row){kind, 0};
		}
	}
	self->list.count = count;
}

/* A game in progress under the same key gives way to the new one. */
static void start(SetupScreen *self)
{
	Entry entry = entry_copy(chosen_entry(self));
	if (is_generated(self)) {
		entry.source.name = mem_string("generated.csv");
		FILE *out = mem_stream(&entry.source.bytes, &entry.source.size);
		hexmap_write_csv(&self->map, DIALECT_DOCUMENTED, out);
		fclose(out);
		mem_replace(&entry.title, mem_format("Map %" PRIu64, self->seed));
	}
	entry.fresh = true;
	entry.policy = (Policy){0};
	Lineup lineup = self->lineup;
	if (lineup.teams <= 2)
		lineup.sides[2] = (uint8_t)(lineup.sides[1] % MOST_TEAMS + 1);
	lineup_write(&lineup, &entry.params);
	if (game_try(self->app, self->game, &entry, play_open)) {
		ui_close(&self->screen);
		if (self->replaced)
			play_do(self->replaced, ACT_BACK);
	}
	entry_free(&entry);
}

/* Any key cancels the work, so it starts again once that key is dealt with. */
static void take_map(Screen *screen, void *data, bool cancelled)
{
	SetupScreen *self = (SetupScreen *)screen;
	MapJob *job = data;
	if (cancelled) {
		hexmap_free(&job->map);
		screen->wake_at = screen->ui->now;
	} else {
		self->map = job->map;
	}
	free(job);
	if (self->starting && !cancelled)
		start(self);
	self->starting = false;
}

static void generate(Screen *screen)
{
	SetupScreen *self = (SetupScreen *)screen;
	if (!is_generated(self) || self->map.hexes || screen->ui->task.job)
		return;
	MapJob *job = NEW(MapJob);
	*job = (MapJob){.recipe = self->recipe, .seed = self->seed};
	ui_work(screen, "Trying out maps", hexmap_run_job, take_map, job);
}

static bool load_map(SetupScreen *self, Diags *diags)
{
	const Entry *entry = chosen_entry(self);
	Source source = {0};
	Dialect dialect;
	hexmap_free(&self->map);
	bool loaded = is_generated(self) || (hexmap_dialect(&entry->params, &dialect, diags) &&
					     entry_read(&self->app->home, entry, &source, diags) &&
					     hexmap_read(&self->map, &source, &dialect, diags));
	mem_replace(&self->fault, loaded ? NULL : mem_string(diags_worst(diags)->text));
	source_free(&source);
	list_rows(self);
	generate(&self->screen);
	return loaded;
}

/* The first team on the same side, if that is an earlier one; else 0. */
static int ally_of(const Lineup *lineup, int team)
{
	for (int other = 1; other < team; other++)
		if (lineup_allied(lineup, team, other))
			return other;
	return 0;
}

/* Sides are renumbered by their first teams, so that a team's own number is free to stand alone. */
static void change_ally(Lineup *lineup, int team, int step)
{
	int allies[MOST_TEAMS + 1];
	for (int other = 1; other <= MOST_TEAMS; other++)
		allies[other] = ally_of(lineup, other);
	do
		allies[team] = modulo(allies[team] + step, team);
	while (allies[team] && allies[allies[team]]);
	for (int other = 1; other <= MOST_TEAMS; other++)
		lineup->sides[other] =
			allies[other] ? lineup->sides[allies[other]] : (uint8_t)other;
}

static void change_recipe(SetupScreen *self, RowKind kind, int step)
{
	MapRecipe *recipe = &self->recipe;
	int size = 0;
	while (size < COUNT(sizes) - 1 && !point_equal(sizes[size], recipe->size))
		size++;
	if (kind == ROW_SEED)
		self->seed += (uint64_t)step;
	else if (kind == ROW_SIZE)
		size = modulo(size + step, COUNT(sizes));
	else if (kind == ROW_TEAMS)
		recipe->teams = modulo(recipe->teams - 2 + step, MOST_TEAMS - 1) + 2;
	else if (kind == ROW_DENSITY)
		recipe->density = clamp(recipe->density + step * DENSITY_STEP, LEAST_DENSITY, 100);
	else
		recipe->shape = (MapShape)modulo((int)recipe->shape + step, SHAPES);
	do
		recipe->size = sizes[size++];
	while (!hexmap_recipe_fits(*recipe));
}

static void change(SetupScreen *self, Row row, int step)
{
	Lineup *lineup = &self->lineup;
	int limit = 0;
	while (limit < COUNT(round_limits) - 1 && round_limits[limit] < lineup->rounds)
		limit++;
	if (row.kind == ROW_MAP)
		self->chosen = modulo(self->chosen + step, self->maps.count);
	else if (row.kind <= ROW_SHAPE)
		change_recipe(self, row.kind, step);
	else if (row.kind == ROW_AGENT)
		lineup->agents[row.team] =
			(Agent)modulo((int)lineup->agents[row.team] + step, AGENTS);
	else if (row.kind == ROW_FOG)
		lineup->fog = !lineup->fog;
	else if (row.kind == ROW_UNDO)
		lineup->no_undo = !lineup->no_undo;
	else if (row.kind == ROW_ROUNDS)
		lineup->rounds = round_limits[modulo(limit + step, COUNT(round_limits))];
	else
		change_ally(lineup, row.team, step);

	Diags shown = {0};
	if (row.kind <= ROW_SHAPE)
		load_map(self, &shown);
	diags_free(&shown);
}

static char *value_of(const SetupScreen *self, Row row)
{
	static const char *const shapes[] = {"to suit", "none", "mirror", "rotate"};
	const Lineup *lineup = &self->lineup;
	int ally = ally_of(lineup, row.team);
	switch (row.kind) {
	case ROW_MAP:
		return mem_string(is_generated(self) ? "generated" : chosen_entry(self)->title);
	case ROW_SEED:
		return mem_format("%" PRIu64, self->seed);
	case ROW_SIZE:
		return mem_format("%d×%d", self->recipe.size.x, self->recipe.size.y);
	case ROW_TEAMS:
		return mem_format("%d", self->recipe.teams);
	case ROW_DENSITY:
		return mem_format("%d%%", self->recipe.density);
	case ROW_SHAPE:
		return mem_string(shapes[self->recipe.shape]);
	case ROW_AGENT:
		return mem_string(lineup_agent_name(lineup->agents[row.team]));
	case ROW_FOG:
		return mem_string(lineup->fog ? "on" : "off");
	case ROW_UNDO:
		return mem_string(lineup->no_undo ? "off" : "on");
	case ROW_ROUNDS:
		return lineup->rounds ? mem_format("%d", lineup->rounds) : mem_string("none");
	default:
		return ally ? mem_format("with %c", team_letter(ally)) : mem_string("alone");
	}
}

static void draw_row(void *context, int index, bool chosen, Canvas canvas)
{
	static const char *const labels[] = {"Map",         "  Seed",      "  Size",  "  Teams",
					     "  Density",   "  Symmetry",  "Team",    "Fog of war",
					     "Undo, hints", "Round limit", "  fights"};
	const SetupScreen *self = context;
	Row row = self->rows[index];
	char *value = value_of(self, row);
	form_draw_row(canvas, chosen, labels[row.kind], value);
	if (row.team)
		canvas_printf(canvas, row.kind == ROW_AGENT ? (int)sizeof "Team" : 0, 0,
			      hexmap_board_role(row.team), "%c", team_letter(row.team));
	free(value);
}

static const char *advice_on(const SetupScreen *self, Row row)
{
	static const char *const agents[] = {
		"Played at this keyboard. Several people take turns at it.",
		"Attacks and grows at random.",
		"Attacks with sense, but grows anywhere.",
		"Attacks with sense, and grows at the front.",
		"Plays out many plans before it chooses one.",
		"Works out its chains of attacks cell by cell.",
		[AGENT_PROGRAM] = "The program on the command line."};
	static const char *const others[] = {
		[ROW_SEED] = "Each seed gives another map.",
		[ROW_DENSITY] = "How much of the grid is cells.",
		[ROW_FOG] = "In the fog, a team sees only the cells that touch its side's.",
		[ROW_UNDO] = "Undo shows the dice. Wins without it are recorded apart.",
		[ROW_ROUNDS] = "At the limit, the most cells win.",
		[ROW_ALLY] = "Allies never attack each other, and win together."};
	if (row.kind == ROW_AGENT)
		return agents[self->lineup.agents[row.team]];
	return row.kind == ROW_MAP ? chosen_entry(self)->about : others[row.kind];
}

static void draw(Screen *screen, Canvas canvas)
{
	enum { ADVICE_ROWS = 2 };
	SetupScreen *self = (SetupScreen *)screen;
	Canvas body = canvas_inset(widget_header(canvas, "Influence: a new game", NULL), 1, 0);
	int height = body.height - ADVICE_ROWS;
	bool wide = body.width >= WIDE;
	list_draw(&self->list, canvas_pane(body, 0, 1, wide ? FORM_WIDTH : body.width, height - 1),
		  draw_row, self);
	const char *advice =
		self->fault ? self->fault : advice_on(self, self->rows[self->list.chosen]);
	text_wrap(canvas_pane(body, 0, height, body.width, ADVICE_ROWS),
		  self->fault ? "ui.bad" : "ui.faint", advice ? advice : "");
	if (!wide)
		return;
	Canvas picture = widget_box(
		canvas_pane(body, FORM_WIDTH, 0, body.width - FORM_WIDTH, height), "ui.line", NULL);
	if (self->map.hexes)
		hexmap_board_picture(&(HexMapBoard){.map = &self->map}, picture);
}

static bool take_input(Screen *screen, const Input *input)
{
	SetupScreen *self = (SetupScreen *)screen;
	if (input->action == ACT_BACK || input->action == ACT_QUIT)
		return false;
	int step = input->action == ACT_ACCEPT ? 0 : form_input(&self->list, input);
	if (step)
		change(self, self->rows[self->list.chosen], step);
	generate(screen);
	if (input->action == ACT_ACCEPT && screen->ui->task.job)
		self->starting = true;
	else if (input->action == ACT_ACCEPT)
		start(self);
	return true;
}

static void release(Screen *screen)
{
	SetupScreen *self = (SetupScreen *)screen;
	catalog_close(&self->maps);
	hexmap_free(&self->map);
	free(self->fault);
}

/* An entry that the catalog lacks joins it. */
static void choose_entry(SetupScreen *self, const Entry *entry)
{
	Catalog *maps = &self->maps;
	while (self->chosen < maps->count && !str_equal(chosen_entry(self)->key, entry->key))
		self->chosen++;
	if (self->chosen == maps->count)
		*catalog_add(maps, NULL, NULL) = entry_copy(entry);
	else
		params_merge(&maps->entries[self->chosen].params, &entry->params);
}

static SetupScreen *push(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	static const ScreenOps ops = {
		.draw = draw, .input = take_input, .tick = generate, .release = release};
	SetupScreen *self = NEW(SetupScreen);
	*self = (SetupScreen){.app = app,
			      .game = game,
			      .maps = catalog_open(app, game),
			      .recipe = hexmap_usual_recipe,
			      .seed = clock_seed(),
			      .lineup = lineup_default(MOST_TEAMS, AGENT_NORMAL)};
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.hints = "{accept} start  {up}{down} choose  {left}{right} change  {back} back",
		.rules = "Choose a map, who plays each of its teams, and any fog, round limit and "
			 "alliances. The new game takes the place of one in progress on that map.",
	};
	choose_entry(self, entry);
	ui_push(&app->ui, &self->screen);
	if (!params_seed(&app->options, &self->seed, diags) ||
	    !lineup_read(&self->lineup, &app->options, diags) || !load_map(self, diags)) {
		ui_close(&self->screen);
		return NULL;
	}
	return self;
}

bool setup_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	return push(app, game, entry, diags) != NULL;
}

void setup_replace(Play *play)
{
	const Journal *journal = play_journal(play);
	const HexMapState *state = play_state(play);
	if (journal->policy.fixed) {
		ui_say(&play->app->ui, "This map is set up the same for everyone.");
		return;
	}
	Entry entry = entry_of_journal(journal);
	Diags diags = {0};
	SetupScreen *self = push(play->app, play->game, &entry, &diags);
	entry_free(&entry);
	if (self) {
		self->replaced = play;
		self->lineup = *state->battle.lineup;
		list_rows(self);
	} else {
		app_complain(play->app, &diags);
	}
	diags_free(&diags);
}
