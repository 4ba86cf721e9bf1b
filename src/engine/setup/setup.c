#include "engine/setup/setup.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "engine/catalog.h"
#include "engine/setup/form.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { WIDE = 64, FORM_WIDTH = 32, ADVICE_ROWS = 2 };

/* The rows that come before the game's own. */
static const SetupField game_row = {.label = "Game"};
static const SetupField content_row = {.label = "Content"};
static const SetupField seed_row = {.label = "  Seed"};

typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	SetupPurpose purpose;
	char *title, *hints;
	Params given;     /* what the caller set, apart from the fields */
	Catalog contents; /* an entry with no path and no source stands for generated content */
	int chosen;
	uint64_t seed;
	Form form;
	Match match; /* of the content, for its seats and its picture; {0} while there is none */
	char *fault;
	bool starting; /* as soon as the content is generated */
	List list;
} SetupScreen;

typedef struct {
	const Game *game;
	uint64_t seed;
	Params recipe;
	Source source;
	Diags faults;
} Generation;

char *setup_generated_key(const Game *game)
{
	return mem_format("generated/%s", game->name);
}

static const Entry *chosen_entry(const SetupScreen *self)
{
	return &self->contents.entries[self->chosen];
}

static bool is_generated(const SetupScreen *self)
{
	return !chosen_entry(self)->path && !chosen_entry(self)->source.bytes;
}

static bool is_race(const SetupScreen *self)
{
	return self->purpose.at_table && !game_field(self->game, SETUP_PLAYERS);
}

static bool generates_here(const SetupScreen *self)
{
	return is_generated(self) && !is_race(self);
}

static bool is_offered(const SetupScreen *self, const SetupField *field)
{
	if (!field->label || (field->kind == SETUP_HEADCOUNT && !is_race(self)))
		return false;
	if (field->kind == SETUP_FLAG && field->at_table && self->purpose.at_table)
		return false;
	return !field_is_recipe(field) || is_generated(self);
}

static void list_rows(SetupScreen *self)
{
	Form *form = &self->form;
	form->count = 0;
	if (self->purpose.at_table)
		form_add_rows(form, &game_row);
	form_add_rows(form, &content_row);
	if (generates_here(self))
		form_add_rows(form, &seed_row);
	const SetupField *lists[] = {self->game->fields, self->purpose.fields};
	for (int i = 0; i < COUNT(lists); i++) {
		for (const SetupField *field = lists[i]; field && field->option.name; field++)
			if (is_offered(self, field))
				form_add_rows(form, field);
		form_add_twists(form, i == 0 ? self->game->rules->twists : NULL);
	}
	self->list.count = form->count;
	self->list.chosen = MIN(self->list.chosen, form->count - 1);
}

/* Adds what the form says: of the content to be generated, or of all else. */
static void write_fields(const SetupScreen *self, bool recipe, Params *params)
{
	const SetupField *lists[] = {self->game->fields, self->purpose.fields};
	for (int i = 0; i < COUNT(lists); i++)
		for (const SetupField *field = lists[i]; field && field->option.name; field++)
			if (is_offered(self, field) && field_is_recipe(field) == recipe)
				form_write(&self->form, field, params);
}

static void start(SetupScreen *self)
{
	Entry entry = entry_copy(chosen_entry(self));
	entry.make = NULL;
	if (generates_here(self)) {
		entry.source = source_copy(&self->match.journal.source);
		mem_replace(&entry.title, mem_format("%c%s %" PRIu64, toupper(*self->game->noun),
						     self->game->noun + 1, self->seed));
	}
	entry.fresh = entry.exact = true;
	entry.policy = (Policy){0};
	params_merge(&entry.params, &self->given);
	write_fields(self, false, &entry.params);
	twists_write(self->game->rules->twists, self->form.twists, &entry.params);
	if (is_race(self))
		write_fields(self, true, &entry.params);
	Diags diags = {0};
	if (self->fault)
		ui_complain(self->screen.ui, "%s", self->fault);
	else if (self->purpose.start(self->purpose.context, self->game, &entry, &diags))
		ui_close(&self->screen);
	else
		app_complain(self->app, &diags);
	diags_free(&diags);
	entry_free(&entry);
}

