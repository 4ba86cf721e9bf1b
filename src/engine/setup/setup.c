#include "engine/setup/setup.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "engine/setup/content.h"
#include "engine/setup/form.h"
#include "ui/widgets.h"

enum { WIDE = 64, FORM_WIDTH = 32, ADVICE_ROWS = 2 };

/* The rows that come before the game's own. */
static const SetupField game_row = {.label = "Game"};
static const SetupField content_row = {.label = "Content"};
static const SetupField seed_row = {.label = "  Seed"};

typedef struct {
	Chooser chooser;
	const Game *game;
	SetupPurpose purpose;
	char hints[SENTENCE_SIZE];
	Params given; /* what the caller set, apart from the fields */
	SetupContent content;
	Form form;
	bool starting; /* as soon as the content is generated */
} SetupScreen;

static bool is_race(const SetupScreen *self)
{
	return self->purpose.at_table && !game_field(self->game, SETUP_PLAYERS);
}

static bool generates_here(const SetupScreen *self)
{
	return setup_content_is_new(&self->content) && !is_race(self);
}

static bool is_offered(const SetupScreen *self, const SetupField *field)
{
	if (!field->label || (field->kind == SETUP_HEADCOUNT && !is_race(self)))
		return false;
	if (field->kind == SETUP_FLAG && field->at_table && self->purpose.at_table)
		return false;
	return !field_is_recipe(field) || setup_content_is_new(&self->content);
}

static void list_rows(SetupScreen *self)
{
	Form *form = &self->form;
	const Match *match = &self->content.match;
	for (int seat = 1; match->state && seat <= MOST_SEATS; seat++)
		form->seats = seat == 1 || match->seats[seat] ? seat : form->seats;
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
	self->chooser.list.count = form->count;
	self->chooser.list.chosen = MIN(self->chooser.list.chosen, form->count - 1);
}

/* Sets the options that the form gives: those for generating content, or all the others. */
static void write_fields(const SetupScreen *self, bool recipe, Params *params)
{
	const SetupField *lists[] = {self->game->fields, self->purpose.fields};
	for (int i = 0; i < COUNT(lists); i++)
		for (const SetupField *field = lists[i]; field && field->option.name; field++)
			if (is_offered(self, field) && field_is_recipe(field) == recipe)
				form_write(&self->form, field, params);
}

/* A new string: "Map". */
static char *capital_noun(const Game *game)
{
	return mem_format("%c%s", toupper(*game->noun), game->noun + 1);
}

static void start(SetupScreen *self)
{
	const SetupContent *content = &self->content;
	Entry entry = entry_copy(setup_content_entry(content));
	entry.make = NULL;
	if (generates_here(self)) {
		entry.source = source_copy(&content->source);
		mem_replace(&entry.title, capital_noun(self->game));
		mem_replace(&entry.title, mem_format("%s %" PRIu64, entry.title, content->seed));
	}
	entry.fresh = entry.exact = true;
	entry.policy = (Policy){0};
	params_merge(&entry.params, &self->given);
	write_fields(self, false, &entry.params);
	twists_write(self->game->rules->twists, self->form.twists, &entry.params);
	if (is_race(self))
		write_fields(self, true, &entry.params);
	Diags diags = {0};
	if (content->fault)
		ui_complain(self->chooser.screen.ui, "%s", content->fault);
	else if (self->purpose.start(self->purpose.context, self->game, &entry, &diags))
		ui_close(&self->chooser.screen);
	else
		app_complain(self->chooser.app, &diags);
	diags_free(&diags);
	entry_free(&entry);
}

/* Any key cancels the work, so it starts again once that key is dealt with. */
static void take_generated(Screen *screen, void *content, bool cancelled)
{
	SetupScreen *self = (SetupScreen *)screen;
	bool starting = self->starting;
	self->starting = false;
	if (cancelled) {
		screen->wake_at = screen->ui->now;
		return;
	}
	setup_content_open(content);
	list_rows(self);
	if (starting)
		start(self);
}

static void generate(Screen *screen)
{
	SetupScreen *self = (SetupScreen *)screen;
	SetupContent *content = &self->content;
	if (!generates_here(self) || content->match.state || content->fault || screen->ui->task.job)
		return;
	params_free(&content->recipe);
	write_fields(self, true, &content->recipe);
	ui_work(screen, "Trying some out", setup_content_generate, take_generated, content);
}

