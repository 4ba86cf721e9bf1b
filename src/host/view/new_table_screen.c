/* The form that opens a table or a race. */
#include "engine/catalog.h"
#include "engine/play/play.h"
#include "host/limits.h"
#include "host/table/opening.h"
#include "host/view/screens.h"
#include "host/words.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { WIDE = 72, FORM_WIDTH = 38, MOST_WIDTH = 140, MOST_HEIGHT = 44, MOST_RACERS = 8 };

typedef enum {
	FIELD_GAME,
	FIELD_CONTENT,
	FIELD_PEOPLE,
	FIELD_CLOCK,
	FIELD_COMPUTERS, /* this and the rest are not for a race */
	FIELD_FOG,
	FIELD_SIDES,
	FIELDS
} Field;

static const char *const labels[FIELDS] = {"Game",      "Board", "People",   "Clock",
					   "Computers", "Fog",   "Alliances"};
static const int clocks[] = {0, 30, 2 * MINUTE, 5 * MINUTE, 20 * MINUTE, DAY, 3 * DAY};
static const char *const computers[] = {"normal", "hard", "easy"};
static const char *const sides[] = {"none", "odd v even", "people v the rest"};

typedef struct {
	Screen screen;
	Visit *visit;
	char *invited;
	List list;
	int values[FIELDS];
	Catalog catalog; /* holds only what can be played at a table */
	Match match;     /* of the chosen entry, for its seats and picture; or zeros */
} NewTable;

static const Game *chosen_game(const NewTable *self)
{
	return games[self->values[FIELD_GAME]];
}

static const Entry *chosen_entry(const NewTable *self)
{
	static const Entry generated = {0};
	return self->catalog.count ? &self->catalog.entries[self->values[FIELD_CONTENT]]
				   : &generated;
}

static int count_teams(const NewTable *self)
{
	int teams = 0;
	for (int i = 1; i <= MOST_SEATS; i++)
		teams = self->match.seats[i] == SEAT_EMPTY ? teams : i;
	return teams;
}

static int count_choices(const NewTable *self, Field field)
{
	int game_total = 0;
	while (games[game_total])
		game_total++;
	int people = opening_has_seats(chosen_game(self)) ? count_teams(self) : MOST_RACERS;
	const int counts[FIELDS] = {game_total,    self->catalog.count, people - 1,
				    COUNT(clocks), COUNT(computers),    2,
				    COUNT(sides)};
	return MAX(counts[field], 1);
}

static void load_entry(NewTable *self)
{
	const Entry *entry = chosen_entry(self);
	Diags ignored = {0};
	Source source = {0};
	match_close(&self->match);
	if (self->catalog.count &&
	    game_read_entry(chosen_game(self), &self->visit->app->home, entry, &source, &ignored))
		match_start(&self->match, chosen_game(self)->rules, &source, &entry->params,
			    &ignored);
	source_free(&source);
	diags_free(&ignored);
	self->values[FIELD_PEOPLE] =
		MIN(self->values[FIELD_PEOPLE], count_choices(self, FIELD_PEOPLE) - 1);
}

static void load_game(NewTable *self)
{
	Catalog *catalog = &self->catalog;
	catalog_close(catalog);
	*catalog = catalog_open(self->visit->app, chosen_game(self));
	int kept = 0;
	for (int i = 0; i < catalog->count; i++) {
		if (catalog->entries[i].open || !catalog->entries[i].path)
			entry_free(&catalog->entries[i]);
		else
			catalog->entries[kept++] = catalog->entries[i];
	}
	catalog->count = kept;
	self->values[FIELD_CONTENT] = 0;
	self->list.count = opening_has_seats(chosen_game(self)) ? FIELDS : FIELD_COMPUTERS;
	load_entry(self);
}

static char *describe_value(const NewTable *self, Field field)
{
	int value = self->values[field];
	bool race = !opening_has_seats(chosen_game(self));
	char time[TAG_SIZE];
	switch (field) {
	case FIELD_GAME:
		return mem_format("%s%s", chosen_game(self)->title, race ? " race" : "");
	case FIELD_CONTENT:
		return mem_string(self->catalog.count ? chosen_entry(self)->title : "a new one");
	case FIELD_PEOPLE:
		return race ? mem_format("%d", value + 2)
			    : mem_format("%d of %d teams", value + 2, count_teams(self));
	case FIELD_CLOCK:
		return value ? mem_format("%s %s", words_for_time(clocks[value], time),
					  race ? "to finish" : "a turn")
			     : mem_string("none");
	case FIELD_COMPUTERS:
		return mem_string(self->values[FIELD_PEOPLE] + 2 < count_teams(self)
					  ? computers[value]
					  : "none");
	case FIELD_FOG:
		return mem_string(value ? "on" : "off");
	default:
		return mem_string(sides[value]);
	}
}