/* The content is opened with none of the form's values, which may not suit it yet. */
static void take_content(SetupScreen *self, const Source *source, Diags *diags)
{
	Params params = {0};
	params_merge(&params, &chosen_entry(self)->params);
	for (const SetupField *field = self->game->fields; field && field->option.name; field++)
		params_set(&params, field->option.name, NULL);
	if (!diags_errors(diags) &&
	    match_start(&self->match, self->game->rules, source, &params, diags))
		for (self->form.seats = MOST_SEATS;
		     self->form.seats > 1 && !self->match.seats[self->form.seats];)
			self->form.seats--;
	else
		self->fault = mem_string(is_generated(self) ? diags_worst(diags)->message
							    : diags_worst(diags)->text);
	params_free(&params);
	list_rows(self);
}

static void run_generation(void *data, Work *work)
{
	Generation *job = data;
	game_generate(job->game, job->seed, &job->recipe, work, &job->source, &job->faults);
}

/* Any key cancels the work, so it starts again once that key is dealt with. */
static void take_generation(Screen *screen, void *data, bool cancelled)
{
	SetupScreen *self = (SetupScreen *)screen;
	Generation *job = data;
	if (cancelled)
		screen->wake_at = screen->ui->now;
	else
		take_content(self, &job->source, &job->faults);
	params_free(&job->recipe);
	source_free(&job->source);
	diags_free(&job->faults);
	free(job);
	if (self->starting && !cancelled)
		start(self);
	self->starting = false;
}

static void generate(Screen *screen)
{
	SetupScreen *self = (SetupScreen *)screen;
	if (!generates_here(self) || self->match.state || self->fault || screen->ui->task.job)
		return;
	Generation *job = NEW(Generation);
	*job = (Generation){.game = self->game, .seed = self->seed};
	write_fields(self, true, &job->recipe);
	ui_work(screen, "Trying some out", run_generation, take_generation, job);
}

static void load_content(SetupScreen *self)
{
	Diags diags = {0};
	Source source = {0};
	match_close(&self->match);
	mem_replace(&self->fault, NULL);
	list_rows(self);
	if (!is_generated(self)) {
		game_read_entry(self->game, &self->app->home, chosen_entry(self), &source, &diags);
		take_content(self, &source, &diags);
	}
	source_free(&source);
	diags_free(&diags);
}

/* Generated content comes first. An entry that the catalog lacks joins it. */
static void list_contents(SetupScreen *self, const Entry *wanted)
{
	Catalog *contents = &self->contents;
	Catalog all = self->game->begin ? (Catalog){0} : catalog_open(self->app, self->game);
	catalog_close(contents);
	if (self->game->generate)
		*catalog_add(contents, NULL, NULL) =
			(Entry){.key = setup_generated_key(self->game)};
	for (int i = 0; i < all.count; i++)
		if (all.entries[i].path && !all.entries[i].open)
			*catalog_add(contents, NULL, NULL) = entry_copy(&all.entries[i]);
	catalog_close(&all);
	self->chosen = 0;
	char *key = twists_key(NULL, 0, wanted->key);
	while (key && self->chosen < contents->count && !str_equal(chosen_entry(self)->key, key))
		self->chosen++;
	free(key);
	if (self->chosen == contents->count)
		*catalog_add(contents, NULL, NULL) = entry_copy(wanted);
	else if (!is_generated(self))
		params_merge(&contents->entries[self->chosen].params, &wanted->params);
}