static void load_game(SetupScreen *self, const Game *game, const Entry *entry)
{
	self->game = game;
	self->form.seats = 2;
	const SetupField *players = game_field(game, SETUP_PLAYERS);
	/* At a table, the second seat is a person's too. */
	if (players && self->purpose.at_table) {
		Param agents = {(char *)players->option.name,
				mem_format("%s,%s,%s", players->at_table, players->at_table,
					   players->usual)};
		form_read(&self->form, players, &(Params){&agents, 1});
		free(agents.value);
	}
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		form_read(&self->form, field, &entry->params);
	self->form.twists = twists_named(game->rules->twists, &entry->params);
	setup_content_list(&self->content, self->chooser.app, game, entry);
	setup_content_reset(&self->content);
	list_rows(self);
}

static void step_game(SetupScreen *self, int steps)
{
	int count = 0;
	int index = 0;
	for (; games[count]; count++)
		index = games[count] == self->game ? count : index;
	load_game(self, games[modulo(index + steps, count)], &(Entry){0});
}

static void change(Chooser *chooser, int64_t steps)
{
	SetupScreen *self = (SetupScreen *)chooser;
	SetupContent *content = &self->content;
	FormRow row = self->form.rows[chooser->list.chosen];
	if (row.field == &game_row)
		step_game(self, (int)steps);
	else if (row.field == &content_row)
		content->chosen = modulo(content->chosen + (int)steps, content->offers.count);
	else if (row.field == &seed_row)
		content->seed += (uint64_t)steps;
	else
		form_step(&self->form, row, (int)steps);
	if (row.field == &content_row || row.field == &seed_row || field_is_recipe(row.field)) {
		setup_content_reset(content);
		list_rows(self);
	}
}

static char *name_offer(const Entry *offer)
{
	return mem_string(offer->path || offer->source.bytes ? offer->title : "a new one");
}

static Strings list_values(Chooser *chooser)
{
	const SetupScreen *self = (SetupScreen *)chooser;
	const Catalog *offers = &self->content.offers;
	FormRow row = self->form.rows[chooser->list.chosen];
	bool own = row.field == &game_row || row.field == &content_row || row.field == &seed_row;
	Strings values = own ? (Strings){0} : form_values(&self->form, row);
	for (int i = 0; row.field == &content_row && i < offers->count; i++)
		PUSH(values.items, values.count, name_offer(&offers->entries[i]));
	return values;
}

static bool is_relay(const SetupScreen *self)
{
	Params said = {0};
	write_fields(self, false, &said);
	bool relay = params_get(&said, "relay");
	params_free(&said);
	return relay;
}

/* As a new string, what is said about the row for the game, or the one for its content. */
static char *advice_on(const SetupScreen *self, bool of_game)
{
	const char *about = setup_content_entry(&self->content)->about;
	if (is_relay(self))
		return mem_format("Everyone shares one %s, and takes turns in it. It is not rated.",
				  self->game->noun);
	if (is_race(self))
		return mem_format("Everyone plays the same %s, and the first to win is first. %s",
				  self->game->noun,
				  setup_content_is_new(&self->content) ? "A new one is rated."
				  : self->game->generate               ? "Only a new one is rated."
								       : "It is not rated.");
	if (of_game)
		return mem_string("People share one game, with no undo and no hint.");
	return mem_format("%s%s", about ? about : "",
			  self->purpose.at_table ? " Only even games are rated." : "");
}

static ChooserRow describe(Chooser *chooser, int index)
{
	const SetupScreen *self = (SetupScreen *)chooser;
	const Game *game = self->game;
	FormRow row = self->form.rows[index];
	if (row.field == &game_row)
		return (ChooserRow){mem_string(game_row.label),
				    mem_format("%s%s", game->title,
					       is_relay(self)  ? " relay"
					       : is_race(self) ? " race"
							       : ""),
				    advice_on(self, true), true};
	if (row.field == &content_row)
		return (ChooserRow){capital_noun(game),
				    name_offer(setup_content_entry(&self->content)),
				    advice_on(self, false), true};
	if (row.field == &seed_row)
		return (ChooserRow){mem_string(seed_row.label),
				    mem_format("%" PRIu64, self->content.seed),
				    mem_format("Each seed gives another %s.", game->noun), true};
	return form_describe(&self->form, row);
}

/* The letter of a seat is in that seat's colour. */
static void draw_row(void *context, int index, bool chosen, Canvas canvas)
{
	const SetupScreen *self = context;
	FormRow row = self->form.rows[index];
	chooser_draw_field(context, index, chosen, canvas);
	if (row.seat && self->game->view->seat_role)
		canvas_printf(canvas,
			      row.field->kind == SETUP_SIDES ? 0
							     : (int)strlen(row.field->label) + 1,
			      0, self->game->view->seat_role(row.seat), "%c", 'A' + row.seat - 1);
}