static void draw_row(void *context, int index, bool chosen, Canvas row)
{
	char *value = describe_value(context, (Field)index);
	form_draw_row(row, chosen, labels[index], value);
	free(value);
}

static void draw(Screen *screen, Canvas canvas)
{
	NewTable *self = (NewTable *)screen;
	char *title =
		self->invited ? mem_format("Challenge %s", self->invited) : mem_string("New table");
	Canvas page = canvas_centered(canvas, MOST_WIDTH, MOST_HEIGHT);
	Canvas body = canvas_inset(widget_header(page, title, NULL), 1, 0);
	free(title);
	int width = body.width >= WIDE ? FORM_WIDTH : body.width;
	list_draw(&self->list, canvas_pane(body, 0, 1, width, FIELDS), draw_row, self);
	text_wrap(canvas_pane(body, 2, FIELDS + 2, width - 2, body.height - FIELDS - 2), "ui.faint",
		  opening_has_seats(chosen_game(self))
			  ? "There is no undo and no hint. Whoever runs out of time resigns."
			  : "Everyone plays the same board, and the first to win it is first.");
	if (body.width >= WIDE && self->match.state)
		chosen_game(self)->view->picture(
			self->match.state, NO_SEAT,
			widget_box(canvas_pane(body, width + 1, 0, body.width - width - 1,
					       body.height),
				   "ui.line", chosen_entry(self)->title));
}

/* Adds an item to a list that the option holds. */
static void add_to(Params *params, const char *name, const char *separator, const char *item)
{
	const char *before = params_get(params, name);
	char *list = mem_format("%s%s%s", before ? before : "", before ? separator : "", item);
	params_set(params, name, list);
	free(list);
}

static void write_lineup(const NewTable *self, Params *params)
{
	int people = self->values[FIELD_PEOPLE] + 2;
	int teams = count_teams(self);
	for (int team = 1; team <= teams; team++)
		add_to(params, "agents", ",",
		       team <= people ? "person" : computers[self->values[FIELD_COMPUTERS]]);
	params_set(params, "fog", self->values[FIELD_FOG] ? "" : NULL);
	for (int side = 1; side >= 0 && self->values[FIELD_SIDES]; side--) {
		const char *separator = ",";
		for (int team = 1; team <= teams; team++) {
			if ((self->values[FIELD_SIDES] == 1 ? team % 2 : team <= people) != side)
				continue;
			add_to(params, "alliances", separator,
			       (char[]){(char)('A' + team - 1), '\0'});
			separator = "+";
		}
	}
}

static void open_table(NewTable *self)
{
	Entry entry = entry_copy(chosen_entry(self));
	if (opening_has_seats(chosen_game(self)))
		write_lineup(self, &entry.params);
	TablePlan plan = {.invited = self->invited,
			  .clock = clocks[self->values[FIELD_CLOCK]],
			  .racers = self->values[FIELD_PEOPLE] + 2};
	Diags diags = {0};
	int table = opening_new(self->visit, chosen_game(self), &entry, plan, &diags);
	if (table && table_screen_open(self->visit, table, true, &diags))
		ui_close(&self->screen);
	words_complain(self->visit->app, &diags);
	entry_free(&entry);
}

static bool take_input(Screen *screen, const Input *input)
{
	NewTable *self = (NewTable *)screen;
	if (input->action == ACT_BACK || input->action == ACT_QUIT)
		return false;
	int step = input->action == ACT_ACCEPT ? 0 : form_input(&self->list, input);
	Field field = (Field)self->list.chosen;
	self->values[field] = modulo(self->values[field] + step, count_choices(self, field));
	if (input->action == ACT_ACCEPT)
		open_table(self);
	else if (step && field == FIELD_GAME)
		load_game(self);
	else if (step && field == FIELD_CONTENT)
		load_entry(self);
	return true;
}

static void release(Screen *screen)
{
	NewTable *self = (NewTable *)screen;
	match_close(&self->match);
	catalog_close(&self->catalog);
	free(self->invited);
}

void new_table_screen_open(Visit *visit, const char *invited)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	NewTable *self = NEW(NewTable);
	*self = (NewTable){.visit = visit, .invited = mem_string(invited)};
	self->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_paging},
		.hints = "{accept} open it  {up}{down} choose  {left}{right} change  {back} back",
		.rules = "Choose what to play, and how many people the table is for. It is then "
			 "listed in the lobby, where anyone may take a free seat.",
	};
	for (int i = 0; games[i]; i++)
		if (opening_has_seats(games[i]))
			self->values[FIELD_GAME] = i;
	load_game(self);
	ui_push(&visit->app->ui, &self->screen);
}