/* At a table, the second seat is a person's too. */
static void load_game(SetupScreen *self, const Game *game, const Entry *entry)
{
	self->game = game;
	self->form.seats = 2;
	const SetupField *players = game_field(game, SETUP_PLAYERS);
	if (players && self->purpose.at_table) {
		Params params = {0};
		char *list = mem_format("%s,%s,%s", players->at_table, players->at_table,
					players->usual);
		params_set(&params, players->option.name, list);
		form_read(&self->form, players, &params);
		params_free(&params);
		free(list);
	}
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		form_read(&self->form, field, &entry->params);
	self->form.twists = twists_named(game->rules->twists, &entry->params);
	list_contents(self, entry);
	load_content(self);
}

static void step_game(SetupScreen *self, int step)
{
	int count = 0;
	int index = 0;
	for (; games[count]; count++)
		index = games[count] == self->game ? count : index;
	load_game(self, games[modulo(index + step, count)], &(Entry){0});
}

static void change(SetupScreen *self, FormRow row, int step)
{
	if (row.field == &game_row)
		step_game(self, step);
	else if (row.field == &content_row)
		self->chosen = modulo(self->chosen + step, self->contents.count);
	else if (row.field == &seed_row)
		self->seed += (uint64_t)step;
	else
		form_step(&self->form, row, step);
	if (row.field == &content_row || row.field == &seed_row || field_is_recipe(row.field))
		load_content(self);
}

static bool is_relay(const SetupScreen *self)
{
	Params said = {0};
	write_fields(self, false, &said);
	bool relay = params_get(&said, "relay");
	params_free(&said);
	return relay;
}

static char *value_of(const SetupScreen *self, FormRow row)
{
	if (row.field == &game_row)
		return mem_format("%s%s", self->game->title,
				  is_relay(self)  ? " relay"
				  : is_race(self) ? " race"
						  : "");
	if (row.field == &content_row)
		return mem_string(is_generated(self) ? "a new one" : chosen_entry(self)->title);
	return row.field == &seed_row ? mem_format("%" PRIu64, self->seed)
				      : form_value(&self->form, row);
}

static void draw_row(void *context, int index, bool chosen, Canvas canvas)
{
	const SetupScreen *self = context;
	FormRow row = self->form.rows[index];
	const char *noun = self->game->noun;
	char *label = row.field == &content_row ? mem_format("%c%s", toupper(*noun), noun + 1)
						: form_label(row);
	char *value = value_of(self, row);
	form_draw_row(canvas, chosen, label, value);
	if (row.seat && self->game->view->seat_role)
		canvas_printf(canvas, row.field->kind == SETUP_SIDES ? 0 : (int)strlen(label) - 1,
			      0, self->game->view->seat_role(row.seat), "%c", 'A' + row.seat - 1);
	free(value);
	free(label);
}

/* A new string. */
static char *advice_on(const SetupScreen *self, FormRow row)
{
	const Entry *entry = chosen_entry(self);
	if (row.field == &seed_row)
		return mem_format("Each seed gives another %s.", self->game->noun);
	if (row.field != &game_row && row.field != &content_row)
		return form_advice(&self->form, row);
	if (is_relay(self))
		return mem_format("Everyone shares one %s, and takes turns in it. It is not rated.",
				  self->game->noun);
	if (is_race(self))
		return mem_format("Everyone plays the same %s, and the first to win is first. %s",
				  self->game->noun,
				  is_generated(self)     ? "A new one is rated."
				  : self->game->generate ? "Only a new one is rated."
							 : "It is not rated.");
	if (self->purpose.at_table && row.field == &game_row)
		return mem_string("People share one game, with no undo and no hint.");
	return mem_format("%s%s", entry->about ? entry->about : "",
			  self->purpose.at_table ? " Only even games are rated." : "");
}