static void draw(Screen *screen, Canvas canvas)
{
	SetupScreen *self = (SetupScreen *)screen;
	const SetupContent *content = &self->content;
	List *list = &self->chooser.list;
	Canvas body = canvas_inset(widget_header(canvas, self->chooser.title, NULL), 1, 0);
	ChooserRow row = describe(&self->chooser, list->chosen);
	const char *advice = content->fault ? content->fault : row.about;
	int rows = MAX(ADVICE_ROWS,
		       self->form.rows[list->chosen].twist ? text_rows(advice, body.width) : 0);
	int height = body.height - rows;
	bool wide = body.width >= WIDE;
	int width = wide ? FORM_WIDTH + 6 * self->purpose.at_table : body.width;
	list_draw(list, canvas_pane(body, 0, 1, width, height - 1), draw_row, self);
	text_wrap(canvas_pane(body, 0, height, body.width, rows),
		  content->fault ? "ui.bad" : "ui.faint", advice);
	chooser_row_free(&row);
	if (!wide)
		return;
	Canvas picture = widget_box(canvas_pane(body, width, 0, body.width - width, height),
				    "ui.line", NULL);
	if (content->match.state)
		self->game->view->picture(content->match.state, NO_SEAT, picture);
	else if (is_race(self))
		self->game->preview(picture);
}

static bool take_input(Screen *screen, const Input *input)
{
	SetupScreen *self = (SetupScreen *)screen;
	if (input->action == ACT_BACK || input->action == ACT_QUIT)
		return false;
	int steps = input->action == ACT_ACCEPT ? 0 : form_input(&self->chooser.list, input);
	if (steps)
		change(&self->chooser, steps);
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
	setup_content_free(&self->content);
	form_free(&self->form);
	params_free(&self->given);
}

bool setup_open_for(App *app, const Game *game, const Entry *entry, SetupPurpose purpose,
		    Diags *diags)
{
	static const ChooserKind kind = {{draw, take_input, generate, .release = release},
					 describe,
					 .choose = change,
					 .values = list_values};
	uint64_t seed = clock_seed();
	if (!params_seed(&app->options, &seed, diags))
		return false;
	SetupScreen *self = NEW(SetupScreen);
	*self = (SetupScreen){
		.chooser = {{.hints = self->hints, .rules = purpose.rules}, .verb = purpose.verb},
		.purpose = purpose,
		.content.seed = seed};
	snprintf(self->hints, sizeof self->hints,
		 "{accept} %s  {up}{down} choose  {left}{right} change  {back} back", purpose.verb);
	char *title = mem_format("%s: a new game", game->title);
	chooser_push(app, &self->chooser, &kind, purpose.title ? purpose.title : title);
	free(title);
	if (purpose.at_table)
		params_merge(&self->given, &entry->params);
	load_game(self, game, entry);
	generate(&self->chooser.screen);
	return true;
}

static SetupPurpose alone(SetupStartFn *start_game, void *context)
{
	return (SetupPurpose){.verb = "start",
			      .rules = "Choose what to play, and how. The new game takes the "
				       "place of one that is in progress there.",
			      .start = start_game,
			      .context = context};
}

static bool start_alone(void *app, const Game *game, const Entry *entry, Diags *diags)
{
	return play_open(app, game, entry, diags);
}

bool setup_open(App *app, const Game *game, const Entry *entry, Diags *diags)
{
	Entry asked = entry_copy(entry);
	for (const SetupField *field = game->fields; field && field->option.name; field++)
		if (params_get(&app->options, field->option.name))
			params_set(&asked.params, field->option.name,
				   params_get(&app->options, field->option.name));
	params_set(&asked.params, OPTION_TWISTS, params_get(&app->options, OPTION_TWISTS));
	bool opened = setup_open_for(app, game, &asked, alone(start_alone, app), diags);
	entry_free(&asked);
	return opened;
}

void setup_again(App *app, const Game *game, const Journal *journal, SetupStartFn *start_game,
		 void *context)
{
	Entry entry = entry_of_journal(journal);
	Diags diags = {0};
	if (journal->policy.fixed)
		ui_say(&app->ui, "This %s is set up the same for everyone.", game->noun);
	else
		setup_open_for(app, game, &entry, alone(start_game, context), &diags);
	app_complain(app, &diags);
	entry_free(&entry);
}

static bool start_in_place(void *context, const Game *game, const Entry *entry, Diags *diags)
{
	Play *play = context;
	bool opened = play_open(play->app, game, entry, diags);
	if (opened)
		play_do(play, ACT_BACK);
	return opened;
}

void setup_replace(Play *play)
{
	setup_again(play->app, play->game, play_journal(play), start_in_place, play);
}