static void draw(Screen *screen, Canvas canvas)
{
	SetupScreen *self = (SetupScreen *)screen;
	Canvas body = canvas_inset(widget_header(canvas, self->title, NULL), 1, 0);
	FormRow row = self->form.rows[self->list.chosen];
	char *advice = self->fault ? mem_string(self->fault) : advice_on(self, row);
	int rows = MAX(ADVICE_ROWS, row.twist ? text_rows(advice, body.width) : 0);
	int height = body.height - rows;
	bool wide = body.width >= WIDE;
	int width = wide ? FORM_WIDTH + 6 * self->purpose.at_table : body.width;
	list_draw(&self->list, canvas_pane(body, 0, 1, width, height - 1), draw_row, self);
	text_wrap(canvas_pane(body, 0, height, body.width, rows),
		  self->fault ? "ui.bad" : "ui.faint", advice);
	free(advice);
	if (!wide)
		return;
	Canvas picture = widget_box(canvas_pane(body, width, 0, body.width - width, height),
				    "ui.line", NULL);
	if (self->match.state)
		self->game->view->picture(self->match.state, NO_SEAT, picture);
	else if (is_race(self) && self->game->preview)
		self->game->preview(picture);
}

static bool take_input(Screen *screen, const Input *input)
{
	SetupScreen *self = (SetupScreen *)screen;
	if (input->action == ACT_BACK || input->action == ACT_QUIT)
		return false;
	int step = input->action == ACT_ACCEPT ? 0 : form_input(&self->list, input);
	if (step)
		change(self, self->form.rows[self->list.chosen], step);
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
	match_close(&self->match);
	catalog_close(&self->contents);
	form_free(&self->form);
	params_free(&self->given);
	free(self->fault);
	free(self->title);
	free(self->hints);
}

bool setup_open_for(App *app, const Game *game, const Entry *entry, SetupPurpose purpose,
		    Diags *diags)
{
	static const ScreenOps ops = {
		.draw = draw, .input = take_input, .tick = generate, .release = release};
	uint64_t seed = clock_seed();
	if (!params_seed(&app->options, &seed, diags))
		return false;
	SetupScreen *self = NEW(SetupScreen);
	*self = (SetupScreen){
		.app = app,
		.purpose = purpose,
		.seed = seed,
		.title = purpose.title ? mem_string(purpose.title)
				       : mem_format("%s: a new game", game->title),
		.hints = mem_format(
			"{accept} %s  {up}{down} choose  {left}{right} change  {back} back",
			purpose.verb)};
	self->screen = (Screen){
		.ops = &ops, .keys = {&keys_paging}, .hints = self->hints, .rules = purpose.rules};
	if (purpose.at_table)
		params_merge(&self->given, &entry->params);
	load_game(self, game, entry);
	ui_push(&app->ui, &self->screen);
	generate(&self->screen);
	return true;
}

static bool start_alone(void *app, const Game *game, const Entry *entry, Diags *diags)
{
	return play_open(app, game, entry, diags);
}

static bool start_in_place(void *context, const Game *game, const Entry *entry, Diags *diags)
{
	Play *play = context;
	bool opened = play_open(play->app, game, entry, diags);
	if (opened)
		play_do(play, ACT_BACK);
	return opened;
}

static const SetupPurpose alone = {.verb = "start",
				   .rules = "Choose what to play, and how. The new game takes the "
					    "place of one that is in progress there.",
				   .start = start_alone};

bool setup_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	SetupPurpose purpose = alone;
	purpose.context = app;
	Entry asked = entry_copy(entry);
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		if (params_get(&app->options, field->option.name))
			params_set(&asked.params, field->option.name,
				   params_get(&app->options, field->option.name));
	params_set(&asked.params, OPTION_TWISTS, params_get(&app->options, OPTION_TWISTS));
	bool opened = setup_open_for(app, game, &asked, purpose, diags);
	entry_free(&asked);
	return opened;
}

void setup_replace(Play *play)
{
	const Journal *journal = play_journal(play);
	if (journal->policy.fixed) {
		ui_say(&play->app->ui, "This %s is set up the same for everyone.",
		       play->game->noun);
		return;
	}
	SetupPurpose purpose = alone;
	purpose.start = start_in_place;
	purpose.context = play;
	Entry entry = entry_of_journal(journal);
	Diags diags = {0};
	setup_open_for(play->app, play->game, &entry, purpose, &diags);
	app_complain(play->app, &diags);
	entry_free(&entry);
}
